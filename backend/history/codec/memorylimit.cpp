// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/memorylimit.h"

#include <algorithm>

namespace ibscope::store {

std::size_t memoryLimitFor(std::uint64_t fileBytes, std::uint64_t machineBytes)
{
    constexpr std::uint64_t forAnyFile = std::uint64_t{256} << 20;
    // Above the best compression that a real recording reaches, which is for an event or a withdrawal on every port.
    constexpr std::uint64_t forEachByte = 256;
    const std::uint64_t most = std::max(forAnyFile, machineBytes / 2);
    return std::min(forAnyFile + std::min(fileBytes, most) * forEachByte, most);
}

bool MemoryLimit::permits(std::size_t bytes) const
{
    if (bytes > m_bytes)
        m_exceeded = true;
    return !m_exceeded;
}

std::optional<std::size_t> MemoryLimit::sizeOf(ByteView packed) const
{
    const auto size = unpackedSize(packed);
    return size <= bytes() ? size : std::nullopt;
}

bool MemoryUse::add(std::size_t bytes)
{
    m_bytes += bytes;
    return !m_memoryLimit || m_memoryLimit->permits(m_bytes);
}

bool MemoryUse::hasRoomFor(ByteView packed) const
{
    if (!m_memoryLimit)
        return true;
    const auto size = m_memoryLimit->sizeOf(packed);
    return size && m_memoryLimit->permits(m_bytes + *size);
}

std::optional<Bytes> MemoryUse::unpack(ByteView packed) const
{
    return hasRoomFor(packed) ? decompress(packed) : std::nullopt;
}

} // namespace ibscope::store
