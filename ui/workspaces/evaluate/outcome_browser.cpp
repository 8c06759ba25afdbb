#include "ui/workspaces/evaluate/outcome_browser.h"

#include "engine/dataset/views.h"
#include "engine/io/messages.h"
#include "ui/report/result_charts.h"
#include "ui/state/session.h"
#include "ui/widgets/export_dialog.h"

#include <QBoxLayout>
#include <QToolButton>

#include <set>

namespace houghlens {
namespace {

bool acceptAnyOutcome(const Outcome& /*outcome*/)
{
    return true;
}

/// The labelled view where there is one, else the estimated one.
const std::string& getOutcomeView(const Outcome& outcome)
{
    return outcome.groundTruth && !outcome.groundTruth->view.empty() ? outcome.groundTruth->view
                                                                     : outcome.view;
}

Occlusion getOutcomeOcclusion(const Outcome& outcome)
{
    return outcome.groundTruth ? outcome.groundTruth->occlusion : Occlusion::Unset;
}

} // namespace

OutcomeBrowser::OutcomeBrowser(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_grid(new CropGrid("outcomes", {118, 80}))
{
    auto* row = new QHBoxLayout;
    const std::array<std::pair<const char*, QString>, 4> names = {{{"kindFilter", tr("Result")},
                                                                   {"viewFilter", tr("View")},
                                                                   {"sizeFilter", tr("Size")},
                                                                   {"occlusionFilter", tr("Occlusion")}}};
    for (std::size_t i = 0; i < names.size(); ++i) {
        auto* box = m_filters.at(i).box = new QComboBox;
        box->setObjectName(names.at(i).first);
        box->setAccessibleName(names.at(i).second);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &OutcomeBrowser::applyFilters);
        row->addWidget(box);
    }
    auto* save = new QToolButton;
    save->setText(tr("Export…"));
    save->setToolTip(tr("Save the listed detections and objects as CSV"));
    connect(save, &QToolButton::clicked, this, [this] {
        if (m_evaluation) {
            exportTable(this, "outcomes",
                        makeOutcomeTable(m_evaluation->outcomes, m_shown,
                                         *m_session.getDatasetState().getData().dataset,
                                         m_session.getModelState().getThreshold()));
        }
    });
    row->addStretch();
    row->addWidget(save);
    m_grid->setAccessibleName(tr("Detections and false negatives"));
    m_grid->connectToSession(session);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_grid);
}

void OutcomeBrowser::setEvaluation(std::shared_ptr<const Evaluation> evaluation, const QString& hint)
{
    m_evaluation = evaluation ? std::move(evaluation) : std::make_shared<const Evaluation>();
    m_grid->setHint(m_evaluation->outcomes.empty() ? hint
                                                   : tr("Nothing fits these filters at this threshold."));
    fillFilters();
    applyFilters();
}

OutcomeBrowser::Choices OutcomeBrowser::getKindChoices() const
{
    const double threshold = m_session.getModelState().getThreshold();
    const auto totals = countOutcomes(m_evaluation->outcomes, threshold);
    Choices choices;
    const auto add = [&](const QString& name, OutcomeKind first, OutcomeKind last) {
        const std::size_t count =
            std::accumulate(totals.begin() + static_cast<int>(first),
                            totals.begin() + static_cast<int>(last) + 1, std::size_t{0});
        choices.emplace_back(tr("%1 (%2)").arg(name).arg(count), [=](const Outcome& outcome) {
            const std::optional<OutcomeKind> kind = outcome.getKindAt(threshold);
            return kind && *kind >= first && *kind <= last;
        });
    };
    add(tr("All errors"), OutcomeKind::Duplicate, OutcomeKind::FalseNegative);
    add(tr("False positives"), OutcomeKind::Duplicate, OutcomeKind::Background);
    for (const OutcomeKind kind : {OutcomeKind::Duplicate, OutcomeKind::LocalizationError,
                                   OutcomeKind::WrongClass, OutcomeKind::Background}) {
        add(tr("False positives: %1").arg(getOutcomeName(kind)), kind, kind);
    }
    add(tr("False negatives"), OutcomeKind::FalseNegative, OutcomeKind::FalseNegative);
    add(tr("True positives"), OutcomeKind::TruePositive, OutcomeKind::TruePositive);
    add(tr("Everything"), OutcomeKind::TruePositive, OutcomeKind::FalseNegative);
    return choices;
}

