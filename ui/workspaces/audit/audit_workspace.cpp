#include "ui/workspaces/audit/audit_workspace.h"

#include "engine/io/messages.h"
#include "ui/report/audit_report.h"
#include "ui/report/colours.h"
#include "ui/report/example_tile.h"
#include "ui/widgets/export_dialog.h"
#include "ui/widgets/image_list_panel.h"

#include <QBoxLayout>
#include <QSplitter>

namespace houghlens {

AuditWorkspace::AuditWorkspace(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_split(new QComboBox),
      m_showsAllLabels(new QCheckBox(tr("All labels"))), m_pages(new QTabBar),
      m_grid(new CropGrid("labelIssues", {150, 90})), m_details(new AuditDetails(session)),
      m_jobs(session.getJobs(), {.title = tr("Auditing")})
{
    m_grid->setAccessibleName(tr("Label issues"));
    auto* split = new QSplitter;
    split->setObjectName("auditSplitter");
    split->addWidget(m_grid);
    split->addWidget(m_details);
    split->setChildrenCollapsible(false);
    split->setStretchFactor(0, 1);
    split->setSizes({620, 470});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 6, 0);
    layout->setSpacing(2);
    layout->addLayout(makeHeader());
    layout->addWidget(split, 1);

    connect(m_pages, &QTabBar::currentChanged, this, &AuditWorkspace::showLists);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &AuditWorkspace::showDetails);
    connect(m_grid, &CropGrid::activated, this, [this] { m_details->open(false); });
    connect(m_details, &AuditDetails::suggestionAccepted, this, [this] {
        if (const QModelIndex next = m_grid->getCrops().index(m_grid->currentIndex().row() + 1);
            next.isValid()) {
            m_grid->setCurrentIndex(next);
        }
    });
    connect(&session.getDatasetState(), &DatasetState::labelsChanged, this, &AuditWorkspace::showDetails);
    connect(&session.getDatasetState(), &DatasetState::labelsChanged, &m_grid->getCrops(),
            &CropModel::refreshCaptions);
    connect(&session.getDatasetState(), &DatasetState::datasetAboutToChange, this,
            &AuditWorkspace::clearAudit);
    connect(&session.getModelState(), &ModelState::modelChanged, this, [this] {
        // With the same codebook, only views or detection settings differ.
        const Model* model = m_session.getModelState().getModel();
        if (!m_model || !model || m_model->codebook != model->codebook) {
            clearAudit();
        }
    });
    connect(&m_jobs, &JobChannel::changed, this, [this] {
        if (!m_audit && m_model && !m_jobs.isRunning()) {
            m_grid->setHint(tr("Press Audit Again to check the labels."));
        }
    });
    clearAudit();
}

QLayout* AuditWorkspace::makeHeader()
{
    m_pages->setObjectName("auditPages");
    m_pages->setAccessibleName(tr("List"));
    m_pages->setDrawBase(false);
    for (const QString& help : {tr("Labels with an error score of at least 0.5, the highest first"),
                                tr("Confident detections that no box accounts for"),
                                tr("Every training example, by its share of the support of false positives "
                                   "less its share of that of true positives")}) {
        m_pages->setTabToolTip(m_pages->addTab({}), help);
    }
    m_split->setObjectName("auditSplit");
    m_split->setAccessibleName(tr("Audited images"));
    m_split->setToolTip(tr("The images to audit. On a test split the model makes more errors to learn from"));
    m_split->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* auditButton = new QPushButton(tr("Audit Again"));
    auditButton->setObjectName("auditAgain");
    auto* save = new QPushButton(tr("Export…"));
    m_showsAllLabels->setObjectName("allLabels");
    m_showsAllLabels->setToolTip(tr("Also list the labels that are probably correct"));
    connect(m_showsAllLabels, &QCheckBox::toggled, this, &AuditWorkspace::showLists);
    connect(m_split, &QComboBox::activated, this, &AuditWorkspace::start);
    connect(auditButton, &QPushButton::clicked, this, &AuditWorkspace::start);
    connect(save, &QPushButton::clicked, this, [this] {
        if (m_audit) {
            exportTable(this, "audit",
                        m_pages->currentIndex() == Examples
                            ? makeExampleTable(m_audit->examples, *m_model)
                            : makeIssueTable(getIssues(), m_session.getEditor().getLabels()));
        }
    });
    auto* headerRow = new QHBoxLayout;
    headerRow->setSpacing(6);
    headerRow->addWidget(m_pages);
    headerRow->addStretch();
    headerRow->addWidget(m_showsAllLabels);
    headerRow->addWidget(m_split);
    headerRow->addWidget(auditButton);
    headerRow->addWidget(save);
    return headerRow;
}

void AuditWorkspace::showEvent(QShowEvent* /*event*/)
{
    if (!m_model) {
        start();
    }
    showDetails();
}

void AuditWorkspace::clearAudit()
{
    m_model.reset();
    m_audit.reset();
    m_jobs.cancel();
    m_split->clear();
    m_grid->setHint(
        tr("This needs labelled images and a model. Open a data set, then press Train or open a model."));
    showLists();
    // Queued, because the data set that replaces the audited one is not open yet.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (isVisible() && !m_model) {
                start();
            }
        },
        Qt::QueuedConnection);
}

