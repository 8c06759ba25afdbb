#include "engine/backends/embedding/backbone_provider.h"
#include "engine/backends/embedding/hub_cache.h"
#include "engine/io/backbone_download.h"
#include "engine/io/files.h"
#include "tests/support/failures.h"
#include "tests/support/mock_http_server.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_backbone.h"

#include <QScopeGuard>

#include <future>

namespace houghlens {

/// A mock hub with one backbone of about 2.5 MB, and an empty cache.
struct HubFixture {
    HubFixture()
    {
        id.sha256 =
            writeTinyBackbone(directory.getPath("source"), {.hiddenSize = 128, .blockCount = 4}).sha256;
        weights = readFile(directory.getPath("source/model.safetensors"));
        const QByteArray prefix = "/owner/name/resolve/" + QByteArray::fromStdString(id.revision);
        configUrlPath = prefix + "/config.json";
        server.files = {{configUrlPath, readFile(directory.getPath("source/config.json"))},
                        {"/storage", weights}};
        server.redirects[prefix + "/model.safetensors"] = "/storage";
    }

    embedding::BackboneLocation resolve(const Context& context = {}) const
    {
        return embedding::resolveHubBackbone(id, settings, context);
    }

    QString getSnapshotPath(const QString& name = "model.safetensors") const
    {
        return directory.getPath("hub") + "/models--owner--name/snapshots/" + id.revision.c_str() + '/' +
               name;
    }
    QString getBlobPath() const
    {
        return directory.getPath("hub") + "/models--owner--name/blobs/" + id.sha256.c_str();
    }
    QString getPartialPath() const { return getBlobPath() + ".incomplete"; }

    void writePartialFile(const QByteArray& bytes) const
    {
        makeDirectory(QFileInfo(getPartialPath()).path());
        writeFile(getPartialPath(), bytes);
    }

    QList<qsizetype> getWeightsRequestOffsets() const
    {
        QList<qsizetype> offsets;
        for (const MockHttpServer::Request& request : server.requests) {
            if (request.path == "/storage") {
                offsets.append(request.offset);
            }
        }
        return offsets;
    }

    bool hasCompleteWeights() const
    {
        return readFile(getSnapshotPath()) == weights && !QFile::exists(getPartialPath());
    }
    bool hasNoWeights() const { return !QFile::exists(getSnapshotPath()) && !QFile::exists(getBlobPath()); }

    TemporaryDirectory directory;
    MockHttpServer server;
    embedding::BackboneId id{.repository = "owner/name", .revision = std::string(40, 'a')};
    embedding::HubSettings settings{.cacheDirectory = directory.getPath("hub").toStdString(),
                                    .endpoint = server.getUrl().toStdString(),
                                    .downloader = downloadFile};
    QByteArray weights;
    QByteArray configUrlPath;
};

/// Unsets environment variables, and restores them when it is destroyed.
class ScopedEnvironment {
public:
    explicit ScopedEnvironment(const QByteArrayList& names)
    {
        for (const QByteArray& name : names) {
            m_previousValues[name] = qgetenv(name);
            qunsetenv(name);
        }
    }

    ~ScopedEnvironment()
    {
        for (const auto& [name, value] : m_previousValues) {
            value.isNull() ? qunsetenv(name) : qputenv(name, value);
        }
    }

    Q_DISABLE_COPY_MOVE(ScopedEnvironment)

private:
    std::map<QByteArray, QByteArray> m_previousValues;
};

class BackboneDownloadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void downloadsOnceIntoHubLayout()
    {
        HubFixture hub;
        hub.server.files[hub.configUrlPath] = "{}";
        Progress progress;
        const auto location = hub.resolve(Context([&](const Progress& current) { progress = current; }, {}));
        QCOMPARE(QString(location.directory.c_str()) + '/', hub.getSnapshotPath(""));
        QVERIFY(hub.hasCompleteWeights());
        QCOMPARE(progress.totalSteps, 2U);
        QCOMPARE(progress.fraction, 1.0);
        QCOMPARE(std::filesystem::read_symlink(location.directory / "model.safetensors").string(),
                 "../../blobs/" + hub.id.sha256);
        // The output of `git hash-object` for "{}".
        QCOMPARE(std::filesystem::read_symlink(location.directory / "config.json").string(),
                 "../../blobs/9e26dfeeb6e641a33dae4961196235bdb965b21b");

        hub.server.requests.clear();
        hub.resolve();
        QVERIFY(hub.server.requests.isEmpty());
    }

    void acceptsCopiedSnapshotOffline()
    {
        HubFixture hub;
        hub.settings.downloader = nullptr;
        const auto error = catchError<DownloadError>([&] { hub.resolve(); });
        QVERIFY(error && error->reason == DownloadError::Reason::Offline);
        writeTinyBackbone(hub.getSnapshotPath(""), {.hiddenSize = 128, .blockCount = 4});
        QCOMPARE(hub.resolve().sha256, hub.id.sha256);
        QVERIFY(hub.server.requests.isEmpty());
    }

