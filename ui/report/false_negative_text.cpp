#include "ui/report/false_negative_text.h"

#include "engine/io/messages.h"
#include "ui/report/chart.h"
#include "ui/report/setting_lookup.h"

namespace houghlens {

QString formatFalseNegativeCause(FalseNegativeCause cause)
{
    return QStringList{Engine::tr("outside the scale range"),
                       Engine::tr("too few votes"),
                       Engine::tr("beyond the proposal limit"),
                       Engine::tr("rejected by the second stage"),
                       Engine::tr("suppressed by NMS"),
                       Engine::tr("localization error"),
                       Engine::tr("wrong class")}
        .at(static_cast<int>(cause));
}

QString formatFalseNegative(const FalseNegativeDiagnosis& diagnosis, const Detector& detector,
                            const DetectionResult& result, std::size_t classIndex, const Box& object)
{
    const VoteSpace& space = *result.spaces.at(classIndex);
    const QString density = formatFixed(diagnosis.peak ? diagnosis.peak->density : 0);
    const QString score = formatFixed(diagnosis.score, 2);
    const std::size_t rank = diagnosis.detection.value_or(0);
    // Names the setting that addresses the cause, if the back end has it.
    const auto suggestSetting = [&](const std::string& name, const QString& pattern) {
        const SettingSpec* spec = findSettingSpec(detector.getSettings().backend, name);
        return spec ? u' ' + pattern.arg(translateMessage(spec->label)) : QString();
    };
    switch (diagnosis.cause) {
    case FalseNegativeCause::OutsideScaleRange: {
        const auto [minHeight, maxHeight] = getSearchedHeights(space);
        return Engine::tr("It is %1 px high, and the searched scales cover %2 to %3 px.")
                   .arg(formatFixed(object.getHeight(), 0), formatFixed(minHeight, 0),
                        formatFixed(maxHeight, 0)) +
               suggestSetting("min-height", Engine::tr("The detection setting \"%1\" sets the lower bound."));
    }
    case FalseNegativeCause::ProposalLimit:
        return Engine::tr("Its votes reach a density of %1, and the weakest proposal had %2. It would have "
                          "scored %3.")
                   .arg(density, formatFixed(space.minProposalDensity), score) +
               suggestSetting("maxima", Engine::tr("Raise the detection setting \"%1\"."));
    case FalseNegativeCause::RejectedBySecondStage:
        return Engine::tr("The votes proposed it, and the second stage lowered its score to %1. The layer "
                          "\"%2\" shows the evidence against it.")
            .arg(score, translateMessage(detector.getVoter().getSecondStage().value_or(SecondStage()).label));
    case FalseNegativeCause::Suppressed:
        return Engine::tr(
                   "Its proposal scored %1, and NMS removed it in favour of detection %2, which scores %3.")
            .arg(score, QString::number(rank + 1), formatFixed(result.detections[rank].score, 2));
    case FalseNegativeCause::LocalizationError:
        return Engine::tr("Detection %1 overlaps it with an IoU of only %2. A true positive needs 0.5.")
            .arg(QString::number(rank + 1), formatFixed(computeIou(result.detections[rank].box, object), 2));
    case FalseNegativeCause::WrongClass:
        return Engine::tr("Detection %1 finds it as %2, with a score of %3. Its own class scores %4.")
            .arg(QString::number(rank + 1),
                 toQString(detector.getModel().classes[result.detections[rank].classIndex].name),
                 formatFixed(result.detections[rank].score, 2), score);
    case FalseNegativeCause::TooFewVotes:
        break;
    }
    return diagnosis.peak
               ? Engine::tr("Its votes reach a density of only %1, for a score of %2. Train on more objects "
                            "that look like it.")
                     .arg(density, score)
               : Engine::tr("The votes have no maximum on it. Train on more objects that look like it.");
}

} // namespace houghlens
