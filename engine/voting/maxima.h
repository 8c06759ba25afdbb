#pragma once

#include "engine/voting/vote_space.h"

#include <optional>

namespace houghlens {

/// The `count` highest local maxima of the density over position and scale, highest first.
std::vector<Peak> findMaxima(const VoteSpace& space, std::size_t count);

/// The highest of them on one level within a part of the image; empty if there is none.
std::optional<Peak> findHighestMaximum(const VoteSpace& space, std::size_t level, const Box& regionInImage);

} // namespace houghlens
