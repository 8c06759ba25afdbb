#include "ui/workspaces/annotate/data_menu.h"

#include "engine/io/messages.h"
#include "engine/workflows/export_labels.h"
#include "engine/workflows/splits.h"
#include "ui/report/error_text.h"
#include "ui/workspaces/annotate/conflict_dialog.h"
#include "ui/workspaces/annotate/import_report.h"
#include "ui/workspaces/annotate/view_set_dialog.h"

#include <QFileDialog>
#include <QInputDialog>

namespace houghlens {

DataMenu::DataMenu(Session& session, MessageBar& messages, QWidget* window)
    : QMenu(tr("&Data"), window), m_session(session)
{
    addReportAction(messages);
    addAction(tr("Make a &Split…"), this, &DataMenu::makeSplit)->setObjectName("makeSplit");
    addAction(tr("Edit the &View Set…"), this, [&session, window] {
        (new ViewSetDialog(session.getEditor(), window))->open();
    })->setObjectName("editViews");
    addAction(tr("Re&link Images…"), this, [this, window] {
        if (const QString directory =
                QFileDialog::getExistingDirectory(window, tr("Directory of the Missing Images"));
            !directory.isEmpty()) {
            m_session.relinkImages(directory);
        }
    })->setObjectName("relink");
    addClassReviewAction(messages);
    addSeparator();
    addProjectActions(messages);
    QMenu* formats = addMenu(tr("&Export the Labels As"));
    for (const QString& format : getExportFormats()) {
        formats
            ->addAction(tr("%1…").arg(format == "labelme" ? "LabelMe" : format.toUpper()), this,
                        [this, format] { exportLabels(format); })
            ->setObjectName("export-" + format);
    }
    setEnabled(false);
    connect(&session.getDatasetState(), &DatasetState::dataChanged, this, [this] { setEnabled(true); });
}

void DataMenu::addReportAction(MessageBar& messages)
{
    QAction* report = addAction(tr("&Import Report"), this,
                                [this] { (new ImportReport(m_session, parentWidget()))->show(); });
    report->setObjectName("importReport");
    connect(&m_session, &Session::dataOpened, &messages, [this, &messages, report] {
        const std::vector<Diagnostic>& diagnostics = m_session.getDiagnostics();
        if (!diagnostics.empty()) {
            messages.showWarningWithAction(
                diagnostics.size() == 1 ? formatDiagnostic(diagnostics.front())
                                        : tr("%n diagnostic(s) for the data. Everything else was read.",
                                             nullptr, static_cast<int>(diagnostics.size())),
                report);
        }
    });
}

void DataMenu::addClassReviewAction(MessageBar& messages)
{
    const QString warning =
        tr("The images that were reviewed before may have unlabelled objects of the new class. Until you "
           "review them again, they are neither its background nor scored for it.");
    QAction* complete = addAction(tr("Mark Reviewed for &All Classes"), this, [this, &messages, warning] {
        m_session.getEditor().completeClassReview();
        messages.dismissIfShown(warning);
    });
    complete->setObjectName("completeClassReview");
    connect(&m_session.getEditor(), &Editor::classReviewRequired, &messages,
            [&messages, complete, warning] { messages.showWarningWithAction(warning, complete); });
}

void DataMenu::addProjectActions(MessageBar& messages)
{
    Editor& editor = m_session.getEditor();
    QAction* resolve = addAction(tr("Resolve &Conflicts…"), this, [this, &editor] {
        (new ConflictDialog(editor, m_session.getDatasetState(), parentWidget()))->open();
    });
    resolve->setObjectName("resolveConflicts");
    QAction* takeOver = addAction(tr("&Take Over the Project"), &editor, &Editor::takeOverProject);
    takeOver->setObjectName("takeOver");
    takeOver->setEnabled(false);
    addAction(tr("&Write the Edits to the Label Files"), &m_session.getSourceSync(), &SourceSync::writeBack)
        ->setObjectName("writeBack");

    connect(&editor, &Editor::projectLocked, &messages, [&messages, takeOver] {
        takeOver->setEnabled(true);
        messages.offerAction(takeOver);
    });
    connect(&editor, &Editor::failureExpired, &messages, [&messages, takeOver](const QString& message) {
        takeOver->setEnabled(false);
        messages.dismissIfShown(message);
    });
    const auto updateConflicts = [&editor, &messages, resolve] {
        const QString warning = tr("Some images were changed both here and in the label files. Your edits "
                                   "are in effect until you choose.");
        const bool hasConflicts = !editor.getLabels().source.conflicts.empty();
        if (hasConflicts && !resolve->isEnabled()) {
            messages.showWarningWithAction(warning, resolve);
        } else if (!hasConflicts) {
            messages.dismissIfShown(warning);
        }
        resolve->setEnabled(hasConflicts);
    };
    connect(&m_session, &Session::aboutToOpenData, resolve, [resolve] { resolve->setEnabled(false); });
    connect(&m_session, &Session::dataOpened, &messages, updateConflicts);
    connect(&m_session.getDatasetState(), &DatasetState::labelsChanged, &messages, updateConflicts);
}

void DataMenu::makeSplit()
{
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Make a Split"));
    dialog->setLabelText(
        tr("The reviewed images are divided into train and val, class by class.\nA test split stays, and "
           "neighbouring frames stay together.\nPercentage of the images for val:"));
    dialog->setIntRange(5, 95);
    dialog->setIntValue(20);
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int percent) {
        try {
            m_session.getEditor().setSplits(makeSplits(m_session.getEditor().getLabels(), percent / 100.0));
        } catch (const Error& error) {
            Q_EMIT m_session.failed(formatError(error, FrontEnd::Window));
        }
    });
    dialog->open();
}

void DataMenu::exportLabels(const QString& format)
{
    const QString suffix = getExportSuffix(format);
    QString target = QFileDialog::getSaveFileName(
        parentWidget(), suffix.isEmpty() ? tr("Name a New Directory") : tr("Name a New File"),
        "labels-" + format + suffix, {}, nullptr, QFileDialog::DontConfirmOverwrite);
    if (!target.isEmpty()) {
        m_session.exportLabels(format,
                               target.endsWith(suffix, Qt::CaseInsensitive) ? target : target + suffix);
    }
}

} // namespace houghlens
