// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/memory.h"
#include "history/store/budget.h"
#include "history/store/storedhistory.h"

#include <atomic>

namespace ibscope {
namespace {

class HistoryInMemory final : public store::StoredHistory<LiveHistory> {
public:
    explicit HistoryInMemory(std::size_t budget)
        : StoredHistory(store::TopologyCache::Unmapped::Renamed),
          m_writer(store(), {.openBytes = budget / 16, .snapshots = true}),
          m_keeper(store(), m_writer, budget)
    {
    }

    void append(const Update& update) override
    {
        m_writer.append(update);
        const std::size_t used = m_keeper.enforce();
        // What was given up lay in many small blocks, whose pages the allocator would keep.
        constexpr std::size_t worthReturning = std::size_t{4} << 20;
        if (m_bytesUsed.exchange(used) > used + worthReturning)
            returnFreeMemory();
    }

    std::size_t bytesUsed() const override { return m_bytesUsed; }

private:
    store::StoreWriter m_writer;
    store::BudgetEnforcer m_keeper;
    std::atomic<std::size_t> m_bytesUsed = 0;
};

} // namespace

std::shared_ptr<LiveHistory> LiveHistory::create(std::size_t budgetBytes)
{
    returnLargeBlocksWhenFreed();
    return std::make_shared<HistoryInMemory>(budgetBytes);
}

} // namespace ibscope
