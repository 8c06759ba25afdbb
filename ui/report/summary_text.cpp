#include "ui/report/summary_text.h"

#include "engine/io/messages.h"
#include "engine/workflows/evaluate.h"
#include "ui/report/chart.h"
#include "ui/report/report.h"

namespace houghlens {

QString formatTrainingSummary(const TrainResult& result)
{
    const Model& model = *result.model;
    const auto exampleCount = static_cast<int>(model.examples.size());
    const QString seconds = formatFixed(result.totalSeconds, 1);
    QStringList classCounts;
    for (std::size_t i = 0; i < model.classes.size(); ++i) {
        classCounts.append(QString("%1 (%2)").arg(
            toQString(model.classes[i].name),
            QString::number(std::ranges::count(model.examples, i, &Example::classIndex))));
    }
    const QString text =
        model.classes.size() == 1
            ? Engine::tr("Trained \"%2\" on %n example(s) in %1 s.", nullptr, exampleCount)
                  .arg(seconds, toQString(model.classes.front().name))
            : Engine::tr("Trained %2 classes on %n example(s) in %1 s: %3.", nullptr, exampleCount)
                  .arg(seconds, QString::number(model.classes.size()), classCounts.join(", "));
    return result.skippedImageCount > 0 ? text + u' ' + formatSkippedImages(result.skippedImageCount) : text;
}

QString formatCrossValidation(const TrainResult& result)
{
    Table table{Engine::tr("Cross-validated AP at an IoU of 0.5"),
                {{Engine::tr("class"), Engine::tr("held-out objects"), "AP", Engine::tr("threshold")}}};
    for (std::size_t i = 0; i < result.crossValidation.size(); ++i) {
        const CrossValidatedClass& validated = result.crossValidation[i];
        table.rows.push_back({toQString(result.model->classes[i].name),
                              QString::number(validated.objectCount),
                              validated.objectCount > 0 ? formatFixed(validated.averagePrecision, 2) : "-",
                              formatFixed(result.model->calibrations[i].threshold, 2)});
    }
    const bool isIncomplete =
        std::ranges::count(result.crossValidation, 0U, &CrossValidatedClass::objectCount) > 0;
    return formatTable(table) +
           (isIncomplete
                ? u'\n' + Engine::tr("A class needs examples in at least two images to be cross-validated.")
                : QString());
}

QString formatUpdateSummary(const UpdateResult& result)
{
    QStringList sentences;
    if (result.addedExampleCount > 0) {
        sentences.append(
            Engine::tr("Added %n example(s).", nullptr, static_cast<int>(result.addedExampleCount)));
    }
    if (!result.addedClassNames.empty()) {
        sentences.append(Engine::tr("New classes: %1. Training again detects them better.")
                             .arg(toQString(joinWithCommas(result.addedClassNames))));
    }
    if (!result.replacedExamples.empty()) {
        sentences.append(Engine::tr("Muted %n example(s) with an outdated box or class.", nullptr,
                                    static_cast<int>(result.replacedExamples.size())));
    }
    sentences.append(Engine::tr("The model has %n example(s), %1 of them muted.", nullptr,
                                static_cast<int>(result.model->examples.size()))
                         .arg(result.model->mutedExamples.size()));
    if (result.skippedImageCount > 0) {
        sentences.append(formatSkippedImages(result.skippedImageCount));
    }
    return sentences.join(u' ');
}

QString formatSkippedImages(std::size_t count)
{
    return Engine::tr("Skipped %n unreadable image(s).", nullptr, static_cast<int>(count));
}

QString formatExportSummary(const ExportSummary& summary, const QString& target)
{
    return Engine::tr("Wrote %n object(s)", nullptr, static_cast<int>(summary.objects)) + u' ' +
           Engine::tr("in %n image(s) to %1.", nullptr, static_cast<int>(summary.images)).arg(target);
}

QString formatRun(const TrainingRun& run)
{
    const RunRecord& record = run.record;
    return Engine::tr("%1: \"%2\" on %n example(s)", nullptr, static_cast<int>(record.exampleCount))
        .arg(toQString(record.time).replace(u'T', u' '), toQString(joinWithCommas(record.classNames)));
}

QString formatTrainedOnWarning(std::size_t trainingImageCount)
{
    return translateMessage(describeTrainingOverlap(trainingImageCount));
}

QString formatWriteBackSummary(const WriteBackSummary& summary)
{
    const QString text = summary.fileCount == 0
                             ? Engine::tr("No label file was changed.")
                             : Engine::tr("Wrote the labels of %n image(s). The previous files are in %1.",
                                          nullptr, static_cast<int>(summary.imageCount))
                                   .arg(summary.backupDirectory);
    return summary.losses.isEmpty()
               ? text
               : text + u' ' + Engine::tr("Only the project holds: %1.").arg(summary.losses.join("; "));
}

} // namespace houghlens
