#include "engine/core/random.h"
#include "engine/dataset/object_ids.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "engine/io/project.h"
#include "engine/workflows/labelling.h"
#include "tests/support/random_labels.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace houghlens {

class ProjectTest : public QObject {
    Q_OBJECT

#ifdef HOUGHLENS_SANITIZED
    static constexpr int killCount = 30;
#else
    static constexpr int killCount = 200;
#endif

    static Dataset createTwoImageDataset(const TemporaryDirectory& directory)
    {
        directory.writeImage("data/a.jpg");
        directory.writeImage("data/sub/b.jpg");
        return readDataset({directory.getPath("data")});
    }

    /// Each commit writes its revision into the boxes of both images, and then to `pipe`.
    [[noreturn]] static void commitUntilKilled(const QString& path, Dataset dataset, int pipe)
    try {
        Project project(path, dataset);
        for (;;) {
            for (ImageEntry& entry : dataset.images) {
                entry.objects.assign(50, {"car", {0, 0, static_cast<double>(dataset.revision + 1), 9}});
            }
            project.commit(dataset, {0, 1}, false);
            if (write(pipe, &dataset.revision, sizeof dataset.revision) < 0) {
                _exit(1);
            }
        }
    } catch (const Error&) {
        _exit(1);
    }

private Q_SLOTS:
    void killedWriterLosesNoCommittedEdit()
    {
        const TemporaryDirectory directory;
        const QString path = directory.getPath("p.hlproject");
        Dataset dataset = createTwoImageDataset(directory);
        {
            const Project created(path, dataset);
        }
        Random random{1};
        for (int round = 0; round < killCount; ++round) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = fork();
            if (child == 0) {
                commitUntilKilled(path, dataset, ends[1]);
            }
            close(ends[1]);
            std::int64_t confirmed = 0;
            QCOMPARE(read(ends[0], &confirmed, sizeof confirmed), 8);
            usleep(random.drawIndex(4000));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            while (read(ends[0], &confirmed, sizeof confirmed) > 0) {
            }
            close(ends[0]);
            dataset = Project::read(path);
            QVERIFY(dataset.revision == confirmed || dataset.revision == confirmed + 1);
            for (const ImageEntry& entry : std::as_const(dataset.images)) {
                QCOMPARE(entry.objects.at(49).box.x1, static_cast<double>(dataset.revision));
            }
        }
    }

    void roundTripPreservesAllFields()
    {
        QVERIFY(rc::check([] {
            const TemporaryDirectory directory;
            Dataset source = makeRandomLabels(directory);
            source.views = {{"north'); DROP TABLE views; --", "south"}};
            source.runs = {{"2027-01-02T10:00:00", {"car"}, "{}", 3}};
            source.extras = source.images[0].extras =
                source.images[0].objects[0].extras = {{"key", "[\"value\"]"}};
            source.images[1].review = Review::Incomplete;
            source.attributeKinds["alpha"] = {AttributeKind::Angle, 6, -3, 3};
            const Project project(directory.getPath("p.hlproject"), source);
            const Dataset reopened = readDataset({directory.getPath("p.hlproject")});
            RC_ASSERT(std::ranges::equal(reopened.images, source.images));
            RC_ASSERT(reopened.splits == source.splits && reopened.categories == source.categories &&
                      reopened.classes == source.classes);
            RC_ASSERT(reopened.views == source.views && reopened.runs == source.runs &&
                      reopened.extras == source.extras && reopened.attributeKinds == source.attributeKinds);
        }));
    }

    void projectsOfFormatVersion1Open()
    {
        const TemporaryDirectory directory;
        const Dataset dataset = Project::read(
            directory.write("p.hlproject", readFile(HOUGHLENS_TEST_FILES "/format-1.hlproject")),
            getSmallDemoDirectory());
        QCOMPARE(dataset.diagnostics.size(), 0U);
        QCOMPARE(dataset.splits.at("test").size(), 2U);
        QVERIFY(dataset.images[0].objects == getSmallDemo("test")[0].objects);
    }

    void upgradePreservesFormat1Contents()
    {
        const TemporaryDirectory directory;
        const QByteArray original = readFile(HOUGHLENS_TEST_FILES "/release-1/labels.hlproject");
        const QString path = directory.write("p.hlproject", original);
        const QString imageDirectory = HOUGHLENS_TEST_FILES "/release-1/street";
        const Dataset before = Project::read(path, imageDirectory);
        QCOMPARE(readFile(path), original);
        QVERIFY(!before.runs.empty() && before.images[0].objects.at(0).id != 0);

        // A failure after the old tables were dropped leaves format 1.
        Database(path.toStdString(), false).executeScript("CREATE TABLE run_records (conflict)");
        QVERIFY_THROWS_EXCEPTION(InvalidProjectError, Project(path, before));
        QVERIFY(std::ranges::equal(Project::read(path, imageDirectory).images, before.images));
        Database(path.toStdString(), false).executeScript("DROP TABLE run_records");

        const Project project(path, before);
        QCOMPARE(Database(path.toStdString(), false).queryInteger("PRAGMA user_version"), 2);
        const Dataset after = Project::read(path, imageDirectory);
        QVERIFY(std::ranges::equal(after.images, before.images));
        QVERIFY(after.splits == before.splits && after.categories == before.categories);
        QVERIFY(after.views == before.views && after.runs == before.runs &&
                after.revision == before.revision);
    }

    void unknownAndMissingFieldsAreTolerated()
    {
        const TemporaryDirectory directory;
        const QString path = directory.getPath("p.hlproject");
        {
            const Project project(path, createTwoImageDataset(directory));
        }
        // The record has unknown tag 0x63, then an object with tag 0x63, class "c" and box (0, 0, 2, 2).
        Database(path.toStdString(), false).executeScript(R"(
            CREATE TABLE source_files (path TEXT, fingerprint INTEGER);
            ALTER TABLE images ADD COLUMN frame INTEGER;
            UPDATE project SET description = '{"image_directory": "data", "later": [1], "views": [{"name": "up"}]}';
            UPDATE images SET record = x'63020102062863010002016303200000000000000000000000000000000000000000000000400000000000000040'
                WHERE name = 'a.jpg')");
        Dataset dataset = Project::read(path);
        const Object expected{
            .className = "c", .box = {0, 0, 2, 2}, .id = computeInitialObjectId("c", {0, 0, 2, 2})};
        QVERIFY(dataset.images[0].objects == std::vector{expected});
        QVERIFY(dataset.diagnostics.empty() && dataset.classesAreNamed && dataset.views.at(0).name == "up");

        dataset.images[0].objects[0].box.x1 = 7;
        Project(path, dataset).commit(dataset, {0}, false);
        QCOMPARE(Project::read(path).images[0].objects.at(0).id, expected.id);
    }

    void classIdsAreNeverReused()
    {
        const TemporaryDirectory directory;
        const QString path = directory.getPath("p.hlproject");
        Dataset dataset = createTwoImageDataset(directory);
        dataset.registerClasses({.objects = {{"car"}, {"bus"}}});
        dataset.categories.pop_back();
        dataset.classes = {"car"};
        const Project project(path, dataset);
        Dataset reopened = Project::read(path);
        reopened.registerClasses({.objects = {{"van"}, {"bus"}}});
        QCOMPARE(reopened.getCategoryId("bus"), 2);
        QCOMPARE(reopened.getCategoryId("van"), 3);
    }

    void yoloDescriptionOpensProjectOfItsDirectory()
    {
        const TemporaryDirectory directory;
        directory.writeImage("images/a.jpg");
        directory.write("labels/a.txt", "0 0.5 0.5 0.2 0.2\n");
        const QString yamlPath = directory.write("data.yaml", "train: images\nnames: [car]\n");
        Dataset dataset = readDataset({yamlPath});
        dataset.images[0].objects.at(0).view = "left";
        const Project project(getProjectPath(toQString(dataset.path)), dataset);
        QCOMPARE(readDataset({yamlPath}).images[0].objects.at(0).view, "left");
    }

    void dataMovedBeforeFirstEditIsRefused()
    {
        const TemporaryDirectory directory;
        const Dataset dataset = createTwoImageDataset(directory);
        QDir(directory.getPath()).rename("data", "moved");
        QVERIFY_THROWS_EXCEPTION(ProjectMovedError,
                                 Project(getProjectPath(toQString(dataset.path)), dataset));
    }

    void datasetCopyIsCopyOnWrite()
    {
        Dataset first;
        for (int i = 0; i < 200; ++i) {
            first.images.append({std::to_string(i)});
        }
        Dataset second = first;
        second.images[150].name = "changed";
        second.images.append({"more"});
        QVERIFY(first.images.size() == 200 && first.images[150].name == "150" &&
                second.images[149].name == "149");
        QCOMPARE(&std::as_const(first).images[0], &std::as_const(second).images[0]);
    }

    void secondWriterIsRefused()
    {
        const TemporaryDirectory directory;
        Dataset dataset = createTwoImageDataset(directory);
        const Dataset stale = dataset;
        const QString path = getProjectPath(toQString(dataset.path));
        {
            Project first(path, dataset);
            first.commit(dataset, {}, false);
            VERIFY_CONTAINS(captureError([&] { Project(path, dataset); }), "Another HoughLens is editing");
            QCOMPARE(readDataset({directory.getPath("data")}).format, "project");
        }
        VERIFY_CONTAINS(captureError([&] { Project(path, stale); }), "has changed this project");
        QCOMPARE(readDataset({directory.getPath("data"), {}, "images"}).format, "images");
    }

    void movedDirectoryReopensAndImagesAreRelinked()
    {
        const TemporaryDirectory directory;
        {
            const Dataset original = createTwoImageDataset(directory);
            const Project project(getProjectPath(directory.getPath("data")), original);
        }
        QDir(directory.getPath()).rename("data", "moved");
        QDir(directory.getPath()).rename("moved/sub", "elsewhere");
        directory.writeImage("moved/new.jpg");
        Dataset dataset = readDataset({directory.getPath("moved")});
        QCOMPARE(toQString(dataset.images[0].path), directory.getPath("moved/a.jpg"));
        QCOMPARE(dataset.images[2].name, "new.jpg");
        VERIFY_CONTAINS(formatDiagnostic(dataset.diagnostics.at(0)), "sub/b.jpg is missing");

        dataset.images[1].path = relinkImages(dataset, directory.getPath("elsewhere")).at(1);
        Project(toQString(dataset.path), dataset).commit(dataset, {1}, false);
        QCOMPARE(toQString(readDataset({directory.getPath("moved")}).images[1].path),
                 directory.getPath("elsewhere/b.jpg"));
    }

    void readOnlyDataUsesUserDirectory()
    {
        const TemporaryDirectory directory;
        const Dataset dataset = createTwoImageDataset(directory);
        QFile::setPermissions(directory.getPath("data"), QFile::ReadOwner | QFile::ExeOwner);
        const QString path = getProjectPath(toQString(dataset.path));
        const Project project(path, dataset);
        QFile::setPermissions(directory.getPath("data"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(!path.startsWith(directory.getPath()));
        QCOMPARE(toQString(readDataset({directory.getPath("data")}).path), path);
    }

    void otherFilesAreRefusedAndUnmodified()
    {
        const TemporaryDirectory directory;
        VERIFY_CONTAINS(
            captureError([&] { readDataset({directory.write("junk.hlproject", QByteArray(999, 'x'))}); }),
            "Invalid project file");
        const QString path = directory.getPath("p.hlproject");
        {
            const Project project(path, createTwoImageDataset(directory));
        }
        Database(path.toStdString(), false).executeScript("PRAGMA user_version = 99");
        const QByteArray before = readFile(path);
        VERIFY_CONTAINS(captureError([&] { readDataset({path}); }), "format version 99");
        QCOMPARE(readFile(path), before);
    }

    void relabellingAViewChangesTheModelWithoutRetraining()
    {
        const Model model = makeFixedModel();
        Dataset dataset;
        dataset.images.append(
            {model.examples[0].imageName, {}, Review::Reviewed, {model.examples[0].object}});
        QVERIFY(!updateExampleViews(model, dataset));
        dataset.images[0].objects[0].view = "north";
        dataset.views = {{"north", "right"}};
        const auto changed = updateExampleViews(model, dataset);
        QVERIFY(changed->codebook == model.codebook);
        QVERIFY((changed->computeOriginViews() == std::vector<std::uint8_t>{2, 1, 1, 0}));
    }
};

HOUGHLENS_TEST(ProjectTest)

} // namespace houghlens

#include "project_test.moc"
