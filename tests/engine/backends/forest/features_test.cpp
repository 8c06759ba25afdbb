#include "engine/backends/forest/features/channel_kernel.h"
#include "engine/backends/forest/features/channels.h"
#include "engine/backends/forest/trees/sampling.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <numbers>

namespace houghlens {

class FeaturesTest : public QObject {
    Q_OBJECT

    static std::vector<std::uint8_t> valuesOf(const Channels& channels, int columns, int firstRow, int rows)
    {
        std::vector<std::uint8_t> values;
        for (int y = firstRow; y < firstRow + rows; ++y) {
            for (int channel = 0; channel < channelCount; ++channel) {
                std::copy_n(channels.getPatchRow({0, y}, channel), columns + patchSize - 1,
                            std::back_inserter(values));
            }
        }
        return values;
    }

    /// The pooled planes of one cell of the image luma(x, y).
    static std::array<int, pooledPlaneCount> pooledCell(const std::function<double(int, int)>& luma)
    {
        cv::Mat1b pixels(4, 160);
        pixels.forEach([&](uchar& value, const int* at) {
            value = cv::saturate_cast<uchar>(luma(at[1] - 1, at[0] - 1));
        });
        const std::vector<std::uint8_t> colour(64, 77);
        cv::Mat1b planes(pooledPlaneCount, 64);
        poolRow({pixels.ptr(1, 1), pixels.cols, colour.data(), colour.data()}, 64, planes.cols, planes.data);
        std::array<int, pooledPlaneCount> cell{};
        for (int plane = 0; plane < pooledPlaneCount; ++plane) {
            cell.at(plane) = planes(plane, 0);
        }
        return cell;
    }

private Q_SLOTS:
    void rampMatchesHandComputedValues()
    {
        // Sobel gives 8 * 5 = 40, of which half is kept: 20. The compression makes 2 * 20 + 16 of that.
        forEachInstructionSet([](bool) {
            const auto cell = pooledCell([](int x, int) { return 100 + 5 * x; });
            QCOMPARE(cell[Luma], 102);
            QCOMPARE(cell[Red], 77);
            QCOMPARE(cell[SlopeX], 56);
            QCOMPARE(cell[SlopeY] + cell[CurveX] + cell[CurveY], 0);
            QCOMPARE(cell[Strength], 10);
        });
    }

    void gradientsFallIntoTheirOrientationBin()
    {
        for (int bin = 0; bin < orientationCount; ++bin) {
            const double angle = bin * std::numbers::pi / orientationCount;
            const auto cell = pooledCell(
                [&](int x, int y) { return 120 + 25 * (x * std::cos(angle) + y * std::sin(angle)); });
            for (int other = 0; other < orientationCount; ++other) {
                QVERIFY(other == bin ? cell.at(FirstOrientation + other) > 130
                                     : cell.at(FirstOrientation + other) < 30);
            }
        }
    }

    void everyInstructionSetGivesTheSameChannels()
    {
        const YccPyramid pyramid(makeRandomTexture({211, 93}, 1));
        const Level level = pyramid.resampleLevel(1.3, pyramid.getBounds());
        std::vector<std::uint8_t> first;
        std::vector<Cell> firstEdges;
        forEachInstructionSet([&](bool) {
            const Channels channels(level, 0, level.cells.height);
            if (first.empty()) {
                first = valuesOf(channels, level.cells.width, 0, level.cells.height);
                firstEdges = channels.listCentres(0, level.cells.width, true);
            }
            QVERIFY(valuesOf(channels, level.cells.width, 0, level.cells.height) == first);
            QVERIFY(channels.listCentres(0, level.cells.width, true) == firstEdges);
        });
    }

    void bandEqualsRegionOfFullLevel()
    {
        QVERIFY(rc::check([] {
            const YccPyramid pyramid(
                makeRandomTexture({*rc::gen::inRange(8, 300), *rc::gen::inRange(8, 60)}, 2));
            const Level level = pyramid.resampleLevel(1, pyramid.getBounds());
            const int first = *rc::gen::inRange(0, level.cells.height);
            const int rows = level.cells.height - first;
            RC_ASSERT(valuesOf(Channels(level, first, rows), level.cells.width, first, rows) ==
                      valuesOf(Channels(level, 0, level.cells.height), level.cells.width, first, rows));
        }));
    }

    void edgesAreAlignedAtEveryScale()
    {
        cv::Mat4b image(400, 600, cv::Vec4b(30, 30, 30, 255));
        image.colRange(333, 600) = cv::Vec4b(200, 200, 200, 255);
        const YccPyramid pyramid(image);
        for (const double scale : {1.5, 1.0, 0.6, 0.21}) {
            const Level level = pyramid.resampleLevel(scale, {101, 50, 600, 400});
            const std::vector<Cell> edges =
                Channels(level, 0, level.cells.height).listCentres(0, level.cells.width, true);
            QVERIFY(std::cmp_greater_equal(edges.size(), level.cells.height));
            for (const Cell edge : edges) {
                VERIFY_NEAR(level.grid.mapToGrid({333, 0}).x, edge.x + 0.5, 1.1);
            }
        }
    }

    void flippedPatchEqualsPatchOfFlippedImage()
    {
        const cv::Mat4b image = makeRandomTexture({80, 40}, 3);
        cv::Mat4b flipped;
        cv::flip(image, flipped, 1);
        const auto patchAt = [](const cv::Mat4b& pixels, Offset offset) {
            const YccPyramid pyramid(pixels);
            const Patches patches =
                PatchSampler(pyramid, {40, 80, 40}, false).sampleBox(pyramid.getBounds(), 10000, {1});
            return *std::ranges::find(patches, offset, &Patch::offset);
        };
        const Patch computed = flipPatch(patchAt(image, {5, 2}));
        const Patch seen = patchAt(flipped, {-5, 2});
        QVERIFY(computed.offset == seen.offset);
        VERIFY_NEAR(cv::norm(computed.values, seen.values, cv::NORM_INF), 0, 4);
    }
};

HOUGHLENS_TEST(FeaturesTest)

} // namespace houghlens

#include "features_test.moc"
