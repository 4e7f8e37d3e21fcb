// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/pollingcontext.h"

#include <utility>

namespace ibscope {

/// Which LID each endport has been polled at. A counter reply carries no GUID, so this is all that ties it to a port.
class LidTracker {
public:
    struct Move {
        PortIndex endport = noPort;
        /// When the old LID was last known to be this endport's.
        Time confirmed;
    };

    /// Catches up with the explorer. Gives the endports whose LID has since turned out to be another's, or to have
    /// changed.
    std::vector<Move> update(const Explorer& explorer);

    /// False with no LID, and while two ports claim the same one: either might answer.
    bool isPollable(PortIndex endport) const;

    /// Endports that have just been found to share a LID; one of them probably has a new one.
    std::vector<PortIndex> takeClashes() { return std::exchange(m_clashes, {}); }

private:
    struct Entry {
        Lid lid = 0;
        bool pollable = false;
        bool clashing = false;
        Time confirmed;
    };

    std::vector<Entry> m_entries;
    std::vector<PortIndex> m_endports;
    std::vector<PortIndex> m_clashes;
    std::optional<std::uint64_t> m_version;
};

} // namespace ibscope
