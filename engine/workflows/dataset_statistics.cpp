#include "engine/workflows/dataset_statistics.h"

#include "engine/core/parallel.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"

namespace houghlens {
namespace {

std::vector<Diagnostic> diagnoseImage(const ImageEntry& entry)
{
    std::vector<Diagnostic> diagnostics;
    const auto report = [&](const QString& message) {
        diagnostics.push_back({entry.path, 0, message.toStdString()});
    };
    try {
        const QImage image = loadImage(entry).pixels;
        const QSize size = image.size();
        const QSize stated(entry.labelledWidth, entry.labelledHeight);
        if (!stated.isEmpty() && stated != size) {
            report((stated == size.transposed()
                        ? Engine::tr("The labels are for %1 x %2 pixels, the image turned on its side. They "
                                     "were probably drawn without its EXIF rotation; check the boxes.")
                        : Engine::tr("The labels are for %1 x %2 pixels, which is not the image's size. "
                                     "Check the boxes."))
                       .arg(stated.width())
                       .arg(stated.height()));
        }
        const Box bounds = getImageBounds(image);
        if (const auto outside = std::ranges::count_if(
                entry.objects, [&](const Object& object) { return !object.box.intersects(bounds); });
            outside > 0) {
            report(Engine::tr("%n box(es) lie wholly outside the image. Correct them.", nullptr,
                              static_cast<int>(outside)));
        }
    } catch (const FileError& error) {
        diagnostics.push_back(toDiagnostic(error));
    }
    return diagnostics;
}

void countObject(const Object& object, DatasetStatistics& result)
{
    ++result.objectCount;
    result.difficultObjectCount += object.difficult ? 1 : 0;
    ++result.classes[object.className];
    if (!object.view.empty()) {
        ++result.views[object.view];
    }
    if (object.occlusion != Occlusion::Unset) {
        ++result.occlusion[getOcclusionName(object.occlusion)];
    }
    for (const auto& attribute : object.attributes) {
        ++result.attributes[attribute.first];
    }
}

} // namespace

DatasetStatistics computeDatasetStatistics(const DataPart& data, const Context& context)
{
    const Context phase = context.createPhase(Message::tr("checking image"));
    std::vector<std::vector<Diagnostic>> diagnostics(data.size());
    parallelFor(data.size(), [&](std::size_t i) {
        if (!data[i].path.empty()) { // the reader has reported the missing ones
            diagnostics[i] = diagnoseImage(data[i]);
        }
        phase.reportStep(data.size());
    });

    DatasetStatistics result;
    result.imageCount = data.size();
    result.diagnostics = data.dataset->diagnostics;
    for (std::size_t i = 0; i < data.size(); ++i) {
        result.unreviewedImageCount += data[i].review == Review::Unreviewed ? 1 : 0;
        for (const Object& object : data[i].objects) {
            countObject(object, result);
        }
        std::ranges::move(diagnostics[i], std::back_inserter(result.diagnostics));
    }
    return result;
}

} // namespace houghlens
