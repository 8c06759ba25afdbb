#include "engine/nn/tape.h"

#include "engine/nn/network_kernel.h"
#include "engine/nn/row_operations.h"

#include <opencv2/core.hpp>

namespace houghlens::nn {

Tape::Variable Tape::addInput(FeatureMap map)
{
    CV_Assert(map.features.rows == map.size.area());
    return appendNode({.value = std::move(map)});
}

Tape::Variable Tape::applyConvolution(Variable input, const Convolution& layer)
{
    const auto propagate = [input, &layer](Tape& tape, const cv::Mat1f& gradient,
                                           std::span<float> parameterGradients) {
        const Node& source = tape.getNode(input);
        accumulateParameterGradients(layer.shape, source.value, gradient,
                                     parameterGradients.subspan(layer.offset));
        if (source.propagate) {
            tape.moveGradient(input, computeInputGradient(layer.shape, tape.m_parameters.getValues(layer),
                                                          source.value.size, gradient));
        }
    };
    return appendNode(
        {.value = computeConvolution(layer.shape, m_parameters.getValues(layer), getValue(input)),
         .propagate = propagate});
}

Tape::Variable Tape::applyGelu(Variable input)
{
    const FeatureMap& source = getValue(input);
    cv::Mat1f output = source.features.clone();
    nn::applyGelu(output);
    return addOperation(input, {.size = source.size, .features = output},
                        [features = source.features](cv::Mat1f gradient) {
                            backpropagateGelu(features, gradient);
                            return gradient;
                        });
}

Tape::Variable Tape::applyRelu(Variable input)
{
    const FeatureMap& source = getValue(input);
    CV_Assert(source.features.cols % productBlock == 0);
    const cv::Mat1f output(cv::max(source.features, 0.0));
    return addOperation(input, {.size = source.size, .features = output}, [output](cv::Mat1f gradient) {
        applyReluGradient({output[0], output.total()}, gradient[0]);
        return gradient;
    });
}

Tape::Variable Tape::addMaps(Variable left, Variable right)
{
    CV_Assert(getValue(left).size == getValue(right).size);
    cv::Mat1f sum;
    cv::add(getValue(left).features, getValue(right).features, sum);
    return appendNode({.value = {.size = getValue(left).size, .features = sum},
                       .propagate = [left, right](Tape& tape, cv::Mat1f gradient, std::span<float>) {
                           tape.addGradient(left, gradient);
                           tape.moveGradient(right, std::move(gradient));
                       }});
}

Tape::Variable Tape::addOperation(Variable input, FeatureMap output,
                                  std::function<cv::Mat1f(cv::Mat1f)> computeGradient)
{
    return appendNode({.value = std::move(output),
                       .propagate = [input, compute = std::move(computeGradient)](
                                        Tape& tape, cv::Mat1f gradient, std::span<float>) {
                           tape.moveGradient(input, compute(std::move(gradient)));
                       }});
}

void Tape::addGradient(Variable variable, const cv::Mat1f& gradient)
{
    moveGradient(variable, getNode(variable).gradient.empty() ? gradient.clone() : gradient);
}

void Tape::backpropagate(std::span<float> parameterGradients)
{
    CV_Assert(parameterGradients.size() == m_parameters.getValues().size());
    for (std::size_t index = m_nodes.size(); index-- > 0;) {
        Node& node = m_nodes[index];
        if (node.propagate && !node.gradient.empty()) {
            node.propagate(*this, node.gradient, parameterGradients);
        }
        node.gradient.release();
    }
}

Tape::Variable Tape::appendNode(Node node)
{
    m_nodes.push_back(std::move(node));
    return static_cast<Variable>(m_nodes.size() - 1);
}

void Tape::moveGradient(Variable variable, cv::Mat1f gradient)
{
    Node& node = getNode(variable);
    CV_Assert(gradient.size() == node.value.features.size());
    if (node.gradient.empty()) {
        node.gradient = gradient.isContinuous() ? std::move(gradient) : gradient.clone();
    } else {
        node.gradient += gradient;
    }
}

} // namespace houghlens::nn
