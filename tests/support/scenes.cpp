#include "tests/support/scenes.h"

#include "engine/demo/demo_data.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/project.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/labelling.h"
#include "engine/workflows/presets.h"

#include <QLockFile>
#include <QTemporaryDir>

#include <opencv2/imgproc.hpp>

#include <filesystem>

namespace houghlens {
namespace {

const QTemporaryDir& getProcessDirectory()
{
    static const QTemporaryDir directory;
    return directory;
}

} // namespace

QString createOnce(const QString& name, const std::function<void(const QString&)>& create)
{
    const QDir directory(
        qEnvironmentVariable("HOUGHLENS_TEST_SCENES", getProcessDirectory().filePath("made")));
    directory.mkpath(".");
    QLockFile lock(directory.filePath(name + ".lock"));
    lock.setStaleLockTime(0);
    lock.lock();
    if (!directory.exists(name)) {
        create(directory.filePath(name));
    }
    return directory.filePath(name);
}

cv::Mat4b makeRandomTexture(cv::Size size, std::uint64_t seed)
{
    cv::Mat4b coarse(size.height / 6 + 2, size.width / 6 + 2);
    cv::RNG(seed + 1).fill(coarse, cv::RNG::UNIFORM, cv::Scalar(0, 0, 0, 255), cv::Scalar::all(256));
    cv::Mat4b image;
    cv::resize(coarse, image, size, 0, 0, cv::INTER_CUBIC);
    return image;
}

QString getSmallDemoDirectory()
{
    QString directory = getProcessDirectory().filePath("demo");
    if (!isDemo(directory)) {
        const QString shared = createOnce("demo", [](const QString& path) { writeDemo(path, {36, 10}); });
        std::filesystem::copy(shared.toStdString(), directory.toStdString(),
                              std::filesystem::copy_options::recursive);
    }
    return directory;
}

DataPart getSmallDemo(const QString& split)
{
    static const auto dataset = std::make_shared<const Dataset>(readDataset({getSmallDemoDirectory()}));
    return selectPart(dataset, split, Purpose::Everything);
}

QString writeEditedDemo(const QString& directory, const std::function<void(std::size_t, ImageEntry&)>& change)
{
    Dataset dataset = *getSmallDemo("train").dataset;
    std::size_t index = 0;
    for (const char* split : {"train", "test"}) {
        for (const std::size_t image : getSmallDemo(split).images) {
            change(index++, dataset.images[image]);
        }
    }
    QString path = directory + "/edited.hlproject";
    const Project project(path, dataset);
    return path;
}

Settings makeQuickSettings(bool verified)
{
    Settings settings = presetSettings(verified ? "forest" : "paper");
    settings.values["trees"] = verified ? "3" : "6";
    settings.values["background-patches"] = "8000";
    settings.values["verifier-windows"] = verified ? "48000" : "0";
    settings.values["verifier-cells"] = "320";
    return settings;
}

std::shared_ptr<const Model> getSmallModel(bool verified)
{
    static std::array<std::shared_ptr<const Model>, 2> models;
    std::shared_ptr<const Model>& model = models.at(verified ? 1 : 0);
    if (!model) {
        const QString modelPath =
            createOnce(verified ? "verified.hlm" : "paper.hlm", [&](const QString& path) {
                saveModel(
                    *train({.data = getSmallDemo("train"), .settings = makeQuickSettings(verified)}).model,
                    path.toStdString());
            });
        model = std::make_shared<const Model>(loadModel(modelPath.toStdString()));
        // It may have been trained on the copy of a process that has exited.
        if (const auto relinked = relinkExamples(*model, *getSmallDemo({}).dataset)) {
            model = relinked;
        }
    }
    return model;
}

QString getSmallModelFile(bool verified)
{
    QString path = getProcessDirectory().filePath(verified ? "verified.hlm" : "paper.hlm");
    saveModel(*getSmallModel(verified), path.toStdString());
    return path;
}

} // namespace houghlens
