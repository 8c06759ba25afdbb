#pragma once

#include "engine/analysis/nearest_examples.h"
#include "engine/voting/vote_space.h"

#include <QImage>

namespace houghlens {

/// A column of the paper's Fig. 7: a training example, and under it the mask that its votes make.
struct ExampleTile {
    NearExample near;
    QImage crop;
    QImage mask; ///< The same crop, darkened except for the patches that voted.
};

/// Both images fit into `size`, and are flipped if most of the contribution comes from the flipped copy.
ExampleTile makeExampleTile(const Support& support, const Model& model, const NearExample& near, QSize size,
                            const VoteFilter& filter = {});

/// The example's crop within `size`, with an outline around `region` of its image.
QImage renderMatchedPart(const Example& example, const Box& region, QSize size);

/// The class of the evidence's example, or the word for background.
QString formatOpponent(const OpposingEvidence& evidence, const Model& model);

/// A share as a percentage in the user's locale.
QString formatPercent(double share);

} // namespace houghlens
