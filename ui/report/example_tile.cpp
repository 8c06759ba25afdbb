#include "ui/report/example_tile.h"

#include "engine/io/image_cache.h"
#include "engine/io/messages.h"
#include "ui/report/overlays.h"

namespace houghlens {

namespace {

/// The example's crop within `size`, and the transform from its image to that. Null if it cannot be decoded.
std::pair<QImage, QTransform> fitCrop(const Example& example, QSize size)
{
    const Box& area = example.cropInImage;
    const QSize fittedSize = toQt(area).size().scaled(size, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    const QImage crop = loadExampleCrop(example);
    if (crop.isNull()) {
        return {};
    }
    return {
        crop.scaled(fittedSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGB32),
        QTransform::fromScale(fittedSize.width() / area.getWidth(), fittedSize.height() / area.getHeight())
            .translate(-area.x0, -area.y0)};
}

} // namespace

ExampleTile makeExampleTile(const Support& support, const Model& model, const NearExample& near, QSize size,
                            const VoteFilter& filter)
{
    const Example& example = model.examples[near.example];
    const auto [crop, view] = fitCrop(example, size);
    if (crop.isNull()) {
        return {near};
    }
    QImage mask = crop;
    QPainter painter(&mask);
    paintMask(painter, view,
              makeMaskOverlay(backprojectOntoExample(support, model, near.example, filter), false),
              example.cropInImage, 0.85);
    painter.end();
    return {near, crop.mirrored(near.isFlipped(), false), mask.mirrored(near.isFlipped(), false)};
}

QImage renderMatchedPart(const Example& example, const Box& region, QSize size)
{
    auto [crop, view] = fitCrop(example, size);
    if (!crop.isNull()) {
        QPainter painter(&crop);
        paintOutline(painter, view.mapRect(toQt(region)), overlay::plain);
    }
    return crop;
}

QString formatOpponent(const OpposingEvidence& evidence, const Model& model)
{
    return evidence.example ? toQString(model.classes[model.examples[*evidence.example].classIndex].name)
                            : Engine::tr("background");
}

QString formatPercent(double share)
{
    return Engine::tr("%1 %").arg(QString::number(100 * share, 'f', 1));
}

} // namespace houghlens
