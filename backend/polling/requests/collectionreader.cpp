// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/collectionreader.h"

#include <algorithm>
#include <utility>

namespace ibscope {
namespace {

/// 400 MADs a second: less than the budget, so that a round that has fallen behind can catch up.
constexpr Duration plannedTimePerMad{2500};
constexpr std::size_t mostCollectedReads = 16;
/// Planning looks at every port, and a new version of the topology is work for every consumer.
constexpr Duration replanningGap = std::chrono::seconds(10);
constexpr Duration announcementGap = std::chrono::minutes(1);
constexpr Duration shortestCollectionSleep = std::chrono::milliseconds(10);
/// So that a change of all links leaves more than half of the budget to the rounds.
constexpr Duration changedPortGap = std::chrono::milliseconds(25);

bool changesWithLink(AttributeId id)
{
    return attribute(id).evenIfDown || id == AttributeId::GeneralInfo || id == AttributeId::PortInfo;
}

} // namespace

CollectionReader::CollectionReader(PollingContext& context, CapabilityCache& capabilities, const AccessMethods& methods,
                                   Reader& reader)
    : m_context(context), m_capabilities(capabilities), m_methods(methods), m_reader(reader)
{
}

void CollectionReader::swept(const Sweep& sweep)
{
    if (m_context.schedule.collections.empty())
        return stop();
    const Time now = m_context.now();
    if (now >= m_announcedAt + announcementGap) {
        m_announcedAt = now;
        m_context.explorer.announceBackgroundChanges();
    }
    const bool stale = m_plannedVersion != m_context.topology().version || m_plannedShard != m_context.schedule.shard;
    if (followSchedule() || (stale && now >= m_plannedAt + replanningGap))
        plan();
    if (!std::exchange(m_running, true)) {
        for (const RoundPtr& round : m_rounds)
            round->due = std::max(round->due, now);
    }
    followLinks(sweep);
    work();
}

void CollectionReader::followLinks(const Sweep& sweep)
{
    const bool first = m_links.empty();
    m_links.resize(sweep.ports.size());
    for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
        const Port& now = sweep.topology->port(port);
        const Sample downs = sweep.ports[port][Counter::LinkDowned];
        // A device that does not answer could not be read either, so its change waits.
        if (now.linked() && downs.state == SampleState::NoReply)
            continue;
        const auto digest = static_cast<std::uint8_t>(downs.value << 2 | (now.state == PortState::Active ? 2U : 0U) |
                                                      (now.linked() ? 1U : 0U));
        if (std::exchange(m_links[port], digest) != digest && !first)
            readSoon(port);
    }
}

void CollectionReader::readSoon(PortIndex port)
{
    m_methods.of(AttributeId::Module).noteLinkChange(port);
    const PortIndex endport = m_context.topology().endportOf(port);
    for (const RoundPtr& round : m_rounds) {
        const AttributeId id = round->collection.attribute;
        if (!changesWithLink(id))
            continue;
        round->changed.insert(attribute(id).perPort ? port : endport);
        round->unanswered.erase(endport);
    }
}

bool CollectionReader::followSchedule()
{
    if (m_collections == m_context.schedule.collections)
        return false;
    m_collections = m_context.schedule.collections;
    const std::vector<RoundPtr> before = std::exchange(m_rounds, {});
    const auto collectionOf = [](const RoundPtr& round) -> const Collection& { return round->collection; };
    for (Collection collection : m_collections) {
        std::ranges::sort(collection.ports);
        if (std::ranges::find(m_rounds, collection, collectionOf) != m_rounds.end())
            continue;
        const MadClass madClass = attribute(collection.attribute).madClass;
        const auto known = std::ranges::find(before, collection, collectionOf);
        m_rounds.push_back(known != before.end()
                               ? *known
                               : std::make_shared<Round>(
                                     Round{.collection = collection,
                                           .hurried = madClass == MadClass::Vendor || madClass == MadClass::Subnet}));
    }
    return true;
}

void CollectionReader::plan()
{
    const Time now = m_context.now();
    m_plannedAt = now;
    m_plannedVersion = m_context.topology().version;
    m_plannedShard = m_context.schedule.shard;

    const auto periodOf = [](const Round& round) {
        return std::clamp(round.collection.period, shortestCollectionPeriod, longestCollectionPeriod);
    };
    std::vector<Duration::rep> counts;
    double shareOfBudget = 0;
    for (const RoundPtr& round : m_rounds) {
        Duration::rep count = 0;
        std::size_t mads = 0;
        for (PortIndex port = 0; port < m_context.topology().ports().size(); ++port) {
            if (!covers(round->collection, port))
                continue;
            ++count;
            const std::size_t cost =
                m_methods.of(round->collection.attribute).collectionCost({port, round->collection.attribute});
            mads += cost > 0 ? cost + round->blocks - 1 : 0;
        }
        counts.push_back(count);
        shareOfBudget += static_cast<double>(mads) * toSeconds(plannedTimePerMad) / toSeconds(periodOf(*round));
    }
    for (std::size_t i = 0; i < m_rounds.size(); ++i) {
        Round& round = *m_rounds[i];
        const auto stretched = std::chrono::ceil<std::chrono::seconds>(periodOf(round) * std::max(1.0, shareOfBudget));
        round.period = std::min<Duration>(stretched, longestCollectionPeriod);
        const Duration step = counts[i] > 0 ? std::max(round.period / counts[i], Duration(1)) : Duration(0);
        round.due = std::exchange(round.step, step) == Duration(0) ? now : std::min(round.due, now + step);
    }
}

