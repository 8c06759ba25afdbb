#include "engine/backends/embedding/refiner.h"

#include "engine/nn/optimizer.h"

#include <map>

namespace houghlens::embedding {
namespace {

BoxCrop drawJitteredCrop(const Box& box, double jitter, Random& random)
{
    // Small deviations teach the network to leave an accurate box alone.
    const double deviation = jitter * random.drawUniform(0.3, 1.3);
    const auto drawOffset = [&] { return std::clamp(deviation * random.drawNormal(), -0.35, 0.35); };
    return {.region =
                getCropRegion(box.getPart({drawOffset(), drawOffset(), 1 + drawOffset(), 1 + drawOffset()})),
            .flipsX = random.drawBernoulli(0.5),
            .flipsY = random.drawBernoulli(0.5),
            .swapsAxes = random.drawBernoulli(0.5)};
}

/// Randomizes the colours and drops embedding channels, so that a few examples are not memorized.
void augmentCropInput(CropInput& input, int embeddingChannelCount, Random& random)
{
    constexpr float dropoutRate = 0.3F;
    cv::Matx33f colourTransform = cv::Matx33f::eye() * std::exp(random.drawUniform(-0.4, 0.4));
    for (float& element : colourTransform.val) {
        element += static_cast<float>(0.15 * random.drawNormal());
    }
    const cv::Mat colours = cv::Mat(input.pixels.features).reshape(3, 1);
    cv::transform(colours.clone(), colours, colourTransform);

    cv::Mat1f& cells = input.cells.features;
    std::vector<float> factors(cells.cols, 1);
    std::generate_n(factors.begin(), embeddingChannelCount,
                    [&] { return random.drawBernoulli(dropoutRate) ? 0.0F : 1 / (1 - dropoutRate); });
    for (int row = 0; row < cells.rows; ++row) {
        std::transform(factors.begin(), factors.end(), cells[row], cells[row], std::multiplies());
    }
}

/// Draws a class with a probability proportional to the square root of its example count.
class RefinerExampleSampler {
public:
    explicit RefinerExampleSampler(std::span<const RefinerExample> examples)
    {
        std::map<int, int> classSizes;
        for (const RefinerExample& example : examples) {
            ++classSizes[example.classIndex];
        }
        double sum = 0;
        for (const RefinerExample& example : examples) {
            sum += 1 / std::sqrt(classSizes[example.classIndex]);
            m_cumulativeWeights.push_back(sum);
        }
    }

