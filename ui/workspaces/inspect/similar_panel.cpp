#include "ui/workspaces/inspect/similar_panel.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"
#include "ui/report/colours.h"
#include "ui/report/comparison_chart.h"
#include "ui/report/example_tile.h"
#include "ui/widgets/chart_view.h"

#include <QBoxLayout>
#include <QDialog>

namespace houghlens {
namespace {

constexpr std::size_t maxMatches = 36;

} // namespace

SimilarPanel::SimilarPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_inspection(session.getInspection()),
      m_grid(new CropGrid("similar", {88, 52})), m_pin(new QToolButton), m_compare(new QToolButton),
      m_comparisonJobs(session.getJobs())
{
    m_grid->setAccessibleName(tr("Similar detections"));
    m_pin->setObjectName("pin");
    m_pin->setText(tr("Pin"));
    m_pin->setToolTip(tr("Keep the selected detection, to compare another with it"));
    m_compare->setObjectName("compare");
    m_compare->setText(tr("Compare"));
    m_compare->setToolTip(tr("Show the selected detection beside the pinned one"));
    auto* headerRow = new QHBoxLayout;
    headerRow->addWidget(makeHeadingLabel(m_grid->accessibleName()), 1);
    headerRow->addWidget(m_pin);
    headerRow->addWidget(m_compare);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 6, 0);
    layout->setSpacing(3);
    layout->addLayout(headerRow);
    layout->addWidget(m_grid);

    connect(m_grid, &CropGrid::chosen, this, &SimilarPanel::compareWithMatch);
    connect(m_pin, &QToolButton::clicked, this, [this] {
        m_pinned = getSelectedDetection();
        Q_EMIT m_session.statusReported(
            tr("Pinned. Select another detection, in any image, and press Compare."));
        refresh();
    });
    connect(m_compare, &QToolButton::clicked, this, [this] {
        if (m_pinned) {
            compareWith([pinned = *m_pinned](const Context&) { return pinned; });
        }
    });
    connect(&m_inspection, &InspectionState::explanationChanged, this, &SimilarPanel::refresh);
    connect(&session.getEvaluations(), &EvaluationState::setsChanged, this, &SimilarPanel::refresh);
    refresh();
}

void SimilarPanel::refresh()
{
    const std::shared_ptr<const Explanation>& explanation = m_inspection.getExplanation();
    const Detection* selected = explanation ? &explanation->detection : nullptr;
    if (m_pinned && m_pinned->model.get() != m_session.getModelState().getModel()) {
        m_pinned.reset();
    }
    m_pin->setEnabled(selected != nullptr);
    m_compare->setEnabled(selected && m_pinned);
    m_grid->setHint(selected ? tr("Press Detect All to have detections to compare with.")
                             : tr("Select a detection."));
    m_matches.clear();
    if (selected) {
        for (const Neighbour& neighbour : explanation->similar) {
            const Example& example = m_session.getModelState().getModel()->gallery[neighbour.index].example;
            m_matches.push_back({neighbour, true, example.imageName, example.object.view});
        }
        const DetectionIndex* index = m_session.getEvaluations().getIndex();
        for (const Neighbour& neighbour :
             index ? index->findNearest(selected->support, maxMatches) : std::vector<Neighbour>()) {
            if (const TracedDetection& entry = index->getDetections()[neighbour.index];
                entry.image != m_inspection.getImage().index || entry.box != selected->box) {
                m_matches.push_back({neighbour, false,
                                     m_session.getDatasetState().getData().dataset->images[entry.image].name,
                                     entry.view});
            }
        }
        std::ranges::stable_sort(m_matches, std::greater(),
                                 [](const Match& match) { return match.neighbour.intersection; });
        m_matches.resize(std::min(m_matches.size(), maxMatches));
    }
    std::vector<Crop> crops;
    std::ranges::transform(m_matches, std::back_inserter(crops),
                           [&](const Match& match) { return getMatchCrop(match); });
    m_grid->getCrops().setCrops(crops.size(), [crops](std::size_t row) { return crops[row]; });
}

Crop SimilarPanel::getMatchCrop(const Match& match) const
{
    Crop crop;
    if (match.isInGallery) {
        crop = Crop::fromExample(
            nullptr, m_session.getModelState().getModel()->gallery[match.neighbour.index].example);
        crop.description += u'\n' + tr("In the model's gallery, labelled %1").arg(toQString(match.view));
    } else {
        const TracedDetection& entry =
            m_session.getEvaluations().getIndex()->getDetections()[match.neighbour.index];
        crop = Crop::fromImage(m_session.getDatasetState().getData().dataset, {entry.image, entry.box},
                               overlay::plain);
        crop.description += u'\n' + tr("A detection of the last Detect All");
    }
    crop.caption = formatPercent(match.neighbour.intersection);
    crop.description +=
        u'\n' + tr("The selected detection has %1 of its support. Click to compare them.").arg(crop.caption);
    return crop;
}

Table SimilarPanel::getTable() const
{
    Table result{{}, {{"filename", "source", "view", "intersection"}}};
    for (const Match& match : m_matches) {
        result.rows.push_back({toQString(match.imageName), match.isInGallery ? "gallery" : "detections",
                               toQString(match.view), formatFixed(match.neighbour.intersection, 5)});
    }
    return result;
}

ComparedDetection SimilarPanel::getSelectedDetection() const
{
    const Detection& selected = m_inspection.getExplanation()->detection;
    return {m_session.getModelState().getDetector()->getSharedModel(),
            toQString(m_inspection.getEntry()->name), m_inspection.getImage().pixels, selected.box,
            selected.support};
}

void SimilarPanel::compareWithMatch(int row)
{
    const std::size_t index = m_matches[row].neighbour.index;
    const auto active = m_session.getModelState().getActive();
    const auto dataset = m_session.getDatasetState().getData().dataset;
    if (m_matches[row].isInGallery) {
        compareWith([=](const Context&) {
            return loadGalleryDetection(active->detector.getSharedModel(), index, *dataset);
        });
    } else {
        const TracedDetection entry = m_session.getEvaluations().getIndex()->getDetections()[index];
        compareWith([=](const Context& context) {
            return loadRankedDetection(active->detector, dataset->images[entry.image], entry.rank, context);
        });
    }
}

void SimilarPanel::compareWith(const std::function<ComparedDetection(const Context&)>& other)
{
    m_comparisonJobs.start([first = getSelectedDetection(), other](
                               const Context& context) { return compareDetections(first, other(context)); },
                           [this](Comparison comparison) { showComparison(std::move(comparison)); });
}

void SimilarPanel::showComparison(Comparison comparison)
{
    if (!m_comparison) {
        auto* dialog = new QDialog(this);
        dialog->setWindowTitle(tr("Two Detections"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->resize(900, 440);
        m_comparison = new ChartView("comparison", {});
        (new QVBoxLayout(dialog))->addWidget(m_comparison);
    }
    m_comparison->setChart(std::make_shared<ComparisonChart>(std::move(comparison)));
    m_comparison->window()->show();
    m_comparison->window()->raise();
}

} // namespace houghlens
