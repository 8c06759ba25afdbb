#include "engine/storage/image_record.h"

#include <bit>
#include <cstring>

namespace houghlens {
namespace {

static_assert(std::endian::native == std::endian::little);

// Stored values: never renumber or reuse a tag.
enum class ImageTag : std::uint8_t {
    Review = 1,
    Width = 2,
    Height = 3,
    SourceId = 4,
    Extra = 5,
    Object = 6,
    IgnoreRegion = 7,
    HardNegative = 8,
    UnreviewedClass = 9
};
enum class ObjectTag : std::uint8_t {
    Id = 1,
    ClassName = 2,
    Box = 3,
    View = 4,
    Occlusion = 5,
    Difficult = 6,
    Truncated = 7,
    Crowd = 8,
    NominalSize = 9,
    Attribute = 10,
    Keypoint = 11,
    Extra = 12
};
enum class MapEntryTag : std::uint8_t { Key = 1, Value = 2 };

class RecordWriter {
public:
    template <class Tag>
    void writeBytes(Tag tag, std::string_view payload)
    {
        bytes += static_cast<char>(tag);
        std::size_t size = payload.size();
        for (; size >= 0x80; size >>= 7U) { // LEB128
            bytes += static_cast<char>(size | 0x80U);
        }
        bytes += static_cast<char>(size);
        bytes += payload;
    }

    /// Omits a value that equals its default.
    template <class Tag, class Value>
    void writeValue(Tag tag, const Value& value)
    {
        if (value == Value{}) {
            return;
        }
        if constexpr (std::is_same_v<Value, std::string>) {
            writeBytes(tag, value);
        } else {
            writeBytes(tag, {reinterpret_cast<const char*>(&value), sizeof value});
        }
    }

    template <class Tag, class Value>
    void writeMap(Tag tag, const std::map<std::string, Value>& map)
    {
        for (const auto& [key, value] : map) {
            RecordWriter entry;
            entry.writeValue(MapEntryTag::Key, key);
            entry.writeValue(MapEntryTag::Value, value);
            writeBytes(tag, entry.bytes);
        }
    }

