#pragma once

#include <cstddef>
#include <functional>

namespace houghlens {

/// Calls `body` for every index below `count`, on any threads, starting them in ascending order: put
/// the longest first. Loops may nest. The first exception ends the loop and is rethrown.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// Runs `work` with its parallel loops on `threads` threads; 0 means one for each core.
void runWithThreads(int threads, const std::function<void()>& work);

/// Call it before main() returns, so that the workers' thread-local objects are destroyed before the static
/// ones.
void joinWorkerThreads();

} // namespace houghlens
