// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/prometheus/metrics.h"

#include "fabric/portfacts.h"
#include "files/prometheus/cablefamilies.h"
#include "polling/coverage.h"

#include <fmt/compile.h>

#include <algorithm>
#include <functional>

namespace ibscope {

namespace {

ExposedValue payloadBytesPerSecond(LinkRate rate)
{
    const auto bits = payloadBitsPerSecond(rate);
    return bits ? ExposedValue(*bits / 8) : std::nullopt;
}

ExposedValue unlessZero(double value)
{
    return value != 0 ? ExposedValue(value) : std::nullopt;
}

std::string portLabels(PortId id)
{
    return fmt::format(R"(node_guid="{}",port="{}")", formatGuid(id.node), id.number);
}

const char* blindnessName(Blindness blindness)
{
    constexpr std::array names{"starting", "unreachable", "local_link_down", "no_links", "no_replies", "stale"};
    return names[static_cast<std::size_t>(blindness)];
}

class FamilyPage final : public MetricsPage {
public:
    FamilyPage(MetricsState state, Time now) : m_state(std::move(state))
    {
        const auto blindness = m_state.blindness(now);
        addHealth(blindness);
        if (!m_state.topology || blindness == Blindness::Starting || blindness == Blindness::Unreachable)
            return;
        addCoverage();
        if (m_state.sweep)
            addSweep(*m_state.sweep);
        if (m_state.findings && blindness != Blindness::Stale)
            addFindings(*m_state.findings, !blindness);
        if (blindness)
            return;
        listPorts();
        addUnmetLinks();
        addLinks();
        addFacts();
        addCables();
        if (m_state.sweep)
            addSamples();
        for (std::size_t position = 0; position < m_state.followed.wanted().size(); ++position)
            addFollowed(position);
    }

    bool write(Position& position, std::string& text, std::size_t enough) const override
    {
        for (; position.family < m_families.size(); position = {position.family + 1}) {
            const Family& family = m_families[position.family];
            FamilyLines lines(text, family.name, family.header, position.announced);
            for (; position.item < family.items; ++position.item) {
                if (text.size() >= enough)
                    return true;
                family.write(lines, position.item);
            }
        }
        return false;
    }

private:
    using ItemWriter = std::function<void(FamilyLines&, std::size_t item)>;

    struct Family {
        std::string name;
        std::string header;
        std::size_t items = 0;
        ItemWriter write;
    };

    struct ListedPort {
        PortIndex index = noPort;
        std::string labels;
    };

    void addFamily(std::string_view name, std::string_view help, std::size_t items, ItemWriter write)
    {
        m_families.push_back({std::string(name),
                              fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, escapedForMetrics(help, "\\"),
                                          name.ends_with("_total") ? "counter" : "gauge"),
                              items, std::move(write)});
    }

    void addSingle(std::string_view name, std::string_view help, ExposedValue value, std::string labels = {})
    {
        addFamily(name, help, 1,
                  [value, labels = std::move(labels)](FamilyLines& lines, std::size_t) { lines.add(labels, value); });
    }

    void addFlag(std::string_view name, std::string_view help, bool value) { addSingle(name, help, value ? 1 : 0); }

    template <typename ValueOf>
    void addPerPort(std::string_view name, std::string_view help, ValueOf valueOf)
    {
        addFamily(name, help, m_ports.size(), [this, valueOf](FamilyLines& lines, std::size_t item) {
            lines.add(m_ports[item].labels, valueOf(m_state.topology->port(m_ports[item].index)));
        });
    }

    template <typename Write>
    void addPerSample(std::string_view name, std::string_view help, Write write)
    {
        addFamily(name, help, m_ports.size(), [this, write](FamilyLines& lines, std::size_t item) {
            if (const ListedPort& port = m_ports[item]; port.index < m_state.sweep->ports.size())
                write(lines, port, m_state.sweep->ports[port.index]);
        });
    }

    /// A 1 for each counter of which `holds` is true.
    template <typename Holds>
    void addPerCounter(std::string_view name, std::string_view help, Holds holds)
    {
        addPerSample(name, help, [holds](FamilyLines& lines, const ListedPort& port, const PortSample& sample) {
            for (const Counter counter : allCounters) {
                if (holds(sample, counter))
                    lines.add(port.labels + ',' + metricLabel("counter", wideField(counter).name), 1);
            }
        });
    }