    std::string bytes;
};

/// Calls `readField(tag, payload)` for each field. Returns false if the record is truncated or a call fails.
template <class Tag, class FieldReader>
bool readRecordFields(std::string_view record, FieldReader readField)
{
    while (!record.empty()) {
        std::size_t size = 0;
        std::size_t headerSize = 1;
        for (bool hasMore = true; hasMore; ++headerSize) {
            if (headerSize >= record.size() || headerSize > 5) {
                return false;
            }
            const std::size_t byte = static_cast<unsigned char>(record[headerSize]);
            size |= (byte & 0x7fU) << (7 * (headerSize - 1));
            hasMore = byte >= 0x80;
        }
        if (size > record.size() - headerSize ||
            !readField(static_cast<Tag>(record.front()), record.substr(headerSize, size))) {
            return false;
        }
        record.remove_prefix(headerSize + size);
    }
    return true;
}

template <class Value>
bool readPayload(std::string_view payload, Value& value)
{
    if constexpr (std::is_same_v<Value, std::string>) {
        value = payload;
    } else if (payload.size() != sizeof value) {
        return false;
    } else if constexpr (std::is_same_v<Value, bool>) {
        value = payload.front() != 0;
    } else {
        std::memcpy(&value, payload.data(), sizeof value);
    }
    return true;
}

template <class Value>
bool readMapEntry(std::string_view record, std::map<std::string, Value>& map)
{
    std::string key;
    Value value{};
    const bool isValid =
        readRecordFields<MapEntryTag>(record, [&](MapEntryTag tag, std::string_view payload) {
            return tag == MapEntryTag::Key ? readPayload(payload, key)
                                           : tag != MapEntryTag::Value || readPayload(payload, value);
        });
    map[key] = std::move(value);
    return isValid;
}

void writeObjectRecords(RecordWriter& image, ImageTag tag, const std::vector<Object>& objects)
{
    RecordWriter writer;
    for (const Object& object : objects) {
        writer.bytes.clear();
        writer.writeValue(ObjectTag::Id, object.id);
        writer.writeValue(ObjectTag::ClassName, object.className);
        writer.writeValue(ObjectTag::Box, object.box);
        writer.writeValue(ObjectTag::View, object.view);
        writer.writeValue(ObjectTag::Occlusion, getOcclusionName(object.occlusion));
        writer.writeValue(ObjectTag::Difficult, object.difficult);
        writer.writeValue(ObjectTag::Truncated, object.truncated);
        writer.writeValue(ObjectTag::Crowd, object.isCrowd);
        writer.writeValue(ObjectTag::NominalSize, object.sizeIsNominal);
        writer.writeMap(ObjectTag::Attribute, object.attributes);
        writer.writeMap(ObjectTag::Keypoint, object.keypoints);
        writer.writeMap(ObjectTag::Extra, object.extras);
        image.writeBytes(tag, writer.bytes);
    }
}

bool readObjectRecord(std::string_view record, Object& object)
{
    static_assert(sizeof(Box) == 4 * sizeof(double) && sizeof(Point) == 2 * sizeof(double));
    return readRecordFields<ObjectTag>(record, [&](ObjectTag tag, std::string_view payload) {
        switch (tag) {
        case ObjectTag::Id:
            return readPayload(payload, object.id);
        case ObjectTag::ClassName:
            return readPayload(payload, object.className);
        case ObjectTag::Box:
            return readPayload(payload, object.box);
        case ObjectTag::View:
            return readPayload(payload, object.view);
        case ObjectTag::Occlusion:
            object.occlusion = parseOcclusionName(std::string(payload));
            return true;
        case ObjectTag::Difficult:
            return readPayload(payload, object.difficult);
        case ObjectTag::Truncated:
            return readPayload(payload, object.truncated);
        case ObjectTag::Crowd:
            return readPayload(payload, object.isCrowd);
        case ObjectTag::NominalSize:
            return readPayload(payload, object.sizeIsNominal);
        case ObjectTag::Attribute:
            return readMapEntry(payload, object.attributes);
        case ObjectTag::Keypoint:
            return readMapEntry(payload, object.keypoints);
        case ObjectTag::Extra:
            return readMapEntry(payload, object.extras);
        }
        return true;
    });
}

} // namespace

std::string encodeImageRecord(const ImageEntry& entry)
{
    RecordWriter writer;
    writer.writeValue(ImageTag::Review, entry.review);
    writer.writeValue(ImageTag::Width, entry.labelledWidth);
    writer.writeValue(ImageTag::Height, entry.labelledHeight);
    writer.writeValue(ImageTag::SourceId, entry.id);
    writer.writeMap(ImageTag::Extra, entry.extras);
    writeObjectRecords(writer, ImageTag::Object, entry.objects);
    writeObjectRecords(writer, ImageTag::IgnoreRegion, entry.ignoreRegions);
    writeObjectRecords(writer, ImageTag::HardNegative, entry.hardNegatives);
    for (const std::string& className : entry.unreviewedClasses) {
        writer.writeBytes(ImageTag::UnreviewedClass, className);
    }
    return std::move(writer.bytes);
}

bool decodeImageRecord(std::string_view record, ImageEntry& entry)
{
    std::size_t objectCount = 0;
    readRecordFields<ImageTag>(record, [&](ImageTag tag, std::string_view) {
        objectCount += tag == ImageTag::Object ? 1 : 0;
        return true;
    });
    entry.objects.reserve(objectCount);
    return readRecordFields<ImageTag>(record, [&](ImageTag tag, std::string_view payload) {
        switch (tag) {
        case ImageTag::Review:
            return readPayload(payload, entry.review);
        case ImageTag::Width:
            return readPayload(payload, entry.labelledWidth);
        case ImageTag::Height:
            return readPayload(payload, entry.labelledHeight);
        case ImageTag::SourceId:
            return readPayload(payload, entry.id);
        case ImageTag::Extra:
            return readMapEntry(payload, entry.extras);
        case ImageTag::Object:
            return readObjectRecord(payload, entry.objects.emplace_back());
        case ImageTag::IgnoreRegion:
            return readObjectRecord(payload, entry.ignoreRegions.emplace_back());
        case ImageTag::UnreviewedClass:
            entry.unreviewedClasses.emplace(payload);
            return true;
        case ImageTag::HardNegative:
            return readObjectRecord(payload, entry.hardNegatives.emplace_back());
        }
        return true;
    });
}

} // namespace houghlens
