#pragma once

#include "engine/dataset/dataset.h"
#include "engine/storage/v1/binary_fields.h"

// An object as format-1 models and projects store it. These structs are frozen.
namespace houghlens::v1 {

struct Point {
    double x = 0;
    double y = 0;
};

struct Object {
    std::string className;
    double x0 = 0;
    double y0 = 0;
    double x1 = 0;
    double y1 = 0;
    std::string view;
    std::uint8_t occlusion = 0;
    bool difficult = false;
    bool truncated = false;
    bool isCrowd = false;
    bool sizeIsNominal = false;
    std::map<std::string, double> attributes;
    std::map<std::string, Point> keypoints;
};

template <class Archive>
void visitFields(Archive& archive, FieldsOf<Archive, Point>& point)
{
    archive(point.x, point.y);
}

template <class Archive>
void visitFields(Archive& archive, FieldsOf<Archive, Object>& object)
{
    archive(object.className, object.x0, object.y0, object.x1, object.y1, object.view, object.occlusion,
            object.difficult, object.truncated, object.isCrowd, object.sizeIsNominal, object.attributes,
            object.keypoints);
}

/// The result has no id and no extras. The caller validates its box and occlusion level.
inline houghlens::Object upgrade(const Object& stored)
{
    houghlens::Object object{.className = stored.className,
                             .box = {stored.x0, stored.y0, stored.x1, stored.y1},
                             .view = stored.view,
                             .occlusion = static_cast<Occlusion>(stored.occlusion),
                             .difficult = stored.difficult,
                             .truncated = stored.truncated,
                             .isCrowd = stored.isCrowd,
                             .sizeIsNominal = stored.sizeIsNominal,
                             .attributes = stored.attributes};
    for (const auto& [name, point] : stored.keypoints) {
        object.keypoints[name] = {point.x, point.y};
    }
    return object;
}

/// The fields of `object` that format 1 has.
inline Object downgrade(const houghlens::Object& object)
{
    Object stored{.className = object.className,
                  .x0 = object.box.x0,
                  .y0 = object.box.y0,
                  .x1 = object.box.x1,
                  .y1 = object.box.y1,
                  .view = object.view,
                  .occlusion = static_cast<std::uint8_t>(object.occlusion),
                  .difficult = object.difficult,
                  .truncated = object.truncated,
                  .isCrowd = object.isCrowd,
                  .sizeIsNominal = object.sizeIsNominal,
                  .attributes = object.attributes};
    for (const auto& [name, point] : object.keypoints) {
        stored.keypoints[name] = {point.x, point.y};
    }
    return stored;
}

} // namespace houghlens::v1