    void addHealth(std::optional<Blindness> blindness)
    {
        addSingle("ibscope_source_info", "The exporter and where it looks.", 1,
                  fmt::format("version=\"{}\",{},shard=\"{}/{}\",simulated=\"{}\"", IBSCOPE_VERSION,
                              metricLabel("origin", m_state.status.origin), m_state.shard.index, m_state.shard.count,
                              m_state.simulated));
        addFlag("ibscope_source_up", "Whether the fabric is in sight and its counters are fresh.", !blindness);
        if (blindness)
            addSingle("ibscope_source_down_info", "Why it is not.", 1,
                      metricLabel("reason", blindnessName(*blindness)));
        addSingle("ibscope_sweeps_total", "Sweeps since the exporter started.", static_cast<double>(m_state.sweeps));
    }

    void addCoverage()
    {
        const Topology& topology = *m_state.topology;
        const Coverage coverage = coverageOf(topology, m_state.sweep.get());
        if (topology.subnetManager != SubnetManager::Unknown && !coverage.cutOff)
            addFlag("ibscope_subnet_manager_up", "Whether a subnet manager answers.",
                    topology.subnetManager == SubnetManager::Running);
        addSingle("ibscope_coverage_links", "Links whose two ends are known.", coverage.links);
        addSingle("ibscope_coverage_links_to_silent_nodes", "Links that are up, behind which nothing can be seen.",
                  coverage.linksToSilentNodes);
        addFlag("ibscope_coverage_limited_member", "Whether the local port is a limited member of the partition.",
                coverage.limits.limitedMember);
        addFlag("ibscope_coverage_partial", "Whether discovery may have left nodes out.", coverage.limits.partial);
        addSingle("ibscope_coverage_unread_lines", "Lines of the served file that could not be read.",
                  coverage.limits.unreadLines);
    }

    void addSweep(const Sweep& sweep)
    {
        addSingle("ibscope_sweep_timestamp_seconds", "When the last sweep finished.",
                  toSeconds(sweep.finished.time_since_epoch()));
        addSingle("ibscope_sweep_duration_seconds", "How long it took.", toSeconds(sweep.finished - sweep.started));
        addSingle("ibscope_sweep_period_seconds", "From one sweep's start to the next, as achieved.",
                  unlessZero(toSeconds(m_state.status.period)));
        addSingle("ibscope_sweep_ports_asked", "Linked ports in the last sweep.", sweep.portsAsked);
        addSingle("ibscope_sweep_ports_answered", "Those of them that answered.", sweep.portsAnswered);
        addSingle("ibscope_sweep_mads", "Counter queries that it sent.", sweep.madsSent);
    }

    void addFindings(const ExposedFindings& findings, bool inSight)
    {
        addFamily("ibscope_finding", "A finding that holds now, with its id as in check.", findings.list.size(),
                  [&findings](FamilyLines& lines, std::size_t item) {
                      const ExposedFinding& finding = findings.list[item];
                      lines.add(fmt::format("{},{},{}{}", metricLabel("id", finding.id),
                                            metricLabel("kind", finding.kind),
                                            metricLabel("severity", finding.severity),
                                            finding.subject ? ',' + portLabels(*finding.subject) : ""),
                                1);
                  });
        if (!inSight || !findings.settled)
            return;
        addFamily("ibscope_findings", "How many findings there are.", 1, [&findings](FamilyLines& lines, std::size_t) {
            for (const std::string_view severity : {"info", "warning", "error"}) {
                lines.add(metricLabel("severity", severity),
                          static_cast<double>(std::ranges::count(findings.list, severity, &ExposedFinding::severity)));
            }
        });
    }

    void listPorts()
    {
        const Topology& topology = *m_state.topology;
        for (PortIndex index = 0; index < topology.ports().size(); ++index) {
            const Node& node = topology.nodeOf(index);
            const Port& port = topology.port(index);
            if (!node.present || !m_state.shard.owns(node.guid))
                continue;
            if (port.number != 0)
                m_ports.push_back({index, portLabels({node.guid, port.number})});
            if (topology.endportOf(index) == index)
                m_endports.push_back({index, portLabels({node.guid, port.number})});
        }
    }

