// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/bytes.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace ibscope::store {

static_assert(std::endian::native == std::endian::little, "bit streams are read and written a word at a time");

constexpr unsigned widthOf(std::uint64_t number)
{
    return number == 0 ? 0 : 64U - static_cast<unsigned>(__builtin_clzll(number));
}

constexpr std::uint64_t bitsOf(float value)
{
    return std::bit_cast<std::uint32_t>(value);
}

constexpr float floatOf(std::uint64_t bits)
{
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
}

/// A Rice code whose quotient reaches this is an escape to a plain number.
constexpr unsigned riceEscape = 12;
/// No Rice code begins with so many zeros, since the number after an escape is never 0.
constexpr unsigned unusedRiceZeros = riceEscape + 1;
constexpr unsigned largestRiceShift = 44;

/// Bits go in from the least significant end. BitWriter and BitReader share the names of the functions that take a
/// value, so that one template describes a layout for both. The smallest are always inlined, since GCC stops inlining
/// once a unity build has grown by its limit.
class BitWriter {
public:
    /// `value` fits in `count` bits, which are at most 56.
    [[gnu::always_inline]] void put(std::uint64_t value, unsigned count)
    {
        const std::size_t at = m_size / 8;
        if (at + sizeof value > m_bytes.size())
            m_bytes.resize(at + at / 2 + 2 * sizeof value);
        std::uint8_t* target = m_bytes.data() + at;
        const std::uint64_t word = *target | value << (m_size % 8);
        std::memcpy(target, &word, sizeof word);
        m_size += count;
    }

    void putNumber(std::uint64_t value)
    {
        if (value == 0)
            return put(0, 1);
        const unsigned rest = widthOf(value) - 1;
        const unsigned low = rest < 32 ? rest : 32;
        value ^= std::uint64_t{1} << rest;
        put(1 | rest << 1 | (value & 0xffffffff) << 7, 7 + low);
        if (rest > low)
            put(value >> 32, rest - low);
    }

    void putRice(std::uint64_t value, unsigned shift)
    {
        const std::uint64_t quotient = value >> shift;
        if (quotient >= riceEscape) {
            put(0, riceEscape);
            return putNumber(value);
        }
        put(((value - (quotient << shift)) << 1 | 1) << quotient, static_cast<unsigned>(quotient) + 1 + shift);
    }

    template <typename Value>
    void bits(const Value& value, unsigned count)
    {
        put(static_cast<std::uint64_t>(value), count);
    }
    template <typename Value>
    void number(const Value& value)
    {
        putNumber(static_cast<std::uint64_t>(value));
    }
    void near(std::uint64_t value, std::uint64_t reference) { putNumber(zigzag(value - reference)); }
    void near(Time value, Time reference) { near(ticksOf(value), ticksOf(reference)); }
    void near(float value, float reference) { near(bitsOf(value), bitsOf(reference)); }
    /// For a difference that is likely to have about `width` bits.
    void near(float value, float reference, unsigned width)
    {
        putRice(zigzag(bitsOf(value) - bitsOf(reference)), width);
    }
    void real(float value) { put(bitsOf(value), 32); }

    /// Writes one bit that says whether `value` equals `reference`. If it does, the caller need not write the value.
    template <typename Value>
    bool same(const Value& value, const Value& reference)
    {
        const bool equal = value == reference;
        put(equal, 1);
        return equal;
    }

    std::size_t size() const { return m_size; }
    void prefetchEnd() const { __builtin_prefetch(m_bytes.data() + m_size / 8); }
    std::size_t capacityBytes() const { return m_bytes.capacity(); }
    void reserveBytes(std::size_t count) { m_bytes.resize(std::max(m_bytes.size(), count + sizeof(std::uint64_t))); }
    ByteView bytes() const { return {m_bytes.data(), (m_size + 7) / 8}; }

    /// Grows to `size` bits. `bytes` start with the byte that the next bit would have gone into.
    void extend(ByteView bytes, std::size_t size)
    {
        m_bytes.resize(m_size / 8);
        m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end());
        m_size = size;
    }

