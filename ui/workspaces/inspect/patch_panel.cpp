#include "ui/workspaces/inspect/patch_panel.h"

#include "engine/io/image_cache.h"
#include "engine/io/messages.h"
#include "ui/common/plain_text.h"
#include "ui/report/colours.h"
#include "ui/report/example_tile.h"
#include "ui/report/overlays.h"
#include "ui/state/model_state.h"

namespace houghlens {
namespace {

/// The patch of an occurrence, framed, with a little of its example around it.
QImage renderTrainingPatch(const Model& model, std::uint32_t occurrence, Origin origin)
{
    const Example& example = model.examples[origin.getExample()];
    const Box patch = model.codebook->locateOccurrence(occurrence, example);
    const Box area = patch.scaleBy(1.5);
    QImage picture(96, 96, QImage::Format_RGB32);
    picture.fill(Qt::darkGray);
    const QTransform view =
        QTransform::fromScale(picture.width() / area.getWidth(), picture.height() / area.getHeight())
            .translate(-area.x0, -area.y0);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(view.mapRect(toQt(example.cropInImage)), loadExampleCrop(example));
    paintOutline(painter, view.mapRect(toQt(patch)), overlay::patch);
    painter.end();
    return picture.mirrored(origin.isFlipped(), false);
}

} // namespace

PatchPanel::PatchPanel(const ModelState& modelState, QWidget* parent)
    : QWidget(parent), m_modelState(modelState), m_layout(new QHBoxLayout(this)),
      m_grid(new CropGrid("trainingPatches", {56, 56}))
{
    m_layout->setContentsMargins(0, 4, 0, 0);
    m_layout->setSpacing(3);
    m_grid->setAccessibleName(tr("Training patches"));
    m_title = addView(m_grid)->findChild<QLabel*>();
    connect(m_grid, &CropGrid::chosen, this,
            [this](int row) { Q_EMIT exampleChosen(m_trainingPatches[row].origin.getExample()); });
    setPatch(std::nullopt);
}

QWidget* PatchPanel::addView(QWidget* view)
{
    auto* container = new QWidget;
    auto* column = new QVBoxLayout(container);
    column->setContentsMargins({});
    column->setSpacing(3);
    QLabel* heading = makeHeadingLabel(view->accessibleName());
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(heading);
    column->addWidget(view, 1);
    m_layout->insertWidget(0, container, 1);
    return container;
}

void PatchPanel::setPatch(const std::optional<PatchVotes>& patch)
{
    m_patch = patch;
    std::vector<Vote> votes = patch ? patch->votes : std::vector<Vote>();
    std::ranges::stable_sort(votes, std::greater(), &Vote::contribution);
    const double totalContribution = Support{.votes = votes}.computeDensity();
    std::vector<TrainingPatch> patches;
    patches.reserve(votes.size());
    for (const Vote& vote : votes) {
        patches.push_back({vote.occurrence, vote.origin,
                           formatPercent(totalContribution > 0 ? vote.contribution / totalContribution : 0)});
    }
    showTrainingPatches(tr("Training patches that it voted through"), std::move(patches),
                        tr("The number is its share of the patch's votes. Click to open its example."));
    m_grid->setHint(patch ? tr("This patch casts no votes.") : tr("Click a patch in the image."));
    Q_EMIT patchChanged();
}

void PatchPanel::showTrainingPatches(const QString& title, std::vector<TrainingPatch> patches,
                                     const QString& captionHelp)
{
    m_title->setText(title);
    m_grid->setHint(tr("There are none."));
    m_trainingPatches = std::move(patches);
    const auto model = m_modelState.getDetector() ? m_modelState.getDetector()->getSharedModel() : nullptr;
    m_grid->getCrops().setCrops(m_trainingPatches.size(), [model, rows = m_trainingPatches,
                                                           captionHelp](std::size_t row) {
        const TrainingPatch& patch = rows[row];
        return Crop{.caption = patch.caption,
                    .description =
                        toQString(model->examples[patch.origin.getExample()].imageName) + u'\n' + captionHelp,
                    .picture = [model, patch] {
                        return renderTrainingPatch(*model, patch.occurrence, patch.origin);
                    }};
    });
}

} // namespace houghlens
