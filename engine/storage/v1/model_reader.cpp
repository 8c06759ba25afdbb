#include "engine/storage/v1/model_reader.h"

#include "engine/backends/registry.h"
#include "engine/dataset/object_ids.h"
#include "engine/nn/safetensors.h"
#include "engine/storage/files.h"
#include "engine/storage/v1/object_fields.h"

#include <nlohmann/json.hpp>

// Model format 1 is frozen: the order and types of these reads are the file's layout. The forest is converted
// to its format-2 tensors, so that nothing here depends on the back end's structs.
namespace houghlens::v1 {

namespace {

/// Reads a count, then calls `readItem` that many times or until the bytes run out. Returns the count.
template <class Callback>
std::uint32_t readList(BinaryReader& reader, Callback readItem)
{
    std::uint32_t count = 0;
    reader(count);
    for (std::uint32_t i = 0; i < count && !reader.hasFailed(); ++i) {
        readItem();
    }
    return count;
}

Example readExample(BinaryReader& reader)
{
    Example example;
    Object object;
    houghlens::Box& crop = example.cropInImage;
    reader(example.imageName, object, crop.x0, crop.y0, crop.x1, crop.y1, example.crop, example.fingerprint);
    example.object = upgrade(object);
    example.object.id = computeInitialObjectId(example.object.className, example.object.box);
    return example;
}

void readViewsAndAttributes(BinaryReader& reader, Model& model)
{
    ModelClass& modelClass = model.classes.front();
    reader(modelClass.views);
    readList(reader, [&] {
        auto& view = model.definedViews.emplace_back();
        reader(view.name, view.flippedName);
    });
    readList(reader, [&] {
        std::string name;
        std::uint8_t type = 0;
        reader(name, type);
        auto& kind = modelClass.attributes[name];
        kind.type = static_cast<houghlens::AttributeKind::Type>(type);
        reader(kind.period, kind.minimum, kind.flipSum);
    });
}

void convertForest(BinaryReader& reader, SafetensorsWriter& writer)
{
    std::vector<std::uint32_t> treeSizes;
    std::vector<std::uint8_t> tests;
    std::vector<std::int16_t> thresholds;
    std::vector<std::uint32_t> links;
    readList(reader, [&] {
        treeSizes.push_back(readList(reader, [&] {
            for (int i = 0; i < 3; ++i) { // channel, first cell, second cell
                reader(tests.emplace_back());
            }
            reader(thresholds.emplace_back(), links.emplace_back());
        }));
    });
    std::vector<float> foregrounds;
    std::vector<std::uint32_t> ranges;
    readList(reader, [&] {
        reader(foregrounds.emplace_back(), ranges.emplace_back());
        reader(ranges.emplace_back());
    });
    std::vector<std::int8_t> offsets;
    readList(reader, [&] {
        reader(offsets.emplace_back());
        reader(offsets.emplace_back());
    });
    std::vector<std::uint32_t> origins;
    reader(origins);
    writer.addTensor("forest.0.tree_sizes", treeSizes);
    writer.addTensor("forest.0.node_tests", tests, {links.size(), 3});
    writer.addTensor("forest.0.node_thresholds", thresholds);
    writer.addTensor("forest.0.node_links", links);
    writer.addTensor("forest.0.leaf_foregrounds", foregrounds);
    writer.addTensor("forest.0.leaf_occurrences", ranges, {foregrounds.size(), 2});
    writer.addTensor("forest.0.occurrence_offsets", offsets, {offsets.size() / 2, 2});
    writer.addTensor("forest.0.occurrence_origins", origins);
}

void convertVerifier(BinaryReader& reader, SafetensorsWriter& writer, nlohmann::json& parameters)
{
    std::int32_t inputWidth = 0;
    std::int32_t inputHeight = 0;
    reader(inputWidth, inputHeight);
    std::vector<std::int32_t> layers;
    readList(reader, [&] {
        reader(layers.emplace_back()); // stride
        reader(layers.emplace_back()); // channels
    });
    std::vector<float> weights;
    double typicalAspect = 0;
    std::string angle;
    std::uint32_t viewCount = 0;
    reader(weights, typicalAspect, angle, viewCount);
    if (!layers.empty()) {
        writer.addTensor("forest.0.verifier_layers", layers, {layers.size() / 2, 2});
        writer.addTensor("forest.0.verifier_weights", weights);
        parameters["verifier"] = {{"input_width", inputWidth},
                                  {"input_height", inputHeight},
                                  {"typical_aspect", typicalAspect},
                                  {"angle", angle},
                                  {"view_count", viewCount}};
    }
}

/// Returns the bytes after the header.
std::string_view verifyHeader(std::string_view bytes)
{
    constexpr std::size_t headerSize = modelMagic.size() + 16;
    requireInRange("file size", static_cast<double>(bytes.size()), headerSize, UINT32_MAX);
    std::uint32_t version = 0;
    std::uint32_t checksum = 0;
    std::uint64_t bodySize = 0;
    BinaryReader(bytes.substr(modelMagic.size()))(version, checksum, bodySize);
    const std::string_view body = bytes.substr(headerSize);
    for (const auto& [field, actual, expected] :
         {std::tuple<const char*, std::uint64_t, std::uint64_t>{"version", version, 1},
          {"body size", body.size(), bodySize},
          {"checksum", computeCrc32(body), checksum}}) {
        if (actual != expected) {
            throw InvalidModelError(field, std::to_string(actual), std::to_string(expected));
        }
    }
    return body;
}

} // namespace

Model upgradeModel(std::string_view bytes)
{
    BinaryReader reader(verifyHeader(bytes));
    Model model;
    ModelClass& modelClass = model.classes.emplace_back();
    std::string settingsJson;
    double objectHeight = 0;
    double meanWidth = 0;
    double smallestHeight = 0;
    reader(settingsJson, modelClass.name, objectHeight, meanWidth, smallestHeight, model.trainingImages);
    readList(reader, [&] { model.examples.push_back(readExample(reader)); });
    readViewsAndAttributes(reader, model);

    SafetensorsWriter writer;
    nlohmann::json parameters = {
        {"object_height", objectHeight}, {"mean_width", meanWidth}, {"smallest_height", smallestHeight}};
    convertForest(reader, writer);
    convertVerifier(reader, writer, parameters);
    writer.setMetadata("parameters", nlohmann::json{{"classes", nlohmann::json::array({parameters})}}.dump());

    Calibration& calibration = model.calibrations.emplace_back();
    reader(calibration.slope, calibration.offset, modelClass.ownViewShare);
    readList(reader, [&] {
        model.gallery.push_back({.example = readExample(reader)});
        reader(model.gallery.back().signature);
    });
    if (reader.hasFailed()) {
        throw InvalidModelError("body size", std::to_string(bytes.size()), "at least the size of its fields");
    }
    model.settings.backend = "forest";
    nlohmann::json::parse(settingsJson).get_to(model.settings.values);
    const std::vector<std::byte> tensors = writer.serialize();
    model.codebook = getBackend(model.settings.backend).loadCodebook(SafetensorsReader(tensors), model);
    return model;
}

} // namespace houghlens::v1
