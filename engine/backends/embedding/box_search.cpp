#include "engine/backends/embedding/box_search.h"

#include "engine/core/parallel.h"

namespace houghlens::embedding {
namespace {

constexpr double minPatchWeight = 0.03;
constexpr double minRelativePatchWeight = 0.15;
constexpr double minRelativeScore = 0.03;
constexpr double maxSeedIou = 0.45;

constexpr double minBoxSide = 0.5;

} // namespace

VotedBox ascendBox(const VoteField& field, const Box& start, const Box& bounds)
{
    VotedBox best{start, field.scoreBox(start)};
    for (const double step : {0.2, 0.1, 0.1, 0.04}) {
        for (const auto edge : {&Box::x0, &Box::y0, &Box::x1, &Box::y1}) {
            const double side =
                edge == &Box::x0 || edge == &Box::x1 ? best.box.getWidth() : best.box.getHeight();
            for (const double direction : {-1.0, 1.0}) {
                Box box = best.box;
                box.*edge += direction * step * side;
                box = box.intersectWith(bounds);
                const double score =
                    std::min(box.getWidth(), box.getHeight()) >= minBoxSide ? field.scoreBox(box) : 0;
                if (score > best.score) {
                    best = {box, score};
                    break;
                }
            }
        }
    }
    return best;
}

Box interpolateSmallBox(const VoteField& field, const Box& box)
{
    // From 1 for a side of four patches to 0 for seven.
    const double share = std::min(1.0, (7 - std::sqrt(box.getArea())) / 3);
    if (share <= 0) {
        return box;
    }
    cv::Vec4d offsets;
    cv::Vec4d totals = cv::Vec4d::all(1e-12);
    field.scoreBox(box, [&](int vote, cv::Point patch, float contribution) {
        const PatchTarget target = field.getTarget(vote);
        const Box voted = target.predictBox(patch.x, patch.y);
        // A patch locates the edges near it best.
        const double right = std::exp(4 * target.u);
        const double bottom = std::exp(4 * target.v);
        const cv::Vec4d weights = contribution * cv::Vec4d(1 / right, 1 / bottom, right, bottom);
        offsets += weights.mul({voted.x0 - box.x0, voted.y0 - box.y0, voted.x1 - box.x1, voted.y1 - box.y1});
        totals += weights;
    });
    const auto getShift = [&](int edge) { return share * offsets[edge] / totals[edge]; };
    return {box.x0 + getShift(0), box.y0 + getShift(1), box.x1 + getShift(2), box.y1 + getShift(3)};
}

Box predictPatchBox(const VoteField& field, cv::Point patch)
{
    const cv::Range votes = field.getVoteRange(patch.y, patch.x, patch.x + 1);
    cv::Vec4f sum;
    for (int vote = votes.start; vote < votes.end; ++vote) {
        const PatchTarget target = field.getTarget(vote);
        sum += field.getWeight(vote) * cv::Vec4f(target.u, target.v, target.logWidth, target.logHeight);
    }
    const cv::Vec4f mean = sum / field.getPatchWeights()(patch);
    return PatchTarget{mean[0], mean[1], mean[2], mean[3]}.predictBox(patch.x, patch.y);
}

std::vector<VotedBox> searchBoxes(const VoteField& field, const BoxLimits& limits)
{
    const cv::Mat1f& weights = field.getPatchWeights();
    const double minWeight =
        std::max(minPatchWeight, minRelativePatchWeight * cv::norm(weights, cv::NORM_INF));
    const auto isInRange = [&](const Box& box) {
        return box.getArea() > limits.minSide * limits.minSide &&
               box.getArea() <= limits.maxSide * limits.maxSide;
    };
    std::vector<VotedBox> boxes;
    for (int y = 0; y < weights.rows; ++y) {
        for (int x = 0; x < weights.cols; ++x) {
            if (weights(y, x) < minWeight) {
                continue;
            }
            const Box nearest = field.getTarget(field.getVoteRange(y, x, x + 1).start).predictBox(x, y);
            for (const Box& predicted : {nearest, predictPatchBox(field, {x, y})}) {
                if (const Box box = predicted.intersectWith(limits.bounds); isInRange(box)) {
                    boxes.push_back({box});
                }
            }
        }
    }
    parallelFor((boxes.size() + 63) / 64, [&](std::size_t block) {
        for (VotedBox& box :
             std::span(boxes).subspan(64 * block, std::min<std::size_t>(64, boxes.size() - 64 * block))) {
            box.score = field.scoreBox(box.box);
        }
    });
    std::ranges::stable_sort(boxes, std::greater(), &VotedBox::score);
    const double minScore = boxes.empty() ? 0 : minRelativeScore * boxes.front().score;
    std::erase_if(boxes, [&](const VotedBox& box) { return box.score <= minScore; });
    suppressOverlaps(boxes, maxSeedIou, [](const VotedBox&, const VotedBox&) {});
    // The limit grows with the level, so that it never drops objects of a crowded image.
    boxes.resize(std::min<std::size_t>(boxes.size(), 20 + weights.total() / 8));
    parallelFor(boxes.size(),
                [&](std::size_t i) { boxes[i] = ascendBox(field, boxes[i].box, limits.bounds); });
    return boxes;
}

} // namespace houghlens::embedding
