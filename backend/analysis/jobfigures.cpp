// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/jobfigures.h"

#include "analysis/remoteanalysis.h"
#include "analysis/stretch.h"
#include "base/cappedsum.h"

#include <algorithm>
#include <set>

namespace ibscope {
namespace {

void measureHosts(JobFigures& figures, const Frame& means, const NodeSelection& hosts)
{
    const Topology& topology = *means.topology();
    const Measurement waitShare = Measurement::of(metricOf(Figure::WaitShare));
    std::optional<std::uint64_t> words;
    bool incomplete = !hosts.unmatched.empty();
    for (const NodeIndex node : hosts.nodes) {
        for (const PortIndex port : topology.node(node).ports) {
            const auto sent = port == noPort ? std::nullopt : means.total(port, Counter::XmitData);
            if (port == noPort || (!topology.port(port).linked() && sent.value_or(Total()).value == 0))
                continue;
            if (sent)
                words = cappedSum(words.value_or(0), sent->value);
            const MetricValue wait = means.value(port, waitShare);
            if (wait.number)
                figures.wait = std::max(figures.wait.value_or(0), *wait.number);
            figures.waitIsLowerBound |=
                !wait.number || wait.lowerBound || means.total(port, Counter::XmitWait).value_or(Total()).lowerBound;
            incomplete |= !sent || sent->lowerBound;
        }
    }
    figures.rateIsLowerBound = incomplete;
    figures.waitIsLowerBound |= !hosts.unmatched.empty();
    if (words) {
        figures.sent = Total{*words, incomplete};
        figures.sentPerSecond = static_cast<double>(*words) / toSeconds(means.time() - means.baseline());
    }
}

} // namespace

Result<JobFigures> measureJob(const History& history, const PastFindings* past, const SlurmJob& job,
                              const std::stop_token& stop)
{
    if (const RemoteAnalysis* remote = RemoteAnalysis::of(history))
        return remote->measureJob(job, stop);
    JobFigures figures;
    // Only sweeps within the job's time count, so that nothing of the job before it on these hosts does.
    const auto first = history.sweepAfter(job.start - Duration(1));
    const auto span = history.span();
    if (!span || job.range().to < span->range.from || job.start > span->range.to)
        return figures;
    const TimeRange range{job.start, std::min(job.range().to, span->range.to)};
    const auto means = meansOver(history, {std::min(first.value_or(range.to), range.to), range.to}, stop);
    if (!means)
        return failureOf(means);
    const Frame& frame = **means;
    const Topology& topology = *frame.topology();
    const auto chosen = partOverStretch(history, topology, range, job.hosts);
    if (!chosen)
        return failureOf(chosen);
    const NodeSelection& hosts = chosen->hosts;
    if (hosts.nodes.empty())
        return figures;
    if (frame.baseline() >= range.from && frame.baseline() < frame.time() && frame.time() <= range.to) {
        measureHosts(figures, frame, hosts);
        if (figures.sent && (frame.time() - frame.baseline()) * 100 < (range.to - range.from) * 99)
            figures.sent->lowerBound = true;
    }
    if (past == nullptr)
        return figures;

    auto found = past->during(range);
    if (!found)
        return failureOf(found);
    if (found->knownFrom > std::max(range.from, span->range.from) + std::chrono::minutes(1))
        return figures;
    const std::vector<FindingDataPtr> findings = findingsThatCount(std::move(*found), frame);
    const auto count = [&](Severity severity) {
        return static_cast<std::uint32_t>(std::ranges::count_if(findings, [&](const FindingDataPtr& finding) {
            return finding->severity == severity && concerns(*finding, topology, chosen->part);
        }));
    };
    figures.errors = count(Severity::Error);
    figures.warnings = count(Severity::Warning);
    return figures;
}

std::optional<SlurmJob> combineJobs(std::vector<SlurmJob> jobs, std::string_view id)
{
    std::erase_if(jobs, [id](const SlurmJob& job) { return !isNamedBy(job, id) || job.hosts.empty(); });
    if (jobs.empty())
        return std::nullopt;
    std::ranges::sort(jobs, std::greater(), &SlurmJob::key);
    SlurmJob all = jobs.front();
    all.id = id;
    std::set<std::uint64_t> numbers{all.number};
    std::set<std::string_view> hostLists{jobs.front().hosts};
    for (const SlurmJob& job : jobs) {
        if (!numbers.insert(job.number).second)
            continue;
        if (hostLists.insert(job.hosts).second)
            all.hosts += ',' + job.hosts;
        all.start = std::min(all.start, job.start);
        all.end = all.end && job.end ? std::max(all.end, job.end) : std::nullopt;
    }
    return all;
}

Result<SlurmJob> findJob(const History& history, const std::string& id, const std::stop_token& stop)
{
    // A query for one job ends where it is found, while one for the tasks of an array reads the whole history.
    auto found = history.jobs({.id = id, .most = 1}, stop);
    if (found && !found->list.empty() && found->list.front().id != id)
        found = history.jobs({.id = id, .most = std::numeric_limits<std::uint32_t>::max()}, stop);
    if (!found)
        return failureOf(found);
    if (found->time == Time{})
        return failure("No jobs were recorded. That takes Slurm's squeue on the host that polls the fabric.");
    if (auto job = combineJobs(std::move(found->list), id))
        return std::move(*job);
    return failure("There is no job {} in the history.", printable(id));
}

} // namespace ibscope
