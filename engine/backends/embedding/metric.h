#pragma once

#include "engine/nn/tape.h"

namespace houghlens::embedding {

/// A small convolutional network over projected embeddings. Patches at the same position in objects of the
/// same class and size get similar outputs.
class Metric {
public:
    static constexpr int outputChannelCount = 64;

    /// The parameters start as zeros.
    explicit Metric(int inputChannelCount);

    nn::ParameterSet& getParameters() { return m_parameters; }
    const nn::ParameterSet& getParameters() const { return m_parameters; }

    /// Records the network on `tape`, which must use getParameters(). The input rows have unit norm; the
    /// output rows are not normalized.
    nn::Tape::Variable record(nn::Tape& tape, const nn::FeatureMap& input) const;

    /// The outputs, as unit vectors.
    nn::FeatureMap computeOutputs(const nn::FeatureMap& input) const;

private:
    struct Block {
        nn::Convolution depthwise;
        nn::Convolution expansion;
        nn::Convolution contraction;
    };

    nn::ParameterSet m_parameters;
    nn::Convolution m_stem;
    std::vector<Block> m_blocks;
    nn::Convolution m_head;
};

} // namespace houghlens::embedding
