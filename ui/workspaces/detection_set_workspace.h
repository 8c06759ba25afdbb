#pragma once

#include "ui/state/session.h"

#include <QWidget>

namespace houghlens {

/// A workspace that shows the open model's detection set for the listed split. It refreshes only while it is
/// visible, and starts the detection when it is first shown.
class DetectionSetWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit DetectionSetWorkspace(Session& session, QWidget* parent = nullptr);

protected:
    virtual void refresh() = 0;
    /// Starts the work whose results the workspace shows.
    virtual void startWork();

    Session& getSession() const { return m_session; }
    /// Of the current set, for the shown classes; null while there is none.
    std::shared_ptr<const Evaluation> getEvaluation() const;
    /// Why there is none.
    QString getNoEvaluationHint() const;

    void showEvent(QShowEvent* event) override;

private:
    void scheduleRefresh();

    Session& m_session;
    bool m_isStale = true;
};

} // namespace houghlens