private:
    Bytes m_bytes;
    std::size_t m_size = 0;
};

/// Past the end it reads zeros.
class BitReader {
public:
    BitReader() = default;
    BitReader(ByteView bytes, std::size_t size) : m_bytes(bytes.data()), m_byteCount(bytes.size()), m_size(size) {}

    bool atEnd() const { return m_position >= m_size; }

    [[gnu::always_inline]] std::uint64_t get(unsigned count)
    {
        const std::uint64_t value = peek() & ((std::uint64_t{1} << count) - 1);
        m_position += count;
        return value;
    }

    [[gnu::always_inline]] std::uint64_t getNumber()
    {
        const std::uint64_t word = peek();
        if ((word & 1) == 0) {
            ++m_position;
            return 0;
        }
        const auto rest = static_cast<unsigned>(word >> 1 & 63);
        m_position += 7;
        if (rest <= 50) {
            m_position += rest;
            return std::uint64_t{1} << rest | (word >> 7 & ((std::uint64_t{1} << rest) - 1));
        }
        const std::uint64_t low = get(32);
        return std::uint64_t{1} << rest | low | get(rest - 32) << 32;
    }

    /// Passes over the next `count` bits if they are all zeros.
    [[gnu::always_inline]] bool skipZeros(unsigned count)
    {
        if ((peek() & ((std::uint64_t{1} << count) - 1)) != 0)
            return false;
        m_position += count;
        return true;
    }

    [[gnu::always_inline]] std::uint64_t getRice(unsigned shift)
    {
        const std::uint64_t word = peek();
        const auto quotient = static_cast<unsigned>(__builtin_ctzll(word | 1U << riceEscape));
        if (quotient == riceEscape) [[unlikely]] {
            m_position += riceEscape;
            return getNumber();
        }
        m_position += quotient + 1 + shift;
        return std::uint64_t{quotient} << shift | (word >> (quotient + 1) & ((std::uint64_t{1} << shift) - 1));
    }

    template <typename Value>
    void bits(Value& value, unsigned count)
    {
        value = static_cast<Value>(get(count));
    }
    template <typename Value>
    void number(Value& value)
    {
        value = static_cast<Value>(getNumber());
    }
    void near(std::uint64_t& value, std::uint64_t reference) { value = reference + unzigzag(getNumber()); }
    void near(Time& value, Time reference) { value = timeOf(ticksOf(reference) + unzigzag(getNumber())); }
    void near(float& value, float reference) { value = floatOf(bitsOf(reference) + unzigzag(getNumber())); }
    void near(float& value, float reference, unsigned width)
    {
        value = floatOf(bitsOf(reference) + unzigzag(getRice(width)));
    }
    void real(float& value) { value = floatOf(get(32)); }

    template <typename Value>
    bool same(Value& value, const Value& reference)
    {
        const bool equal = get(1) != 0;
        if (equal)
            value = reference;
        return equal;
    }

private:
    /// At least 57 bits.
    [[gnu::always_inline]] std::uint64_t peek() const
    {
        const std::size_t at = m_position / 8;
        std::uint64_t word = 0;
        if (at + sizeof word <= m_byteCount) [[likely]]
            std::memcpy(&word, m_bytes + at, sizeof word);
        else
            word = lastWord(m_bytes, at, m_byteCount);
        return word >> (m_position % 8);
    }

    [[gnu::noinline, gnu::cold]] static std::uint64_t lastWord(const std::uint8_t* bytes, std::size_t at,
                                                               std::size_t end)
    {
        std::uint64_t word = 0;
        for (std::size_t i = at; i < end; ++i)
            word |= std::uint64_t{bytes[i]} << (8 * (i - at));
        return word;
    }

    const std::uint8_t* m_bytes = nullptr;
    std::size_t m_byteCount = 0;
    std::size_t m_size = 0;
    std::size_t m_position = 0;
};

} // namespace ibscope::store
