#include "ui/report/sharing_report.h"

#include "engine/io/messages.h"
#include "ui/report/result_charts.h"

#include <QJsonArray>

namespace houghlens {

QString formatSharing(const Sharing& sharing, const Model& model)
{
    return formatTable(makeSharingChart(sharing)->getTable()) + u'\n' +
           Engine::tr("%1 of %2 objects of \"%3\" were detected.")
               .arg(QString::number(sharing.detectedCount), QString::number(sharing.objectCount),
                    toQString(model.classes[sharing.classIndex].name));
}

QJsonObject serializeSharing(const Sharing& sharing, const Model& model)
{
    QJsonArray views;
    std::ranges::transform(sharing.views, std::back_inserter(views), toQString);
    QJsonArray matrix;
    for (const std::vector<double>& shares : sharing.matrix) {
        QJsonArray row;
        std::ranges::copy(shares, std::back_inserter(row));
        matrix.append(row);
    }
    return {{"class", toQString(model.classes[sharing.classIndex].name)},
            {"views", views},
            {"matrix", matrix},
            {"objects", static_cast<qint64>(sharing.objectCount)},
            {"found", static_cast<qint64>(sharing.detectedCount)}};
}

} // namespace houghlens
