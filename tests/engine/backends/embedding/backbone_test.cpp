#include "engine/core/parallel.h"
#include "engine/io/files.h"
#include "engine/nn/attention.h"
#include "engine/nn/safetensors.h"
#include "tests/support/failures.h"
#include "tests/support/reference_backbone.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_backbone.h"

namespace houghlens {

class BackboneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void quantizedProductMatchesDoublePrecision()
    {
        forEachInstructionSet([](bool) {
            for (const auto& [rowCount, inputCount, outputCount] :
                 {std::tuple(1, 1, 1), {7, 33, 17}, {12, 64, 32}, {5, 591, 70}}) {
                const cv::Mat1f input =
                    createRandomMatrix(rowCount, inputCount + 3, 1).colRange(1, inputCount + 1);
                const cv::Mat1f weights = createRandomMatrix(outputCount, inputCount, 2);
                const std::vector<float> bias = createRandomMatrix(1, outputCount, 3);
                const cv::Mat1d expected(cv::Mat1d(input) * cv::Mat1d(weights).t() +
                                         cv::repeat(cv::Mat1d(cv::Mat(bias)).t(), rowCount, 1));
                VERIFY_NEAR(computeRelativeError(
                                nn::multiplyQuantized(input, nn::quantizeMatrix(weights, bias)), expected),
                            0, 5e-4);
            }
        });
    }

    void quantizedProductDoesNotOverflow()
    {
        forEachInstructionSet([](bool) {
            cv::Mat1f rows(4, 4096, 0.0F);
            rows.row(0) = 3;
            rows.row(1) = -3;
            rows(2, 5) = -1000;
            const cv::Mat1f products = nn::multiplyQuantized(rows, nn::quantizeMatrix(rows));
            VERIFY_NEAR(products(0, 0), 9 * 4096, 10);
            VERIFY_NEAR(products(0, 1), -9 * 4096, 10);
            VERIFY_NEAR(products(2, 2), 1e6, 1);
            QCOMPARE(products(3, 0), 0.0F);
        });
    }

    void geluAndItsDerivativeMatchErrorFunction()
    {
        forEachInstructionSet([](bool) {
            const cv::Mat1f input(4 * createRandomMatrix(3, 333, 1));
            cv::Mat1f output = input.clone();
            cv::Mat1f gradients(input.size(), 2.0F);
            nn::applyGelu(output);
            nn::backpropagateGelu(input, gradients);
            for (int index = 0; index < 999; ++index) {
                const double x = input(index);
                VERIFY_NEAR(output(index), reference::computeGelu(x), 1e-5);
                VERIFY_NEAR(gradients(index),
                            (reference::computeGelu(x + 1e-4) - reference::computeGelu(x - 1e-4)) / 1e-4,
                            3e-5);
            }
        });
    }

    void attentionMatchesReferenceForFlatAndPeakedScores()
    {
        for (const double scale : {0.1, 5.0}) {
            const cv::Mat1f projections(scale * createRandomMatrix(51, 45, 1));
            const cv::Mat1d expected = reference::computeAttention(
                projections.colRange(0, 15), projections.colRange(15, 30), projections.colRange(30, 45), 3);
            forEachInstructionSet([&](bool) {
                VERIFY_NEAR(computeRelativeError(nn::computeAttention(projections, 3, {}), expected), 0,
                            5e-4);
            });
        }
    }

    void embeddingMatchesReferenceAtNonSquareSize()
    {
        for (const TinyBackboneOptions& options :
             {TinyBackboneOptions{.blockCount = 4},
              {.hiddenSize = 70, .headCount = 5, .blockCount = 3, .patchSize = 3, .hasQkvBias = false}}) {
            const TemporaryDirectory directory;
            const auto location = writeTinyBackbone(directory.getPath(), options);
            const cv::Mat4b image = createNoiseImage(cv::Size(13, 4) * options.patchSize, 1);
            cv::Mat1d expected;
            cv::hconcat(reference::embedImage(location.directory, image, 1),
                        reference::embedImage(location.directory, image, 3), expected);
            forEachInstructionSet([&](bool) {
                const auto grid =
                    embedding::Backbone(location.directory).embedImage(image, std::array{1, 3}, {});
                QCOMPARE(grid.size, cv::Size(13, 4));
                VERIFY_NEAR(computeRelativeError(grid.features, expected), 0, 1e-3);
            });
        }
    }

