// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/query/jobquery.h"

#include "history/codec/statecodec.h"

#include <ranges>

namespace ibscope::store {
namespace {

using JobsByKey = std::map<std::pair<std::uint64_t, std::uint64_t>, SlurmJob>;

/// Reads the stored updates of jobs. It takes the whole ones, which come about hourly, in place of the changes that
/// they cover, so that a year costs some thousand reads.
class JobReader {
public:
    JobReader(const Store& store, const JobQuery& query) : m_store(store), m_query(query) {}

    std::vector<SlurmJob> read()
    {
        // A job is reported some time after it starts, so the reading begins at the first whole update after the range.
        const Time last = firstWholeAfter(m_query.range.to).value_or(Time::max());
        readBackFrom(last);
        followRunningJobs(last);
        std::vector<SlurmJob> jobs;
        for (auto& [key, job] : m_found) {
            if (isWanted(job))
                jobs.push_back(std::move(job));
        }
        std::ranges::stable_sort(jobs, std::greater(), [](const SlurmJob& job) { return job.range().to; });
        jobs.resize(std::min<std::size_t>(jobs.size(), m_query.most));
        std::ranges::sort(jobs, std::greater(), &SlurmJob::key);
        return jobs;
    }

private:
    static bool holdsJobs(const Segment& segment) { return segment.stateKind == StateUpdate(SlurmJobs()).index(); }

    bool isWanted(const SlurmJob& job) const
    {
        return job.start <= m_query.range.to && job.range().to >= m_query.range.from &&
               (m_query.id.empty() || isNamedBy(job, m_query.id));
    }

    std::optional<Time> firstWholeAfter(Time time) const
    {
        return m_store.read([&](const Contents& contents) {
            const auto found =
                std::find_if(std::ranges::upper_bound(contents.states, time, {}, &Segment::from), contents.states.end(),
                             [](const Segment& each) { return holdsJobs(each) && each.standsAlone; });
            return found == contents.states.end() ? std::nullopt : std::optional(found->from);
        });
    }

    /// Those that followed the last sweep by `time` that was followed by any, in order.
    Segments latestBy(Time time) const
    {
        return m_store.read([&](const Contents& contents) {
            Segments found;
            const auto end = std::ranges::upper_bound(contents.states, time, {}, &Segment::from);
            for (const Segment& each : std::views::reverse(std::ranges::subrange(contents.states.begin(), end))) {
                if (!found.empty() && each.from < found.front().from)
                    break;
                if (holdsJobs(each))
                    found.push_front(each);
            }
            return found;
        });
    }

    std::optional<SlurmJobs> unpack(const Segment& segment) const
    {
        auto state = unpackState(segment, m_store.memoryLimit());
        if (auto* jobs = state ? std::get_if<SlurmJobs>(&*state) : nullptr)
            return std::move(*jobs);
        m_store.noteDamage();
        return std::nullopt;
    }

    /// `endedBy` is the time of the next whole update, which lacks any job that is first met here.
    void takeNewestFirst(SlurmJobs& update, std::optional<Time> endedBy)
    {
        for (SlurmJob& job : update.list) {
            if (!job.end && endedBy) {
                job.end = std::max(*endedBy, job.start);
                job.endUnseen = true;
            }
            // One that ended before the range is kept too, so that an earlier update does not revive it.
            if (job.start > m_query.range.to || !(m_query.id.empty() || isNamedBy(job, m_query.id)))
                continue;
            const auto [kept, added] = m_found.try_emplace(job.key(), std::move(job));
            m_wanted += added && isWanted(kept->second) ? 1 : 0;
        }
    }

    void readBackFrom(Time time)
    {
        std::optional<Time> nextWhole;
        bool reachedStart = false;
        while (!reachedStart && m_wanted < m_query.most && !m_store.stopped()) {
            const Segments segments = latestBy(time);
            if (segments.empty())
                return;
            time = segments.front().from;
            for (const Segment& segment : std::views::reverse(segments)) {
                auto update = unpack(segment);
                if (!update)
                    continue;
                takeNewestFirst(*update, nextWhole);
                if (update->wholeSince) {
                    nextWhole = update->time;
                    time = std::min(time, *update->wholeSince);
                    reachedStart |= *update->wholeSince <= m_query.range.from;
                }
            }
            if (time == Time::min())
                return;
            time -= Duration(1);
        }
    }

    /// Looks for the ends of the jobs that still ran at `time`.
    void followRunningJobs(Time time)
    {
        std::vector<SlurmJob*> running;
        for (auto& [key, job] : m_found) {
            if (!job.end)
                running.push_back(&job);
        }
        while (!running.empty() && time != Time::max() && !m_store.stopped()) {
            const Time next = firstWholeAfter(time).value_or(Time::max());
            for (const SlurmJobs& update : updatesBetween(time, next)) {
                JobsByKey listed;
                for (const SlurmJob& job : update.list)
                    listed.emplace(job.key(), job);
                std::erase_if(running, [&](SlurmJob* job) {
                    if (const auto newer = listed.find(job->key()); newer != listed.end()) {
                        *job = newer->second;
                    } else if (update.wholeSince) {
                        job->end = std::max(update.time, job->start);
                        job->endUnseen = true;
                    }
                    return job->end.has_value();
                });
            }
            time = next;
        }
    }

    /// In order, without those that a later one stands in for.
    std::deque<SlurmJobs> updatesBetween(Time after, Time time) const
    {
        std::deque<SlurmJobs> updates;
        for (Segments segments; !(segments = latestBy(time)).empty() && segments.front().from > after;) {
            time = segments.front().from;
            for (const Segment& segment : std::views::reverse(segments)) {
                if (auto update = unpack(segment)) {
                    time = std::min(time, update->wholeSince.value_or(time));
                    updates.push_front(std::move(*update));
                }
            }
            time -= Duration(1);
        }
        return updates;
    }

    const Store& m_store;
    const JobQuery& m_query;
    JobsByKey m_found;
    std::size_t m_wanted = 0;
};

} // namespace

std::vector<SlurmJob> storedJobs(const Store& store, const JobQuery& query)
{
    return JobReader(store, query).read();
}

} // namespace ibscope::store
