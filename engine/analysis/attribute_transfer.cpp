#include "engine/analysis/attribute_transfer.h"

namespace houghlens {

std::map<std::string, double> transferAttributes(std::span<const NearExample> nearest, const Model& model,
                                                 const Detection& detection, std::size_t count)
{
    const Box& box = detection.box;
    std::map<std::string, double> estimates;
    for (const auto& [name, kind] : model.classes[detection.classIndex].attributes) {
        std::vector<double> values;
        for (auto neighbour = nearest.begin(); neighbour != nearest.end() && values.size() < count;
             ++neighbour) {
            const Object& object = model.examples[neighbour->example].object;
            if (const auto found = object.attributes.find(name); found != object.attributes.end()) {
                const double value = neighbour->isFlipped() ? kind.flipValue(found->second) : found->second;
                values.push_back(kind.type == AttributeKind::Length
                                     ? value * box.getHeight() / object.box.getHeight()
                                     : value);
            }
        }
        if (!values.empty()) {
            estimates[name] = kind.computeMedian(values);
        }
    }
    return estimates;
}

std::map<std::string, Point> transferKeypoints(std::span<const NearExample> nearest, const Model& model,
                                               const Box& box, std::size_t count)
{
    std::map<std::string, std::array<std::vector<double>, 2>> coordinates;
    std::size_t usedCount = 0;
    for (auto neighbour = nearest.begin(); neighbour != nearest.end() && usedCount < count; ++neighbour) {
        const Object& object = model.examples[neighbour->example].object;
        if (object.keypoints.empty() || neighbour->isFlipped()) {
            continue;
        }
        ++usedCount;
        const double scale = box.getHeight() / object.box.getHeight();
        for (const auto& [name, point] : object.keypoints) {
            coordinates[name][0].push_back(box.getCentre().x + (point.x - object.box.getCentre().x) * scale);
            coordinates[name][1].push_back(box.getCentre().y + (point.y - object.box.getCentre().y) * scale);
        }
    }
    std::map<std::string, Point> estimates;
    for (const auto& [name, values] : coordinates) {
        estimates[name] = {AttributeKind().computeMedian(values[0]),
                           AttributeKind().computeMedian(values[1])};
    }
    return estimates;
}

} // namespace houghlens
