#pragma once

#include "engine/core/geometry.h"
#include "engine/core/shared_vector.h"
#include "engine/dataset/attributes.h"
#include "engine/dataset/training_run.h"
#include "engine/dataset/views.h"

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

// All text in these values is UTF-8.
namespace houghlens {

/// How much of an object is hidden. The coarse levels of other formats stay coarse.
enum class Occlusion : std::uint8_t {
    Unset,
    None,
    Percent10,
    Percent20,
    Percent30,
    Percent40,
    Percent50,
    Over50,
    Partly,
    Largely,
    Occluded ///< VOC's flag, which has no degree.
};

/// The level nearest to a hidden fraction between 0 and 1.
Occlusion quantizeOcclusion(double hidden);

/// The name of a level in files; empty for Unset.
std::string getOcclusionName(Occlusion level);

/// Unset if `name` is not the name of a level.
Occlusion parseOcclusionName(const std::string& name);

/// Fields of a label file that mean nothing here, kept as written so that an export to the same
/// format has them again.
using Extras = std::map<std::string, std::string>;

/// Identifies an object within its image. It survives every edit of the object. 0 means not yet assigned.
using ObjectId = std::uint64_t;
/// Identifies a class within its data set: Category::id.
using ClassId = std::int64_t;

struct Object {
    std::string className;
    Box box;
    std::string view; ///< Lower case; empty when not labelled.
    Occlusion occlusion = Occlusion::Unset;
    bool difficult = false; ///< Neither trained on nor counted in scores, and never background.
    bool truncated = false;
    bool isCrowd = false;       ///< An ignore region, which may hold any number of objects.
    bool sizeIsNominal = false; ///< Only the position was labelled.
    std::map<std::string, double> attributes;
    std::map<std::string, Point> keypoints;
    Extras extras;
    ObjectId id = 0;

    bool operator==(const Object&) const = default;
};

enum class Review : std::uint8_t {
    Unreviewed, ///< No labels were found, so the image may show anything.
    Incomplete, ///< Some of its labels could not be read.
    Reviewed    ///< Every object is labelled; there may be none.
};

struct ImageEntry {
    std::string name; ///< The path from the data set's directory; it identifies the image.
    std::string path; ///< Where the file is.
    Review review = Review::Unreviewed;
    std::vector<Object> objects;
    int labelledWidth = 0; ///< The size that the label file states; 0 if none.
    int labelledHeight = 0;
    std::vector<Object> ignoreRegions; ///< One without a class is for every class.
    std::vector<Object> hardNegatives; ///< Boxes that the user marked as not of their class.
    std::string id;                    ///< What the label file calls it, if anything.
    Extras extras;

    /// Classes that were added after the review. The image may have unlabelled objects of them.
    std::set<std::string> unreviewedClasses;
    /// The range of the data set's images with more than 8 bits a sample; 0 if it has none. It is not stored.
    int bitDepth = 0;

    bool isReviewedFor(const std::string& className) const
    {
        return review == Review::Reviewed && !unreviewedClasses.contains(className);
    }
    bool isReviewedForAllClasses() const { return review == Review::Reviewed && unreviewedClasses.empty(); }

    /// With the ignore regions of the class, as difficult crowds.
    std::vector<Object> getClassObjects(const std::string& className) const;

    bool operator==(const ImageEntry&) const = default;
};

/// One of an image's three lists of boxes.
using ObjectList = std::vector<Object> ImageEntry::*;
inline constexpr std::array<ObjectList, 3> objectLists = {&ImageEntry::objects, &ImageEntry::ignoreRegions,
                                                          &ImageEntry::hardNegatives};

/// Something wrong with the data that did not stop the rest from being read.
struct Diagnostic {
    std::string file;
    int line = 0; ///< From 1; 0 if the whole file is meant.
    std::string message;
    std::optional<std::size_t> image; ///< The one that it is about, if known.
};

using ImageIndices = std::vector<std::size_t>;

/// A class with the number by which files know it. The number never changes.
struct Category {
    std::string name;
    ClassId id = 0;
    Extras extras;

    bool operator==(const Category&) const = default;
};

/// What the source files said about an image at the last merge. 0 for no labels, and for no split.
struct SourceChecksums {
    std::uint64_t labels = 0;
    std::uint64_t splits = 0;
};
/// By image name.
using SourceChecksumMap = std::unordered_map<std::string, SourceChecksums>;

/// The files that a data set's labels were read from. See source_merge.h.
struct LabelSource {
    std::string path;           ///< An absolute directory or label file; empty if unknown.
    std::string imageDirectory; ///< Empty unless the user named one.
    std::string format;
    std::string descriptionFile; ///< The name of the YOLO description in `path` that was opened, if any.
    std::uint64_t signature = 0; ///< Of the files' names, sizes and times at the last merge.
    std::shared_ptr<const SourceChecksumMap> checksums; ///< Null for a project of format 1.
    /// The source's version of each image that both sides changed. The project's version is in effect.
    std::map<std::size_t, ImageEntry> conflicts;
    std::vector<std::string> innerProjects; ///< Projects of parts of the data, whose edits were taken over.
    bool hasUnstoredMerge = false;          ///< The next commit must store all images.
};

struct Dataset {
    std::string path; ///< What was opened.
    std::string format;
    SharedVector<ImageEntry> images;
    std::vector<std::string> classes;           ///< Those that have objects, sorted.
    bool classesAreNamed = true;                ///< If not, the one class answers to any name.
    std::map<std::string, ImageIndices> splits; ///< Splits may overlap and need not cover the images.
    std::vector<Diagnostic> diagnostics;
    AttributeKinds attributeKinds; ///< Of those whose name does not tell.

    std::string imageDirectory;       ///< Where the images' names start from.
    bool listsDirectory = false;      ///< Whether every image in that directory belongs to it.
    std::vector<Category> categories; ///< Also those without objects.
    ViewSet views;                    ///< Those offered for labelling; empty until the user sets them.
    std::string extrasFormat;         ///< The format that all extras came from.
    Extras extras;
    std::vector<RunRecord> runs; ///< Those that a format-1 project listed. Their models may be gone.
    /// The ids that registerClasses() has assigned. They outlive their categories, so that none is reused.
    std::map<std::string, ClassId> assignedClassIds;
    std::int64_t revision = 0; ///< Counts the commits of its project.

    LabelSource source;
    /// If a part of a project's data was opened, such as one split's label file, its images. Otherwise empty.
    ImageIndices openedImages;

    ImageIndices listImageIndices() const;
    /// Adds the classes of an image's objects to `classes`, and gives each new one a category.
    void registerClasses(const ImageEntry& entry);
    /// The same for every image.
    void registerAllClasses();
    /// 0 if there is no such category.
    std::int64_t getCategoryId(const std::string& name) const;
    /// Each image's own id; those without one get the free numbers from 1. The files of two splits may use
    /// the same id, which then goes to the one among `preferredImages`.
    std::vector<std::string> computeImageIds(const ImageIndices& preferredImages = {}) const;
};

} // namespace houghlens
