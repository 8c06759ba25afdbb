#pragma once

#include <chrono>

namespace houghlens {

class Stopwatch {
public:
    double getElapsedSeconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

    /// Returns the seconds so far and starts again.
    double restart()
    {
        const double elapsed = getElapsedSeconds();
        m_start = Clock::now();
        return elapsed;
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

} // namespace houghlens
