#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// The frozen encoding of format 1: little-endian numbers, and containers as a 32-bit count and their items.
// Any other type needs a function `visitFields(archive, value)`.
namespace houghlens::v1 {

static_assert(std::endian::native == std::endian::little);

template <class T>
concept BinaryNumber = std::is_arithmetic_v<T> || std::is_enum_v<T>;

class BinaryWriter {
public:
    template <class... Values>
    void operator()(const Values&... values)
    {
        (write(values), ...);
    }

    const std::string& getBytes() const { return m_bytes; }

private:
    template <class First, class Second>
    void write(const std::pair<First, Second>& pair)
    {
        (*this)(pair.first, pair.second);
    }

    template <class T>
    void write(const T& value)
    {
        if constexpr (BinaryNumber<T>) {
            m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (requires { value.begin(); }) {
            write(static_cast<std::uint32_t>(value.size()));
            for (const auto& item : value) {
                write(item);
            }
        } else {
            visitFields(*this, value);
        }
    }

    std::string m_bytes;
};

/// Once the bytes run out, hasFailed() is true and nothing more is read. Containers grow only as
/// their items arrive, so a corrupted count cannot exhaust memory.
class BinaryReader {
public:
    explicit BinaryReader(std::string_view bytes) : m_remaining(bytes) {}

    template <class... Values>
    void operator()(Values&... values)
    {
        (read(values), ...);
    }

    bool hasFailed() const { return m_failed; }

private:
    std::string_view readBytes(std::size_t count)
    {
        m_failed = m_failed || count > m_remaining.size();
        if (m_failed) {
            return {};
        }
        const std::string_view bytes = m_remaining.substr(0, count);
        m_remaining.remove_prefix(count);
        return bytes;
    }

    template <class T>
    T readValue()
    {
        T value{};
        read(value);
        return value;
    }

    void read(bool& value) { value = readValue<std::uint8_t>() != 0; }

    void read(std::string& text)
    {
        const std::string_view bytes = readBytes(readValue<std::uint32_t>());
        text.assign(bytes.begin(), bytes.end());
    }

    template <class Key, class Value>
    void read(std::map<Key, Value>& map)
    {
        for (auto count = readValue<std::uint32_t>(); count > 0 && !m_failed; --count) {
            read(map[readValue<Key>()]);
        }
    }

    template <class T>
    void read(std::vector<T>& items)
    {
        auto count = readValue<std::uint32_t>();
        items.reserve(std::min<std::size_t>(count, m_remaining.size() / sizeof(T)));
        for (; count > 0 && !m_failed; --count) {
            read(items.emplace_back());
        }
    }

    template <class T>
    void read(T& value)
    {
        if constexpr (BinaryNumber<T>) {
            if (const std::string_view bytes = readBytes(sizeof value); !m_failed) {
                std::memcpy(&value, bytes.data(), sizeof value);
            }
        } else {
            visitFields(*this, value);
        }
    }

    std::string_view m_remaining;
    bool m_failed = false;
};

/// The parameter type of a `visitFields` function: constant for writing.
template <class Archive, class T>
using FieldsOf = std::conditional_t<std::is_same_v<Archive, BinaryWriter>, const T, T>;

} // namespace houghlens::v1
