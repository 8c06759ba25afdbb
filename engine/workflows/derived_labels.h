#pragma once

#include "engine/core/error.h"
#include "engine/dataset/dataset.h"

#include <QStringList>

namespace houghlens {

/// Rules that derive labels from other labels, in the syntax that the user types.
struct LabelRules {
    QStringList measures;   ///< NAME=A,B: the distance between two keypoints, as a length.
    QStringList attributes; ///< NAME=plain, length, or angle[:SUM] in degrees, where an angle and its mirror
                            ///< image add up to SUM.
    QString views;          ///< ANGLE:COUNT: replaces the views by bins of an angle.

    bool operator==(const LabelRules&) const = default;
};

/// A rule has a syntax error or a value out of range.
class InvalidLabelRuleError : public Error {
public:
    InvalidLabelRuleError(QString invalidRule, Message cause)
        : Error(std::move(cause)), rule(std::move(invalidRule))
    {
    }

    QString rule;
};

/// Throws an InvalidLabelRuleError, or a FileError if no object has the labels that a rule reads.
Dataset deriveLabels(Dataset dataset, const LabelRules& rules);

} // namespace houghlens
