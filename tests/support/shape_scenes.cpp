#include "tests/support/shape_scenes.h"

#include "engine/core/random.h"
#include "engine/io/dataset_reader.h"
#include "engine/io/files.h"
#include "engine/io/image_file.h"
#include "engine/io/messages.h"
#include "engine/storage/model_file.h"
#include "engine/workflows/presets.h"
#include "tests/support/scenes.h"

#include <QPainter>
#include <QTemporaryDir>

namespace houghlens {

QString writeShapeScenes(const QString& directory, const ShapeSceneOptions& options)
{
    constexpr int cellSide = 84;
    makeDirectory(directory);
    QString labels = "filename,class,xmin,ymin,xmax,ymax\n";
    int labelIndex = 0;
    for (int index = 0; index < options.imageCount; ++index) {
        Random random{options.seed, static_cast<std::uint64_t>(index)};
        QImage image = toImage(makeRandomTexture({3 * cellSide, 2 * cellSide}, random.drawBits())).copy();
        QPainter painter(&image);
        painter.fillRect(image.rect(), QColor(120, 130, 120, 210));
        painter.setPen(Qt::NoPen);
        const QString name = QString("scene-%1-%2.png").arg(options.seed).arg(index, 2, 10, QChar(u'0'));
        std::array cells = {0, 1, 2, 3, 4, 5};
        bool isDisc = false;
        for (const int cell : random.sampleInPlace(std::span<int>(cells), 4)) {
            isDisc = !isDisc;
            const int side = 40 + static_cast<int>(random.drawIndex(16));
            const int x = cell % 3 * cellSide + 6 + static_cast<int>(random.drawIndex(cellSide - side - 12));
            const int y = cell / 3 * cellSide + 6 + static_cast<int>(random.drawIndex(cellSide - side - 12));
            painter.setBrush(isDisc ? QColor(220, 40, 30) : QColor(30, 60, 230));
            painter.drawRoundedRect(x, y, side, side, isDisc ? 100 : 0, isDisc ? 100 : 0, Qt::RelativeSize);
            Object label{isDisc ? "disc" : "square", {1.0 * x, 1.0 * y, 1.0 * (x + side), 1.0 * (y + side)}};
            if (options.editLabel) {
                options.editLabel(labelIndex++, label);
            }
            labels += QString("%1,%2,%3,%4,%5,%6\n")
                          .arg(name, toQString(label.className))
                          .arg(label.box.x0)
                          .arg(label.box.y0)
                          .arg(label.box.x1)
                          .arg(label.box.y1);
        }
        painter.end();
        writeFile(directory + u'/' + name, encodeImage(image, "png", 50));
    }
    writeFile(directory + "/labels.csv", labels.toUtf8());
    return directory + "/labels.csv";
}

DataPart readShapeScenes(const QString& labelsPath)
{
    return selectPart(std::make_shared<const Dataset>(readDataset({labelsPath})), {}, Purpose::Everything);
}

Settings makeQuickEmbeddingSettings()
{
    Settings settings = presetSettings("default");
    settings.values["steps"] = "45";
    settings.values["max-patches"] = "300";
    return settings;
}

QString getShapeModelFile()
{
    return createOnce("shapes.hlm", [](const QString& path) {
        const QTemporaryDir directory;
        const DataPart data = readShapeScenes(writeShapeScenes(directory.path()));
        saveModel(*train({.data = data, .settings = makeQuickEmbeddingSettings()}).model, path.toStdString());
    });
}

std::shared_ptr<const Model> getShapeModel()
{
    static const auto model = std::make_shared<const Model>(loadModel(getShapeModelFile().toStdString()));
    return model;
}

} // namespace houghlens
