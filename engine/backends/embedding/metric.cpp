#include "engine/backends/embedding/metric.h"

#include "engine/backends/embedding/projection.h"

namespace houghlens::embedding {
Metric::Metric(int inputChannelCount)
{
    constexpr int width = 128;
    constexpr int blockCount = 2;
    m_stem = m_parameters.addConvolution(
        "stem", {.inputChannelCount = inputChannelCount, .outputChannelCount = width}, 0.7F);
    for (int index = 0; index < blockCount; ++index) {
        const std::string name = "block" + std::to_string(index);
        const nn::ConvolutionShape pointwise{.inputChannelCount = width, .outputChannelCount = width};
        const nn::ConvolutionShape depthwise{.inputChannelCount = width,
                                             .outputChannelCount = width,
                                             .kernelSize = {5, 5},

                                             .isDepthwise = true};
        m_blocks.push_back(
            {.depthwise = m_parameters.addConvolution(name + ".depthwise", depthwise, 0.7F),
             .expansion = m_parameters.addConvolution(name + ".expansion", pointwise),
             .contraction = m_parameters.addConvolution(name + ".contraction", pointwise, 0.3F)});
    }
    m_head = m_parameters.addConvolution(
        "head", {.inputChannelCount = width, .outputChannelCount = outputChannelCount}, 0.7F);
}

nn::Tape::Variable Metric::record(nn::Tape& tape, const nn::FeatureMap& input) const
{
    const cv::Mat1f unitVariance = input.features * std::sqrt(input.features.cols);
    nn::Tape::Variable state = tape.applyConvolution(tape.addInput({input.size, unitVariance}), m_stem);
    for (const Block& block : m_blocks) {
        const auto hidden = tape.applyGelu(
            tape.applyConvolution(tape.applyConvolution(state, block.depthwise), block.expansion));
        state = tape.addMaps(state, tape.applyConvolution(hidden, block.contraction));
    }
    return tape.applyConvolution(state, m_head);
}

nn::FeatureMap Metric::computeOutputs(const nn::FeatureMap& input) const
{
    nn::Tape tape(m_parameters);
    nn::FeatureMap outputs = tape.getValue(record(tape, input));
    normalizeRows(outputs.features);
    return outputs;
}

} // namespace houghlens::embedding
