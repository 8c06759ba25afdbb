#include "tests/fuzz/backbone_targets.h"

#include "engine/backends/embedding/backbone_config.h"
#include "engine/nn/safetensors.h"

namespace houghlens {
namespace {

QByteArray createSafetensorsSeed()
{
    SafetensorsWriter writer;
    writer.setMetadata("format", "pt");
    writer.addTensor("weight", std::vector<float>{1, 2, 3, 4, 5, 6}, {2, 3});
    writer.addTensor("mask", std::vector<std::uint8_t>{1, 0, 1});
    return QByteArrayView(writer.serialize()).toByteArray();
}

/// Copying the tensors reads every byte that the reader exposes.
bool runSafetensorsReader(const QByteArray& bytes)
{
    try {
        const SafetensorsReader reader(std::as_bytes(std::span(bytes)));
        SafetensorsWriter writer;
        for (const auto& [name, tensor] : reader.getTensors()) {
            writer.addTensor(name, tensor);
        }
        writer.serialize();
    } catch (const SafetensorsError&) {
        return false;
    }
    return true;
}

bool runBackboneConfigParser(const QByteArray& bytes)
{
    try {
        const auto config = embedding::parseBackboneConfig(std::as_bytes(std::span(bytes)), "config.json");
        if (std::min({config.hiddenSize, config.mlpSize, config.blockCount, config.headCount,
                      config.patchSize, config.positionGridSize}) < 1) {
            qFatal("An accepted backbone configuration has a size below 1");
        }
    } catch (const BackboneError&) {
        return false;
    }
    return true;
}

} // namespace

std::vector<FuzzTarget> getBackboneFuzzTargets()
{
    return {{.name = "safetensors", .seeds = {createSafetensorsSeed()}, .run = runSafetensorsReader},
            {.name = "backbone-config",
             .seeds = {R"({"model_type":"dinov2","hidden_size":384,"mlp_ratio":4,"num_attention_heads":6,)"
                       R"("num_hidden_layers":12,"patch_size":14,"image_size":518,"layer_norm_eps":1e-06,)"
                       R"("qkv_bias":true,"use_swiglu_ffn":false})"},
             .run = runBackboneConfigParser}};
}

} // namespace houghlens
