#include "engine/core/parallel.h"
#include "engine/io/files.h"
#include "tests/support/failures.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_backbone.h"

#include <QDir>

#include <opencv2/core.hpp>

namespace houghlens {
namespace {

embedding::EmbeddingCacheOptions createCacheOptions(const QString& directory,
                                                    std::uint64_t maxSize = 1U << 24U)
{
    return {.directory = directory.toStdString(), .maxSize = maxSize, .minAvailableSpace = 0};
}

QFileInfoList listCacheFiles(const QString& directory)
{
    return QDir(directory).entryInfoList(QDir::Files);
}

} // namespace

class EmbedderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plansTilesOfLeastArea()
    {
        const embedding::TilingOptions options{.maxPatchCount = 1600, .overlap = 6};
        QCOMPARE(embedding::planTiles({160, 10}, options).size(), 1U);
        const auto tiles = embedding::planTiles({74, 40}, options);
        QCOMPARE(tiles.size(), 2U);
        QCOMPARE(tiles[1].input, cv::Rect(34, 0, 40, 40));
        QCOMPARE(tiles[1].output, cv::Rect(37, 0, 37, 40));
    }

    void tileOutputsPartitionGridAwayFromInteriorEdges()
    {
        QVERIFY(rc::check([] {
            const auto drawInteger = [](int min, int end) {
                return *rc::gen::resize(100, rc::gen::inRange(min, end));
            };
            const cv::Rect grid(0, 0, drawInteger(1, 90), drawInteger(1, 90));
            const int overlap = drawInteger(0, 8);
            const int maxPatchCount = drawInteger((overlap + 1) * (overlap + 1), 500);
            cv::Mat1i coverage(grid.size(), 0);
            for (const embedding::Tile& tile : embedding::planTiles(grid.size(), {maxPatchCount, overlap})) {
                const cv::Point margin(overlap / 2, overlap / 2);
                const cv::Rect context =
                    cv::Rect(tile.output.tl() - margin, tile.output.br() + margin) & grid;
                RC_ASSERT(tile.input.area() <= maxPatchCount);
                RC_ASSERT((tile.input & grid) == tile.input);
                RC_ASSERT((tile.input & context) == context);
                coverage(tile.output) += 1;
            }
            RC_ASSERT(cv::countNonZero(coverage != 1) == 0);
        }));
    }

    void stitchesTransformedTiles()
    {
        const TemporaryDirectory directory;
        const embedding::Embedder embedder(writeTinyBackbone(directory.getPath()), createCacheOptions({}));
        const cv::Mat4b image = createNoiseImage(cv::Size(11, 9) * 14, 1);
        const embedding::EmbeddingOptions options{
            .blocks = {2},
            .tiling = {.maxPatchCount = 36, .overlap = 2},
            .transform = [](const cv::Mat1f& features) { return features.colRange(3, 8); },
            .reportsProgress = true};
        Progress progress;
        const auto grid = embedder.embedImage(
            image, options, Context([&](const Progress& current) { progress = current; }, {}));
        QCOMPARE(progress.fraction, 1.0);
        QCOMPARE(grid.features.size(), cv::Size(5, 99));
        for (const embedding::Tile& tile : embedding::planTiles(grid.size, options.tiling)) {
            const cv::Mat4b pixels = image({tile.input.tl() * 14, tile.input.size() * 14});
            const cv::Mat expected =
                embedder.embedImage(pixels, {.blocks = {2}}, {}).features.colRange(3, 8).clone();
            QCOMPARE(cv::norm(cv::Mat(grid.features).reshape(5, 9)(tile.output),
                              expected.reshape(5, tile.input.height)(tile.output - tile.input.tl())),
                     0.0);
        }
    }

    void cacheNeverChangesResult()
    {
        const TemporaryDirectory directory;
        const QString cache = directory.getPath("cache");
        const auto location = writeTinyBackbone(directory.getPath());
        const cv::Mat4b image = createNoiseImage({112, 70}, 1);
        const embedding::EmbeddingOptions options{.blocks = {3, 6, 9}};
        const cv::Mat1f expected =
            embedding::Embedder(location, createCacheOptions({})).embedImage(image, options, {}).features;
        VERIFY_NEAR(
            computeRelativeError(
                expected,
                embedding::Backbone(location.directory).embedImage(image, options.blocks, {}).features),
            0, 0.01);
        const auto verifyEmbedding = [&](const embedding::EmbeddingCacheOptions& cacheOptions,
                                         std::size_t missCount) {
            const embedding::Embedder embedder(location, cacheOptions);
            QCOMPARE(computeRelativeError(embedder.embedImage(image, options, {}).features, expected), 0.0);
            QCOMPARE(embedder.getCacheMissCount(), missCount);
        };
        verifyEmbedding(createCacheOptions(directory.getPath("config.json/cache")), 1);
        verifyEmbedding(createCacheOptions(cache), 1);
        verifyEmbedding(createCacheOptions(cache), 0);

        const QString path = listCacheFiles(cache).at(1).filePath();
        const QByteArray intact = readFile(path);
        QByteArray modified = intact;
        modified.back() ^= 1;
        for (const QByteArray& damaged :
             {modified, intact.chopped(1), QByteArray(), readFile(listCacheFiles(cache).at(0).filePath())}) {
            writeFile(path, damaged);
            verifyEmbedding(createCacheOptions(cache), 1);
            verifyEmbedding(createCacheOptions(cache), 0);
        }
        QFile::remove(directory.getPath("model.safetensors"));
        verifyEmbedding(createCacheOptions(cache), 0);
    }

