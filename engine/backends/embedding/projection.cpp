#include "engine/backends/embedding/projection.h"

#include "engine/core/random.h"
#include "engine/nn/matrix_product.h"
#include "engine/nn/row_blocks.h"

#include <Eigen/Dense>

namespace houghlens::embedding {
namespace {

constexpr double whiteningExponent = 0.25;

using RowMajorMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::Map<RowMajorMatrix, 0, Eigen::OuterStride<>> mapToEigen(cv::Mat1f& matrix)
{
    return {matrix[0], matrix.rows, matrix.cols,
            Eigen::OuterStride<>(static_cast<Eigen::Index>(matrix.step1()))};
}

/// A copy in which every block's part of a row has unit norm, so that all blocks weigh the same.
cv::Mat1f normalizeBlocks(const cv::Mat1f& features, int blockCount)
{
    cv::Mat1f normalized = features.clone();
    normalizeRows(normalized.reshape(1, features.rows * blockCount));
    return normalized;
}

cv::Mat1f multiplyInParallel(const cv::Mat1f& left, const cv::Mat1f& right)
{
    cv::Mat1f product(left.rows, right.cols);
    nn::forEachRowBlock(left.rows, 144, {}, [&](cv::Range rows) {
        nn::multiplyMatrices(left.rowRange(rows), right).copyTo(product.rowRange(rows));
    });
    return product;
}

} // namespace

void normalizeRows(cv::Mat1f rows, float norm)
{
    auto matrix = mapToEigen(rows);
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
        matrix.row(row) *= norm / std::max(matrix.row(row).norm(), 1e-12F);
    }
}

Projection::Projection(cv::Mat1f weights, std::vector<float> bias, int blockCount)
    : m_weights(std::move(weights)), m_bias(std::move(bias)), m_blockCount(blockCount),
      m_quantized(nn::quantizeMatrix(m_weights, m_bias))
{
}

Projection Projection::fit(const cv::Mat1f& samples, int blockCount)
{
    cv::Mat1f centred = normalizeBlocks(samples, blockCount);
    const Eigen::RowVectorXf mean = mapToEigen(centred).colwise().mean();
    mapToEigen(centred).rowwise() -= mean;
    const cv::Mat1f transposed = centred.t();
    cv::Mat1f covariance(transposed.rows, transposed.rows);
    const nn::QuantizedMatrix columns = nn::quantizeMatrix(transposed);
    nn::forEachRowBlock(covariance.rows, 24, {}, [&](cv::Range rows) {
        nn::multiplyQuantized(transposed.rowRange(rows), columns).copyTo(covariance.rowRange(rows));
    });
    // The ridge keeps the iteration at full rank when there are fewer samples than dimensions.
    covariance +=
        cv::Mat1f::eye(covariance.size()) * (1e-3 * cv::trace(covariance)[0] / covariance.rows + 1e-6);

    // Randomized subspace iteration: Halko, Martinsson and Tropp, 2011, algorithms 4.4 and 5.3.
    const int outputCount = std::min(maxOutputCount, samples.cols);
    cv::Mat1f basis(samples.cols, std::min(outputCount + 32, samples.cols));
    Random random{0};
    std::ranges::generate(basis, [&] { return static_cast<float>(random.drawNormal()); });
    for (int iteration = 0; iteration < 3; ++iteration) {
        basis = multiplyInParallel(covariance, basis);
        const Eigen::HouseholderQR<Eigen::MatrixXf> factorization(mapToEigen(basis));
        mapToEigen(basis) = factorization.householderQ() * Eigen::MatrixXf::Identity(basis.rows, basis.cols);
    }
    cv::Mat1f reduced = multiplyInParallel(basis.t(), multiplyInParallel(covariance, basis));
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> solver(mapToEigen(reduced));

    cv::Mat1f weights(outputCount, samples.cols);
    const Eigen::VectorXf whitening =
        (solver.eigenvalues().tail(outputCount).reverse() / solver.eigenvalues().maxCoeff())
            .array()
            .max(1e-6F)
            .pow(-static_cast<float>(whiteningExponent));
    mapToEigen(weights) =
        whitening.asDiagonal() *
        (mapToEigen(basis) * solver.eigenvectors().rightCols(outputCount).rowwise().reverse()).transpose();
    const Eigen::VectorXf bias = -(mapToEigen(weights) * mean.transpose());
    return {weights, {bias.begin(), bias.end()}, blockCount};
}

cv::Mat1f Projection::projectFeatures(const cv::Mat1f& features) const
{
    cv::Mat1f projected(features.rows, m_weights.rows);
    nn::forEachRowBlock(features.rows, 48, {}, [&](cv::Range rows) {
        nn::multiplyQuantized(normalizeBlocks(features.rowRange(rows), m_blockCount), m_quantized)
            .copyTo(projected.rowRange(rows));
        normalizeRows(projected.rowRange(rows));
    });
    return projected;
}

} // namespace houghlens::embedding
