#pragma once

#include "engine/voting/example_set.h"

#include <set>

namespace houghlens {

/// The origins whose votes are excluded.
class MuteSet {
public:
    MuteSet() = default;
    explicit MuteSet(std::span<const ExampleId> examples)
    {
        for (const ExampleId example : examples) {
            addExample(example);
        }
    }

    /// With its flipped copy.
    void addExample(ExampleId example) { m_origins.insert({Origin(example, false), Origin(example, true)}); }

    /// Every origin with this view, in all classes.
    void addView(const ExampleSet& exampleSet, const std::string& view)
    {
        for (ExampleId id = 0; id < exampleSet.examples.size(); ++id) {
            const std::string& labelledView = exampleSet.examples[id].object.view;
            for (const bool flipped : {false, true}) {
                if ((flipped ? flipView(labelledView, exampleSet.definedViews) : labelledView) == view) {
                    m_origins.emplace(id, flipped);
                }
            }
        }
    }

    /// Also excludes an image's background, in the back ends that can.
    void addBackground(std::uint64_t imageFingerprint) { m_backgroundImages.insert(imageFingerprint); }
    bool hasBackground(std::uint64_t imageFingerprint) const
    {
        return m_backgroundImages.contains(imageFingerprint);
    }

    bool isEmpty() const { return m_origins.empty() && m_backgroundImages.empty(); }
    const std::set<Origin>& getOrigins() const { return m_origins; }

    bool operator==(const MuteSet&) const = default;

private:
    std::set<Origin> m_origins;
    std::set<std::uint64_t> m_backgroundImages;
};

} // namespace houghlens
