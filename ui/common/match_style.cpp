#include "ui/common/match_style.h"

#include "engine/io/messages.h"
#include "ui/report/colours.h"

#include <QCoreApplication>

namespace houghlens {

MatchStyle MatchStyle::fromStatus(const std::optional<DetectionMatch>& match)
{
    if (!match) {
        return {{}, {}, overlay::plain};
    }
    if (match->status == MatchStatus::TruePositive) {
        return {QCoreApplication::translate("Match", "true positive"), "✓", overlay::truePositive};
    }
    if (match->status == MatchStatus::FalsePositive) {
        return {QCoreApplication::translate("Match", "false positive"), "✗", overlay::falsePositive,
                Qt::DashLine};
    }
    return {QCoreApplication::translate("Match", "ignored"), "–", overlay::ignored, Qt::DashDotLine};
}

QString formatEstimatedView(const std::string& view, const std::string& conflictingView)
{
    return conflictingView.empty() ? toQString(view)
                                   : QCoreApplication::translate("Match", "%1 ✗ (labelled %2)")
                                         .arg(toQString(view), toQString(conflictingView));
}

} // namespace houghlens
