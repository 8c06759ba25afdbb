#pragma once

#include "engine/core/message.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace houghlens {

struct Progress {
    Message phase; ///< What is being counted, such as "reading image".
    std::size_t completedSteps = 0;
    std::size_t totalSteps = 0;
    double fraction = 0; ///< Of the whole call, from 0 to 1.

    /// Empty until there is enough progress for an estimate.
    std::optional<int> estimateRemainingSeconds(double elapsedSeconds) const;
};

/// Progress reporting and cancellation for an engine call. Copies share one stop flag. The callbacks run on
/// worker threads, one at a time.
class Context {
public:
    using ProgressCallback = std::function<void(const Progress&)>;
    using MessageCallback = std::function<void(const Message&)>;

    Context() = default;
    Context(ProgressCallback onProgress, MessageCallback onMessage);

    /// Safe in a signal handler.
    void requestStop() const noexcept { m_shared->stopRequested = true; }
    bool isStopRequested() const noexcept { return m_shared->stopRequested; }
    void throwIfStopped() const;

    /// A context for the part of this one's work between two fractions.
    Context createPhase(Message name, double from = 0, double to = 1) const;

    /// The same for one of `count` equal parts.
    Context createSubtask(std::size_t index, std::size_t count) const
    {
        return createPhase({}, static_cast<double>(index) / static_cast<double>(count),
                           static_cast<double>(index + 1) / static_cast<double>(count));
    }

    /// Counts one more of this phase's `total` steps as done, and throws if asked to stop.
    void reportStep(std::size_t total) const;

    /// Reports a condition that does not end the work.
    void reportWarning(const Message& message) const;

private:
    struct Shared {
        std::atomic<bool> stopRequested = false;
        std::mutex mutex;
        ProgressCallback onProgress;
        MessageCallback onMessage;
    };

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
    std::shared_ptr<std::size_t> m_completedSteps = std::make_shared<std::size_t>(0);
    Message m_phase;
    double m_from = 0;
    double m_to = 1;
};

} // namespace houghlens
