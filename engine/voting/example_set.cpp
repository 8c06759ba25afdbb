#include "engine/voting/example_set.h"

namespace houghlens {

std::vector<std::uint8_t> ExampleSet::computeOriginViews() const
{
    std::vector<std::uint8_t> indices;
    for (const Example& example : examples) {
        const ModelClass& modelClass = classes[example.classIndex];
        indices.push_back(modelClass.findViewIndex(example.object.view));
        indices.push_back(modelClass.findViewIndex(flipView(example.object.view, definedViews)));
    }
    return indices;
}

std::vector<ExampleId> ExampleSet::findExamples(std::uint64_t imageFingerprint,
                                                std::optional<ObjectId> objectId) const
{
    std::vector<ExampleId> ids;
    for (ExampleId id = 0; id < examples.size(); ++id) {
        if (examples[id].fingerprint == imageFingerprint &&
            (!objectId || examples[id].object.id == *objectId)) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace houghlens
