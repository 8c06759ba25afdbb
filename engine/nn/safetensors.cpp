#include "engine/nn/safetensors.h"

#include <nlohmann/json.hpp>

#include <array>
#include <bit>
#include <cstring>
#include <string_view>

namespace houghlens {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(std::size_t) == sizeof(std::uint64_t));

using SafetensorsReason = SafetensorsError::Reason;

struct DataTypeInfo {
    std::string_view name;
    std::size_t elementSize = 0;
};

constexpr std::array<DataTypeInfo, std::tuple_size_v<ElementTypes>> dataTypeInfos = {{{"U8", 1},
                                                                                      {"I8", 1},
                                                                                      {"U16", 2},
                                                                                      {"I16", 2},
                                                                                      {"F16", 2},
                                                                                      {"U32", 4},
                                                                                      {"I32", 4},
                                                                                      {"F32", 4},
                                                                                      {"U64", 8},
                                                                                      {"I64", 8},
                                                                                      {"F64", 8}}};

constexpr const char* safetensorsMetadataKey = "__metadata__";
constexpr std::size_t headerSizeFieldSize = sizeof(std::uint64_t);
/// The header object, a tensor's object, and its arrays.
constexpr int maxHeaderDepth = 3;
constexpr std::size_t maxTensorRank = 16;

const DataTypeInfo& getDataTypeInfo(DataType dataType)
{
    return dataTypeInfos.at(static_cast<std::size_t>(dataType));
}

std::string formatShape(const TensorShape& shape)
{
    std::string text;
    for (const std::size_t size : shape) {
        text += text.empty() ? "" : ", ";
        text += size == SafetensorsReader::anySize ? "any" : std::to_string(size);
    }
    return "[" + text + "]";
}

[[noreturn]] void throwInvalidHeader(std::string field, std::string actual, std::string expected)
{
    throw SafetensorsError(SafetensorsReason::InvalidHeader, std::move(field), std::move(actual),
                           std::move(expected));
}

/// Runs before the parser, which would allocate a node for each opening bracket.
void validateHeaderDepth(std::string_view text)
{
    int depth = 0;
    bool isInString = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        if (character == '"') {
            isInString = !isInString;
        } else if (isInString) {
            index += character == '\\' ? 1 : 0;
        } else if (character == '[' || character == '{') {
            ++depth;
        } else if (character == ']' || character == '}') {
            --depth;
        }
        if (depth > maxHeaderDepth) {
            throwInvalidHeader("JSON nesting depth", std::to_string(depth),
                               "at most " + std::to_string(maxHeaderDepth));
        }
    }
}

nlohmann::json parseSafetensorsHeader(std::string_view text)
{
    validateHeaderDepth(text);
    nlohmann::json header = nlohmann::json::parse(text, nullptr, false);
    if (!header.is_object()) {
        throwInvalidHeader("header", header.is_discarded() ? "malformed JSON" : header.type_name(),
                           "a JSON object");
    }
    return header;
}

SafetensorsMetadata parseSafetensorsMetadata(const nlohmann::json& object)
{
    if (!object.is_object()) {
        throwInvalidHeader(safetensorsMetadataKey, object.type_name(), "an object");
    }
    SafetensorsMetadata metadata;
    for (const auto& item : object.items()) {
        if (!item.value().is_string()) {
            throwInvalidHeader("__metadata__." + item.key(), item.value().type_name(), "a string");
        }
        metadata.emplace(item.key(), item.value().get<std::string>());
    }
    return metadata;
}

std::vector<std::size_t> parseSizeArray(const std::string& name, const nlohmann::json& entry, const char* key)
{
    const auto array = entry.find(key);
    if (array == entry.end() || !array->is_array() || array->size() > maxTensorRank ||
        !std::all_of(array->begin(), array->end(),
                     [](const nlohmann::json& value) { return value.is_number_unsigned(); })) {
        throwInvalidHeader(name + "." + key, "missing or malformed",
                           "an array of at most " + std::to_string(maxTensorRank) + " unsigned integers");
    }
    return array->get<std::vector<std::size_t>>();
}

