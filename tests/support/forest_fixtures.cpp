#include "tests/support/forest_fixtures.h"

#include "engine/backends/forest/forest_codebook.h"
#include "engine/workflows/presets.h"
#include "tests/support/scenes.h"

namespace houghlens {

Model makeFixedModel(const std::function<void(ClassForest&)>& change)
{
    const auto classForest = std::make_shared<ClassForest>(
        ClassForest{.size = {40, 60, 40},
                    .forest = {.trees = {{Node{{}, 0}}, {Node{{}, 1}}},
                               .leaves = {{0.8F, 0, 2}, {0.6F, 2, 1}},
                               .offsets = {{4, 0}, {-4, 0}, {4, 1}},
                               .origins = {{0, false}, {1, false}, {0, false}}}});
    change(*classForest);
    Model model;
    model.classes = {{.id = 1, .name = "thing", .views = {"left", "right"}}};
    model.examples = {{"a.png", {"thing", {0, 0, 80, 40}, "left"}, {0, 0, 80, 40}},
                      {"b.png", {"thing", {10, 10, 50, 50}, "right"}, {10, 10, 50, 50}}};
    model.settings = presetSettings("paper");
    model.codebook = std::make_shared<const ForestCodebook>(ClassForests{classForest});
    model.calibrations.resize(1);
    return model;
}

Model makeFixedModel()
{
    return makeFixedModel([](ClassForest&) {});
}

const std::shared_ptr<const ClassForest>& getClassForest(const Model& model, std::size_t classIndex)
{
    return dynamic_cast<const ForestCodebook&>(*model.codebook).getForests().at(classIndex);
}

} // namespace houghlens
