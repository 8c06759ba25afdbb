#include "engine/backends/embedding/metric_training.h"

#include "engine/backends/embedding/auxiliary_loss.h"
#include "engine/backends/embedding/projection.h"
#include "engine/nn/matrix_product.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/row_blocks.h"
#include "engine/nn/row_operations.h"

namespace houghlens::embedding {
namespace {

constexpr double minPreferredSide = 2;
constexpr double maxPreferredSide = 16;

constexpr std::size_t cropCount = 10;
constexpr std::size_t backgroundCropCount = 2;
constexpr std::size_t cropsPerClass = 4;
constexpr int cropSide = 12;
constexpr std::size_t patchesPerKind = 48;
constexpr double dropout = 0.15;

constexpr float temperature = 0.07F;
constexpr float positionVariance = 0.04F;
constexpr float sizeSharpness = 0.5F;
constexpr float otherViewPenalty = 3;
constexpr double auxiliaryWeightPerPatch = 2.0 / (cropCount * cropSide * cropSide);

/// A patch that takes part in the loss.
struct BatchPatch {
    int row = 0;         ///< In its crop.
    int classIndex = -1; ///< -1 for background.
    const void* source =
        nullptr; ///< Its object, or for background its image. Patches of one source never pair up.
    PatchTarget target;
    int viewIndex = -1; ///< -1 if it is unknown.
};

struct BatchCrop {
    std::optional<nn::Tape> tape;
    nn::Tape::Variable output{};
    std::vector<BatchPatch> patches;
    int firstPatch = 0; ///< In the batch.
};

class MetricTrainer {
public:
    MetricTrainer(std::span<const TrainingView* const> views, const Steerer& steerer, Orientation symmetries,
                  std::uint64_t seed)
        : m_views(views), m_steerer(steerer), m_symmetries(symmetries), m_seed(seed),
          m_metric(views.front()->halfFeatures.cols), m_auxiliaryLoss(AuxiliaryLoss::fromViews(views))
    {
        std::map<std::size_t, std::vector<Anchor>> anchorsByClass;
        for (const TrainingView* view : views) {
            for (const LabelledObject& object : view->image->objects) {
                const Box box = view->view.mapToView(object.object.box);
                // Objects that are tiny on a coarse level, or that exceed a crop, are better learnt on
                // another level.
                const double side = std::sqrt(box.getArea());
                const int count = side >= minPreferredSide && side <= maxPreferredSide ? 8 : 1;
                std::fill_n(std::back_inserter(anchorsByClass[object.classIndex]), count,
                            Anchor{view, object.object.box});
            }
            for (const Box& box : view->image->hardNegatives) {
                m_hardNegatives.push_back({view, box});
            }
            m_cumulativeAreas.push_back((m_cumulativeAreas.empty() ? 0 : m_cumulativeAreas.back()) +
                                        view->view.getGridSize().area());
        }
        for (auto& entry : anchorsByClass) {
            m_anchors.push_back(std::move(entry.second));
        }
        m_parameters = m_metric.getParameters();
        m_auxiliaryHead = m_parameters.addConvolution(
            "auxiliary", m_auxiliaryLoss.getHeadShape(Metric::outputChannelCount), 0.3F);
        m_parameters.initializeWeights({seed, 1});
    }

    Metric train(int stepCount, const Context& context)
    {
        nn::AdamW optimizer(m_parameters,
                            {.stepCount = stepCount, .learningRate = 0.004F, .weightDecay = 0.05F});
        for (std::uint64_t step = 0; std::cmp_less(step, stepCount); ++step) {
            std::vector<BatchCrop> crops(cropCount);
            parallelFor(crops.size(), [&](std::size_t index) { forwardCrop(step, index, crops[index]); });
            addLossGradients(crops);
            optimizer.runStep(crops.size(), [&](std::size_t index, std::span<float> gradients) {
                if (!crops[index].patches.empty()) {
                    crops[index].tape->backpropagate(gradients);
                }
            });
            context.reportStep(stepCount);
        }
        std::ranges::copy(m_parameters.getValues().first(m_metric.getParameters().getValues().size()),
                          m_metric.getParameters().getValues().begin());
        return m_metric;
    }

private:
    struct Anchor {
        const TrainingView* view;
        Box box; ///< In the image.
    };

