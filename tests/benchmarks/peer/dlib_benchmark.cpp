// Trains dlib's HOG detector and our presets on the VOC cars, and times them in turn on each image.
// With a number as its argument, dlib trains on only so many images. That saves a quarter of an hour
// and leaves its detection time as it is, but its AP and training time then mean nothing.

#include "engine/core/parallel.h"
#include "engine/core/stopwatch.h"
#include "engine/io/dataset_reader.h"
#include "engine/workflows/evaluate.h"
#include "engine/workflows/presets.h"
#include "engine/workflows/train.h"
#include "ui/report/report.h"

#include <dlib/image_processing.h>
#include <dlib/image_transforms.h>
#include <dlib/svm_threaded.h>

#include <QCoreApplication>

#include <iostream>

namespace houghlens {
namespace {

using Scanner = dlib::scan_fhog_pyramid<dlib::pyramid_down<6>>;
using GreyImage = dlib::array2d<unsigned char>;
using Boxes = std::vector<std::vector<dlib::rectangle>>;

constexpr int enlargement = 2;
constexpr double windowSide = 64;
constexpr int threads = 2;

GreyImage enlargedGrey(const QImage& image)
{
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
    GreyImage small(grey.height(), grey.width());
    for (int y = 0; y < grey.height(); ++y) {
        std::copy_n(grey.constScanLine(y), grey.width(), &small[y][0]);
    }
    GreyImage large(enlargement * small.nr(), enlargement * small.nc());
    dlib::resize_image(small, large);
    return large;
}

double aspectOf(const Object& object)
{
    return object.box.width() / object.box.height();
}

/// One detector for the cars with an aspect ratio in [least, most); the others are ignored.
dlib::object_detector<Scanner> trainThird(const DataPart& data, double least, double typical, double most)
{
    dlib::array<GreyImage> images;
    Boxes boxes(data.size());
    Boxes ignored(data.size());
    for (std::size_t i = 0; i < data.size(); ++i) {
        images.push_back(enlargedGrey(loadImage(data[i]).pixels));
        for (const Object& car : data[i].getClassObjects("car")) {
            const auto side = [](double value) { return std::lround(enlargement * value); };
            const bool wanted = !car.difficult && aspectOf(car) >= least && aspectOf(car) < most;
            (wanted ? boxes : ignored)[i].emplace_back(side(car.box.x0), side(car.box.y0),
                                                       side(car.box.x1) - 1, side(car.box.y1) - 1);
        }
    }
    dlib::add_image_left_right_flips(images, boxes, ignored);
    Scanner scanner;
    scanner.set_detection_window_size(std::lround(windowSide * std::sqrt(typical)),
                                      std::lround(windowSide / std::sqrt(typical)));
    dlib::structural_object_detection_trainer<Scanner> trainer(scanner);
    trainer.set_num_threads(threads);
    trainer.set_c(150);
    trainer.set_epsilon(0.05);
    const Boxes unobtainable = dlib::remove_unobtainable_rectangles(trainer, images, boxes);
    for (std::size_t i = 0; i < ignored.size(); ++i) {
        std::ranges::copy(unobtainable[i], std::back_inserter(ignored[i]));
    }
    return trainer.train(images, boxes, ignored);
}

struct Contender {
    QString name;
    double trainingSeconds;
    std::function<std::vector<ScoredBox>(const QImage&)> detect;
    double detectingSeconds = 0;
    std::vector<ImageDetections> found;
};

Contender trainDlib(const DataPart& data, const std::vector<double>& aspects)
{
    const Stopwatch clock;
    const auto at = [&](std::size_t sixths) {
        return sixths == 6 ? 1e9 : aspects[aspects.size() * sixths / 6];
    };
    std::vector<dlib::object_detector<Scanner>> detectors;
    for (const std::size_t first : {0, 2, 4}) {
        detectors.push_back(trainThird(data, at(first), at(first + 1), at(first + 2)));
    }
    return {"dlib", clock.seconds(), [detectors](const QImage& image) {
                std::vector<dlib::rect_detection> found;
                dlib::evaluate_detectors(detectors, enlargedGrey(image), found, -1);
                std::vector<ScoredBox> boxes;
                for (const dlib::rect_detection& one : found) {
                    const auto side = [](long value) { return static_cast<double>(value) / enlargement; };
                    boxes.push_back({Box{side(one.rect.left()), side(one.rect.top()),
                                         side(one.rect.right() + 1), side(one.rect.bottom() + 1)}
                                         .intersected(getImageBounds(image)),
                                     one.detection_confidence});
                }
                return boxes;
            }};
}

void addPreset(std::vector<Contender>& contenders, const DataPart& data, const QString& preset,
               double dlibsLeastHeight)
{
    const TrainResult trained = train({.data = data, .className = "car", .settings = presetSettings(preset)});
    for (const double minHeight : {0.0, dlibsLeastHeight}) {
        DetectOptions options = trained.model->settings.detection;
        options.minHeight = minHeight;
        const auto detector = std::make_shared<Detector>(trained.model, options);
        const auto estimator = std::make_shared<Estimator>(trained.model, options);
        contenders.push_back(
            {minHeight > 0 ? preset + ", from dlib's size" : preset, trained.totalSeconds,
             [detector, estimator](const QImage& image) {
                 return summarise(detector->detect(Pyramid(asMatrix(image)), {{}, false}), *estimator).boxes;
             }});
    }
}

void compareWithDlib(const QString& directory, std::size_t dlibsImages)
{
    const auto dataset = std::make_shared<const Dataset>(readDataset({directory}));
    const DataPart training = selectPart(dataset, {}, Purpose::Training);
    const DataPart test = selectPart(dataset, {}, Purpose::Testing);
    std::vector<double> aspects;
    for (const TrainingImage& image : planTraining({training, "car"})) {
        std::ranges::transform(image.positives, std::back_inserter(aspects), aspectOf);
    }
    std::ranges::sort(aspects);

    std::vector<Contender> contenders = {trainDlib(training.subsampleEvenly(dlibsImages), aspects)};
    for (const char* preset : {"forest", "fast"}) {
        runWithThreads(threads, [&] {
            addPreset(contenders, training, preset,
                      windowSide / enlargement / std::sqrt(aspects[aspects.size() / 2]));
        });
    }
    runWithThreads(1, [&] {
        for (std::size_t i = 0; i < test.size(); ++i) {
            for (Contender& contender : contenders) {
                const Stopwatch clock;
                contender.found.push_back({test.images[i], contender.detect(loadImage(test[i]).pixels)});
                contender.detectingSeconds += clock.seconds();
            }
        }
    });

    Table table{"VOC cars: training on two threads, detection with decoding on one",
                {{"detector", "AP", "training s", "detection ms"}}};
    for (const Contender& contender : contenders) {
        table.rows.push_back(
            {contender.name, fixed(evaluate(test, contender.found, "car", Rule::Voc2007).score.summary),
             fixed(contender.trainingSeconds, 1),
             fixed(1000 * contender.detectingSeconds / static_cast<double>(test.size()), 1)});
    }
    std::cout << formatTable(table).toStdString() << '\n';
}

} // namespace
} // namespace houghlens

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    houghlens::compareWithDlib(qEnvironmentVariable("HOUGHLENS_DATA") + "/voc2007",
                               QCoreApplication::arguments().value(1, "1000000").toUInt());
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
