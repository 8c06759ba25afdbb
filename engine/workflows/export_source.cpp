#include "engine/workflows/export_source.h"

#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/workflows/export_labels.h"

#include <QDir>
#include <QRegularExpression>

namespace houghlens {
namespace {

/// Numbers a name until its stem is unique. `lastNumbers` has the last number tried for each stem in use.
QString makeUniqueName(const QString& name, QHash<QString, int>& lastNumbers)
{
    const QString stem = hasImageSuffix(name) ? name.section(u'.', 0, -2) : name;
    const QString suffix = hasImageSuffix(name) ? name.section(u'.', -1) : "jpg";
    QString result = stem;
    while (lastNumbers.contains(result.toCaseFolded())) {
        result = stem + u'-' + QString::number(++lastNumbers[stem.toCaseFolded()]);
    }
    lastNumbers[result.toCaseFolded()] = 1;
    return result + u'.' + suffix;
}

} // namespace

const LabelWriter& getLabelWriter(const QString& format)
{
    const qsizetype index = getExportFormats().indexOf(format);
    if (index < 0) {
        std::vector<std::string> names;
        std::ranges::transform(labelWriters, std::back_inserter(names), &LabelWriter::name);
        throw UnknownNameError(UnknownNameError::Kind::Format, format.toStdString(), names);
    }
    return *labelWriters.at(index);
}

ExportSource prepareExport(const DataPart& data, const Context& context)
{
    static const QRegularExpression escape(R"(^([A-Za-z]:|/|\.\.(/|$))+)");
    const Dataset& dataset = *data.dataset;
    const std::vector<std::string> ids = dataset.computeImageIds(data.images);
    ExportSource source{{}, dataset.categories, dataset.extras};
    QSet<QString> names;
    QHash<QString, int> flatStems;
    for (std::size_t i = 0; i < data.size(); ++i) {
        context.throwIfStopped();
        ExportedImage& image = source.images.emplace_back(ExportedImage{data[i], ids[data.images[i]]});
        image.name = QDir::cleanPath(toQString(data[i].name).replace(u'\\', u'/')).remove(escape);
        while (names.contains(image.name)) {
            image.name.prepend(u'_');
        }
        names.insert(image.name);
        image.flatName = makeUniqueName(image.name.section(u'/', -1), flatStems);
        const QSize own = readUprightSize(toQString(data[i].path));
        image.size = own.isEmpty() ? QSize(data[i].labelledWidth, data[i].labelledHeight) : own;
        for (const auto& [name, members] : dataset.splits) {
            if (std::ranges::binary_search(members, data.images[i])) {
                image.splits.append(toQString(name));
            }
        }
    }
    return source;
}

bool isPartlyLabelled(const ImageEntry& entry, const LabelWriter& writer)
{
    if (entry.review == Review::Unreviewed) {
        return !entry.objects.empty();
    }
    return !entry.isReviewedForAllClasses() ||
           ((writer.capabilities & IgnoreRegions) == 0 && !entry.ignoreRegions.empty());
}

QString formatPartialImageLoss(std::size_t imageCount)
{
    return Engine::tr("%1: %2")
        .arg(Engine::tr("labels of partly labelled images (not reviewed, or with ignore regions)"))
        .arg(imageCount);
}

QStringList countLosses(const ExportSource& source, const LabelWriter& writer, std::size_t droppedExtras)
{
    QStringList losses;
    const auto note = [&](unsigned capability, const QString& what,
                          const std::function<std::size_t(const ExportedImage&)>& countIn) {
        std::size_t count = 0;
        for (const ExportedImage& image : source.images) {
            count += (writer.capabilities & capability) == 0 ? countIn(image) : 0;
        }
        if (count > 0) {
            losses.append(Engine::tr("%1: %2").arg(what).arg(count));
        }
    };
    const auto objectsWith = [](bool (*has)(const Object&)) {
        return [has](const ExportedImage& image) { return std::ranges::count_if(image.entry.objects, has); };
    };
    note(Properties, Engine::tr("views"), objectsWith([](const Object& o) { return !o.view.empty(); }));
    note(Properties, Engine::tr("occlusion levels"),
         objectsWith([](const Object& o) { return o.occlusion != Occlusion::Unset; }));
    note(Properties, Engine::tr("difficult or truncated flags (the boxes stay)"),
         objectsWith([](const Object& o) { return o.difficult || o.truncated; }));
    note(Properties, Engine::tr("objects' numeric attributes"),
         objectsWith([](const Object& o) { return !o.attributes.empty(); }));
    note(&writer == &yoloWriter && source.isSameFormat ? ~0U : Keypoints, Engine::tr("objects' keypoints"),
         objectsWith([](const Object& o) { return !o.keypoints.empty(); }));
    note(0, Engine::tr("marks that a box's size is nominal"),
         objectsWith([](const Object& o) { return o.sizeIsNominal; }));
    note(IgnoreRegions, Engine::tr("ignore regions"),
         [](const ExportedImage& image) { return image.entry.ignoreRegions.size(); });
    note(HardNegatives, Engine::tr("hard negatives"),
         [](const ExportedImage& image) { return image.entry.hardNegatives.size(); });
    note(&writer == &yoloWriter ? 0 : ~0U, Engine::tr("parts of boxes outside their image"),
         [](const ExportedImage& image) {
             return std::ranges::count_if(image.entry.objects, [&](const Object& o) {
                 return !image.size.isEmpty() &&
                        o.box.intersectWith(image.getBounds().expandBy(0.01)) != o.box;
             });
         });
    note(&writer == &vocWriter && !source.isSameFormat ? 0 : ~0U, Engine::tr("fractions of a pixel in boxes"),
         objectsWith([](const Object& o) { return o.box != roundOutward(o.box); }));
    note(AnySplits, Engine::tr("images' splits"), [&](const ExportedImage& image) {
        const bool isUnknownToYolo = &writer == &yoloWriter && image.splits.size() == 1 &&
                                     !QStringList{"train", "val", "test"}.contains(image.splits.first());
        return image.splits.size() > ((writer.capabilities & OneSplit) != 0 ? 1 : 0) || isUnknownToYolo;
    });
    note(Unreviewed, Engine::tr("unreviewed images without boxes"), [](const ExportedImage& image) {
        return !image.hasLabels() && image.entry.review == Review::Unreviewed;
    });
    note(0, Engine::tr("marks that an image with boxes is unreviewed"), [](const ExportedImage& image) {
        return image.hasLabels() && image.entry.review != Review::Reviewed;
    });
    if (droppedExtras > 0) {
        losses.append(Engine::tr("%1: %2")
                          .arg(Engine::tr("objects and images with fields of the source format"))
                          .arg(droppedExtras));
    }
    return losses;
}

} // namespace houghlens