    std::string describeExpectedLink(const ExpectedLink& link) const
    {
        const auto nameOf = [this](const ExpectedEnd& end) -> std::string_view {
            const auto node = m_state.topology->findNode(end.id.node);
            return node ? m_state.topology->node(*node).name : end.description;
        };
        const auto& [near, far] = link.ends;
        return fmt::format(R"({},{},node_type="{}",{},peer_type="{}",peer_guid="{}",peer_port="{}")",
                           portLabels(near.id), metricLabel("node", nameOf(near)), nodeTypeName(near.type),
                           metricLabel("peer", nameOf(far)), nodeTypeName(far.type), formatGuid(far.id.node),
                           far.id.number);
    }

    bool isInPlace(const ExpectedLink& link) const
    {
        const Topology& topology = *m_state.topology;
        const auto near = topology.findPort(link.ends[0].id);
        return near && topology.nodeOf(*near).present && topology.port(*near).linked() &&
               topology.port(*near).peer == topology.findPort(link.ends[1].id);
    }

    void addUnmetLinks()
    {
        if (!m_state.unmet)
            return;
        for (const ExpectedLink& link : m_state.unmet->links) {
            if (!link.accepted && m_state.shard.owns(link.ends[0].id.node))
                (isInPlace(link) ? m_slower : m_missing).push_back(&link);
        }
        const auto addEach = [this](std::string_view name, std::string_view help, const ExpectedLinks& links) {
            addFamily(name, help, links.size(), [this, &links](FamilyLines& lines, std::size_t item) {
                lines.add(describeExpectedLink(*links[item]), 1);
            });
        };
        addFlag("ibscope_expected_state_ok", "Whether the expected fabric could be read and saved.",
                m_state.unmet->problem.empty());
        addSingle("ibscope_expected_links_unmet", "Expected cables that are missing or slower.",
                  static_cast<double>(m_missing.size() + m_slower.size()));
        addEach("ibscope_expected_link_missing", "A cable that has been seen and is gone.", m_missing);
        addEach("ibscope_expected_link_slower", "A cable that has been seen to run faster.", m_slower);
    }

    std::string describeLink(PortIndex index) const
    {
        const Topology& topology = *m_state.topology;
        const Node& node = topology.nodeOf(index);
        const Port& port = topology.port(index);
        std::string labels =
            fmt::format(",{},node_type=\"{}\"", metricLabel("node", node.name), nodeTypeName(node.type));
        if (const std::string label = labelOf(topology, index); !label.empty())
            labels += ',' + metricLabel("label", label);
        if (port.linked() && port.rate.speed != LinkSpeed::Unknown)
            labels += fmt::format(",speed=\"{}\"", speedName(port.rate.speed));
        if (port.peer != noPort)
            labels += fmt::format(R"(,{},peer_type="{}",peer_guid="{}",peer_port="{}")",
                                  metricLabel("peer", topology.nodeOf(port.peer).name),
                                  nodeTypeName(topology.nodeOf(port.peer).type),
                                  formatGuid(topology.nodeOf(port.peer).guid), topology.port(port.peer).number);
        return labels;
    }

    void addLinks()
    {
        addFamily("ibscope_port_info", "The names of a port's node and peer, and its link's speed.", m_ports.size(),
                  [this](FamilyLines& lines, std::size_t item) {
                      lines.add(m_ports[item].labels + describeLink(m_ports[item].index), 1);
                  });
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
                   "The payload rate at the width and speed that both ends have enabled.", [this](const Port& port) {
                       return payloadBytesPerSecond(rateEnabledOnBoth(*m_state.topology, port));
                   });
    }

    void addFacts()
    {
        addFamily("ibscope_fact_info", "What a port is, or with port 0 its node.",
                  m_state.facts ? m_state.facts->list.size() : 0, [this](FamilyLines& lines, std::size_t item) {
                      if (const Fact& fact = m_state.facts->list[item]; m_state.shard.owns(fact.owner.node))
                          lines.add(fmt::format("{},{},{}", portLabels(fact.owner), metricLabel("fact", fact.name),
                                                metricLabel("text", fact.text)),
                                    1);
                  });
    }

