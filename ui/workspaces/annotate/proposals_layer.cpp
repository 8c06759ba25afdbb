#include "ui/workspaces/annotate/proposals_layer.h"

#include "engine/io/messages.h"
#include "engine/workflows/labelling.h"
#include "ui/report/colours.h"

namespace houghlens {

ProposalsLayer::ProposalsLayer(const InspectionState& inspection, Editor& editor, QObject* parent)
    : Layer(inspection, parent), m_editor(editor)
{
    connect(&inspection.getModelState(), &ModelState::modelChanged, this, &ProposalsLayer::clearRejections);
}

std::vector<std::size_t> ProposalsLayer::getProposals() const
{
    const auto& result = getInspection().getBaseResult();
    if (!result || !isVisible()) {
        return {};
    }
    const ModelState& modelState = getInspection().getModelState();
    const std::span<const ScoredBox> boxes =
        selectAboveThreshold(result->summary.boxes, modelState.getThreshold());
    std::vector<std::size_t> ranks;
    for (std::size_t rank = 0; rank < boxes.size(); ++rank) {
        const std::string& className = boxes[rank].className;
        if (modelState.isClassShown(className) && !m_rejected.contains({result->summary.image, rank}) &&
            !findUnlabelledDetections(boxes.subspan(rank, 1), *getInspection().getEntry(),
                                      modelState.getLabelClass(className), modelState.getThreshold())
                 .empty()) {
            ranks.push_back(rank);
        }
    }
    return ranks;
}

Object ProposalsLayer::makeLabel(std::size_t rank) const
{
    const ImageDetections& detections = getInspection().getBaseResult()->summary;
    return {.className = getInspection().getModelState().getLabelClass(detections.boxes[rank].className),
            .box = roundOutward(detections.boxes[rank].box),
            .view = detections.estimates[rank].view};
}

void ProposalsLayer::acceptFirst()
{
    if (const std::vector<std::size_t> ranks = getProposals(); !ranks.empty()) {
        m_editor.add(getInspection().getBaseResult()->summary.image, &ImageEntry::objects,
                     makeLabel(ranks.front()));
    }
}

void ProposalsLayer::rejectFirst()
{
    if (const std::vector<std::size_t> ranks = getProposals(); !ranks.empty()) {
        m_rejected.emplace(getInspection().getBaseResult()->summary.image, ranks.front());
        Q_EMIT changed();
    }
}

void ProposalsLayer::paint(QPainter& painter, const QTransform& view)
{
    const std::vector<std::size_t> ranks = getProposals();
    for (std::size_t i = ranks.size(); i-- > 0;) {
        const ScoredBox& detection = getInspection().getBaseResult()->summary.boxes[ranks[i]];
        const Object label = makeLabel(ranks[i]);
        const QRectF rect = view.mapRect(toQt(label.box));
        QStringList words = {QString::number(detection.score, 'f', 2),
                             getInspection().hasMultipleClasses() ? toQString(label.className) : QString(),
                             toQString(label.view)};
        words.removeAll(QString());
        const QString text = words.join(u' ');
        paintOutline(painter, rect, overlay::falseNegative, Qt::DashLine, i == 0 ? 3 : 1.5);
        paintTag(painter, rect, i == 0 ? tr("%1?  Y accepts, X rejects").arg(text) : tr("%1?").arg(text),
                 overlay::falseNegative, Qt::BottomEdge);
    }
}

} // namespace houghlens