    /// Consecutive crops share a class, so that their patches have neighbours of that class.
    Anchor drawAnchor(std::uint64_t step, std::size_t index, Random& random) const
    {
        if (index == cropCount - 1 && !m_hardNegatives.empty() && random.drawBernoulli(0.5)) {
            return m_hardNegatives[random.drawIndex(m_hardNegatives.size())];
        }
        if (index >= cropCount - backgroundCropCount) {
            const auto position =
                std::ranges::lower_bound(m_cumulativeAreas, random.drawUniform(0, m_cumulativeAreas.back()));
            const TrainingView* view = m_views[position - m_cumulativeAreas.begin()];
            return {view, view->view.getImageBounds()};
        }
        const std::vector<Anchor>& anchors =
            m_anchors[Random{m_seed, step, index / cropsPerClass, 2}.drawIndex(m_anchors.size())];
        return anchors[random.drawIndex(anchors.size())];
    }

    void forwardCrop(std::uint64_t step, std::size_t index, BatchCrop& crop) const
    {
        Random random{m_seed, step, index};
        const Anchor anchor = drawAnchor(step, index, random);
        const WarpedView view(*anchor.view, GridWarp::draw(m_symmetries, random), m_steerer);
        const LabelledImage& image = *anchor.view->image;
        const Box box = view.mapToView(anchor.box);
        const cv::Size gridSize = view.getPatches().size();
        const auto drawRange = [&](double low, double high, int count) {
            const int side = std::min(cropSide, count);
            const double start = random.drawUniform(low, high) + random.drawUniform(-1, 1) - side / 2.0;
            return std::pair(cvRound(std::clamp(start, 0.0, static_cast<double>(count - side))), side);
        };
        const auto [left, width] = drawRange(box.x0, box.x1, gridSize.width);
        const auto [top, height] = drawRange(box.y0, box.y1, gridSize.height);
        const std::vector<PatchLabel> labels = view.cropLabels({left, top, width, height});

        std::array<std::vector<BatchPatch>, 2> patchesByKind;
        for (int row = 0; row < width * height; ++row) {
            const PatchLabel& label = labels[row];
            if (label.isForeground()) {
                const LabelledObject& object = image.objects[label.object];
                patchesByKind[0].push_back({row, static_cast<int>(object.classIndex), &object, label.target,
                                            object.getViewIndex(view.isFlippedHorizontally())});
            } else if (label.isBackground()) {
                patchesByKind[1].push_back({.row = row, .source = &image});
            }
        }
        for (std::vector<BatchPatch>& patches : patchesByKind) {
            std::ranges::copy(random.sampleInPlace(std::span(patches), patchesPerKind),
                              std::back_inserter(crop.patches));
        }
        nn::FeatureMap input = view.cropFeatures({left, top, width, height});
        applyDropout(input.features, random);
        crop.output = m_metric.record(crop.tape.emplace(m_parameters), input);
        const nn::Tape::Variable head = crop.tape->applyConvolution(crop.output, m_auxiliaryHead);
        crop.tape->addGradient(
            head, m_auxiliaryLoss.computeGradients(crop.tape->getValue(head).features, labels, view) *
                      auxiliaryWeightPerPatch);
    }

    static void applyDropout(cv::Mat1f& features, Random& random)
    {
        const auto threshold = static_cast<std::uint8_t>(256 * dropout);
        const auto gain = static_cast<float>(1 / (1 - dropout));
        for (int row = 0; row < features.rows; ++row) {
            float* values = features[row];
            std::uint64_t bits = 0;
            for (int c = 0; c < features.cols; ++c) {
                bits = c % 8 == 0 ? random.drawBits() : bits >> 8U;
                values[c] *= gain * static_cast<float>(static_cast<std::uint8_t>(bits) >= threshold);
            }
        }
    }

    /// Fills `agreements` with the logarithm of the target kernel between `query` and each patch.
    static void computeLogAgreements(const BatchPatch& query, std::span<const BatchPatch> patches,
                                     float* agreements)
    {
        const float uSharpness = 0.5F / (positionVariance + 0.1F * std::exp(-2 * query.target.logWidth));
        const float vSharpness = 0.5F / (positionVariance + 0.1F * std::exp(-2 * query.target.logHeight));
        for (const BatchPatch& patch : patches) {
            const float du = patch.target.u - query.target.u;
            const float dv = patch.target.v - query.target.v;
            const float dw = patch.target.logWidth - query.target.logWidth;
            const float dh = patch.target.logHeight - query.target.logHeight;
            const bool hasOtherView =
                std::min(patch.viewIndex, query.viewIndex) >= 0 && patch.viewIndex != query.viewIndex;
            *agreements++ =
                patch.classIndex == query.classIndex
                    ? -(uSharpness * du * du + vSharpness * dv * dv + sizeSharpness * (dw * dw + dh * dh) +
                        (hasOtherView ? otherViewPenalty : 0))
                    : excludedLogit;
        }
    }

