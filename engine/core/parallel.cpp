#include "engine/core/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <opencv2/core/utility.hpp>

#include <atomic>
#include <mutex>

namespace houghlens {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body)
{
    // OpenCV's loops would run in an arena of their own and compete with ours.
    static std::once_flag once;
    std::call_once(once, [] { cv::setNumThreads(1); });

    std::atomic<std::size_t> next = 0;
    // An isolated group is not cut short by an exception in an outer loop, which would hand the
    // caller half-made results. An isolated region keeps a waiting thread from starting more outer
    // work, which would pile up memory.
    tbb::task_group_context group(tbb::task_group_context::isolated);
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(
            std::size_t{0}, count, [&](std::size_t) { body(next++); }, tbb::simple_partitioner(), group);
    });
}

void runWithThreads(int threads, const std::function<void()>& work)
{
    if (threads == 0) {
        work();
        return;
    }
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(threads).execute(work);
}

void joinWorkerThreads()
{
    tbb::task_scheduler_handle scheduler{tbb::attach{}};
    tbb::finalize(scheduler, std::nothrow);
}

} // namespace houghlens
