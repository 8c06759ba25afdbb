#include "engine/backends/embedding/embedding_vote_space.h"

namespace houghlens::embedding {
namespace {

/// Calls `visit(vote, box)` with the box that each vote of the field predicts.
template <class Visitor>
void forEachVotedBox(const VoteField& field, Visitor visit)
{
    for (int y = 0; y < field.getGridSize().height; ++y) {
        for (int x = 0; x < field.getGridSize().width; ++x) {
            const cv::Range votes = field.getVoteRange(y, x, x + 1);
            for (int vote = votes.start; vote < votes.end; ++vote) {
                visit(vote, field.getTarget(vote).predictBox(x, y));
            }
        }
    }
}

/// The bilinear weight of a box's centre on a cell.
double computeCellWeight(const Box& box, Cell cell)
{
    return std::max(0.0, 1 - std::abs(box.getCentre().x - 0.5 - cell.x)) *
           std::max(0.0, 1 - std::abs(box.getCentre().y - 0.5 - cell.y));
}

} // namespace

EmbeddingVoteSpace::EmbeddingVoteSpace(std::shared_ptr<const SharedVotes> shared, std::size_t modelClassIndex)
    : m_shared(std::move(shared))
{
    const ImageVotes& votes = m_shared->votes;
    classIndex = modelClassIndex;
    imageBounds = votes.getLevels().front().view.getImageBounds();
    for (std::size_t level = 0; level < votes.getLevels().size(); ++level) {
        const BoxLimits limits = votes.getLimits(level);
        const double minSide = std::clamp(limits.minSide, 1.0, limits.maxSide);
        levels.push_back(
            {.grid = votes.getGrid(level),
             .objectHeight = std::sqrt(minSide * limits.maxSide) * votes.getGrid(level).getCellInImage(),
             .density = EmbeddingVoteSpace::computeDensity(level, {}),
             .heightRange = std::sqrt(limits.maxSide / minSide)});
        maxDensity = std::max(maxDensity, static_cast<float>(cv::norm(levels.back().density, cv::NORM_INF)));
    }
}

cv::Mat1f EmbeddingVoteSpace::computeDensity(std::size_t level, std::optional<std::size_t> view) const
{
    const VoteField& field = m_shared->votes.getField(classIndex, level);
    const std::vector<CodebookEntry>& entries = m_shared->config.codebook->getModel().table.entries;
    const std::vector<std::uint8_t> originViews =
        view ? m_shared->config.exampleSet->computeOriginViews() : std::vector<std::uint8_t>();
    cv::Mat1f density = cv::Mat1f::zeros(field.getGridSize());
    forEachVotedBox(field, [&](int vote, const Box& box) {
        if (view && originViews[entries[field.getEntry(vote)].origin.code] != *view) {
            return;
        }
        const cv::Rect cells =
            cv::Rect(cvFloor(box.getCentre().x - 0.5), cvFloor(box.getCentre().y - 0.5), 2, 2) &
            cv::Rect({}, density.size());
        for (int y = cells.y; y < cells.br().y; ++y) {
            for (int x = cells.x; x < cells.br().x; ++x) {
                density(y, x) += static_cast<float>(field.getWeight(vote) * computeCellWeight(box, {x, y}) /
                                                    std::max(1.0, box.getArea()));
            }
        }
    });
    return density;
}

std::optional<Detection> EmbeddingVoteSpace::findHypothesis(const Peak& peak) const
{
    const ImageVotes& votes = m_shared->votes;
    const VoteField& field = votes.getField(classIndex, peak.level);
    cv::Vec4d sum;
    double totalWeight = 0;
    forEachVotedBox(field, [&](int vote, const Box& box) {
        const double weight = field.getWeight(vote) * computeCellWeight(box, peak.cell);
        sum += weight * cv::Vec4d(box.x0, box.y0, box.x1, box.y1);
        totalWeight += weight;
    });
    if (totalWeight <= 0) {
        return std::nullopt;
    }
    const Box bounds = votes.getLimits(peak.level).bounds;
    const cv::Vec4d mean = sum / totalWeight;
    const Box start = Box{mean[0], mean[1], mean[2], mean[3]}.intersectWith(bounds);
    const VotedBox voted = start.isEmpty() ? VotedBox() : ascendBox(field, start, bounds);
    if (voted.score <= 0) {
        return std::nullopt;
    }
    Detection detection = votes.makeDetection(classIndex, peak.level, voted);
    detection.support.peak.cell = peak.cell;
    votes.addVotes(detection);
    return detection;
}

std::optional<Detection> EmbeddingVoteSpace::probe(const Peak& peak) const
{
    std::optional<Detection> detection = findHypothesis(peak);
    if (detection) {
        m_shared->votes.refineBox(*detection, m_shared->config.options.refinementCount);
    }
    return detection;
}

Support EmbeddingVoteSpace::computeSupport(const Peak& peak, std::optional<double> radiusInCells) const
{
    const std::optional<Detection> hypothesis = findHypothesis(peak);
    Support support = hypothesis ? hypothesis->support
                                 : Support{.peak = peak, .grid = levels[peak.level].grid, .radiusInCells = 1};
    if (radiusInCells) {
        support.radiusInCells = *radiusInCells;
        std::erase_if(support.votes, [&](const Vote& vote) {
            return cv::norm(cv::Point2d(vote.target) - cv::Point2d(peak.cell.x, peak.cell.y)) >
                   *radiusInCells;
        });
    }
    return support;
}

PatchVotes EmbeddingVoteSpace::tracePatch(std::size_t level, Point inImage) const
{
    const VoteField& field = m_shared->votes.getField(classIndex, level);
    PatchVotes patch{
        .level = level, .grid = levels[level].grid, .centre = findNearestPeak(level, inImage).cell};
    const cv::Range votes = field.getVoteRange(patch.centre.y, patch.centre.x, patch.centre.x + 1);
    for (int vote = votes.start; vote < votes.end; ++vote) {
        patch.votes.push_back(
            m_shared->votes.makeVote(field, vote, {patch.centre.x, patch.centre.y}, field.getWeight(vote)));
    }
    return patch;
}

std::vector<OpposingEvidence> EmbeddingVoteSpace::findOpposingEvidence(const Detection& detection) const
{
    const EmbeddingModel& model = m_shared->config.codebook->getModel();
    const MatchedLevel& level = m_shared->votes.getLevels()[detection.support.peak.level];
    const Box& box = std::any_cast<const VotedHypothesis&>(detection.backendData).box;
    const cv::Size gridSize = level.view.getGridSize();
    std::map<std::uint32_t, double> sharesByEntry;
    for (int y = std::max(0, cvFloor(box.y0)); y < std::min(gridSize.height, cvCeil(box.y1)); ++y) {
        for (int x = std::max(0, cvFloor(box.x0)); x < std::min(gridSize.width, cvCeil(box.x1)); ++x) {
            const double coverage =
                Box::fromCentre({x + 0.5, y + 0.5}, 1, 1).intersectWith(box).getArea() / box.getArea();
            const PatchMatches& matches = level.matches[y * gridSize.width + x];
            const MatchWeights& weights =
                m_shared->votes.getWeights(detection.support.peak.level)[y * gridSize.width + x];
            for (std::size_t i = 0; i < matches.size() && matches[i].isValid(); ++i) {
                if (std::cmp_not_equal(model.table.entries[matches[i].entry].classIndex, classIndex)) {
                    sharesByEntry[matches[i].entry] += coverage * weights[i];
                }
            }
        }
    }
    // By example, or for background by image. The second value is the share of the strongest entry.
    std::map<std::pair<std::optional<ExampleId>, std::uint32_t>, std::pair<OpposingEvidence, double>> groups;
    for (const auto& [index, share] : sharesByEntry) {
        const CodebookEntry& entry = model.table.entries[index];
        const std::optional<ExampleId> example =
            entry.isBackground() ? std::nullopt : std::optional(entry.origin.getExample());
        auto& [evidence, maxShare] = groups[{example, entry.image}];
        if (share > maxShare) {
            maxShare = share;
            evidence = {example, model.table.images[entry.image].name, entry.getPatchInImage(),
                        evidence.share};
        }
        evidence.share += share;
    }
    std::vector<OpposingEvidence> result;
    for (const auto& group : groups) {
        if (group.second.first.share > 0) {
            result.push_back(group.second.first);
        }
    }
    std::ranges::stable_sort(result, std::greater(), &OpposingEvidence::share);
    constexpr std::size_t maxEvidenceCount = 30;
    result.resize(std::min(result.size(), maxEvidenceCount));
    return result;
}

} // namespace houghlens::embedding
