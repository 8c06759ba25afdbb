#include "engine/backends/registry.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/storage/files.h"
#include "engine/storage/model_checksum.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/labelling.h"
#include "engine/workflows/presets.h"
#include "tests/support/forest_fixtures.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonObject>

#include <csignal>
#include <sys/resource.h>

namespace houghlens {

class ModelFileTest : public QObject {
    Q_OBJECT

    static QString captureDecodeError(const std::string& bytes)
    {
        return captureError([&] { decodeModel(bytes, "m.hlm"); });
    }

    static bool areModelsEqual(const Model& a, const Model& b)
    {
        const ClassForest& first = *getClassForest(a);
        const ClassForest& second = *getClassForest(b);
        return static_cast<const ExampleSet&>(a) == b && a.settings == b.settings &&
               a.calibrations == b.calibrations && a.gallery == b.gallery &&
               a.trainingImages == b.trainingImages && first.size == second.size &&
               first.forest == second.forest && first.verifier == second.verifier;
    }

    /// The file of `model` as another version of the program could have written it.
    static std::string rewriteModel(const Model& model,
                                    const std::function<void(QJsonObject&, SafetensorsWriter&)>& change)
    {
        const std::string bytes = encodeModel(model);
        const SafetensorsReader reader(std::as_bytes(std::span(bytes)));
        SafetensorsWriter writer;
        for (const auto& [key, value] : reader.getMetadata()) {
            writer.setMetadata(key, value);
        }
        for (const auto& [name, tensor] : reader.getTensors()) {
            writer.addTensor(name, tensor);
        }
        QJsonObject json =
            QJsonDocument::fromJson(QByteArray::fromStdString(reader.getMetadata().at("houghlens.model")))
                .object();
        change(json, writer);
        writer.setMetadata("houghlens.model", QJsonDocument(json).toJson().toStdString());
        return serializeWithChecksum(writer);
    }

private Q_SLOTS:
    void modelRoundTripPreservesAllFields()
    {
        for (const bool verified : {false, true}) {
            Settings settings = makeQuickSettings(verified);
            settings.values["verifier-windows"] = verified ? "4800" : "0";
            const auto model = train({.data = getSmallDemo("train"), .settings = settings}).model;
            const TemporaryDirectory directory;
            const std::string path = directory.getPath("no-suffix").toStdString();
            saveModel(*model, path);
            QVERIFY(isModelFile(path));
            QVERIFY(areModelsEqual(loadModel(path), *model));
        }
    }

    void format1ModelOpensAndDetects()
    {
        const auto model = std::make_shared<const Model>(loadModel(HOUGHLENS_TEST_FILES "/format-1.hlm"));
        QVERIFY(model->getClassNames() == std::vector<std::string>{"vehicle"});
        QVERIFY(getClassForest(*model)->verifier.isTrained() && model->classes[0].views.size() == 8 &&
                !model->gallery.empty());
        const DataPart test = getSmallDemo("test");
        VERIFY_AT_LEAST(evaluateDetections(test, detectImages(Detector(model), test).images, {"vehicle"},
                                           Protocol::Voc2007)
                            .computeMeanMetric(),
                        0.7);
    }

    void format1ModelSurvivesSavingAndFindsItsLabels()
    {
        const Dataset dataset = readDataset({HOUGHLENS_TEST_FILES "/release-1/street"});
        for (const std::string preset : {"default", "fast", "paper"}) {
            const Model model = loadModel(HOUGHLENS_TEST_FILES "/release-1/models/" + preset + ".hlm");
            QVERIFY(areModelsEqual(decodeModel(encodeModel(model), {}), model));
            QCOMPARE(model.examples.size(), 22U);
            for (const Example& example : model.examples) {
                QVERIFY(example.crop.starts_with("\xff\xd8"));
                QVERIFY(findExampleImage(example, dataset));
            }
        }
    }

    void unknownKeysAndTensorsAreIgnored()
    {
        const Model model = makeFixedModel();
        const Model decoded =
            decodeModel(rewriteModel(model,
                                     [](QJsonObject& json, SafetensorsWriter& writer) {
                                         json["future"] = QJsonArray{1, 2};
                                         for (const char* key : {"classes", "examples"}) {
                                             QJsonArray items = json[key].toArray();
                                             QJsonObject first = items[0].toObject();
                                             first["future"] = true;
                                             items[0] = first;
                                             json[key] = items;
                                         }
                                         writer.setMetadata("future", "text");
                                         writer.addTensor("future.weights", std::array{1.0F});
                                     }),
                        {});
        QVERIFY(areModelsEqual(decoded, model));
    }

    void addingOrRemovingSettingsKeepsModelsValid()
    {
        const Model original = makeFixedModel();
        for (const SettingSpec& spec : getBackend("forest").getSettingSpecs()) {
            Model model = original;
            model.settings.values.erase(spec.name); // as stored before the setting existed
            model.settings.values["future-setting"] = "on";
            const auto decoded = std::make_shared<const Model>(decodeModel(encodeModel(model), {}));
            QCOMPARE(spec.getValue(decoded->settings), spec.defaultValue);
            QVERIFY(!Detector(decoded).detect(Pyramid(makeRandomTexture({80, 60}, 1))).detections.empty());
        }
    }

    void missingKeysTakeDefaults()
    {
        const Model decoded =
            decodeModel(rewriteModel(makeFixedModel(),
                                     [](QJsonObject& json, SafetensorsWriter&) {
                                         json = {{"backend", "forest"},
                                                 {"classes", QJsonArray{QJsonObject{{"name", "thing"}}}},
                                                 {"examples", json["examples"]}};
                                     }),
                        {});
        QCOMPARE(decoded.settings.values.at("trees"), "15");
        QCOMPARE(decoded.calibrations.at(0).computeProbability(0), 0.5);
    }

