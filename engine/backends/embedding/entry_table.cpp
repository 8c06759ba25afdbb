#include "engine/backends/embedding/entry_table.h"

#include "engine/core/parallel.h"
#include "engine/core/random.h"

namespace houghlens::embedding {
namespace {

double getBoxArea(const PatchLabel& label)
{
    return std::exp(label.target.logWidth + label.target.logHeight);
}

/// An object with more patches in one view is subsampled to about this many, so that large objects do not
/// fill the codebook.
double getObjectRate(const PatchLabel& label)
{
    const double maxPatchesPerObject = 48;
    return std::min(1.0, maxPatchesPerObject / getBoxArea(label));
}

/// Background beside an object tells where objects end, so it is sampled this much more densely.
std::vector<float> computeBackgroundWeights(std::span<const PatchLabel> labels, cv::Size size)
{
    constexpr float boundaryWeight = 2;
    std::vector<float> weights(labels.size(), 1);
    for (int index = 0; index < size.area(); ++index) {
        if (labels[index].isForeground()) {
            const cv::Rect around =
                cv::Rect(index % size.width - 1, index / size.width - 1, 3, 3) & cv::Rect({}, size);
            cv::Mat1f(size.height, size.width, weights.data())(around) = boundaryWeight;
        }
    }
    return weights;
}

std::vector<int> selectPatches(const WarpedView& view, std::span<const PatchLabel> labels,
                               const EntrySampling& sampling, Random& random)
{
    const std::vector<float> backgroundWeights = computeBackgroundWeights(labels, view.getPatches().size());
    const auto getClassRate = [&](const PatchLabel& label) {
        const std::size_t classIndex = view.getSource().image->objects[label.object].classIndex;
        return classIndex < sampling.classRates.size() ? sampling.classRates[classIndex] : 1;
    };
    std::vector<int> selected;
    std::map<std::uint32_t, std::pair<float, int>>
        centralPatches; // by object: distance from the centre, and index
    for (int index = 0; index < std::ssize(labels); ++index) {
        const PatchLabel& label = labels[index];
        const double rate = label.isForeground() ? getClassRate(label) * getObjectRate(label)
                            : label.kind == PatchLabel::Kind::Background
                                ? sampling.backgroundRate * backgroundWeights[index]
                            : label.kind == PatchLabel::Kind::HardNegative ? 1
                                                                           : 0;
        const bool isSelected = random.drawBernoulli(rate);
        if (isSelected) {
            selected.push_back(index);
        }
        if (label.isForeground() && view.isOriginal()) {
            const std::pair candidate(
                isSelected ? -1 : std::hypot(label.target.u - 0.5F, label.target.v - 0.5F), index);
            auto& best = centralPatches.try_emplace(label.object, candidate).first->second;
            best = std::min(best, candidate);
        }
    }
    for (const auto& [object, patch] : centralPatches) {
        if (patch.first >= 0 && (view.getSource().isFinestLevel || getBoxArea(labels[patch.second]) >= 1)) {
            selected.push_back(patch.second);
        }
    }
    return selected;
}

/// The entry lacks its `image`, which is that of the piece.
std::pair<CodebookEntry, ImagePiece> makeEntry(const WarpedView& view, int index, const PatchLabel& label)
{
    const cv::Point patch(index % view.getPatches().width, index / view.getPatches().width);
    const Box box = view.mapToImage(Box::fromCentre({patch.x + 0.5, patch.y + 0.5}, 1, 1));
    const ImagePiece piece = view.getSource().image->findPiece(box.getCentre());
    const Box inSource = piece.mapToSource(box);
    CodebookEntry entry{.centre = cv::Point2d(inSource.getCentre().x, inSource.getCentre().y),
                        .side = static_cast<float>(std::sqrt(inSource.getArea()))};
    if (label.isForeground()) {
        const LabelledObject& object = view.getSource().image->objects[label.object];
        entry.classIndex = static_cast<std::int32_t>(object.classIndex);
        entry.origin = Origin(object.example, view.isFlippedHorizontally());
        entry.target = label.target;
    }
    return {entry, piece};
}

} // namespace

std::vector<std::uint8_t> EntryTable::computeMask(const MuteSet& muted) const
{
    std::vector<std::uint8_t> mask(entries.size());
    std::ranges::transform(entries, mask.begin(), [&](const CodebookEntry& entry) {
        return entry.classIndex == CodebookEntry::removedClass ||
               (entry.isBackground() ? muted.hasBackground(images[entry.image].fingerprint)
                                     : muted.getOrigins().contains(entry.origin));
    });
    return mask;
}

EntrySampling EntrySampling::fromViews(std::span<const TrainingView* const> views, Orientation symmetries,
                                       double share)
{
    const double maxForegroundCount = share * 30000;
    const double maxBackgroundCount = share * 30000;
    const double maxEncodedPatchCount = 250'000;
    const double maxWarpCount = 7;
    std::vector<double> classCounts;
    double backgroundCount = 0;
    double patchCount = 0;
    const Steerer unused;
    for (const TrainingView* source : views) {
        const WarpedView view(*source, {}, unused);
        const std::vector<PatchLabel> labels = view.cropLabels(view.getPatches());
        const std::vector<float> weights = computeBackgroundWeights(labels, view.getPatches().size());
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (labels[i].isForeground()) {
                const std::size_t classIndex = source->image->objects[labels[i].object].classIndex;
                classCounts.resize(std::max(classCounts.size(), classIndex + 1));
                classCounts[classIndex] += getObjectRate(labels[i]);
            }
            backgroundCount += labels[i].isBackground() ? weights[i] : 0;
        }
        patchCount += static_cast<double>(labels.size());
    }
    EntrySampling sampling{.symmetries = symmetries,
                           .warpCount =
                               cvFloor(std::clamp(maxEncodedPatchCount / patchCount - 1, 1.0, maxWarpCount))};
    const double copyCount = sampling.warpCount + 1;
    // A class's share of the entries grows with the square root of its patch count.
    double rootSum = 0;
    for (const double count : classCounts) {
        rootSum += std::sqrt(count);
    }
    for (const double count : classCounts) {
        sampling.classRates.push_back(
            std::min(1.0, maxForegroundCount / (rootSum * copyCount * std::sqrt(std::max(count, 1.0)))));
    }
    sampling.backgroundRate = maxBackgroundCount / std::max(backgroundCount * copyCount, maxBackgroundCount);
    return sampling;
}