    std::size_t drawExampleIndex(Random& random) const
    {
        return std::ranges::lower_bound(m_cumulativeWeights,
                                        random.drawUniform(0, m_cumulativeWeights.back())) -
               m_cumulativeWeights.begin();
    }

private:
    std::vector<double> m_cumulativeWeights;
};

} // namespace

Refiner::Refiner(int embeddingChannelCount)
    : m_embeddingChannelCount(std::min(embeddingChannelCount, maxEmbeddingChannelCount)),
      m_trunk(m_parameters, m_embeddingChannelCount), m_head(m_parameters)
{
}

Refiner Refiner::train(std::span<const EmbeddedImage> images, std::span<const RefinerExample> examples,
                       const RefinerTrainingOptions& options, const Context& context)
{
    constexpr std::size_t maxShardCount = 8;
    CV_Assert(!examples.empty() && options.batchSize > 0 &&
              std::ranges::all_of(examples, [&](const RefinerExample& example) {
                  return example.imageIndex < images.size() && !example.box.isEmpty();
              }));
    Refiner refiner(images[examples.front().imageIndex].embedding.features.cols);
    refiner.m_parameters.initializeWeights({options.seed});
    nn::AdamW optimizer(refiner.m_parameters,
                        {.stepCount = options.stepCount, .learningRate = 0.006F, .weightDecay = 0.05F});
    const RefinerExampleSampler sampler(examples);
    const std::size_t batchSize = options.batchSize;
    const std::size_t shardCount = std::min(batchSize, maxShardCount);
    for (std::uint64_t step = 0; step < static_cast<std::uint64_t>(options.stepCount); ++step) {
        optimizer.runStep(shardCount, [&](std::size_t shard, std::span<float> gradients) {
            for (std::size_t sample = shard; sample < batchSize; sample += shardCount) {
                Random random({options.seed, step, sample});
                const RefinerExample& example = examples[sampler.drawExampleIndex(random)];
                refiner.addSampleGradients(images[example.imageIndex], example.box, options, random,
                                           gradients);
            }
        });
        context.reportStep(options.stepCount);
    }
    return refiner;
}

Refiner Refiner::readTensors(const SafetensorsReader& reader, const std::string& prefix,
                             int embeddingChannelCount)
{
    Refiner refiner(embeddingChannelCount);
    refiner.m_parameters.readTensors(reader, prefix);
    return refiner;
}

void Refiner::writeTensors(SafetensorsWriter& writer, const std::string& prefix) const
{
    m_parameters.writeTensors(writer, prefix);
}

Box Refiner::refineBox(const EmbeddedImage& image, const Box& box, int iterationCount) const
{
    Box current = box;
    for (int iteration = 0; iteration < iterationCount && !current.isEmpty(); ++iteration) {
        // The mean over orientations cancels part of the network's error.
        const Box region = getCropRegion(current);
        const std::array crops = {
            BoxCrop{.region = region},
            BoxCrop{.region = region, .flipsX = true, .flipsY = true, .swapsAxes = true}};
        Box mean;
        for (const BoxCrop& crop : crops) {
            nn::Tape tape(m_parameters);
            const auto [x, y] = predictEdges(tape, createCropInput(image, crop, m_embeddingChannelCount));
            const cv::Mat1f& xEdges = tape.getValue(x).features;
            const cv::Mat1f& yEdges = tape.getValue(y).features;
            const Box predicted = crop.mapToImage(Box{xEdges(0), yEdges(0), xEdges(1), yEdges(1)});
            for (const auto edge : {&Box::x0, &Box::y0, &Box::x1, &Box::y1}) {
                mean.*edge += predicted.*edge / static_cast<double>(crops.size());
            }
        }
        const Box refined = mean.intersectWith(image.pixels.getBounds());
        if (refined.isEmpty()) {
            break;
        }
        current = refined;
    }
    return current;
}

std::array<nn::Tape::Variable, 2> Refiner::predictEdges(nn::Tape& tape, const CropInput& input) const
{
    const nn::Tape::Variable features = m_trunk.runForward(tape, input);
    return {m_head.runForward(tape, features, EdgeHead::Axis::X),
            m_head.runForward(tape, features, EdgeHead::Axis::Y)};
}

// The loss is the L1 distance of the four edges.
void Refiner::addSampleGradients(const EmbeddedImage& image, const Box& groundTruth,
                                 const RefinerTrainingOptions& options, Random& random,
                                 std::span<float> gradients) const
{
    const BoxCrop crop = drawJitteredCrop(groundTruth, options.jitter, random);
    CropInput input = createCropInput(image, crop, m_embeddingChannelCount);
    augmentCropInput(input, m_embeddingChannelCount, random);
    nn::Tape tape(m_parameters);
    const auto addEdgeGradient = [&](nn::Tape::Variable edges, double low, double high) {
        const cv::Mat1f& predicted = tape.getValue(edges).features;
        cv::Mat1f gradient(1, 2);
        gradient(0) = predicted(0) > low ? 1 : -1;
        gradient(1) = predicted(1) > high ? 1 : -1;
        tape.addGradient(edges, gradient);
    };
    const auto [x, y] = predictEdges(tape, input);
    const Box target = crop.mapToCrop(groundTruth);
    addEdgeGradient(x, target.x0, target.x1);
    addEdgeGradient(y, target.y0, target.y1);
    tape.backpropagate(gradients);
}

} // namespace houghlens::embedding
