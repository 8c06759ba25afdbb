#include "engine/backends/embedding/options.h"

namespace houghlens::embedding {

const SettingsTable<ModelOptions>& getModelOptionsTable()
{
    static const SettingsTable<ModelOptions> table = [] {
        using enum SettingSpec::Scope;
        constexpr auto estimation = &ModelOptions::estimation;
        SettingsTable<ModelOptions> result;
        result.addNumber<&ModelOptions::seed>(
            Training, "seed", Message::tr("Seed"), 0, INT32_MAX,
            Message::tr("The same seed and data give the same model file."));
        result.addChoice<&ModelOptions::horizontalFlip>(
            Training, flipSettingName, Message::tr("Horizontal flip"), {"off", "on", "auto"},
            Message::tr("Also train on horizontally flipped images. With auto, the training data decides."));
        result.addChoice<&ModelOptions::rotation>(
            Training, "rotations", Message::tr("Rotations"), {"off", "on", "auto"},
            Message::tr("Also train on vertically flipped and transposed images, unless the horizontal flip "
                        "is off."));
        result.addNumber<&ModelOptions::patchBudget>(
            Training, "max-patches", Message::tr("Max patches per image"), 50, 40000,
            Message::tr("Patches that the backbone embeds in a typical image. More find smaller objects, and "
                        "time is proportional. It is exceeded if objects would be too small to detect."));
        result.addNumber<&ModelOptions::stepCount>(
            Training, "steps", Message::tr("Training steps"), 0, 100000,
            Message::tr("Optimizer steps of the metric; 0 derives them from the number of images."));
        result.addNumber<&ModelOptions::refinementCount>(
            Detection, "refinements", Message::tr("Refinement iterations"), 0, 6,
            Message::tr("How often the refiner moves a box's edges. It never changes a score."));
        result.addNumber<estimation, &EstimationOptions::attributeNeighbourCount>(
            Detection, "attribute-neighbours", Message::tr("Attribute neighbours"), 1, 1000,
            Message::tr("The nearest training examples whose median gives each attribute and keypoint."));
        return result;
    }();
    return table;
}

} // namespace houghlens::embedding