void AuditWorkspace::start()
{
    const DatasetState& datasetState = m_session.getDatasetState();
    const ModelState& modelState = m_session.getModelState();
    const auto& dataset = datasetState.getData().dataset;
    if (!dataset || !modelState.getActive()) {
        return;
    }
    const QString requestedSplit = m_split->count() > 0
                                       ? m_split->currentData().toString()
                                       : toQString(getDefaultSplit(*dataset, Purpose::Training));
    listSplits(*m_split, *dataset, requestedSplit);
    m_audit.reset();
    m_model = modelState.getDetector()->getSharedModel();
    showLists();
    m_jobs.start(
        [model = m_model, data = selectPart(dataset, m_split->currentData().toString(), Purpose::Everything)](
            const Context& context) {
            return std::make_shared<const Audit>(auditLabels(model, data, context));
        },
        [this](std::shared_ptr<const Audit> result) {
            m_audit = std::move(result);
            m_grid->setHint(tr("There are none."));
            showLists();
        });
    m_grid->setHint(tr("Running the model on each image, without the votes of that image's own examples…"));
}

std::span<const LabelIssue> AuditWorkspace::getListedLabels() const
{
    const std::vector<LabelIssue>& labels = m_audit->labels;
    return {labels.begin(), std::ranges::partition_point(labels, [&](const LabelIssue& issue) {
                return m_showsAllLabels->isChecked() || issue.labelErrorScore >= minLikelyErrorScore;
            })};
}

std::span<const LabelIssue> AuditWorkspace::getIssues() const
{
    return m_pages->currentIndex() == Labels ? getListedLabels() : m_audit->unlabelled;
}

QString AuditWorkspace::formatIssueCaption(const LabelIssue& issue) const
{
    const Dataset& dataset = *m_session.getDatasetState().getData().dataset;
    if (!isIssueUnresolved(issue, dataset)) {
        return tr("✓ edited");
    }
    QStringList words = {formatFixed(issue.labelErrorScore, 2)};
    if (dataset.classes.size() > 1) {
        words.append(toQString(issue.className));
    }
    if (issue.type == LabelIssueType::WrongView) {
        words.append(QString("%1 → %2").arg(toQString(issue.view), toQString(issue.suggestedView)));
    } else if (issue.type == LabelIssueType::WrongClass) {
        words.append("→ " + toQString(issue.suggestedClass));
    } else {
        words.append(issue.type == LabelIssueType::MisplacedBox ? tr("box?")
                                                                : toQString(issue.suggestedView));
    }
    return words.join(u' ').trimmed();
}

void AuditWorkspace::showLists()
{
    const auto titled = [&](const QString& title, std::size_t count) {
        return m_audit ? tr("%1 (%2)").arg(title).arg(count) : title;
    };
    m_pages->setTabText(Labels, titled(tr("Likely Label Errors"), m_audit ? getListedLabels().size() : 0));
    m_pages->setTabText(Unlabelled, titled(tr("Unlabelled"), m_audit ? m_audit->unlabelled.size() : 0));
    m_pages->setTabText(Examples,
                        titled(tr("Examples by Net Error"), m_audit ? m_audit->examples.size() : 0));
    if (!m_audit) {
        m_grid->getCrops().setCrops(0, {});
    } else if (m_pages->currentIndex() == Examples) {
        m_grid->getCrops().setCrops(m_audit->examples.size(), [result = m_audit,
                                                               model = m_model](std::size_t row) {
            const ExampleSupport& support = result->examples[row];
            Crop crop = Crop::fromExample(nullptr, model->examples[support.example]);
            crop.caption =
                QString("✗ %1  ✓ %2")
                    .arg(formatPercent(support.falsePositiveShare), formatPercent(support.truePositiveShare));
            return crop;
        });
    } else {
        m_grid->getCrops().setCrops(
            getIssues().size(), [this, audit = m_audit, list = getIssues(),
                                 dataset = m_session.getDatasetState().getData().dataset](std::size_t row) {
                const LabelIssue& issue = list[row];
                Crop crop =
                    Crop::fromImage(dataset, getIssueLocation(issue), overlay::falseNegative,
                                    issue.type == LabelIssueType::Unlabelled ? Qt::DashLine : Qt::SolidLine);
                crop.caption = formatIssueCaption(issue);
                crop.description += u'\n' + formatIssue(issue);
                return crop;
            });
    }
    m_grid->setCurrentIndex(m_grid->getCrops().index(0));
    showDetails();
}

void AuditWorkspace::showDetails()
{
    if (const int row = m_grid->currentIndex().row(); !m_audit || row < 0) {
        m_details->showNothing();
    } else if (m_pages->currentIndex() == Examples) {
        m_details->showExample(*m_audit, *m_model, row);
    } else {
        m_details->showIssue(getIssues()[row]);
    }
}

} // namespace houghlens
