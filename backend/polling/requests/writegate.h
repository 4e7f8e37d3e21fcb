// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"

#include <map>

namespace ibscope {

/// The only way out for a Set: allowed by the user, sent to a LID just confirmed, and logged.
class WriteGate {
public:
    explicit WriteGate(PollingContext& context) : m_context(context) {}

    Result<void> checkAllowed() const;

    /// `request` comes from PollingContext::requestFor(). The log entry is an event, published once the Set has left.
    void write(PortIndex port, MadRequest request, EventKind kind, std::string detail, Explorer::Done done);

    /// From now on the port's writes of this kind are counted, and logged together once a minute.
    void beginRepeats(PortIndex port, EventKind kind);
    void endRepeats(PortIndex port, EventKind kind);

private:
    struct Repeats {
        Time logged;
        std::size_t count = 0;
        Event last;
    };

    void log(Event event);
    void flush(Repeats& repeats);
    Result<void> judge(PortIndex port, const MadReply& reply) const;

    PollingContext& m_context;
    std::map<std::pair<PortIndex, EventKind>, Repeats> m_repeats;
};

} // namespace ibscope