    void resumesAfterDroppedConnections()
    {
        HubFixture hub;
        hub.server.maxBodySize = 1'000'000;
        hub.resolve();
        QVERIFY(hub.hasCompleteWeights());
        QList<qsizetype> offsets = hub.getWeightsRequestOffsets();
        offsets.erase(std::unique(offsets.begin(), offsets.end()), offsets.end()); // Qt may repeat a request
        QCOMPARE(offsets, (QList<qsizetype>{0, 1'000'000, 2'000'000}));
    }

    void resumesAfterCancellation()
    {
        HubFixture hub;
        hub.server.maxBodySize = 1'000'000;
        hub.server.stalls = true;
        const Context context([&](const Progress&) { context.requestStop(); }, {});
        QVERIFY_THROWS_EXCEPTION(Cancelled, hub.resolve(context));
        QVERIFY(hub.hasNoWeights());
        hub.server.maxBodySize = hub.weights.size();
        hub.resolve();
        QVERIFY(hub.hasCompleteWeights());
        QCOMPARE(hub.getWeightsRequestOffsets(), (QList<qsizetype>{0, 1'000'000}));
    }

    void recoversFromAnyPartialFile()
    {
        for (const bool supportsRanges : {true, false}) {
            HubFixture hub;
            hub.server.supportsRanges = supportsRanges;
            for (const QByteArray& partial :
                 {hub.weights.left(999), QByteArray(999, 'x'), hub.weights, QByteArray(hub.weights + 'x')}) {
                QFile::remove(hub.getBlobPath());
                hub.writePartialFile(partial);
                hub.resolve();
                QVERIFY(hub.hasCompleteWeights());
            }
        }
    }

    void rejectsDownloadWithWrongChecksum()
    {
        HubFixture hub;
        hub.server.files["/storage"].back() ^= 1;
        const auto error = catchError<BackboneChecksumError>([&] { hub.resolve(); });
        QVERIFY(error && error->expectedSha256 == hub.id.sha256 && error->actualSha256 != hub.id.sha256);
        QVERIFY(hub.hasNoWeights() && !QFile::exists(hub.getPartialPath()));
    }

    void rejectsInvalidConfigResponse()
    {
        HubFixture hub;
        hub.server.files[hub.configUrlPath] = "<html>Sign in</html>";
        QVERIFY_THROWS_EXCEPTION(BackboneError, hub.resolve());
        hub.server.files[hub.configUrlPath] = QByteArray(embedding::maxBackboneConfigSize + 1, ' ');
        const auto error = catchError<DownloadError>([&] { hub.resolve(); });
        QVERIFY(error && error->reason == DownloadError::Reason::TooLarge);
        QVERIFY(!QFile::exists(hub.getSnapshotPath("config.json")));
    }

    void replacesDamagedFilesUnlessOffline()
    {
        HubFixture hub;
        hub.resolve();
        for (const QString name : {"model.safetensors", "config.json"}) {
            const QByteArray intact = readFile(hub.getSnapshotPath(name));
            writeFile(QFileInfo(hub.getSnapshotPath(name)).symLinkTarget(), "{}");
            hub.settings.downloader = nullptr;
            const auto error = catchError<BackboneError>([&] { hub.resolve(); });
            QVERIFY(error && error->file == hub.getSnapshotPath(name).toStdString());
            hub.settings.downloader = downloadFile;
            hub.resolve();
            QVERIFY(readFile(hub.getSnapshotPath(name)) == intact);
        }
    }

    void reportsHttpStatus()
    {
        HubFixture hub;
        hub.server.files.remove("/storage");
        const auto error = catchError<DownloadError>([&] { hub.resolve(); });
        QVERIFY(error && error->reason == DownloadError::Reason::HttpStatus);
        QCOMPARE(error->httpStatus, 404);
        QCOMPARE(QFileInfo(hub.getPartialPath()).size(), 0);
    }

    void reportsStalledOrClosedConnection()
    {
        for (const bool stalls : {true, false}) {
            HubFixture hub;
            hub.server.maxBodySize = 0;
            hub.server.stalls = stalls;
            hub.settings.timeout = std::chrono::milliseconds(100);
            const auto error = catchError<DownloadError>([&] { hub.resolve(); });
            QVERIFY(error && error->reason == DownloadError::Reason::Network);
            QVERIFY(hub.hasNoWeights());
        }
    }

