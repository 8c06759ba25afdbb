#include "engine/backends/embedding/vote_weights.h"

#include "engine/core/parallel.h"

namespace houghlens::embedding {
namespace {

/// In patches. A neighbourhood is about as large as an object on its level.
constexpr int neighbourhoodRadius = 4;
constexpr int coherenceIterationCount = 2;
/// Sums in fixed point return to exactly zero when the window has passed.
constexpr float fixedPointScale = 1 << 20;

/// A match with a foreground entry.
struct ExampleMatch {
    std::size_t slot; ///< In PatchMatches.
    std::int32_t classIndex;
    ExampleId example;
    float softmaxWeight;
};
/// Those of one patch.
using ExampleMatches = std::vector<ExampleMatch>;

MatchWeights computeSoftmax(const PatchMatches& matches, const VotingKernel& kernel)
{
    MatchWeights weights{};
    const float reference = std::max(matches.front().similarity, kernel.nullSimilarity);
    float sum = std::exp((kernel.nullSimilarity - reference) / kernel.temperature);
    for (std::size_t i = 0; i < matches.size() && matches[i].isValid(); ++i) {
        weights[i] = std::exp((matches[i].similarity - reference) / kernel.temperature);
        sum += weights[i];
    }
    for (float& weight : weights) {
        weight /= sum;
    }
    return weights;
}

/// Divides each class's softmax weight anew among its matches. `evidence` is by example.
void redistributeWeights(const ExampleMatches& patch, std::span<const std::int32_t> evidence, float exponent,
                         MatchWeights& weights)
{
    std::array<double, std::tuple_size_v<MatchWeights>> scaled{};
    for (const ExampleMatch& match : patch) {
        scaled.at(match.slot) = match.softmaxWeight * std::pow(1.0 + evidence[match.example], exponent);
    }
    for (const ExampleMatch& match : patch) {
        double classWeight = 0;
        double scaledSum = 0;
        for (const ExampleMatch& other : patch) {
            if (other.classIndex == match.classIndex) {
                classWeight += other.softmaxWeight;
                scaledSum += scaled[other.slot];
            }
        }
        weights[match.slot] = static_cast<float>(classWeight * scaled[match.slot] / scaledSum);
    }
}

/// One mean-field update, in which an example's evidence is its summed weight in a sliding window.
std::vector<MatchWeights> favourCoherentExamples(const std::vector<MatchWeights>& previous,
                                                 std::span<const ExampleMatches> patches, cv::Size gridSize,
                                                 std::size_t exampleCount, float exponent)
{
    std::vector<MatchWeights> weights = previous;
    parallelFor(gridSize.height, [&](std::size_t row) {
        const int y = static_cast<int>(row);
        const cv::Range rows =
            cv::Range(y - neighbourhoodRadius, y + neighbourhoodRadius + 1) & cv::Range(0, gridSize.height);
        std::vector<std::int32_t> evidence(exampleCount);
        const auto addColumn = [&](int x, int sign) {
            for (int other = rows.start; other < rows.end && x >= 0 && x < gridSize.width; ++other) {
                const int index = other * gridSize.width + x;
                for (const ExampleMatch& match : patches[index]) {
                    evidence[match.example] +=
                        sign * static_cast<std::int32_t>(previous[index][match.slot] * fixedPointScale);
                }
            }
        };
        for (int x = -neighbourhoodRadius; x < gridSize.width; ++x) {
            addColumn(x + neighbourhoodRadius, 1);
            addColumn(x - neighbourhoodRadius - 1, -1);
            if (x >= 0) {
                const int index = y * gridSize.width + x;
                redistributeWeights(patches[index], evidence, exponent, weights[index]);
            }
        }
    });
    return weights;
}

} // namespace

std::vector<MatchWeights> computeMatchWeights(std::span<const PatchMatches> matches, cv::Size gridSize,
                                              const EntryTable& table, const VotingKernel& kernel)
{
    std::vector<MatchWeights> weights(matches.size());
    std::vector<ExampleMatches> patches(matches.size());
    std::size_t exampleCount = 0;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        weights[index] = computeSoftmax(matches[index], kernel);
        for (std::size_t slot = 0; slot < weights[index].size() && weights[index][slot] > 0; ++slot) {
            if (const CodebookEntry& entry = table.entries[matches[index][slot].entry];
                !entry.isBackground()) {
                patches[index].push_back(
                    {slot, entry.classIndex, entry.origin.getExample(), weights[index][slot]});
                exampleCount = std::max<std::size_t>(exampleCount, entry.origin.getExample() + 1);
            }
        }
    }
    for (int iteration = 0; iteration < coherenceIterationCount; ++iteration) {
        weights = favourCoherentExamples(weights, patches, gridSize, exampleCount, kernel.coherenceExponent);
    }
    return weights;
}

} // namespace houghlens::embedding
