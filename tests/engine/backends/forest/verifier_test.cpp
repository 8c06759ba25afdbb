#include "engine/backends/forest/verifier/hard_example_sampler.h"
#include "engine/backends/forest/verifier/verifier_runner.h"
#include "engine/backends/forest/verifier/window_kernel.h"
#include "engine/detection/calibration.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

namespace houghlens {

class VerifierTest : public QObject {
    Q_OBJECT

    static Network makeSmallNetwork()
    {
        return Network::createRandom({10, 6}, {{2, 32}, {1, 64}, {0, 32}, {0, 32}}, {1});
    }

    static Tensor makeInput(int sample)
    {
        Tensor input(6, 10 * Network::inputChannels);
        cv::RNG(sample + 1).fill(input, cv::RNG::NORMAL, 0, 1);
        return input;
    }

    /// The sum of the first output over five samples, and its derivative for every weight.
    static double computeLoss(const Network& network, std::vector<float>* gradients = nullptr)
    {
        const NetworkWeights weights(network);
        NetworkPass pass(weights);
        for (int sample = 0; sample < 5; ++sample) {
            makeInput(sample).copyTo(pass.getInput(sample));
        }
        pass.forward(5);
        double loss = 0;
        for (int sample = 0; sample < 5; ++sample) {
            loss += pass.getOutput(sample)[0];
            pass.getOutputGradient(sample)[0] = 1;
        }
        if (gradients) {
            gradients->resize(network.weights.size());
            pass.backward(5, gradients->data());
        }
        return loss;
    }

private Q_SLOTS:
    void convolutionMatchesHandComputedValue()
    {
        // One tap reads channel 2 of the cell above and left; the last layer adds up all cells.
        Network network = Network::createRandom({4, 4}, {{2, 32}, {0, 32}}, {1});
        std::ranges::fill(network.weights, 0);
        network.weights[2UL * 32] = 3;
        for (std::size_t cell = 0; cell < 4; ++cell) {
            network.weights[network.getShapes()[1].firstWeight + cell * 32 * 32] = 1;
        }
        forEachInstructionSet([&](bool) {
            const NetworkWeights weights(network);
            NetworkPass pass(weights);
            pass.getInput(0) = 1;
            pass.getInput(0)(1, Network::inputChannels + 2) = 5;
            pass.forward(1);
            QCOMPARE(pass.getOutput(0)[0], 15.0F); // the other three outputs read the border of zeros
        });
    }

    void gradientsAgreeWithFiniteDifferences()
    {
        const Network network = makeSmallNetwork();
        std::vector<float> gradients;
        const double loss = computeLoss(network, &gradients);
        const std::vector<LayerShape> shapes = network.getShapes();
        for (const LayerShape& shape : std::span(shapes).first(network.layers.size())) {
            Network moved = network;
            double expected = 0;
            for (std::size_t i = shape.firstWeight; i < shape.firstWeight + shape.getWeightCount(); i += 7) {
                moved.weights[i] += gradients[i] > 0 ? 2e-5F : -2e-5F;
                expected += 2e-5 * std::abs(gradients[i]);
            }
            VERIFY_NEAR((computeLoss(moved) - loss) / expected, 1, 0.03);
        }
    }

    void gradientsAreBitIdenticalWithFusedMultiplyAdd()
    {
        std::vector<float> first;
        computeLoss(makeSmallNetwork(), &first);
        forEachInstructionSet([&](bool isFused) {
            std::vector<float> gradients;
            computeLoss(makeSmallNetwork(), &gradients);
            VERIFY_NEAR(cv::norm(gradients, first, cv::NORM_INF), 0, isFused ? 0 : 1e-4);
        });
    }

    void quantizedOutputsAreAccurateAndPortable()
    {
        // With equal weights and inputs, the sums are as large as they can be.
        Network level = makeSmallNetwork();
        std::ranges::fill(level.weights, 0.01F);
        for (const Network& network : {makeSmallNetwork(), level}) {
            const NetworkWeights weights(network);
            NetworkPass pass(weights);
            makeInput(0).copyTo(pass.getInput(0));
            Tensor(makeInput(1) * 1000).copyTo(pass.getInput(1));
            pass.getInput(2) = 3;
            pass.getInput(3) = 0;
            const auto outputs = [&] {
                Tensor all(4, 32);
                for (int sample = 0; sample < all.rows; ++sample) {
                    std::ranges::copy(pass.getOutput(sample), all[sample]);
                }
                return all;
            };
            pass.forward(4);
            const Tensor exact = outputs();
            pass.forwardQuantized(4, QuantizedWeights(weights));
            const Tensor rounded = outputs();
            for (int sample = 0; sample < exact.rows; ++sample) {
                VERIFY_NEAR(cv::norm(rounded.row(sample), exact.row(sample), cv::NORM_INF), 0,
                            0.003 * cv::norm(exact.row(sample), cv::NORM_INF));
            }
            forEachInstructionSet([&](bool) {
                pass.forwardQuantized(4, QuantizedWeights(weights));
                QCOMPARE(cv::norm(outputs(), rounded, cv::NORM_INF), 0.0);
            });
        }
    }

