#include "engine/io/formats/properties.h"

#include "engine/io/formats/label_values.h"
#include "engine/io/json_values.h"

namespace houghlens {

bool applyProperty(Object& object, const QString& name, const QString& value)
{
    const QString key = name.trimmed().toLower();
    if (key == "view") {
        object.view = parseView(value);
    } else if (key == "difficult" || key == "truncated") {
        (key == "difficult" ? object.difficult : object.truncated) = parseFlag(value);
    } else if (key == "occluded") {
        // CVAT writes false for every box that nobody looked at, so only true says something.
        object.occlusion =
            object.occlusion == Occlusion::Unset && parseFlag(value) ? Occlusion::Occluded : object.occlusion;
    } else if (key == "occlusion") {
        try {
            object.occlusion = parseOcclusion(value, {});
        } catch (const FileError&) {
            return false;
        }
    } else if (const std::optional<double> number = parseNumber(value); number && !key.isEmpty()) {
        object.attributes[key.toStdString()] = *number;
    } else {
        return false;
    }
    return true;
}

void applyProperties(Object& object, const QJsonObject& properties)
{
    QStringList known;
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        if (applyProperty(object, property.key(), formatProperty(*property))) {
            known.append(property.key());
        }
    }
    for (const auto& [name, text] : extrasFromJson(properties, known)) {
        object.extras[unknownPropertyPrefix + name] = text;
    }
}

QJsonObject getProperties(const Object& object)
{
    QJsonObject json = numbersToJson(object.attributes);
    json["difficult"] = object.difficult;
    json["truncated"] = object.truncated;
    if (!object.view.empty()) {
        json["view"] = toQString(object.view);
    }
    if (object.occlusion != Occlusion::Unset) {
        json["occlusion"] = toQString(getOcclusionName(object.occlusion));
    }
    return json;
}

QString formatProperty(const QJsonValue& value)
{
    return value.toVariant().toString();
}

Extras takeUnknownProperties(Extras& extras)
{
    const std::string_view prefix = unknownPropertyPrefix;
    Extras used;
    std::erase_if(extras, [&](const auto& entry) {
        return entry.first.starts_with(prefix) &&
               used.emplace(entry.first.substr(prefix.size()), entry.second).second;
    });
    return used;
}

} // namespace houghlens
