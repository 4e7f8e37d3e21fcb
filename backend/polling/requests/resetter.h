// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/requests/reader.h"
#include "polling/requests/writegate.h"

#include <set>

namespace ibscope {

/// Clears counters: those that a request names, and with the opt-in those of 32-bit devices before they fill.
class Resetter {
public:
    Resetter(PollingContext& context, CapabilityCache& capabilities, Reader& reader, WriteGate& gate);

    void reset(ResetRequest request, CancelFlag cancelled, Respond respond);

    void clearBeforeFull(const Sweep& sweep);

private:
    struct Job;
    using JobPtr = std::shared_ptr<Job>;

    Result<void> encode(Job& job, const ResetItem& item) const;
    void checkAll(const JobPtr& job);
    void readFirst(const JobPtr& job);
    void clear(const JobPtr& job);
    void readBack(const JobPtr& job);

    PollingContext& m_context;
    CapabilityCache& m_capabilities;
    Reader& m_reader;
    WriteGate& m_gate;
    std::set<PortIndex> m_beingCleared;
};

} // namespace ibscope
