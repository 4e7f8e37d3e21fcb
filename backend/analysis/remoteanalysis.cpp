// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/remoteanalysis.h"

#include <atomic>
#include <thread>

namespace ibscope {

void forEachQuery(const History* history, std::size_t count, const std::function<void(std::size_t)>& query)
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t taken = next++; taken < count; taken = next++)
            query(taken);
    };
    std::vector<std::jthread> helpers;
    const bool remote = history != nullptr && RemoteAnalysis::of(*history) != nullptr;
    const std::size_t atOnce = remote ? 32 : std::min(std::thread::hardware_concurrency(), 4U);
    while (helpers.size() + 1 < std::min(count, atOnce))
        helpers.emplace_back(work);
    work();
}

} // namespace ibscope
