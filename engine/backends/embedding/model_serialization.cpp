#include "engine/backends/embedding/model_serialization.h"

#include "engine/nn/safetensors.h"

#include <nlohmann/json.hpp>

namespace houghlens::embedding {
namespace {

constexpr std::size_t anyExtent = SafetensorsReader::anySize;
constexpr double maxStoredMagnitude = 1e6;

struct KernelField {
    const char* key;
    float VotingKernel::*member;
    double minimum;
    double maximum;
};

constexpr std::array kernelFields = {
    KernelField{"temperature", &VotingKernel::temperature, 0.01, 1},
    KernelField{"null_similarity", &VotingKernel::nullSimilarity, -1, 1},
    KernelField{"coherence_exponent", &VotingKernel::coherenceExponent, 0, 8},
    KernelField{"position_sigma", &VotingKernel::positionSigma, 0.01, 1},
    KernelField{"size_sharpness", &VotingKernel::sizeSharpness, 0, 100},
    KernelField{"ring_weight", &VotingKernel::ringWeight, 0, 100},
    KernelField{"area_exponent", &VotingKernel::areaExponent, 0, 2}};

double readNumber(const nlohmann::json& json, const char* key, double minimum, double maximum)
{
    return requireInRange(std::string("embedding.") + key, json.at(key).get<double>(), minimum, maximum);
}

void requireValuesInRange(const std::string& name, std::span<const float> values, double maxMagnitude)
{
    for (const float value : values) {
        requireInRange(name, value, -maxMagnitude, maxMagnitude);
    }
}

void writeMatrix(const std::string& name, const cv::Mat1f& matrix, SafetensorsWriter& writer)
{
    writer.addTensor(name, std::vector<float>(matrix.begin(), matrix.end()),
                     {static_cast<std::size_t>(matrix.rows), static_cast<std::size_t>(matrix.cols)});
}

/// One of the two extents may be `anyExtent`.
cv::Mat1f readMatrix(const std::string& name, std::size_t rowCount, std::size_t columnCount,
                     const SafetensorsReader& reader)
{
    const auto values = reader.readTensor<float>(name, {rowCount, columnCount});
    requireInRange(name + ".size", static_cast<double>(values.size()), 1, 1e8);
    requireValuesInRange(name, values, maxStoredMagnitude);
    return cv::Mat1f(values, true)
        .reshape(1, static_cast<int>(rowCount == anyExtent ? values.size() / columnCount : rowCount));
}

std::string getSteererTensorName(std::size_t generator)
{
    return "embedding.steerer" + std::to_string(generator);
}

Orientation readOrientation(const nlohmann::json& json, const char* key)
{
    return Orientation::fromIndex(static_cast<int>(readNumber(json, key, 0, Orientation::count - 1)));
}

EntrySampling readSampling(const nlohmann::json& json)
{
    EntrySampling sampling{.symmetries = readOrientation(json, "symmetries"),
                           .warpCount = static_cast<int>(readNumber(json, "warp_count", 0, 100)),
                           .backgroundRate = readNumber(json, "background_rate", 0, 1)};
    for (const nlohmann::json& rate : json.at("class_rates")) {
        sampling.classRates.push_back(requireInRange("embedding.class_rates", rate.get<double>(), 0, 1));
    }
    return sampling;
}

void writeEntries(const EntryTable& table, SafetensorsWriter& writer)
{
    std::vector<std::int32_t> classes;
    std::vector<std::uint32_t> sources;
    std::vector<float> targets;
    std::vector<float> patches;
    for (const CodebookEntry& entry : table.entries) {
        classes.push_back(entry.classIndex);
        sources.insert(sources.end(), {entry.origin.code, entry.image});
        targets.insert(targets.end(),
                       {entry.target.u, entry.target.v, entry.target.logWidth, entry.target.logHeight});
        patches.insert(patches.end(), {entry.centre.x, entry.centre.y, entry.side});
    }
    const std::size_t count = classes.size();
    writeMatrix("embedding.centroids", table.centroids, writer);
    writer.addTensor("embedding.entry_classes", classes);
    writer.addTensor("embedding.entry_sources", sources, {count, 2});
    writer.addTensor("embedding.entry_targets", targets, {count, 4});
    writer.addTensor("embedding.entry_patches", patches, {count, 3});
    writer.addTensor("embedding.entry_keys", std::span(table.halfKeys.ptr<Float16>(), table.halfKeys.total()),
                     {count, static_cast<std::size_t>(table.halfKeys.cols)});
}

void readEntries(const SafetensorsReader& reader, const ExampleSet& exampleSet, int keySize,
                 EntryTable& table)
{
    const auto classes = reader.readTensor<std::int32_t>("embedding.entry_classes", {anyExtent});
    const std::size_t count = classes.size();
    requireInRange("embedding.entry_classes.size", static_cast<double>(count), 1, 1e7);
    const auto sources = reader.readTensor<std::uint32_t>("embedding.entry_sources", {count, 2});
    const auto targets = reader.readTensor<float>("embedding.entry_targets", {count, 4});
    const auto patches = reader.readTensor<float>("embedding.entry_patches", {count, 3});
    auto keys =
        reader.readTensor<Float16>("embedding.entry_keys", {count, static_cast<std::size_t>(keySize)});
    requireValuesInRange("embedding.entry_targets", targets, 12);
    requireValuesInRange("embedding.entry_patches", patches, maxStoredMagnitude);
    constexpr std::uint16_t bitsOfTwo =
        0x4000; // the components of a unit vector are smaller, and NaN is larger
    requireInRange("embedding.entry_keys: largest magnitude's bits",
                   std::ranges::max(keys, {}, [](Float16 key) { return key.bits & 0x7fffU; }).bits & 0x7fffU,
                   0, bitsOfTwo);
    table.centroids = readMatrix("embedding.centroids", anyExtent, keySize, reader);
    requireInRange("embedding.centroids.rows", table.centroids.rows, 1, 1e4);
    table.halfKeys = cv::Mat(static_cast<int>(count), keySize, CV_16F, keys.data()).clone();
    for (std::size_t i = 0; i < count; ++i) {
        CodebookEntry entry{
            .classIndex = classes[i],
            .image = sources[2 * i + 1],
            .target = {targets[4 * i], targets[4 * i + 1], targets[4 * i + 2], targets[4 * i + 3]},
            .centre = {patches[3 * i], patches[3 * i + 1]},
            .side = patches[3 * i + 2]};
        entry.origin.code = sources[2 * i];
        requireInRange("embedding.entry_sources: image", entry.image, 0,
                       static_cast<double>(table.images.size()) - 1);
        requireInRange("embedding.entry_patches: side", entry.side, 0.1, maxStoredMagnitude);
        if (entry.classIndex >= 0) {
            const ExampleId example = entry.origin.getExample();
            requireInRange("embedding.entry_sources: example", example, 0,
                           static_cast<double>(exampleSet.examples.size()) - 1);
            const auto exampleClass = static_cast<double>(exampleSet.examples[example].classIndex);
            requireInRange("embedding.entry_classes", entry.classIndex, exampleClass, exampleClass);
        } else {
            requireInRange("embedding.entry_classes", entry.classIndex, CodebookEntry::removedClass,
                           CodebookEntry::backgroundClass);
        }
        table.entries.push_back(entry);
    }
}

FeaturePipeline readPipeline(const nlohmann::json& json, const SafetensorsReader& reader)
{
    const nlohmann::json& backbone = json.at("backbone");
    FeaturePipeline pipeline{
        .backbone = {backbone.value("repository", ""), backbone.value("revision", ""), backbone.at("sha256")},
        .scalePlan = {readNumber(json, "scale", 1e-6, 16)}};
    for (const nlohmann::json& block : json.at("blocks")) {
        pipeline.blocks.push_back(
            static_cast<int>(requireInRange("embedding.blocks", block.get<double>(),
                                            pipeline.blocks.empty() ? 1 : pipeline.blocks.back() + 1, 100)));
    }
    requireInRange("embedding.blocks.size", static_cast<double>(pipeline.blocks.size()), 1, 100);
    const auto bias = reader.readTensor<float>("embedding.projection_bias", {anyExtent});

    requireInRange("embedding.projection_bias.size", static_cast<double>(bias.size()), 1,
                   Projection::maxOutputCount);
    requireValuesInRange("embedding.projection_bias", bias, maxStoredMagnitude);
    pipeline.projection = {readMatrix("embedding.projection_weights", bias.size(), anyExtent, reader), bias,
                           static_cast<int>(pipeline.blocks.size())};
    return pipeline;
}

} // namespace

void writeEmbeddingModel(const EmbeddingModel& model, SafetensorsWriter& writer)
{
    const FeaturePipeline& pipeline = model.pipeline;
    nlohmann::json json = {{"backbone",
                            {{"repository", pipeline.backbone.repository},
                             {"revision", pipeline.backbone.revision},
                             {"sha256", pipeline.backbone.sha256}}},
                           {"blocks", pipeline.blocks},
                           {"scale", pipeline.scalePlan.scale},
                           {"metric_share", model.encoder.metricShare},
                           {"symmetries", model.sampling.symmetries.getIndex()},
                           {"warp_count", model.sampling.warpCount},
                           {"class_rates", model.sampling.classRates},
                           {"background_rate", model.sampling.backgroundRate},
                           {"has_refiner", model.refiner.has_value()}};
    for (const KernelField& field : kernelFields) {
        json[field.key] = model.kernel.*field.member;
    }
    for (const Augmentation& augmentation : model.augmentations) {
        json["augmentations"].push_back({{"scale_factor", augmentation.scaleFactor},
                                         {"orientation", augmentation.orientation.getIndex()}});
    }
    for (const SourceImage& image : model.table.images) {
        json["image_names"].push_back(image.name);
    }
    writer.setMetadata(Codebook::metadataKey,
                       json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));

