#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/project.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/training_runs.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <filesystem>

namespace houghlens {

class TrainingRunsTest : public QObject {
    Q_OBJECT

    static DataPart readTrainingPart(const QString& path)
    {
        return selectPart(std::make_shared<const Dataset>(readDataset({path})), {}, Purpose::Training);
    }

    static TrainingRun addFixedRun(const QString& dataPath)
    {
        const Model model = makeFixedModel();
        const TrainRequest request{.data = readTrainingPart(dataPath), .settings = model.settings};
        return RunStore(*request.data.dataset).add(model, request, {});
    }

    static void writeLabels(const TemporaryDirectory& directory, int right)
    {
        directory.writeImage("data/a.jpg");
        directory.write("data/labels.csv", "filename,class,xmin,ymin,xmax,ymax\na.jpg," +
                                               QByteArray::fromStdString(makeFixedModel().classes[0].name) +
                                               ",1,2," + QByteArray::number(right) + ",20\n");
    }

private Q_SLOTS:
    void storedCommandTrainsIdenticalBytes()
    {
        const TemporaryDirectory directory;
        const QString path =
            writeEditedDemo(directory.getPath("it's $HOME"), [](std::size_t, ImageEntry&) {});
        const LabelRules rules{.views = "azimuth:4"};
        TrainRequest request{
            .data = readTrainingPart(path), .classNames = {"vehicle"}, .settings = makeQuickSettings(false)};
        request.data.dataset = std::make_shared<const Dataset>(deriveLabels(*request.data.dataset, rules));
        const RunStore store(*request.data.dataset);
        const TrainingRun run = store.add(*train(request).model, request, rules);
        QCOMPARE(run.options, "paper --background-patches 8000 --verifier-cells 320 --trees 6");
        const QString command = QString::fromStdString(store.listRuns().at(0).command);
        QCOMPARE(runShell("cd \"$1\"; " + command, {directory.getPath()}).status, 0);
        // Without a path, the encoding omits the relative paths of the images.
        const auto encodeFile = [](const QString& file) {
            return encodeModel(loadModel(file.toStdString()));
        };
        QVERIFY(encodeFile(directory.getPath("model.hlm")) == encodeFile(store.getModelPath(1)));

        store.remove(1);
        QVERIFY(store.listRuns().empty());
        QCOMPARE(store.add(makeFixedModel(), request, {}).number, 2);
    }

    void checksumCoversOnlyTrainingInputs()
    {
        const DataPart data = getSmallDemo("train");
        const auto computeChecksumAfter = [&](std::size_t image,
                                              const std::function<void(ImageEntry&)>& change) {
            const auto dataset = std::make_shared<Dataset>(*data.dataset);
            change(dataset->images[image]);
            return computeTrainingDataChecksum({dataset, data.split, data.images}, "vehicle");
        };
        const std::uint32_t original = computeTrainingDataChecksum(data, "vehicle");
        const std::size_t first = data.images.front();
        QVERIFY(computeChecksumAfter(first, [](ImageEntry& entry) { entry.objects.front().box.x1 += 1; }) !=
                original);
        QVERIFY(computeChecksumAfter(first, [](ImageEntry& entry) {
                    entry.hardNegatives.push_back({"vehicle", {0, 0, 9, 9}});
                }) != original);
        QCOMPARE(computeChecksumAfter(first,
                                      [](ImageEntry& entry) {
                                          entry.objects.push_back({"tree", {0, 0, 9, 9}});
                                      }),
                 original);
        QCOMPARE(computeChecksumAfter(getSmallDemo("test").images.front(),
                                      [](ImageEntry& entry) { entry.objects.clear(); }),
                 original);
    }

    void runsFollowMovedDataAndDoNotHideSourceEdits()
    {
        const TemporaryDirectory directory;
        writeLabels(directory, 30);
        const TrainingRun run = addFixedRun(directory.getPath("data"));
        QVERIFY(findOutdatedRuns({run}, readTrainingPart(directory.getPath("data"))).empty());

        writeLabels(directory, 40);
        QVERIFY(QDir(directory.getPath()).rename("data", "moved"));
        const DataPart moved = readTrainingPart(directory.getPath("moved"));
        QCOMPARE(moved[0].objects.at(0).box.x1, 40.0);
        const RunStore store(*moved.dataset);
        QVERIFY(store.listRuns().at(0).record == run.record);
        QVERIFY(findOutdatedRuns(store.listRuns(), moved) == std::set{1});

        const Project project(getProjectPath(directory.getPath("moved")), *moved.dataset);
        QCOMPARE(RunStore(readDataset({directory.getPath("moved")})).getModelPath(1), store.getModelPath(1));
    }

    void readOnlyDataKeepsRunsInUserDirectory()
    {
        const TemporaryDirectory directory;
        writeLabels(directory, 30);
        const QString dataPath = directory.getPath("data");
        QFile::setPermissions(dataPath, QFile::ReadOwner | QFile::ExeOwner);
        addFixedRun(dataPath);
        QFile::setPermissions(dataPath, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(QDir(dataPath).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot));
        QCOMPARE(RunStore(readDataset({dataPath})).listRuns().size(), 1U);
    }

    void format1RunMovesToProjectAndStaysUpToDate()
    {
        const TemporaryDirectory directory;
        const QString dataPath = directory.getPath("street");
        const std::string goldenPath = HOUGHLENS_TEST_FILES "/release-1/";
        std::filesystem::copy(goldenPath + "street", dataPath.toStdString(),
                              std::filesystem::copy_options::recursive);
        const QString projectPath = directory.write(
            "street/labels.hlproject", QByteArray::fromStdString(readBytes(goldenPath + "labels.hlproject")));
        const std::filesystem::path format1Model = getFormat1RunDirectory(projectPath).getModelPath(1);
        createDirectories(format1Model.parent_path());
        std::filesystem::copy(goldenPath + "run", format1Model.parent_path());

        const DataPart before = readTrainingPart(dataPath);
        QCOMPARE(RunStore(*before.dataset).listRuns().size(), 1U);
        QVERIFY(findOutdatedRuns(RunStore(*before.dataset).listRuns(), before).empty());
        {
            const Project upgraded(projectPath, *before.dataset);
        }
        QVERIFY(!std::filesystem::exists(format1Model));
        QVERIFY(QDir(directory.getPath()).rename("street", "moved"));
        const DataPart after = readTrainingPart(directory.getPath("moved"));
        const RunStore store(*after.dataset);
        QCOMPARE(store.listRuns().at(0).options, "paper --trees 3");
        QVERIFY(findOutdatedRuns(store.listRuns(), after).empty());
        QVERIFY(readBytes(store.getModelPath(1).toStdString()) == readBytes(goldenPath + "run/model.hlm"));
        QCOMPARE(after.dataset->runs.size(), before.dataset->runs.size() - 1);
    }
};

HOUGHLENS_TEST(TrainingRunsTest)

} // namespace houghlens

#include "training_runs_test.moc"
