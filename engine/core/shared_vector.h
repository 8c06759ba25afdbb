#pragma once

#include <compare>
#include <iterator>
#include <memory>
#include <vector>

namespace houghlens {

/// A vector whose copies share all blocks that neither has changed. A snapshot of a data set with
/// one image edited then costs one block, not a million boxes.
template <class T>
class SharedVector {
public:
    template <class Owner, class Value>
    class Iterator {
    public:
        using iterator_category = std::random_access_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = Value*;
        using reference = Value&;

        Iterator() = default;
        Iterator(Owner* owner, std::ptrdiff_t index) : m_owner(owner), m_index(index) {}

        Value& operator[](std::ptrdiff_t steps) const { return (*m_owner)[m_index + steps]; }
        Value& operator*() const { return (*this)[0]; }
        Value* operator->() const { return &**this; }
        Iterator& operator+=(std::ptrdiff_t steps) { return *this = *this + steps; }
        Iterator& operator-=(std::ptrdiff_t steps) { return *this += -steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return ++*this - 1; }
        Iterator operator--(int) { return --*this + 1; }
        Iterator operator+(std::ptrdiff_t steps) const { return {m_owner, m_index + steps}; }
        Iterator operator-(std::ptrdiff_t steps) const { return *this + -steps; }
        friend Iterator operator+(std::ptrdiff_t steps, const Iterator& from) { return from + steps; }
        std::ptrdiff_t operator-(const Iterator& other) const { return m_index - other.m_index; }
        auto operator<=>(const Iterator&) const = default;

    private:
        Owner* m_owner = nullptr;
        std::ptrdiff_t m_index = 0;
    };

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    const T& operator[](std::size_t index) const { return (*m_blocks[index / blockSize])[index % blockSize]; }
    T& operator[](std::size_t index) { return detachBlock(index / blockSize)[index % blockSize]; }

    void append(T value)
    {
        if (m_size++ % blockSize == 0) {
            m_blocks.push_back(std::make_shared<Block>());
            m_blocks.back()->reserve(blockSize);
        }
        detachBlock(m_blocks.size() - 1).push_back(std::move(value));
    }

    Iterator<const SharedVector, const T> begin() const { return {this, 0}; }
    Iterator<const SharedVector, const T> end() const { return {this, static_cast<std::ptrdiff_t>(m_size)}; }
    Iterator<SharedVector, T> begin() { return {this, 0}; }
    Iterator<SharedVector, T> end() { return {this, static_cast<std::ptrdiff_t>(m_size)}; }

private:
    using Block = std::vector<T>;
    static constexpr std::size_t blockSize = 64;

    Block& detachBlock(std::size_t block)
    {
        if (m_blocks[block].use_count() > 1) {
            m_blocks[block] = std::make_shared<Block>(*m_blocks[block]);
        }
        return *m_blocks[block];
    }

    std::vector<std::shared_ptr<Block>> m_blocks;
    std::size_t m_size = 0;
};

} // namespace houghlens