void appendEntries(EntryTable& table, std::span<const TrainingView* const> views, const PatchEncoder& encoder,
                   const Steerer& steerer, const EntrySampling& sampling, std::uint64_t seed,
                   const Context& context)
{
    const std::size_t copyCount = sampling.warpCount + 1;
    struct ViewEntries {
        std::vector<std::pair<CodebookEntry, ImagePiece>> entries;
        cv::Mat halfKeys;
    };
    std::vector<ViewEntries> parts(views.size() * copyCount);
    parallelFor(parts.size(), [&](std::size_t i) {
        Random random{seed, i, 3};
        const WarpedView view(*views[i / copyCount],
                              i % copyCount == 0 ? GridWarp() : GridWarp::draw(sampling.symmetries, random),
                              steerer);
        const std::vector<PatchLabel> labels = view.cropLabels(view.getPatches());
        const std::vector<int> patches = selectPatches(view, labels, sampling, random);
        if (!patches.empty()) {
            const cv::Mat1f keys = encoder.computeKeys(view.cropFeatures(view.getPatches()));
            parts[i].halfKeys.create(static_cast<int>(patches.size()), keys.cols, CV_16F);
            for (const int index : patches) {
                keys.row(index).convertTo(parts[i].halfKeys.row(static_cast<int>(parts[i].entries.size())),
                                          CV_16F);
                parts[i].entries.push_back(makeEntry(view, index, labels[index]));
            }
        }
        context.reportStep(parts.size());
    });
    std::map<const ImageEntry*, std::uint32_t> imageIndices;
    table.halfKeys = table.halfKeys.clone(); // another table may share the rows
    for (ViewEntries& part : parts) {
        for (auto& [entry, piece] : part.entries) {
            const auto [position, isNew] = imageIndices.try_emplace(piece.entry, table.images.size());
            if (isNew) {
                table.images.push_back({piece.entry->name, piece.fingerprint});
            }
            entry.image = position->second;
            table.entries.push_back(entry);
        }
        table.halfKeys.push_back(part.halfKeys);
    }
}

} // namespace houghlens::embedding
