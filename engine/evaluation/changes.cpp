#include "engine/evaluation/changes.h"

namespace houghlens {
namespace {

std::multimap<std::size_t, const Outcome*> groupErrorsByImage(const Outcomes& outcomes, double threshold)
{
    std::multimap<std::size_t, const Outcome*> errors;
    for (const Outcome& outcome : outcomes) {
        if (outcome.getKindAt(threshold).value_or(OutcomeKind::TruePositive) != OutcomeKind::TruePositive) {
            errors.emplace(outcome.image, &outcome);
        }
    }
    return errors;
}

bool isSameError(const Outcome& a, const Outcome& b, double threshold)
{
    const bool concernsObject = a.getKindAt(threshold) == OutcomeKind::FalseNegative;
    if (a.className != b.className ||
        concernsObject != (b.getKindAt(threshold) == OutcomeKind::FalseNegative)) {
        return false;
    }
    return concernsObject ? a.groundTruth->id == b.groundTruth->id : computeIou(a.box, b.box) > 0.4;
}

} // namespace

std::vector<ChangedError> compareErrors(const Outcomes& before, const Outcomes& after, double threshold)
{
    std::multimap<std::size_t, const Outcome*> earlierErrors = groupErrorsByImage(before, threshold);
    std::vector<ChangedError> changes;
    for (const auto& error : groupErrorsByImage(after, threshold)) {
        const auto [first, last] = earlierErrors.equal_range(error.first);
        const auto match = std::find_if(first, last, [&](const auto& other) {
            return isSameError(*other.second, *error.second, threshold);
        });
        changes.push_back({match == last ? Change::New : Change::Unchanged, *error.second});
        if (match != last) {
            earlierErrors.erase(match);
        }
    }
    for (const auto& error : earlierErrors) {
        changes.push_back({Change::Fixed, *error.second});
    }
    std::ranges::stable_sort(changes, std::greater(),
                             [](const ChangedError& error) { return error.outcome.score; });
    return changes;
}

} // namespace houghlens
