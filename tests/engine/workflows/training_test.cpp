#include "engine/backends/forest/settings_table.h"
#include "engine/backends/forest/training/patch_collection.h"
#include "engine/core/parallel.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/image_cache.h"
#include "engine/io/messages.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/labelling.h"
#include "tests/support/forest_fixtures.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

namespace houghlens {

class TrainingTest : public QObject {
    Q_OBJECT

    /// The small demo's training split, after `change`.
    static TrainRequest makeRequest(const std::function<void(Dataset&)>& change)
    {
        TrainRequest request{.data = getSmallDemo("train").subsampleEvenly(12),
                             .settings = makeQuickSettings(false)};
        const auto dataset = std::make_shared<Dataset>(*request.data.dataset);
        change(*dataset);
        request.data.dataset = dataset;
        request.settings.values["trees"] = "2";
        return request;
    }

    static ImageEntry& getFirstTrainingImage(Dataset& dataset)
    {
        return dataset.images[dataset.splits.at("train").front()];
    }

    static void changeObjects(Dataset& dataset, const std::function<void(Object&)>& change)
    {
        for (ImageEntry& entry : dataset.images) {
            std::ranges::for_each(entry.objects, change);
        }
    }

private Q_SLOTS:
    void modelBytesAreIndependentOfThreadCount()
    {
        TrainRequest request = makeRequest([](Dataset&) {});
        request.settings = makeQuickSettings(true);
        request.settings.values["verifier-windows"] = "1000";
        std::vector<std::string> files;
        for (const int threads : {1, 2, 5}) {
            runWithThreads(threads, [&] { files.push_back(encodeModel(*train(request).model)); });
        }
        QVERIFY(files[0] == files[1] && files[0] == files[2]);
        request.settings.values["seed"] = "2";
        QVERIFY(getClassForest(*train(request).model)->forest !=
                getClassForest(decodeModel(files[0], {}))->forest);
    }

    void eachClassDetectsAsIfTrainedAlone()
    {
        TrainRequest request = makeRequest([](Dataset& dataset) {
            changeObjects(dataset,
                          [](Object& object) { object.className = object.box.x0 < 250 ? "near" : "far"; });
            dataset.images[dataset.splits.at("test").front()].objects.push_back({"absent", {0, 0, 9, 9}});
            dataset.classes.clear();
            dataset.registerAllClasses();
        });
        request.settings = makeQuickSettings(true);
        request.settings.values["verifier-windows"] = "500";
        QStringList warnings;
        const auto model =
            train(request,
                  Context({}, [&](const Message& message) { warnings.append(translateMessage(message)); }))
                .model;
        QVERIFY(model->getClassNames() == std::vector<std::string>({"far", "near"}));
        QCOMPARE(model->classes[1].id, request.data.dataset->getCategoryId("near"));
        VERIFY_CONTAINS(warnings.join(u' '), "without a training example: absent");

        const Pyramid image = decodeImage(getSmallDemo("test")[0]).pixels;
        const auto reloaded = std::make_shared<const Model>(decodeModel(encodeModel(*model), {}));
        const std::vector<Detection> all = Detector(reloaded).detect(image).detections;
        QVERIFY(std::ranges::is_sorted(all, std::greater(), &Detection::score));
        for (std::size_t classIndex = 0; classIndex < 2; ++classIndex) {
            request.classNames = QStringList{toQString(model->classes[classIndex].name)};
            const std::vector<Detection> expected = Detector(train(request).model).detect(image).detections;
            std::vector<Detection> actual = all;
            std::erase_if(actual,
                          [&](const Detection& detection) { return detection.classIndex != classIndex; });
            QVERIFY(!expected.empty());
            QVERIFY(std::ranges::equal(actual, expected, [](const Detection& a, const Detection& b) {
                return a.box == b.box && a.score == b.score &&
                       a.support.votes.size() == b.support.votes.size();
            }));
            for (const Vote& vote : actual.front().support.votes) {
                const Example& example = model->examples[vote.origin.getExample()];
                QCOMPARE(example.classIndex, classIndex);
                QVERIFY(model->codebook->locateOccurrence(vote.occurrence, example)
                            .intersects(example.object.box));
            }
        }
    }