    void newerFormatIsRefused()
    {
        const std::string bytes = rewriteModel(makeFixedModel(), [](QJsonObject&, SafetensorsWriter& writer) {
            writer.setMetadata("houghlens.format", "9");
        });
        QVERIFY_THROWS_EXCEPTION(UnsupportedVersionError, decodeModel(bytes, "m.hlm"));
        VERIFY_CONTAINS(captureDecodeError(bytes), "format version 9");
    }

    void corruptionNeverGivesAnotherModel()
    {
        const Model model = makeFixedModel();
        const std::string bytes = encodeModel(model);
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            std::string corrupted = bytes;
            corrupted[i] = static_cast<char>(corrupted[i] ^ 0x10);
            // Some bytes, such as those of the checksum's key, do not affect the contents.
            QVERIFY(captureDecodeError(corrupted).startsWith("m.hlm: ") ||
                    areModelsEqual(decodeModel(corrupted, {}), model));
            VERIFY_CONTAINS(captureDecodeError(bytes.substr(0, i)),
                            i < 100 ? "m.hlm: " : "Invalid model file");
        }
        std::string format1 = readBytes(HOUGHLENS_TEST_FILES "/release-1/run/model.hlm");
        VERIFY_CONTAINS(captureDecodeError(format1.substr(0, 1000)), "body size = 968");
        format1[1000] = static_cast<char>(format1[1000] ^ 1);
        VERIFY_CONTAINS(captureDecodeError(format1), "checksum");
    }

    void validChecksumIsNotTrusted()
    {
        const auto captureForestError = [](const std::function<void(ClassForest&)>& change) {
            return captureDecodeError(encodeModel(makeFixedModel(change)));
        };
        VERIFY_CONTAINS(captureForestError([](ClassForest& c) { c.forest.trees[0][0].next = 2; }),
                        "Invalid model file: forest.0.node_links[0] = 2; expected [0, 1]");
        VERIFY_CONTAINS(captureForestError([](ClassForest& c) {
                            c.forest.trees[0] = {Node{{0, 1, 2, 0}, 0}, Node(), Node()};
                        }),
                        "node_links[0] = 0");
        VERIFY_CONTAINS(captureForestError([](ClassForest& c) { c.forest.leaves[0].occurrenceCount = 3; }),
                        "leaf_occurrences[3] = 1");
        VERIFY_CONTAINS(captureForestError([](ClassForest& c) {
                            c.forest.origins[0] = {2, false};
                        }),
                        "occurrence_origins[0]");
        VERIFY_CONTAINS(captureForestError([](ClassForest& c) { c.size.height = 0; }), "object_height = 0");
        VERIFY_CONTAINS(captureForestError([](ClassForest& c) {
                            c.verifier.network = {{8, 8}, {{2, 32}, {0, 32}}, {1, 2, 3}};
                        }),
                        "verifier_weights");
        Model model = makeFixedModel();
        model.gallery = {{model.examples[0], {3}}};
        VERIFY_CONTAINS(captureDecodeError(encodeModel(model)), "gallery[0].signature = 3");
        model.settings.values["sigma"] = "1e9";
        VERIFY_CONTAINS(captureDecodeError(encodeModel(model)), "sigma must be a number from 1 to 10");
    }

    void otherFilesAreNotOverwritten()
    {
        const TemporaryDirectory directory;
        const QString photo = directory.writeImage("photo.jpg");
        const QByteArray photoBytes = readFile(photo);
        QVERIFY_THROWS_EXCEPTION(FileError, saveModel(makeFixedModel(), photo.toStdString()));
        QCOMPARE(readFile(photo), photoBytes);
        const QString labels = directory.write("coco.json", R"({"images": []})");
        QVERIFY_THROWS_EXCEPTION(FileError, DetectionsWriter{labels});
        QCOMPARE(readFile(labels), R"({"images": []})");
    }

    void failedWritePreservesExistingFile()
    {
        const TemporaryDirectory directory;
        const QString path = directory.write("m.hlm", "old");
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const rlimit lowLimit{100, originalLimit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &lowLimit);
        const QString error = captureError([&] { saveModel(makeFixedModel(), path.toStdString()); });
        setrlimit(RLIMIT_FSIZE, &originalLimit);
        VERIFY_CONTAINS(error, "m.hlm: ");
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QDir(directory.getPath()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void paperPresetHasThePapersValues()
    {
        Settings settings = presetSettings("paper");
        const std::map<std::string, std::string> expected = {{"trees", "15"},
                                                             {"depth", "20"},
                                                             {"leaf-patches", "20"},
                                                             {"patches", "100"},
                                                             {"background-patches", "20000"},
                                                             {"patch-centres", "edges"},
                                                             {"sigma", "2.5"},
                                                             {"maxima", "20"},
                                                             {"view-neighbours", "35"},
                                                             {"mirror", "off"},
                                                             {"mining-rounds", "0"},
                                                             {"verifier-windows", "0"}};
        QVERIFY(std::ranges::includes(settings.values, expected));
        settings.values["trees"] = "0";
        VERIFY_CONTAINS(captureError([&] { normalizeSettings(settings); }),
                        "trees must be an integer from 1 to 100");
    }
};

HOUGHLENS_TEST(ModelFileTest)

} // namespace houghlens

#include "model_file_test.moc"
