// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/jobquery.h"

#include "history/codec/statecodec.h"

#include <ranges>

namespace ibscope::store {
namespace {

using JobsByKey = std::map<SlurmJob::Key, SlurmJob>;

bool holdsJobs(const Segment& segment)
{
    static const std::size_t kind = StateUpdate(SlurmJobs()).index();
    return segment.stateKind == kind;
}

/// Gives the stored updates of jobs, newest first. It takes the whole ones, which come about hourly, in place of the
/// changes that they cover, so that a year costs some thousand reads.
class EarlierJobUpdates {
public:
    /// Of those that followed the sweeps in `sweeps`.
    EarlierJobUpdates(const Store& store, TimeRange sweeps) : m_store(store), m_left(sweeps) {}

    std::optional<SlurmJobs> next()
    {
        while (!m_store.stopped() && (!m_fetched.empty() || fetch())) {
            auto state = unpackState(m_fetched.front(), m_store.memoryLimit());
            m_fetched.pop_front();
            if (auto* jobs = state ? std::get_if<SlurmJobs>(&*state) : nullptr) {
                m_coveredSince = std::min(m_coveredSince, jobs->wholeSince.value_or(Time::max()));
                return std::move(*jobs);
            }
            m_store.noteDamage();
        }
        return std::nullopt;
    }

private:
    /// All that followed one sweep, so that a time tells where to go on.
    bool fetch()
    {
        if (!m_left)
            return false;
        m_store.read([&](const Contents& contents) {
            const auto end = std::ranges::upper_bound(contents.states, m_left->to, {}, &Segment::from);
            for (const Segment& each : std::views::reverse(std::ranges::subrange(contents.states.begin(), end))) {
                if (each.from < (m_fetched.empty() ? m_left->from : m_fetched.back().from))
                    break;
                if (holdsJobs(each) && (each.standsAlone || each.from <= m_coveredSince))
                    m_fetched.push_back(each);
            }
        });
        if (m_fetched.empty() || m_fetched.back().from == Time::min())
            m_left.reset();
        else
            m_left->to = m_fetched.back().from - Duration(1);
        return !m_fetched.empty();
    }

    const Store& m_store;
    std::optional<TimeRange> m_left;
    Time m_coveredSince = Time::max();
    Segments m_fetched;
};

/// The sweep that the next whole update after `time` followed, or Time::max().
Time nextWholeJobsAfter(const Store& store, Time time)
{
    return store.read([&](const Contents& contents) {
        const auto found =
            std::find_if(std::ranges::upper_bound(contents.states, time, {}, &Segment::from), contents.states.end(),
                         [](const Segment& each) { return holdsJobs(each) && each.standsAlone; });
        return found == contents.states.end() ? Time::max() : found->from;
    });
}

void endUnseenBy(SlurmJob& job, Time time)
{
    job.end = std::max(time, job.start);
    job.endUnseen = true;
}

/// Gathers each job as it was last seen, from updates that come newest first.
class JobGatherer {
public:
    /// Gives those that are new here, and of which `wanted` says yes.
    template <typename Wanted>
    std::vector<const SlurmJob*> take(SlurmJobs& update, const Wanted& wanted)
    {
        std::vector<const SlurmJob*> added;
        for (SlurmJob& job : update.list) {
            if (jobs.contains(job.key()) || !wanted(job))
                continue;
            if (!job.end && earliestWhole)
                endUnseenBy(job, *earliestWhole);
            const SlurmJob::Key key = job.key();
            added.push_back(&jobs.emplace(key, std::move(job)).first->second);
        }
        if (update.wholeSince)
            earliestWhole = update.time;
        return added;
    }

    JobsByKey jobs;
    /// No job that is met from now on still ran then.
    std::optional<Time> earliestWhole;
};

/// Looks for the ends of the jobs that still ran after the sweep at `time`.
void followRunningJobs(const Store& store, std::vector<SlurmJob>& jobs, Time time)
{
    std::map<SlurmJob::Key, SlurmJob*> running;
    for (SlurmJob& job : jobs) {
        if (!job.end)
            running.emplace(job.key(), &job);
    }
    while (!running.empty() && time != Time::max() && !store.stopped()) {
        const Time after = std::exchange(time, nextWholeJobsAfter(store, time));
        JobGatherer newer;
        for (EarlierJobUpdates updates(store, {after + Duration(1), time}); auto update = updates.next();)
            newer.take(*update, [&](const SlurmJob& job) { return running.contains(job.key()); });
        std::erase_if(running, [&](const auto& entry) {
            if (const auto listed = newer.jobs.find(entry.first); listed != newer.jobs.end())
                *entry.second = listed->second;
            else if (newer.earliestWhole)
                endUnseenBy(*entry.second, *newer.earliestWhole);
            return entry.second->end.has_value();
        });
    }
}

} // namespace

SlurmJobs storedJobs(const Store& store, const JobQuery& query)
{
    const auto mayBeWanted = [&](const SlurmJob& job) {
        return job.start <= query.range.to && (query.id.empty() || isNamedBy(job, query.id));
    };
    // A job is reported some time after it starts, so the reading begins at the first whole update after the range.
    const Time last = nextWholeJobsAfter(store, query.range.to);
    SlurmJobs found;
    JobGatherer gatherer;
    for (EarlierJobUpdates updates(store, {.to = last}); auto update = updates.next();) {
        // Those that ended before the range are gathered too, so that no earlier update revives them.
        for (const SlurmJob* job : gatherer.take(*update, mayBeWanted)) {
            if (job->range().to >= query.range.from)
                found.list.push_back(*job);
        }
        if (found.list.size() >= query.most && update->wholeSince)
            break;
        if (update->wholeSince && *update->wholeSince < query.range.from)
            break;
    }
    std::ranges::stable_sort(found.list, std::greater(), [](const SlurmJob& job) { return job.range().to; });
    found.list.resize(std::min<std::size_t>(found.list.size(), query.most));
    followRunningJobs(store, found.list, last);
    std::ranges::sort(found.list, std::greater(), &SlurmJob::key);

    auto inForce = EarlierJobUpdates(store, {.to = query.range.to}).next();
    if (!inForce)
        inForce = EarlierJobUpdates(store, {.to = last}).next();
    if (inForce) {
        found.time = inForce->time;
        found.problem = std::move(inForce->problem);
    }
    return found;
}

} // namespace ibscope::store
