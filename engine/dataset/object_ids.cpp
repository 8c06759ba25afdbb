#include "engine/dataset/object_ids.h"

#include "engine/core/random.h"

#include <bit>
#include <unordered_map>
#include <unordered_set>

namespace houghlens {

ObjectId computeInitialObjectId(const std::string& className, const Box& box)
{
    std::uint64_t hash = 0;
    for (const double coordinate : {box.x0, box.y0, box.x1, box.y1}) {
        hash = Random{hash, std::bit_cast<std::uint64_t>(coordinate)}.drawBits();
    }
    for (const unsigned char byte : className) {
        hash = Random{hash, byte}.drawBits();
    }
    return 1 + (hash >> 11U); // JSON numbers hold 53 bits exactly
}

void assignObjectIds(ImageEntry& entry)
{
    std::unordered_set<ObjectId> usedIds = {0};
    std::vector<Object*> unassigned;
    for (const ObjectList list : objectLists) {
        for (Object& object : entry.*list) {
            if (!usedIds.insert(object.id).second) {
                unassigned.push_back(&object);
            }
        }
    }
    std::unordered_map<ObjectId, ObjectId> collisionCounts; // keeps many identical boxes linear in time
    for (Object* object : unassigned) {
        const ObjectId initialId = computeInitialObjectId(object->className, object->box);
        do {
            object->id = initialId + collisionCounts[initialId]++;
        } while (!usedIds.insert(object->id).second);
    }
}

} // namespace houghlens