    void embeddingIsIndependentOfThreadCount()
    {
        const TemporaryDirectory directory;
        const embedding::Backbone backbone(writeTinyBackbone(directory.getPath()).directory);
        const cv::Mat4b image = createNoiseImage({210, 140}, 1);
        std::vector<cv::Mat1f> results;
        for (const int threadCount : {1, 3}) {
            runWithThreads(threadCount, [&] {
                results.push_back(backbone.embedImage(image, std::array{12}, {}).features);
            });
        }
        QCOMPARE(computeRelativeError(results[0], results[1]), 0.0);
    }

    void rejectsInvalidInputAndStopsOnRequest()
    {
        const TemporaryDirectory directory;
        const embedding::Backbone backbone(writeTinyBackbone(directory.getPath()).directory);
        const cv::Mat4b image = createNoiseImage({28, 28}, 1);
        for (const std::vector<int>& blocks : {std::vector<int>{}, {0}, {13}, {3, 3}, {6, 3}}) {
            QVERIFY_THROWS_EXCEPTION(embedding::BackboneInputError, backbone.embedImage(image, blocks, {}));
        }
        QVERIFY_THROWS_EXCEPTION(embedding::BackboneInputError,
                                 backbone.embedImage(image.rowRange(0, 20), std::array{1}, {}));
        const Context context;
        context.requestStop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, backbone.embedImage(image, std::array{1}, context));
    }

    void rejectsUnsupportedConfig()
    {
        const TemporaryDirectory directory;
        const QList<std::pair<QByteArray, QString>> cases = {
            {"[", "not a JSON object"},
            {R"({"model_type": "vit"})", R"(model_type is "vit")"},
            {R"({"use_swiglu_ffn": true})", "use_swiglu_ffn is true"},
            {R"({"patch_size": 0})", "patch_size is 0"},
            {R"({"hidden_size": 18446744073709551615})", "hidden_size is 18446744073709551615"},
            {R"({"hidden_size": 100})", "num_attention_heads = 12"},
            {R"({"image_size": 13})", "patch_size = 14"},
            {R"({"qkv_bias": )" + QByteArray(99'999, '[') + QByteArray(99'999, ']') + '}',
             "qkv_bias is array"}};
        for (const auto& [json, expected] : cases) {
            directory.write("config.json", json);
            VERIFY_CONTAINS(
                captureError([&] { embedding::readBackboneConfig(directory.getPath().toStdString()); }),
                expected);
        }
    }

    void rejectsDamagedWeights()
    {
        const TemporaryDirectory directory;
        const auto location = writeTinyBackbone(directory.getPath(), {.blockCount = 1});
        const QByteArray intact = readFile(directory.getPath("model.safetensors"));
        const auto loadWeights = [&](const QByteArray& weights) {
            directory.write("model.safetensors", weights);
            return QString(
                catchError<BackboneError>([&] { const embedding::Backbone backbone(location.directory); })
                    .value()
                    .what());
        };
        VERIFY_CONTAINS(loadWeights(intact.chopped(1)), "data size");
        VERIFY_CONTAINS(loadWeights(intact.chopped(4) + QByteArray(4, '\xff')),
                        "layernorm.weight is not finite");
        writeTinyBackbone(directory.getPath(), {.blockCount = 2});
        VERIFY_CONTAINS(loadWeights(intact), "encoder.layer.1.norm1.weight is missing");
    }
};

HOUGHLENS_TEST(BackboneTest)

} // namespace houghlens

#include "backbone_test.moc"
