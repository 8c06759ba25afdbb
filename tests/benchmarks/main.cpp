#include "engine/io/backbone_download.h"
#include "engine/io/csv_table.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/presets.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"
#include "ui/report/chart.h"
#include "ui/report/overlays.h"

namespace houghlens {

QString getBenchmarkDirectory()
{
    return findRealData().isEmpty() ? getSmallDemoDirectory() : findRealData("voc2007");
}

DataPart getBenchmarkData(Purpose purpose)
{
    static const auto dataset = std::make_shared<const Dataset>(readDataset({getBenchmarkDirectory()}));
    return selectPart(dataset, {}, purpose);
}

QString getBenchmarkModelFile(const QString& preset)
{
    static const TemporaryDirectory scratch;
    QString path = qEnvironmentVariable("HOUGHLENS_MODELS", scratch.getPath()) + "/car-" + preset + ".hlm";
    if (!QFileInfo::exists(path)) {
        saveModel(*train({.data = getBenchmarkData(Purpose::Training),
                          .classNames = findRealData().isEmpty() ? QStringList() : QStringList{"car"},
                          .settings = presetSettings(preset)})
                       .model,
                  path.toStdString());
    }
    return path;
}

std::shared_ptr<const Model> getBenchmarkModel(const QString& preset)
{
    return std::make_shared<const Model>(loadModel(getBenchmarkModelFile(preset).toStdString()));
}

QString getLargePhotos()
{
    static const TemporaryDirectory scratch;
    QString directory = qEnvironmentVariable("HOUGHLENS_MODELS", scratch.getPath()) + "/photos";
    const DataPart data = getBenchmarkData(Purpose::Testing);
    const std::string className = getBenchmarkModel("paper")->classes.front().name;
    if (QFileInfo::exists(directory + "/labels.csv")) {
        return directory;
    }
    makeDirectory(directory);
    std::vector<QStringList> rows = {{"filename", "class", "xmin", "ymin", "xmax", "ymax"}};
    for (int number = 0; number < 4; ++number) {
        const QString name = QString("%1.jpg").arg(number);
        QImage photo(4000, 3000, QImage::Format_RGB32);
        for (int tile = 0; tile < 16; ++tile) {
            const ImageEntry& entry = data[(number * 16 + tile) % data.size()];
            const QImage pixels = loadImage(entry).pixels;
            const Box location =
                Box::fromCentre({500.0 + 1000 * (tile % 4), 375.0 + 750 * std::floor(tile / 4.0)}, 1000, 750);
            QPainter(&photo).drawImage(
                toQt(location), pixels.scaled(1000, 750, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            for (const Object& object : entry.getClassObjects(className)) {
                const Box& box = object.box;
                rows.push_back(
                    QStringList{name, toQString(className)} +
                    formatCorners(location.getPart({box.x0 / pixels.width(), box.y0 / pixels.height(),
                                                    box.x1 / pixels.width(), box.y1 / pixels.height()})));
            }
        }
        writeFile(directory + u'/' + name, encodeImage(photo, "jpeg", 90));
    }
    writeFile(directory + "/labels.csv", encodeCsv(rows));
    return directory;
}

void inMilliseconds(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace houghlens

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const houghlens::TestApplication application(true);
    houghlens::setBackboneDownloader(houghlens::downloadFile);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
