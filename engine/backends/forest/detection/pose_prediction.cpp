#include "engine/backends/forest/detection/pose_prediction.h"

namespace houghlens {
namespace {

std::vector<double> decodeViewScores(const VerifierOutput& output, const Verifier& verifier,
                                     const ModelClass& modelClass, const ViewSet& definedViews)
{
    const std::vector<std::string>& views = modelClass.views;
    const auto computeProbabilities = [&](std::span<const float> outputs) {
        std::vector<double> probabilities =
            softmax(outputs.subspan(Verifier::viewOutput, verifier.viewCount));
        probabilities.resize(views.size());
        return probabilities;
    };
    std::vector<double> probabilities = computeProbabilities(output.outputs);
    if (output.flippedOutputs.empty()) {
        return probabilities;
    }
    std::vector<double> sums = probabilities;
    const std::vector<double> flippedProbabilities = computeProbabilities(output.flippedOutputs);
    for (std::size_t view = 0; view < views.size(); ++view) {
        const std::size_t flippedView = modelClass.findViewIndex(flipView(views[view], definedViews));
        if (flippedView == views.size()) {
            return probabilities;
        }
        sums[view] += flippedProbabilities[flippedView];
    }
    return sums;
}

/// The mean around the strongest mode. Front and rear are often two modes with no mass between them.
double decodeAngle(const VerifierOutput& output, const AttributeKind& kind)
{
    struct Bin {
        double angle;
        double probability;
    };
    const double binWidth = kind.period / Verifier::angleBins;
    std::vector<Bin> bins;
    const auto addBins = [&](std::span<const float> outputs, bool isFlipped) {
        const std::vector<double> probabilities =
            softmax(outputs.subspan(Verifier::angleOutput, Verifier::angleBins));
        for (std::size_t bin = 0; bin < probabilities.size(); ++bin) {
            const double angle = static_cast<double>(bin) * binWidth;
            bins.push_back({isFlipped ? kind.flipValue(angle) : angle, probabilities[bin]});
        }
    };
    addBins(output.outputs, false);
    if (!output.flippedOutputs.empty()) {
        addBins(output.flippedOutputs, true);
    }
    const auto computeMassAndMoment = [&](double centre) {
        std::pair<double, double> sums;
        for (const Bin& bin : bins) {
            if (const double offset = std::remainder(bin.angle - centre, kind.period);
                std::abs(offset) < 2.5 * binWidth) {
                sums.first += bin.probability;
                sums.second += bin.probability * offset;
            }
        }
        return sums;
    };
    const double mode = std::ranges::max_element(bins, {}, [&](const Bin& bin) {
                            return computeMassAndMoment(bin.angle).first;
                        })->angle;
    const auto [mass, moment] = computeMassAndMoment(mode);
    return kind.wrapValue(mode + moment / mass);
}

} // namespace

PosePrediction decodePose(const VerifierOutput& output, const Verifier& verifier,
                          const ModelClass& modelClass, const ViewSet& definedViews)
{
    PosePrediction pose;
    if (verifier.viewCount > 0) {
        pose.viewScores = decodeViewScores(output, verifier, modelClass, definedViews);
    }
    if (!verifier.angle.empty()) {
        pose.attributes[verifier.angle] = decodeAngle(output, modelClass.attributes.at(verifier.angle));
    }
    return pose;
}

} // namespace houghlens
