// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/sharedpolling.h"

#include "base/overloaded.h"

#include <algorithm>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

constexpr Duration livePeriod = 1s;
constexpr Duration shortestWishedPeriod = 100ms;
constexpr Duration shortestWishedCollectionPeriod = 10s;
constexpr Duration fastestSharedWatch = 10ms;
/// Just under 10,000 MADs a second, and 7,000 beside clients, whose watches and requests take the rest.
constexpr Duration ownTimePerMad = 102us;
constexpr Duration wishedTimePerMad = 143us;
constexpr Duration mergeGap = 100ms;

constexpr std::size_t mostWatchesOfClient = 4096;
constexpr std::size_t mostCollectionsOfClient = 256;
constexpr std::size_t mostRequestsOfClient = 64;
constexpr int mostWaitingBulkRequests = 4;
constexpr std::size_t largestSingleRequest = 256;

using WatchPeriods = std::map<ReadItem, std::optional<Duration>>;

double readsPerSecond(const WatchPeriods& watches, Duration sweepPeriod)
{
    double rate = 0;
    for (const auto& [item, period] : watches)
        rate += 1 / toSeconds(period.value_or(sweepPeriod));
    return rate;
}

void addWatch(WatchPeriods& watches, ReadItem item, std::optional<Duration> period, Duration sweepPeriod)
{
    if (period)
        period = std::clamp<Duration>(*period, fastestSharedWatch, 24h);
    std::optional<Duration>& known = watches.try_emplace(item, period).first->second;
    if (period.value_or(sweepPeriod) < known.value_or(sweepPeriod))
        known = period;
}

/// About how many MADs it takes.
std::size_t madsFor(const Request& request, std::size_t ports)
{
    constexpr std::size_t forRoute = 16;
    return std::visit(
        Overloaded{[&](const ReadRequest& read) { return read.items.size() + read.everywhere.size() * ports; },
                   [](const ResetRequest& reset) { return reset.items.size(); },
                   [&](const SurveyRequest&) { return ports; }, [&](const auto&) { return forRoute; }},
        request.body);
}

} // namespace

Result<void> SharedPolling::submit(ClientId id, std::uint32_t user, Command command)
{
    const std::scoped_lock lock(m_mutex);
    Client& client = m_clients[id];
    client.user = user;
    if (auto* request = std::get_if<Request>(&command)) {
        const auto isBulk = [this](const Request& each) { return madsFor(each, m_ports) > largestSingleRequest; };
        if (client.waiting.size() + client.open.size() >= mostRequestsOfClient ||
            (isBulk(*request) && std::ranges::count_if(client.waiting, isBulk) >= mostWaitingBulkRequests))
            return failure("The collector is busy with other requests of this client.");
        client.waiting.push_back(std::move(*request));
    } else if (auto* schedule = std::get_if<Schedule>(&command)) {
        schedule->collections.resize(std::min(schedule->collections.size(), mostCollectionsOfClient));
        client.schedule = schedule->activity == Schedule::Activity::Sweep ? std::optional(*schedule) : std::nullopt;
        m_changed = true;
    } else if (auto* list = std::get_if<WatchList>(&command)) {
        list->watches.resize(std::min(list->watches.size(), mostWatchesOfClient));
        client.watches = list->watches;
        m_changed = true;
    } else {
        const RequestId cancelled = std::get<Cancel>(command).id;
        // The client still expects a response, so an empty request takes the place of the cancelled one.
        if (const auto waiting = std::ranges::find(client.waiting, cancelled, &Request::id);
            waiting != client.waiting.end()) {
            client.waiting.erase(waiting);
            passOn(client, {cancelled, ReadRequest{}}, m_ready);
        }
        for (const auto& [ours, theirs] : client.open) {
            const auto isIt = [ours](const Command& each) {
                return std::holds_alternative<Cancel>(each) && std::get<Cancel>(each).id == ours;
            };
            if (theirs == cancelled && std::ranges::none_of(m_ready, isIt))
                m_ready.emplace_back(Cancel{ours});
        }
    }
    return {};
}

void SharedPolling::forget(ClientId id)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto gone = m_clients.extract(id)) {
        for (const auto& [ours, theirs] : gone.mapped().open)
            m_ready.emplace_back(Cancel{ours});
        m_changed = true;
    }
}

void SharedPolling::noteSweep(const Sweep& sweep)
{
    const std::scoped_lock lock(m_mutex);
    m_ports = sweep.ports.size();
    // Some sweeps read more than others, and the period should not follow each.
    if (sweep.madsSent > m_madsInSweep || sweep.madsSent < m_madsInSweep / 2) {
        m_madsInSweep = sweep.madsSent;
        m_changed = true;
    }
}

