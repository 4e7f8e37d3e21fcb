// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include <malloc.h>

namespace ibscope::test {

/// How often to repeat something: what the variable says, or else a count that keeps the test short.
inline unsigned countFromEnvironment(const char* variable, unsigned usual)
{
    const char* text = std::getenv(variable);
    return text ? static_cast<unsigned>(std::stoul(text)) : usual;
}

inline std::ptrdiff_t descriptorsOpen()
{
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

/// Always 0 under a sanitizer, which has its own allocator.
inline std::int64_t heapInUse()
{
    const auto heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

} // namespace ibscope::test
