#pragma once

#include "engine/workflows/detect.h"

namespace houghlens {

enum class LabelIssueType : std::uint8_t {
    WrongView,    ///< Its neighbours have another view.
    MisplacedBox, ///< The model finds no object there.
    Unlabelled,   ///< A confident detection has no label.
    WrongClass    ///< The votes in its box are for another class.
};

/// A label, or a missing one, with its most likely error.
struct LabelIssue {
    LabelIssueType type = LabelIssueType::MisplacedBox;
    double labelErrorScore = 0; ///< From 0 to 1. It ranks the labels, and is not a calibrated probability.
    std::size_t image = 0;
    ObjectId objectId = 0; ///< 0 for a missing label.
    std::string className; ///< As the data set spells it.
    Box box;
    std::string view;
    std::string suggestedView;
    std::string suggestedClass;      ///< As the data set spells it, if it has the class.
    std::optional<Box> suggestedBox; ///< An overlapping detection that no label matches.
};

/// The support that a training example gives, with each detection weighted by its probability.
struct ExampleSupport {
    ExampleId example = 0;
    double falsePositiveShare = 0; ///< Of what all examples contribute to false positives.
    double truePositiveShare = 0;

    double computeNetError() const { return falsePositiveShare - truePositiveShare; }
};

struct Audit {
    std::vector<LabelIssue> labels;       ///< Every object that is not difficult, by descending error score.
    std::vector<LabelIssue> unlabelled;   ///< Most confident first.
    std::vector<ExampleSupport> examples; ///< Every training example, by descending net error.
    std::vector<TracedDetection> detections; ///< Those that were counted.
};

/// Runs the model on `data`, with each image's own examples muted, and compares the result with the labels of
/// the model's classes.
Audit auditLabels(const std::shared_ptr<const Model>& model, const DataPart& data,
                  const Context& context = {});

} // namespace houghlens
