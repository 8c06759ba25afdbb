#pragma once

#include "engine/backends/embedding/box_crop.h"
#include "engine/nn/tape.h"

#include <array>

namespace houghlens::embedding {

/// The share of a box's width and height that its crop adds on each side.
inline constexpr double cropMargin = 0.3;

/// The box with its margins.
Box getCropRegion(const Box& box);

struct CropInput {
    nn::FeatureMap pixels; ///< 32 x 32 cells, normalized in brightness and contrast.
    nn::FeatureMap cells;  ///< 16 x 16 cells: the embedding, then its position and similarities.
};

CropInput createCropInput(const EmbeddedImage& image, const BoxCrop& crop, int embeddingChannelCount);

/// The layers that turn a crop into 16 x 16 cells of features.
class CropTrunk {
public:
    static constexpr int channelCount = 32;

    CropTrunk(nn::ParameterSet& parameters, int embeddingChannelCount);

    nn::Tape::Variable runForward(nn::Tape& tape, const CropInput& input) const;

private:
    nn::Convolution m_pixelStem;
    nn::Convolution m_cellProjection;
    std::vector<nn::Convolution> m_blocks;
};

/// Locates the two edges of a box along one axis of the trunk's output.
class EdgeHead {
public:
    enum class Axis : std::uint8_t { X, Y };

    explicit EdgeHead(nn::ParameterSet& parameters);

    /// Returns one cell with two channels: the low and the high edge, in crop coordinates.
    nn::Tape::Variable runForward(nn::Tape& tape, nn::Tape::Variable features, Axis axis) const;

private:
    nn::Convolution m_hidden;
    nn::Convolution m_logits;
};

} // namespace houghlens::embedding
