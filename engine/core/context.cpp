#include "engine/core/context.h"

#include "engine/core/error.h"

#include <cmath>

namespace houghlens {

std::optional<int> Progress::estimateRemainingSeconds(double elapsedSeconds) const
{
    if (fraction < 0.02 || elapsedSeconds < 0.2) {
        return std::nullopt;
    }
    return static_cast<int>(std::ceil(elapsedSeconds * (1 - fraction) / fraction));
}

Context::Context(ProgressCallback onProgress, MessageCallback onMessage)
{
    m_shared->onProgress = std::move(onProgress);
    m_shared->onMessage = std::move(onMessage);
}

void Context::throwIfStopped() const
{
    if (isStopRequested()) {
        throw Cancelled();
    }
}

Context Context::createPhase(Message name, double from, double to) const
{
    Context part = *this;
    part.m_completedSteps = std::make_shared<std::size_t>(0);
    part.m_phase = std::move(name);
    part.m_from = std::lerp(m_from, m_to, from);
    part.m_to = std::lerp(m_from, m_to, to);
    return part;
}

void Context::reportStep(std::size_t total) const
{
    throwIfStopped();
    const std::scoped_lock lock(m_shared->mutex);
    const std::size_t completedSteps = ++*m_completedSteps;
    if (m_shared->onProgress) {
        const double part = static_cast<double>(completedSteps) / static_cast<double>(total);
        m_shared->onProgress({m_phase, completedSteps, total, std::lerp(m_from, m_to, part)});
    }
}

void Context::reportWarning(const Message& message) const
{
    const std::scoped_lock lock(m_shared->mutex);
    if (m_shared->onMessage) {
        m_shared->onMessage(message);
    }
}

} // namespace houghlens
