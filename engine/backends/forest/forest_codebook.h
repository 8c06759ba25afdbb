#pragma once

#include "engine/backends/forest/class_forest.h"
#include "engine/voting/backend.h"

namespace houghlens {

/// The forests of all classes. Occurrences are numbered through them in class order.
class ForestCodebook : public Codebook {
public:
    explicit ForestCodebook(ClassForests forests);

    const ClassForests& getForests() const { return m_forests; }

    std::span<const float> getOccurrenceWeights() const override { return m_occurrenceWeights; }
    Box locateOccurrence(std::uint32_t occurrence, const Example& example) const override;
    std::unique_ptr<const Voter> createVoter(std::shared_ptr<const ExampleSet> exampleSet,
                                             const Settings& settings) const override;
    void save(SafetensorsWriter& writer) const override;

private:
    ClassForests m_forests;
    std::vector<std::uint32_t> m_firstOccurrences; ///< By class index.
    std::vector<float> m_occurrenceWeights;
};

} // namespace houghlens
