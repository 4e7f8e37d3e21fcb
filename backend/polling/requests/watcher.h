// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/requests/reader.h"

namespace ibscope {

/// Reads what someone is watching, each at its own period.
class Watcher {
public:
    Watcher(PollingContext& context, Reader& reader) : m_context(context), m_reader(reader) {}

    void setWatches(const std::vector<Watch>& watches);

    /// Reads those that keep time with the sweeps, and wakes any that a pause has stopped.
    void sweepStarted();

private:
    struct Entry {
        std::optional<Duration> period;
        /// A read is under way, or its timer is set.
        bool busy = false;
    };
    using EntryPtr = std::shared_ptr<Entry>;

    void read(ReadItem item, const EntryPtr& entry, Time due);

    PollingContext& m_context;
    Reader& m_reader;
    std::map<ReadItem, EntryPtr> m_entries;
    bool m_ofMany = false;
};

} // namespace ibscope
