#pragma once

#include "engine/backends/embedding/patch_encoder.h"
#include "engine/backends/embedding/training_view.h"
#include "engine/voting/mute_set.h"

namespace houghlens::embedding {

/// One training patch: an occurrence of the paper.
struct CodebookEntry {
    static constexpr std::int32_t backgroundClass = -1;
    static constexpr std::int32_t removedClass = -2; ///< Never matched. It keeps the later entries' numbers.

    std::int32_t classIndex = backgroundClass;
    Origin origin;           ///< Foreground only, as is `target`.
    std::uint32_t image = 0; ///< An index into EntryTable::images.
    PatchTarget target;
    cv::Point2f centre; ///< Of the patch, in pixels of its image.
    float side = 0;

    bool isBackground() const { return classIndex == backgroundClass; }
    Box getPatchInImage() const { return Box::fromCentre({centre.x, centre.y}, side, side); }
};

struct SourceImage {
    std::string name;
    std::uint64_t fingerprint = 0;
};

/// The codebook that all classes and views share. Entries are appended or masked, never reordered.
struct EntryTable {
    std::vector<CodebookEntry> entries;
    cv::Mat halfKeys;    ///< A row per entry, in half precision.
    cv::Mat1f centroids; ///< Of the clusters of keys. Only training changes them.
    std::vector<SourceImage> images;

    /// 1 for each entry that is removed or that `muted` covers, else 0.
    std::vector<std::uint8_t> computeMask(const MuteSet& muted) const;
};

/// The probabilities with which patches become entries. A model stores them, so that examples that are added
/// later are sampled as densely as the first ones.
struct EntrySampling {
    Orientation symmetries; ///< The operations that warps may use.
    int warpCount = 0;      ///< The number of randomly warped copies of each view, besides the view itself.
    std::vector<double> classRates; ///< By class index. Classes that are added later have a rate of 1.
    double backgroundRate = 1;

    /// The rates that keep the entries of `views` within `share` of the codebook's size limits.
    static EntrySampling fromViews(std::span<const TrainingView* const> views, Orientation symmetries,
                                   double share);
};

/// Appends a random sample of the views' patches. Every example gets at least one entry.
void appendEntries(EntryTable& table, std::span<const TrainingView* const> views, const PatchEncoder& encoder,
                   const Steerer& steerer, const EntrySampling& sampling, std::uint64_t seed,
                   const Context& context);

} // namespace houghlens::embedding
