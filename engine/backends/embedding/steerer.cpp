#include "engine/backends/embedding/steerer.h"

#include "engine/core/parallel.h"
#include "engine/nn/matrix_product.h"

namespace houghlens::embedding {

Steerer::Steerer(GeneratorMatrices matrices) : m_matrices(std::move(matrices))
{
    for (int index = 1; index < Orientation::count; ++index) {
        cv::Mat1f product;
        for (std::size_t i = 0; i < generators.size(); ++i) {
            if ((index & generators.at(i).getIndex()) != 0) {
                product =
                    product.empty() ? m_matrices.at(i) : nn::multiplyMatrices(m_matrices.at(i), product);
            }
        }
        m_products.at(index) = nn::quantizeMatrix(product);
    }
}

Steerer Steerer::fit(const cv::Mat1f& original, const GeneratorMatrices& transformed)
{
    GeneratorMatrices matrices;
    parallelFor(generators.size(), [&](std::size_t i) {
        // Each generator is its own inverse, so a pair of embeddings is a sample in both directions.
        cv::Mat1f inputs;
        cv::Mat1f outputs;
        cv::vconcat(original, transformed.at(i), inputs);
        cv::vconcat(transformed.at(i), original, outputs);
        const cv::Mat1f transposed = inputs.t();
        // With few samples, the prior is the identity.
        const cv::Mat1f ridge = cv::Mat1f::eye(inputs.cols, inputs.cols) * 0.5;
        cv::Mat1f solution;
        cv::solve(nn::multiplyMatrices(transposed, inputs) + ridge,
                  nn::multiplyMatrices(transposed, outputs) + ridge, solution, cv::DECOMP_CHOLESKY);
        matrices.at(i) = solution.t();
    });
    return Steerer(std::move(matrices));
}

cv::Mat1f Steerer::steerFeatures(const cv::Mat1f& features, Orientation orientation) const
{
    return orientation == Orientation()
               ? features
               : nn::multiplyQuantized(features, m_products.at(orientation.getIndex())).clone();
}

} // namespace houghlens::embedding
