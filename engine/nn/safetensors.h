#pragma once

#include "engine/core/error.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <ranges>
#include <span>
#include <string>
#include <tuple>
#include <vector>

// The safetensors format: a 64-bit little-endian header size, a JSON header, and the tensor data.
namespace houghlens {

/// The bits of an IEEE 754 half-precision value.
struct Float16 {
    std::uint16_t bits = 0;

    bool operator==(const Float16&) const = default;
};

/// In ascending order of element size.
enum class DataType : std::uint8_t { U8, I8, U16, I16, F16, U32, I32, F32, U64, I64, F64 };

/// The C++ type of each DataType, in the same order.
using ElementTypes = std::tuple<std::uint8_t, std::int8_t, std::uint16_t, std::int16_t, Float16,
                                std::uint32_t, std::int32_t, float, std::uint64_t, std::int64_t, double>;

template <class Element, std::size_t Index = 0>
constexpr DataType getDataType()
{
    if constexpr (std::is_same_v<Element, std::tuple_element_t<Index, ElementTypes>>) {
        return static_cast<DataType>(Index);
    } else {
        return getDataType<Element, Index + 1>();
    }
}

using TensorShape = std::vector<std::size_t>;
using SafetensorsMetadata = std::map<std::string, std::string>;

/// The data is not valid safetensors, or a tensor is not what its reader expects.
class SafetensorsError : public Error {
public:
    enum class Reason : std::uint8_t {
        Truncated,
        InvalidHeader,
        MissingTensor,
        TypeMismatch,
        ShapeMismatch,
        ValueOutOfRange
    };

    SafetensorsError(Reason cause, std::string fieldName, std::string actualValue, std::string expectedValue);

    Reason reason;
    std::string field; ///< Such as "header size" or "norm.weight.shape".
    std::string actual;
    std::string expected;
};

struct TensorView {
    DataType dataType = DataType::U8;
    TensorShape shape;
    std::span<const std::byte> bytes; ///< Row-major, little-endian, and not necessarily aligned.
};

class SafetensorsReader {
public:
    /// In an expected shape, matches a dimension of any size.
    static constexpr std::size_t anySize = SIZE_MAX;
    static constexpr std::size_t maxHeaderSize = 100'000'000;

    /// Validates the whole header. `bytes` must outlive the reader.
    explicit SafetensorsReader(std::span<const std::byte> bytes);

    const SafetensorsMetadata& getMetadata() const { return m_metadata; }
    const std::map<std::string, TensorView>& getTensors() const { return m_tensors; }
    bool hasTensor(const std::string& name) const { return m_tensors.contains(name); }

    /// These throw unless the tensor exists and has the given type and shape.
    const TensorView& getTensor(const std::string& name) const;
    const TensorView& getTensor(const std::string& name, DataType dataType) const;
    const TensorView& getTensor(const std::string& name, DataType dataType, const TensorShape& shape) const;

    template <class Element>
    std::vector<Element> readTensor(const std::string& name) const
    {
        return copyElements<Element>(getTensor(name, getDataType<Element>()));
    }

    template <class Element>
    std::vector<Element> readTensor(const std::string& name, const TensorShape& shape) const
    {
        return copyElements<Element>(getTensor(name, getDataType<Element>(), shape));
    }

private:
    template <class Element>
    static std::vector<Element> copyElements(const TensorView& tensor)
    {
        std::vector<Element> elements(tensor.bytes.size() / sizeof(Element));
        std::ranges::copy(tensor.bytes, std::as_writable_bytes(std::span(elements)).begin());
        return elements;
    }

    SafetensorsMetadata m_metadata;
    std::map<std::string, TensorView> m_tensors;
};

/// The output depends on the contents only, not on the order of the calls.
class SafetensorsWriter {
public:
    void setMetadata(const std::string& key, std::string value) { m_metadata[key] = std::move(value); }

    /// Copies the data. Throws if the name is in use or the size of the data differs from that of the shape.
    void addTensor(const std::string& name, const TensorView& tensor);

    template <std::ranges::contiguous_range Range>
    void addTensor(const std::string& name, const Range& elements, TensorShape shape)
    {
        addTensor(name, TensorView{.dataType = getDataType<std::ranges::range_value_t<Range>>(),
                                   .shape = std::move(shape),
                                   .bytes = std::as_bytes(std::span(elements))});
    }

    /// Adds a one-dimensional tensor.
    template <std::ranges::contiguous_range Range>
    void addTensor(const std::string& name, const Range& elements)
    {
        addTensor(name, elements, {std::ranges::size(elements)});
    }

    /// Each tensor is aligned to its element size. Invalid UTF-8 in a string is replaced by U+FFFD.
    std::vector<std::byte> serialize() const;

    struct OwnedTensor {
        DataType dataType = DataType::U8;
        TensorShape shape;
        std::vector<std::byte> bytes;
    };

    const SafetensorsMetadata& getMetadata() const { return m_metadata; }
    const std::map<std::string, OwnedTensor>& getTensors() const { return m_tensors; }

private:
    SafetensorsMetadata m_metadata;
    std::map<std::string, OwnedTensor> m_tensors;
};

} // namespace houghlens
