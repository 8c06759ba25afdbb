#pragma once

#include "engine/nn/parameter_set.h"

#include <deque>
#include <functional>

namespace houghlens::nn {

/// Runs the layers of a network on one sample and records them for reverse-mode differentiation. A tape
/// belongs to one thread at a time; samples run in parallel on separate tapes.
class Tape {
public:
    /// A feature map on the tape.
    enum class Variable : std::uint32_t {};

    /// `parameters` must outlive the tape and stay unchanged until backpropagate() returns.
    explicit Tape(const ParameterSet& parameters) : m_parameters(parameters) {}

    /// Shares the data. No gradient is computed for an input.
    Variable addInput(FeatureMap map);

    /// `layer` must outlive the tape.
    Variable applyConvolution(Variable input, const Convolution& layer);
    Variable applyGelu(Variable input);
    Variable applyRelu(Variable input);
    Variable addMaps(Variable left, Variable right);

    /// Records an operation without parameters. `computeGradient` maps the gradient of `output`, which it may
    /// overwrite, to that of `input`.
    Variable addOperation(Variable input, FeatureMap output,
                          std::function<cv::Mat1f(cv::Mat1f)> computeGradient);

    const FeatureMap& getValue(Variable variable) const
    {
        return m_nodes[static_cast<std::size_t>(variable)].value;
    }

    /// Adds to the derivative of the loss with respect to `variable`.
    void addGradient(Variable variable, const cv::Mat1f& gradient);

    /// Consumes the gradients of the variables and adds those of all parameters to `parameterGradients`.
    void backpropagate(std::span<float> parameterGradients);

private:
    struct Node {
        FeatureMap value;
        cv::Mat1f gradient;
        /// Empty for an input.
        std::function<void(Tape&, cv::Mat1f gradient, std::span<float> parameterGradients)> propagate;
    };

    Variable appendNode(Node node);
    Node& getNode(Variable variable) { return m_nodes[static_cast<std::size_t>(variable)]; }
    /// Like addGradient(), but may keep and later overwrite the data of `gradient`.
    void moveGradient(Variable variable, cv::Mat1f gradient);

    const ParameterSet& m_parameters;
    std::deque<Node> m_nodes;
};

} // namespace houghlens::nn