    void resumesAfterWriteFailure()
    {
        HubFixture hub;
        const auto error = catchError<DownloadError>([&] {
            const FileSizeLimit limit(500'000);
            hub.resolve();
        });
        QVERIFY(error && error->reason == DownloadError::Reason::WriteFailed);
        QCOMPARE(error->path.string(), hub.getPartialPath().toStdString());
        QVERIFY(hub.hasNoWeights());
        hub.resolve();
        QVERIFY(hub.hasCompleteWeights());
        QCOMPARE(hub.getWeightsRequestOffsets(), (QList<qsizetype>{0, 500'000}));
    }

    void concurrentWorkerThreadsDownloadOnce()
    {
        const HubFixture hub;
        std::array<std::future<embedding::BackboneLocation>, 2> results;
        for (auto& result : results) {
            result = std::async(std::launch::async, [&] { return hub.resolve(); });
        }
        for (auto& result : results) {
            while (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
                QTest::qWait(5);
            }
            QCOMPARE(result.get().sha256, hub.id.sha256);
        }
        QCOMPARE(hub.getWeightsRequestOffsets().size(), 1);
    }

    void rejectsInvalidSource()
    {
        const HubFixture hub;
        const auto& [repository, revision, sha256] = hub.id;
        for (const embedding::BackboneId& id : {embedding::identifyBackbone(sha256),
                                                {"../name", revision, sha256},
                                                {repository, "../main", sha256},
                                                {repository, revision, "../blob"}}) {
            QVERIFY_THROWS_EXCEPTION(BackboneSourceError,
                                     embedding::resolveHubBackbone(id, hub.settings, {}));
        }
        QVERIFY(hub.server.requests.isEmpty() && !QFile::exists(hub.settings.cacheDirectory));
    }

    void errorOmitsCredentials()
    {
        const DownloadError error(DownloadError::Reason::Offline,
                                  {.url = "https://user:secret@mirror.example/file"});
        VERIFY_CONTAINS(error.what(), "https://mirror.example/file");
    }

    void providerPrefersDirectoryToEnvironment()
    {
        const ScopedEnvironment environment({"HOUGHLENS_BACKBONE"});
        const auto restore = qScopeGuard([] { setBackboneDirectory({}); });
        const TemporaryDirectory directory;
        const auto first = writeTinyBackbone(directory.getPath("first"));
        const auto second = writeTinyBackbone(directory.getPath("second"), {.seed = 2});
        qputenv("HOUGHLENS_BACKBONE", first.directory.c_str());
        const embedding::LoadedBackbone backbone = embedding::acquireBackbone({}, {});
        QVERIFY(backbone.id == embedding::BackboneId{.sha256 = first.sha256});
        QVERIFY(embedding::acquireBackbone(backbone.id, {}).embedder == backbone.embedder);

        setBackboneDirectory(second.directory);
        QCOMPARE(embedding::acquireBackbone({}, {}).id.sha256, second.sha256);
        QVERIFY_THROWS_EXCEPTION(BackboneChecksumError, embedding::acquireBackbone(backbone.id, {}));
        setBackboneDirectory(first.directory / "missing");
        QVERIFY_THROWS_EXCEPTION(BackboneError, embedding::acquireBackbone({}, {}));

        writeTinyBackbone(directory.getPath("first"), {.seed = 3});
        QVERIFY_THROWS_EXCEPTION(BackboneChecksumError, backbone.embedder->loadBackbone());
    }

    void providerDownloadsOnlyThroughInstalledDownloader()
    {
        const ScopedEnvironment environment(
            {"HOUGHLENS_BACKBONE", "HF_HUB_CACHE", "HF_ENDPOINT", "HF_HUB_OFFLINE"});
        const auto restore =
            qScopeGuard([previous = getBackboneAccess().downloader] { setBackboneDownloader(previous); });
        const HubFixture hub;
        qputenv("HF_HUB_CACHE", hub.settings.cacheDirectory.c_str());
        qputenv("HF_ENDPOINT", hub.settings.endpoint.c_str());
        setBackboneDownloader({});
        QVERIFY_THROWS_EXCEPTION(DownloadError, embedding::acquireBackbone(hub.id, {}));
        setBackboneDownloader(downloadFile);
        QCOMPARE(embedding::acquireBackbone(hub.id, {}).embedder->loadBackbone().getConfig().hiddenSize, 128);
    }

    void readsSettingsFromEnvironment()
    {
        const ScopedEnvironment environment({"HF_HOME", "HF_HUB_CACHE", "HF_ENDPOINT", "HF_HUB_OFFLINE"});
        const auto readSettings = [] { return embedding::readHubSettings(downloadFile); };
        QCOMPARE(readSettings().cacheDirectory.c_str(),
                 qEnvironmentVariable("XDG_CACHE_HOME") + "/huggingface/hub");
        QVERIFY(readSettings().downloader);
        qputenv("HF_HOME", "~/models");
        QCOMPARE(readSettings().cacheDirectory.c_str(), qEnvironmentVariable("HOME") + "/models/hub");
        qputenv("HF_HUB_CACHE", "/data/hub");
        qputenv("HF_ENDPOINT", "https://mirror.example/");
        qputenv("HF_HUB_OFFLINE", "True");
        QCOMPARE(readSettings().cacheDirectory, "/data/hub");
        QCOMPARE(readSettings().endpoint, "https://mirror.example");
        QVERIFY(!readSettings().downloader);
    }
};

HOUGHLENS_TEST(BackboneDownloadTest)

} // namespace houghlens

#include "backbone_download_test.moc"
