#pragma once

#include "engine/core/context.h"
#include "engine/io/formats/image_finder.h"
#include "engine/io/messages.h"

#include <QMap>

namespace houghlens {

/// The class of a format without class names, until the user names it.
inline constexpr const char* unnamedClass = "object";

// Exceeding one of these throws a DatasetLimitError.
inline constexpr std::size_t maxObjects = 10'000'000;
inline constexpr std::size_t maxObjectsInImage = 100'000;
inline constexpr qsizetype maxClasses = 20'000;

/// Not a FileError, after which a reader would skip one label and continue.
class DatasetLimitError : public Error {
public:
    enum class Quantity : std::uint8_t { Classes, Objects };

    DatasetLimitError(const QString& path, Quantity exceededQuantity);

    Quantity quantity;
};

/// A position in a label file.
struct SourceLocation {
    QString file;
    int line = 0;
};

/// The label file that lists an image.
struct LabelOrigin {
    QString file;
    QString imageName; ///< As written there; may be empty.
};

/// "train", "val", "test" or "trainval" if a word of `path` says so, else nothing.
QString inferSplitName(const QString& path);

/// A split's name in lower case, with "Validation" and the like shortened as above.
QString normalizeSplitName(const QString& written);

/// Collects what a reader finds and applies the rules that all formats share.
class DatasetBuilder {
public:
    /// Labels in the subdirectories of `root` that are named like splits form those splits.
    DatasetBuilder(const QString& root, ImageFinder finder, Context context);

    const QDir& getRoot() const { return m_root; }
    ImageFinder& getFinder() { return m_finder; }

    /// These add a reviewed image, or return it if it is already there. One that cannot be found
    /// is reported and kept, so that its labels still count.
    std::size_t addImageNamed(const QString& written, const SourceLocation& location);
    std::size_t addImagePairedWith(const QString& labelFile, const QString& written = {});
    std::size_t addImageAt(const QString& path, Review review = Review::Reviewed);

    ImageEntry& getImage(std::size_t index) { return m_dataset.images[index]; }

    /// Sorts the corners. Classes that differ only in letter case are one class, unless both are declared.
    void addObject(std::size_t image, Object object, const SourceLocation& location,
                   ObjectList list = &ImageEntry::objects);
    /// Declares a class. Of two files that number classes differently, the first counts.
    void addCategory(Category category);
    Extras& getExtras() { return m_dataset.extras; }
    void setAttributeKind(const std::string& name, const AttributeKind& kind)
    {
        m_dataset.attributeKinds[name] = kind;
    }
    void addToSplit(std::size_t image, const QString& split);
    void clearSplits() { m_dataset.splits.clear(); }
    /// Images that are named from now on join this split; none if it is empty.
    void setCurrentSplit(const QString& split) { m_currentSplit = split; }

    /// For a format without class names.
    void useUnnamedClass() { m_dataset.classesAreNamed = false; }

    /// For a format that some tools write with coordinates from 0 to 1.
    void allowNormalizedCoordinates() { m_mayBeNormalized = true; }

    void report(const SourceLocation& location, const QString& message);
    /// Reports a label that is lost. Its image then gives no background.
    void reportUnreadLabel(std::size_t image, const FileError& error);
    void report(const FileError& error) { m_dataset.diagnostics.push_back(toDiagnostic(error)); }

    /// Runs `read`. A FileError from it is reported as a lost label of the image.
    void runGuarded(std::size_t image, const std::function<void()>& read);

    /// Calls `read` for each line of an image's label file. A FileError loses that line alone.
    void readLabelLines(const QString& file, std::size_t image,
                        const std::function<void(const QString&, const SourceLocation&)>& read);

    /// Adds every image in the directory that has no labels, as unreviewed.
    void addUnlabelledImages();

    /// By image index.
    const std::map<std::size_t, LabelOrigin>& getOrigins() const { return m_origins; }

    Dataset finish();

private:
    std::string getClassSpelling(const std::string& className);
    std::size_t add(const QString& name, const QString& path, Review review);
    std::size_t addFound(const QStringList& candidates, const QString& written,
                         const SourceLocation& location);

    QDir m_root;
    ImageFinder m_finder;
    Context m_context;
    Dataset m_dataset;
    std::map<std::size_t, LabelOrigin> m_origins;
    std::size_t m_objectCount = 0;
    bool m_mayBeNormalized = false;
    QString m_currentSplit;
    QHash<QString, std::size_t> m_indexByName;
    QMap<QString, QString> m_classSpellings; ///< By case-folded name.
    QSet<QString> m_declaredClasses;
};

} // namespace houghlens
