#include "ui/report/explanation_report.h"

#include "engine/core/parallel.h"
#include "engine/io/detections_file.h"
#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/json_values.h"
#include "engine/io/messages.h"
#include "engine/io/npy_file.h"
#include "ui/report/chart.h"
#include "ui/report/example_tile.h"
#include "ui/report/explanation_figures.h"

#include <QDir>
#include <QJsonDocument>

namespace houghlens {
namespace {

constexpr QLatin1String explanationFileName("explanation.json");

QJsonArray serializeNearestExamples(const Explanation& explanation)
{
    const Model& model = *explanation.model;
    QJsonArray list;
    for (const NearExample& near : explanation.nearest) {
        const Example& example = model.examples[near.example];
        QJsonObject json{{"example", qint64{near.example}},
                         {"file_name", toQString(example.imageName)},
                         {"category_name", toQString(model.classes[example.classIndex].name)},
                         {"bbox", toCocoBox(example.object.box)},
                         {"share", near.share},
                         {"mirrored", near.isFlipped()},
                         {"votes", static_cast<qint64>(near.voteCount)}};
        if (!example.object.view.empty()) {
            json["view"] = toQString(example.object.view);
        }
        list.append(json);
    }
    return list;
}

QJsonArray serializeOpposingEvidence(const Explanation& explanation)
{
    QJsonArray list;
    for (const OpposingEvidence& evidence : explanation.against) {
        QJsonObject json{{"file_name", toQString(evidence.imageName)},
                         {"region", toCocoBox(evidence.region)},
                         {"share", evidence.share}};
        if (evidence.example) {
            json["example"] = qint64{*evidence.example};
            json["category_name"] = formatOpponent(evidence, *explanation.model);
            json["bbox"] = toCocoBox(explanation.model->examples[*evidence.example].object.box);
        }
        list.append(json);
    }
    return list;
}

QJsonArray serializeSimilarEntries(const Explanation& explanation)
{
    QJsonArray list;
    for (const Neighbour& neighbour : explanation.similar) {
        const Example& example = explanation.model->gallery[neighbour.index].example;
        list.append(QJsonObject{{"file_name", toQString(example.imageName)},
                                {"bbox", toCocoBox(example.object.box)},
                                {"view", toQString(example.object.view)},
                                {"intersection", neighbour.intersection}});
    }
    return list;
}

bool hasSecondStageMap(const Explanation& explanation)
{
    return explanation.secondStage && !explanation.secondStageMap.values.empty();
}

/// Pads or crops a backprojection to the array of the vote map. Both have one value per cell of `grid`.
cv::Mat1f alignToVoteMap(const Heatmap& backprojection, const Heatmap& voteMap, const GridTransform& grid)
{
    // Offsets are multiples of half a cell; the added quarter keeps rounding errors from changing the floor.
    const auto toCellOffset = [&](double offsetInImage) {
        return cvFloor(offsetInImage / grid.getCellInImage() + 0.25);
    };
    const cv::Rect target(cv::Point(toCellOffset(backprojection.area.x0 - voteMap.area.x0),
                                    toCellOffset(backprojection.area.y0 - voteMap.area.y0)),
                          backprojection.values.size());
    const cv::Rect intersection = target & cv::Rect({}, voteMap.values.size());
    cv::Mat1f values = cv::Mat1f::zeros(voteMap.values.size());
    if (!intersection.empty()) {
        backprojection.values(intersection - target.tl()).copyTo(values(intersection));
    }
    return values;
}

/// Empty unless the directory holds an explanation.
QJsonObject readEarlierExplanation(const QDir& directory)
{
    const QString path = directory.filePath(explanationFileName);
    const QJsonObject json =
        QFileInfo(path).isFile() ? QJsonDocument::fromJson(readFile(path)).object() : QJsonObject();
    return json.contains("array_cell") ? json : QJsonObject();
}

} // namespace

QJsonObject serializeExplanation(const Explanation& explanation, const QString& imagePath)
{
    const Detection& detection = explanation.detection;
    const Support& support = detection.support;
    const Point centre = support.getCentreInImage();
    QJsonObject json{{"image", imagePath},
                     {"class", toQString(explanation.getClass().name)},
                     {"bbox", toCocoBox(detection.box)},
                     {"score", detection.score},
                     {"raw_score", detection.getRawScore()},
                     {"support", QJsonObject{{"centre", QJsonArray{centre.x, centre.y}},
                                             {"radius", support.getRadiusInImage()},
                                             {"density", detection.density},
                                             {"votes", static_cast<qint64>(support.votes.size())}}},
                     {"array_cell", support.grid.getCellInImage()},
                     {"nearest", serializeNearestExamples(explanation)},
                     {"against", serializeOpposingEvidence(explanation)},
                     {"similar", serializeSimilarEntries(explanation)}};
    QJsonObject scoreParts{{"votes", detection.voteScore}};
    if (hasSecondStageMap(explanation)) {
        const QString key = toQString(explanation.secondStage->key);
        scoreParts[key] = detection.secondStageScore;
        json[key + "_bbox"] = toCocoBox(explanation.secondStageMap.area);
    }
    json["score_parts"] = scoreParts;
    addEstimate(json, explanation.estimate);
    return json;
}

QString formatExplanation(const Explanation& explanation)
{
    const Model& model = *explanation.model;
    QStringList lines(Engine::tr("%1: score %2, from %3 votes of %4 training examples. The nearest:")
                          .arg(toQString(explanation.getClass().name),
                               formatFixed(explanation.detection.score),
                               QString::number(explanation.detection.support.votes.size()),
                               QString::number(explanation.nearest.size())));
    for (std::size_t i = 0; i < std::min<std::size_t>(explanation.nearest.size(), 5); ++i) {
        const NearExample& near = explanation.nearest[i];
        const Example& example = model.examples[near.example];
        lines.append(QStringList{formatPercent(near.share).rightJustified(8),
                                 u'#' + QString::number(near.example), toQString(example.imageName),
                                 toQString(model.classes[example.classIndex].name),
                                 toQString(example.object.view)}
                         .join("  "));
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(explanation.against.size(), 3); ++i) {
        const OpposingEvidence& evidence = explanation.against[i];
        if (i == 0) {
            lines.append(Engine::tr("Against it, with the share of its patches that each took:"));
        }
        QStringList words = {formatPercent(evidence.share).rightJustified(8), toQString(evidence.imageName),
                             formatOpponent(evidence, model)};
        if (evidence.example) {
            words.insert(1, u'#' + QString::number(*evidence.example));
        }
        lines.append(words.join("  "));
    }
    return lines.join(u'\n');
}

void writeExplanation(const ImageExplanation& result, const QString& imagePath, const QString& directoryPath)
{
    const QImage& image = result.image;
    const Explanation& explanation = result.explanation;
    const Detection& detection = explanation.detection;
    using Output = std::pair<QString, std::function<QByteArray()>>;
    std::vector<Output> outputs = {
        {explanationFileName,
         [&] { return QJsonDocument(serializeExplanation(explanation, imagePath)).toJson(); }},
        {"votes.png", [&] { return encodePng(renderVotesFigure(image, result.voteMap, detection)); }},
        {"support.png", [&] { return encodePng(renderSupportFigure(image, detection)); }},
        {"backprojection.png",
         [&] { return encodePng(renderBackprojectionFigure(image, explanation.backprojection)); }},
        {"nearest.png", [&] { return encodePng(renderNearestFigure(image, explanation)); }},
        {"votes.npy", [&] { return encodeNpy(result.voteMap.values); }},
        {"mask.npy", [&] {
             return encodeNpy(
                 alignToVoteMap(explanation.backprojection, result.voteMap, detection.support.grid));
         }}};
    if (hasSecondStageMap(explanation)) {
        const QString key = toQString(explanation.secondStage->key);
        outputs.emplace_back(key + ".png",
                             [&] { return encodePng(renderSecondStageFigure(image, explanation)); });
        outputs.emplace_back(key + ".npy", [&] { return encodeNpy(explanation.secondStageMap.values); });
    }

    const QDir directory(directoryPath);
    const QJsonObject earlier = readEarlierExplanation(directory);
    const auto isInputImage = [&](const QString& path) { return QFileInfo(path) == QFileInfo(imagePath); };
    for (const Output& output : outputs) {
        const QString path = directory.filePath(output.first);
        checkOutputFile(path, [&](const QByteArray&) { return !earlier.isEmpty() && !isInputImage(path); });
    }
    parallelFor(outputs.size(),
                [&](std::size_t i) { writeFile(directory.filePath(outputs[i].first), outputs[i].second()); });

    // The files of an earlier second stage would describe another detection.
    for (const QFileInfo& file : directory.entryInfoList({"*.png", "*.npy"}, QDir::Files)) {
        if (earlier.contains(file.completeBaseName() + "_bbox") && !isInputImage(file.filePath()) &&
            std::ranges::find(outputs, file.fileName(), &Output::first) == outputs.end()) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace houghlens
