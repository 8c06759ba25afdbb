#include "engine/dataset/source_merge.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "engine/io/project.h"
#include "engine/io/source_reader.h"
#include "engine/workflows/write_back.h"
#include "tests/support/failures.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace houghlens {

/// One project for each data set, merged with its source files and written back to them.
class SourceMergeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TemporaryDirectory> m_directory;

    void writeCsv(const QString& name, const QByteArray& rows) const
    {
        m_directory->write("data/" + name, "filename,class,xmin,ymin,xmax,ymax\n" + rows);
    }

    Dataset readData(const QString& name = "data") const { return readDataset({m_directory->getPath(name)}); }

    static std::size_t findImage(const Dataset& dataset, const std::string& stem)
    {
        return std::ranges::find_if(dataset.images,
                                    [&](const ImageEntry& entry) {
                                        return QFileInfo(toQString(entry.name)).baseName() == toQString(stem);
                                    }) -
               dataset.images.begin();
    }

    /// The right edges of an image's boxes.
    static QList<long> getEdges(const Dataset& dataset, const std::string& stem)
    {
        QList<long> edges;
        for (const Object& object : dataset.images[findImage(dataset, stem)].objects) {
            edges.append(std::lround(object.box.x1));
        }
        return edges;
    }

    /// Opens `name`, adds a box whose right edge is at 90, and commits.
    void addBox(const QString& name, const std::string& stem, const std::string& className = "car") const
    {
        Dataset dataset = readData(name);
        Project project(getProjectPath(toQString(dataset.path)), dataset);
        const std::size_t image = findImage(dataset, stem);
        dataset.images[image].objects.push_back({className, {60, 10, 90, 50}});
        dataset.images[image].review = Review::Reviewed;
        dataset.registerClasses(dataset.images[image]);
        project.commit(dataset, {image}, false);
    }

    void setWritable(const QString& name, bool isWritable) const
    {
        QFile::setPermissions(m_directory->getPath(name),
                              QFile::ReadOwner | QFile::ExeOwner |
                                  (isWritable ? QFile::WriteOwner : QFile::ReadOwner));
    }