    std::vector<std::uint64_t> fingerprints(model.table.images.size());
    std::ranges::transform(model.table.images, fingerprints.begin(), &SourceImage::fingerprint);
    writer.addTensor("embedding.image_fingerprints", fingerprints);
    writeMatrix("embedding.projection_weights", pipeline.projection.getWeights(), writer);
    for (std::size_t i = 0; i < Steerer::generators.size(); ++i) {
        writeMatrix(getSteererTensorName(i), model.steerer.getMatrices().at(i), writer);
    }
    writer.addTensor("embedding.projection_bias", pipeline.projection.getBias());
    model.encoder.metric.getParameters().writeTensors(writer, "embedding.metric.");
    if (model.refiner) {
        model.refiner->writeTensors(writer, "embedding.refiner.");
    }
    writeEntries(model.table, writer);
}

EmbeddingModel readEmbeddingModel(const SafetensorsReader& reader, const ExampleSet& exampleSet)
{
    auto json = nlohmann::json::parse(reader.getMetadata().at(Codebook::metadataKey));
    FeaturePipeline pipeline = readPipeline(json, reader);
    const int embeddingSize = pipeline.projection.getWeights().rows;
    EmbeddingModel model{
        .pipeline = std::move(pipeline),
        .encoder = {Metric(embeddingSize), static_cast<float>(readNumber(json, "metric_share", 0, 1))},
        .sampling = readSampling(json)};
    Steerer::GeneratorMatrices matrices;
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        matrices.at(i) = readMatrix(getSteererTensorName(i), embeddingSize, embeddingSize, reader);
    }
    model.steerer = Steerer(matrices);
    model.encoder.metric.getParameters().readTensors(reader, "embedding.metric.");
    for (const KernelField& field : kernelFields) {
        if (json.contains(field.key)) {
            model.kernel.*field.member =
                static_cast<float>(readNumber(json, field.key, field.minimum, field.maximum));
        }
    }
    for (const nlohmann::json& augmentation : json["augmentations"]) {
        model.augmentations.push_back(
            {readNumber(augmentation, "scale_factor", 0.1, 4), readOrientation(augmentation, "orientation")});
    }
    if (json.value("has_refiner", false)) {
        model.refiner = Refiner::readTensors(reader, "embedding.refiner.", embeddingSize);
    }
    for (const std::uint64_t fingerprint : reader.readTensor<std::uint64_t>("embedding.image_fingerprints")) {
        model.table.images.push_back({json.at("image_names").at(model.table.images.size()), fingerprint});
    }
    readEntries(reader, exampleSet, PatchEncoder::getKeySize(embeddingSize), model.table);
    return model;
}

} // namespace houghlens::embedding
