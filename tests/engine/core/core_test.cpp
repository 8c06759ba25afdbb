#include "engine/core/context.h"
#include "engine/core/parallel.h"
#include "engine/core/random.h"
#include "engine/core/statistics.h"
#include "engine/dataset/image_loading.h"
#include "engine/dataset/object_ids.h"
#include "engine/dataset/views.h"
#include "tests/support/testing.h"

namespace houghlens {

class CoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void iouOfBoxes()
    {
        QCOMPARE(computeIou({0, 0, 10, 10}, {5, 0, 15, 10}), 50.0 / 150);
        QCOMPARE(computeIou({0, 0, 10, 10}, {10, 0, 20, 10}), 0.0);
        QCOMPARE(computeIou({0, 0, 10, 10}, {20, 20, 30, 30}), 0.0);
        QVERIFY((Box{10, 20, 30, 60}.getPart({0.5, 0, 1, 0.25}) == Box{20, 20, 30, 30}));
    }

    void randomStreamsDependOnEveryKey()
    {
        QCOMPARE(Random({1, 2}).drawBits(), Random({1, 2}).drawBits());
        QVERIFY(Random({1, 2}).drawBits() != Random({2, 1}).drawBits());
        QVERIFY(Random({1, 2}).drawBits() != Random({1, 2, 0}).drawBits());
    }

    void samplingKeepsEveryItem()
    {
        QVERIFY(rc::check([](const std::vector<int>& items, std::uint8_t count, std::uint64_t seed) {
            std::vector<int> shuffled = items;
            RC_ASSERT(Random({seed}).sampleInPlace(std::span(shuffled), count).size() ==
                      std::min<std::size_t>(count, items.size()));
            RC_ASSERT(std::ranges::is_permutation(shuffled, items));
        }));
    }

    void evenSubsampleHasRequestedSize()
    {
        std::vector<int> items = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        subsampleEvenly(items, 4);
        QCOMPARE(items, std::vector<int>({0, 3, 5, 8}));
        QVERIFY(rc::check([](std::vector<int> values, std::uint8_t sampleSize) {
            const std::size_t expectedSize = std::min<std::size_t>(sampleSize, values.size());
            subsampleEvenly(values, sampleSize);
            RC_ASSERT(values.size() == expectedSize);
        }));
    }

    void messageArgumentsAreNotExpanded()
    {
        const Message message = Message::tr("%n file(s) of %1 at %2, 5 %", nullptr, 3).arg("%2 %n", 1e7);
        QCOMPARE(message.toString(), "3 file(s) of %2 %n at 10000000, 5 %");
        QCOMPARE(message.format("%2: %1"), "10000000: %2 %n");
        QCOMPARE(FileError("a.csv", "100 %1", 7).what(), "a.csv:7: 100 %1");
    }

    void pyramidOwnsItsPixelsAndHalvesThem()
    {
        cv::Mat4b image(5, 8, cv::Vec4b::all(10));
        image.col(0) = cv::Vec4b::all(50);
        const Pyramid pyramid(image);
        image = cv::Vec4b::all(0);
        QVERIFY(pyramid.getLevel(0.6).size() == cv::Size(8, 5));
        QCOMPARE(pyramid.getLevel(0.5)(0, 0)[0], 30);
        QVERIFY(pyramid.getLevel(0.001).size() == cv::Size(2, 1));
    }

    void imageLoopSkipsErrorsAndCacheIsBounded()
    {
        std::map<std::string, int> loadCounts;
        const ImageLoader loadImage = makeCachingLoader(
            [&](const ImageEntry& entry) {
                ++loadCounts[entry.path];
                return entry.path == "bad" ? throw FileError(entry.path, "truncated")
                                           : DecodedImage{Pyramid(cv::Mat4b::zeros(10, 10))};
            },
            500);
        const std::array<ImageEntry, 3> entries = {{{.path = "first"}, {.path = "bad"}, {.path = "second"}}};
        std::vector<std::size_t> visited;
        runWithThreads(1, [&] {
            for (int pass = 0; pass < 2; ++pass) {
                const auto errors =
                    forEachImage(std::array{entries.data(), &entries[1], &entries[2]}, loadImage, {},
                                 [&](std::size_t index, const DecodedImage&) { visited.push_back(index); });
                QCOMPARE(errors.at(1).file, "bad");
            }
        });
        QCOMPARE(visited, std::vector<std::size_t>({0, 2, 0, 2}));
        QCOMPARE(loadCounts["first"], 1);
        QCOMPARE(loadCounts["second"], 2); // 400 more bytes exceed the cache
    }

