#include "engine/backends/embedding/backbone_config.h"

#include <nlohmann/json.hpp>

#include <cerrno>
#include <fstream>

namespace houghlens::embedding {
namespace {

class BackboneConfigReader {
public:
    BackboneConfigReader(std::span<const std::byte> json, std::filesystem::path path)
        : m_path(std::move(path))
    {
        const auto* text = reinterpret_cast<const char*>(json.data());
        m_root = nlohmann::json::parse(text, text + json.size(), nullptr, false);
        if (!m_root.is_object()) {
            throw BackboneError(m_path, Message::tr("The backbone configuration is not a JSON object."));
        }
    }

    /// Throws if the key is present and `isValid` rejects its value.
    template <class Value, class Predicate>
    Value readValue(const char* key, Value defaultValue, const std::string& expected, Predicate isValid) const
    {
        const auto value = m_root.find(key);
        if (value == m_root.end()) {
            return defaultValue;
        }
        if (!isValid(*value)) {
            // dump() recurses, so it must not see a deeply nested value.
            const std::string actual = value->is_structured() ? value->type_name() : value->dump();
            throw BackboneError(m_path,
                                Message::tr("Unsupported backbone configuration: %1 is %2; expected %3.")
                                    .arg(key, actual, expected));
        }
        return value->template get<Value>();
    }

    int readSize(const char* key, int defaultValue, int max) const
    {
        return readValue(key, defaultValue, "1.." + std::to_string(max), [&](const nlohmann::json& value) {
            return value.is_number_unsigned() && value >= 1 && value <= max;
        });
    }

    void requireValue(const char* key, const nlohmann::json& expected) const
    {
        readValue(key, expected, expected.dump(),
                  [&](const nlohmann::json& value) { return value == expected; });
    }

private:
    std::filesystem::path m_path;
    nlohmann::json m_root;
};

} // namespace

BackboneConfig parseBackboneConfig(std::span<const std::byte> json, const std::filesystem::path& path)
{
    const BackboneConfigReader reader(json, path);
    reader.requireValue("model_type", "dinov2");
    reader.requireValue("hidden_act", "gelu");
    reader.requireValue("use_swiglu_ffn", false);
    reader.requireValue("num_channels", 3);

    const int hiddenSize = reader.readSize("hidden_size", 768, 4096);
    const int patchSize = reader.readSize("patch_size", 14, 64);
    const BackboneConfig config{
        .hiddenSize = hiddenSize,
        .mlpSize = hiddenSize * reader.readSize("mlp_ratio", 4, 16),
        .blockCount = reader.readSize("num_hidden_layers", 12, 64),
        .headCount = reader.readSize("num_attention_heads", 12, 256),
        .patchSize = patchSize,
        .positionGridSize = reader.readSize("image_size", 224, 4096) / patchSize,
        .layerNormEpsilon = reader.readValue(
            "layer_norm_eps", 1e-6F, "1e-20..1",
            [](const nlohmann::json& value) { return value.is_number() && value >= 1e-20 && value <= 1; }),
        .hasQkvBias = reader.readValue("qkv_bias", true, "true|false",
                                       [](const nlohmann::json& value) { return value.is_boolean(); })};
    if (config.hiddenSize % config.headCount != 0) {
        throw BackboneError(path,
                            Message::tr("hidden_size = %1 is not a multiple of num_attention_heads = %2.")
                                .arg(config.hiddenSize, config.headCount));
    }
    if (config.positionGridSize == 0) {
        throw BackboneError(path, Message::tr("image_size is less than patch_size = %1.").arg(patchSize));
    }
    return config;
}

BackboneConfig readBackboneConfig(const std::filesystem::path& directory)
{
    const std::filesystem::path path = directory / backboneConfigFileName;
    return parseBackboneConfig(readBackboneFile(path, maxBackboneConfigSize), path);
}

std::vector<std::byte> readBackboneFile(const std::filesystem::path& path, std::size_t maxSize)
{
    std::error_code error;
    const std::size_t size = std::filesystem::file_size(path, error);
    if (error) {
        throw BackboneError(path, Message::tr("Cannot read the backbone file: %1.").arg(error.message()));
    }
    if (size > maxSize) {
        throw BackboneError(
            path, Message::tr("The backbone file has %1 bytes; the limit is %2.").arg(size, maxSize));
    }
    std::vector<std::byte> bytes(size);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        throw BackboneError(
            path,
            Message::tr("Cannot read the backbone file: %1.").arg(std::generic_category().message(errno)));
    }
    return bytes;
}

} // namespace houghlens::embedding
