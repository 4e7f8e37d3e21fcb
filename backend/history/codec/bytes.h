// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "base/varint.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// How samples are kept, in memory and on disk alike. docs/development/formats.md has the format.
namespace ibscope::store {

/// What is written. Earlier formats are read too.
constexpr int formatVersion = 2;

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
using Blob = std::shared_ptr<const Bytes>;

/// No stored piece unpacks to more than this.
constexpr std::size_t largestPiece = std::size_t{1} << 29;

constexpr std::uint64_t ticksOf(Time time)
{
    return static_cast<std::uint64_t>(time.time_since_epoch().count());
}

constexpr Time timeOf(std::uint64_t ticks)
{
    return Time(Duration(static_cast<Duration::rep>(ticks)));
}

/// ByteWriter and ByteReader have the same functions, so that one template describes a layout for both.
class ByteWriter {
public:
    void put(std::uint64_t number) { appendNumber(m_bytes, number); }
    void putBytes(ByteView raw) { m_bytes.insert(m_bytes.end(), raw.begin(), raw.end()); }

    template <typename... Values>
    void numbers(const Values&... values)
    {
        (put(static_cast<std::uint64_t>(values)), ...);
    }
    void time(Time value, Time near) { put(zigzag(ticksOf(value) - ticksOf(near))); }

    const Bytes& bytes() const { return m_bytes; }
    Bytes take() { return std::move(m_bytes); }

private:
    Bytes m_bytes;
};

/// Past the end it gives zeros and is no longer good().
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : m_rest(bytes) {}

    std::uint64_t get();
    ByteView getBytes(std::uint64_t size);

    /// How many things follow, each of which takes at least a byte.
    std::size_t getCount();

    template <typename... Values>
    void numbers(Values&... values)
    {
        ((values = static_cast<Values>(get())), ...);
    }
    void time(Time& value, Time near) { value = timeOf(ticksOf(near) + unzigzag(get())); }

    bool good() const { return m_good; }
    ByteView rest() const { return m_rest; }

private:
    ByteView m_rest;
    bool m_good = true;
};

Blob makeBlob(Bytes bytes);

/// One zstd frame, with its checksum.
Bytes compress(ByteView plain);

/// What the frame says it holds. Absent if that cannot be, or is more than largestPiece.
std::optional<std::size_t> unpackedSize(ByteView packed);

/// Absent if it is damaged or larger than largestPiece.
std::optional<Bytes> decompress(ByteView packed);

} // namespace ibscope::store