    void contributionsSumToTheScore()
    {
        const Verifier verifier{Network::createRandom({16, 12}, {{2, 32}, {2, 32}, {0, 32}}, {2}), 1.5, {}};
        const VerifierRunner verifierRunner(verifier);
        const YccPyramid image(makeRandomTexture({200, 120}, 1));
        for (const Window& window : {Window{{30, 20, 130, 90}}, Window{{-20, 60, 50, 120}, true}}) {
            const double score = verifierRunner.computeOutputs(image, {&window, 1})(0, Verifier::scoreOutput);
            // The map comes from the floating-point network's gradients, and the score from the 16-bit
            // network.
            const cv::Mat1f map = verifierRunner.computeContributions(image, window);
            const double tolerance = 0.002 * cv::norm(map, cv::NORM_L1);
            QVERIFY(std::abs(score) > 5 * tolerance);
            VERIFY_NEAR(cv::sum(map)[0], score, tolerance);
        }
    }

    void warpInterpolatesAndReplicatesBorder()
    {
        const std::array<std::uint8_t, 12> pixels = {0, 100, 200, 40, 140, 240};
        forEachInstructionSet([&](bool) {
            std::array<std::uint8_t, warpBlock> row{};
            warp({pixels.data(), 3, 2}, {-0.5F, 0.25F, 0.5F, 0, 0, 1}, 7, 0, 1, warpBlock, row.data());
            QVERIFY((std::vector<int>(row.begin(), row.begin() + 7) ==
                     std::vector{10, 10, 60, 110, 160, 210, 210}));
        });
    }

    void cellNormalizationIsPortable()
    {
        constexpr int count = 21;
        cv::Mat1b planes(baseChannelCount, count + warpBlock, 140);
        planes(FirstOrientation, 17) = planes(FirstOrientation, 20) = 10;
        const std::vector<float> gains(planes.cols, 0.25F);
        forEachInstructionSet([&](bool) {
            cv::Mat1f input(count + 1, baseChannelCount, -9.0F);
            normaliseCells(planes.data, planes.cols, gains.data(), count, {108, 2, {1, 1, 0, 4}, 7},
                           input[0]);
            for (const int cell : {17, 20}) {
                QCOMPARE(std::vector<float>(input[cell], input[cell] + 9),
                         (std::vector<float>{1, 1, 2, 34, 7, 34.5, 34.5, 2, 34.5}));
            }
            QCOMPARE(input(count, 0), -9.0F);
        });
    }

    void boxDeltasRoundTrip()
    {
        QVERIFY(rc::check([](bool flipped) {
            const auto shift = [] { return *rc::gen::inRange(-15, 15); };
            const Box box{100, 50, 200, 90};
            const Box target{box.x0 + shift(), box.y0 + shift(), box.x1 + shift(), box.y1 + shift()};
            std::vector<float> outputs(1);
            std::ranges::copy(computeBoxDeltas(box, target, flipped), std::back_inserter(outputs));
            RC_ASSERT(computeIou(applyBoxDeltas(box, outputs, flipped), target) > 0.9999);
        }));
        QVERIFY((computeBoxDeltas({0, 0, 100, 100}, {10, 0, 100, 100}, true) ==
                 std::array<float, 4>{0, 0, -1, 0}));
    }

    void samplerAvoidsIgnoredAndUnreviewedRegions()
    {
        const Box object{20, 20, 80, 60};
        const Box ignored{200, 20, 260, 60};
        const std::vector<Box> candidates = {ignored, {110, 100, 170, 140}};
        const YccPyramid image(makeRandomTexture({300, 200}, 1));
        WindowReader reader({16, 12}, 1.5);
        const Tensor input(12, 16 * Network::inputChannels);
        for (const bool givesBackground : {true, false}) {
            const std::array scenes = {
                TrainingScene{image, {{object, {}}}, {ignored}, candidates, {}, givesBackground}};
            const HardExampleSampler sampler(scenes, true);
            int awayFromTheObject = 0;
            for (std::uint64_t i = 0; i < 300; ++i) {
                const TrainingSample sample = sampler.drawSample({i}, reader, input);
                QVERIFY(!sample.window.box.intersects(ignored));
                awayFromTheObject += sample.window.box.intersects(object) ? 0 : 1;
            }
            QCOMPARE(awayFromTheObject > 0, givesBackground);
        }
    }

    void calibrationRecoversAKnownCurve()
    {
        Random random{1};
        std::vector<HeldOutScore> samples;
        for (int i = 0; i < 20000; ++i) {
            const double raw = random.drawUniform(-12, 8);
            samples.push_back({raw, random.drawBernoulli(sigmoid(0.6 * raw + 1.5))});
        }
        const Calibration calibration = Calibration::fit(samples, {});
        VERIFY_NEAR(calibration.slope, 0.6, 0.03);
        VERIFY_NEAR(calibration.offset, 1.5, 0.1);
        VERIFY_NEAR(Calibration::fit({}, {}).computeProbability(0), 0.5, 1e-9);
        QVERIFY(Calibration::fit(std::vector<HeldOutScore>(50, {5, false}), {}).slope > 0);
    }
};

HOUGHLENS_TEST(VerifierTest)

} // namespace houghlens

#include "verifier_test.moc"
