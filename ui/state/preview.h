#pragma once

#include "ui/state/inspection_state.h"

#include <set>

namespace houghlens {

/// What the detector would find with some votes muted, or with parts of the image occluded. Muting applies to
/// every image, and occlusion to the shown one. Neither affects an evaluation or a file.
class Preview : public QObject {
    Q_OBJECT

public:
    static constexpr QColor occluderColour{128, 128, 128};

    Preview(InspectionState& inspection, JobRunner& jobs);

    /// With its flipped copy.
    void muteExample(ExampleId example);
    bool isViewMuted(const std::string& view) const { return m_edits.mutedViews.contains(view); }
    void setViewMuted(const std::string& view, bool muted);
    const std::vector<Box>& getOccluders() const { return m_edits.occluders; }
    void occlude(const Box& box);

    bool isActive() const { return m_edits != Edits(); }
    void undoLastEdit();
    void clearEdits();
    /// Such as "2 examples muted, 1 occluder".
    QString getDescription() const;

Q_SIGNALS:
    void changed();

private:
    struct Edits {
        std::set<ExampleId> mutedExamples;
        std::set<std::string> mutedViews;
        std::vector<Box> occluders;

        bool operator==(const Edits&) const = default;
    };

    void pushEdit(const std::function<void(Edits&)>& edit);
    void setEdits(Edits edits);
    void updateResult();
    void startOccludedDetection();
    void startMuting(const std::shared_ptr<const ImageDetectionResult>& unmuted);

    InspectionState& m_inspection;
    Edits m_edits;
    std::vector<Edits> m_history;
    std::shared_ptr<const ImageDetectionResult>
        m_occludedResult; ///< For the current occluders, once computed.
    JobChannel m_jobs;
};

} // namespace houghlens
