#include "engine/demo/demo_data.h"

#include "engine/core/parallel.h"
#include "engine/demo/street.h"
#include "engine/io/csv_table.h"
#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"

#include <QDir>

namespace houghlens {
namespace {

constexpr QLatin1String noteFile("SYNTHETIC.txt");
constexpr QByteArrayView noteText =
    "This data set is synthetic. HoughLens rendered every image, and the boxes, views, azimuths and\n"
    "occlusion levels come from the 3-D scenes. Scores on it say nothing about real photographs.\n";
/// Test scenes are numbered from here, so that they stay the same whatever the number of training scenes.
constexpr std::size_t firstTestScene = 1'000'000;

std::vector<QStringList> labelRows(const QString& name, const std::vector<Object>& vehicles)
{
    if (vehicles.empty()) {
        return {QStringList(name) + QStringList(10, QString())};
    }
    std::vector<QStringList> rows;
    for (const Object& v : vehicles) {
        const auto text = [](double value) { return QString::number(value); };
        rows.push_back({name, toQString(v.className), text(v.box.x0), text(v.box.y0), text(v.box.x1),
                        text(v.box.y1), toQString(v.view), toQString(getOcclusionName(v.occlusion)),
                        text(v.attributes.at("azimuth")), v.truncated ? "1" : "0", v.difficult ? "1" : "0"});
    }
    return rows;
}

} // namespace

void writeDemo(const QString& directory, const DemoSize& size, const Context& context)
{
    const QDir dir(directory);
    const std::size_t total = size.trainingImages + size.testImages;
    const Context phase = context.createPhase(Engine::tr("rendering scene").toStdString());
    std::vector<std::pair<QString, QByteArray>> files(total);
    std::vector<std::vector<QStringList>> rows(total);
    parallelFor(total, [&](std::size_t i) {
        const bool isTest = i >= size.trainingImages;
        const std::size_t number = isTest ? i - size.trainingImages : i;
        const demo::Street street = demo::renderStreet(isTest ? firstTestScene + number : number);
        const QString name = QString("images/synthetic-%1-%2.jpg")
                                 .arg(isTest ? "test" : "train")
                                 .arg(number + 1, 3, 10, QChar(u'0'));
        files[i] = {name, encodeImage(toImage(street.image), "jpeg", 92)};
        rows[i] = labelRows(name, street.vehicles);
        phase.reportStep(total);
    });

    const auto table = [&](std::size_t from, std::size_t to) {
        QByteArray bytes = "filename,class,xmin,ymin,xmax,ymax,view,occlusion,azimuth,truncated,difficult\n";
        for (std::size_t i = from; i < to; ++i) {
            bytes += encodeCsv(rows[i]);
        }
        return bytes;
    };
    files.emplace_back("train.csv", table(0, size.trainingImages));
    files.emplace_back("test.csv", table(size.trainingImages, total));
    files.emplace_back(noteFile, noteText.toByteArray());

    // Nothing is written until all is known to be safe.
    for (const auto& [name, bytes] : files) {
        if (dir.exists(name) && readFile(dir.filePath(name)) != bytes) {
            throw FileError(dir.filePath(name),
                            Engine::tr("The demo would replace this file. Choose an empty directory."));
        }
    }
    makeDirectory(dir.filePath("images"));
    for (const auto& [name, bytes] : files) {
        if (!dir.exists(name)) {
            writeFile(dir.filePath(name), bytes);
        }
    }
}

bool isDemo(const QString& directory)
{
    return peekFile(QDir(directory).filePath(noteFile)) == noteText;
}

} // namespace houghlens