bool CollectionReader::covers(const Collection& collection, PortIndex port) const
{
    const Topology& topology = m_context.topology();
    if (!isPartOfFabric(m_context, {port, collection.attribute}))
        return false;
    return collection.ports.empty() || std::ranges::binary_search(collection.ports, topology.idOf(port)) ||
           std::ranges::binary_search(collection.ports, PortId{topology.nodeOf(port).guid, 0});
}

std::size_t CollectionReader::costOf(const Round& round, PortIndex port) const
{
    const Topology& topology = m_context.topology();
    const PortIndex endport = topology.endportOf(port);
    if (!isUnicastLid(topology.port(endport).lid) ||
        !m_capabilities.knows(endport, CapabilityCache::Fact::Capabilities) || !m_context.readingGate.trusts(endport) ||
        round.unanswered.contains(endport))
        return 0;
    return m_methods.of(round.collection.attribute).collectionCost({port, round.collection.attribute});
}

void CollectionReader::wakeAt(Time time)
{
    time = std::max(time, m_context.now() + shortestCollectionSleep);
    if (time >= m_wakesAt)
        return;
    m_wakesAt = time;
    m_context.timers.at(time, [this, time] {
        if (m_wakesAt != time)
            return;
        m_wakesAt = Time::max();
        work();
    });
}

void CollectionReader::work()
{
    if (!m_running || m_context.schedule.collections.empty() || m_context.topology().isCutOff())
        return stop();
    std::vector<RoundPtr> ready;
    std::ranges::copy_if(m_rounds, std::back_inserter(ready),
                         [](const RoundPtr& round) { return round->step > Duration(0); });
    while (!ready.empty() && m_reads < mostCollectedReads) {
        const auto first = std::ranges::min_element(ready, {}, &Round::nextDue);
        if (const Time turn = std::max((*first)->nextDue(), m_budget.nextTurn()); turn > m_context.now())
            return wakeAt(turn);
        if (!advance(*first))
            ready.erase(first);
    }
}

bool CollectionReader::advance(const RoundPtr& round)
{
    const Topology& topology = m_context.topology();
    const Time now = m_context.now();
    if (!round->changed.empty() && round->changedDue <= now) {
        const PortIndex port = *round->changed.begin();
        if (round->asked.contains(topology.endportOf(port)))
            return false;
        round->changed.erase(port);
        if (covers(round->collection, port) && read(round, port) > 0)
            round->changedDue = now + changedPortGap;
        return true;
    }
    while (round->next < topology.ports().size() && !covers(round->collection, round->next))
        ++round->next;
    if (round->next == topology.ports().size()) {
        round->next = 0;
        round->hurried = false;
        round->unanswered.clear();
        // Its ports may all have gone since the plan was made.
        while (round->next < topology.ports().size() && !covers(round->collection, round->next))
            ++round->next;
        if (round->next == topology.ports().size()) {
            round->due = now + replanningGap;
            return true;
        }
    }
    // One at a time, so that a device which ignores the attribute costs one timeout and not one for each port.
    if (round->asked.contains(topology.endportOf(round->next)))
        return false;
    const PortIndex port = round->next++;
    round->due = std::max(round->due + round->step, now - round->period / 4);
    const auto cost = static_cast<Duration::rep>(read(round, port));
    if (round->hurried)
        round->due =
            std::min(round->due, now + plannedTimePerMad * cost * std::ranges::count_if(m_rounds, &Round::hurried));
    return true;
}

std::size_t CollectionReader::read(const RoundPtr& round, PortIndex port)
{
    const std::size_t cost = costOf(*round, port);
    if (cost == 0)
        return 0;
    m_budget.spend(m_context.now(), cost);
    const PortIndex endport = m_context.topology().endportOf(port);
    round->asked.insert(endport);
    ++m_reads;
    const ReadOptions options{.priority = Priority::Background,
                              .lidCheck = ReadOptions::LidCheck::LastSweep,
                              .ofMany = true,
                              .period = round->period,
                              .budget = &m_budget,
                              .paidMads = cost};
    m_reader.read({port, round->collection.attribute}, options, [this, round, endport](const Readings& readings) {
        --m_reads;
        round->asked.erase(endport);
        round->blocks = std::max(round->blocks, readings.size());
        if (readings.back().state == SampleState::NoReply)
            round->unanswered.insert(endport);
        work();
    });
    return cost;
}

} // namespace ibscope
