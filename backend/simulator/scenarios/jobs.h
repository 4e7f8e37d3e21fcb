// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/model/model.h"

namespace ibscope::sim {

struct Job {
    /// Each sender talks to a few of the receivers.
    std::vector<PortIndex> senders;
    std::vector<PortIndex> receivers;
    /// The share of its link that a sender offers, on average.
    double load = 0.5;
    double packetBytes = 2048;
    bool pauses = true;
};

/// The linked ports of all adapters but the aggregation nodes, in the order of the topology.
std::vector<PortIndex> hostPortsOf(const Topology& topology);

/// Runs the jobs for ever, each with its own rhythm and with pauses between its runs.
void runJobs(Model& model, std::span<const Job> jobs);

/// Deals all hosts out to jobs.
void runJobsEverywhere(Model& model, double load);

/// Gives every link the traffic totals of some weeks in service.
void ageLinks(Model& model);

} // namespace ibscope::sim
