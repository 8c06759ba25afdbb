#pragma once

#include "engine/workflows/train.h"

namespace houghlens {

struct UpdateRequest {
    std::optional<DataPart> addedData;
    QStringList classNames; ///< Of `addedData`. If empty, every class that has an example in it.
    std::vector<ExampleId> examplesToMute;
    std::vector<ExampleId> examplesToUnmute;
};

struct UpdateResult {
    std::shared_ptr<const Model> model;
    std::size_t addedExampleCount = 0;
    std::vector<std::string> addedClassNames;
    /// Examples that were muted because an added label corrects their box or class.
    std::vector<ExampleId> replacedExamples;
    std::size_t skippedImageCount = 0;
};

class UnknownExampleError : public Error {
public:
    UnknownExampleError(ExampleId unknownExample, std::size_t exampleCount);

    ExampleId example;
};

/// Adds, mutes and unmutes examples without training again. Existing examples keep their numbers. Throws an
/// UnknownExampleError, or a RetrainingRequiredError if the back end cannot add examples.
UpdateResult updateModel(const Model& model, const UpdateRequest& request, const Context& context = {});

} // namespace houghlens
