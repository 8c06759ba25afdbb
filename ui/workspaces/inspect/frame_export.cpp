#include "ui/workspaces/inspect/frame_export.h"

#include "engine/dataset/image_loading.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"

#include <QDir>

namespace houghlens {

std::size_t exportFrames(const FrameRequest& request, const Context& context)
{
    const QDir directory(request.directory);
    if (!directory.entryList({"frame-*.png"}).isEmpty()) {
        throw FileError(
            request.directory,
            QCoreApplication::translate(
                "Export", "This directory already contains frames. Choose another, or delete them first."));
    }
    makeDirectory(request.directory);
    JobRunner jobs(JobRunner::Mode::Synchronous);
    DatasetState datasetState;
    ModelState modelState(datasetState);
    InspectionState inspection(datasetState, modelState, jobs);
    InspectLayers layers(inspection, jobs);
    layers.applyAppearance(request.appearance);
    layers.votes.setOverScales(true);
    datasetState.setData(request.data);
    datasetState.setClassFilter(request.classFilter);
    modelState.setThreshold(request.threshold);
    if (request.active) {
        modelState.setActive(request.active, {});
    }
    const Context phase = context.createPhase(QCoreApplication::translate("Export", "frame").toStdString());
    std::size_t written = 0;
    for (std::size_t i = 0; i < request.data.size(); ++i) {
        try {
            inspection.setImage(
                ShownImage::fromLoadedImage(request.data.images[i], loadImage(request.data[i])));
        } catch (const FileError& error) {
            reportSkippedImages({{i, error}}, context);
            continue;
        }
        if (request.active) {
            inspection.setResult(request.active->detectInImage(inspection.getImage(), phase));
        }
        QImage frame = inspection.getImage().pixels;
        QPainter painter(&frame);
        QFont font;
        font.setPixelSize(std::max(12, frame.height() / 50));
        painter.setFont(font);
        paintLayers(painter, {}, layers.getLayers());
        painter.end();
        writeFile(directory.filePath(QString("frame-%1.png").arg(++written, 6, 10, QChar(u'0'))),
                  encodePng(frame));
        phase.reportStep(request.data.size());
    }
    return written;
}

} // namespace houghlens