    /// The derivative of -log sum_j softmax_j(similarity / temperature) agreement_j by each logit: the
    /// softmax, minus the softmax that is weighted by the agreements.
    static cv::Mat1f computeLogitGradients(const cv::Mat1f& outputs, std::span<const BatchPatch> patches)
    {
        const nn::QuantizedMatrix keys = nn::quantizeMatrix(outputs);
        cv::Mat1f gradients(outputs.rows, outputs.rows);
        nn::forEachRowBlock(outputs.rows, 48, {}, [&](cv::Range rows) {
            cv::Mat1f logits = nn::multiplyQuantized(outputs.rowRange(rows), keys) / temperature;
            cv::Mat1f weightedLogits(logits.size());
            std::vector<bool> hasPositive(logits.rows);
            for (int row = 0; row < logits.rows; ++row) {
                const BatchPatch& query = patches[rows.start + row];
                float* weighted = weightedLogits[row];
                float* plain = logits[row];
                computeLogAgreements(query, patches, weighted);
                float maxAgreement = excludedLogit;
                for (int column = 0; column < logits.cols; ++column) {
                    const float exclusion = patches[column].source == query.source ? excludedLogit : 0;
                    maxAgreement = std::max(maxAgreement, weighted[column] + exclusion);
                    plain[column] += exclusion;
                    weighted[column] += plain[column];
                }
                hasPositive[row] = maxAgreement > -4;
            }
            const std::vector<float> sums = nn::exponentiateRows(logits, 1);
            const std::vector<float> weightedSums = nn::exponentiateRows(weightedLogits, 1);
            for (int row = 0; row < logits.rows; ++row) {
                const double scale = hasPositive[row] ? 1.0 / temperature / outputs.rows : 0;
                cv::addWeighted(logits.row(row), scale / sums[row], weightedLogits.row(row),
                                -scale / weightedSums[row], 0, gradients.row(rows.start + row));
            }
        });
        // Subnormal values would slow the products down many times.
        gradients.setTo(0, cv::abs(gradients) < 1e-12);
        return gradients;
    }

    static void addLossGradients(std::vector<BatchCrop>& crops)
    {
        std::vector<BatchPatch> patches;
        cv::Mat1f outputs(0, Metric::outputChannelCount);
        for (BatchCrop& crop : crops) {
            crop.firstPatch = static_cast<int>(patches.size());
            for (const BatchPatch& patch : crop.patches) {
                patches.push_back(patch);
                outputs.push_back(crop.tape->getValue(crop.output).features.row(patch.row));
            }
        }
        if (patches.empty()) {
            return;
        }
        cv::Mat1f unitOutputs = outputs.clone();
        normalizeRows(unitOutputs);
        const cv::Mat1f logitGradients = computeLogitGradients(unitOutputs, patches);
        parallelFor(crops.size(), [&](std::size_t index) {
            BatchCrop& crop = crops[index];
            if (crop.patches.empty()) {
                return;
            }
            // A patch is both a query and a key.
            const cv::Range rows(crop.firstPatch, crop.firstPatch + static_cast<int>(crop.patches.size()));
            const cv::Mat1f unitGradients = nn::multiplyMatrices(
                logitGradients.rowRange(rows) + logitGradients.colRange(rows).t(), unitOutputs);
            cv::Mat1f gradients = cv::Mat1f::zeros(crop.tape->getValue(crop.output).features.size());
            for (int i = 0; i < rows.size(); ++i) {
                const cv::Mat1f unit = unitOutputs.row(rows.start + i);
                const double inverseNorm = 1 / std::max(cv::norm(outputs.row(rows.start + i)), 1e-6);
                cv::addWeighted(unitGradients.row(i), inverseNorm, unit,
                                -inverseNorm * unit.dot(unitGradients.row(i)), 0,
                                gradients.row(crop.patches[i].row));
            }
            crop.tape->addGradient(crop.output, gradients);
        });
    }

    static constexpr float excludedLogit = -1000;

    std::span<const TrainingView* const> m_views;
    const Steerer& m_steerer;
    Orientation m_symmetries;
    std::uint64_t m_seed;
    Metric m_metric;
    AuxiliaryLoss m_auxiliaryLoss;
    nn::ParameterSet m_parameters; ///< The metric's, then those of the auxiliary head.
    nn::Convolution m_auxiliaryHead;
    std::vector<std::vector<Anchor>> m_anchors; ///< By class.
    std::vector<Anchor> m_hardNegatives;
    std::vector<double> m_cumulativeAreas;
};

} // namespace

Metric trainMetric(std::span<const TrainingView* const> views, const Steerer& steerer, Orientation symmetries,
                   int stepCount, std::uint64_t seed, const Context& context)
{
    return MetricTrainer(views, steerer, symmetries, seed).train(stepCount, context);
}

} // namespace houghlens::embedding