OutcomeBrowser::Choices OutcomeBrowser::getSizeChoices() const
{
    const auto between = [](double minimum, double maximum) -> OutcomePredicate {
        return [=](const Outcome& outcome) {
            return outcome.box.getHeight() >= minimum && outcome.box.getHeight() < maximum;
        };
    };
    return {{tr("Any size"), acceptAnyOutcome},
            {tr("Under 32 px high"), between(0, 32)},
            {tr("32 to 96 px high"), between(32, 96)},
            {tr("96 px high or more"), between(96, 1e9)}};
}

void OutcomeBrowser::fillFilters()
{
    std::set<std::string> views;
    std::set<Occlusion> levels;
    for (const Outcome& outcome : m_evaluation->outcomes) {
        views.insert(getOutcomeView(outcome));
        levels.insert(getOutcomeOcclusion(outcome));
    }
    levels.erase(Occlusion::Unset);
    m_filters[0].choices = getKindChoices();
    m_filters[1].choices = {{tr("Any view"), acceptAnyOutcome}};
    for (const std::string& view : sortViews({views.begin(), views.end()})) {
        m_filters[1].choices.emplace_back(
            toQString(view), [view](const Outcome& outcome) { return getOutcomeView(outcome) == view; });
    }
    m_filters[2].choices = getSizeChoices();
    m_filters[3].choices = {{tr("Any occlusion"), acceptAnyOutcome}};
    for (const Occlusion level : levels) {
        m_filters[3].choices.emplace_back(formatOcclusion(level), [level](const Outcome& outcome) {
            return getOutcomeOcclusion(outcome) == level;
        });
    }
    for (const auto& [box, choices] : m_filters) {
        const int index = std::cmp_equal(box->count(), choices.size()) ? box->currentIndex() : 0;
        box->clear();
        for (const auto& choice : choices) {
            box->addItem(choice.first);
        }
        box->setCurrentIndex(index);
        box->setEnabled(choices.size() > 1);
    }
}

void OutcomeBrowser::applyFilters()
{
    const Outcomes& outcomes = m_evaluation->outcomes;
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (std::ranges::all_of(m_filters, [&](const Filter& filter) {
                return filter.choices[filter.box->currentIndex()].second(outcomes[i]);
            })) {
            indices.push_back(i);
        }
    }
    showOutcomes(std::move(indices));
    Q_EMIT filtersApplied();
}

void OutcomeBrowser::showOutcomes(std::vector<std::size_t> indices)
{
    const Outcomes& outcomes = m_evaluation->outcomes;
    const double threshold = m_session.getModelState().getThreshold();
    m_shown = std::move(indices);
    // The most confident detections first, then the largest false negatives.
    std::ranges::stable_sort(m_shown, std::greater(), [&](std::size_t i) {
        const bool missed = outcomes[i].getKindAt(threshold) == OutcomeKind::FalseNegative;
        return std::pair(!missed, missed ? outcomes[i].box.getHeight() : outcomes[i].score);
    });
    m_grid->getCrops().setCrops(m_shown.size(), [shown = m_shown, evaluation = m_evaluation,
                                                 dataset = m_session.getDatasetState().getData().dataset,
                                                 threshold](std::size_t row) {
        return Crop::fromOutcome(dataset, evaluation->outcomes[shown[row]], threshold);
    });
}

} // namespace houghlens
