#include "engine/detection/calibration.h"

#include "engine/core/statistics.h"

#include <Eigen/Dense>

namespace houghlens {

double Calibration::computeProbability(double rawScore) const
{
    return sigmoid(slope * rawScore + offset);
}

Calibration Calibration::fit(std::span<const HeldOutScore> samples, const Calibration& prior)
{
    // Logistic regression by damped Newton steps, with a Gaussian prior on slope and offset.
    const Eigen::Vector2d priorMean(prior.slope, prior.offset);
    const Eigen::Vector2d priorPrecision(4, 0.25);
    Eigen::Vector2d weights(0.1, 0);
    for (int iteration = 0; iteration < 100; ++iteration) {
        Eigen::Vector2d gradient = priorPrecision.cwiseProduct(weights - priorMean);
        Eigen::Matrix2d curvature = priorPrecision.asDiagonal();
        for (const HeldOutScore& sample : samples) {
            const Eigen::Vector2d x(sample.rawScore, 1);
            const double p = sigmoid(weights.dot(x));
            gradient += (p - (sample.isTruePositive ? 1 : 0)) * x;
            curvature += p * (1 - p) * x * x.transpose();
        }
        const Eigen::Vector2d step = curvature.inverse() * gradient;
        weights -= step / std::max(1.0, 2 * step.norm());
        weights[0] = std::clamp(weights[0], 0.1, 3.0);
    }
    return {.slope = weights[0], .offset = weights[1]};
}

std::vector<Calibration> fitCalibrations(const TrainingOutput& output)
{
    // Cross-validated scores come from one codebook, so a rare class can borrow from the others.
    std::vector<HeldOutScore> pooled;
    for (std::size_t i = 0; i < output.crossValidation.size(); ++i) {
        pooled.insert(pooled.end(), output.heldOutScores[i].begin(), output.heldOutScores[i].end());
    }
    const Calibration prior = pooled.empty() ? Calibration() : Calibration::fit(pooled, {});
    std::vector<Calibration> calibrations(output.exampleSet.classes.size(), prior);
    for (std::size_t i = 0; i < output.heldOutScores.size(); ++i) {
        const bool isCrossValidated = i < output.crossValidation.size();
        // Without a held-out object, the scores would all be false positives.
        if (isCrossValidated && output.crossValidation[i].objectCount == 0) {
            continue;
        }
        calibrations[i] = Calibration::fit(output.heldOutScores[i], prior);
        if (isCrossValidated) {
            // Lipton et al., "Optimal Thresholding of Classifiers to Maximize F1 Measure", 2014, theorem 1.
            calibrations[i].threshold = std::clamp(output.crossValidation[i].maxF1Score / 2, 0.2, 0.5);
        }
    }
    return calibrations;
}

} // namespace houghlens
