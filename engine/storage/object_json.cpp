#include "engine/storage/object_json.h"

namespace houghlens {

// An unknown name gives the first entry.
NLOHMANN_JSON_SERIALIZE_ENUM(AttributeKind::Type, {{AttributeKind::Plain, "plain"},
                                                   {AttributeKind::Length, "length"},
                                                   {AttributeKind::Angle, "angle"}})

nlohmann::json toJson(const Object& object)
{
    nlohmann::json json = {{"id", object.id},
                           {"class", object.className},
                           {"box", {object.box.x0, object.box.y0, object.box.x1, object.box.y1}},
                           {"view", object.view},
                           {"occlusion", getOcclusionName(object.occlusion)},
                           {"difficult", object.difficult},
                           {"truncated", object.truncated},
                           {"crowd", object.isCrowd},
                           {"nominal_size", object.sizeIsNominal},
                           {"attributes", object.attributes},
                           {"extras", object.extras}};
    for (const auto& [name, point] : object.keypoints) {
        json["keypoints"][name] = {point.x, point.y};
    }
    return json;
}

Object parseObject(const nlohmann::json& json)
{
    const auto box = json.value("box", std::array<double, 4>{});
    Object object{.className = json.value("class", ""),
                  .box = {box[0], box[1], box[2], box[3]},
                  .view = json.value("view", ""),
                  .occlusion = parseOcclusionName(json.value("occlusion", "")),
                  .difficult = json.value("difficult", false),
                  .truncated = json.value("truncated", false),
                  .isCrowd = json.value("crowd", false),
                  .sizeIsNominal = json.value("nominal_size", false),
                  .attributes = json.value("attributes", std::map<std::string, double>()),
                  .extras = json.value("extras", Extras()),
                  .id = json.value("id", ObjectId{0})};
    for (const auto& [name, point] :
         json.value("keypoints", std::map<std::string, std::array<double, 2>>())) {
        object.keypoints[name] = {point[0], point[1]};
    }
    return object;
}

nlohmann::json toJson(const AttributeKinds& kinds)
{
    nlohmann::json json = nlohmann::json::object();
    for (const auto& [name, kind] : kinds) {
        json[name] = {{"type", kind.type},
                      {"period", kind.period},
                      {"minimum", kind.minimum},
                      {"flip_sum", kind.flipSum}};
    }
    return json;
}

AttributeKinds parseAttributeKinds(const nlohmann::json& json)
{
    const AttributeKind defaults;
    AttributeKinds kinds;
    for (const auto& [name, kind] : json.get_ref<const nlohmann::json::object_t&>()) {
        kinds[name] = {.type = kind.value("type", defaults.type),
                       .period = kind.value("period", defaults.period),
                       .minimum = kind.value("minimum", defaults.minimum),
                       .flipSum = kind.value("flip_sum", defaults.flipSum)};
    }
    return kinds;
}

nlohmann::json toJson(const ViewSet& views)
{
    nlohmann::json json = nlohmann::json::array();
    for (const ViewDefinition& view : views) {
        json.push_back({{"name", view.name}, {"flipped_name", view.flippedName}});
    }
    return json;
}

ViewSet parseViewSet(const nlohmann::json& json)
{
    ViewSet views;
    for (const nlohmann::json& view : json.get_ref<const nlohmann::json::array_t&>()) {
        views.push_back({.name = view.value("name", ""), .flippedName = view.value("flipped_name", "")});
    }
    return views;
}

nlohmann::json toJson(const RunRecord& record)
{
    return {{"time", record.time},
            {"classes", record.classNames},
            {"settings", record.settings},
            {"examples", record.exampleCount}};
}

RunRecord parseRunRecord(const nlohmann::json& json)
{
    return {.time = json.value("time", ""),
            .classNames = json.value("classes", std::vector<std::string>()),
            .settings = json.value("settings", ""),
            .exampleCount = json.value("examples", std::int64_t{0})};
}

std::string serializeJson(const nlohmann::json& json)
{
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

nlohmann::json parseStoredJson(std::string_view text)
{
    constexpr int maxDepth = 32;
    return nlohmann::json::parse(text, [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        return depth <= maxDepth;
    });
}

} // namespace houghlens
