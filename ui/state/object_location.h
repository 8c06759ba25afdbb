#pragma once

#include "engine/dataset/dataset.h"

namespace houghlens {

/// A label or a detection in the open data set, for navigating to it.
struct ObjectLocation {
    std::size_t image = 0;
    Box box;
    std::string className; ///< As a label of its class spells it.
    ObjectId objectId = 0; ///< Of the label; 0 for a detection.

    static ObjectLocation fromObject(std::size_t image, const Object& object)
    {
        return {image, object.box, object.className, object.id};
    }

    bool operator==(const ObjectLocation&) const = default;
};

/// The index of the object with this id, if there is one.
inline std::optional<std::size_t> findObjectIndex(const std::vector<Object>& objects, ObjectId id)
{
    const auto object = std::ranges::find(objects, id, &Object::id);
    return id == 0 || object == objects.end() ? std::nullopt
                                              : std::optional<std::size_t>(object - objects.begin());
}

} // namespace houghlens
