#include "engine/backends/embedding/embedding_backend.h"

#include "engine/backends/embedding/codebook_update.h"
#include "engine/backends/embedding/embedding_training.h"
#include "engine/backends/embedding/model_serialization.h"

namespace houghlens::embedding {
namespace {

class EmbeddingBackend : public Backend {
public:
    std::string getName() const override { return "embedding"; }
    std::span<const SettingSpec> getSettingSpecs() const override
    {
        return getModelOptionsTable().getSpecs();
    }

    std::vector<Preset> getPresets() const override
    {
        return {{"default",
                 Message::tr(
                     "The most accurate, and every score is votes of your examples; downloads 88 MB once"),
                 getModelOptionsTable().makeSettings(getName(), {})}};
    }

    TrainingOutput train(const TrainingSet& trainingSet, const Settings& settings,
                         const Context& context) const override
    {
        return trainEmbeddingModel(trainingSet, getModelOptionsTable().readOptions(settings), context);
    }

    TrainingOutput addExamples(const Codebook& codebook, const ExampleSet& exampleSet,
                               const TrainingSet& trainingSet, const Context& context) const override
    {
        return extendCodebook(dynamic_cast<const EmbeddingCodebook&>(codebook).getModel(), exampleSet,
                              trainingSet, context);
    }

    std::shared_ptr<const Codebook> loadCodebook(const SafetensorsReader& reader,
                                                 const ExampleSet& exampleSet) const override
    {
        return std::make_shared<const EmbeddingCodebook>(readEmbeddingModel(reader, exampleSet));
    }
};

} // namespace

const Backend& getEmbeddingBackend()
{
    static const EmbeddingBackend backend;
    return backend;
}

} // namespace houghlens::embedding
