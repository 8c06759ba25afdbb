#pragma once

#include "engine/analysis/explanation.h"

#include <QImage>

namespace houghlens {

struct ExplainRequest {
    QString imagePath;
    std::size_t rank = 0; ///< Of the detection in the image, from 0 for the best.
    /// If set, the best detection whose box contains this point, or else the votes at the point.
    std::optional<Point> point;
    /// If set, restricts the explanation to this part of the box, in fractions of its sides.
    std::optional<Box> region;
};

struct ImageExplanation {
    QImage image;
    Explanation explanation;
    Heatmap voteMap; ///< Of the detection's class and level.
};

/// The request selects no hypothesis, or no vote of one.
class NothingToExplainError : public FileError {
public:
    enum class Reason : std::uint8_t {
        NoDetections,
        RankOutOfRange,
        PointOutsideImage,
        NoVotesAtPoint,
        EmptyRegion
    };

    NothingToExplainError(const QString& path, Reason cause, Message message)
        : FileError(path, std::move(message)), reason(cause)
    {
    }

    Reason reason;
};

ImageExplanation explainImage(const Detector& detector, const ExplainRequest& request,
                              const Context& context = {});

} // namespace houghlens
