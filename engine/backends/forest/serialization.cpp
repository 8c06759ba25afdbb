#include "engine/backends/forest/serialization.h"

#include "engine/nn/network_kernel.h"
#include "engine/nn/safetensors.h"

#include <nlohmann/json.hpp>

namespace houghlens {
namespace {

constexpr std::size_t anyTensorSize = SafetensorsReader::anySize;

std::string getTensorPrefix(std::size_t classIndex)
{
    return "forest." + std::to_string(classIndex) + '.';
}

/// Like requireInRange() for an element of a tensor. The field's name is formatted only on failure.
void requireElementInRange(const std::string& prefix, const char* name, std::size_t index, double value,
                           double minimum, double maximum)
{
    if (!(value >= minimum && value <= maximum)) {
        requireInRange(prefix + name + '[' + std::to_string(index) + ']', value, minimum, maximum);
    }
}

void writeTrees(const Forest& forest, const std::string& prefix, SafetensorsWriter& writer)
{
    std::vector<std::uint32_t> treeSizes;
    std::vector<std::uint8_t> tests;
    std::vector<std::int16_t> thresholds;
    std::vector<std::uint32_t> links;
    for (const std::vector<Node>& tree : forest.trees) {
        treeSizes.push_back(tree.size());
        for (const Node& node : tree) {
            tests.insert(tests.end(), {node.split.channel, node.split.first, node.split.second});
            thresholds.push_back(node.split.threshold);
            links.push_back(node.next);
        }
    }
    writer.addTensor(prefix + "tree_sizes", treeSizes);
    writer.addTensor(prefix + "node_tests", tests, {links.size(), 3});
    writer.addTensor(prefix + "node_thresholds", thresholds);
    writer.addTensor(prefix + "node_links", links);
}

void readTrees(const SafetensorsReader& reader, const std::string& prefix, Forest& forest)
{
    const auto treeSizes = reader.readTensor<std::uint32_t>(prefix + "tree_sizes", {anyTensorSize});
    const auto links = reader.readTensor<std::uint32_t>(prefix + "node_links", {anyTensorSize});
    const auto tests = reader.readTensor<std::uint8_t>(prefix + "node_tests", {links.size(), 3});
    const auto thresholds = reader.readTensor<std::int16_t>(prefix + "node_thresholds", {links.size()});
    requireInRange(prefix + "tree_sizes.size", static_cast<double>(treeSizes.size()), 1, 100);
    std::size_t index = 0;
    for (const std::uint32_t treeSize : treeSizes) {
        requireElementInRange(prefix, "tree_sizes", forest.trees.size(), treeSize, 1,
                              static_cast<double>(std::min(Forest::maxTreeNodes, links.size() - index)));
        std::vector<Node>& tree = forest.trees.emplace_back(treeSize);
        for (std::uint32_t nodeIndex = 0; nodeIndex < treeSize; ++nodeIndex, ++index) {
            const Node node{{tests[3 * index], tests[3 * index + 1], tests[3 * index + 2], thresholds[index]},
                            links[index]};
            requireElementInRange(prefix, "node_tests", 3 * index, node.split.channel, 0, channelCount - 1);
            requireElementInRange(prefix, "node_tests", 3 * index + 1, node.split.first, 0, patchCells - 1);
            requireElementInRange(prefix, "node_tests", 3 * index + 2, node.split.second, 0, patchCells - 1);
            requireElementInRange(prefix, "node_thresholds", index, node.split.threshold, -255, 255);
            // Children follow their parent, so every descent ends.
            requireElementInRange(prefix, "node_links", index, node.next, node.isLeaf() ? 0 : nodeIndex + 1.0,
                                  node.isLeaf() ? static_cast<double>(forest.leaves.size()) - 1
                                                : treeSize - 2.0);
            tree[nodeIndex] = node;
        }
    }
}

void writeLeaves(const Forest& forest, const std::string& prefix, SafetensorsWriter& writer)
{
    std::vector<float> foregrounds;
    std::vector<std::uint32_t> ranges;
    for (const Leaf& leaf : forest.leaves) {
        foregrounds.push_back(leaf.foreground);
        ranges.insert(ranges.end(), {leaf.firstOccurrence, leaf.occurrenceCount});
    }
    std::vector<std::int8_t> offsets;
    for (const Offset offset : forest.offsets) {
        offsets.insert(offsets.end(), {offset.x, offset.y});
    }
    std::vector<std::uint32_t> origins(forest.origins.size());
    std::ranges::transform(forest.origins, origins.begin(), &Origin::code);
    writer.addTensor(prefix + "leaf_foregrounds", foregrounds);
    writer.addTensor(prefix + "leaf_occurrences", ranges, {foregrounds.size(), 2});
    writer.addTensor(prefix + "occurrence_offsets", offsets, {origins.size(), 2});
    writer.addTensor(prefix + "occurrence_origins", origins);
}

void readLeaves(const SafetensorsReader& reader, const ExampleSet& exampleSet, std::size_t classIndex,
                Forest& forest)
{
    const std::string prefix = getTensorPrefix(classIndex);
    const auto origins = reader.readTensor<std::uint32_t>(prefix + "occurrence_origins", {anyTensorSize});
    const auto offsets = reader.readTensor<std::int8_t>(prefix + "occurrence_offsets", {origins.size(), 2});
    forest.origins.resize(origins.size());
    forest.offsets.resize(origins.size());
    for (std::size_t i = 0; i < origins.size(); ++i) {
        forest.origins[i].code = origins[i];
        forest.offsets[i] = {offsets[2 * i], offsets[2 * i + 1]};
        const ExampleId example = forest.origins[i].getExample();
        if (example >= exampleSet.examples.size() || exampleSet.examples[example].classIndex != classIndex) {
            throw InvalidModelError(prefix + "occurrence_origins[" + std::to_string(i) + "] / 2",
                                    std::to_string(example),
                                    "examples[i].class = " + std::to_string(classIndex));
        }
    }
    const auto foregrounds = reader.readTensor<float>(prefix + "leaf_foregrounds", {anyTensorSize});
    const auto ranges =
        reader.readTensor<std::uint32_t>(prefix + "leaf_occurrences", {foregrounds.size(), 2});
    const auto occurrenceCount = static_cast<double>(origins.size());
    double remainingCount = occurrenceCount; // bounds the work on leaves whose ranges overlap
    for (std::size_t i = 0; i < foregrounds.size(); ++i) {
        const Leaf leaf{foregrounds[i], ranges[2 * i], ranges[2 * i + 1]};
        requireElementInRange(prefix, "leaf_foregrounds", i, leaf.foreground, 0, 1);
        requireElementInRange(prefix, "leaf_occurrences", 2 * i + 1, leaf.occurrenceCount, 0, remainingCount);
        requireElementInRange(prefix, "leaf_occurrences", 2 * i, leaf.firstOccurrence, 0,
                              occurrenceCount - leaf.occurrenceCount);
        remainingCount -= leaf.occurrenceCount;
        forest.leaves.push_back(leaf);
    }
}

nlohmann::json writeVerifier(const Verifier& verifier, const std::string& prefix, SafetensorsWriter& writer)
{
    std::vector<std::int32_t> layers;
    for (const NetworkLayer& layer : verifier.network.layers) {
        layers.insert(layers.end(), {layer.stride, layer.channels});
    }
    writer.addTensor(prefix + "verifier_layers", layers, {verifier.network.layers.size(), 2});
    writer.addTensor(prefix + "verifier_weights", verifier.network.weights);
    return {{"input_width", verifier.network.input.width},
            {"input_height", verifier.network.input.height},
            {"typical_aspect", verifier.typicalAspect},
            {"angle", verifier.angle},
            {"view_count", verifier.viewCount}};
}

Verifier readVerifier(const nlohmann::json& json, const SafetensorsReader& reader, const std::string& prefix,
                      const ModelClass& modelClass)
{
    const auto readNumber = [&](const char* key, double minimum, double maximum) {
        return requireInRange(prefix + "verifier." + key, json.value(key, 0.0), minimum, maximum);
    };
    Verifier verifier{.typicalAspect = readNumber("typical_aspect", 1e-30, 1e30),
                      .angle = json.value("angle", ""),
                      .viewCount = static_cast<std::uint32_t>(
                          readNumber("view_count", 0, static_cast<double>(modelClass.views.size())))};
    if (!verifier.angle.empty() && !modelClass.attributes.contains(verifier.angle)) {
        throw InvalidModelError(prefix + "verifier.angle", verifier.angle, "a key of the class's attributes");
    }
    Network& network = verifier.network;
    network.input = {static_cast<int>(readNumber("input_width", 4, 128)),
                     static_cast<int>(readNumber("input_height", 4, 128))};
    const auto layers = reader.readTensor<std::int32_t>(prefix + "verifier_layers", {anyTensorSize, 2});
    requireInRange(prefix + "verifier_layers.size", static_cast<double>(layers.size()), 4, 32);
    for (std::size_t i = 0; i < layers.size(); i += 2) {
        const bool isLast = i + 2 == layers.size();
        const NetworkLayer layer{layers[i], layers[i + 1]};
        requireElementInRange(prefix, "verifier_layers", i, layer.stride, 0, isLast ? 0 : 2);
        requireElementInRange(prefix, "verifier_layers", i + 1, layer.channels,
                              isLast ? static_cast<double>(Verifier::viewOutput + verifier.viewCount) : 1,
                              512);
        requireInRange(prefix + "verifier_layers: channels % 32", layer.channels % productBlock, 0, 0);
        network.layers.push_back(layer);
    }
    network.weights =
        reader.readTensor<float>(prefix + "verifier_weights", {network.getShapes().back().firstWeight});
    for (std::size_t i = 0; i < network.weights.size(); ++i) {
        requireElementInRange(prefix, "verifier_weights", i, network.weights[i], -100, 100);
    }
    return verifier;
}

} // namespace

void writeForests(const ClassForests& forests, SafetensorsWriter& writer)
{
    nlohmann::json classes = nlohmann::json::array();
    for (const auto& classForest : forests) {
        const std::string prefix = getTensorPrefix(classes.size());
        writeTrees(classForest->forest, prefix, writer);
        writeLeaves(classForest->forest, prefix, writer);
        nlohmann::json json = {{"object_height", classForest->size.height},
                               {"mean_width", classForest->size.meanWidth},
                               {"smallest_height", classForest->size.smallestHeight}};
        if (classForest->verifier.isTrained()) {
            json["verifier"] = writeVerifier(classForest->verifier, prefix, writer);
        }
        classes.push_back(std::move(json));
    }
    const nlohmann::json parameters = {{"classes", std::move(classes)}};
    writer.setMetadata(Codebook::metadataKey,
                       parameters.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

ClassForests readForests(const SafetensorsReader& reader, const ExampleSet& exampleSet)
{
    const auto parameters = nlohmann::json::parse(reader.getMetadata().at(Codebook::metadataKey));
    ClassForests forests;
    for (std::size_t classIndex = 0; classIndex < exampleSet.classes.size(); ++classIndex) {
        const std::string prefix = getTensorPrefix(classIndex);
        const nlohmann::json& json = parameters.at("classes").at(classIndex);
        const auto readNumber = [&](const char* key, double minimum, double maximum) {
            return requireInRange(prefix + key, json.value(key, 0.0), minimum, maximum);
        };
        const auto classForest = std::make_shared<ClassForest>();
        classForest->size = {readNumber("object_height", ObjectSize::minHeight, ObjectSize::maxHeight),
                             readNumber("mean_width", 1e-30, 1e30),
                             readNumber("smallest_height", 1e-30, 1e30)};
        readLeaves(reader, exampleSet, classIndex, classForest->forest);
        readTrees(reader, prefix, classForest->forest);
        if (json.contains("verifier")) {
            classForest->verifier =
                readVerifier(json["verifier"], reader, prefix, exampleSet.classes[classIndex]);
        }
        forests.push_back(classForest);
    }
    return forests;
}

} // namespace houghlens
