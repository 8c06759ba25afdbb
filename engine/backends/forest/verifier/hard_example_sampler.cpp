#include "engine/backends/forest/verifier/hard_example_sampler.h"

#include <cmath>

namespace houghlens {
namespace {

/// The target score rises from 0 to 1 between these IoUs with an object, so that of two
/// detections the better localized one ranks first.
constexpr double negativeIou = 0.35;
constexpr double positiveIou = 0.7;
constexpr double minRegressionIou = 0.3;
constexpr double minPoseIou = 0.55;

// The fractions of the samples that are drawn around an object, truncated by the image border, occluded by
// background, and occluded by another object.
constexpr double objectShare = 0.4;
constexpr double truncatedShare = 0.12;
constexpr double occludedShare = 0.2;
constexpr double crowdedShare = 0.2;

// A candidate is drawn in proportion to its weight, which follows the network's error on it. The
// upper bound limits the influence of unlabelled objects.
constexpr float unseenWeight = 0.2F;
constexpr float markedWeight = 10;
constexpr double minWeight = 0.03;
constexpr double maxCountedError = 0.5;

/// Objects in tight crops, or in images that give no background. Their surroundings would leak
/// the label.
bool isIsolated(const TrainingScene& scene, const Box& object)
{
    return !scene.givesBackground ||
           object.intersectWith(scene.image.getBounds()).getArea() > 0.9 * scene.image.getBounds().getArea();
}

/// Moves each side outwards by a random share of the box between the two given.
Box perturbSides(const Box& box, Random& random, double minimum, double maximum)
{
    const auto share = [&] { return random.drawUniform(minimum, maximum); };
    return {box.x0 - share() * box.getWidth(), box.y0 - share() * box.getHeight(),
            box.x1 + share() * box.getWidth(), box.y1 + share() * box.getHeight()};
}

Box jitterBox(const Box& box, Random& random, double deviation)
{
    const Point centre{box.getCentre().x + deviation * random.drawNormal() * box.getWidth(),
                       box.getCentre().y + deviation * random.drawNormal() * box.getHeight()};
    const double size = 1.2 * deviation * random.drawNormal();
    const double aspect = 0.8 * deviation * random.drawNormal();
    return Box::fromCentre(centre, box.getWidth() * std::exp(size + aspect),
                           box.getHeight() * std::exp(size - aspect));
}

/// As if the image ended somewhere across the box.
Box truncateBounds(Box bounds, const Box& box, Random& random)
{
    const double lost = random.drawUniform(0, 0.45);
    switch (random.drawIndex(5)) {
    case 0:
    case 1:
        bounds.x0 = std::max(bounds.x0, box.x0 + lost * box.getWidth());
        break;
    case 2:
    case 3:
        bounds.x1 = std::min(bounds.x1, box.x1 - lost * box.getWidth());
        break;
    default:
        bounds.y1 = std::min(bounds.y1, box.y1 - lost * box.getHeight());
    }
    return bounds;
}

Window makeAugmentedWindow(const Box& box, Random& random, bool flip)
{
    Window window{box, flip && random.drawBernoulli(0.5), 0.06 * random.drawNormal(),
                  random.drawBernoulli(0.25) ? random.drawUniform(0.3, 1) : 1,
                  static_cast<float>(std::exp(0.3 * random.drawNormal()))};
    const auto saturation = static_cast<float>(random.drawUniform(0.3, 1.5));
    const auto hue = static_cast<float>(0.4 * random.drawNormal());
    window.colourMix = cv::Matx22f(1, hue, -hue, 1) * (saturation / std::sqrt(1 + hue * hue));
    return window;
}

/// Empty if the labels do not determine the window's target.
std::optional<TrainingSample> makeSample(const TrainingScene& scene, const Window& window, const Box& visible)
{
    const Box& box = window.box;
    if (box.getWidth() < 4 || box.getHeight() < 4) {
        return std::nullopt;
    }
    const auto computeObjectIou = [&](const SceneObject& object) {
        return computeIou(box, object.box.intersectWith(visible));
    };
    const auto nearest = std::ranges::max_element(scene.objects, {}, computeObjectIou);
    const double iou = nearest == scene.objects.end() ? 0 : computeObjectIou(*nearest);
    const bool touchesIgnored = std::ranges::any_of(scene.ignored, [&](const Box& other) {
        return box.intersectWith(other).getArea() > 0.3 * box.getArea();
    });
    if ((iou < 0.5 && touchesIgnored) || (iou < 0.1 && !scene.givesBackground)) {
        return std::nullopt;
    }
    TrainingSample sample{
        window, static_cast<float>(std::clamp((iou - negativeIou) / (positiveIou - negativeIou), 0.0, 1.0))};
    if (iou >= minRegressionIou) {
        sample.correction = computeBoxDeltas(box, nearest->box.intersectWith(visible), window.flipped);
    }
    if (iou >= minPoseIou) {
        sample.pose = nearest->pose.at(window.flipped ? 1 : 0);
    }
    return sample;
}

} // namespace

HardExampleSampler::HardExampleSampler(std::span<const TrainingScene> scenes, bool flip) : m_flip(flip)
{
    for (const TrainingScene& scene : scenes) {
        for (const SceneObject& object : scene.objects) {
            m_objects.emplace_back(&scene, object.box);
            m_isolatedShare += isIsolated(scene, object.box) ? 1 : 0;
        }
        for (const bool marked : {false, true}) {
            for (const Box& box : marked ? scene.hardNegatives : scene.candidates) {
                if (makeSample(scene, {box}, scene.image.getBounds())) {
                    m_candidates.push_back({&scene, box, box, marked ? markedWeight : unseenWeight, marked});
                }
            }
        }
        if (scene.givesBackground && scene.objects.empty() && scene.ignored.empty()) {
            m_backgrounds.push_back(&scene);
        }
    }
    m_isolatedShare /= static_cast<double>(m_objects.size());
    updateWeights();
}

/// Fills cells with a region of an image that has no object of the class.
void HardExampleSampler::pasteBackground(Random& random, WindowReader& reader, const Window& window,
                                         cv::Rect cells, const Tensor& input) const
{
    if (m_backgrounds.empty()) {
        return;
    }
    const YccPyramid& image = m_backgrounds[random.drawIndex(m_backgrounds.size())]->image;
    const Box part = perturbSides(image.getBounds(), random, -0.35, 0);
    Window filling = makeAugmentedWindow(part.scaleBy(1 / windowPerBox), random, true);
    filling.shape = window.box;
    reader.read(image, filling, cells, input);
}

/// Puts another example in front and to one side, as in a crowd. It overlaps the window's box too
/// little to be the target.
void HardExampleSampler::pasteNeighbourObject(Random& random, WindowReader& reader, const Window& window,
                                              const Box& visible, const Tensor& input) const
{
    const cv::Size grid(input.cols / Network::inputChannels, input.rows);
    const auto [scene, object] = m_objects[random.drawIndex(m_objects.size())];
    const double size = random.drawUniform(0.95, 1.4);
    const double across = size * random.drawUniform(0.4, 0.85) * (random.drawBernoulli(0.5) ? 1 : -1);
    const double down = (size - 1) * random.drawUniform(0.1, 0.5);
    const Point centre{object.getCentre().x - across / size * object.getWidth(),
                       object.getCentre().y - down / size * object.getHeight()};
    Window neighbour = makeAugmentedWindow(
        Box::fromCentre(centre, object.getWidth() / size, object.getHeight() / size), random, m_flip);
    neighbour.shape = window.box;
    reader.read(scene->image, neighbour,
                neighbour.findCellsWithin(
                    object.getPart({0.1, 0, 0.9, 1}).intersectWith(scene->image.getBounds()), grid) &
                    window.findCellsWithin(visible, grid),
                input);
}

TrainingSample HardExampleSampler::drawSample(Random random, WindowReader& reader, Tensor input) const
{
    const cv::Size grid(input.cols / Network::inputChannels, input.rows);
    input = 0;
    for (int attempt = 0; attempt < 100; ++attempt) {
        std::optional<std::size_t> index;
        auto [scene, anchor] = m_objects[random.drawIndex(m_objects.size())];
        double deviation = random.drawUniform(0.02, 0.2);
        bool isolated = isIsolated(*scene, anchor);
        if (!m_candidates.empty() && !random.drawBernoulli(objectShare)) {
            index = std::ranges::lower_bound(m_cumulativeWeights,
                                             random.drawUniform(0, m_cumulativeWeights.back())) -
                    m_cumulativeWeights.begin();
            const Candidate& candidate = m_candidates[*index];
            scene = candidate.scene;
            anchor = random.drawBernoulli(0.6) ? candidate.corrected : candidate.proposed;
            deviation = 0.03;
            // Background gets the same augmentation as objects, so that it does not leak the label.
            isolated = random.drawBernoulli(m_isolatedShare);
        }
        Box visible = scene->image.getBounds();
        if (random.drawBernoulli(truncatedShare)) {
            visible = truncateBounds(visible, anchor, random);
        }
        const Window window = makeAugmentedWindow(
            jitterBox(anchor, random, deviation).intersectWith(isolated ? anchor.scaleBy(3) : visible),
            random, m_flip);
        std::optional<TrainingSample> sample =
            makeSample(*scene, window, isolated ? anchor.scaleBy(3) : visible);
        if (!sample) {
            continue;
        }
        if (isolated && random.drawBernoulli(0.8)) {
            pasteBackground(random, reader, window, {{}, grid}, input);
            // The seam must not leak where the box ends: a decoy seam is added, and the real one
            // is jittered, past a crop's edge too, where the border is replicated.
            if (random.drawBernoulli(0.7)) {
                pasteBackground(random, reader, window,
                                window.findCellsWithin(perturbSides(anchor, random, -0.1, 0.3), grid), input);
            }
            const Box kept = perturbSides(anchor, random, -0.12, 0.25);
            visible = random.drawBernoulli(0.5) ? kept : kept.intersectWith(visible);
        }
        reader.read(scene->image, window, window.findCellsWithin(visible, grid), input);
        if (random.drawBernoulli(occludedShare)) {
            const Box location = window.box;
            const Point centre{random.drawUniform(location.x0, location.x1),
                               random.drawUniform(location.y0, location.y1)};
            const Box occluder =
                Box::fromCentre(centre, location.getWidth(), location.getHeight()).intersectWith(visible);
            pasteBackground(random, reader, window,
                            window.findCellsWithin(perturbSides(occluder, random, -0.4, -0.1), grid), input);
        }
        if (random.drawBernoulli(crowdedShare)) {
            pasteNeighbourObject(random, reader, window, visible, input);
        }
        sample->candidate = index;
        return *sample;
    }
    return {};
}

void HardExampleSampler::recordOutputs(const TrainingSample& sample, std::span<const float> outputs)
{
    if (!sample.candidate) {
        return;
    }
    Candidate& candidate = m_candidates[*sample.candidate];
    const double error = std::abs(sigmoid(outputs[Verifier::scoreOutput]) - sample.score.value_or(0));
    if (!candidate.isMarked) {
        candidate.weight =
            static_cast<float>(0.3 * candidate.weight + 0.7 * (minWeight + std::min(error, maxCountedError)));
        const Box moved = applyBoxDeltas(sample.window.box, outputs, sample.window.flipped)
                              .intersectWith(candidate.scene->image.getBounds());
        candidate.corrected = computeIou(moved, candidate.proposed) > 0.25 ? moved : candidate.proposed;
    }
}

void HardExampleSampler::updateWeights()
{
    m_cumulativeWeights.clear();
    double sum = 0;
    for (const Candidate& candidate : m_candidates) {
        m_cumulativeWeights.push_back(sum += candidate.weight);
    }
}

} // namespace houghlens
