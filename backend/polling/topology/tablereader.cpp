// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/topology/tablereader.h"

#include <bit>
#include <utility>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

struct TablePass {
    Duration length;
    Duration shortestGap;
};

/// The first after a change, a second in case the manager had not finished, and all later ones.
constexpr std::array tablePasses{TablePass{0s, 5ms}, TablePass{1min, 20ms}, TablePass{5min, 200ms}};
constexpr Duration longPassVersionGap = 1min;

/// How long a manager is given to reroute.
Duration settlingTimeOf(const Topology& topology)
{
    return 5s + 500us * static_cast<Duration::rep>(topology.ports().size());
}

std::size_t routingDigestOf(const Topology& topology, std::initializer_list<Lid> managers)
{
    auto digest = static_cast<std::size_t>(topology.subnetManager);
    const auto add = [&digest](std::size_t value) { digest = (std::rotl(digest, 23) ^ value) * 0x9e3779b97f4a7c15ULL; };
    std::ranges::for_each(managers, add);
    for (const Port& port : topology.ports()) {
        add(port.peer);
        add(std::size_t{port.lid} << 16 | std::size_t{port.lmc} << 8 | (port.state == PortState::Active ? 1U : 0U));
    }
    return digest;
}

} // namespace

void TableReader::swept(const Sweep& sweep)
{
    // Routes need every switch, so of several shards the first reads them all.
    if (!m_context.schedule.followsRoutes || m_context.schedule.shard.index != 0)
        return stop();
    const bool wasRunning = std::exchange(m_running, true);
    noticeChanges();
    if (!wasRunning || sweep.afterPause)
        startOver();
    const bool due = m_blocksRead >= m_blocks.size() || m_context.now() >= m_publishedAt + longPassVersionGap;
    if (auto version = due && sweep.started >= m_changedAt ? m_versions.takeVersion() : std::nullopt) {
        m_publishedAt = m_context.now();
        m_context.outbox.publish(std::move(*version));
    }
}

void TableReader::noticeChanges()
{
    if (!m_running)
        return;
    const Topology& topology = m_context.topology();
    const Lid named = m_context.explorer.localPort().managerLid;
    const Lid surveyed = m_context.explorer.managerLid();
    if (const std::tuple seen(topology.version, named, surveyed); std::exchange(m_lookedAt, seen) == seen)
        return;
    if (const std::size_t digest = routingDigestOf(topology, {named, surveyed});
        std::exchange(m_digest, digest) != digest)
        startOver();
}

void TableReader::stop()
{
    m_running = false;
    ++m_attempt;
}

void TableReader::startOver()
{
    ++m_attempt;
    m_changedAt = m_context.now();
    if (auto version = m_versions.outdate())
        m_context.outbox.publish(std::move(*version));

    const Topology& topology = m_context.topology();
    m_switches.clear();
    std::set<std::uint16_t> blocks;
    for (const Port& port : topology.ports()) {
        if (!topology.node(port.node).present)
            continue;
        if (port.number == 0 && topology.node(port.node).isSwitch())
            m_switches.push_back(port.node);
        if (isUnicastLid(port.lid))
            blocks.insert(port.lid / lidsInBlock);
    }
    m_blocks.assign(blocks.begin(), blocks.end());
    m_silent.clear();
    m_switch = m_blocksRead = 0;
    if (m_switches.empty() || m_blocks.empty() || topology.isCutOff())
        return;
    m_block %= m_blocks.size();
    readAt(m_changedAt + settlingTimeOf(topology));
}

Duration TableReader::gap() const
{
    const TablePass& pass = tablePasses[std::min(m_blocksRead / m_blocks.size(), tablePasses.size() - 1)];
    // Each read takes the administrator two queries, and its time is the manager's.
    const int slower = m_context.explorer.usesAdministrator() ? 4 : 1;
    return std::max(pass.length / static_cast<Duration::rep>(m_blocks.size() * m_switches.size()),
                    pass.shortestGap * slower);
}

void TableReader::readAt(Time time)
{
    m_context.timers.at(time, [this, attempt = m_attempt] {
        if (attempt == m_attempt)
            read();
    });
}

void TableReader::read()
{
    const Time asked = m_context.now();
    const auto onReply = [this, asked, attempt = m_attempt](const TableVersions::Exits& exits) {
        noticeChanges();
        if (attempt == m_attempt)
            take(exits);
        if (attempt == m_attempt)
            readAt(std::max(asked + gap(), m_budget.nextTurn()));
    };
    if (m_silent.contains(m_switches[m_switch]))
        return onReply(std::nullopt);
    m_budget.spend(asked, m_context.explorer.usesAdministrator() ? 2 : 1);
    m_context.explorer.readForwarding(m_switches[m_switch], m_blocks[m_block], onReply);
}

void TableReader::take(const TableVersions::Exits& exits)
{
    const NodeIndex node = m_switches[m_switch];
    if (!exits)
        m_silent.insert(node);
    if (!m_versions.note(m_blocks[m_block], m_context.topology().node(node).guid, exits))
        return startOver();
    if (++m_switch < m_switches.size())
        return;
    m_versions.finishBlock(m_blocks[m_block]);
    m_switch = 0;
    m_block = (m_block + 1) % m_blocks.size();
    if (++m_blocksRead % m_blocks.size() == 0)
        m_silent.clear();
}

} // namespace ibscope
