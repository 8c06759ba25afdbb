#include "engine/analysis/estimator.h"

#include "engine/analysis/attribute_transfer.h"

#include <numeric>

namespace houghlens {

Estimator::Estimator(const Detector& detector)
    : Estimator(detector, detector.getVoter().getEstimationOptions())
{
}

Estimator::Estimator(Detector detector, const EstimationOptions& options)
    : m_detector(std::move(detector)), m_options(options),
      m_originViews(m_detector.getModel().computeOriginViews()),
      m_galleryEntryCounts(m_detector.getModel().classes.size()),
      m_hasKeypoints(std::ranges::any_of(m_detector.getModel().examples, [](const Example& example) {
          return !example.object.keypoints.empty();
      }))
{
    for (const GalleryEntry& entry : m_detector.getModel().gallery) {
        ++m_galleryEntryCounts[entry.example.classIndex];
    }
}

bool Estimator::needsSupport() const
{
    const std::vector<ModelClass>& classes = m_detector.getModel().classes;
    for (std::size_t classIndex = 0; classIndex < classes.size(); ++classIndex) {
        const bool hasPose = !classes[classIndex].views.empty() || !classes[classIndex].attributes.empty();
        if (hasPose && !(m_options.viewMethod == ViewMethod::SecondStage &&
                         m_detector.getVoter().isPosePredicted(classIndex))) {
            return true;
        }
    }
    return m_hasKeypoints;
}

Estimate Estimator::estimatePose(const Detection& detection) const
{
    const Model& model = m_detector.getModel();
    const ModelClass& modelClass = model.classes[detection.classIndex];
    PosePrediction prediction = m_options.viewMethod == ViewMethod::SecondStage
                                    ? m_detector.getVoter().predictPose(detection)
                                    : PosePrediction();
    Estimate estimate{.attributes = std::move(prediction.attributes)};
    if (!modelClass.views.empty()) {
        const std::vector<double> scores =
            prediction.viewScores.empty() ? computeViewScores(detection) : prediction.viewScores;
        const double total = std::accumulate(scores.begin(), scores.end(), 0.0);
        estimate.view = modelClass.views[std::ranges::max_element(scores) - scores.begin()];
        for (std::size_t view = 0; view < scores.size(); ++view) {
            estimate.viewConfidence[modelClass.views[view]] =
                total > 0 ? scores[view] / total : 1.0 / static_cast<double>(scores.size());
        }
    }
    if (m_hasKeypoints || estimate.attributes.size() < modelClass.attributes.size()) {
        const std::vector<NearExample> nearest = nearestExamples(detection.support);
        estimate.attributes.merge(
            transferAttributes(nearest, model, detection, m_options.attributeNeighbourCount));
        estimate.keypoints =
            transferKeypoints(nearest, model, detection.box, m_options.attributeNeighbourCount);
    }
    return estimate;
}

std::vector<double> Estimator::computeViewScores(const Detection& detection) const
{
    // In separate voting, a support has a single view.
    const std::size_t viewCount = m_detector.getModel().classes[detection.classIndex].views.size();
    const bool hasSingleView =
        getVoting(m_detector.getSettings()) == Voting::Separate && detection.support.peak.map < viewCount;
    if (m_options.viewMethod != ViewMethod::Support && !hasSingleView) {
        if (std::vector<double> shares = computeNeighbourViewShares(detection);
            std::ranges::max(shares) > 0) {
            return shares;
        }
    }
    std::vector<double> shares = computeSupportViewShares(detection.support, detection.classIndex);
    shares.pop_back();
    return shares;
}

std::vector<Neighbour> Estimator::findSimilarInGallery(const Support& support, std::size_t count) const
{
    std::call_once(m_indexed, [&] {
        std::vector<const Signature*> signatures;
        for (const GalleryEntry& entry : m_detector.getModel().gallery) {
            signatures.push_back(&entry.signature);
        }
        m_gallery.emplace(m_detector.getModel().codebook, signatures);
    });
    return m_gallery->findNearest(computeSignature(support), count);
}

/// The share of each view among the most similar gallery entries. Ties go to the more similar ones.
std::vector<double> Estimator::computeNeighbourViewShares(const Detection& detection) const
{
    const Model& model = m_detector.getModel();
    const ModelClass& modelClass = model.classes[detection.classIndex];
    // More neighbours than a view has entries would always elect the commonest view.
    const std::size_t count =
        std::clamp<std::size_t>(m_galleryEntryCounts[detection.classIndex] / modelClass.views.size(), 1,
                                m_options.viewNeighbourCount);
    const std::vector<Neighbour> neighbours = findSimilarInGallery(detection.support, count);
    std::vector<double> shares(modelClass.views.size());
    for (const Neighbour& neighbour : neighbours) {
        if (const Example& example = model.gallery[neighbour.index].example;
            example.classIndex == detection.classIndex) {
            shares[modelClass.findViewIndex(example.object.view)] +=
                (1 + 1e-6 * neighbour.intersection) / static_cast<double>(neighbours.size());
        }
    }
    return shares;
}

std::vector<double> Estimator::computeSupportViewShares(const Support& support, std::size_t classIndex) const
{
    return computeViewShares(support, m_originViews, m_detector.getModel().classes[classIndex].views.size());
}

} // namespace houghlens
