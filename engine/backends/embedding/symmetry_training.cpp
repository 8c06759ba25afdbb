#include "engine/backends/embedding/symmetry_training.h"

#include "engine/core/parallel.h"
#include "engine/core/statistics.h"
#include "engine/nn/row_blocks.h"

namespace houghlens::embedding {
namespace {

/// The regions hold a fortieth of the views' patches, within these limits.
constexpr double minSampledPatchCount = 3072;
constexpr double maxSampledPatchCount = 12'000;
constexpr int regionSide = 16;
constexpr double preferredObjectSide = 8;

struct SampledRegion {
    const TrainingView* view = nullptr;
    cv::Rect patches;
};

/// Regions around evenly spaced objects, at least two for each class that is sampled.
std::vector<SampledRegion> sampleRegions(std::span<const TrainingView> views)
{
    std::map<ExampleId, std::tuple<double, std::size_t, SampledRegion>> bestByExample;
    for (const TrainingView& view : views) {
        for (const LabelledObject& labelled : view.image->objects) {
            const Box box =
                view.view.mapToView(labelled.object.box.intersectWith(view.view.getImageBounds()));
            const double mismatch = std::abs(std::log(std::sqrt(box.getArea()) / preferredObjectSide));
            const auto best = bestByExample.find(labelled.example);
            if (view.pixels.getImage().empty() ||
                (best != bestByExample.end() && std::get<double>(best->second) <= mismatch)) {
                continue;
            }
            const cv::Size gridSize = view.view.getGridSize();
            const cv::Size size(std::min(regionSide, gridSize.width), std::min(regionSide, gridSize.height));
            const cv::Point corner(
                std::clamp(cvRound(box.getCentre().x) - size.width / 2, 0, gridSize.width - size.width),
                std::clamp(cvRound(box.getCentre().y) - size.height / 2, 0, gridSize.height - size.height));
            bestByExample[labelled.example] = {mismatch, labelled.classIndex, {&view, {corner, size}}};
        }
    }
    double totalPatchCount = 0;
    for (const TrainingView& view : views) {
        totalPatchCount += view.view.getGridSize().area();
    }
    double meanRegionArea = 0;
    std::map<std::size_t, std::vector<SampledRegion>> regionsByClass;
    for (const auto& [example, best] : bestByExample) {
        meanRegionArea +=
            std::get<SampledRegion>(best).patches.area() / static_cast<double>(bestByExample.size());
        regionsByClass[std::get<std::size_t>(best)].push_back(std::get<SampledRegion>(best));
    }
    const std::size_t regionCount = cvRound(
        std::clamp(totalPatchCount / 40, minSampledPatchCount, maxSampledPatchCount) / meanRegionArea);
    const std::size_t regionsPerClass = std::max<std::size_t>(2, regionCount / regionsByClass.size());
    std::vector<SampledRegion> regions;
    for (auto& [classIndex, classRegions] : regionsByClass) {
        subsampleEvenly(classRegions, regionsPerClass);
        std::ranges::copy(classRegions, std::back_inserter(regions));
    }
    regions.resize(std::min(regions.size(), regionCount));
    return regions;
}

/// The rows follow the patches of the region before `orientation`.
cv::Mat1f embedRegion(const SampledRegion& region, Orientation orientation, const FeaturePipeline& pipeline,
                      const Embedder& embedder, const Context& context)
{
    const int patchSize = region.view->view.patchSize;
    const cv::Size size = region.patches.size();
    const cv::Mat4b pixels =
        region.view->pixels.getImage()({region.patches.tl() * patchSize, size * patchSize});
    const nn::FeatureMap map = pipeline.embedView(embedder, orientation.mapImage(pixels), context);
    cv::Mat1f features(map.features.size());
    for (int row = 0; row < features.rows; ++row) {
        const cv::Point2d patch = cv::Point(row % size.width, row / size.width);
        const Box mapped = orientation.mapBox({patch.x, patch.y, patch.x + 1, patch.y + 1}, size);
        map.features.row(cvRound(mapped.y0 * map.size.width + mapped.x0)).copyTo(features.row(row));
    }
    return features;
}

struct RegionPatch {
    int classIndex = -1; ///< -1 unless it is foreground.
    const LabelledImage* image = nullptr;
};

/// Sums over the foreground patches, each compared with those of other images.
struct ClassAgreement {
    double similarity = 0;   ///< To the nearest patch of the same class.
    double correctCount = 0; ///< Of those whose nearest foreground patch has their class.
};

ClassAgreement measureClassAgreement(const cv::Mat1f& queries, const cv::Mat1f& keys,
                                     std::span<const RegionPatch> patches)
{
    constexpr std::size_t maxForegroundCount = 2000;
    std::vector<int> rows;
    for (int row = 0; row < queries.rows; ++row) {
        if (patches[row].classIndex >= 0) {
            rows.push_back(row);
        }
    }
    subsampleEvenly(rows, maxForegroundCount);
    if (rows.empty()) {
        return {};
    }
    const cv::Mat1f similarities =
        nn::multiplyQuantized(nn::gatherRows(queries, rows), nn::quantizeMatrix(nn::gatherRows(keys, rows)));
    ClassAgreement sums;
    for (int row = 0; row < similarities.rows; ++row) {
        const RegionPatch& query = patches[rows[row]];
        float sameClass = 0;
        float otherClass = 0;
        for (int column = 0; column < similarities.cols; ++column) {
            if (const RegionPatch& key = patches[rows[column]]; key.image != query.image) {
                float& best = key.classIndex == query.classIndex ? sameClass : otherClass;
                best = std::max(best, similarities(row, column));
            }
        }
        sums.similarity += sameClass;
        sums.correctCount += sameClass > otherClass ? 1 : 0;
    }
    return sums;
}

} // namespace

SymmetryEstimate estimateSymmetries(std::span<const TrainingView> views, const FeaturePipeline& pipeline,
                                    const Embedder& embedder, const Context& context)
{
    const std::vector<SampledRegion> regions = sampleRegions(views);
    constexpr std::size_t generatorCount = Steerer::generators.size();
    // The last list is for the unchanged regions.
    std::array<std::vector<cv::Mat1f>, generatorCount + 1> parts;
    parts.fill(std::vector<cv::Mat1f>(regions.size()));
    parallelFor(parts.size() * regions.size(), [&](std::size_t task) {
        const std::size_t generator = task % parts.size();
        parts.at(generator)[task / parts.size()] =
            embedRegion(regions[task / parts.size()],
                        generator < generatorCount ? Steerer::generators.at(generator) : Orientation(),
                        pipeline, embedder, context);
        context.reportStep(parts.size() * regions.size());
    });
    std::vector<RegionPatch> patches;
    const Steerer unused;
    for (const SampledRegion& region : regions) {
        const LabelledImage* image = region.view->image;
        for (const PatchLabel& label : WarpedView(*region.view, {}, unused).cropLabels(region.patches)) {
            patches.push_back(
                {label.isForeground() ? static_cast<int>(image->objects[label.object].classIndex) : -1,
                 image});
        }
    }
    cv::Mat1f original;
    cv::vconcat(parts.back(), original);
    const ClassAgreement reference = measureClassAgreement(original, original, patches);
    Steerer::GeneratorMatrices transformed;
    int symmetryIndex = 0;
    for (std::size_t i = 0; i < generatorCount; ++i) {
        cv::vconcat(parts.at(i), transformed.at(i));
        const ClassAgreement agreement = measureClassAgreement(transformed.at(i), original, patches);
        // Frames of one video resemble each other more than their flips do, so the commonest symmetry needs
        // less evidence.
        const double minSimilarityRatio = i == 0 ? 0.8 : 0.95;
        // The second condition fails if the operation turns one class into another, as with arrows.
        const bool isSymmetry = agreement.similarity >= minSimilarityRatio * reference.similarity &&
                                agreement.correctCount >= 0.8 * reference.correctCount;
        // Objects in a single image give no evidence; then only the horizontal flip is assumed.
        if (reference.similarity > 0 ? isSymmetry : i == 0) {
            symmetryIndex |= Steerer::generators.at(i).getIndex();
        }
    }
    return {Steerer::fit(original, transformed), Orientation::fromIndex(symmetryIndex)};
}

} // namespace houghlens::embedding
