// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/stretchoptions.h"

#include "analysis/jobfigures.h"
#include "cli/choosenodes.h"
#include "cli/reportoptions.h"

#include <algorithm>

namespace ibscope {
namespace {

std::function<Result<void>(std::string_view)> setsTimeOrEnd(std::optional<Time>& target)
{
    return [&target](std::string_view text) { return parseTimeOrEnd(text).map([&](Time time) { target = time; }); };
}

Result<SlurmJob> findPresentJob(const SourceSpec& spec, const std::string& id)
{
    return presentJobs(spec).and_then([&](std::vector<SlurmJob> jobs) -> Result<SlurmJob> {
        std::erase_if(jobs, [](const SlurmJob& job) { return job.end.has_value(); });
        if (auto job = combineJobs(std::move(jobs), id))
            return std::move(*job);
        return failure("Job {} is not running. For one that has ended, name a recording with --open.", printable(id));
    });
}

Result<void> narrowToJob(StretchOptions& options, const SourceSpec& spec, const History* history)
{
    if (options.nodes)
        return failure("--job chooses the nodes, so leave out --nodes.");
    const auto job = history ? findJob(*history, *options.job) : findPresentJob(spec, *options.job);
    if (!job)
        return failureOf(job);
    options.nodes = job->hosts;
    if (!history)
        return {};
    const TimeRange asked = options.range();
    if (asked.from > job->range().to || asked.to < job->start)
        return failure("Job {} did not run in that time. It started at {}.", job->id, formatTime(job->start));
    options.from = std::max(asked.from, job->start);
    options.to = std::min(asked.to, job->range().to);
    return {};
}

} // namespace

std::vector<Option> StretchOptions::options(const char* nodesHelp)
{
    return {nodesOption(nodesHelp, nodes),
            {"from", 0, "TIME", translatable("Where to start in a recording, such as 2027-01-02T03:00:00Z"),
             setsTimeOrEnd(from)},
            {"to", 0, "TIME", translatable("Where to end in a recording"), setsTimeOrEnd(to)},
            {"job", 0, "ID", translatable("Only this Slurm job's hosts, and in a recording only its time"),
             [this](std::string_view id) -> Result<void> {
                 if (trimmed(id).empty())
                     return failure("Give a job's id, such as 4711.");
                 job = trimmed(id);
                 return {};
             }}};
}

Result<void> StretchOptions::resolve(const SourceSpec& spec, const SourceClient& client)
{
    const History* history = client.history();
    if (hasRange() && !history)
        return failure("--from and --to are for a recording or a collector. Name one with --open or --attach.");
    if (range().from > range().to)
        return failure("--from is later than --to.");
    if (const auto narrowed = job ? narrowToJob(*this, spec, history) : Result<void>(); !narrowed)
        return narrowed;
    const auto span = history ? history->span() : std::nullopt;
    if (span && (span->range.from > range().to || span->range.to < range().from)) {
        return failure("The recording has nothing in that time. It runs from {} to {}.", formatTime(span->range.from),
                       formatTime(span->range.to));
    }
    return {};
}

Result<std::vector<PortIndex>> StretchOptions::choosePorts(const Topology& topology) const
{
    std::vector<PortIndex> ports;
    if (!nodes)
        return ports;
    return chooseNodes(topology, *nodes).map([&](const std::vector<NodeIndex>& chosen) {
        for (const NodeIndex node : chosen)
            std::ranges::remove_copy(topology.node(node).ports, std::back_inserter(ports), noPort);
        return ports;
    });
}

Result<std::vector<PortIndex>> StretchOptions::choosePorts(const History& history) const
{
    const TopologyPtr last = history.topologyAt(range().to);
    if (!last && !history.topologyAt(Time::min()))
        return failure("The recording holds no fabric yet.");
    if (!nodes)
        return std::vector<PortIndex>();
    if (!last)
        return failure("The recording's last fabric is damaged. Choose an earlier time with --to.");
    Topology everything = *last;
    for (NodeIndex node = 0; node < everything.nodes().size(); ++node)
        everything.node(node).present = true;
    return choosePorts(everything);
}

} // namespace ibscope
