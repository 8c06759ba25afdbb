#pragma once

#include "engine/backends/forest/trees/forest.h"
#include "engine/voting/backend.h"

// What the forest's own panels show.
namespace houghlens {

/// Whether the other functions here accept this vote space.
bool isForestSpace(const VoteSpace& space);

struct LeafOccurrence {
    std::uint32_t occurrence = 0; ///< For Codebook::locateOccurrence().
    Origin origin;
    cv::Point offset; ///< From the object's centre, in pixels at the model's object size.
};

struct PatchLeaf {
    std::uint32_t index = 0; ///< Into the leaves of the class's forest.
    float foreground = 0;
    bool hasVoted = false;
    std::vector<LeafOccurrence> occurrences;
};

/// The leaf that a patch reaches in each tree, whether or not it voted through it.
std::vector<PatchLeaf> findPatchLeaves(const VoteSpace& space, const PatchVotes& patch);

/// One feature channel over the whole image, at a level's scale.
Heatmap computeChannelMap(const VoteSpace& space, std::size_t level, int channel,
                          const Context& context = {});

} // namespace houghlens
