#pragma once

#include <QtGlobal>

#include <sys/resource.h>

#include <csignal>
#include <functional>
#include <optional>

namespace houghlens {

/// The exception of type `Expected` that `action` throws, if any. Other exceptions propagate.
template <class Expected>
std::optional<Expected> catchError(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Expected& error) {
        return error;
    }
    return std::nullopt;
}

/// While it exists, a write that would make a file larger than `maxSize` bytes fails, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(std::size_t maxSize) : m_previousHandler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_previousLimit);
        const rlimit limit = {.rlim_cur = maxSize, .rlim_max = m_previousLimit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    ~FileSizeLimit()
    {
        setrlimit(RLIMIT_FSIZE, &m_previousLimit);
        std::signal(SIGXFSZ, m_previousHandler);
    }

    Q_DISABLE_COPY_MOVE(FileSizeLimit)

private:
    void (*m_previousHandler)(int);
    rlimit m_previousLimit = {};
};

} // namespace houghlens
