// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/storewriter.h"

namespace ibscope::store {

/// Keeps a store in memory within its budget, by giving up the detail of the oldest. The appending thread uses it.
class BudgetEnforcer {
public:
    BudgetEnforcer(Store& store, StoreWriter& writer, std::size_t budget)
        : m_store(store), m_writer(writer), m_budget(budget)
    {
    }

    /// Gives the bytes in use afterwards.
    std::size_t enforce();

private:
    struct Usage {
        std::size_t runs = 0;
        std::size_t buckets = 0;
        std::size_t topologies = 0;
        std::size_t readings = 0;
        std::size_t states = 0;
        std::size_t events = 0;
        std::size_t withdrawals = 0;

        std::size_t total() const { return runs + buckets + topologies + readings + states + events + withdrawals; }
    };

    /// Adds up each segment once, for as long as the list only grows. The last one may still be open.
    struct RunningSum {
        std::size_t count = 0;
        std::size_t bytes = 0;

        std::size_t of(const Segments& segments);
    };

    struct Sums {
        RunningSum runs;
        RunningSum buckets;
        RunningSum topologies;
        RunningSum readings;
        RunningSum states;
    };

    Usage measure();

    // Each gives false if there is nothing left to give up.
    bool freeSomething(const Usage& used, std::size_t room);
    bool dropOldestRun();
    bool mergeBuckets();
    bool dropTopologies();
    bool thinOldReadings(std::size_t share);
    bool mergeStates();
    bool dropEvents();
    bool dropWithdrawals();

    Store& m_store;
    StoreWriter& m_writer;
    std::size_t m_budget;
    Sums m_sums;
};

} // namespace ibscope::store
