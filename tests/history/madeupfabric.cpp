// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/madeupfabric.h"

namespace ibscope::test {

MadeUpFabric::MadeUpFabric(std::uint8_t hosts) : m_topology(std::make_shared<Topology>())
{
    change([&](Topology& topology) {
        topology.node(topology.addNode(0x100, NodeType::Switch, hosts + 1)).description = "leaf";
        topology.port(0).pma = PmaCapabilities{.tick = 7};
        for (PortIndex port = 1; port <= hosts; ++port) {
            const NodeIndex host = topology.addNode(0x200 + port, NodeType::Adapter, 1);
            topology.node(host).description = fmt::format("host{}", port);
            const PortIndex peer = topology.node(host).ports[1];
            topology.connect(port, peer);
            topology.port(port).rate = topology.port(peer).rate = {4, LinkSpeed::Edr};
        }
        applyNames(topology, {});
    });
}

TopologyPtr MadeUpFabric::change(const std::function<void(Topology&)>& edit)
{
    auto topology = std::make_shared<Topology>(*m_topology);
    edit(*topology);
    ++topology->version;
    PortSample fresh;
    fresh.states.fill(SampleState::Valid);
    next.resize(topology->ports().size(), fresh);
    return m_topology = topology;
}

void MadeUpFabric::set(PortIndex port, Counter counter, std::uint64_t value, SampleState state)
{
    next[port].values[indexOf(counter)] = value;
    next[port].states[indexOf(counter)] = state;
}

SweepPtr MadeUpFabric::sweep(Duration after)
{
    now += after;
    auto sweep = std::make_shared<Sweep>(Sweep{now, now + 2ms, m_topology, next, 4, 3, 8});
    for (PortIndex port = 0; port < next.size(); ++port) {
        PortSample& sample = sweep->ports[port];
        if (!m_topology->port(port).linked())
            sample.states = {};
        for (std::size_t i = 0; i < counterCount; ++i)
            sample.values[i] = hasValue(sample.states[i]) ? sample.values[i] : 0;
        sample.trafficTime = sample.errorTime = sample.states == PortSample().states ? now : now + 1ms;
        next[port].states.fill(SampleState::Valid);
    }
    pauses.mark(*sweep);
    return sweep;
}

SweepPtr MadeUpFabric::noisySweep(std::mt19937_64& random)
{
    for (PortIndex port = 0; port < next.size(); ++port) {
        grow(port, Counter::XmitData, random() % 1'000'000'000);
        grow(port, Counter::XmitPkts, random() % 1'000'000);
        const std::uint64_t luck = random() % 100;
        if (luck == 0)
            silence(port);
        else if (luck == 1)
            set(port, Counter::XmitData, random() % 1000, SampleState::Reset);
        else if (luck == 2)
            set(port, Counter::SymbolErrors, 65535, SampleState::Saturated);
    }
    return sweep();
}

std::vector<Update> replayed(const History& history, TimeRange range)
{
    std::vector<Update> updates;
    EXPECT_TRUE(history.replay(range, [&](const Update& update) {
        updates.push_back(update);
        return true;
    }));
    return updates;
}

std::vector<SweepPtr> sweepsOf(const History& history, TimeRange range)
{
    std::vector<SweepPtr> sweeps;
    for (const Update& update : replayed(history, range)) {
        if (const auto* sweep = std::get_if<SweepPtr>(&update))
            sweeps.push_back(*sweep);
    }
    return sweeps;
}

void expectSameSweeps(const std::vector<SweepPtr>& actual, const std::vector<SweepPtr>& expected)
{
    ASSERT_EQ(actual.size(), expected.size());
    const auto fields = [](const Sweep& sweep) {
        return std::tie(sweep.started, sweep.finished, *sweep.topology, sweep.ports, sweep.portsAsked,
                        sweep.portsAnswered, sweep.madsSent, sweep.afterPause);
    };
    for (std::size_t i = 0; i < actual.size(); ++i)
        ASSERT_TRUE(fields(*actual[i]) == fields(*expected[i])) << "sweep " << i;
}

TextSink appendTo(std::string& text)
{
    return [&text](std::string_view piece) {
        text += piece;
        return Result<void>();
    };
}

std::string countersOf(const History& history, const CounterExport& what)
{
    std::string text;
    EXPECT_TRUE(exportCounters(history, what, appendTo(text), {}));
    return text;
}

std::vector<std::vector<std::string>> parseCsv(std::string_view text)
{
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string> row(1);
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"' && !(quoted && text.substr(i, 2) == "\"\""))
            quoted = !quoted;
        else if (text[i] == ',' && !quoted)
            row.emplace_back();
        else if (text[i] == '\n' && !quoted)
            rows.push_back(std::exchange(row, {""}));
        else
            row.back() += text[i += text[i] == '"' ? 1 : 0];
    }
    return rows;
}

Reading readingOf(PortIndex port, AttributeId id, Time time, std::string_view field, std::uint64_t value)
{
    const std::size_t count = attribute(id).fields.size();
    Reading reading{port,
                    id,
                    0,
                    time,
                    SampleState::Valid,
                    std::vector<std::uint64_t>(count),
                    std::vector(count, SampleState::Valid)};
    reading.values[fieldIndex(id, field)] = value;
    return reading;
}

} // namespace ibscope::test
