#pragma once

#include "ui/canvas/layer.h"
#include "ui/state/editor.h"

#include <set>

namespace houghlens {

/// The model's detections that no box accounts for. They are not labels until accepted.
class ProposalsLayer : public Layer {
    Q_OBJECT

public:
    ProposalsLayer(const InspectionState& inspection, Editor& editor, QObject* parent = nullptr);

    /// Ranks of detections, best first. The first is the one that the keys act on.
    std::vector<std::size_t> getProposals() const;
    /// The label that the detection of this rank becomes.
    Object makeLabel(std::size_t rank) const;
    void acceptFirst();
    /// It stays away until the model changes.
    void rejectFirst();
    void clearRejections() { m_rejected.clear(); }

    void paint(QPainter& painter, const QTransform& view) override;

private:
    Editor& m_editor;
    std::set<std::pair<std::size_t, std::size_t>> m_rejected; ///< By image and rank.
};

} // namespace houghlens