    void addCables()
    {
        for (const CableFamily& family : cableFamilies()) {
            addFamily(family.name, family.help, m_ports.size(), [this, &family](FamilyLines& lines, std::size_t item) {
                const ListedPort& port = m_ports[item];
                family.write(lines, port.labels, m_state.hardware.end(port.index),
                             m_state.topology->port(port.index).linked());
            });
        }
    }

    void addSamples()
    {
        addPerSample("ibscope_port_answered", "Whether the port answered the last sweep.",
                     [this](FamilyLines& lines, const ListedPort& port, const PortSample& sample) {
                         if (m_state.sweep->topology->port(port.index).linked())
                             lines.add(port.labels, sample.answered() ? 1 : 0);
                     });
        const auto isIn = [](SampleState state) {
            return [state](const PortSample& sample, Counter counter) { return sample[counter].state == state; };
        };
        addPerCounter("ibscope_port_saturated", "A counter that is stuck at its maximum, and therefore not exported.",
                      isIn(SampleState::Saturated));
        addPerCounter("ibscope_port_unreliable", "A counter whose value is impossible, and therefore not exported.",
                      isIn(SampleState::Unreliable));
        addPerCounter("ibscope_port_widths_differ",
                      "A counter on which PortCounters and PortCountersExtended disagree.",
                      [](const PortSample& sample, Counter counter) { return sample.widthsDifferIn(counter); });
        for (const Counter counter : allCounters)
            addCounter(counter);
    }

    /// The reply's time goes along: by the scrape's, a rate would be off by up to a period.
    void addCounter(Counter counter)
    {
        const Field& field = wideField(counter);
        const unsigned scale = describeUnit(field.unit).exportFactor;
        const auto write = [this, counter, scale](FamilyLines& lines, const ListedPort& port, const PortSample& all) {
            const Sample sample = all[counter];
            if (sample.state != SampleState::Valid && sample.state != SampleState::Reset)
                return;
            std::array<char, 64> digits{};
            char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), __uint128_t{sample.value} * scale);
            if (m_state.timestamps) {
                const auto time = std::chrono::round<std::chrono::milliseconds>(sample.time);
                end = fmt::format_to(end, FMT_COMPILE(" {}"), time.time_since_epoch().count());
            }
            lines.addText(port.labels, {digits.data(), end});
        };
        const Measurement raw{&metricOf(counter)};
        addPerSample(metricName(raw), metricHelp(raw), write);
    }

    /// Without the reply's time: Prometheus would not look back as far as the last reading.
    void addFollowed(std::size_t position)
    {
        const Measurement& measurement = m_state.followed.wanted()[position];
        const std::vector<ListedPort>& ports = measurement.metric->ofNode ? m_endports : m_ports;
        const unsigned scale =
            measurement.measure == Measure::Share ? 1 : describeUnit(measurement.metric->unit).exportFactor;
        addFamily(metricName(measurement), metricHelp(measurement), ports.size(),
                  [this, position, scale, &ports](FamilyLines& lines, std::size_t item) {
                      const MetricValue value = m_state.followed.valueOf(ports[item].index, position);
                      if (!value.number || value.lowerBound || value.state == SampleState::Saturated)
                          return;
                      if (value.exact)
                          lines.addText(ports[item].labels, fmt::format("{}", __uint128_t{*value.exact} * scale));
                      else
                          lines.add(ports[item].labels, *value.number * scale);
                  });
    }

    using ExpectedLinks = std::vector<const ExpectedLink*>;

    const MetricsState m_state;
    std::vector<ListedPort> m_ports;
    std::vector<ListedPort> m_endports;
    ExpectedLinks m_missing;
    ExpectedLinks m_slower;
    std::vector<Family> m_families;
};

} // namespace

std::unique_ptr<const MetricsPage> MetricsPage::create(MetricsState state, Time now)
{
    return std::make_unique<FamilyPage>(std::move(state), now);
}

std::string formatMetrics(const MetricsState& state, Time now)
{
    std::string text;
    MetricsPage::Position start;
    MetricsPage::create(state, now)->write(start, text, text.max_size());
    return text;
}

} // namespace ibscope
