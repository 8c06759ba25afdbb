#include "engine/backends/embedding/refiner.h"
#include "engine/core/parallel.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_backbone.h"

namespace houghlens {

/// Bright rectangles on noise, with an embedding that carries no information.
struct RectangleScenes {
    explicit RectangleScenes(std::uint64_t seed)
    {
        Random random({seed});
        const auto drawInteger = [&](int min) { return min + static_cast<int>(random.drawIndex(25)); };
        for (std::size_t index = 0; index < 10; ++index) {
            cv::Mat4b pixels(createNoiseImage({112, 98}, random.drawBits()) / 3);
            const cv::Rect rectangle{drawInteger(15), drawInteger(15), drawInteger(25), drawInteger(20)};
            pixels(rectangle) += cv::Scalar(120, 100, 140);
            images.push_back({.pixels = Pyramid(pixels),
                              .embedding = {{8, 7}, createRandomMatrix(56, 4, random.drawBits())}});
            const cv::Rect2d bounds = rectangle;
            examples.push_back(
                {.imageIndex = index, .box = {bounds.x, bounds.y, bounds.br().x, bounds.br().y}});
        }
    }

    embedding::Refiner trainRefiner(int stepCount, const Context& context = {}) const
    {
        return embedding::Refiner::train(images, examples, {.stepCount = stepCount, .batchSize = 4}, context);
    }

    std::vector<embedding::EmbeddedImage> images;
    std::vector<embedding::RefinerExample> examples;
};

class RefinerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Bilinear interpolation is exact on a ramp, so each sample must equal its own image coordinates.
    void samplesCropsInEveryOrientation()
    {
        cv::Mat4b pixels(128, 256);
        pixels.forEach([](cv::Vec4b& pixel, const int* position) {
            pixel = cv::Vec4i(position[1], 2 * position[0], 0, 255);
        });
        cv::Mat1f features;
        for (int y = 0; y < 8; ++y) {
            for (int x = 0; x < 8; ++x) {
                features.push_back(cv::Mat1f(cv::Matx12f(cv::Matx12d((x + 0.5) * 32, (y + 0.5) * 16))));
            }
        }
        const embedding::EmbeddedImage image{.pixels = Pyramid(pixels), .embedding = {{8, 8}, features}};
        for (int orientation = 0; orientation < 8; ++orientation) {
            const embedding::BoxCrop crop{
                {40, 20, 200, 100}, (orientation & 1) != 0, (orientation & 2) != 0, (orientation & 4) != 0};
            const Point cropPoint{0.25 / 2, 0.75 / 2}; // the centre of cell (0, 1) of 4 x 4
            const Point expected = crop.mapToImage(cropPoint);
            VERIFY_NEAR(computeDistance(crop.mapToCrop(expected), cropPoint), 0, 1e-12);
            const cv::Mat1f cells = embedding::sampleEmbedding(image, crop, 4, 2).features;
            VERIFY_NEAR(computeDistance({cells(4, 0), cells(4, 1)}, expected), 0, 1e-3);
            const cv::Mat1f colours = embedding::samplePixels(image, crop, 4).features;
            VERIFY_NEAR(computeDistance({255 * colours(4, 0) + 0.5, 127.5 * colours(4, 1) + 0.5}, expected),
                        0, 1);
        }
    }

    // With one input channel, a small change of a parameter does not move any maximum to another cell.
    void edgeGradientsMatchFiniteDifferences()
    {
        nn::ParameterSet parameters;
        const nn::Convolution layer =
            parameters.addConvolution("input", {1, embedding::CropTrunk::channelCount});
        const embedding::EdgeHead head(parameters);
        const std::span<float> values = parameters.getValues();
        std::ranges::copy(
            std::vector<float>(cv::Mat1f(0.25 * createRandomMatrix(1, static_cast<int>(values.size()), 1))),
            values.begin());
        const cv::Mat1f edgeGradient = createRandomMatrix(1, 2, 2);
        for (const auto axis : {embedding::EdgeHead::Axis::X, embedding::EdgeHead::Axis::Y}) {
            const auto computeLoss = [&](std::vector<float>& gradients) {
                nn::Tape tape(parameters);
                const auto features =
                    tape.applyConvolution(tape.addInput({{16, 16}, createRandomMatrix(256, 1, 3)}), layer);
                const auto edges = head.runForward(tape, features, axis);
                tape.addGradient(edges, edgeGradient);
                gradients.assign(values.size(), 0);
                tape.backpropagate(gradients);
                return tape.getValue(edges).features.dot(edgeGradient);
            };
            std::vector<float> analytic;
            computeLoss(analytic);
            cv::Mat1d numeric;
            for (float& parameter : values.first(40)) {
                std::vector<float> ignored;
                const float original = std::exchange(parameter, parameter + 0.002F);
                const double higher = computeLoss(ignored);
                parameter = original - 0.002F;
                numeric.push_back((higher - computeLoss(ignored)) / 0.004);
                parameter = original;
            }
            VERIFY_NEAR(computeRelativeError(cv::Mat(analytic).rowRange(0, 40), numeric), 0, 0.01);
        }
    }

    void learnsEdgesOfUnseenRectangles()
    {
        const embedding::Refiner refiner = RectangleScenes(1).trainRefiner(120);
        const RectangleScenes test(2);
        for (const embedding::RefinerExample& example : test.examples) {
            const Box proposal = example.box.getPart({0.12, -0.1, 1.1, 0.85}); // IoU 0.63
            VERIFY_AT_LEAST(
                computeIou(refiner.refineBox(test.images[example.imageIndex], proposal), example.box), 0.85);
        }
    }

    void handlesBoxesAtAndBeyondImageBorder()
    {
        const RectangleScenes scenes(1);
        const embedding::Refiner refiner = scenes.trainRefiner(2);
        const embedding::EmbeddedImage& image = scenes.images.front();
        for (const Box& box : {Box{-20, -20, 30, 30}, Box{-1e4, -1e4, 1e4, 1e4}, Box{50, 50, 50.01, 90}}) {
            const Box refined = refiner.refineBox(image, box);
            QVERIFY(!refined.isEmpty() && refined.intersectWith(image.pixels.getBounds()) == refined);
        }
        for (const Box& box : {Box{5, 5, 5, 9}, Box{500, 500, 600, 600}}) {
            QVERIFY(refiner.refineBox(image, box) == box);
        }
    }

    void trainingIsDeterministicAndRoundTrips()
    {
        const RectangleScenes scenes(1);
        std::vector<embedding::Refiner> refiners;
        for (const int threadCount : {1, 3}) {
            runWithThreads(threadCount, [&] { refiners.push_back(scenes.trainRefiner(5)); });
        }
        QVERIFY(refiners[0] == refiners[1]);
        SafetensorsWriter writer;
        refiners[0].writeTensors(writer, "refiner.");
        const std::vector<std::byte> file = writer.serialize();
        QVERIFY(embedding::Refiner::readTensors(SafetensorsReader(file), "refiner.", 4) == refiners[0]);
        QVERIFY_THROWS_EXCEPTION(SafetensorsError,
                                 embedding::Refiner::readTensors(SafetensorsReader(file), "refiner.", 5));
    }

    void trainingStopsOnRequest()
    {
        const Context context([&](const Progress&) { context.requestStop(); }, {});
        QVERIFY_THROWS_EXCEPTION(Cancelled, RectangleScenes(1).trainRefiner(1000, context));
    }
};

HOUGHLENS_TEST(RefinerTest)

} // namespace houghlens

#include "refiner_test.moc"
