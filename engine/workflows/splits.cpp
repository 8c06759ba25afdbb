#include "engine/workflows/splits.h"

#include "engine/io/messages.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace houghlens {
namespace {

struct ImageSequence {
    ImageIndices images;
    bool mayBeCut = false;
};

/// By class name; the empty name has the images without objects.
using Strata = std::map<std::string, std::vector<ImageSequence>>;

std::map<QString, ImageIndices> groupBySequence(const Dataset& dataset, const ImageIndices& images)
{
    static const QRegularExpression frameNumber(R"(\d+(?=\D*$)|\d{4,})");
    std::map<QString, ImageIndices> sequences;
    for (const std::size_t image : images) {
        const QFileInfo name(toQString(dataset.images[image].name));
        sequences[name.path() + u'/' + name.completeBaseName().remove(frameNumber)].push_back(image);
    }
    return sequences;
}

Strata stratifyByRarestClass(const Dataset& dataset, const ImageIndices& images)
{
    std::map<std::string, std::size_t> objectCounts;
    for (const std::size_t image : images) {
        for (const Object& object : dataset.images[image].objects) {
            ++objectCounts[object.className];
        }
    }
    const auto findRarestClass = [&](const ImageIndices& members) {
        std::pair<std::size_t, std::string> rarest(SIZE_MAX, "");
        for (const std::size_t image : members) {
            for (const Object& object : dataset.images[image].objects) {
                rarest = std::min(rarest, {objectCounts[object.className], object.className});
            }
        }
        return rarest.second;
    };
    Strata strata;
    for (const auto& [name, members] : groupBySequence(dataset, images)) {
        if (2 * members.size() <= images.size()) {
            strata[findRarestClass(members)].push_back({members});
            continue;
        }
        std::map<std::string, ImageIndices> parts;
        for (const std::size_t image : members) {
            parts[findRarestClass({image})].push_back(image);
        }
        for (const auto& [className, part] : parts) {
            strata[className].push_back({part, true});
        }
    }
    return strata;
}

void divideStratum(const std::vector<ImageSequence>& sequences, double validationShare, Splits& splits)
{
    ImageIndices train;
    ImageIndices val;
    for (const auto& [members, mayBeCut] : sequences) {
        const auto size = static_cast<double>(members.size());
        const double missingCount =
            validationShare * static_cast<double>(train.size() + val.size() + members.size()) -
            static_cast<double>(val.size());
        const auto validationCount =
            static_cast<std::ptrdiff_t>(mayBeCut ? std::clamp(std::round(missingCount), 0.0, size - 1)
                                        : missingCount >= size / 2 && !train.empty() ? size
                                                                                     : 0);
        train.insert(train.end(), members.begin(), members.end() - validationCount);
        val.insert(val.end(), members.end() - validationCount, members.end());
    }
    if (val.empty() && sequences.size() > 1) { // a few sequences of equal size
        val = sequences.back().images;
        train.resize(train.size() - val.size());
    }
    std::ranges::copy(train, std::back_inserter(splits["train"]));
    std::ranges::copy(val, std::back_inserter(splits["val"]));
}

} // namespace

SplitTooSmallError::SplitTooSmallError(std::size_t count, double share)
    : Error(Message::tr("There are too few reviewed images (%1) for a validation share of %2. Review more "
                        "images, or change the share.")
                .arg(count, share)),
      imageCount(count), validationShare(share)
{
}

Splits makeSplits(const Dataset& dataset, double validationShare)
{
    Splits splits = dataset.splits;
    std::erase_if(splits, [](const auto& split) { return !split.first.starts_with("test"); });
    std::set<std::size_t> testImages;
    for (const auto& split : splits) {
        testImages.insert(split.second.begin(), split.second.end());
    }
    ImageIndices reviewed;
    for (std::size_t i = 0; i < dataset.images.size(); ++i) {
        const ImageEntry& entry = dataset.images[i];
        if (!testImages.contains(i) && (entry.review == Review::Reviewed || !entry.objects.empty())) {
            (entry.review == Review::Reviewed ? reviewed : splits["train"]).push_back(i);
        }
    }
    for (const auto& stratum : stratifyByRarestClass(dataset, reviewed)) {
        divideStratum(stratum.second, validationShare, splits);
    }
    if (splits["val"].empty()) {
        throw SplitTooSmallError(reviewed.size(), validationShare);
    }
    std::ranges::sort(splits["train"]);
    std::ranges::sort(splits["val"]);
    return splits;
}

std::optional<Splits> moveImagesToTraining(const Dataset& dataset, const ImageIndices& images)
{
    const std::string training = dataset.splits.contains("train") ? "train" : "trainval";
    if (!dataset.splits.contains(training) || std::ranges::includes(dataset.splits.at(training), images)) {
        return std::nullopt;
    }
    Splits splits;
    for (const auto& [name, members] : dataset.splits) {
        if (name == training || name == "trainval") {
            std::ranges::set_union(members, images, std::back_inserter(splits[name]));
        } else if (!std::ranges::includes(images, members)) {
            std::ranges::set_difference(members, images, std::back_inserter(splits[name]));
        }
    }
    return splits;
}

bool isInAnySplit(const Dataset& dataset, std::size_t image)
{
    return std::ranges::any_of(
        dataset.splits, [&](const auto& split) { return std::ranges::binary_search(split.second, image); });
}

} // namespace houghlens
