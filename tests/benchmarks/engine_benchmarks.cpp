#include "engine/backends/forest/detection/forest_vote_space.h"
#include "engine/core/parallel.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/detect.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/corrupted_labels.h"
#include "tests/support/forest_fixtures.h"
#include "tests/support/testing.h"

#include <QScopeGuard>

#include <hwy/targets.h>

namespace houghlens {
namespace {

/// One image at a time, decoding included, on the given number of threads, and with AVX2 at most if the
/// second argument is 1. That holds for our kernels, and not for the libraries'.
void detectOneImage(benchmark::State& state, const char* preset)
{
    const Detector detector(getBenchmarkModel(preset));
    const DataPart data = getBenchmarkData(Purpose::Testing).subsampleEvenly(100);
    std::size_t next = 0;
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    hwy::SetSupportedTargetsForTest(state.range(1) == 1 ? hwy::SupportedTargets() & ~(HWY_AVX3 | HWY_AVX3_DL)
                                                        : 0);
    runWithThreads(static_cast<int>(state.range(0)), [&] {
        while (state.KeepRunning()) {
            benchmark::DoNotOptimize(
                detector.detect(decodeImage(data[next++ % data.size()]).pixels, {.withSupport = false}));
        }
    });
}

/// How much work an image is, from which the limit of each stage can be estimated.
void countWork(benchmark::State& state)
{
    const auto model = getBenchmarkModel("forest");
    const Detector detector(model);
    const DataPart data = getBenchmarkData(Purpose::Testing).subsampleEvenly(100);
    const auto add = [&](const char* name, std::size_t count) {
        state.counters[name].value += static_cast<double>(count) / static_cast<double>(data.size());
    };
    for (std::size_t i = 0; state.KeepRunning(); ++i) {
        const DetectionResult result =
            detector.detect(decodeImage(data[i % data.size()]).pixels, {.withSupport = false});
        const auto& space = dynamic_cast<const ForestVoteSpace&>(*result.spaces[0]);
        for (std::size_t index = 0; index < space.levels.size(); ++index) {
            const Level level = space.image.resampleLevel(space.levels[index].grid.scale, space.imageBounds);
            add("cells", level.cells.area());
            add("patches",
                Channels(level, 0, level.cells.height).listCentres(0, level.cells.width, true).size());
            for (const MatchBand& band : *space.matches[index]) {
                add("voting_patches", band.patches.size());
                for (const std::uint32_t leaf : band.leaves) {
                    add("votes", getClassForest(*model)->forest.leaves[leaf].occurrenceCount);
                }
            }
        }
    }
    for (const LayerShape& shape : getClassForest(*model)->verifier.network.getShapes()) {
        state.counters["products_a_window"].value +=
            static_cast<double>(shape.getWeightCount()) * shape.output.area();
    }
}

void auditFinds(benchmark::State& state, const char* preset)
{
    if (findRealData().isEmpty()) {
        state.SkipWithError("It needs the real data.");
    }
    while (state.KeepRunning()) {
        state.counters["wrong_views"] = measureWrongViewRecall(preset, 1);
        state.counters["moved_boxes"] = measureMovedBoxRecall(preset, 1);
    }
}

void loadModelFile(benchmark::State& state, const char* preset)
{
    const QString path = getBenchmarkModelFile(preset);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Detector(std::make_shared<const Model>(loadModel(path.toStdString()))));
    }
}

/// Eq. 13 against 10,000 detections: the gallery's real supports, repeated.
void querySimilarityIndex(benchmark::State& state)
{
    const auto model = getBenchmarkModel("paper");
    std::vector<const Signature*> signatures;
    while (signatures.size() < 10000) {
        signatures.push_back(&model->gallery[signatures.size() % model->gallery.size()].signature);
    }
    const SimilarityIndex index(model->codebook, signatures);
    std::size_t next = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(index.findNearest(*signatures[next++ % signatures.size()], 35));
    }
}

void onEachProcessor(benchmark::internal::Benchmark* benchmark)
{
    benchmark->ArgNames({"threads", "avx2"})->Args({1, 0})->Args({2, 0})->Args({1, 1})->Iterations(300);
    inMilliseconds(benchmark);
}

BENCHMARK_CAPTURE(detectOneImage, paper, "paper")->Apply(onEachProcessor);
BENCHMARK_CAPTURE(detectOneImage, forest, "forest")->Apply(onEachProcessor);
BENCHMARK_CAPTURE(detectOneImage, fast, "fast")->Apply(onEachProcessor);
BENCHMARK_CAPTURE(loadModelFile, paper, "paper")->Apply(inMilliseconds);
BENCHMARK_CAPTURE(loadModelFile, forest, "forest")->Apply(inMilliseconds);
BENCHMARK(countWork)->Iterations(100)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(auditFinds, forest, "forest")->Iterations(1)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(auditFinds, fast, "fast")->Iterations(1)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(auditFinds, paper, "paper")->Iterations(1)->Apply(inMilliseconds);
BENCHMARK(querySimilarityIndex)->Iterations(200)->Apply(inMilliseconds);

} // namespace
} // namespace houghlens
