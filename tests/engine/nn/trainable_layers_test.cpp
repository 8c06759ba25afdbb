#include "engine/core/parallel.h"
#include "engine/nn/matrix_product.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/tape.h"
#include "tests/support/failures.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_backbone.h"

#include <opencv2/core.hpp>

namespace houghlens {

cv::Mat1d convolveWithLoops(const nn::ConvolutionShape& shape, std::span<const float> parameters,
                            const nn::FeatureMap& input)
{
    const int channelsPerTap = shape.isDepthwise ? 1 : shape.inputChannelCount;
    cv::Mat1d output;
    for (int y = 0; y < input.size.height; y += shape.stride) {
        for (int x = 0; x < input.size.width; x += shape.stride) {
            cv::Mat1d cell(1, shape.outputChannelCount);
            for (int channel = 0; channel < cell.cols; ++channel) {
                cell(channel) = parameters[shape.getWeightCount() + channel];
                for (int tap = 0; tap < shape.getFanIn(); ++tap) {
                    const int position = tap / channelsPerTap;
                    const int u =
                        x + (position % shape.kernelSize.width - shape.kernelSize.width / 2) * shape.dilation;
                    const int v = y + (position / shape.kernelSize.width - shape.kernelSize.height / 2) *
                                          shape.dilation;
                    if (cv::Rect({}, input.size).contains({u, v})) {
                        cell(channel) += parameters[tap * cell.cols + channel] *
                                         input.features(v * input.size.width + u,
                                                        shape.isDepthwise ? channel : tap % channelsPerTap);
                    }
                }
            }
            output.push_back(cell);
        }
    }
    return output;
}

/// A network with every kind of layer, and a variable that is used twice.
struct ResidualTestNetwork {
    ResidualTestNetwork() { parameters.initializeWeights({1}); }

    nn::Tape::Variable runForward(nn::Tape& tape, const nn::FeatureMap& input) const
    {
        const auto trunk = tape.applyConvolution(tape.addInput(input), stem);
        const auto branch =
            tape.applyConvolution(tape.applyGelu(tape.applyConvolution(trunk, depthwise)), dilated);
        return tape.applyConvolution(tape.applyRelu(tape.addMaps(trunk, branch)), head);
    }

    nn::ParameterSet parameters;
    nn::Convolution stem = parameters.addConvolution("stem", {3, 32, {3, 3}, 2});
    nn::Convolution depthwise = parameters.addConvolution("depthwise", {32, 32, {5, 5}, 1, 1, true});
    nn::Convolution dilated = parameters.addConvolution("dilated", {32, 32, {3, 3}, 1, 2});
    nn::Convolution head = parameters.addConvolution("head", {32, 64});
};

class TrainableLayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matrixProductAcceptsAnySize()
    {
        const cv::Mat1f left = createRandomMatrix(7, 20, 1).colRange(2, 13);
        const cv::Mat1f right = createRandomMatrix(11, 70, 2);
        VERIFY_NEAR(computeRelativeError(nn::multiplyMatrices(left, right),
                                         cv::Mat1d(cv::Mat1d(left) * cv::Mat1d(right))),
                    0, 1e-6);
    }

    // A convolution is linear in its input and in its parameters, so each gradient is the adjoint of the
    // forward pass.
    void convolutionsMatchLoopsAndTheirAdjoints()
    {
        for (const nn::ConvolutionShape& shape : {nn::ConvolutionShape{64, 32},
                                                  {32, 64, {3, 3}},
                                                  {32, 32, {3, 3}, 2},
                                                  {32, 32, {1, 3}, 1, 2},
                                                  {64, 64, {5, 5}, 1, 1, true}}) {
            const nn::FeatureMap input{.size = {13, 10},
                                       .features = createRandomMatrix(130, shape.inputChannelCount, 1)};
            const std::vector<float> parameters =
                createRandomMatrix(1, static_cast<int>(shape.getParameterCount()), 2);
            const cv::Mat1d expected = convolveWithLoops(shape, parameters, input);
            const cv::Mat1f gradient = createRandomMatrix(expected.rows, expected.cols, 3);
            const double loss = expected.dot(cv::Mat1d(gradient));
            const double biasLoss =
                convolveWithLoops(shape, parameters, {input.size, cv::Mat1f(input.features.size(), 0.0F)})
                    .dot(cv::Mat1d(gradient));
            forEachInstructionSet([&](bool) {
                VERIFY_NEAR(
                    computeRelativeError(nn::computeConvolution(shape, parameters, input).features, expected),
                    0, 1e-6);
                std::vector<float> parameterGradients(parameters.size());
                nn::accumulateParameterGradients(shape, input, gradient, parameterGradients);
                VERIFY_NEAR(cv::Mat(parameterGradients).dot(cv::Mat(parameters)), loss, 0.01);
                VERIFY_NEAR(
                    nn::computeInputGradient(shape, parameters, input.size, gradient).dot(input.features),
                    loss - biasLoss, 0.01);
            });
        }
    }