    void objectIdsAreUniqueAndKept()
    {
        const Object car{"car", {0, 0, 9, 9}};
        ImageEntry entry{.objects = {car, car}};
        assignObjectIds(entry);
        const ObjectId movedId = entry.objects[0].id;
        entry.objects[0].box.x1 = 20;
        entry.objects.insert(entry.objects.begin(), car);
        assignObjectIds(entry);
        QCOMPARE(entry.objects[1].id, movedId);
        QCOMPARE(std::set<ObjectId>({0, entry.objects[0].id, movedId, entry.objects[2].id}).size(), 4U);
    }

    void phasesNest()
    {
        Progress last;
        const Context context([&](const Progress& progress) { last = progress; }, {});
        context.createPhase("outer", 0.5, 1).createPhase("inner", 0, 0.5).reportStep(2);
        QCOMPARE(last.phase.toString(), "inner");
        QCOMPARE(last.fraction, 0.625);
        QCOMPARE(last.estimateRemainingSeconds(10), 6);
    }

    void stoppingEndsNestedLoops()
    {
        const Context context;
        std::atomic<int> incomplete = 0;
        const auto outer = [&](std::size_t i) {
            if (i == 3) {
                context.requestStop();
            }
            context.throwIfStopped();
            std::atomic<int> done = 0;
            parallelFor(200, [&](std::size_t) { ++done; });
            incomplete += done == 200 ? 0 : 1;
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runWithThreads(4, [&] { parallelFor(100, outer); }));
        QCOMPARE(incomplete.load(), 0);
    }

    void occlusionLevels()
    {
        QCOMPARE(quantizeOcclusion(0.04), Occlusion::None);
        QCOMPARE(quantizeOcclusion(0.26), Occlusion::Percent30);
        QCOMPARE(quantizeOcclusion(0.9), Occlusion::Over50);
        QCOMPARE(parseOcclusionName(getOcclusionName(Occlusion::Largely)), Occlusion::Largely);
    }

    void viewsFromAngles()
    {
        QCOMPARE(quantizeAzimuth(350, 8), "left");
        QCOMPARE(quantizeAzimuth(-40, 8), "rear-left");
        QCOMPARE(quantizeAzimuth(50, 4), "front");
        QCOMPARE(quantizeAzimuth(30, 16), "22.5°");
        QCOMPARE(quantizeAzimuth(50, 7), "51.4°");
        QVERIFY((sortViews({"rear", "own", "left", "", "front", "left"}) ==
                 std::vector<std::string>{"left", "front", "rear", "own"}));
    }

    void flippingViewFlipsItsAngle()
    {
        QCOMPARE(flipView("north"), "");
        QVERIFY(rc::check([](std::int16_t tenths) {
            const double azimuth = tenths / 10.0 + 0.01;
            const int count = *rc::gen::element(4, 8, 16);
            RC_ASSERT(flipView(quantizeAzimuth(azimuth, count)) == quantizeAzimuth(180 - azimuth, count));
        }));
    }

    void anglesAreCircular()
    {
        const AttributeKind angle = getAttributeKind("azimuth", {});
        QCOMPARE(angle.computeDistance(350, 10), 20.0);
        QCOMPARE(angle.computeMedian(std::array{350.0, 20.0, 340.0, 10.0, 5.0}), 5.0);
        QCOMPARE(angle.flipValue(200), 340.0);
        QCOMPARE(getAttributeKind("weight", {}).computeMedian(std::array{350.0, 20.0, 340.0, 10.0}), 180.0);
    }
};

HOUGHLENS_TEST(CoreTest)

} // namespace houghlens

#include "core_test.moc"
