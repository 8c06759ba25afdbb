#include "engine/backends/forest/detection/boxes.h"
#include "engine/voting/backprojection.h"

namespace houghlens {

Box estimateMeanBox(const Support& support, const ObjectSize& size)
{
    return Box::fromCentre(support.getCentreInImage(), size.meanWidth / support.grid.scale,
                           size.height / support.grid.scale);
}

Box estimateBoxFromBackprojection(const Support& support)
{
    std::vector<PatchWeight> patches = computePatchWeights(support);
    for (PatchWeight& patch : patches) {
        patch.weight = 1;
    }
    return spreadOverPatches(patches, support.grid).computeThresholdedBox();
}

Box estimateBoxFromExamples(const Support& support, const ObjectSize& size, std::span<const Example> examples)
{
    std::vector<double> exampleContributions(examples.size());
    double total = 0;
    Point centre;
    for (const Vote& vote : support.votes) {
        const double contribution = vote.contribution;
        exampleContributions[vote.origin.getExample()] += contribution;
        total += contribution;
        centre.x += contribution * vote.target.x;
        centre.y += contribution * vote.target.y;
    }
    // Most examples cast a few stray votes, so each is weighted by the cube of its contribution.
    double aspectSum = 0;
    double weightSum = 0;
    for (std::size_t id = 0; id < examples.size(); ++id) {
        const Box& box = examples[id].object.box;
        const double weight = exampleContributions[id] * exampleContributions[id] * exampleContributions[id];
        aspectSum += weight * box.getWidth() / box.getHeight();
        weightSum += weight;
    }
    const double height = size.height / support.grid.scale;
    return Box::fromCentre(support.grid.mapToImage(centre.x / total, centre.y / total),
                           height * aspectSum / weightSum, height);
}

} // namespace houghlens