    void examplesFollowTheirLabelsById()
    {
        const Model& model = *getSmallModel(false);
        Dataset dataset = *getSmallDemo("train").dataset;
        const Example& example = model.examples.front();
        const std::size_t image = findExampleImage(example, dataset).value();
        std::vector<Object>& objects = dataset.images[image].objects;
        const auto label = std::ranges::find(objects, example.object.id, &Object::id);
        label->box = {0, 0, 5, 5};
        label->view = "top";
        objects.push_back({.className = "vehicle", .box = example.object.box, .view = "bottom", .id = 7});
        QCOMPARE(updateExampleViews(model, dataset)->examples.front().object.view, "top");

        std::erase_if(objects, [&](const Object& object) { return object.id == example.object.id; });
        QVERIFY(!findExampleImage(example, dataset));
    }

    void planFollowsReviewState()
    {
        const Object car{"car", {0, 0, 9, 9}};
        const Object difficult{"car", {20, 0, 29, 9}, {}, {}, true};
        const Object bus{"bus", {40, 0, 49, 9}};
        auto dataset = std::make_shared<Dataset>();
        dataset->images.append({"a", {}, Review::Reviewed, {car, difficult, bus}});
        dataset->images.append({"b", {}, Review::Unreviewed});
        dataset->images.append({"c", {}, Review::Incomplete, {car}});
        dataset->images.append({"d", {}, Review::Reviewed});
        dataset->images[0].ignoreRegions = {{{}, {60, 0, 69, 9}}};
        dataset->registerAllClasses();
        TrainRequest request{selectPart(dataset, {}, Purpose::Training), {"CAR"}};
        const std::vector<TrainingImage> plan = planTraining(request).at(0).images;
        QCOMPARE(plan.size(), 3U);
        QVERIFY(plan[0].positives == std::vector{car});
        QCOMPARE(plan[0].classBoxes.size(), 3U);
        QVERIFY(plan[0].givesBackground && !plan[1].givesBackground && plan[2].givesBackground);

        request.positivesOnly = true;
        request.background = request.data;
        QStringList backgroundSources;
        for (const std::vector<TrainingClass> classes = planTraining(request);
             const TrainingImage& image : classes.at(0).images) {
            if (image.givesBackground) {
                backgroundSources.append(toQString(image.entry->name) +
                                         QString::number(image.classBoxes.size()));
            }
        }
        QCOMPARE(backgroundSources, QStringList({"a3", "b0", "d0"}));
    }

    void backgroundDuplicatesKeepTheirBoxes()
    {
        TrainRequest request = makeRequest([](Dataset&) {});
        request.positivesOnly = true;
        request.background =
            selectPart(std::make_shared<const Dataset>(readDataset({getSmallDemoDirectory() + "/images"})),
                       {}, Purpose::Training);
        std::size_t avoided = 0;
        for (const std::vector<TrainingClass> classes = planTraining(request);
             const TrainingImage& image : classes.at(0).images) {
            avoided += image.givesBackground ? image.classBoxes.size() : 0;
        }
        std::size_t labelled = 0;
        for (const ImageEntry& entry : request.data.dataset->images) {
            labelled += entry.objects.size();
        }
        QCOMPARE(avoided, labelled);
    }