DataType parseDataType(const std::string& name, const nlohmann::json& entry)
{
    const auto value = entry.find("dtype");
    const std::string text =
        value != entry.end() && value->is_string() ? value->get<std::string>() : "missing";
    const auto* info = std::ranges::find(dataTypeInfos, text, &DataTypeInfo::name);
    if (info == dataTypeInfos.end()) {
        throwInvalidHeader(name + ".dtype", text, "an integer type, F16, F32 or F64");
    }
    return static_cast<DataType>(info - dataTypeInfos.begin());
}

/// Also rejects an empty tensor whose other dimensions overflow, so that callers may multiply dimensions.
void validateByteCount(const std::string& name, const TensorView& tensor)
{
    std::size_t byteCount = getDataTypeInfo(tensor.dataType).elementSize;
    bool isEmpty = false;
    for (const std::size_t size : tensor.shape) {
        if (size > PTRDIFF_MAX / byteCount) {
            throwInvalidHeader(name + ".shape", formatShape(tensor.shape), "a byte count below 2^63");
        }
        isEmpty = isEmpty || size == 0;
        byteCount *= std::max<std::size_t>(size, 1);
    }
    const std::size_t expected = isEmpty ? 0 : byteCount;
    if (tensor.bytes.size() != expected) {
        throwInvalidHeader(name + " byte count", std::to_string(tensor.bytes.size()),
                           std::to_string(expected) + " for shape " + formatShape(tensor.shape));
    }
}

TensorView parseTensorEntry(const std::string& name, const nlohmann::json& entry,
                            std::span<const std::byte> data)
{
    const std::vector<std::size_t> offsets = parseSizeArray(name, entry, "data_offsets");
    if (offsets.size() != 2 || offsets[0] > offsets[1]) {
        throwInvalidHeader(name + ".data_offsets", formatShape(offsets), "[begin, end] with begin <= end");
    }
    if (offsets[1] > data.size()) {
        throw SafetensorsError(SafetensorsReason::Truncated, "data size", std::to_string(data.size()),
                               "at least " + std::to_string(offsets[1]) + " for " + name);
    }
    TensorView tensor{.dataType = parseDataType(name, entry),
                      .shape = parseSizeArray(name, entry, "shape"),
                      .bytes = data.subspan(offsets[0], offsets[1] - offsets[0])};
    validateByteCount(name, tensor);
    return tensor;
}

/// The tensors must cover the data without gaps or overlaps.
void validateDataCoverage(const std::map<std::string, TensorView>& tensors, std::span<const std::byte> data)
{
    std::vector<std::tuple<std::size_t, std::size_t, std::string_view>> ranges;
    ranges.reserve(tensors.size());
    for (const auto& [name, tensor] : tensors) {
        ranges.emplace_back(tensor.bytes.data() - data.data(), tensor.bytes.size(), name);
    }
    std::ranges::sort(ranges);
    std::size_t end = 0;
    for (const auto& [offset, size, name] : ranges) {
        if (offset != end) {
            throwInvalidHeader(std::string(name) + ".data_offsets[0]", std::to_string(offset),
                               std::to_string(end));
        }
        end += size;
    }
    if (end != data.size()) {
        throwInvalidHeader("data size", std::to_string(data.size()), std::to_string(end));
    }
}

} // namespace

SafetensorsError::SafetensorsError(Reason cause, std::string fieldName, std::string actualValue,
                                   std::string expectedValue)
    : Error(Message::tr("Invalid safetensors data: %1 is %2; expected %3.")
                .arg(fieldName, actualValue, expectedValue)),
      reason(cause), field(std::move(fieldName)), actual(std::move(actualValue)),
      expected(std::move(expectedValue))
{
}

