// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/archivedhistory.h"
#include "history/budget.h"

#include <atomic>

namespace ibscope {
namespace {

class HistoryInMemory final : public store::ArchivedHistory<LiveHistory> {
public:
    explicit HistoryInMemory(std::size_t budget)
        : ArchivedHistory(store::TopologyShelf::Unmapped::Renamed),
          m_scribe(archive(), {.openBytes = budget / 16, .snapshots = true}),
          m_keeper(archive(), m_scribe, budget)
    {
    }

    void append(const Update& update) override
    {
        // Measuring goes through every segment, which a stream of small updates should not pay for each time.
        constexpr unsigned smallUpdatesPerCheck = 16;
        m_scribe.append(update);
        const bool large = std::holds_alternative<SweepPtr>(update) || std::holds_alternative<TopologyPtr>(update);
        if (large || ++m_smallUpdates % smallUpdatesPerCheck == 0)
            m_bytesUsed = m_keeper.enforce();
    }

    std::size_t bytesUsed() const override { return m_bytesUsed; }

private:
    store::Scribe m_scribe;
    store::BudgetKeeper m_keeper;
    unsigned m_smallUpdates = 0;
    std::atomic<std::size_t> m_bytesUsed = 0;
};

} // namespace

std::shared_ptr<LiveHistory> LiveHistory::create(std::size_t budgetBytes)
{
    return std::make_shared<HistoryInMemory>(budgetBytes);
}

} // namespace ibscope
