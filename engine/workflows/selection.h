#pragma once

#include "engine/core/context.h"
#include "engine/core/error.h"
#include "engine/dataset/dataset.h"

#include <QString>

// Selects the images and the class that a workflow operates on.
namespace houghlens {

struct DataPart {
    std::shared_ptr<const Dataset> dataset;
    std::string split; ///< Empty for all images.
    ImageIndices images;

    const ImageEntry& operator[](std::size_t i) const { return dataset->images[images[i]]; }
    std::size_t size() const { return images.size(); }

    /// The data set's path, with the split, for messages.
    QString getTitle() const;
    /// At most `count` of the images, evenly spaced.
    DataPart subsampleEvenly(std::size_t count) const;
};

enum class Purpose : std::uint8_t { Training, Testing, Everything };

/// "train" for training, "val" or else "test" for testing; empty if the data set has no such split.
std::string getDefaultSplit(const Dataset& dataset, Purpose purpose);

/// The named split; or else Dataset::openedImages within the default one, which is then reported through
/// `context`. Throws an UnknownNameError.
DataPart selectPart(std::shared_ptr<const Dataset> dataset, const QString& split, Purpose purpose,
                    const Context& context = {});

/// The data set's spelling of a class, matched in any letter case; empty if it has no such class.
std::string findClass(const Dataset& dataset, const QString& name);

/// The data set has no labelled object.
class NoLabelsError : public FileError {
public:
    explicit NoLabelsError(const std::string& path);
};

/// An operation needs one class, the data set has several, and none was named.
class AmbiguousClassError : public FileError {
public:
    AmbiguousClassError(const std::string& path, std::vector<std::string> classNames);

    std::vector<std::string> choices;
};

/// Like findClass(), or the only class if `name` is empty. Throws a NoLabelsError, an AmbiguousClassError or
/// an UnknownNameError.
std::string requireClass(const Dataset& dataset, const QString& name);

} // namespace houghlens
