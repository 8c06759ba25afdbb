#include "ui/workspaces/inspect/opposing_panel.h"

#include "ui/common/plain_text.h"
#include "ui/report/example_tile.h"
#include "ui/report/overlays.h"
#include "ui/state/session.h"

#include <QVBoxLayout>

namespace houghlens {
namespace {

constexpr QSize opposingThumbnailSize(112, 48);

Crop makeBackgroundCrop(const std::shared_ptr<const Dataset>& dataset, const OpposingEvidence& evidence)
{
    if (dataset) {
        const auto image = std::ranges::find(dataset->images, evidence.imageName, &ImageEntry::name);
        if (image != dataset->images.end()) {
            // A single patch is too small to recognize.
            Crop crop = Crop::fromImage(
                dataset,
                {static_cast<std::size_t>(image - dataset->images.begin()), evidence.region.scaleBy(3)},
                overlay::plain, Qt::DotLine);
            crop.isDetection = false;
            return crop;
        }
    }
    return {.description = toQString(evidence.imageName), .picture = [] { return QImage(); }};
}

} // namespace

OpposingPanel::OpposingPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_grid(new CropGrid("against", opposingThumbnailSize))
{
    m_grid->setAccessibleName(tr("Against"));
    m_grid->setHint(tr("Other classes and background that match the detection's patches."));
    m_grid->connectToSession(session);
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QLabel* heading = makeHeadingLabel(m_grid->accessibleName());
    heading->setToolTip(
        tr("Each with the share of the detection's patches that it took, and its matched part"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 8, 0, 0);
    layout->addWidget(heading);
    layout->addWidget(m_grid, 1);
    setMinimumWidth(opposingThumbnailSize.width() + 34);

    const auto updateVisibility = [this] {
        const Detector* detector = m_session.getModelState().getDetector();
        setHidden(!detector || !detector->getVoter().hasCompetingClasses());
    };
    connect(&session.getModelState(), &ModelState::modelChanged, this, updateVisibility);
    connect(&session.getInspection(), &InspectionState::explanationChanged, this,
            &OpposingPanel::showEvidence);
    hide();
}

void OpposingPanel::showEvidence()
{
    const std::shared_ptr<const Explanation> explanation = m_session.getInspection().getExplanation();
    const auto makeCrop = [explanation,
                           dataset = m_session.getDatasetState().getData().dataset](std::size_t row) {
        const OpposingEvidence& evidence = explanation->against[row];
        const Model& model = *explanation->model;
        Crop crop = evidence.example ? Crop::fromExample(dataset.get(), model.examples[*evidence.example])
                                     : makeBackgroundCrop(dataset, evidence);
        if (evidence.example) {
            crop.picture = [example = model.examples[*evidence.example], region = evidence.region] {
                return renderMatchedPart(example, region, opposingThumbnailSize * 2);
            };
        }
        crop.caption = formatPercent(evidence.share) + u' ' + formatOpponent(evidence, model);
        crop.description += u'\n' + crop.caption;
        return crop;
    };
    m_grid->getCrops().setCrops(explanation ? explanation->against.size() : 0, makeCrop);
}

} // namespace houghlens
