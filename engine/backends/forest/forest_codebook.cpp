#include "engine/backends/forest/forest_codebook.h"

#include "engine/backends/forest/detection/forest_voter.h"
#include "engine/backends/forest/serialization.h"
#include "engine/backends/forest/settings_table.h"

namespace houghlens {

ForestCodebook::ForestCodebook(ClassForests forests) : m_forests(std::move(forests))
{
    for (const auto& classForest : m_forests) {
        m_firstOccurrences.push_back(m_occurrenceWeights.size());
        const std::vector<float> weights = classForest->forest.computeOccurrenceWeights();
        m_occurrenceWeights.insert(m_occurrenceWeights.end(), weights.begin(), weights.end());
    }
}

Box ForestCodebook::locateOccurrence(std::uint32_t occurrence, const Example& example) const
{
    const ClassForest& classForest = *m_forests[example.classIndex];
    const std::uint32_t index = occurrence - m_firstOccurrences[example.classIndex];
    const Offset offset = classForest.forest.offsets.at(index);
    const Box& box = example.object.box;
    return makeForestGrid(classForest.size.height / box.getHeight(), box.getCentre())
        .getPatchInImage({classForest.forest.origins[index].isFlipped() ? -offset.x : offset.x, offset.y});
}

std::unique_ptr<const Voter> ForestCodebook::createVoter(std::shared_ptr<const ExampleSet> exampleSet,
                                                         const Settings& settings) const
{
    const ForestOptions options = getForestSettingsTable().readOptions(settings);
    std::vector<std::shared_ptr<const ClassDetector>> detectors;
    for (std::size_t classIndex = 0; classIndex < m_forests.size(); ++classIndex) {
        detectors.push_back(std::make_shared<const ClassDetector>(
            m_forests[classIndex], exampleSet, classIndex, options, m_firstOccurrences[classIndex]));
    }
    return std::make_unique<const ForestVoter>(std::move(detectors));
}

void ForestCodebook::save(SafetensorsWriter& writer) const
{
    writeForests(m_forests, writer);
}

} // namespace houghlens
