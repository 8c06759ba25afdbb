#include "engine/io/json_values.h"

#include "engine/io/files.h"
#include "engine/io/formats/label_values.h"
#include "engine/io/messages.h"

#include <QJsonDocument>

#include <cmath>

namespace houghlens {

QJsonArray toCocoBox(const Box& box)
{
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    return {rounded(box.x0), rounded(box.y0), rounded(box.getWidth()), rounded(box.getHeight())};
}

std::optional<double> numberFromJson(const QJsonValue& json)
{
    return json.isDouble() ? checkNumberRange(json.toDouble()) : parseNumber(json.toString());
}

std::optional<Box> fromCocoBox(const QJsonValue& json)
{
    const QJsonArray values = json.toArray();
    if (values.size() != 4) {
        return std::nullopt;
    }
    std::array<double, 4> numbers{};
    for (int i = 0; i < 4; ++i) {
        const std::optional<double> number = numberFromJson(values.at(i));
        if (!number) {
            return std::nullopt;
        }
        numbers[i] = *number;
    }
    return Box::fromCorners({numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]});
}

QJsonObject numbersToJson(const std::map<std::string, double>& numbers, double steps)
{
    QJsonObject json;
    for (const auto& [name, value] : numbers) {
        json[toQString(name)] = steps > 0 ? std::round(value * steps) / steps : value;
    }
    return json;
}

std::map<std::string, double> numbersFromJson(const QJsonValue& json)
{
    std::map<std::string, double> numbers;
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry->isDouble()) {
            numbers[entry.key().toStdString()] = entry->toDouble();
        }
    }
    return numbers;
}

QJsonValue idToJson(const std::string& id)
{
    const qint64 number = toQString(id).toLongLong();
    return std::to_string(number) == id ? QJsonValue(number) : QJsonValue(toQString(id));
}

std::string idFromJson(const QJsonValue& json)
{
    return json.isDouble() ? std::to_string(json.toInteger()) : json.toString().toStdString();
}

Extras extrasFromJson(const QJsonObject& json, const QStringList& known)
{
    Extras extras;
    for (auto field = json.begin(); field != json.end(); ++field) {
        if (!known.contains(field.key())) {
            extras[field.key().toStdString()] =
                QJsonDocument(QJsonArray{*field}).toJson(QJsonDocument::Compact).toStdString();
        }
    }
    return extras;
}

QJsonObject extrasToJson(const Extras& extras)
{
    QJsonObject json;
    for (const auto& [key, text] : extras) {
        json[toQString(key)] = QJsonDocument::fromJson(QByteArray::fromStdString(text))[0];
    }
    return json;
}

QJsonDocument readJson(const QString& path)
{
    return parseJson(readText(path), path, 1);
}

QJsonDocument parseJson(const QString& text, const QString& path, int firstLine)
{
    constexpr int maxJsonDepth = 1024; // Qt's own
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull()) {
        throw FileError(path,
                        Engine::tr("This is not valid JSON (%1). Correct the file or write it again.")
                            .arg(error.error == QJsonParseError::DeepNesting
                                     ? formatNestingError(maxJsonDepth)
                                     : error.errorString()),
                        static_cast<int>(bytes.left(error.offset).count('\n')) + firstLine);
    }
    return document;
}

} // namespace houghlens