SafetensorsReader::SafetensorsReader(std::span<const std::byte> bytes)
{
    const auto requireSize = [&](std::size_t minSize) {
        if (bytes.size() < minSize) {
            throw SafetensorsError(SafetensorsReason::Truncated, "file size", std::to_string(bytes.size()),
                                   "at least " + std::to_string(minSize));
        }
    };
    requireSize(headerSizeFieldSize);
    std::uint64_t headerSize = 0;
    std::memcpy(&headerSize, bytes.data(), headerSizeFieldSize);
    if (headerSize > maxHeaderSize) {
        throwInvalidHeader("header size", std::to_string(headerSize),
                           "at most " + std::to_string(maxHeaderSize));
    }
    requireSize(headerSizeFieldSize + headerSize);

    const nlohmann::json header = parseSafetensorsHeader(
        {reinterpret_cast<const char*>(bytes.data()) + headerSizeFieldSize, headerSize});
    const std::span<const std::byte> data = bytes.subspan(headerSizeFieldSize + headerSize);
    for (const auto& item : header.items()) {
        if (item.key() == safetensorsMetadataKey) {
            m_metadata = parseSafetensorsMetadata(item.value());
        } else {
            m_tensors.emplace(item.key(), parseTensorEntry(item.key(), item.value(), data));
        }
    }
    validateDataCoverage(m_tensors, data);
}

const TensorView& SafetensorsReader::getTensor(const std::string& name) const
{
    const auto entry = m_tensors.find(name);
    if (entry == m_tensors.end()) {
        throw SafetensorsError(SafetensorsReason::MissingTensor, name, "missing", "a tensor");
    }
    return entry->second;
}

const TensorView& SafetensorsReader::getTensor(const std::string& name, DataType dataType) const
{
    const TensorView& tensor = getTensor(name);
    if (tensor.dataType != dataType) {
        throw SafetensorsError(SafetensorsReason::TypeMismatch, name + ".dtype",
                               std::string(getDataTypeInfo(tensor.dataType).name),
                               std::string(getDataTypeInfo(dataType).name));
    }
    return tensor;
}

const TensorView& SafetensorsReader::getTensor(const std::string& name, DataType dataType,
                                               const TensorShape& shape) const
{
    const TensorView& tensor = getTensor(name, dataType);
    const auto matchesSize = [](std::size_t actual, std::size_t expected) {
        return expected == anySize || actual == expected;
    };
    if (!std::ranges::equal(tensor.shape, shape, matchesSize)) {
        throw SafetensorsError(SafetensorsReason::ShapeMismatch, name + ".shape", formatShape(tensor.shape),
                               formatShape(shape));
    }
    return tensor;
}

void SafetensorsWriter::addTensor(const std::string& name, const TensorView& tensor)
{
    if (name == safetensorsMetadataKey || m_tensors.contains(name)) {
        throwInvalidHeader("tensor name", name, "an unused name");
    }
    validateByteCount(name, tensor);
    m_tensors[name] = {.dataType = tensor.dataType,
                       .shape = tensor.shape,
                       .bytes = {tensor.bytes.begin(), tensor.bytes.end()}};
}

std::vector<std::byte> SafetensorsWriter::serialize() const
{
    // Descending element sizes align every tensor without padding, which the format forbids.
    std::vector<const decltype(m_tensors)::value_type*> entries;
    entries.reserve(m_tensors.size());
    for (const auto& entry : m_tensors) {
        entries.push_back(&entry);
    }
    std::ranges::stable_sort(entries, std::greater(),
                             [](const auto* entry) { return entry->second.dataType; });

    nlohmann::json header = nlohmann::json::object();
    if (!m_metadata.empty()) {
        header[safetensorsMetadataKey] = m_metadata;
    }
    std::size_t dataSize = 0;
    for (const auto* entry : entries) {
        const auto& [name, tensor] = *entry;
        header[name] = {{"dtype", getDataTypeInfo(tensor.dataType).name},
                        {"shape", tensor.shape},
                        {"data_offsets", {dataSize, dataSize + tensor.bytes.size()}}};
        dataSize += tensor.bytes.size();
    }
    std::string text = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t headerSize = text.size();
    if (headerSize > SafetensorsReader::maxHeaderSize) {
        throwInvalidHeader("header size", std::to_string(headerSize),
                           "at most " + std::to_string(SafetensorsReader::maxHeaderSize));
    }

    std::vector<std::byte> bytes(headerSizeFieldSize + headerSize + dataSize);
    std::memcpy(bytes.data(), &headerSize, headerSizeFieldSize);
    auto output = std::ranges::copy(std::as_bytes(std::span(text)), bytes.begin() + headerSizeFieldSize).out;
    for (const auto* entry : entries) {
        output = std::ranges::copy(entry->second.bytes, output).out;
    }
    return bytes;
}

} // namespace houghlens
