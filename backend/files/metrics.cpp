// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/metrics.h"

#include "base/ascii.h"
#include "fabric/portfacts.h"

#include <fmt/compile.h>

#include <algorithm>
#include <functional>

namespace ibscope {

namespace {

using MetricValue = std::optional<double>;

std::string escapedForMetrics(std::string_view text, std::string_view special)
{
    std::string escaped;
    for (const char each : printable(text)) {
        if (special.find(each) != std::string_view::npos)
            escaped += '\\';
        escaped += each;
    }
    return escaped;
}

std::string metricLabel(std::string_view name, std::string_view value)
{
    return fmt::format("{}=\"{}\"", name, escapedForMetrics(value, "\\\""));
}

MetricValue payloadBytesPerSecond(LinkRate rate)
{
    const auto bits = payloadBitsPerSecond(rate);
    return bits ? MetricValue(*bits / 8) : std::nullopt;
}

MetricValue unlessZero(double value)
{
    return value != 0 ? MetricValue(value) : std::nullopt;
}

class MetricsWriter {
public:
    explicit MetricsWriter(const MetricsState& state) : m_state(state) {}

    std::string write()
    {
        writeHealth();
        if (m_state.topology && isUp()) {
            listPorts();
            writeLinks();
            if (m_state.sweep)
                writeSweep(*m_state.sweep);
        }
        return std::move(m_text);
    }

private:
    struct ListedPort {
        PortIndex index = noPort;
        std::string labels;
    };

    bool isUp() const
    {
        return m_state.status.phase == SourceStatus::Phase::Running ||
               m_state.status.phase == SourceStatus::Phase::Finished;
    }

    void begin(std::string_view name, std::string_view help)
    {
        m_name = name;
        m_header = fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, escapedForMetrics(help, "\\"),
                               name.ends_with("_total") ? "counter" : "gauge");
    }

    /// Up to the value. A metric with no samples is not even announced.
    void beginSample(std::string_view labels)
    {
        m_text += m_header;
        m_header.clear();
        m_text += m_name;
        if (!labels.empty())
            m_text.append("{").append(labels).append("}");
        m_text += ' ';
    }

    void add(std::string_view labels, MetricValue value)
    {
        if (!value)
            return;
        beginSample(labels);
        m_text += fmt::format(FMT_COMPILE("{}\n"), *value);
    }

    void addSingle(std::string_view name, std::string_view help, MetricValue value)
    {
        begin(name, help);
        add({}, value);
    }

    void addPerPort(std::string_view name, std::string_view help,
                    const std::function<MetricValue(const Port&)>& valueOf)
    {
        begin(name, help);
        for (const ListedPort& port : m_ports)
            add(port.labels, valueOf(m_state.topology->port(port.index)));
    }

    void writeHealth()
    {
        begin("ibscope_source_info", "The exporter and where it looks.");
        add(fmt::format("version=\"{}\",{},shard=\"{}/{}\",simulated=\"{}\"", IBSCOPE_VERSION,
                        metricLabel("origin", m_state.status.origin), m_state.shard.index, m_state.shard.count,
                        m_state.simulated),
            1);
        addSingle("ibscope_source_up", "Whether the fabric is discovered and within reach.", isUp() ? 1 : 0);
        addSingle("ibscope_sweeps_total", "Sweeps since the exporter started.", static_cast<double>(m_state.sweeps));
    }

    void listPorts()
    {
        const Topology& topology = *m_state.topology;
        for (PortIndex index = 0; index < topology.ports().size(); ++index) {
            const Node& node = topology.nodeOf(index);
            const Port& port = topology.port(index);
            if (node.present && port.number != 0 && m_state.shard.owns(node.guid))
                m_ports.push_back(
                    {index, fmt::format(R"(node_guid="{}",port="{}")", formatGuid(node.guid), port.number)});
        }
        // Pages that are never written cost nothing, and growing by steps would copy the text again and again.
        constexpr std::size_t generousLine = 140;
        m_text.reserve(m_ports.size() * (counterCount + 8) * generousLine);
    }

    std::string describeLink(PortIndex index) const
    {
        const Topology& topology = *m_state.topology;
        const Node& node = topology.nodeOf(index);
        const Port& port = topology.port(index);
        std::string labels =
            fmt::format(",{},node_type=\"{}\"", metricLabel("node", node.name), nodeTypeName(node.type));
        if (port.linked() && port.rate.speed != LinkSpeed::Unknown)
            labels += fmt::format(",speed=\"{}\"", speedName(port.rate.speed));
        if (port.peer != noPort)
            labels += fmt::format(R"(,{},peer_type="{}",peer_guid="{}",peer_port="{}")",
                                  metricLabel("peer", topology.nodeOf(port.peer).name),
                                  nodeTypeName(topology.nodeOf(port.peer).type),
                                  formatGuid(topology.nodeOf(port.peer).guid), topology.port(port.peer).number);
        return labels;
    }

