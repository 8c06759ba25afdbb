#pragma once

#include "engine/core/context.h"
#include "engine/voting/vote_space.h"

namespace houghlens {

struct VoteMapChoice {
    /// If empty, the maximum over all levels, on the finest grid that has at most a million cells.
    std::optional<std::size_t> level;
    std::optional<std::size_t> view; ///< If empty, all views.

    bool operator==(const VoteMapChoice&) const = default;
};

/// The vote density over the image, without the muted votes.
Heatmap computeVoteMap(const VoteSpace& space, const VoteMapChoice& choice, const Context& context = {});

} // namespace houghlens
