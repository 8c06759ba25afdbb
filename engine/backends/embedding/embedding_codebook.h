#pragma once

#include "engine/backends/embedding/embedding_model.h"
#include "engine/voting/backend.h"

namespace houghlens::embedding {

/// An occurrence is an index into the model's entry table. It must be owned by a shared_ptr.
class EmbeddingCodebook : public Codebook, public std::enable_shared_from_this<EmbeddingCodebook> {
public:
    explicit EmbeddingCodebook(EmbeddingModel model)
        : m_model(std::move(model)), m_matcher(m_model.table.halfKeys, m_model.table.centroids),
          m_occurrenceWeights(m_model.table.entries.size(), 1)
    {
    }

    const EmbeddingModel& getModel() const { return m_model; }
    const EntryMatcher& getMatcher() const { return m_matcher; }

    std::span<const float> getOccurrenceWeights() const override { return m_occurrenceWeights; }
    Box locateOccurrence(std::uint32_t occurrence, const Example& /*example*/) const override
    {
        return m_model.table.entries.at(occurrence).getPatchInImage();
    }
    std::unique_ptr<const Voter> createVoter(std::shared_ptr<const ExampleSet> exampleSet,
                                             const Settings& settings) const override;
    void save(SafetensorsWriter& writer) const override;

private:
    EmbeddingModel m_model;
    EntryMatcher m_matcher;
    std::vector<float> m_occurrenceWeights;
};

} // namespace houghlens::embedding
