#pragma once

#include <cstdint>
#include <span>

// Each sum is added up in the same order at any vector width, so all processors with fused
// multiply-add give the same bits.
namespace houghlens {

/// The width of a product is a multiple of this.
inline constexpr int productBlock = 32;

using Offsets = std::span<const std::uint32_t>;

enum class OutputMode : std::uint8_t { Assign, Rectify, Add };

/// c[cRows[i] + n] gets the sum over j of a[aRows[i] + aColumns[j]] * b[bRows[j] + n], for n below
/// `width`. With suitable tables this is a convolution and both of its derivatives.
template <class Factor>
struct Product {
    const Factor* a = nullptr;
    Offsets aRows;
    Offsets aColumns;
    const Factor* b = nullptr;
    Offsets bRows;
    float* c = nullptr;
    Offsets cRows;
    int width = 0;
    OutputMode outputMode = OutputMode::Assign;
};

void multiply(const Product<float>& product);
/// Faster, because each j stands for two terms: a value of `a` and the one after it, times
/// b[bRows[j] + 2 n] and the one after it. The sums must fit 32 bits.
void multiply(const Product<std::int16_t>& product);

/// Scales the values so that the largest magnitude is `peak`, and rounds them. Returns what a unit of the
/// result stands for. The size is a multiple of 16.
float quantizeToPeak(std::span<const float> values, float peak, std::int16_t* rounded);

/// Zeroes the gradients of the units that were not active. The size is a multiple of `productBlock`.
void applyReluGradient(std::span<const float> activations, float* gradients);

struct AdamStep {
    float rate;
    float decay;            ///< The share that each weight loses.
    float squareCorrection; ///< Makes up for the zeros that the mean square starts from.
};

/// One step of Adam with decoupled weight decay, on the sum of the gradients.
void applyAdamStep(std::span<float> weights, std::span<const float* const> gradients, float* means,
                   float* squares, const AdamStep& step);

inline constexpr float adamMeanKeep = 0.9F;
inline constexpr float adamSquareKeep = 0.99F;

} // namespace houghlens
