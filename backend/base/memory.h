// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>
#include <vector>

namespace ibscope {

/// From now on large blocks go back to the system when they are freed. Left alone, glibc keeps them for the thread
/// that used them, and a process with a dozen threads holds many times the sweeps it needs.
void returnLargeBlocksWhenFreed();

/// After work that made and freed many small blocks. It takes milliseconds: not for the GUI thread.
void returnFreeMemory();

void preferHugePages(void* start, std::size_t bytes);

/// For an array that is about to be filled: a sweep of a large fabric would otherwise cost thousands of page faults.
template <typename Element>
void reserveToFill(std::vector<Element>& elements, std::size_t count)
{
    elements.reserve(count);
    preferHugePages(elements.data(), count * sizeof(Element));
}

/// Starts loading an object that is about to be used, so that waiting for memory overlaps with other work.
template <typename Object>
[[gnu::always_inline]] inline void prefetch(const Object& object)
{
    constexpr std::size_t cacheLine = 64;
    const auto* bytes = reinterpret_cast<const char*>(&object);
    for (std::size_t offset = 0; offset < sizeof(Object); offset += cacheLine)
        __builtin_prefetch(bytes + offset);
    __builtin_prefetch(bytes + sizeof(Object) - 1);
}

} // namespace ibscope
