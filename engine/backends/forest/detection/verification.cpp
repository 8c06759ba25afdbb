#include "engine/backends/forest/detection/verification.h"

#include "engine/detection/suppression.h"

namespace houghlens {
namespace {

/// Boxes above this IoU would be refined to the same box.
constexpr double duplicateIou = 0.75;
/// The fraction and the minimum number of hypotheses that get another pass.
constexpr double retainedFraction = 0.4;
constexpr std::size_t minRetainedCount = 12;
/// Hypotheses above this logit always get another pass, which matters in crowded images.
constexpr double retainedLogit = -2;

/// Returns the hypotheses for the next pass, and moves the others to `finished`.
std::vector<Detection> selectForNextPass(std::vector<Detection> hypotheses, std::vector<Detection>& finished)
{
    sortByRawScore(hypotheses);
    const auto retainedCount =
        std::max(minRetainedCount,
                 static_cast<std::size_t>(retainedFraction * static_cast<double>(hypotheses.size())));
    std::vector<Detection> retained;
    for (Detection& hypothesis : hypotheses) {
        const auto duplicate = std::ranges::find_if(retained, [&](const Detection& better) {
            return computeIou(better.box, hypothesis.box) > duplicateIou;
        });
        if (duplicate != retained.end()) {
            duplicate->suppress(hypothesis);
        } else {
            (retained.size() < retainedCount || hypothesis.secondStageScore > retainedLogit ? retained
                                                                                            : finished)
                .push_back(std::move(hypothesis));
        }
    }
    return retained;
}

} // namespace

void runVerifierPass(std::vector<Detection>& hypotheses, const VerifierRunner& runner,
                     const YccPyramid& image, bool withFlip)
{
    std::vector<Window> windows;
    for (const Detection& hypothesis : hypotheses) {
        windows.push_back({hypothesis.box});
        if (withFlip) {
            windows.push_back({hypothesis.box, true});
        }
    }
    const cv::Mat1f outputs = runner.computeOutputs(image, windows);
    int row = 0;
    for (Detection& hypothesis : hypotheses) {
        VerifierOutput output{.verifiedBox = hypothesis.box, .outputs = outputs.row(row++)};
        hypothesis.secondStageScore = output.outputs[Verifier::scoreOutput];
        Box box = applyBoxDeltas(hypothesis.box, output.outputs, false);
        if (withFlip) {
            output.flippedOutputs = outputs.row(row++);
            hypothesis.secondStageScore =
                (hypothesis.secondStageScore + output.flippedOutputs[Verifier::scoreOutput]) / 2;
            const Box other = applyBoxDeltas(hypothesis.box, output.flippedOutputs, true);
            box = {(box.x0 + other.x0) / 2, (box.y0 + other.y0) / 2, (box.x1 + other.x1) / 2,
                   (box.y1 + other.y1) / 2};
        }
        hypothesis.box = box.intersectWith(image.getBounds());
        hypothesis.backendData = std::move(output);
    }
    std::erase_if(hypotheses, [](const Detection& hypothesis) { return hypothesis.box.isEmpty(); });
}

std::vector<Detection> verifyHypotheses(std::vector<Detection> hypotheses, const VerifierRunner& runner,
                                        const YccPyramid& image, int iterationCount, bool withFlip)
{
    std::vector<Detection> finished;
    for (int iteration = 1; iteration <= iterationCount; ++iteration) {
        if (iteration > 1) {
            hypotheses = selectForNextPass(std::move(hypotheses), finished);
        }
        runVerifierPass(hypotheses, runner, image, withFlip && iteration > 1 && iteration == iterationCount);
    }
    std::ranges::move(finished, std::back_inserter(hypotheses));
    return hypotheses;
}

Heatmap computeVerificationMap(const VerifierOutput& output, const VerifierRunner& runner,
                               const YccPyramid& image)
{
    const Window window{output.verifiedBox};
    Heatmap map{runner.computeContributions(image, window), window.getArea()};
    if (!output.flippedOutputs.empty()) {
        map.values = (map.values + runner.computeContributions(image, {window.box, true})) / 2;
    }
    return map;
}

} // namespace houghlens
