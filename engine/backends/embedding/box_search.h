#pragma once

#include "engine/backends/embedding/vote_field.h"

namespace houghlens::embedding {

/// In patches.
struct VotedBox {
    Box box;
    double score = 0;
};

/// The boxes that a level is responsible for.
struct BoxLimits {
    Box bounds;         ///< The image.
    double minSide = 0; ///< Of a square with the box's area.
    double maxSide = 0;
};

/// Coordinate ascent of VoteField::scoreBox() on the four edges.
VotedBox ascendBox(const VoteField& field, const Box& start, const Box& bounds);

/// Locates the edges of a box of few patches more finely than the grid does: each moves towards the mean of
/// what the votes predict for it. Larger boxes are returned unchanged.
Box interpolateSmallBox(const VoteField& field, const Box& box);

/// The weighted mean of the boxes that a patch votes for. The patch must have votes.
Box predictPatchBox(const VoteField& field, cv::Point patch);

/// The local maxima of the score that the voting patches lead to, in no order. They may overlap.
std::vector<VotedBox> searchBoxes(const VoteField& field, const BoxLimits& limits);

/// Greedy non-maximum suppression. `items` have a `box` and are sorted best first. `suppress(kept, item)` is
/// called for each item that is removed.
template <class Item, class Callback>
void suppressOverlaps(std::vector<Item>& items, double iouThreshold, Callback suppress)
{
    std::vector<Item> kept;
    for (Item& item : items) {
        const auto better = std::ranges::find_if(
            kept, [&](const Item& other) { return computeIou(other.box, item.box) > iouThreshold; });
        if (better == kept.end()) {
            kept.push_back(std::move(item));
        } else {
            suppress(*better, item);
        }
    }
    items = std::move(kept);
}

} // namespace houghlens::embedding
