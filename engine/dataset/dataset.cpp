#include "engine/dataset/dataset.h"

#include <array>
#include <cmath>
#include <numeric>
#include <set>
#include <string_view>
#include <utility>

namespace houghlens {
namespace {

constexpr std::array<std::string_view, 11> occlusionNames = {
    "", "0", "10", "20", "30", "40", "50", ">50", "partly", "largely", "occluded"};

ClassId computeNextClassId(const Dataset& dataset)
{
    ClassId maxId = 0;
    for (const Category& category : dataset.categories) {
        maxId = std::max(maxId, category.id);
    }
    for (const auto& assigned : dataset.assignedClassIds) {
        maxId = std::max(maxId, assigned.second);
    }
    return maxId + 1;
}

} // namespace

Occlusion quantizeOcclusion(double hidden)
{
    const long tenths = std::clamp(std::lround(hidden * 10), 0L, 6L);
    return static_cast<Occlusion>(static_cast<long>(Occlusion::None) + tenths);
}

std::string getOcclusionName(Occlusion level)
{
    return std::string(occlusionNames.at(static_cast<std::size_t>(level)));
}

Occlusion parseOcclusionName(const std::string& name)
{
    const auto* found = std::ranges::find(occlusionNames, name);
    return found == occlusionNames.end() ? Occlusion::Unset
                                         : static_cast<Occlusion>(found - occlusionNames.begin());
}

std::vector<Object> ImageEntry::getClassObjects(const std::string& className) const
{
    std::vector<Object> result;
    std::ranges::copy_if(objects, std::back_inserter(result),
                         [&](const Object& object) { return object.className == className; });
    for (Object region : ignoreRegions) {
        if (region.className == className || region.className.empty()) {
            region.difficult = region.isCrowd = true;
            result.push_back(std::move(region));
        }
    }
    return result;
}

ImageIndices Dataset::listImageIndices() const
{
    ImageIndices all(images.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void Dataset::registerClasses(const ImageEntry& entry)
{
    for (const ObjectList list : objectLists) {
        for (const Object& object : entry.*list) {
            const std::string& name = object.className;
            const auto location = std::ranges::lower_bound(classes, name);
            if (name.empty() || (location != classes.end() && *location == name)) {
                continue;
            }
            if (list == &ImageEntry::objects) {
                classes.insert(location, name);
            }
            if (std::ranges::count(categories, name, &Category::name) == 0) {
                assignedClassIds.try_emplace(name, computeNextClassId(*this));
                categories.push_back({.name = name, .id = assignedClassIds[name]});
            }
        }
    }
}

void Dataset::registerAllClasses()
{
    for (const ImageEntry& entry : std::as_const(images)) {
        registerClasses(entry);
    }
}

std::int64_t Dataset::getCategoryId(const std::string& name) const
{
    const auto found = std::ranges::find(categories, name, &Category::name);
    return found == categories.end() ? 0 : found->id;
}

std::vector<std::string> Dataset::computeImageIds(const ImageIndices& preferredImages) const
{
    std::vector<std::string> ids(images.size());
    std::set<std::string> used;
    for (const ImageIndices& indices : {preferredImages, listImageIndices()}) {
        for (const std::size_t index : indices) {
            if (used.insert(images[index].id).second) {
                ids[index] = images[index].id;
            }
        }
    }
    std::size_t next = 0;
    for (std::string& id : ids) {
        while (id.empty()) {
            id = used.contains(std::to_string(++next)) ? std::string() : std::to_string(next);
        }
    }
    return ids;
}

} // namespace houghlens
