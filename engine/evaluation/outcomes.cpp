#include "engine/evaluation/outcomes.h"

#include "engine/dataset/views.h"

#include <numeric>

namespace houghlens {
namespace {

double computeRatio(std::size_t part, std::size_t whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

bool isTruePositiveWithViews(const Outcome& outcome, double threshold)
{
    return outcome.getKindAt(threshold) == OutcomeKind::TruePositive && outcome.groundTruth &&
           !outcome.groundTruth->view.empty() && !outcome.view.empty();
}

void classifyFalsePositive(Outcome& outcome, const ImageEntry& entry, const std::string& className)
{
    const auto findMaxIouObject = [&](bool ownClass) {
        std::pair<double, const Object*> best{0, nullptr};
        for (const Object& object : entry.objects) {
            if (const double iou = computeIou(outcome.box, object.box);
                (object.className == className) == ownClass && iou > best.first) {
                best = {iou, &object};
            }
        }
        return best;
    };
    const auto [ownIou, own] = findMaxIouObject(true);
    const auto [otherIou, other] = findMaxIouObject(false);
    if (own && ownIou >= 0.1) {
        outcome.kind = ownIou >= 0.5 ? OutcomeKind::Duplicate : OutcomeKind::LocalizationError;
        outcome.groundTruth = *own;
    } else if (other && otherIou >= 0.5) {
        outcome.kind = OutcomeKind::WrongClass;
        outcome.groundTruth = *other;
    } else {
        outcome.kind = OutcomeKind::Background;
    }
}

} // namespace

std::optional<OutcomeKind> Outcome::getKindAt(double threshold) const
{
    if (kind == OutcomeKind::FalseNegative || score >= threshold) {
        return kind;
    }
    return kind == OutcomeKind::TruePositive ? std::optional(OutcomeKind::FalseNegative) : std::nullopt;
}

Outcomes computeOutcomes(const ImageEntry& entry, std::size_t image, const std::string& className,
                         std::span<const ScoredBox> detections, std::span<const Estimate> estimates,
                         Protocol protocol)
{
    const std::vector<Object> objects = entry.getClassObjects(className);
    const std::vector<DetectionMatch> matches = matchDetections(detections, objects, protocol);
    std::vector<bool> isMatched(objects.size());
    Outcomes outcomes;
    for (std::size_t i = 0; i < detections.size(); ++i) {
        const auto [status, object] = matches[i];
        if (status == MatchStatus::Ignored) {
            continue;
        }
        Outcome& outcome = outcomes.emplace_back(Outcome{.kind = OutcomeKind::TruePositive,
                                                         .image = image,
                                                         .box = detections[i].box,
                                                         .score = detections[i].score,
                                                         .className = className});
        if (i < estimates.size()) {
            outcome.view = estimates[i].view;
            outcome.attributes = estimates[i].attributes;
        }
        if (object) {
            outcome.groundTruth = objects[*object];
            isMatched[*object] = true;
        } else {
            classifyFalsePositive(outcome, entry, className);
        }
    }
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (!isMatched[i] && isScored(objects[i], protocol)) {
            outcomes.push_back({.kind = OutcomeKind::FalseNegative,
                                .image = image,
                                .box = objects[i].box,
                                .groundTruth = objects[i],
                                .className = className});
        }
    }
    return outcomes;
}

Outcomes selectClassOutcomes(const Outcomes& outcomes, const std::string& className)
{
    Outcomes selected;
    std::ranges::copy_if(outcomes, std::back_inserter(selected),
                         [&](const Outcome& outcome) { return outcome.className == className; });
    return selected;
}

OutcomeCounts countOutcomes(const Outcomes& outcomes, double threshold)
{
    OutcomeCounts counts{};
    for (const Outcome& outcome : outcomes) {
        if (const std::optional<OutcomeKind> kind = outcome.getKindAt(threshold)) {
            ++counts.at(static_cast<std::size_t>(*kind));
        }
    }
    return counts;
}

std::size_t ConfusionMatrix::getRowTotal(std::size_t row) const
{
    return std::accumulate(cells[row].begin(), cells[row].end(), std::size_t{0},
                           [](std::size_t sum, const auto& cell) { return sum + cell.size(); });
}

double ConfusionMatrix::getShare(std::size_t row, std::size_t column) const
{
    return computeRatio(cells[row][column].size(), getRowTotal(row));
}

double ViewConfusion::computeMeanDiagonal() const
{
    double sum = 0;
    int rowCount = 0;
    for (std::size_t row = 0; row < views.size(); ++row) {
        sum += getShare(row, row);
        rowCount += getRowTotal(row) > 0 ? 1 : 0;
    }
    return sum / std::max(rowCount, 1);
}

ViewConfusion computeViewConfusion(const Outcomes& outcomes, double threshold)
{
    std::vector<std::tuple<std::size_t, std::string, std::string>> truePositives;
    ViewConfusion confusion;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (const Outcome& outcome = outcomes[i];
            outcome.groundTruth && isTruePositiveWithViews(outcome, threshold)) {
            truePositives.emplace_back(i, outcome.groundTruth->view, outcome.view);
            confusion.views.insert(confusion.views.end(), {outcome.groundTruth->view, outcome.view});
        }
    }
    confusion.views = sortViews(confusion.views);
    confusion.cells.assign(confusion.views.size(),
                           std::vector<std::vector<std::size_t>>(confusion.views.size()));
    const auto findViewIndex = [&](const std::string& view) {
        return std::ranges::find(confusion.views, view) - confusion.views.begin();
    };
    for (const auto& [index, labelled, estimated] : truePositives) {
        confusion.cells[findViewIndex(labelled)][findViewIndex(estimated)].push_back(index);
    }
    return confusion;
}

