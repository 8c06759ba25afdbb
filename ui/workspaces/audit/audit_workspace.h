#pragma once

#include "ui/workspaces/audit/audit_details.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTabBar>

namespace houghlens {

/// Likely label errors, and the training examples ranked by their support for false positives.
/// The lists persist across label edits.
class AuditWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit AuditWorkspace(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Page : std::uint8_t { Labels, Unlabelled, Examples };

    QLayout* makeHeader();
    void clearAudit();
    void start();
    void showLists();
    void showDetails();
    /// Of the current page.
    std::span<const LabelIssue> getIssues() const;
    std::span<const LabelIssue> getListedLabels() const;
    QString formatIssueCaption(const LabelIssue& issue) const;

    Session& m_session;
    std::shared_ptr<const Model> m_model; ///< That was audited, or is being.
    std::shared_ptr<const Audit> m_audit;
    QComboBox* m_split;
    QCheckBox* m_showsAllLabels;
    QTabBar* m_pages;
    CropGrid* m_grid;
    AuditDetails* m_details;
    JobChannel m_jobs;
};

} // namespace houghlens
