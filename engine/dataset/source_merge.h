#pragma once

#include "engine/dataset/dataset.h"

#include <unordered_map>

// The three-way merge of a project's labels with its source files. The base of each image is the checksum
// that its source labels had at the previous merge.
namespace houghlens {

/// Independent of the order and the ids of the boxes. 0 for an unreviewed image without boxes.
std::uint64_t computeLabelChecksum(const ImageEntry& entry);

/// Makes the current labels and splits of `dataset` the base of later merges.
void recordSourceChecksums(Dataset& dataset);

/// Finds the entries of one data set in another: by file, or else by name.
class ImageMatcher {
public:
    explicit ImageMatcher(const Dataset& dataset);

    std::optional<std::size_t> findImage(const ImageEntry& entry) const;

private:
    std::unordered_map<std::string, std::size_t> m_indexByPath;
    std::unordered_map<std::string, std::size_t> m_indexByName;
    std::vector<bool> m_hasFile;
};

/// Takes over what changed only in `source`, and lists what changed on both sides in LabelSource::conflicts.
/// Images keep their indices. Returns the number of images that were changed or added.
std::size_t mergeSource(Dataset& dataset, const Dataset& source);

/// Takes over the edits of `inner`, a project of a part of `dataset`, for the images that `dataset` has not
/// edited. `source` has the labels of the source files.
void adoptEdits(Dataset& dataset, const Dataset& inner, const Dataset& source);

enum class MergeSide : std::uint8_t { Project, Source };

void resolveConflicts(Dataset& dataset, const ImageIndices& images, MergeSide preferredSide);

/// The images whose labels differ from their base.
ImageIndices findEditedImages(const Dataset& dataset);

/// The indices in `dataset` of the images of `part`. Empty unless it has all of them.
ImageIndices findPartImages(const Dataset& dataset, const Dataset& part);

/// Whether every label of `part` is one that `dataset` has received from its source.
bool isPartOfSource(const Dataset& dataset, const Dataset& part);

} // namespace houghlens
