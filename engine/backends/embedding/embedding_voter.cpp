#include "engine/backends/embedding/embedding_voter.h"

#include "engine/backends/embedding/backbone_provider.h"
#include "engine/core/parallel.h"

namespace houghlens::embedding {

std::vector<MatchedLevel> EmbeddingVoter::encodeLevels(const Pyramid& image, const Context& context) const
{
    const EmbeddingModel& model = m_config.codebook->getModel();
    const std::shared_ptr<const Embedder> embedder = model.pipeline.acquireEmbedder(context);
    const std::vector<ImageView> views =
        model.pipeline.scalePlan.listLevels(image.getImage().size(), embedder->getConfig().patchSize);
    std::vector<MatchedLevel> levels(views.size());
    parallelFor(levels.size(), [&](std::size_t i) {
        const cv::Mat4b pixels = views[i].render(image);
        levels[i] = encodeLevel(views[i], Pyramid(pixels),
                                model.pipeline.embedView(*embedder, pixels, context), model.encoder);
    });
    return levels;
}

DetectionResult EmbeddingVoter::findDetections(std::vector<MatchedLevel> levels,
                                               std::vector<std::uint8_t> mask, const DetectRequest& request,
                                               const Context& context) const
{
    const EmbeddingModel& model = m_config.codebook->getModel();
    const std::size_t classCount = m_config.exampleSet->classes.size();
    const auto shared = std::make_shared<const SharedVotes>(SharedVotes{
        m_config, std::move(mask), ImageVotes(model, model.kernel, classCount, std::move(levels))});
    DetectionResult result{.detections =
                               shared->votes.findDetections(m_config.options.refinementCount, context)};
    // A vote space cannot recompute a detection's support from its peak, which lacks the box.
    if (request.withSupport || request.withVoteSpaces) {
        parallelFor(result.detections.size(),
                    [&](std::size_t i) { shared->votes.addVotes(result.detections[i]); });
    }
    result.spaces.resize(request.withVoteSpaces ? classCount : 0);
    parallelFor(result.spaces.size(), [&](std::size_t i) {
        result.spaces[i] = std::make_shared<const EmbeddingVoteSpace>(shared, i);
    });
    return result;
}

DetectionResult EmbeddingVoter::detect(const Pyramid& image, const DetectRequest& request,
                                       const Context& context) const
{
    std::vector<std::uint8_t> mask = m_config.codebook->getModel().table.computeMask(request.muted);
    std::vector<MatchedLevel> levels = encodeLevels(image, context);
    for (MatchedLevel& level : levels) {
        level.matches = m_config.codebook->getMatcher().match(level.keys, mask, context);
    }
    return findDetections(std::move(levels), std::move(mask), request, context);
}

DetectionResult EmbeddingVoter::mute(const DetectionResult& result, const MuteSet& muted) const
{
    const SharedVotes& shared =
        dynamic_cast<const EmbeddingVoteSpace&>(*result.spaces.at(0)).getSharedVotes();
    std::vector<std::uint8_t> mask = m_config.codebook->getModel().table.computeMask(muted);
    std::ranges::transform(mask, shared.mask, mask.begin(), std::bit_or());
    std::vector<MatchedLevel> levels = shared.votes.getLevels();
    for (MatchedLevel& level : levels) {
        m_config.codebook->getMatcher().rematch(level.matches, level.keys, mask, {});
    }
    return findDetections(std::move(levels), std::move(mask), {}, {});
}

std::vector<LabelEvidence> EmbeddingVoter::examineLabels(const Pyramid& image,
                                                         std::span<const LabelQuery> queries,
                                                         const Context& context) const
{
    if (queries.empty()) {
        return {};
    }
    const EmbeddingModel& model = m_config.codebook->getModel();
    const std::vector<MatchedLevel> encoded = encodeLevels(image, context);
    std::vector<LabelEvidence> evidence(queries.size());
    // Consecutive queries that differ only in their class share their matches.
    for (std::size_t first = 0, end = 0; first < queries.size(); first = end) {
        const Box box = queries[first].box.intersectWith(image.getBounds());
        while (end < queries.size() && queries[end].box == queries[first].box &&
               queries[end].muted == queries[first].muted) {
            ++end;
        }
        if (box.isEmpty()) {
            continue;
        }
        const std::size_t levelIndex = selectLevel(encoded, box);
        MatchedLevel level = encoded[levelIndex];
        const Box inView = level.view.mapToView(box);
        const cv::Size gridSize = level.view.getGridSize();
        const cv::Rect patches = VoteField::getScoredPatches(inView, gridSize);
        std::vector<int> rows;
        rows.reserve(patches.area());
        for (int i = 0; i < patches.area(); ++i) {
            rows.push_back((patches.y + i / patches.width) * gridSize.width + patches.x + i % patches.width);
        }
        level.matches.resize(gridSize.area());
        m_config.codebook->getMatcher().matchRows(level.matches, rows, level.keys,
                                                  model.table.computeMask(queries[first].muted), context);
        const ImageVotes votes(model, model.kernel, m_config.exampleSet->classes.size(), {std::move(level)});
        for (std::size_t i = first; i < end; ++i) {
            if (const double score = votes.getField(queries[i].classIndex, 0).scoreBox(inView); score > 0) {
                Detection detection = votes.makeDetection(queries[i].classIndex, 0, {inView, score});
                votes.addVotes(detection);
                detection.support.peak.level = levelIndex;
                evidence[i].support = std::move(detection.support);
            }
        }
    }
    return evidence;
}

} // namespace houghlens::embedding
