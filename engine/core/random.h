#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

namespace houghlens {

/// A SplitMix64 stream named by a few keys, such as (seed, tree, node). The standard distributions
/// differ between libraries, and a seed must give the same model everywhere.
class Random {
public:
    Random(std::initializer_list<std::uint64_t> keys)
    {
        for (const std::uint64_t key : keys) {
            m_state = drawBits() ^ key;
        }
    }

    std::uint64_t drawBits()
    {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    /// An index in [0, count), for counts below 2^32.
    std::size_t drawIndex(std::size_t count) { return ((drawBits() >> 32U) * count) >> 32U; }

    double drawUniform(double low = 0, double high = 1)
    {
        return low + (high - low) * static_cast<double>(drawBits() >> 11U) * 0x1p-53;
    }

    /// Close to normal, with mean 0 and deviation 1.
    double drawNormal()
    {
        const double first = drawUniform(-1, 1);
        const double second = drawUniform(-1, 1);
        return first + second + drawUniform(-1, 1);
    }

    bool drawBernoulli(double probability) { return drawUniform() < probability; }

    /// Moves a random choice of at most `count` items to the front and returns it.
    template <class T>
    std::span<T> sampleInPlace(std::span<T> items, std::size_t count)
    {
        if (count >= items.size()) {
            return items;
        }
        for (std::size_t i = 0; i < count; ++i) {
            std::swap(items[i], items[i + drawIndex(items.size() - i)]);
        }
        return items.first(count);
    }

private:
    std::uint64_t m_state = 0;
};

} // namespace houghlens
