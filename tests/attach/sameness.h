// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/process.h"
#include "support/steppedcollector.h"

#include <gmock/gmock.h>

namespace ibscope::test {

using namespace std::chrono_literals;

/// Every sample, rate and total, to the last bit.
inline testing::AssertionResult isSameFrame(const FramePtr& got, const FramePtr& expected)
{
    if (!got || !got->sweep() || got->time() != expected->time() || got->baseline() != expected->baseline() ||
        *got->topology() != *expected->topology() || got->sweep()->ports != expected->sweep()->ports)
        return testing::AssertionFailure() << "the time, the baseline, the topology or the sweep differs";
    const auto figures = [](const Frame& frame, PortIndex port, Counter counter) {
        const auto total = frame.total(port, counter);
        return std::tuple(frame.rate(port, counter), total.has_value(), total.value_or(Total()).value,
                          total.value_or(Total()).lowerBound);
    };
    for (PortIndex port = 0; port < got->topology()->ports().size(); ++port) {
        for (const Counter counter : allCounters) {
            if (figures(*got, port, counter) != figures(*expected, port, counter))
                return testing::AssertionFailure() << wideField(counter).name << " of port " << port << " differs";
        }
    }
    return testing::AssertionSuccess();
}

inline std::vector<std::string> linesOf(const Verdict& verdict)
{
    std::vector<std::string> lines = verdict.gaps();
    for (const Finding& finding : verdict.findings)
        lines.push_back(fmt::format("{} {} {}", finding.id, finding.ticketLine, fmt::join(finding.evidence, " ")));
    return lines;
}

/// The latest that an attachment's follower was given.
class FollowedPresent {
public:
    explicit FollowedPresent(std::shared_ptr<Attachment> attachment) : m_attachment(std::move(attachment))
    {
        m_attachment->follow([this](const CollectorPresent& present) {
            const std::lock_guard lock(m_mutex);
            m_present = present;
        });
    }
    FollowedPresent(const FollowedPresent&) = delete;
    FollowedPresent& operator=(const FollowedPresent&) = delete;
    ~FollowedPresent() { m_attachment->close(); }

    /// Throws if it never comes to hold.
    CollectorPresent once(const std::function<bool(const CollectorPresent&)>& holds) const
    {
        CollectorPresent seen;
        const auto look = [&] {
            const std::lock_guard lock(m_mutex);
            return holds(seen = m_present);
        };
        if (!waitUntil(look))
            throw std::runtime_error("The present never became that. " + seen.status.problem);
        return seen;
    }

    CollectorPresent atNewestOf(const History& history) const
    {
        return once([newest = history.sweepBefore(Time::max())](const CollectorPresent& present) {
            return present.frame && present.frame->sweep() && present.frame->time() == newest && present.verdict &&
                   present.verdict->watch.since && *present.verdict->watch.since + present.verdict->watched == newest;
        });
    }

private:
    std::shared_ptr<Attachment> m_attachment;
    mutable std::mutex m_mutex;
    CollectorPresent m_present;
};

/// Takes updates until the sweep that started at `last`, and gives the sweeps.
inline std::vector<SweepPtr> sweepsUntil(Source& source, Time last)
{
    std::vector<SweepPtr> sweeps;
    for (const Time limit = monotonicNow() + patience; sweeps.empty() || sweeps.back()->started < last;) {
        const auto update = source.next(50ms);
        if (!update || monotonicNow() > limit)
            throw std::runtime_error(update ? "The sweep never came." : update.error().message);
        if (const auto* sweep = *update ? std::get_if<SweepPtr>(&**update) : nullptr)
            sweeps.push_back(*sweep);
    }
    return sweeps;
}

/// Whether they are the history's sweeps from their first on, with none left out or repeated.
inline testing::AssertionResult areSweepsOf(const std::vector<SweepPtr>& sweeps, const History& history)
{
    std::optional<Time> due = sweeps.front()->started;
    for (const SweepPtr& sweep : sweeps) {
        if (sweep->started != due || sweep->ports != history.frameAt(*due, Time::min()).value()->sweep()->ports)
            return testing::AssertionFailure()
                   << "the sweep of " << formatTime(sweep->started) << " is not the one due";
        due = history.sweepAfter(*due);
    }
    return testing::AssertionSuccess();
}

/// Has the collector sweep until the source gives a sweep, after which it misses none.
inline SweepPtr startSweeping(Source& source, SteppedCollector& collector)
{
    const std::size_t before = collector.commands().size();
    source.submit(Schedule{});
    if (!waitUntil([&] { return collector.commands().size() > before; }))
        throw std::runtime_error("The schedule never came.");
    collector.sweep(1);
    return sweepsUntil(source, *collector.history().sweepBefore(Time::max())).back();
}

} // namespace ibscope::test
