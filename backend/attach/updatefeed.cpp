// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/updatefeed.h"

#include <algorithm>

namespace ibscope::attach {

namespace {

constexpr std::size_t mostRequestsOfClient = 4096;
/// About three sweeps of the largest fabric.
constexpr std::size_t mostQueuedWeight = 350'000;

std::size_t weightOf(const Update& update)
{
    if (const auto* sweep = std::get_if<SweepPtr>(&update))
        return (*sweep)->ports.size() + 100;
    if (const auto* topology = std::get_if<TopologyPtr>(&update))
        return (*topology)->ports().size() / 2 + 100;
    const auto* readings = std::get_if<Readings>(&update);
    return readings ? readings->size() + 1 : std::holds_alternative<Event>(update) ? 1 : 1000;
}

bool isAskedFor(const Update& update, const Schedule& schedule)
{
    if (std::holds_alternative<SweepPtr>(update))
        return schedule.activity == Schedule::Activity::Sweep;
    if (std::holds_alternative<ForwardingTables>(update))
        return schedule.followsRoutes;
    return !std::holds_alternative<SlurmJobs>(update) || schedule.followsJobs;
}

/// Whether the stream had it by `mark`. Of readings, those that it had are taken out.
bool wasSent(Update& update, const StreamMark& mark)
{
    if (auto* readings = std::get_if<Readings>(&update)) {
        std::erase_if(*readings, [&](const Reading& reading) { return reading.time <= mark.reading; });
        return readings->empty();
    }
    const auto* event = std::get_if<Event>(&update);
    const auto* sweep = std::get_if<SweepPtr>(&update);
    return (event && event->time <= mark.event) || (sweep && (*sweep)->started <= mark.sweep);
}

} // namespace

Result<void> UpdateFeed::submit(Command command, std::size_t size)
{
    std::unique_lock lock(m_mutex);
    if (const auto* request = std::get_if<Request>(&command)) {
        if (m_openRequests.contains(request->id))
            return failure("The client uses the id of a request twice.");
        if (m_openRequests.size() >= mostRequestsOfClient || m_openBytes + size > largestFrameToCollector) {
            lock.unlock();
            return refuse(request->id, {localized("The collector is busy with your other requests.")});
        }
        m_openRequests[request->id] = size;
        m_openBytes += size;
    } else if (const auto* schedule = std::get_if<Schedule>(&command)) {
        m_work.schedule = *schedule;
        m_changed.notify_all();
    }
    lock.unlock();
    m_collector.submit(std::move(command));
    return {};
}

Result<void> UpdateFeed::refuse(RequestId id, Error reason)
{
    const std::lock_guard lock(m_mutex);
    if (m_openRequests.size() >= 2 * mostRequestsOfClient || !m_openRequests.emplace(id, 0).second)
        return failure("The client asks for more than it reads.");
    m_work.updates.emplace_back(Response{.id = id, .error = std::move(reason)});
    m_changed.notify_all();
    return {};
}

void UpdateFeed::noteUpdate(const Update& update)
{
    const auto isResponse = [](const Update& each) { return std::holds_alternative<Response>(each); };
    const std::lock_guard lock(m_mutex);
    if (!isResponse(update)) {
        if (!m_takesAll || !isAskedFor(update, m_work.schedule))
            return;
        if (m_weight > mostQueuedWeight) {
            std::erase_if(m_work.updates, std::not_fn(isResponse));
            m_work.behind = true;
            m_weight = 0;
        }
        m_weight += weightOf(update);
    }
    m_work.updates.push_back(update);
    m_changed.notify_all();
}

UpdateFeed::Work UpdateFeed::awaitWork(const Schedule& known, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, stop, [&] { return m_work.behind || !m_work.updates.empty() || m_work.schedule != known; });
    m_weight = 0;
    return std::exchange(m_work, {.schedule = m_work.schedule});
}

void UpdateFeed::prepare(const FollowUpdates& query)
{
    if (query.schedule)
        std::ignore = submit(*query.schedule, 0);
    const std::lock_guard lock(m_mutex);
    m_takesAll = !query.responsesOnly;
    m_work.behind = m_takesAll && query.since;
}