    void cacheKeyCoversPixelsShapeBlockAndBackbone()
    {
        const TemporaryDirectory directory;
        const auto cacheOptions = createCacheOptions(directory.getPath("cache"));
        const auto location = writeTinyBackbone(directory.getPath("a"));
        const auto isHit = [&](const embedding::BackboneLocation& backbone, const cv::Mat4b& pixels,
                               const std::vector<int>& blocks) {
            const embedding::Embedder embedder(backbone, cacheOptions);
            embedder.embedImage(pixels, {.blocks = blocks}, {});
            return embedder.getCacheMissCount() == 0;
        };
        cv::Mat4b image = createNoiseImage({56, 28}, 1);
        QVERIFY(!isHit(location, image, {1, 2}));
        QVERIFY(isHit(location, image.clone(), {2}));
        QVERIFY(!isHit(location, image, {3}));
        QVERIFY(!isHit(location, image.reshape(4, 56), {2}));
        QVERIFY(!isHit(writeTinyBackbone(directory.getPath("b"), {.seed = 2}), image, {2}));
        QVERIFY(!isHit(writeTinyBackbone(directory.getPath("c"), {.headCount = 4}), image, {2}));
        image(27, 55)[0] ^= 1;
        QVERIFY(!isHit(location, image, {2}));
    }

    void evictsLeastRecentlyUsedEntriesOnly()
    {
        const TemporaryDirectory directory;
        const QString unrelated = directory.write("notes.txt", "text");
        embedding::EmbeddingCache cache(createCacheOptions(directory.getPath(), 3500));
        const std::vector<std::uint8_t> bytes(1000, 7);
        for (const char* key : {"a", "b", "c"}) {
            cache.storeEntry(key, bytes);
        }
        QVERIFY(cache.loadEntry("a", 1000) == bytes);
        cache.storeEntry("d", bytes);
        cache.storeEntry("too large", std::vector<std::uint8_t>(3500));
        QVERIFY(!cache.loadEntry("b", 1000));
        QVERIFY(cache.loadEntry("a", 1000) && cache.loadEntry("c", 1000) && cache.loadEntry("d", 1000));
        QCOMPARE(listCacheFiles(directory.getPath()).size(), 4);
        QVERIFY(QFile::exists(unrelated));
    }

    void fullDiskLeavesNoEntry()
    {
        const TemporaryDirectory directory;
        const std::vector<std::uint8_t> bytes(1000);
        auto options = createCacheOptions(directory.getPath());
        {
            const FileSizeLimit limit(500);
            embedding::EmbeddingCache(options).storeEntry("a", bytes);
        }
        options.minAvailableSpace = UINT64_MAX;
        embedding::EmbeddingCache(options).storeEntry("a", bytes);
        QVERIFY(listCacheFiles(directory.getPath()).isEmpty());
    }

    void independentWritersShareDirectory()
    {
        const TemporaryDirectory directory;
        std::atomic<int> wrongEntryCount = 0;
        runWithThreads(4, [&] {
            parallelFor(4, [&](std::size_t) {
                embedding::EmbeddingCache cache(createCacheOptions(directory.getPath(), 32'000));
                for (int index = 0; index < 200; ++index) {
                    const std::vector<std::uint8_t> bytes(992, index % 50);
                    cache.storeEntry(std::to_string(index % 50), bytes);
                    wrongEntryCount +=
                        cache.loadEntry(std::to_string(index % 50), 992).value_or(bytes) == bytes ? 0 : 1;
                }
            });
        });
        QCOMPARE(wrongEntryCount, 0);
        VERIFY_NEAR(static_cast<double>(listCacheFiles(directory.getPath()).size()), 30, 10);
    }
};

HOUGHLENS_TEST(EmbedderTest)

} // namespace houghlens

#include "embedder_test.moc"
