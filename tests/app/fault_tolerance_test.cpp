#include "engine/io/files.h"
#include "engine/storage/model_file.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QStandardPaths>
#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace houghlens {

class FaultToleranceTest : public QObject {
    Q_OBJECT

    /// With 1 GB for its data. AddressSanitizer reserves far more before the program starts.
    static ProcessResult runInfoWithMemoryLimit(const QString& path)
    {
#ifdef HOUGHLENS_SANITIZED
        return runProgram({"info", path});
#else
        return runShell(R"(ulimit -d 1000000; houghlens info "$1")", {path});
#endif
    }

private Q_SLOTS:
    void inputAboveLimitIsRejectedWithTheLimit()
    {
        const TemporaryDirectory directory;
        const auto runInfoOn = [&](const QString& name, const QByteArray& bytes) {
            const ProcessResult process = runInfoWithMemoryLimit(directory.write(name, bytes));
            return process.status == 0 || process.status == 1 ? process.errors + process.output
                                                              : QString("status %1").arg(process.status);
        };
        VERIFY_CONTAINS(runInfoOn("wide.pgm", "P5 30000 30000 255 "), "limit of 128 megapixels");
        VERIFY_CONTAINS(runInfoOn("deep.xml", "<annotation><object>" + QByteArray("<a>").repeated(100000)),
                        "limit of 64");
        VERIFY_CONTAINS(runInfoOn("deep.json", R"({"images":[)" + QByteArray("[").repeated(100000)),
                        "limit of 1024");
        directory.write("yolo/1.txt", "0 0.5 0.5 0.2 0.2");
        VERIFY_CONTAINS(runInfoOn("yolo/data.yaml", "names: " + QByteArray("[").repeated(100000)),
                        "limit of 500");

        const QByteArray header = "filename,class,xmin,ymin,xmax,ymax\n";
        VERIFY_CONTAINS(runInfoOn("crowd.csv", header + QByteArray("a.jpg,car,0,0,9,9\n").repeated(100001)),
                        "limit of 100000 in an image");
        QByteArray classes = header;
        for (int i = 0; i <= 20000; ++i) {
            classes += "a.jpg,c" + QByteArray::number(i) + ",0,0,9,9\n";
        }
        VERIFY_CONTAINS(runInfoOn("classes.csv", classes), "more than 20000 classes");
        QVERIFY(QFile::resize(directory.write("huge.csv", header), qint64{1025} << 20));
        VERIFY_CONTAINS(runInfoWithMemoryLimit(directory.getPath("huge.csv")).errors, "limit of 1024 MB");
    }

