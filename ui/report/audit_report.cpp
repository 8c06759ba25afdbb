#include "ui/report/audit_report.h"

#include "engine/io/json_values.h"
#include "engine/io/messages.h"
#include "ui/report/report.h"

namespace houghlens {
namespace {

QString getIssueKey(LabelIssueType type)
{
    return QStringList{"view", "box", "unlabelled", "class"}.at(static_cast<int>(type));
}

QJsonArray serializeIssues(std::span<const LabelIssue> issues, const Dataset& dataset)
{
    QJsonArray list;
    for (const LabelIssue& issue : issues) {
        QJsonObject json{{"file_name", toQString(dataset.images[issue.image].name)},
                         {"category_name", toQString(issue.className)},
                         {"bbox", toCocoBox(issue.box)},
                         {"fault", getIssueKey(issue.type)},
                         {"doubt", issue.labelErrorScore}};
        for (const auto& [key, name] : {std::pair("view", issue.view),
                                        {"suggested_view", issue.suggestedView},
                                        {"suggested_category_name", issue.suggestedClass}}) {
            if (!name.empty()) {
                json[key] = toQString(name);
            }
        }
        if (issue.suggestedBox) {
            json["suggested_bbox"] = toCocoBox(*issue.suggestedBox);
        }
        list.append(json);
    }
    return list;
}

QJsonArray serializeExampleSupports(std::span<const ExampleSupport> examples, const Model& model)
{
    QJsonArray list;
    for (const ExampleSupport& support : examples) {
        const Example& example = model.examples[support.example];
        list.append(QJsonObject{{"example", qint64{support.example}},
                                {"file_name", toQString(example.imageName)},
                                {"category_name", toQString(model.classes[example.classIndex].name)},
                                {"bbox", toCocoBox(example.object.box)},
                                {"false_support", support.falsePositiveShare},
                                {"true_support", support.truePositiveShare}});
    }
    return list;
}

QString formatFirstRows(const QString& title, Table table, std::size_t maxRowCount)
{
    const std::size_t rowCount = table.rows.size() - 1;
    const std::size_t shownCount = std::min(maxRowCount, rowCount);
    table.title = title + u' ' + Engine::tr("(%1 of %2)").arg(shownCount).arg(rowCount);
    table.rows.resize(shownCount + 1);
    return rowCount > 0 ? formatTable(table) : table.title;
}

} // namespace

QString formatIssue(const LabelIssue& issue)
{
    switch (issue.type) {
    case LabelIssueType::WrongView:
        return Engine::tr("labelled %1, looks like %2")
            .arg(toQString(issue.view), toQString(issue.suggestedView));
    case LabelIssueType::WrongClass:
        return Engine::tr("labelled %1, looks like %2")
            .arg(toQString(issue.className), toQString(issue.suggestedClass));
    case LabelIssueType::MisplacedBox:
        if (issue.labelErrorScore < 0.5) {
            return Engine::tr("probably correct");
        }
        return issue.suggestedBox ? Engine::tr("the object is detected beside it")
                                  : Engine::tr("no object is detected here");
    case LabelIssueType::Unlabelled:
        break;
    }
    return Engine::tr("a detection without a label");
}

Table makeIssueTable(std::span<const LabelIssue> issues, const Dataset& dataset)
{
    Table table{{}, {{"filename", "xmin", "ymin", "xmax", "ymax", "doubt", "fault", "reason", "class"}}};
    for (const LabelIssue& issue : issues) {
        table.rows.push_back(QStringList(toQString(dataset.images[issue.image].name))
                             << formatCorners(issue.box) << formatFixed(issue.labelErrorScore)
                             << getIssueKey(issue.type) << formatIssue(issue) << toQString(issue.className));
    }
    return table;
}

Table makeExampleTable(std::span<const ExampleSupport> examples, const Model& model)
{
    Table table{{}, {{"filename", "xmin", "ymin", "xmax", "ymax", "false_support", "true_support", "class"}}};
    for (const ExampleSupport& support : examples) {
        const Example& example = model.examples[support.example];
        table.rows.push_back(QStringList(toQString(example.imageName))
                             << formatCorners(example.object.box)
                             << formatFixed(support.falsePositiveShare, 5)
                             << formatFixed(support.truePositiveShare, 5)
                             << toQString(model.classes[example.classIndex].name));
    }
    return table;
}

QString formatAudit(const Audit& audit, const Dataset& dataset, const Model& model, std::size_t maxRowCount)
{
    return QStringList{formatFirstRows(Engine::tr("The most likely label errors"),
                                       makeIssueTable(audit.labels, dataset), maxRowCount),
                       formatFirstRows(Engine::tr("Confident detections without a label"),
                                       makeIssueTable(audit.unlabelled, dataset), maxRowCount),
                       formatFirstRows(Engine::tr("The examples that most favour false positives"),
                                       makeExampleTable(audit.examples, model), maxRowCount)}
        .join("\n\n");
}

QJsonObject serializeAudit(const Audit& audit, const Dataset& dataset, const Model& model)
{
    return {{"labels", serializeIssues(audit.labels, dataset)},
            {"unlabelled", serializeIssues(audit.unlabelled, dataset)},
            {"examples", serializeExampleSupports(audit.examples, model)}};
}

} // namespace houghlens
