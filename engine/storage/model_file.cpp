#include "engine/storage/model_file.h"

#include "engine/backends/registry.h"
#include "engine/nn/safetensors.h"
#include "engine/storage/files.h"
#include "engine/storage/model_checksum.h"
#include "engine/storage/model_contents.h"
#include "engine/storage/v1/model_reader.h"

#include <charconv>
#include <filesystem>

namespace houghlens {
namespace {

/// Incremented only when a reader of the previous version would misread a file.
constexpr int modelFormatVersion = 2;
constexpr const char* modelFormatKey = "houghlens.format";
/// The metadata is sorted by key, so one with this prefix lies within the first bytes of a file.
constexpr std::string_view modelKeyPrefix = "\"houghlens.";
constexpr std::size_t modelHeadSize = 4096;

bool hasModelHeader(std::string_view bytes)
{
    const std::string_view head = bytes.substr(0, modelHeadSize);
    return head.starts_with(v1::modelMagic) ||
           (head.size() > sizeof(std::uint64_t) && head[sizeof(std::uint64_t)] == '{' &&
            head.find(modelKeyPrefix) != std::string_view::npos);
}

std::string getModelDirectory(const std::string& path)
{
    return path.empty() ? path : std::filesystem::absolute(path).lexically_normal().parent_path().string();
}

Model decodeFormat2(std::string_view bytes, const std::string& path)
{
    const SafetensorsReader reader(std::as_bytes(std::span(bytes)));
    const std::string& versionText = reader.getMetadata().at(modelFormatKey);
    std::int64_t version = 0;
    std::from_chars(versionText.data(), versionText.data() + versionText.size(), version);
    if (version > modelFormatVersion) {
        throw UnsupportedVersionError(path, version, modelFormatVersion);
    }
    verifyModelChecksum(reader);
    return readModelContents(reader, getModelDirectory(path));
}

} // namespace

std::string encodeModel(const Model& model, const std::string& path)
{
    SafetensorsWriter writer;
    writer.setMetadata(modelFormatKey, std::to_string(modelFormatVersion));
    writeModelContents(model, getModelDirectory(path), writer);
    return serializeWithChecksum(std::move(writer));
}

Model decodeModel(std::string_view bytes, const std::string& path)
{
    if (!hasModelHeader(bytes)) {
        throw FileError(path, Message::tr("This is not a HoughLens model. Use a file that training wrote."));
    }
    try {
        Model model =
            bytes.starts_with(v1::modelMagic) ? v1::upgradeModel(bytes) : decodeFormat2(bytes, path);
        model.settings = normalizeSettings(std::move(model.settings));
        std::ranges::sort(model.trainingImages);
        validateModel(model);
        return model;
    } catch (const UnsupportedVersionError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) { // from the back end, the container format or the JSON library
        throw InvalidModelFileError(path, error.what());
    }
}

InvalidModelFileError::InvalidModelFileError(const std::string& path, std::string violation)
    : FileError(path, Message::tr("Invalid model file: %1").arg(violation)), cause(std::move(violation))
{
}

void checkModelOutput(const std::string& path)
{
    checkOutputPath(path, [&](std::string_view) { return isModelFile(path); });
}

void saveModel(const Model& model, const std::string& path)
{
    checkModelOutput(path);
    writeBytesAtomically(path, encodeModel(model, path));
}

Model loadModel(const std::string& path)
{
    return decodeModel(readBytes(path), path);
}

bool isModelFile(const std::string& path)
{
    constexpr std::string_view suffix = ".hlm";
    const auto isSameLetter = [](char actual, char lowerCase) {
        return std::tolower(static_cast<unsigned char>(actual)) == lowerCase;
    };
    return (path.size() >= suffix.size() &&
            std::ranges::equal(path.substr(path.size() - suffix.size()), suffix, isSameLetter)) ||
           hasModelHeader(peekBytes(path, modelHeadSize));
}

} // namespace houghlens
