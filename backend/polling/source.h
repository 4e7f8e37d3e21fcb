// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/event.h"
#include "fabric/expected/expectedlink.h"
#include "fabric/facts.h"
#include "fabric/forwardingtables.h"
#include "fabric/slurmjobs.h"
#include "polling/commands.h"

namespace ibscope {

struct Response {
    RequestId id = 0;
    std::optional<Error> error;
    std::vector<Reading> readings;
    /// The resolved port, or the route.
    std::vector<PortIndex> ports;
};

struct SourceStatus {
    enum class Phase : std::uint8_t {
        Connecting,
        Discovering,
        Running,
        Interrupted, ///< The adapter or the connection is gone; the source keeps trying
        Finished,    ///< A file has given all it holds; requests are still answered
    };

    Phase phase = Phase::Connecting;
    /// "mlx5_0 port 1", a scenario, a file name.
    std::string origin;
    /// What is wrong and what to do about it; empty if nothing is.
    std::string problem;
    /// From one sweep's start to the next, as achieved.
    Duration period{0};
    std::uint32_t nodesFound = 0;

    bool operator==(const SourceStatus&) const = default;
};

using Readings = std::vector<Reading>;

/// A topology always comes before anything that uses its indices.
using Update = std::variant<TopologyPtr, SweepPtr, Readings, Event, WithdrawnSamples, Response, SourceStatus,
                            UnmetLinks, Facts, SlurmJobs, ForwardingTables>;

/// A fabric, near or far, live or stored, as a stream of updates. One thread uses it.
class Source {
public:
    virtual ~Source() = default;

    virtual void submit(Command command) = 0;

    /// Works until there is an update, or for about `patience` by the source's own clock. A failure is final.
    virtual Result<std::optional<Update>> next(Duration patience) = 0;
};

} // namespace ibscope
