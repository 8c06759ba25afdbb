#include "engine/dataset/source_merge.h"

#include "engine/core/random.h"

#include <cmath>
#include <filesystem>
#include <unordered_set>

namespace houghlens {
namespace {

/// The names of each image's splits.
using SplitMembership = std::vector<std::set<std::string>>;

/// Stored in projects, so the result must never change.
class ChecksumAccumulator {
public:
    void addInteger(std::uint64_t integer) { value = Random{value, integer}.drawBits(); }
    /// Rounded, because formats write different numbers of digits.
    void addReal(double real, double resolution) { addInteger(std::llround(real / resolution)); }
    void addText(const std::string& text)
    {
        for (const unsigned char byte : text) {
            addInteger(byte);
        }
        addInteger(text.size());
    }

    std::uint64_t value = 0;
};

std::uint64_t computeObjectChecksum(const Object& object, std::size_t listIndex)
{
    constexpr double pixelResolution = 1.0 / 16;
    ChecksumAccumulator checksum;
    checksum.addInteger(listIndex);
    checksum.addText(object.className);
    checksum.addText(object.view);
    checksum.addText(getOcclusionName(object.occlusion));
    checksum.addInteger((object.difficult ? 1 : 0) + (object.truncated ? 2 : 0));
    for (const double coordinate : {object.box.x0, object.box.y0, object.box.x1, object.box.y1}) {
        checksum.addReal(coordinate, pixelResolution);
    }
    for (const auto& [name, value] : object.attributes) {
        checksum.addText(name);
        checksum.addReal(value, 1e-3);
    }
    for (const auto& [name, point] : object.keypoints) {
        checksum.addText(name);
        checksum.addReal(point.x, pixelResolution);
        checksum.addReal(point.y, pixelResolution);
    }
    return checksum.value;
}

std::uint64_t computeSplitChecksum(const std::set<std::string>& splitNames)
{
    ChecksumAccumulator checksum;
    for (const std::string& name : splitNames) {
        checksum.addText(name);
    }
    return checksum.value;
}

SplitMembership getSplitMembership(const Dataset& dataset)
{
    SplitMembership membership(dataset.images.size());
    for (const auto& [name, images] : dataset.splits) {
        for (const std::size_t image : images) {
            membership[image].insert(name);
        }
    }
    return membership;
}

void setSplitMembership(Dataset& dataset, const SplitMembership& membership)
{
    dataset.splits.clear();
    for (std::size_t image = 0; image < membership.size(); ++image) {
        for (const std::string& name : membership[image]) {
            dataset.splits[name].push_back(image);
        }
    }
}

std::string getLookupPath(const std::string& path)
{
    return path.find("/.") == std::string::npos ? path
                                                : std::filesystem::path(path).lexically_normal().string();
}

SourceChecksums getBase(const SourceChecksumMap& checksums, const std::string& imageName)
{
    const auto found = checksums.find(imageName);
    return found == checksums.end() ? SourceChecksums() : found->second;
}

/// `entry` keeps its identity, and stays unreviewed for the classes that were added in the project.
void replaceLabels(ImageEntry& entry, ImageEntry labels)
{
    labels.name = std::move(entry.name);
    labels.path = std::move(entry.path);
    labels.bitDepth = entry.bitDepth;
    labels.unreviewedClasses.merge(entry.unreviewedClasses);
    entry = std::move(labels);
}

/// A project of format 1 has no base. Its labels count as edits of today's source, except where it has none.
SourceChecksumMap estimateBase(const Dataset& dataset, const Dataset& source)
{
    SourceChecksumMap checksums;
    const ImageMatcher lookup(dataset);
    const SplitMembership membership = getSplitMembership(dataset);
    for (const ImageEntry& entry : source.images) {
        const std::optional<std::size_t> index = lookup.findImage(entry);
        if (index && computeLabelChecksum(dataset.images[*index]) != 0) {
            checksums[dataset.images[*index].name] = getBase(*source.source.checksums, entry.name);
        } else if (index && !membership[*index].empty()) {
            checksums[dataset.images[*index].name].splits =
                getBase(*source.source.checksums, entry.name).splits;
        }
    }
    return checksums;
}

SourceChecksumMap getOrEstimateBase(const Dataset& dataset, const Dataset& source)
{
    return dataset.source.checksums ? *dataset.source.checksums : estimateBase(dataset, source);
}

/// Classes that the source declares have the source's ids.
void mergeCategories(Dataset& dataset, const Dataset& source)
{
    for (const Category& category : source.categories) {
        if (!source.assignedClassIds.contains(category.name) &&
            std::ranges::count(dataset.categories, category) == 0) {
            std::erase_if(dataset.categories, [&](const Category& other) {
                return other.id == category.id || other.name == category.name;
            });
            std::erase_if(dataset.assignedClassIds, [&](const auto& assigned) {
                return assigned.second == category.id || assigned.first == category.name;
            });
            dataset.categories.push_back(category);
        }
    }
    dataset.attributeKinds.insert(source.attributeKinds.begin(), source.attributeKinds.end());
}

void updateClasses(Dataset& dataset)
{
    dataset.classes.clear();
    dataset.registerAllClasses();
    dataset.source.hasUnstoredMerge = true;
}

/// Appends an unreviewed image without boxes, under a name that is not in `usedNames`.
std::size_t appendImage(Dataset& dataset, const std::string& path, std::unordered_set<std::string>& usedNames)
{
    std::string name = std::filesystem::path(getLookupPath(path)).lexically_relative(dataset.imageDirectory);
    while (!usedNames.insert(name).second) {
        name.insert(name.begin(), '_');
    }
    dataset.images.append(
        {.name = name,
         .path = path,
         .bitDepth = dataset.images.empty() ? 0 : std::as_const(dataset).images[0].bitDepth});
    return dataset.images.size() - 1;
}

/// For each image of `dataset`, its index in `source`. Appends the images that only `source` has.
std::vector<std::optional<std::size_t>> alignImages(Dataset& dataset, const Dataset& source)
{
    const ImageMatcher lookup(dataset);
    std::unordered_set<std::string> usedNames;
    for (const ImageEntry& entry : std::as_const(dataset.images)) {
        usedNames.insert(entry.name);
    }
    std::vector<std::optional<std::size_t>> sourceIndices(dataset.images.size());
    for (std::size_t i = 0; i < source.images.size(); ++i) {
        if (const std::optional<std::size_t> index = lookup.findImage(source.images[i])) {
            sourceIndices[*index] = i;
        } else if (!source.images[i].path.empty()) {
            appendImage(dataset, source.images[i].path, usedNames);
            sourceIndices.emplace_back(i);
        }
    }
    return sourceIndices;
}

/// Returns whether the labels of the image changed.
bool mergeImageLabels(Dataset& dataset, std::size_t index, const ImageEntry& theirs, std::uint64_t& base)
{
    const std::uint64_t theirChecksum = computeLabelChecksum(theirs);
    if (theirChecksum == base) {
        return false;
    }
    const std::uint64_t ourChecksum = computeLabelChecksum(std::as_const(dataset).images[index]);
    // Labels that vanish from the source may have been deleted because the project holds them.
    if (ourChecksum != theirChecksum && (ourChecksum != base || theirChecksum == 0)) {
        dataset.source.conflicts[index] = theirs;
        return false;
    }
    base = theirChecksum;
    if (ourChecksum != theirChecksum) {
        replaceLabels(dataset.images[index], theirs);
    }
    return ourChecksum != theirChecksum;
}

} // namespace

std::uint64_t computeLabelChecksum(const ImageEntry& entry)
{
    auto sum = static_cast<std::uint64_t>(entry.review);
    for (std::size_t listIndex = 0; listIndex < objectLists.size(); ++listIndex) {
        for (const Object& object : entry.*objectLists.at(listIndex)) {
            sum += computeObjectChecksum(object, listIndex);
        }
    }
    return sum;
}

void recordSourceChecksums(Dataset& dataset)
{
    const SplitMembership membership = getSplitMembership(dataset);
    SourceChecksumMap checksums;
    for (std::size_t i = 0; i < dataset.images.size(); ++i) {
        const ImageEntry& entry = std::as_const(dataset).images[i];
        checksums[entry.name] = {computeLabelChecksum(entry), computeSplitChecksum(membership[i])};
    }
    dataset.source.checksums = std::make_shared<const SourceChecksumMap>(std::move(checksums));
}

ImageMatcher::ImageMatcher(const Dataset& dataset)
{
    for (const ImageEntry& entry : dataset.images) {
        m_indexByName.emplace(entry.name, m_hasFile.size());
        if (!entry.path.empty()) {
            m_indexByPath.emplace(getLookupPath(entry.path), m_hasFile.size());
        }
        m_hasFile.push_back(!entry.path.empty());
    }
}

std::optional<std::size_t> ImageMatcher::findImage(const ImageEntry& entry) const
{
    if (const auto found = m_indexByPath.find(getLookupPath(entry.path)); found != m_indexByPath.end()) {
        return found->second;
    }
    const auto found = m_indexByName.find(entry.name);
    return found != m_indexByName.end() && (entry.path.empty() || !m_hasFile[found->second])
               ? std::optional(found->second)
               : std::nullopt;
}

std::size_t mergeSource(Dataset& dataset, const Dataset& source)
{
    SourceChecksumMap checksums = getOrEstimateBase(dataset, source);
    const std::size_t previousImageCount = dataset.images.size();
    const std::vector<std::optional<std::size_t>> sourceIndices = alignImages(dataset, source);
    const SplitMembership theirSplits = getSplitMembership(source);
    SplitMembership ourSplits = getSplitMembership(dataset);
    std::size_t changedCount = 0;
    dataset.source.conflicts.clear();
    for (std::size_t i = 0; i < dataset.images.size(); ++i) {
        const ImageEntry& ours = std::as_const(dataset).images[i];
        SourceChecksums& base = checksums[ours.name];
        if (!sourceIndices[i]) {
            if (!ours.path.empty() && !source.classes.empty()) {
                mergeImageLabels(dataset, i, {}, base.labels);
            }
            continue;
        }
        const ImageEntry& theirs = source.images[*sourceIndices[i]];
        // Some formats cannot be read without the image.
        const bool isComparable = !theirs.path.empty() || theirs.review != Review::Incomplete;
        bool hasChanged = isComparable && mergeImageLabels(dataset, i, theirs, base.labels);
        if (!theirs.id.empty() && std::as_const(dataset).images[i].id != theirs.id) {
            dataset.images[i].id = theirs.id;
        }
        const std::set<std::string>& splitNames = theirSplits[*sourceIndices[i]];
        if (const std::uint64_t splitBase = std::exchange(base.splits, computeSplitChecksum(splitNames));
            splitBase != base.splits && splitBase == computeSplitChecksum(ourSplits[i])) {
            ourSplits[i] = splitNames;
            hasChanged = true;
        }
        changedCount += hasChanged || i >= previousImageCount ? 1 : 0;
    }
    setSplitMembership(dataset, ourSplits);
    mergeCategories(dataset, source);
    updateClasses(dataset);
    dataset.source.checksums = std::make_shared<const SourceChecksumMap>(std::move(checksums));
    dataset.source.signature = source.source.signature;
    if (!source.classes.empty() && dataset.source.format != source.source.format) {
        dataset.source.format = dataset.extrasFormat = source.source.format;
        dataset.extras = source.extras;
    }
    return changedCount;
}

void adoptEdits(Dataset& dataset, const Dataset& inner, const Dataset& source)
{
    SourceChecksumMap checksums = getOrEstimateBase(dataset, source);
    const SourceChecksumMap innerChecksums = getOrEstimateBase(inner, source);
    const ImageMatcher lookup(dataset);
    const SplitMembership innerSplits = getSplitMembership(inner);
    SplitMembership splits = getSplitMembership(dataset);
    for (std::size_t i = 0; i < inner.images.size(); ++i) {
        const std::optional<std::size_t> index = lookup.findImage(inner.images[i]);
        if (!index) {
            continue;
        }
        const SourceChecksums innerBase = getBase(innerChecksums, inner.images[i].name);
        ImageEntry& entry = dataset.images[*index];
        SourceChecksums& base = checksums[entry.name];
        const bool isEdited = computeLabelChecksum(inner.images[i]) != innerBase.labels ||
                              !inner.images[i].unreviewedClasses.empty();
        if (isEdited && computeLabelChecksum(entry) == base.labels) {
            replaceLabels(entry, inner.images[i]);
            base.labels = innerBase.labels;
        }
        if (inner.source.checksums && computeSplitChecksum(innerSplits[i]) != innerBase.splits &&
            computeSplitChecksum(splits[*index]) == base.splits) {
            splits[*index] = innerSplits[i];
        }
    }
    setSplitMembership(dataset, splits);
    dataset.views = dataset.views.empty() ? inner.views : dataset.views;
    dataset.source.checksums = std::make_shared<const SourceChecksumMap>(std::move(checksums));
    updateClasses(dataset);
}

void resolveConflicts(Dataset& dataset, const ImageIndices& images, MergeSide preferredSide)
{
    SourceChecksumMap checksums = *dataset.source.checksums;
    for (const std::size_t image : images) {
        if (const auto conflict = dataset.source.conflicts.extract(image)) {
            checksums[std::as_const(dataset).images[image].name].labels =
                computeLabelChecksum(conflict.mapped());
            if (preferredSide == MergeSide::Source) {
                replaceLabels(dataset.images[image], conflict.mapped());
            }
        }
    }
    dataset.source.checksums = std::make_shared<const SourceChecksumMap>(std::move(checksums));
    updateClasses(dataset);
}

ImageIndices findEditedImages(const Dataset& dataset)
{
    ImageIndices images = dataset.listImageIndices();
    std::erase_if(images, [&](std::size_t image) {
        const ImageEntry& entry = dataset.images[image];
        return dataset.source.checksums &&
               computeLabelChecksum(entry) == getBase(*dataset.source.checksums, entry.name).labels;
    });
    return images;
}

ImageIndices findPartImages(const Dataset& dataset, const Dataset& part)
{
    const ImageMatcher lookup(dataset);
    std::set<std::size_t> images;
    for (const ImageEntry& entry : part.images) {
        if (const std::optional<std::size_t> index = lookup.findImage(entry)) {
            images.insert(*index);
        } else if (!entry.path.empty()) {
            return {};
        }
    }
    return {images.begin(), images.end()};
}

bool isPartOfSource(const Dataset& dataset, const Dataset& part)
{
    const ImageMatcher lookup(dataset);
    return dataset.source.checksums && std::ranges::all_of(part.images, [&](const ImageEntry& entry) {
               const std::optional<std::size_t> index = lookup.findImage(entry);
               const std::uint64_t checksum = computeLabelChecksum(entry);
               return !index || checksum == 0 || dataset.source.conflicts.contains(*index) ||
                      checksum == getBase(*dataset.source.checksums, dataset.images[*index].name).labels;
           });
}

} // namespace houghlens