ClassConfusion computeClassConfusion(const Outcomes& outcomes, const ClassThresholds& thresholds)
{
    ClassConfusion confusion;
    for (const auto& entry : thresholds) {
        confusion.classNames.push_back(entry.first);
    }
    const std::size_t background = confusion.classNames.size();
    confusion.cells.assign(background + 1, std::vector<std::vector<std::size_t>>(background + 1));
    const auto getClassIndex = [&](std::size_t outcome) {
        return std::ranges::lower_bound(confusion.classNames, outcomes[outcome].className) -
               confusion.classNames.begin();
    };

    std::vector<std::size_t> falsePositives;
    std::map<std::size_t, std::vector<std::size_t>> falseNegativesByImage;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        const std::optional<OutcomeKind> kind = outcomes[i].getKindAt(thresholds.at(outcomes[i].className));
        if (kind == OutcomeKind::TruePositive) {
            confusion.cells[getClassIndex(i)][getClassIndex(i)].push_back(i);
        } else if (kind == OutcomeKind::FalseNegative) {
            falseNegativesByImage[outcomes[i].image].push_back(i);
        } else if (kind) {
            falsePositives.push_back(i);
        }
    }
    std::ranges::stable_sort(falsePositives, std::greater(),
                             [&](std::size_t i) { return outcomes[i].score; });
    for (const std::size_t i : falsePositives) {
        std::vector<std::size_t>& candidates = falseNegativesByImage[outcomes[i].image];
        const auto computeCrossClassIou = [&](std::size_t candidate) {
            const Outcome& other = outcomes[candidate];
            return other.className == outcomes[i].className
                       ? 0
                       : computeIou(outcomes[i].box, other.groundTruth->box);
        };
        const auto best = std::ranges::max_element(candidates, {}, computeCrossClassIou);
        if (best != candidates.end() && computeCrossClassIou(*best) >= 0.5) {
            confusion.cells[getClassIndex(*best)][getClassIndex(i)].push_back(i);
            candidates.erase(best);
        } else {
            confusion.cells[background][getClassIndex(i)].push_back(i);
        }
    }
    for (const auto& entry : falseNegativesByImage) {
        for (const std::size_t i : entry.second) {
            confusion.cells[getClassIndex(i)][background].push_back(i);
        }
    }
    return confusion;
}

CountError computeCountError(const Outcomes& outcomes, double threshold, std::size_t imageCount)
{
    std::map<std::size_t, double> differenceByImage;
    for (const Outcome& outcome : outcomes) {
        const std::optional<OutcomeKind> kind = outcome.getKindAt(threshold);
        if (kind && kind != OutcomeKind::TruePositive) {
            differenceByImage[outcome.image] += kind == OutcomeKind::FalseNegative ? -1 : 1;
        }
    }
    CountError sum;
    for (const auto& entry : differenceByImage) {
        sum.meanAbsolute += std::abs(entry.second);
        sum.meanSigned += entry.second;
    }
    const auto divisor = static_cast<double>(std::max<std::size_t>(imageCount, 1));
    return {sum.meanAbsolute / divisor, sum.meanSigned / divisor};
}

void RecallCounts::add(const Outcome& outcome, double threshold)
{
    objectCount +=
        outcome.kind == OutcomeKind::TruePositive || outcome.kind == OutcomeKind::FalseNegative ? 1 : 0;
    truePositiveCount += outcome.getKindAt(threshold) == OutcomeKind::TruePositive ? 1 : 0;
    if (outcome.groundTruth && isTruePositiveWithViews(outcome, threshold)) {
        ++viewEstimateCount;
        correctViewCount += outcome.view == outcome.groundTruth->view ? 1 : 0;
    }
}

double RecallCounts::getRecall() const
{
    return computeRatio(truePositiveCount, objectCount);
}

double RecallCounts::getViewAccuracy() const
{
    return computeRatio(correctViewCount, viewEstimateCount);
}

std::map<Occlusion, RecallCounts> countByOcclusion(const Outcomes& outcomes, double threshold)
{
    std::map<Occlusion, RecallCounts> countsByLevel;
    for (const Outcome& outcome : outcomes) {
        if (outcome.groundTruth && outcome.groundTruth->occlusion != Occlusion::Unset) {
            countsByLevel[outcome.groundTruth->occlusion].add(outcome, threshold);
        }
    }
    std::erase_if(countsByLevel, [](const auto& entry) { return entry.second.objectCount == 0; });
    return countsByLevel;
}

std::map<std::string, AttributeError> computeAttributeErrors(const Outcomes& outcomes,
                                                             const AttributeKinds& kinds, double threshold)
{
    std::map<std::string, std::vector<double>> errors;
    for (const Outcome& outcome : outcomes) {
        if (outcome.getKindAt(threshold) != OutcomeKind::TruePositive || !outcome.groundTruth) {
            continue;
        }
        for (const auto& [name, labelled] : outcome.groundTruth->attributes) {
            if (const auto estimated = outcome.attributes.find(name); estimated != outcome.attributes.end()) {
                errors[name].push_back(
                    getAttributeKind(name, kinds).computeDistance(estimated->second, labelled));
            }
        }
    }
    std::map<std::string, AttributeError> result;
    for (const auto& [name, values] : errors) {
        result[name] = {values.size(),
                        std::accumulate(values.begin(), values.end(), 0.0) /
                            static_cast<double>(values.size()),
                        AttributeKind().computeMedian(values)};
    }
    return result;
}

} // namespace houghlens
