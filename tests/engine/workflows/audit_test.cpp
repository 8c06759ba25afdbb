#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/audit.h"
#include "engine/workflows/presets.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <QJsonArray>

namespace houghlens {

class AuditTest : public QObject {
    Q_OBJECT

    static DataPart trainingPart(const QString& path)
    {
        return selectPart(std::make_shared<const Dataset>(readDataset({path})), {}, Purpose::Training);
    }

    static Object& largest(ImageEntry& entry)
    {
        return *std::ranges::max_element(entry.objects, {},
                                         [](const Object& o) { return o.difficult ? 0 : o.box.getArea(); });
    }

private Q_SLOTS:
    void plantedFaultsComeFirst()
    {
        const TemporaryDirectory scratch;
        std::array<Object, 3> planted;
        const DataPart data =
            trainingPart(writeEditedDemo(scratch.getPath(), [&](std::size_t position, ImageEntry& entry) {
                if (position == 0) {
                    Object& object = largest(entry);
                    object.view = quantizeAzimuth(object.attributes["azimuth"] + 90, 8);
                    planted[0] = object;
                } else if (position == 1) {
                    planted[1] = largest(entry);
                    largest(entry).box = {0, 0, 110, 60};
                } else if (position == 2) {
                    planted[2] = largest(entry);
                    std::erase(entry.objects, planted[2]);
                }
            }));
        const Audit result = auditLabels(getSmallModel(true), data);
        const auto top = std::span(result.labels).first(result.labels.size() / 10);
        const auto wrongView = std::ranges::find(top, planted[0].box, &LabelIssue::box);
        QVERIFY(wrongView != top.end() && wrongView->type == LabelIssueType::WrongView);
        const auto moved = std::ranges::find(top, Box{0, 0, 110, 60}, &LabelIssue::box);
        QVERIFY(moved != top.end() && moved->type == LabelIssueType::MisplacedBox);
        QVERIFY(!moved->suggestedBox); // no detection overlaps it
        QVERIFY(findMaxIouIndex(result.unlabelled, planted[1].box));
        QVERIFY(findMaxIouIndex(result.unlabelled, planted[2].box));

        QVERIFY(std::ranges::is_sorted(result.examples, std::greater(), &ExampleSupport::computeNetError));
        double truePositiveShare = 0;
        for (const ExampleSupport& example : result.examples) {
            truePositiveShare += example.truePositiveShare;
        }
        VERIFY_NEAR(truePositiveShare, 1, 1e-4);

        const ProcessResult run =
            runProgram({"audit", getSmallModelFile(true), toQString(data.dataset->path), "--json"});
        QCOMPARE(run.parseJson()["labels"].toArray().size(), std::ssize(result.labels));
        QCOMPARE(run.parseJson()["labels"][0]["doubt"].toDouble(), result.labels.front().labelErrorScore);
        QCOMPARE(run.parseJson()["examples"][0]["example"].toInteger(), result.examples.front().example);
        VERIFY_CONTAINS(runProgram({"audit", getSmallModelFile(true), toQString(data.dataset->path)}).output,
                        "synthetic-train-002.jpg");
    }
};

HOUGHLENS_TEST(AuditTest)

} // namespace houghlens

#include "audit_test.moc"
