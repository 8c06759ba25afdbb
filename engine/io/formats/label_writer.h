#pragma once

#include "engine/dataset/dataset.h"

#include <QMap>
#include <QSize>
#include <QStringList>

namespace houghlens {

/// An image on its way out. Extras are still there only if they came from the format being written.
struct ExportedImage {
    ImageEntry entry;
    std::string id;
    QString name;     ///< A path that stays inside its directory.
    QString flatName; ///< Without directories, and with a stem that no other image has.
    QSize size;       ///< Empty if neither the image nor its labels tell.
    QStringList splits;

    Box getBounds() const { return {0, 0, 1.0 * size.width(), 1.0 * size.height()}; }
    QString getStem() const { return flatName.section(u'.', 0, -2); }
    /// Whether there is anything to say about it. An unreviewed image without boxes must not come out as
    /// empty.
    bool hasLabels() const { return entry.review == Review::Reviewed || !entry.objects.empty(); }
};

struct ExportSource {
    std::vector<ExportedImage> images;
    std::vector<Category> categories;
    Extras extras;
    bool isSameFormat = false; ///< Whether the labels came from the format being written.
};

struct ExportedFiles {
    QMap<QString, QByteArray> labels; ///< By relative path.
    QMap<QString, QString> copies;    ///< The source of each image.

    void copy(const ExportedImage& image, const QString& target)
    {
        if (!image.entry.path.empty()) {
            copies[target] = QString::fromStdString(image.entry.path);
        }
    }
};

/// What a format can hold beyond classes and boxes.
enum FormatCapability : unsigned {
    Properties = 1, ///< View, occlusion, flags and numeric attributes.
    Keypoints = 2,
    IgnoreRegions = 4,
    HardNegatives = 8,
    OneSplit = 16, ///< For each image.
    AnySplits = 32,
    Unreviewed = 64 ///< Images without labels.
};

/// Each is defined in the file of its name.
struct LabelWriter {
    const char* name;
    const char* suffix; ///< Of its one file; null if it writes a directory.
    unsigned capabilities;
    ExportedFiles (*write)(const ExportSource& source);
};

extern const LabelWriter cocoWriter;
extern const LabelWriter vocWriter;
extern const LabelWriter yoloWriter;
extern const LabelWriter cvatWriter;
extern const LabelWriter labelMeWriter;
extern const LabelWriter csvWriter;

/// With as many digits as it needs, and no noise from arithmetic.
inline QString formatNumber(double value)
{
    return QString::number(value, 'g', 10);
}

} // namespace houghlens
