// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/bytes.h"

#include <atomic>
#include <limits>

namespace ibscope::store {

/// The memory that one use of a recording may take. It grows with the file, so that a recording of any length opens,
/// and a small one that was made to unpack to gigabytes does not.
std::size_t memoryLimitFor(std::uint64_t fileBytes, std::uint64_t machineBytes);

/// A limit on the memory of one query, or of the list of contents, which is none until it is set. Any thread may ask.
class MemoryLimit {
public:
    void set(std::size_t bytes) { m_bytes = bytes; }
    std::size_t bytes() const { return m_bytes; }

    /// After one refusal it refuses everything, so that giving up is quick.
    bool permits(std::size_t bytes) const;
    bool exceeded() const { return m_exceeded; }

    /// What a piece unpacks to. One that is too large by itself counts as damaged rather than as exceeding the
    /// memory limit, because one wrong bit can make it so.
    std::optional<std::size_t> sizeOf(ByteView packed) const;

private:
    std::atomic<std::size_t> m_bytes = std::numeric_limits<std::size_t>::max();
    mutable std::atomic<bool> m_exceeded = false;
};

/// The memory that one query or decoding has taken, counted against a memory limit.
class MemoryUse {
public:
    /// Without a limit, for what this process has encoded itself.
    MemoryUse() = default;
    explicit MemoryUse(const MemoryLimit& memoryLimit, std::size_t bytes = 0)
        : m_memoryLimit(&memoryLimit), m_bytes(bytes)
    {
    }

    std::size_t bytes() const { return m_bytes; }

    /// Call before the memory is taken. False if it may not be.
    bool add(std::size_t bytes);

    /// Whether there is room to unpack this for a while.
    bool hasRoomFor(ByteView packed) const;

    /// Absent if it is damaged or there is no room.
    std::optional<Bytes> unpack(ByteView packed) const;

private:
    const MemoryLimit* m_memoryLimit = nullptr;
    std::size_t m_bytes = 0;
};

} // namespace ibscope::store