    void patchCountsMatchSettings()
    {
        const TrainRequest request = makeRequest([](Dataset& dataset) {
            getFirstTrainingImage(dataset).hardNegatives = {{"vehicle", {10, 10, 200, 110}}};
        });
        const TrainResult result = train(request);
        const TrainingSet trainingSet{.classes = planTraining(request),
                                      .loadImage = decodeImage,
                                      .encodeCrop = [](const cv::Mat4b&) { return std::string(); }};
        const PatchCollection collection =
            collectPatches(trainingSet, trainingSet.classes.at(0), getClassForest(*result.model)->size,
                           getForestSettingsTable().readOptions(request.settings), {});
        // A narrow example can have fewer patches on its edges.
        VERIFY_NEAR(static_cast<double>(countPatches(collection.patches.positives)) /
                        static_cast<double>(result.model->examples.size()),
                    99, 1);
        QCOMPARE(countPatches(collection.patches.background), 8000U + 100);
        QVERIFY(std::ranges::all_of(result.model->examples, [](const Example& example) {
            return example.crop.empty() && !loadExampleCrop(example).isNull();
        }));
    }

    void unreadableImageIsReportedAndSkipped()
    {
        const TemporaryDirectory directory;
        QStringList warnings;
        const Context context({},
                              [&](const Message& message) { warnings.append(translateMessage(message)); });
        const TrainResult result = train(makeRequest([&](Dataset& dataset) {
                                             getFirstTrainingImage(dataset).path =
                                                 directory.write("bad.jpg", "x").toStdString();
                                         }),
                                         context);
        QCOMPARE(result.skippedImageCount, 1U);
        VERIFY_CONTAINS(warnings.join(u'\n'), "bad.jpg");
    }

    void errorsNameTheirValues()
    {
        const auto captureTrainingError = [](const std::function<void(Object&)>& change,
                                             const QString& className = {}) {
            TrainRequest request = makeRequest([&](Dataset& dataset) { changeObjects(dataset, change); });
            request.classNames = QStringList{className};
            request.data.images = {0};
            return captureError([&] { train(request); });
        };
        VERIFY_CONTAINS(captureTrainingError([](Object&) {}, "boat"),
                        "Unknown class \"boat\". Valid classes: vehicle");
        VERIFY_CONTAINS(captureTrainingError([](Object& object) { object.difficult = true; }),
                        "no example of \"vehicle\"");
        VERIFY_CONTAINS(captureTrainingError([](Object& object) {
                            object.box = {0, 0, 640, 400};
                        }),
                        "Sampled 0 background patches for \"vehicle\" from 1 images; at least 50");
        VERIFY_CONTAINS(captureTrainingError([](Object& object) {
                            object.box = {700, 0, 800, 50};
                        }),
                        "outside the images");
    }

    void singleExtremeBoxTrains()
    {
        for (const Box& box : {Box{300, 200, 400, 260}, Box{-50, 150, 700, 160}, Box{300, -20, 304, 500}}) {
            TrainRequest request = makeRequest([&](Dataset& dataset) {
                dataset.images[0].objects = {{"vehicle", box}};
            });
            request.data.images = {0};
            request.settings = makeQuickSettings(true);
            request.settings.values["verifier-windows"] = "200";
            const auto model = train(request).model;
            QCOMPARE(model->examples.size(), 1U);
            QCOMPARE(decodeModel(encodeModel(*model), {}).examples.size(), 1U);
        }
    }

    void progressIsMonotonicAndEveryPhaseCancels()
    {
        TrainRequest request = makeRequest([](Dataset&) {});
        request.settings = makeQuickSettings(true);
        request.settings.values["verifier-windows"] = "500";
        std::vector<Progress> steps;
        train(request, Context([&](const Progress& progress) { steps.push_back(progress); }, {}));
        QVERIFY(std::ranges::is_sorted(
            steps, [](const Progress& a, const Progress& b) { return a.fraction < b.fraction - 1e-9; }));
        VERIFY_NEAR(steps.back().fraction, 1, 1e-9);
        for (const Progress& first : steps) {
            if (first.completedSteps == 1) {
                const Context* running = nullptr;
                const Context context(
                    [&](const Progress& progress) {
                        if (progress.phase.toString() == first.phase.toString()) {
                            running->requestStop();
                        }
                    },
                    {});
                running = &context;
                QVERIFY_THROWS_EXCEPTION(Cancelled, train(request, context));
            }
        }
    }
};

HOUGHLENS_TEST(TrainingTest)

} // namespace houghlens

#include "training_test.moc"
