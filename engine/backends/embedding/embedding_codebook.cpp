#include "engine/backends/embedding/embedding_codebook.h"

#include "engine/backends/embedding/embedding_voter.h"
#include "engine/backends/embedding/model_serialization.h"

namespace houghlens::embedding {

std::unique_ptr<const Voter> EmbeddingCodebook::createVoter(std::shared_ptr<const ExampleSet> exampleSet,
                                                            const Settings& settings) const
{
    return std::make_unique<const EmbeddingVoter>(
        VoterConfig{shared_from_this(), std::move(exampleSet), getModelOptionsTable().readOptions(settings)});
}

void EmbeddingCodebook::save(SafetensorsWriter& writer) const
{
    writeEmbeddingModel(m_model, writer);
}

} // namespace houghlens::embedding
