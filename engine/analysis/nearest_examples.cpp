#include "engine/analysis/nearest_examples.h"

#include <set>

namespace houghlens {

std::vector<NearExample> nearestExamples(const Support& support, const VoteFilter& filter)
{
    std::vector<NearExample> nearest;
    double total = 0;
    for (const Vote& vote : support.votes) {
        if (filter && !filter(vote)) {
            continue;
        }
        const ExampleId example = vote.origin.getExample();
        nearest.resize(std::max<std::size_t>(nearest.size(), example + 1));
        NearExample& entry = nearest[example];
        entry.example = example;
        entry.contribution += vote.contribution;
        entry.flippedContribution += vote.origin.isFlipped() ? vote.contribution : 0;
        ++entry.voteCount;
        total += vote.contribution;
    }
    std::erase_if(nearest, [](const NearExample& entry) { return entry.voteCount == 0; });
    for (NearExample& entry : nearest) {
        entry.share = entry.contribution / total;
    }
    std::ranges::stable_sort(nearest, std::greater(), &NearExample::contribution);
    return nearest;
}

VoteFilter makeExampleFilter(ExampleId example)
{
    return [example](const Vote& vote) { return vote.origin.getExample() == example; };
}

VoteFilter makeRegionFilter(const Support& support, const Box& regionInImage)
{
    return [grid = support.grid, regionInImage](const Vote& vote) {
        return regionInImage.contains(grid.mapToImage(vote.patch));
    };
}

VoteFilter makeBrushFilter(const Support& support, std::span<const BrushStamp> stamps)
{
    std::set<Cell> brushed;
    for (const PatchWeight& patch : computePatchWeights(support)) {
        const Point centre = support.grid.mapToImage(patch.centre);
        if (std::ranges::any_of(stamps, [&](const BrushStamp& stamp) {
                return computeDistance(centre, stamp.centre) <= stamp.radius;
            })) {
            brushed.insert(patch.centre);
        }
    }
    return [brushed](const Vote& vote) { return brushed.contains(vote.patch); };
}

Heatmap backprojectOntoExample(const Support& support, const Model& model, ExampleId example,
                               const VoteFilter& filter)
{
    // The patches of one example lie on one grid, which the first of them determines.
    GridTransform grid = support.grid;
    std::vector<PatchWeight> weights;
    for (const Vote& vote : support.votes) {
        if (vote.origin.getExample() != example || (filter && !filter(vote))) {
            continue;
        }
        const Box patch = model.codebook->locateOccurrence(vote.occurrence, model.examples[example]);
        if (weights.empty()) {
            grid.originInImage = patch.getCentre();
            grid.scale = grid.cellSize * grid.patchSize / patch.getHeight();
        }
        const Point centre = grid.mapToGrid(patch.getCentre());
        weights.push_back({{cvRound(centre.x), cvRound(centre.y)}, vote.contribution});
    }
    return spreadOverPatches(weights, grid);
}

std::vector<double> computeViewShares(const Support& support, std::span<const std::uint8_t> originViews,
                                      std::size_t viewCount)
{
    std::vector<double> shares(viewCount + 1);
    double total = 0;
    for (const Vote& vote : support.votes) {
        shares[originViews[vote.origin.code]] += vote.contribution;
        total += vote.contribution;
    }
    for (double& share : shares) {
        share = total > 0 ? share / total : 0;
    }
    return shares;
}

} // namespace houghlens
