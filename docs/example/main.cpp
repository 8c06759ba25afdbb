// Trains on a data set, detects in its first test image, and names the examples behind the best detection.

#include <engine/analysis/nearest_examples.h>
#include <engine/detection/detector.h>
#include <engine/io/dataset_reader.h>
#include <engine/io/image_file.h>
#include <engine/workflows/presets.h>
#include <engine/workflows/train.h>

#include <QCoreApplication>

#include <iostream>
#include <ranges>

using namespace houghlens;

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv); // it finds Qt's image plugins
    const auto dataset =
        std::make_shared<const Dataset>(readDataset({QCoreApplication::arguments().value(1)}));
    const auto model =
        train({.data = selectPart(dataset, {}, Purpose::Training), .settings = presetSettings("paper")})
            .model;

    const QImage image = loadImage(selectPart(dataset, {}, Purpose::Testing)[0]).pixels;
    const Detection best = Detector(model).detect(Pyramid(asMatrix(image))).detections.at(0);
    std::cout << "Score " << best.score << ", from " << best.support.votes.size() << " votes\n";

    const std::vector<NearExample> nearest = nearestExamples(best.support);
    for (const NearExample& near : nearest | std::views::take(3)) {
        std::cout << near.share << " of them from " << model->examples[near.example].imageName << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
