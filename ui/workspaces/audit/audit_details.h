#pragma once

#include "engine/workflows/audit.h"
#include "ui/canvas/canvas.h"
#include "ui/state/session.h"
#include "ui/widgets/supported_grid.h"

#include <QLabel>
#include <QPushButton>

namespace houghlens {

/// Labels with a lower error score are probably correct.
inline constexpr double minLikelyErrorScore = 0.5;

ObjectLocation getIssueLocation(const LabelIssue& issue);

/// Whether the issue's label is still as it was when the issue was listed.
bool isIssueUnresolved(const LabelIssue& issue, const Dataset& dataset);

/// One result of the audit, with its evidence and what can be done about it.
class AuditDetails : public QWidget {
    Q_OBJECT

public:
    explicit AuditDetails(Session& session, QWidget* parent = nullptr);

    void showNothing();
    void showIssue(const LabelIssue& issue);
    void showExample(const Audit& audit, const Model& model, std::size_t rank);
    /// Opens the label or example in its image: in Inspect, or in Annotate.
    void open(bool toAnnotate);

Q_SIGNALS:
    void suggestionAccepted();

private:
    void showControls();

    void acceptSuggestion();

    Session& m_session;
    std::optional<LabelIssue> m_issue;
    std::optional<std::uint32_t> m_example;
    QLabel* m_title;
    QLabel* m_text;
    QWidget* m_buttons;
    QPushButton* m_accept;
    SupportedGrid* m_supported;
    Canvas* m_canvas;
};

} // namespace houghlens
