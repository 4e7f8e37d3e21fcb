// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"

namespace ibscope {

/// The only way out for a Set: allowed by the user, sent to a LID just confirmed, and logged.
class WriteGate {
public:
    explicit WriteGate(PollingContext& context) : m_context(context) {}

    Result<void> checkAllowed() const;

    /// `request` comes from PollingContext::requestFor(). The log entry is an event, published once the Set has left.
    void write(PortIndex port, MadRequest request, EventKind kind, std::string detail, Explorer::Done done);

private:
    Result<void> judge(PortIndex port, const MadReply& reply) const;

    PollingContext& m_context;
};

} // namespace ibscope
