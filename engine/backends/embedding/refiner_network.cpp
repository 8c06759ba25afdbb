#include "engine/backends/embedding/refiner_network.h"

#include "engine/nn/matrix_product.h"
#include "engine/nn/row_operations.h"

#include <numeric>

namespace houghlens::embedding {
namespace {

constexpr int cropCellCount = 16;
/// The offset from the centre and its magnitude along both axes, whether the cell is inside the image, and
/// two similarities.
constexpr int extraChannelCount = 7;

void normalizeCropPixels(cv::Mat1f& pixels)
{
    // This keeps the noise of a uniform region from being amplified.
    constexpr double minContrast = 0.03;
    cv::Mat colours = cv::Mat(pixels).reshape(3, 1);
    colours -= cv::mean(colours);
    pixels /= std::sqrt(pixels.dot(pixels) / static_cast<double>(pixels.total())) + minContrast;
}

/// Each cell's position on the line from the mean embedding of the crop's border to that of its centre, and
/// on the line from zero to the centre's. Both outline an object of any class, from about -2 outside to 2
/// inside.
std::array<cv::Mat1f, 2> computeSimilarityChannels(const cv::Mat1f& embedding)
{
    cv::Mat1f weights = cv::Mat1f::zeros(2, embedding.rows);
    cv::Mat1f borderWeights = weights.row(0).reshape(1, cropCellCount);
    borderWeights = 1.0F / (4 * (cropCellCount - 1));
    borderWeights(cv::Rect(1, 1, cropCellCount - 2, cropCellCount - 2)) = 0;
    constexpr int centreSide = 6;
    constexpr int margin = (cropCellCount - centreSide) / 2;
    weights.row(1).reshape(1, cropCellCount)(cv::Rect(margin, margin, centreSide, centreSide)) =
        1.0 / (centreSide * centreSide);
    const cv::Mat1f means = nn::multiplyMatrices(weights, embedding);
    const auto project = [&](const cv::Mat1f& from, const cv::Mat1f& to) {
        const cv::Mat1f direction = to - from;
        const double scale = 4 / (direction.dot(direction) + 1e-3);
        const double middle = (direction.dot(from) + direction.dot(to)) / 2;
        cv::Mat1f positions(embedding.rows, 1);
        for (int row = 0; row < embedding.rows; ++row) {
            positions(row) =
                static_cast<float>(scale * (std::transform_reduce(direction[0], direction[0] + direction.cols,
                                                                  embedding[row], 0.0F) -
                                            middle));
        }
        return positions;
    };
    return {project(means.row(0), means.row(1)), project(cv::Mat1f::zeros(1, embedding.cols), means.row(1))};
}

/// Reduces the other axis: each position along `axis` gets its channels' maximums, then their means.
nn::Tape::Variable poolAcrossAxis(nn::Tape& tape, nn::Tape::Variable input, EdgeHead::Axis axis)
{
    constexpr int channelCount = CropTrunk::channelCount;
    const auto getCellIndex = [axis](int position, int offset) {
        return axis == EdgeHead::Axis::X ? offset * cropCellCount + position
                                         : position * cropCellCount + offset;
    };
    const cv::Mat1f features = tape.getValue(input).features;
    cv::Mat1f pooled(cropCellCount, 2 * channelCount);
    for (int position = 0; position < cropCellCount; ++position) {
        std::array<float, channelCount> maximums{};
        maximums.fill(std::numeric_limits<float>::lowest());
        std::array<float, channelCount> means{};
        for (int offset = 0; offset < cropCellCount; ++offset) {
            const float* cell = features[getCellIndex(position, offset)];
            for (int channel = 0; channel < channelCount; ++channel) {
                maximums[channel] = std::max(maximums[channel], cell[channel]);
                means[channel] += cell[channel] / cropCellCount;
            }
        }
        std::ranges::copy(means, std::ranges::copy(maximums, pooled[position]).out);
    }
    return tape.addOperation(
        input, {.size = {cropCellCount, 1}, .features = pooled}, [=](const cv::Mat1f& pooledGradient) {
            cv::Mat1f gradient(features.size());
            for (int position = 0; position < cropCellCount; ++position) {
                const float* maximums = pooled[position];
                const float* source = pooledGradient[position];
                for (int offset = 0; offset < cropCellCount; ++offset) {
                    const float* cell = features[getCellIndex(position, offset)];
                    float* target = gradient[getCellIndex(position, offset)];
                    for (int channel = 0; channel < channelCount; ++channel) {
                        target[channel] =
                            source[channelCount + channel] / cropCellCount +
                            source[channel] * static_cast<float>(cell[channel] == maximums[channel]);
                    }
                }
            }
            return gradient;
        });
}

/// Sun et al., "Integral Human Pose Regression", 2018, eq. 3: the expected position under a softmax, for each
/// of the first two channels. A Gaussian prior centres the distributions on the edges of the unrefined box.
nn::Tape::Variable applySoftArgmax(nn::Tape& tape, nn::Tape::Variable input)
{
    constexpr float priorDeviation = 0.1F;
    constexpr auto lowEdge = static_cast<float>(cropMargin / (1 + 2 * cropMargin));
    const auto getPosition = [](int cell) { return (static_cast<float>(cell) + 0.5F) / cropCellCount; };
    const cv::Mat1f logits = tape.getValue(input).features;
    cv::Mat1f weights(2, cropCellCount);
    for (int edge = 0; edge < 2; ++edge) {
        for (int cell = 0; cell < cropCellCount; ++cell) {
            const float distance = (getPosition(cell) - (edge == 0 ? lowEdge : 1 - lowEdge)) / priorDeviation;
            weights(edge, cell) = logits(cell, edge) - distance * distance / 2;
        }
    }
    const std::vector<float> sums = nn::exponentiateRows(weights, 1);
    cv::Mat1f edges(1, 2, 0.0F);
    for (int edge = 0; edge < 2; ++edge) {
        for (int cell = 0; cell < cropCellCount; ++cell) {
            weights(edge, cell) /= sums[edge];
            edges(0, edge) += weights(edge, cell) * getPosition(cell);
        }
    }
    return tape.addOperation(input, {.size = {1, 1}, .features = edges}, [=](const cv::Mat1f& edgeGradient) {
        cv::Mat1f gradient(logits.size(), 0.0F);
        for (int edge = 0; edge < 2; ++edge) {
            for (int cell = 0; cell < cropCellCount; ++cell) {
                gradient(cell, edge) =
                    edgeGradient(0, edge) * weights(edge, cell) * (getPosition(cell) - edges(0, edge));
            }
        }
        return gradient;
    });
}

} // namespace

Box getCropRegion(const Box& box)
{
    return box.scaleBy(1 + 2 * cropMargin);
}

CropInput createCropInput(const EmbeddedImage& image, const BoxCrop& crop, int embeddingChannelCount)
{
    CropInput input{.pixels = samplePixels(image, crop, 2 * cropCellCount),
                    .cells = {.size = {cropCellCount, cropCellCount},
                              .features = cv::Mat1f(cropCellCount * cropCellCount,
                                                    embeddingChannelCount + extraChannelCount)}};
    normalizeCropPixels(input.pixels.features);

    const cv::Mat1f embedding = sampleEmbedding(image, crop, cropCellCount, embeddingChannelCount).features;
    const double rootMeanSquare =
        std::sqrt(embedding.dot(embedding) / static_cast<double>(embedding.total()));
    embedding.convertTo(input.cells.features.colRange(0, embeddingChannelCount), CV_32F,
                        1 / (rootMeanSquare + 1e-12));
    const std::array similarities = computeSimilarityChannels(embedding);
    const Box bounds = crop.mapToCrop(image.pixels.getBounds());
    for (int y = 0; y < cropCellCount; ++y) {
        for (int x = 0; x < cropCellCount; ++x) {
            const Point point{(x + 0.5) / cropCellCount, (y + 0.5) / cropCellCount};
            const std::array<double, extraChannelCount> values = {4 * point.x - 2,
                                                                  4 * point.y - 2,
                                                                  std::abs(8 * point.x - 4) - 2,
                                                                  std::abs(8 * point.y - 4) - 2,
                                                                  bounds.contains(point) ? 0.0 : 3.0,
                                                                  similarities[0](y * cropCellCount + x),
                                                                  similarities[1](y * cropCellCount + x)};
            std::ranges::copy(values, input.cells.features[y * cropCellCount + x] + embeddingChannelCount);
        }
    }
    return input;
}

CropTrunk::CropTrunk(nn::ParameterSet& parameters, int embeddingChannelCount)
    : m_pixelStem(parameters.addConvolution(
          "pixel_stem",
          {.inputChannelCount = 3, .outputChannelCount = channelCount, .kernelSize = {5, 5}, .stride = 2})),
      m_cellProjection(
          parameters.addConvolution("cell_projection",
                                    {.inputChannelCount = embeddingChannelCount + extraChannelCount,
                                     .outputChannelCount = channelCount},
                                    0.5F))
{
    for (const int dilation : {1, 2}) {
        m_blocks.push_back(parameters.addConvolution("block" + std::to_string(m_blocks.size()),
                                                     {.inputChannelCount = channelCount,
                                                      .outputChannelCount = channelCount,
                                                      .kernelSize = {3, 3},
                                                      .dilation = dilation},
                                                     0.5F));
    }
}

nn::Tape::Variable CropTrunk::runForward(nn::Tape& tape, const CropInput& input) const
{
    auto features =
        tape.addMaps(tape.applyRelu(tape.applyConvolution(tape.addInput(input.pixels), m_pixelStem)),
                     tape.applyConvolution(tape.addInput(input.cells), m_cellProjection));
    for (const nn::Convolution& block : m_blocks) {
        features = tape.addMaps(features, tape.applyRelu(tape.applyConvolution(features, block)));
    }
    return features;
}

EdgeHead::EdgeHead(nn::ParameterSet& parameters)
    : m_hidden(parameters.addConvolution(
          "edge_hidden",
          {.inputChannelCount = 2 * CropTrunk::channelCount, .outputChannelCount = 32, .kernelSize = {3, 1}},
          0.5F)),
      // Two channels are used; the kernels need 32.
      m_logits(parameters.addConvolution(
          "edge_logits", {.inputChannelCount = 32, .outputChannelCount = 32, .kernelSize = {3, 1}}, 0))
{
}

nn::Tape::Variable EdgeHead::runForward(nn::Tape& tape, nn::Tape::Variable features, Axis axis) const
{
    const auto hidden = tape.applyGelu(tape.applyConvolution(poolAcrossAxis(tape, features, axis), m_hidden));
    return applySoftArgmax(tape, tape.applyConvolution(hidden, m_logits));
}

} // namespace houghlens::embedding
