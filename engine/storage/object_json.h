#pragma once

#include "engine/dataset/dataset.h"

#include <nlohmann/json.hpp>

// Label values as format-2 files store them. Missing keys take their defaults and unknown keys are ignored.
// A value of the wrong type throws a nlohmann::json::exception.
namespace houghlens {

nlohmann::json toJson(const Object& object);
Object parseObject(const nlohmann::json& json);

nlohmann::json toJson(const AttributeKinds& kinds);
AttributeKinds parseAttributeKinds(const nlohmann::json& json);

nlohmann::json toJson(const ViewSet& views);
ViewSet parseViewSet(const nlohmann::json& json);

nlohmann::json toJson(const RunRecord& record);
RunRecord parseRunRecord(const nlohmann::json& json);

/// Replaces invalid UTF-8 instead of throwing.
std::string serializeJson(const nlohmann::json& json);
/// Drops values nested deeper than any stored one, because copying a value is recursive.
nlohmann::json parseStoredJson(std::string_view text);

} // namespace houghlens
