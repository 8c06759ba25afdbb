#include "ui/canvas/box_painting.h"

#include "engine/io/messages.h"
#include "ui/common/match_style.h"
#include "ui/report/chart.h"
#include "ui/report/colours.h"
#include "ui/report/overlays.h"

#include <QCoreApplication>

namespace houghlens {

void paintDetection(QPainter& painter, const QTransform& view, const ScoredBox& detection,
                    const std::optional<DetectionMatch>& match, const QStringList& words, bool isSelected)
{
    const MatchStyle style = MatchStyle::fromStatus(match);
    const QRectF rect = view.mapRect(toQt(detection.box));
    paintOutline(painter, rect, style.colour, style.line, isSelected ? 3 : 1.5);
    QStringList tagWords = QStringList{style.sign, formatFixed(detection.score, 2)} + words;
    tagWords.removeAll(QString());
    paintTag(painter, rect, tagWords.join(u' '), style.colour);
}

void paintGroundTruth(QPainter& painter, const QTransform& view, const Object& object,
                      const GroundTruthStyle& style)
{
    const QRectF rect = view.mapRect(toQt(object.box));
    const QColor colour = style.isFalseNegative ? overlay::falseNegative
                          : object.difficult    ? overlay::ignored
                                                : overlay::groundTruth;
    paintOutline(painter, rect, colour, Qt::DotLine, style.isSelected ? 3 : style.isFalseNegative ? 2 : 1);

    QStringList words = {style.showsClass ? toQString(object.className) : QString()};
    if (style.isFalseNegative) {
        words.append(style.cause.isEmpty() ? QCoreApplication::translate("Match", "FN")
                                           : QCoreApplication::translate("Match", "FN: %1").arg(style.cause));
    } else if (object.difficult) {
        words.append(object.isCrowd ? QCoreApplication::translate("Match", "ignored")
                                    : QCoreApplication::translate("Match", "difficult"));
    }
    if (const QString text = words.join(u' ').trimmed(); !text.isEmpty()) {
        paintTag(painter, rect, text, colour, Qt::BottomEdge);
    }
}

} // namespace houghlens