private Q_SLOTS:
    void init()
    {
        m_directory = std::make_unique<TemporaryDirectory>();
        int width = 120;
        for (const QString stem : {"a", "b", "c", "d"}) {
            m_directory->writeImage("data/" + stem + ".jpg", {width++, 80});
        }
        writeCsv("train.csv", "a.jpg,car,1,1,10,10\nb.jpg,car,1,1,20,10\n");
        writeCsv("test.csv", "c.jpg,car,1,1,30,10\n");
    }

    void editsAreVisibleThroughEveryPath_data()
    {
        QTest::addColumn<QString>("firstPath");
        QTest::addColumn<QString>("secondPath");
        QTest::newRow("directory first") << "data"
                                         << "data/train.csv";
        QTest::newRow("label file first") << "data/train.csv"
                                          << "data";
        QTest::newRow("image first") << "data"
                                     << "data/b.jpg";
    }

    void editsAreVisibleThroughEveryPath()
    {
        QFETCH(QString, firstPath);
        QFETCH(QString, secondPath);
        addBox(firstPath, "a");
        addBox(secondPath, "b");
        for (const QString path : {"data", "data/train.csv"}) {
            QCOMPARE(getEdges(readData(path), "a"), QList<long>({10, 90}));
            QCOMPARE(getEdges(readData(path), "b"), QList<long>({20, 90}));
        }
        // A split's file still stands for its own images.
        const DataPart test =
            selectPart(std::make_shared<Dataset>(readData("data/test.csv")), {}, Purpose::Training);
        QCOMPARE(test.size(), 1U);
        QCOMPARE(test[0].name, "c.jpg");
    }

    void otherLabelsInTheDirectoryAreNotReplacedByTheProject()
    {
        addBox("data", "a");
        m_directory->write("data/other.idl", R"("a.jpg": (1, 2, 44, 20).)");
        QCOMPARE(readData("data/other.idl").format, "tud");
        QCOMPARE(getEdges(readData(), "a"), QList<long>({10, 90}));
    }

    void changesOfEitherSideAreMerged()
    {
        addBox("data", "a");
        m_directory->writeImage("data/e.jpg");
        writeCsv("train.csv", "a.jpg,car,1,1,10,10\nb.jpg,bus,1,1,25,10\ne.jpg,car,1,1,50,10\n");
        const Dataset merged = readData();
        QCOMPARE(getEdges(merged, "a"), QList<long>({10, 90}));
        QCOMPARE(getEdges(merged, "b"), QList<long>({25}));
        QCOMPARE(getEdges(merged, "e"), QList<long>({50}));
        QCOMPARE(merged.splits.at("train"),
                 ImageIndices({findImage(merged, "a"), findImage(merged, "b"), findImage(merged, "e")}));
        QCOMPARE(merged.classes, std::vector<std::string>({"bus", "car"}));
        QVERIFY(merged.source.conflicts.empty());

        addBox("data", "c"); // stores the merge
        QCOMPARE(getEdges(readData(), "b"), QList<long>({25}));
    }

    void conflictPersistsUntilTheUserChooses_data()
    {
        QTest::addColumn<QString>("side");
        QTest::addColumn<QList<long>>("expectedEdges");
        QTest::newRow("project") << "project" << QList<long>{10, 90};
        QTest::newRow("source") << "source" << QList<long>{15};
    }

    void conflictPersistsUntilTheUserChooses()
    {
        QFETCH(QString, side);
        QFETCH(QList<long>, expectedEdges);
        addBox("data", "a");
        writeCsv("train.csv", "a.jpg,car,1,1,15.0,10\nb.jpg,car,1,1,20,10\n");
        addBox("data", "c");
        QCOMPARE(readData().source.conflicts.size(), 1U);
        QCOMPARE(getEdges(readData(), "a"), QList<long>({10, 90}));
        const QString path = m_directory->getPath("data");
        VERIFY_CONTAINS(runProgram({"info", path}).errors, "sync --prefer");
        QCOMPARE(runProgram({"sync", path, "--write"}).status, 1);

        QCOMPARE(runProgram({"sync", path, "--prefer", side}).status, 0);
        QVERIFY(readData().source.conflicts.empty());
        QCOMPARE(getEdges(readData(), "a"), expectedEdges);
    }

    void deletedLabelFilesLoseNoLabels()
    {
        addBox("data", "a");
        QFile::remove(m_directory->getPath("data/test.csv"));
        QCOMPARE(getEdges(readData(), "c"), QList<long>({30}));
        QCOMPARE(readData().source.conflicts.size(), 1U);
        QFile::remove(m_directory->getPath("data/train.csv"));
        QCOMPARE(getEdges(readData(), "b"), QList<long>({20}));
        QVERIFY(readData().source.conflicts.empty());
    }

    void projectWithoutBaseKeepsItsLabelsAndGainsNewOnes()
    {
        Dataset dataset = readData();
        dataset.source = {};
        dataset.images[findImage(dataset, "a")].objects.at(0).box.x1 = 12;
        ProjectFile::create(m_directory->getPath("data/labels.hlproject").toStdString(), dataset);
        writeCsv("test.csv", "c.jpg,car,1,1,30,10\nd.jpg,car,1,1,40,10\n");
        QCOMPARE(getEdges(readData(), "a"), QList<long>({12}));
        QCOMPARE(getEdges(readData(), "d"), QList<long>({40}));
        QVERIFY(readData().source.conflicts.empty());
    }

    void projectOfReadOnlyDataFollowsTheContent()
    {
        setWritable("data", false);
        addBox("data", "a");
        setWritable("data", true);
        QVERIFY(QDir(m_directory->getPath()).rename("data", "moved"));
        m_directory->writeImage("data/a.jpg", {50, 50});
        QCOMPARE(readData().format, "images");
        const Dataset moved = readData("moved");
        QCOMPARE(getEdges(moved, "a"), QList<long>({10, 90}));
        QCOMPARE(toQString(moved.images[findImage(moved, "a")].path), m_directory->getPath("moved/a.jpg"));
        QFile::remove(toQString(moved.path));
    }

    void lockOfAnotherHostIsNamedAndCanBeTakenOver()
    {
        addBox("data", "a");
        m_directory->write("data/labels.hlproject.lock", "4242\nhoughlens\nother-host\n");
        VERIFY_CONTAINS(runProgram({"sync", m_directory->getPath("data")}).errors, "other-host");
        QCOMPARE(runProgram({"sync", m_directory->getPath("data"), "--take-over"}).status, 0);

        Dataset first = readData();
        Project displaced(toQString(first.path), first);
        Project::removeLock(toQString(first.path));
        addBox("data", "b");
        QVERIFY_THROWS_EXCEPTION(StaleProjectError, displaced.commit(first, {0}, false));
    }

    void editsAreWrittenBackInEachFormat_data()
    {
        QTest::addColumn<QString>("format");
        for (const QString& format : getExportFormats()) {
            QTest::newRow(qPrintable(format)) << format;
        }
    }

    void editsAreWrittenBackInEachFormat()
    {
        QFETCH(QString, format);
        const QString path = m_directory->getPath("export");
        const DataPart data = selectPart(std::make_shared<Dataset>(readData()), {}, Purpose::Everything);
        exportLabels(data, format, format == "coco" ? path + "/labels.json" : path);
        for (std::size_t i = 0; format == "coco" && i < data.size(); ++i) {
            QFile::copy(toQString(data[i].path), path + u'/' + toQString(data[i].name));
        }
        const Dataset original = readData("export");
        QFile::copy(m_directory->getPath("data/d.jpg"),
                    QFileInfo(toQString(original.images[0].path)).dir().filePath("e.jpg"));
        addBox("export", "a");
        addBox("export", "e");

        const ProcessResult result = runProgram({"sync", path, "--write"});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        const Dataset written = readDataset({path, {}, format});
        QCOMPARE(getEdges(written, "a"), QList<long>({10, 90}));
        QCOMPARE(getEdges(written, "b"), QList<long>({20}));
        QCOMPARE(getEdges(written, "e"), QList<long>({90}));
        QCOMPARE(written.splits.size(), original.splits.size());
        QVERIFY(readData("export").source.conflicts.empty());
        QVERIFY(findEditedImages(readData("export")).empty());
    }

    void writeBackReplacesOnlyAffectedFilesAndKeepsABackup()
    {
        const QByteArray train = readFile(m_directory->getPath("data/train.csv"));
        const QByteArray test = readFile(m_directory->getPath("data/test.csv"));
        addBox("data", "a");
        const WriteBackSummary summary = writeBackLabels(readData());
        QCOMPARE(readFile(summary.backupDirectory + "/train.csv"), train);
        QCOMPARE(readFile(m_directory->getPath("data/test.csv")), test);
        QCOMPARE(getEdges(readSource(DataSource{m_directory->getPath("data/train.csv")}).dataset, "a"),
                 QList<long>({10, 90}));
    }

    void writeBackThatWouldLoseLabelsChangesNothing()
    {
        writeCsv("train.csv", "a.jpg,car,1,1,10,10\nb.jpg,car,1,one,20,10\n");
        addBox("data", "a");
        VERIFY_CONTAINS(captureError([&] { writeBackLabels(readData()); }), "train.csv:3");

        m_directory->writeImage("yolo/images/a.jpg");
        m_directory->write("yolo/data.yaml", "train: images\nnames: [car]\n");
        const QString labelFile = m_directory->write("yolo/labels/a.txt", "0 0.5 0.5 0.2 0.2\n");
        addBox("yolo/data.yaml", "a", "bus");
        VERIFY_CONTAINS(captureError([&] { writeBackLabels(readData("yolo")); }), "new class");
        QCOMPARE(readFile(labelFile), "0 0.5 0.5 0.2 0.2\n");
    }
};

HOUGHLENS_TEST(SourceMergeTest)

} // namespace houghlens

#include "source_merge_test.moc"