    void tapeGradientsMatchFiniteDifferences()
    {
        ResidualTestNetwork network;
        const nn::FeatureMap input{.size = {9, 6}, .features = createRandomMatrix(54, 3, 1)};
        const cv::Mat1f outputGradient = createRandomMatrix(15, 64, 2);
        const std::span<float> values = network.parameters.getValues();
        std::vector<float> gradients(values.size());
        nn::Tape tape(network.parameters);
        tape.addGradient(network.runForward(tape, input), outputGradient);
        tape.backpropagate(gradients);

        constexpr float step = 1e-3F;
        for (const nn::Convolution& layer :
             {network.stem, network.depthwise, network.dilated, network.head}) {
            cv::Mat1d analytic;
            cv::Mat1d numeric;
            for (std::size_t sample = 0; sample < 20; ++sample) {
                const std::size_t index = layer.offset + (layer.shape.getParameterCount() - 1) * sample / 19;
                const auto computeLoss = [&](float change) {
                    const float original = std::exchange(values[index], values[index] + change);
                    nn::Tape trial(network.parameters);
                    const double loss =
                        trial.getValue(network.runForward(trial, input)).features.dot(outputGradient);
                    values[index] = original;
                    return loss;
                };
                analytic.push_back(double{gradients[index]});
                numeric.push_back((computeLoss(step) - computeLoss(-step)) / (2 * step));
            }
            VERIFY_NEAR(computeRelativeError(analytic, numeric), 0, 0.01);
        }
    }

    void firstAdamStepMovesByLearningRateAndDecay()
    {
        nn::ParameterSet parameters;
        parameters.addConvolution("layer", {1, 32});
        std::ranges::fill(parameters.getValues(), 2);
        nn::AdamW(parameters, {.stepCount = 1, .learningRate = 0.1F, .weightDecay = 0.5F})
            .runStep(
                2, [](std::size_t shard, std::span<float> gradients) { gradients[0] = shard == 0 ? 3 : -7; });
        VERIFY_NEAR(parameters.getValues()[0], 2.0, 1e-5); // 2 * 0.95 + 0.1
        VERIFY_NEAR(parameters.getValues()[1], 1.9, 1e-5);
    }

    void trainingConvergesIdenticallyAtAnyThreadCount()
    {
        std::vector<nn::ParameterSet> results;
        for (const int threadCount : {1, 3}) {
            ResidualTestNetwork network;
            nn::AdamW optimizer(network.parameters, {.stepCount = 400, .learningRate = 0.01F});
            std::array<double, 3> errors{};
            const auto addGradients = [&](std::size_t shard, std::span<float> gradients) {
                nn::Tape tape(network.parameters);
                const auto output = network.runForward(tape, {{4, 4}, createRandomMatrix(16, 3, shard)});
                const cv::Mat1f target = createRandomMatrix(4, 64, shard + 10);
                errors.at(shard) = computeRelativeError(tape.getValue(output).features, target);
                tape.addGradient(output, cv::Mat1f(tape.getValue(output).features - target));
                tape.backpropagate(gradients);
            };
            runWithThreads(threadCount, [&] {
                for (int step = 0; step < 400; ++step) {
                    optimizer.runStep(errors.size(), addGradients);
                }
            });
            VERIFY_NEAR(std::ranges::max(errors), 0, 0.1);
            results.push_back(network.parameters);
        }
        QVERIFY(results[0] == results[1]);
    }

    void parametersRoundTripAndRejectNan()
    {
        ResidualTestNetwork source;
        const auto copyThroughFile = [&] {
            SafetensorsWriter writer;
            source.parameters.writeTensors(writer, "network.");
            const std::vector<std::byte> file = writer.serialize();
            ResidualTestNetwork target;
            target.parameters.initializeWeights({2});
            target.parameters.readTensors(SafetensorsReader(file), "network.");
            return target.parameters;
        };
        source.parameters.getValues().back() = 3;
        QVERIFY(copyThroughFile() == source.parameters);
        source.parameters.getValues().back() = NAN;
        QCOMPARE(catchError<SafetensorsError>(copyThroughFile).value().field, "network.head.bias");
    }
};

HOUGHLENS_TEST(TrainableLayersTest)

} // namespace houghlens

#include "trainable_layers_test.moc"