Result<void> UpdateFeed::run(const FollowUpdates& query, Replier& replier)
{
    {
        const std::lock_guard lock(m_mutex);
        if (std::exchange(m_running, true))
            return failure("The client follows the updates already.");
        m_schedule = m_work.schedule;
    }
    const Time now = m_collector.state()->history->span().value_or(HistorySpan{{Time(), Time()}}).range.to;
    m_mark = query.since.value_or(StreamMark{now, now, now});
    Result<void> sent = query.responsesOnly ? Result<void>() : begin(replier);
    bool statesDue = !query.responsesOnly && !query.since;
    // What was queued during a replay may have been in it.
    std::optional<StreamMark> replayedTo;
    for (Work work{.schedule = m_schedule}; sent && !replier.stop.stop_requested();
         work = awaitWork(m_schedule, replier.stop)) {
        m_schedule = work.schedule;
        if (m_schedule.activity != Schedule::Activity::Requests && std::exchange(statesDue, false))
            sent = sendStates(replier);
        if (sent && work.behind) {
            sent = catchUp(replier);
            replayedTo = m_mark;
        }
        for (Update& update : work.updates) {
            if (sent && !(replayedTo && wasSent(update, *replayedTo)))
                sent = send(std::move(update), replier);
        }
        if (!work.behind)
            replayedTo.reset();
    }
    const std::lock_guard lock(m_mutex);
    m_takesAll = false;
    return sent;
}

/// To the client, the fabric is discovered in no time.
Result<void> UpdateFeed::begin(Replier& replier)
{
    const CollectorStatePtr state = m_collector.state();
    SourceStatus discovering = state->status;
    if (discovering.phase == SourceStatus::Phase::Running)
        discovering.phase = SourceStatus::Phase::Discovering;
    const TopologyPtr topology = state->history->topologyAt(Time::max());
    return send(discovering, replier)
        .and_then([&] { return topology ? send(topology, replier) : Result<void>(); })
        .and_then([&] { return send(state->status, replier); });
}

Result<void> UpdateFeed::sendStates(Replier& replier)
{
    auto states = m_collector.state()->history->statesAt(Time::max(), replier.stop);
    Result<void> sent = states ? Result<void>() : failureOf(states);
    for (std::size_t i = 0; sent && i < states->size(); ++i)
        sent = send(std::move((*states)[i]), replier);
    return sent;
}

Result<void> UpdateFeed::catchUp(Replier& replier)
{
    const CollectorStatePtr state = m_collector.state();
    const StreamMark from = m_mark;
    const bool sweeps = m_schedule.activity == Schedule::Activity::Sweep;
    const Time start = sweeps ? from.sweep : std::max(from.reading, from.event);
    const auto span = state->history->span();
    m_pausePending = span && start < span->fullResolutionFrom;
    Result<void> sent;
    const auto pass = [&](Update update) {
        if (!wasSent(update, from))
            sent = send(std::move(update), replier);
        return sent.has_value();
    };
    return state->history->replay({start, Time::max()}, pass, replier.stop)
        .and_then([&] { return sent; })
        .and_then([&] { return send(m_collector.state()->status, replier); });
}

Result<void> UpdateFeed::send(Update update, Replier& replier)
{
    if (!isAskedFor(update, m_schedule))
        return {};
    m_mark.advance(update);
    if (auto* sweep = std::get_if<SweepPtr>(&update); sweep && std::exchange(m_pausePending, false)) {
        auto paused = std::make_shared<Sweep>(**sweep);
        paused->afterPause = true;
        *sweep = std::move(paused);
    }
    if (const auto* response = std::get_if<Response>(&update)) {
        const std::lock_guard lock(m_mutex);
        if (const auto open = m_openRequests.extract(response->id))
            m_openBytes -= open.mapped();
    }
    return replier.sendUpdate(update);
}

} // namespace ibscope::attach
