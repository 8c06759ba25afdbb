#include "ui/report/dataset_report.h"

#include "engine/io/messages.h"

#include <QJsonArray>

namespace houghlens {
namespace {

DatasetStatistics::Counts countSplitImages(const Dataset& dataset)
{
    DatasetStatistics::Counts counts;
    for (const auto& [name, images] : dataset.splits) {
        counts[name] = images.size();
    }
    return counts;
}

QJsonObject serializeCounts(const DatasetStatistics::Counts& counts)
{
    QJsonObject json;
    for (const auto& [name, count] : counts) {
        json[toQString(name)] = static_cast<qint64>(count);
    }
    return json;
}

} // namespace

QString formatDatasetStatistics(const DatasetStatistics& statistics, const Dataset& dataset,
                                const QStringList& runDescriptions)
{
    QStringList lines;
    const auto addRow = [&](const QString& title, const QString& value) {
        lines.append(title.leftJustified(11) + u' ' + value);
    };
    const auto addCounts = [&](const QString& title, const DatasetStatistics::Counts& counts) {
        QStringList entries;
        for (const auto& [name, count] : counts) {
            entries.append(QString("%1 (%2)").arg(toQString(name), QString::number(count)));
        }
        if (!entries.isEmpty()) {
            addRow(title, entries.join(", "));
        }
    };
    addRow(Engine::tr("Format"), toQString(dataset.format));
    addRow(Engine::tr("Images"), Engine::tr("%1, of which %2 unreviewed")
                                     .arg(statistics.imageCount)
                                     .arg(statistics.unreviewedImageCount));
    addRow(Engine::tr("Objects"), Engine::tr("%1, of which %2 difficult")
                                      .arg(statistics.objectCount)
                                      .arg(statistics.difficultObjectCount));
    addCounts(Engine::tr("Splits"), countSplitImages(dataset));
    addCounts(Engine::tr("Classes"), statistics.classes);
    addCounts(Engine::tr("Views"), statistics.views);
    addCounts(Engine::tr("Occlusion"), statistics.occlusion);
    addCounts(Engine::tr("Attributes"), statistics.attributes);
    for (const QString& description : runDescriptions) {
        addRow(Engine::tr("Run"), description);
    }
    addRow(Engine::tr("Problems"), QString::number(statistics.diagnostics.size()));
    for (const Diagnostic& diagnostic : statistics.diagnostics) {
        lines.append("  " + formatDiagnostic(diagnostic));
    }
    return lines.join(u'\n');
}

QJsonObject serializeDatasetStatistics(const DatasetStatistics& statistics, const Dataset& dataset)
{
    QJsonArray diagnostics;
    for (const Diagnostic& diagnostic : statistics.diagnostics) {
        diagnostics.append(QJsonObject{{"file", toQString(diagnostic.file)},
                                       {"line", diagnostic.line},
                                       {"message", toQString(diagnostic.message)}});
    }
    return {{"format", toQString(dataset.format)},
            {"images", static_cast<qint64>(statistics.imageCount)},
            {"unreviewed", static_cast<qint64>(statistics.unreviewedImageCount)},
            {"objects", static_cast<qint64>(statistics.objectCount)},
            {"difficult", static_cast<qint64>(statistics.difficultObjectCount)},
            {"splits", serializeCounts(countSplitImages(dataset))},
            {"classes", serializeCounts(statistics.classes)},
            {"views", serializeCounts(statistics.views)},
            {"occlusion", serializeCounts(statistics.occlusion)},
            {"attributes", serializeCounts(statistics.attributes)},
            {"problems", diagnostics}};
}

} // namespace houghlens
