#include "ui/report/explanation_figures.h"

#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "ui/report/colours.h"
#include "ui/report/example_tile.h"
#include "ui/report/overlays.h"

namespace houghlens {
namespace {

void setFigureFont(QPainter& painter)
{
    QFont font = painter.font();
    font.setPixelSize(14);
    painter.setFont(font);
}

/// The image at a size that suits a page, with whatever `paint` adds.
QImage renderOverImage(const QImage& image, const std::function<void(QPainter&, const QTransform&)>& paint)
{
    const int longestSide = std::max(image.width(), image.height());
    const double zoom = std::clamp(longestSide, 900, 1800) / static_cast<double>(longestSide);
    QImage figure = image.scaled((image.size() * zoom).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
    QPainter painter(&figure);
    setFigureFont(painter);
    paint(painter, QTransform::fromScale(zoom, zoom));
    painter.end();
    return figure;
}

/// Width over height, of the class's training examples.
double computeMeanAspectRatio(const Model& model, std::size_t classIndex)
{
    double sum = 0;
    double exampleCount = 0;
    for (const Example& example : model.examples) {
        if (example.classIndex == classIndex && !example.object.box.isEmpty()) {
            sum += example.object.box.getWidth() / example.object.box.getHeight();
            ++exampleCount;
        }
    }
    return exampleCount > 0 ? sum / exampleCount : 1;
}

} // namespace

QImage renderVotesFigure(const QImage& image, const Heatmap& voteMap, const Detection& detection)
{
    return renderOverImage(image, [&](QPainter& painter, const QTransform& view) {
        makeHeatOverlay(voteMap, voteMap.computeMaxMagnitude(), 0.85).paint(painter, view);
        paintOutline(painter, view.mapRect(toQt(detection.box)), overlay::plain);
        paintHeatLegend(painter, Engine::tr("vote density"), voteMap.computeMaxMagnitude());
    });
}

QImage renderSupportFigure(const QImage& image, const Detection& detection)
{
    return renderOverImage(image, [&](QPainter& painter, const QTransform& view) {
        const QRectF box = view.mapRect(toQt(detection.box));
        painter.fillRect(painter.window(), QColor(0, 0, 0, 90));
        paintSupport(painter, view, detection.support);
        paintOutline(painter, box, overlay::plain);
        paintTag(painter, box, QString::number(detection.score, 'f', 2), overlay::plain);
    });
}

QImage renderBackprojectionFigure(const QImage& image, const Heatmap& backprojection)
{
    return renderOverImage(image, [&](QPainter& painter, const QTransform& view) {
        paintMask(painter, view, makeMaskOverlay(backprojection, false), getImageBounds(image), 0.88);
        paintOutline(painter, view.mapRect(toQt(backprojection.computeThresholdedBox())),
                     overlay::backprojectionBox);
    });
}

QImage renderSecondStageFigure(const QImage& image, const Explanation& explanation)
{
    return renderOverImage(image, [&](QPainter& painter, const QTransform& view) {
        painter.fillRect(painter.window(), QColor(0, 0, 0, 60));
        paintSignedMap(painter, view, explanation.secondStageMap,
                       translateMessage(explanation.secondStage->label), 0.6);
        paintOutline(painter, view.mapRect(toQt(explanation.detection.box)), overlay::plain);
    });
}

QImage renderNearestFigure(const QImage& image, const Explanation& explanation)
{
    const Detection& detection = explanation.detection;
    const Model& model = *explanation.model;
    constexpr int gap = 8;
    constexpr int textHeight = 24;
    const double aspect = std::clamp(computeMeanAspectRatio(model, detection.classIndex), 0.5, 2.0);
    const QSize tileSize(qRound(130 * std::sqrt(aspect)), qRound(130 / std::sqrt(aspect)));
    const auto nearest =
        std::span(explanation.nearest).first(std::min<std::size_t>(explanation.nearest.size(), 10));

    std::vector<OpposingEvidence> opposing;
    std::ranges::copy_if(explanation.against, std::back_inserter(opposing),
                         [](const OpposingEvidence& evidence) { return evidence.example.has_value(); });
    opposing.resize(std::min<std::size_t>(opposing.size(), 3));
    const QRect detectionRect(gap, gap, 2 * tileSize.width(), 2 * tileSize.height() + gap);
    QImage figure(detectionRect.right() + 2 * gap +
                      static_cast<int>(nearest.size() + opposing.size()) * (tileSize.width() + gap),
                  detectionRect.bottom() + textHeight + gap, QImage::Format_RGB32);
    figure.fill(Qt::white);
    QPainter painter(&figure);
    setFigureFont(painter);
    const auto drawCentred = [&](const QImage& tileImage, const QRect& tileRect) {
        painter.drawImage(tileRect.center() - tileImage.rect().center(), tileImage);
    };
    const auto drawCaption = [&](const QRect& above, const QString& text) {
        painter.drawText(QRect(above.left(), detectionRect.bottom(), above.width(), textHeight + gap),
                         Qt::AlignCenter, text);
    };

    const QRect cropRect = toQt(detection.box.scaleBy(1.3)).toAlignedRect() & image.rect();
    drawCentred(
        image.copy(cropRect).scaled(detectionRect.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation),
        detectionRect);
    drawCaption(detectionRect,
                Engine::tr("detection, score %1").arg(QString::number(detection.score, 'f', 2)));
    QRect tileRect(QPoint(detectionRect.right() + 2 * gap, gap), tileSize);
    for (const NearExample& near : nearest) {
        const ExampleTile tile =
            makeExampleTile(detection.support, model, near, tileSize, explanation.filter);
        drawCentred(tile.crop, tileRect);
        drawCentred(tile.mask, tileRect.translated(0, tileSize.height() + gap));
        drawCaption(tileRect, formatPercent(near.share));
        tileRect.translate(tileSize.width() + gap, 0);
    }
    for (const OpposingEvidence& evidence : opposing) {
        drawCentred(
            renderMatchedPart(model.examples[evidence.example.value_or(0)], evidence.region, tileSize),
            tileRect);
        painter.drawText(tileRect.translated(0, tileSize.height() + gap), Qt::AlignCenter | Qt::TextWordWrap,
                         Engine::tr("against: %1").arg(formatOpponent(evidence, model)));
        drawCaption(tileRect, formatPercent(evidence.share));
        tileRect.translate(tileSize.width() + gap, 0);
    }
    painter.end();
    return figure;
}

} // namespace houghlens