    void writeLinks()
    {
        const Topology& topology = *m_state.topology;
        if (topology.subnetManager != SubnetManager::Unknown)
            addSingle("ibscope_subnet_manager_up", "Whether a subnet manager answers.",
                      topology.subnetManager == SubnetManager::Running ? 1 : 0);
        begin("ibscope_port_info", "The names of a port's node and peer, and its link's speed.");
        for (const ListedPort& port : m_ports)
            add(port.labels + describeLink(port.index), 1);
        addPerPort("ibscope_port_state", "1 Down, 2 Initialize, 3 Armed, 4 Active.",
                   [](const Port& port) { return unlessZero(static_cast<int>(port.state)); });
        addPerPort("ibscope_port_physical_state",
                   "1 Sleep, 2 Polling, 3 Disabled, 4 Training, 5 LinkUp, 6 Recovery, 7 Test.",
                   [](const Port& port) { return unlessZero(static_cast<int>(port.physicalState)); });
        addPerPort("ibscope_port_lanes", "The link's active width.",
                   [](const Port& port) { return unlessZero(port.linked() ? port.rate.lanes : 0); });
        addPerPort("ibscope_port_rate_bytes_per_second", "The link's payload rate in one direction.",
                   [](const Port& port) { return port.linked() ? payloadBytesPerSecond(port.rate) : std::nullopt; });
        addPerPort("ibscope_port_enabled_rate_bytes_per_second",
                   "The payload rate at the width and speed that both ends have enabled.",
                   [&](const Port& port) { return payloadBytesPerSecond(rateEnabledOnBoth(topology, port)); });
    }

    void writeSweep(const Sweep& sweep)
    {
        addSingle("ibscope_sweep_timestamp_seconds", "When the last sweep finished.",
                  toSeconds(sweep.finished.time_since_epoch() + m_state.toWallClock.value_or(Duration::zero())));
        addSingle("ibscope_sweep_duration_seconds", "How long it took.", toSeconds(sweep.finished - sweep.started));
        addSingle("ibscope_sweep_period_seconds", "From one sweep's start to the next, as achieved.",
                  unlessZero(toSeconds(m_state.status.period)));
        addSingle("ibscope_sweep_ports_asked", "Linked ports in the last sweep.", sweep.portsAsked);
        addSingle("ibscope_sweep_ports_answered", "Those of them that answered.", sweep.portsAnswered);
        addSingle("ibscope_sweep_mads", "Counter queries that it sent.", sweep.madsSent);

        std::erase_if(m_ports, [&](const ListedPort& port) {
            return port.index >= sweep.ports.size() || !sweep.topology->port(port.index).linked();
        });
        begin("ibscope_port_answered", "Whether the port answered the last sweep.");
        for (const ListedPort& port : m_ports)
            add(port.labels, sweep.ports[port.index].answered() ? 1 : 0);
        begin("ibscope_port_saturated", "A counter that is stuck at its maximum, and therefore not exported.");
        for (const ListedPort& port : m_ports) {
            for (const Counter counter : allCounters) {
                if (sweep.ports[port.index].states[indexOf(counter)] == SampleState::Saturated)
                    add(port.labels + ',' + metricLabel("counter", wideField(counter).name), 1);
            }
        }
        for (const Counter counter : allCounters)
            writeCounter(sweep, counter);
    }

    /// The reply's time goes along: by the scrape's, a rate would be off by up to a period.
    void writeCounter(const Sweep& sweep, Counter counter)
    {
        const Field& field = wideField(counter);
        const unsigned scale = field.unit == Unit::Words ? 4 : 1;
        begin(metricName(counter), scale == 1 ? fmt::format("{}: {}", field.name, field.meaning)
                                              : fmt::format("{}, converted from 4-byte words.", field.name));
        std::array<char, 64> digits{};
        for (const ListedPort& port : m_ports) {
            const Sample sample = sweep.ports[port.index][counter];
            if (sample.state != SampleState::Valid && sample.state != SampleState::Reset)
                continue;
            beginSample(port.labels);
            char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), __uint128_t{sample.value} * scale);
            if (m_state.toWallClock) {
                const auto time = std::chrono::round<std::chrono::milliseconds>(sample.time + *m_state.toWallClock);
                end = fmt::format_to(end, FMT_COMPILE(" {}"), time.time_since_epoch().count());
            }
            *end++ = '\n';
            m_text.append(digits.data(), end);
        }
    }

    const MetricsState& m_state;
    std::vector<ListedPort> m_ports;
    std::string m_text;
    std::string m_name;
    std::string m_header;
};

} // namespace

void MetricsState::observe(const Update& update)
{
    if (const auto* newest = std::get_if<TopologyPtr>(&update))
        topology = *newest;
    if (const auto* newest = std::get_if<SweepPtr>(&update)) {
        sweep = *newest;
        ++sweeps;
    }
    if (const auto* newest = std::get_if<SourceStatus>(&update)) {
        status = *newest;
        if (status.phase == SourceStatus::Phase::Interrupted)
            sweep = nullptr;
    }
}

std::string metricName(Counter counter)
{
    const Field& field = wideField(counter);
    std::string_view stem = field.name;
    if (stem.starts_with("Port"))
        stem.remove_prefix(4);
    // Prometheus's rules keep the type out of a name.
    stem = stem.substr(0, stem.find("Counter"));
    std::string name = "ibscope_port";
    bool afterCapital = false;
    for (const char each : stem) {
        const bool capital = asciiLower(each) != each;
        if (capital && !afterCapital)
            name += '_';
        name += asciiLower(each);
        afterCapital = capital;
    }
    return name + (field.unit == Unit::Words ? "_bytes" : field.unit == Unit::Ticks ? "_ticks" : "") + "_total";
}

std::string formatMetrics(const MetricsState& state)
{
    return MetricsWriter(state).write();
}

} // namespace ibscope
