#include "engine/storage/model_checksum.h"

#include "engine/storage/files.h"
#include "engine/voting/backend.h"

namespace houghlens {
namespace {

constexpr const char* checksumKey = "houghlens.checksum";

std::string_view viewAsText(std::span<const std::byte> bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// `container` is a SafetensorsReader or a SafetensorsWriter.
template <class Container>
std::string computeModelChecksum(const Container& container)
{
    std::uint32_t checksum = 0;
    const auto add = [&](std::string_view name, std::string_view data) {
        checksum = computeCrc32(name, checksum);
        checksum = data.empty() ? checksum : computeCrc32(data, checksum);
    };
    for (const auto& [key, value] : container.getMetadata()) {
        if (key != checksumKey) {
            add(key, value);
        }
    }
    for (const auto& [name, tensor] : container.getTensors()) {
        add(name, viewAsText(tensor.bytes));
    }
    return std::to_string(checksum);
}

} // namespace

std::string serializeWithChecksum(SafetensorsWriter writer)
{
    writer.setMetadata(checksumKey, computeModelChecksum(writer));
    return std::string(viewAsText(writer.serialize()));
}

void verifyModelChecksum(const SafetensorsReader& reader)
{
    const auto stored = reader.getMetadata().find(checksumKey);
    if (stored == reader.getMetadata().end()) {
        return;
    }
    if (const std::string actual = computeModelChecksum(reader); actual != stored->second) {
        throw InvalidModelError("checksum", actual, stored->second);
    }
}

} // namespace houghlens
