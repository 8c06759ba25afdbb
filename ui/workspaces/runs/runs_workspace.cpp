#include "ui/workspaces/runs/runs_workspace.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"
#include "ui/report/error_text.h"
#include "ui/report/result_charts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMessageBox>

namespace houghlens {

RunsWorkspace::RunsWorkspace(Session& session, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), m_session(session), m_list(new PlaceholderView<QTreeWidget>),
      m_command(new QLineEdit), m_controls(new QWidget), m_comparison(new RunComparison(session))
{
    setObjectName("runsSplitter");
    setContentsMargins(0, 6, 6, 0);
    addWidget(makeList());
    addWidget(m_comparison);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({170, 560});
    connect(&session.getRunLog(), &RunLog::changed, this, &RunsWorkspace::listRuns);
    connect(&session.getEvaluations(), &EvaluationState::setsChanged, this, &RunsWorkspace::listRuns);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &RunsWorkspace::showCurrentRun);
    showCurrentRun();
}

QWidget* RunsWorkspace::makeList()
{
    m_list->setObjectName("runs");
    m_list->setAccessibleName(tr("Runs"));
    m_list->setHint(tr("Each training on this data is stored here. Press Train."));
    m_list->setHeaderLabels(
        {tr("Run"), tr("Trained"), tr("Classes"), tr("Examples"), tr("Labels"), tr("Score"), tr("Options")});
    m_list->headerItem()->setToolTip(
        4, tr("A run is out of date once its training labels or images have changed"));
    m_list->headerItem()->setToolTip(
        5, tr("On the listed split, for the runs that have been compared or evaluated"));
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_command->setObjectName("command");
    m_command->setAccessibleName(tr("Command line"));
    m_command->setToolTip(tr("It repeats this run, as long as the run is not out of date"));
    m_command->setReadOnly(true);

    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins({});
    row->addWidget(m_command, 1);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    addButton("copyCommand", tr("Copy"),
              [this] { QGuiApplication::clipboard()->setText(m_command->text()); });
    addButton("useRun", tr("Use This Model"), [this] { m_session.useRun(getCurrentRun()->number); });
    addButton("deleteRun", tr("Delete…"), [this] { deleteCurrentRun(); });
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addWidget(m_controls);
    return panel;
}

void RunsWorkspace::listRuns()
{
    const RunLog& log = m_session.getRunLog();
    const int rowBefore = m_list->currentIndex().row();
    const int countBefore = m_list->topLevelItemCount();
    m_list->clear();
    const auto addRow = [&](const QString& name, const RunRecord& record, const QStringList& more) {
        auto* item = new QTreeWidgetItem(QStringList{name, toQString(record.time).replace(u'T', u' '),
                                                     toQString(joinWithCommas(record.classNames)),
                                                     QString::number(record.exampleCount)} +
                                         more);
        m_list->insertTopLevelItem(0, item);
        return item;
    };
    // A format-1 project also lists runs whose models are gone.
    for (const RunRecord& record : m_session.getEditor().getLabels().runs) {
        if (std::ranges::count(log.getRuns(), record, &TrainingRun::record) == 0) {
            addRow({}, record, {{}, {}, tr("The model is not kept on this computer.")})->setDisabled(true);
        }
    }
    for (const TrainingRun& run : log.getRuns()) {
        const DetectionSet* scored = m_session.getEvaluations().findRunSet(run.number);
        const bool isOpen = run.number == m_session.getModelState().getRunNumber();
        addRow(isOpen ? tr("%1 (open)").arg(run.number) : QString::number(run.number), run.record,
               {log.isOutOfDate(run.number) ? tr("out of date") : tr("up to date"),
                scored && scored->evaluation ? formatMeanMetric(*scored->evaluation) : QString(),
                toQString(run.options)})
            ->setData(0, Qt::UserRole, run.number);
    }
    m_list->setCurrentItem(
        m_list->topLevelItem(countBefore == m_list->topLevelItemCount() ? std::max(0, rowBefore) : 0));
}

const TrainingRun* RunsWorkspace::getCurrentRun() const
{
    const std::vector<TrainingRun>& runs = m_session.getRunLog().getRuns();
    const auto found = std::ranges::find(
        runs, m_list->currentItem() ? m_list->currentItem()->data(0, Qt::UserRole).toInt() : 0,
        &TrainingRun::number);
    return found == runs.end() ? nullptr : &*found;
}

void RunsWorkspace::showCurrentRun()
{
    m_controls->setEnabled(getCurrentRun() != nullptr);
    m_command->setText(getCurrentRun() ? toQString(getCurrentRun()->command) : QString());
    m_command->setCursorPosition(0);
}

void RunsWorkspace::deleteCurrentRun()
{
    const int number = getCurrentRun()->number;
    const RunStore store = m_session.getRunLog().getStore();
    if (QMessageBox::question(this, tr("Delete a Run"), tr("Delete run %1 and its model?").arg(number)) !=
        QMessageBox::Yes) {
        return;
    }
    try {
        store.remove(number);
    } catch (const Error& error) {
        Q_EMIT m_session.failed(formatError(error, FrontEnd::Window));
    }
    m_session.getRunLog().refresh();
}

} // namespace houghlens
