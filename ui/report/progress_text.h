#pragma once

#include "engine/core/context.h"
#include "engine/io/messages.h"

namespace houghlens {

/// Such as "growing tree 9 of 15, 4 s left".
inline QString formatProgress(const Progress& progress, double secondsSpent)
{
    const QString count = Engine::tr("%1 %2 of %3")
                              .arg(translateMessage(progress.phase))
                              .arg(progress.completedSteps)
                              .arg(progress.totalSteps);
    const std::optional<int> remainingSeconds = progress.estimateRemainingSeconds(secondsSpent);
    return remainingSeconds ? Engine::tr("%1, %2 s left").arg(count).arg(*remainingSeconds) : count;
}

} // namespace houghlens
