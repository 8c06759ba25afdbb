#include "engine/io/formats/mot.h"

#include "engine/io/formats/label_format.h"
#include "engine/io/formats/label_values.h"

#include <QRegularExpression>

namespace houghlens {
namespace {

QStringList matchMotFiles(const QStringList& files)
{
    return filterBySuffix(files, {"/gt/gt.txt"});
}

/// The images of a sequence by frame number. A frame without rows is reviewed and empty.
std::map<qint64, std::size_t> readFrames(const QDir& sequence, DatasetBuilder& builder)
{
    static const QRegularExpression number(R"((\d+)\.\w+$)");
    const QString own = sequence.path() + u'/';
    QStringList paths = builder.getFinder().getImages().filter(own);
    std::map<qint64, std::size_t> frames;
    for (const QString& path : paths.isEmpty() ? builder.getFinder().getImages() : paths) {
        if (const QRegularExpressionMatch match = number.match(path); match.hasMatch()) {
            const std::size_t image = frames[match.captured(1).toLongLong()] = builder.addImageAt(path);
            builder.addToSplit(image, inferSplitName(builder.getRoot().relativeFilePath(sequence.path())));
        }
    }
    return frames;
}

/// Frame, id, left, top, width, height, flag; then class and visibility if there are nine columns.
void readMotRow(const QStringList& columns, const QStringList& listedClasses, std::size_t image,
                const SourceLocation& location, DatasetBuilder& builder)
{
    const auto number = [&](int column) {
        return requireNumber(columns.value(column), Engine::tr("Column %1").arg(column + 1), location);
    };
    Object object{unnamedClass, parseMotBox(columns, location)};
    if (columns.size() == 9 && number(7) >= 0) {
        static const QStringList classes = {
            "pedestrian",    "person on vehicle", "car",        "bicycle",  "motorbike",
            "other vehicle", "static person",     "distractor", "occluder", "occluder on the ground",
            "full occluder", "reflection",        "crowd"};
        object.className = (listedClasses.isEmpty() ? classes : listedClasses)
                               .value(static_cast<qsizetype>(number(7)) - 1, columns[7])
                               .toStdString();
        if (number(8) >= 0) {
            object.occlusion = quantizeOcclusion(1 - number(8));
        }
    } else {
        builder.useUnnamedClass();
    }
    if (columns.size() > 6 && number(6) == 0) {
        // As in TrackEval, only these classes excuse a detection of another class.
        static const QStringList distractors = {unnamedClass, "person on vehicle", "static person",
                                                "distractor", "reflection"};
        const bool isDistractor = distractors.contains(toQString(object.className));
        builder.addObject(image, {isDistractor ? std::string() : object.className, object.box}, location,
                          &ImageEntry::ignoreRegions);
    } else {
        builder.addObject(image, object, location);
    }
}

void readMot(const QStringList& files, DatasetBuilder& builder)
{
    for (const QString& file : files) {
        const QDir sequence(QDir::cleanPath(file + "/../.."));
        std::map<qint64, std::size_t> frames = readFrames(sequence, builder);
        QStringList listedClasses; // CVAT writes them
        if (sequence.exists("gt/labels.txt")) {
            for (const auto& line : readLines(sequence.filePath("gt/labels.txt"))) {
                listedClasses.append(line.first);
                builder.addCategory({.name = line.first.toStdString(), .id = listedClasses.size()});
            }
        }
        for (const std::pair<QString, SourceLocation>& row : readLines(file)) {
            const QString& line = row.first;
            const SourceLocation& location = row.second;
            const QStringList columns = splitMotColumns(line);
            const std::optional<double> frame = parseNumber(columns.first());
            if (!frame) {
                builder.report(location,
                               Engine::tr("The line does not start with a frame number, so it is skipped."));
                continue;
            }
            const auto key = static_cast<qint64>(*frame);
            if (!frames.contains(key)) {
                frames[key] = builder.addImageNamed(builder.getRoot().relativeFilePath(sequence.filePath(
                                                        QString("img1/%1.jpg").arg(key, 6, 10, QChar(u'0')))),
                                                    location);
            }
            builder.runGuarded(frames[key],
                               [&] { readMotRow(columns, listedClasses, frames[key], location, builder); });
        }
    }
}

} // namespace

QStringList splitMotColumns(const QString& line)
{
    static const QRegularExpression separator(R"(\s*[;\t]\s*)");
    static const QRegularExpression commaOrSpace(R"(\s*,\s*|\s+)");
    return line.split(line.contains(separator) ? separator : commaOrSpace);
}

Box parseMotBox(const QStringList& columns, const SourceLocation& location)
{
    const auto number = [&](int column) {
        return requireNumber(columns.value(column), Engine::tr("Column %1").arg(column + 1), location);
    };
    const Point corner{number(2) - 1, number(3) - 1};
    return {corner.x, corner.y, corner.x + number(4), corner.y + number(5)};
}

const LabelFormat motFormat{"mot", matchMotFiles, readMot, false};

} // namespace houghlens
