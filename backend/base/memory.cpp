// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/memory.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <memory>

namespace ibscope {
namespace {

constexpr int largeBlockBytes = 6 << 20;

} // namespace

void returnLargeBlocksWhenFreed()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, largeBlockBytes);
    mallopt(M_TRIM_THRESHOLD, 2 * largeBlockBytes);
#endif
}

void returnFreeMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void preferHugePages(void* start, std::size_t bytes)
{
    const auto page = static_cast<std::size_t>(getpagesize());
    if (bytes >= largeBlockBytes && std::align(page, page, start, bytes))
        madvise(start, bytes, MADV_HUGEPAGE);
}

} // namespace ibscope
