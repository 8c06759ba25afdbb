#pragma once

#include "engine/voting/settings.h"
#include "engine/voting/training_set.h"
#include "engine/workflows/selection.h"

#include <QStringList>

namespace houghlens {

struct TrainRequest {
    DataPart data;
    QStringList classNames;             ///< If empty, every class that has an example in `data`.
    std::optional<DataPart> background; ///< Its unlabelled images count as empty.
    bool positivesOnly = false;         ///< Take no background from `data`.
    Settings settings;
    std::optional<DataPart> gallery;    ///< The source of the gallery, if not `data`.
    std::size_t maxExamples = SIZE_MAX; ///< Per class. Of more, an evenly spaced subsample is used.
    bool embedsCrops = false;           ///< Store a small picture of each example in the model.
    bool codebookOnly = false;          ///< See TrainingSet::codebookOnly. Scores are then not calibrated.
};

/// Decides from the labels alone what each image contributes to each class. The result points into the
/// request's data sets. Throws an UnknownNameError, NoExamplesError or TooManyViewsError.
std::vector<TrainingClass> planTraining(const TrainRequest& request, const Context& context = {});

} // namespace houghlens
