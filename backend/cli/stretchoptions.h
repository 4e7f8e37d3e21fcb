// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cli/sourceclient.h"

namespace ibscope {

/// --nodes, --from, --to and --job: the part of the fabric and the stretch of time that a command is about.
struct StretchOptions {
    std::optional<std::string> nodes;
    std::optional<Time> from;
    std::optional<Time> to;
    std::optional<std::string> job;

    /// The options fill this in, so it must outlive them. `nodesHelp` says what --nodes does in this command.
    std::vector<Option> options(const char* nodesHelp);

    /// Sets `nodes` to the job's hosts, and in a history narrows `from` and `to` to its time. Fails for options that
    /// this kind of source would ignore, and for a time that the history does not reach.
    Result<void> resolve(const SourceSpec& spec, const SourceClient& client);

    /// The history that the command is about, or null if it is about the present. A collector has both.
    const History* pastOf(const SourceClient& client) const
    {
        return client.recording() || hasRange() ? client.history() : nullptr;
    }

    bool hasRange() const { return from || to; }
    TimeRange range() const { return {from.value_or(Time::min()), to.value_or(Time::max())}; }

    /// Every port of the chosen nodes; none if all are meant. Names that match nothing are reported on stderr.
    Result<std::vector<PortIndex>> choosePorts(const Topology& topology) const;

    /// The same in a recording, where the nodes may have left the fabric by its end.
    Result<std::vector<PortIndex>> choosePorts(const History& history) const;
};

} // namespace ibscope
