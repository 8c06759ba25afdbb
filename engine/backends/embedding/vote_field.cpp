#include "engine/backends/embedding/vote_field.h"

#include <numeric>

namespace houghlens::embedding {
namespace {

/// Lighter votes are not cast.
constexpr float minVoteWeight = 0.002F;
/// The ring's width, as a fraction of the box's side and at least in patches.
constexpr double ringFraction = 0.2;
constexpr double minRingWidth = 0.7;
/// The uncertainty of a patch's position, in patches.
constexpr double patchPositionSigma = 0.3;

double getRingWidth(double side)
{
    return std::max(minRingWidth, ringFraction * side);
}

float computeRowCoverage(int y, double top, double bottom)
{
    return static_cast<float>(std::clamp(std::min(y + 1.0, bottom) - std::max<double>(y, top), 0.0, 1.0));
}

} // namespace

std::vector<VoteField> VoteField::castVotes(std::span<const PatchMatches> matches,
                                            std::span<const MatchWeights> weights, cv::Size gridSize,
                                            const EntryTable& table, std::size_t classCount,
                                            const VotingKernel& kernel)
{
    std::vector<VoteField> fields(classCount);
    for (VoteField& field : fields) {
        field.m_gridSize = gridSize;
        field.m_kernel = kernel;
        field.m_patchWeights = cv::Mat1f::zeros(gridSize);
        field.m_firstVotes.resize(matches.size() + 1);
    }
    for (int patch = 0; patch < gridSize.area(); ++patch) {
        for (std::size_t i = 0; i < weights[patch].size(); ++i) {
            const float weight = weights[patch][i];
            if (weight < minVoteWeight || table.entries[matches[patch][i].entry].isBackground()) {
                continue;
            }
            const CodebookEntry& entry = table.entries[matches[patch][i].entry];
            VoteField& field = fields[entry.classIndex];
            field.m_entries.push_back(matches[patch][i].entry);
            field.m_x.push_back(static_cast<float>(patch % gridSize.width));
            field.m_u.push_back(entry.target.u);
            field.m_v.push_back(entry.target.v);
            field.m_logWidth.push_back(entry.target.logWidth);
            field.m_logHeight.push_back(entry.target.logHeight);
            field.m_weight.push_back(weight);
            field.m_patchWeights[0][patch] += weight;
            ++field.m_firstVotes[patch + 1];
        }
    }
    for (VoteField& field : fields) {
        std::partial_sum(field.m_firstVotes.begin(), field.m_firstVotes.end(), field.m_firstVotes.begin());
        for (auto* values :
             {&field.m_x, &field.m_u, &field.m_v, &field.m_logWidth, &field.m_logHeight, &field.m_weight}) {
            values->resize(values->size() + voteArrayPadding);
        }
    }
    return fields;
}

cv::Rect VoteField::getScoredPatches(const Box& box, cv::Size gridSize)
{
    const double ringWidth = getRingWidth(box.getWidth());
    const double ringHeight = getRingWidth(box.getHeight());
    return cv::Rect(cv::Point(cvFloor(box.x0 - ringWidth), cvFloor(box.y0 - ringHeight)),
                    cv::Point(cvCeil(box.x1 + ringWidth), cvCeil(box.y1 + ringHeight))) &
           cv::Rect({}, gridSize);
}

VoteSums VoteField::sumVotes(const Box& box, const TermVisitor& visit) const
{
    const auto computeSharpness = [&](double side) {
        return static_cast<float>(
            0.5 / (m_kernel.positionSigma * m_kernel.positionSigma + std::pow(patchPositionSigma / side, 2)));
    };
    const double ringWidth = getRingWidth(box.getWidth());
    const double ringHeight = getRingWidth(box.getHeight());
    BoxRow row{.left = static_cast<float>(box.x0),
               .right = static_cast<float>(box.x1),
               .ringWidth = static_cast<float>(ringWidth),
               .logWidth = static_cast<float>(std::log(box.getWidth())),
               .logHeight = static_cast<float>(std::log(box.getHeight())),
               .uSharpness = computeSharpness(box.getWidth()),
               .vSharpness = computeSharpness(box.getHeight()),
               .sizeSharpness = m_kernel.sizeSharpness};
    const cv::Rect patches = getScoredPatches(box, m_gridSize);
    VoteSums sums;
    std::vector<float> terms;
    for (int y = patches.y; y < patches.br().y; ++y) {
        const cv::Range votes = getVoteRange(y, patches.x, patches.br().x);
        if (votes.empty()) {
            continue;
        }
        row.v = static_cast<float>(std::clamp((y + 0.5 - box.y0) / box.getHeight(), 0.0, 1.0));
        row.innerCoverage = computeRowCoverage(y, box.y0, box.y1);
        row.outerCoverage = computeRowCoverage(y, box.y0 - ringHeight, box.y1 + ringHeight);
        const int first = votes.start;
        terms.resize(visit ? votes.size() + voteArrayPadding : 0);
        accumulateVotes({&m_x[first], &m_u[first], &m_v[first], &m_logWidth[first], &m_logHeight[first],
                         &m_weight[first], static_cast<std::size_t>(votes.size())},
                        row, sums, visit ? terms.data() : nullptr);
        for (int i = 0; visit && i < votes.size(); ++i) {
            if (terms[i] > 0) {
                visit(first + i, {static_cast<int>(m_x[first + i]), y}, terms[i]);
            }
        }
    }
    return sums;
}

double VoteField::scoreBox(const Box& box, const TermVisitor& visit) const
{
    const VoteSums sums = sumVotes(box, {});
    if (!(sums.inner > 0)) {
        return 0;
    }
    const double ring = std::max(0.0F, sums.outer - sums.inner);
    const double factor = sums.inner / (sums.inner + m_kernel.ringWeight * ring) /
                          std::pow(std::max(box.getArea(), 1.0), m_kernel.areaExponent);
    if (visit) {
        sumVotes(box, [&](int vote, cv::Point patch, float term) {
            visit(vote, patch, static_cast<float>(term * factor));
        });
    }
    return sums.inner * factor;
}

} // namespace houghlens::embedding
