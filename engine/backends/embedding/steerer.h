#pragma once

#include "engine/backends/embedding/orientation.h"
#include "engine/nn/quantized_matrix.h"

#include <array>

namespace houghlens::embedding {

/// Linear maps that predict the embedding of a patch in a flipped or transposed image from that in the
/// original, so that these augmentations need no backbone pass. Bökman et al., "Steerers: A Framework for
/// Rotation Equivariant Keypoint Descriptors", 2024.
class Steerer {
public:
    /// The horizontal flip, the vertical flip and the transposition.
    static constexpr std::array<Orientation, 3> generators = {
        Orientation{.flipsX = true}, Orientation{.flipsY = true}, Orientation{.swapsAxes = true}};
    using GeneratorMatrices = std::array<cv::Mat1f, generators.size()>;

    Steerer() = default;
    /// Square matrices with a row per output.
    explicit Steerer(GeneratorMatrices matrices);

    /// Ridge regression. Each row of `transformed[i]` is the embedding of the same row's patch of `original`,
    /// under generator i.
    static Steerer fit(const cv::Mat1f& original, const GeneratorMatrices& transformed);

    /// The rows of the result are not normalized.
    cv::Mat1f steerFeatures(const cv::Mat1f& features, Orientation orientation) const;

    const GeneratorMatrices& getMatrices() const { return m_matrices; }

private:
    GeneratorMatrices m_matrices;
    std::array<nn::QuantizedMatrix, Orientation::count> m_products; ///< By Orientation::getIndex().
};

} // namespace houghlens::embedding