    void fileSizeLimitPreservesExistingOutput()
    {
        const TemporaryDirectory directory;
        const QString detectionsPath = directory.write("found.json", "[]");
        const ProcessResult process =
            runShell(R"(ulimit -f 1; houghlens detect "$1" "$2" -o "$3")",
                     {getSmallModelFile(false), getSmallDemoDirectory(), detectionsPath});
        QCOMPARE(process.status, 1);
        VERIFY_CONTAINS(process.errors, "found.json: The file cannot be written");
        QCOMPARE(readFile(detectionsPath), "[]");

        VERIFY_CONTAINS(runShell(R"(ulimit -f 1; houghlens convert "$1" --to voc -o "$2")",
                                 {getSmallDemoDirectory(), directory.getPath("voc")})
                            .errors,
                        "free space");
        QCOMPARE(QDir(directory.getPath()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList("found.json"));
        VERIFY_CONTAINS(runShell(R"(houghlens info "$1" >/dev/full)", {getSmallDemoDirectory()}).errors,
                        "cannot be written to standard output");
    }

    void readOnlyOutputIsRejectedBeforeTraining()
    {
        // Nobody can write to /proc, root included.
        const ProcessResult process = runProgram({"train", getSmallDemoDirectory(), "-o", "/proc/model.hlm"});
        QCOMPARE(process.status, 1);
        VERIFY_CONTAINS(process.errors, "model.hlm: The file cannot be written");
    }

    void cachedImagesMayBeDeletedDuringTraining()
    {
        const TemporaryDirectory directory;
        const auto dataset = std::make_shared<Dataset>(*getSmallDemo("train").dataset);
        for (ImageEntry& entry : dataset->images) {
            entry.path =
                directory
                    .write(QString::fromStdString(entry.name), readFile(QString::fromStdString(entry.path)))
                    .toStdString();
        }
        const Context context(
            [&](const Progress& progress) {
                if (progress.phase.toString() == "growing tree") {
                    QDir(directory.getPath("images")).removeRecursively();
                }
            },
            {});
        const QString error = captureError([&] {
            train({.data = selectPart(dataset, {}, Purpose::Training), .settings = makeQuickSettings(false)},
                  context);
        });
        QVERIFY(!QFileInfo::exists(directory.getPath("images")));
        QCOMPARE(error, QString());
    }

    void killDuringSaveLeavesValidModel()
    {
        const TemporaryDirectory directory;
        const QString path = directory.getPath("m.hlm");
        saveModel(*getSmallModel(false), path.toStdString());
        const QByteArray bytes = readFile(path);
        for (int round = 0; round < 10; ++round) {
            const pid_t child = fork();
            if (child == 0) {
                while (true) {
                    writeFile(path, bytes);
                }
            }
            QThread::msleep(3 + 4 * round);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            QVERIFY(encodeModel(loadModel(path.toStdString()), path.toStdString()) == bytes.toStdString());
        }
    }

    void numbersAreIndependentOfLocale()
    {
        const TemporaryDirectory directory;
        const QString script = R"(
            export LOCPATH=$1 LC_ALL=$2; mkdir "$1/$3"; cd "$1/$3"
            houghlens detect "$4" "$5" --sigma 2.25 -o found.json >/dev/null
            houghlens evaluate "$5" found.json --threshold 0.5 --report report >/dev/null
            houghlens convert "$5" --to csv -o labels.csv >/dev/null
            cat found.json labels.csv report/*.csv report/*.svg; houghlens evaluate "$5" found.json)";
        if (runShell(R"(localedef -i de_DE -f UTF-8 "$1/de_DE.UTF-8")", {directory.getPath()}).status != 0) {
            QSKIP("It needs the package locales.");
        }
        QCOMPARE(runShell("LOCPATH=$1 LC_ALL=de_DE.UTF-8 locale decimal_point", {directory.getPath()}).output,
                 ",\n");
        const ProcessResult point = runShell(script, {directory.getPath(), "C.UTF-8", "point",
                                                      getSmallModelFile(false), getSmallDemoDirectory()});
        const ProcessResult comma =
            runShell("export LANGUAGE=en" + script, {directory.getPath(), "de_DE.UTF-8", "comma",
                                                     getSmallModelFile(false), getSmallDemoDirectory()});
        VERIFY_CONTAINS(point.output, "AP 0.");
        QVERIFY(comma.output == point.output);
    }

    void shardsUnderGnuParallelScoreLikeOneRun()
    {
        if (QStandardPaths::findExecutable("parallel").isEmpty()) {
            QSKIP("It needs GNU parallel.");
        }
        const TemporaryDirectory directory;
        const ProcessResult process =
            runShell(R"(cd "$1"; export HOME=$1; ln -s "$2" car.hlm; ln -s "$3" data
            parallel houghlens detect car.hlm data --threads 1 --shard {}/4 -o part-{}.json ::: 1 2 3 4 >&2
            houghlens detect car.hlm data -o whole.json >&2
            houghlens evaluate data part-*.json --json > parts
            houghlens evaluate data whole.json --json | cmp parts; cat parts)",
                     {directory.getPath(), getSmallModelFile(false), getSmallDemoDirectory()});
        QCOMPARE(process.status, 0);
        QCOMPARE(process.parseJson()["images"], 10);
    }

    void bashCompletesSubcommandsOptionsAndChoices()
    {
        const auto completeWords = [](const QString& words) {
            const QString script =
                "source <(houghlens manual bash); COMP_WORDS=($*); COMP_CWORD=$(($# - 1)); "
                "_houghlens houghlens ${@: -1} ${@: -2:1}; echo ${COMPREPLY[*]}";
            return runShell("bash -c \"$1\" bash $2", {script, words}).output.trimmed();
        };
        QCOMPARE(completeWords("houghlens au"), "audit");
        QCOMPARE(completeWords("houghlens train data --pos"), "--positives-only");
        QCOMPARE(completeWords("houghlens train data --preset fa"), "fast");
        QCOMPARE(completeWords("houghlens evaluate data --rule c"), "coco");
        QCOMPARE(completeWords("houghlens experiment oc"), "occlusion");
        QCOMPARE(completeWords("houghlens --d"), "--demo");
    }
};

HOUGHLENS_TEST(FaultToleranceTest)

} // namespace houghlens

#include "fault_tolerance_test.moc"