std::vector<Command> SharedPolling::takeCommands(Time now)
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Command> commands = std::exchange(m_ready, {});
    if (m_changed && now >= m_nextMerge) {
        m_changed = false;
        m_nextMerge = now + mergeGap;
        const Schedule schedule = mergedSchedule();
        if (std::exchange(m_schedule, schedule) != schedule)
            commands.emplace_back(schedule);
        const std::vector<Watch> watches = mergedWatches(std::max(*schedule.period, fastestSharedWatch));
        if (std::exchange(m_watches, watches) != watches)
            commands.emplace_back(WatchList{watches});
    }
    // Before the first sweep, a request would bring a topology with only a part of the fabric.
    if (m_ports > 0) {
        for (auto& [id, client] : m_clients)
            passOnRequests(client, now, commands);
    }
    return commands;
}

std::optional<ClientId> SharedPolling::claim(Response& response)
{
    const std::scoped_lock lock(m_mutex);
    for (auto& [id, client] : m_clients) {
        if (const auto open = client.open.extract(response.id)) {
            response.id = open.mapped();
            return id;
        }
    }
    return std::nullopt;
}

Schedule SharedPolling::mergedSchedule() const
{
    Schedule merged = m_own;
    Duration period = m_own.period.value_or(std::max(usualPeriod, ownTimePerMad * m_madsInSweep));
    for (const auto& [id, client] : m_clients) {
        if (!client.schedule)
            continue;
        period = std::min(period, std::max({client.schedule->period.value_or(livePeriod), shortestWishedPeriod,
                                            wishedTimePerMad * m_madsInSweep}));
        // A collector that was told to collect nothing keeps to that.
        if (m_own.collections.empty())
            continue;
        for (const Collection& wish : client.schedule->collections) {
            const Duration wished = std::max(wish.period, shortestWishedCollectionPeriod);
            if (!wish.ports.empty())
                continue;
            const auto known = std::ranges::find_if(merged.collections, [&](const Collection& each) {
                return each.attribute == wish.attribute && each.ports.empty();
            });
            if (known == merged.collections.end())
                merged.collections.push_back({wish.attribute, wished});
            else
                known->period = std::min(known->period, wished);
        }
    }
    merged.period = period;
    return merged;
}

/// Over the budget, each client is held to the same rate, so one that wants little is not slowed by one that wants
/// much.
std::vector<Watch> SharedPolling::mergedWatches(Duration sweepPeriod) const
{
    std::vector<WatchPeriods> wishes;
    for (const auto& [id, client] : m_clients) {
        WatchPeriods own;
        for (const Watch& watch : client.watches)
            addWatch(own, watch.item, watch.period, sweepPeriod);
        if (!own.empty() && std::ranges::find(wishes, own) == wishes.end())
            wishes.push_back(std::move(own));
    }
    const auto mergedWithin = [&](double share) {
        WatchPeriods all;
        for (const WatchPeriods& own : wishes) {
            const double stretch = readsPerSecond(own, sweepPeriod) / share;
            for (const auto& [item, period] : own) {
                const auto stretched = std::chrono::ceil<Duration>(period.value_or(sweepPeriod) * stretch);
                addWatch(all, item, stretch > 1 ? stretched : period, sweepPeriod);
            }
        }
        return all;
    };
    WatchPeriods all = mergedWithin(watchBudget);
    if (readsPerSecond(all, sweepPeriod) > watchBudget)
        all = mergedWithin(watchBudget / static_cast<double>(wishes.size()));
    std::vector<Watch> watches;
    watches.reserve(all.size());
    for (const auto& [item, period] : all)
        watches.push_back({item, period});
    return watches;
}

void SharedPolling::passOnRequests(Client& client, Time now, std::vector<Command>& commands)
{
    for (auto request = client.waiting.begin(); request != client.waiting.end();) {
        const std::size_t mads = madsFor(*request, m_ports);
        RateLimit& limit =
            mads > largestSingleRequest ? m_bulkLimit : m_userLimits.try_emplace(client.user, 2ms, 1024).first->second;
        if (now < limit.nextTurn()) {
            ++request;
            continue;
        }
        limit.spend(now, std::max<std::size_t>(mads, 1));
        passOn(client, std::move(*request), commands);
        request = client.waiting.erase(request);
    }
}

void SharedPolling::passOn(Client& client, Request request, std::vector<Command>& commands)
{
    client.open[++m_lastRequest] = request.id;
    request.id = m_lastRequest;
    commands.emplace_back(std::move(request));
}

} // namespace ibscope
