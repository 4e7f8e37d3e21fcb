// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/map/mapvalues.h"

#include "gui/core/text/format.h"

#include <QCoreApplication>

#include <map>

namespace ibscope {
namespace {

constexpr std::uint16_t noLinkClass = 0xffff;

/// Sorts the links into the classes of a mode.
class LinkClassifier {
    Q_DECLARE_TR_FUNCTIONS(LinkClassifier)

public:
    explicit LinkClassifier(MapValues& values) : m_values(values), m_topology(*values.layout->topology) {}

    static QString title(LinkMode mode)
    {
        return std::array{QString(), tr("Link state"), tr("Link speed"), tr("Cable count")}[std::size_t(mode)];
    }

    void classify()
    {
        if (m_values.mode == LinkMode::Count)
            addCounts();
        else
            addLinks();
        m_values.classOfPort.assign(m_topology.ports().size(), m_values.mode == LinkMode::Count ? 0 : noLinkClass);
        for (const auto& [rank, members] : m_classes) {
            for (const PortIndex port : members.ports)
                m_values.classOfPort[port] = std::uint16_t(m_values.classes.size());
            m_values.classes << members.title;
        }
    }

private:
    struct Members {
        QString title;
        std::vector<PortIndex> ports;
    };

    template <typename Title>
    void add(PortIndex port, std::pair<double, double> rank, Title title)
    {
        Members& members = m_classes[rank];
        if (members.ports.empty())
            members.title = title();
        members.ports.push_back(port);
    }

    void addLinks()
    {
        // Grey must mean Active even where no link is.
        if (m_values.mode == LinkMode::State)
            m_classes[{0, 0}].title = toQString(portStateName(PortState::Active));
        for (PortIndex index = 0; index < m_topology.ports().size(); ++index) {
            if (!m_topology.port(index).linked() || isInternalLink(m_topology, index))
                continue;
            const LinkRate rate = linkRateOf(m_topology, index);
            if (m_values.mode == LinkMode::State)
                addState(index);
            else if (const auto bits = payloadBitsPerSecond(rate))
                add(index, {-*bits, rate.lanes}, [rate] { return toQString(rateName(rate)); });
        }
    }

    void addState(PortIndex index)
    {
        const Port& port = m_topology.port(index);
        if (port.peer == noPort)
            return add(index, {5, 0}, [] { return tr("Peer does not answer"); });
        const auto distance = [](const Port& end) {
            return carriesTraffic(end) ? 0 : int(PortState::Active) - int(end.state);
        };
        const Port& worse = std::ranges::max(port, m_topology.port(port.peer), {}, distance);
        add(index, {distance(worse), 0},
            [&worse] { return worse.state == PortState::Unknown ? tr("Up") : linkStateText(worse); });
    }

    /// The rarer a count is, the more it stands out.
    void addCounts()
    {
        std::map<std::size_t, double> frequencies;
        for (const MapBundle& bundle : m_values.layout->bundles)
            frequencies[bundle.ports.size()] += bundle.dead ? 0 : 1;
        for (const MapBundle& bundle : m_values.layout->bundles) {
            const std::size_t count = bundle.ports.size();
            for (std::size_t cable = 0; cable < count && !bundle.dead; ++cable) {
                add(bundle.ports[cable], {-frequencies[count], -double(count)},
                    [count] { return QStringLiteral("×%1").arg(count); });
            }
        }
    }

    MapValues& m_values;
    const Topology& m_topology;
    std::map<std::pair<double, double>, Members> m_classes;
};

void markFindings(MapValues& values)
{
    const MapLayout& layout = *values.layout;
    const Topology& topology = *layout.topology;
    const auto isShown = [&](PortIndex port) {
        return layout.boxOfPort(port) != noBox &&
               (!layout.scope || topology.port(port).peer == noPort || layout.scope->hasPort(port));
    };
    values.findingOfPort.resize(topology.ports().size());
    for (const Finding& finding : *values.findings) {
        if (!marksDeadPorts(finding) || (layout.scope && !concerns(finding, topology, *layout.scope)))
            continue;
        for (const PortIndex port : finding.ports) {
            if (port < topology.ports().size())
                values.findingOfPort[port] = worseOf(values.findingOfPort[port], &finding);
        }
        if (const auto first = std::ranges::find_if(finding.ports, isShown);
            isFault(finding) && first != finding.ports.end())
            values.faults.push_back({&finding, *first});
    }
}

/// The findings that name the box's own ports, apart from those that are down.
CableSum ownFaultsOf(const MapValues& values, const MapBox& box)
{
    if (box.absent) {
        const auto finding = std::ranges::find(*values.findings, box.absent->findingId, &Finding::id);
        return finding == values.findings->end()
                   ? CableSum()
                   : CableSum{.finding = &*finding, .faultyPort = finding->ports.empty() ? noPort : finding->ports[0]};
    }
    const Topology& topology = *values.layout->topology;
    CableSum faults;
    for (const PortIndex port : topology.node(*box.node).ports) {
        if (port != noPort && values.findingOfPort[port] &&
            (topology.port(port).linked() || topology.port(port).number == 0))
            faults.include({.finding = values.findingOfPort[port], .faultyPort = port});
    }
    return faults;
}

void sumBoxes(MapValues& values)
{
    const MapLayout& layout = *values.layout;
    for (const MapBox& box : layout.boxes) {
        BoxSum& sum = values.boxes.emplace_back(BoxSum{.faults = ownFaultsOf(values, box)});
        for (const PortIndex port : box.hostPorts)
            sum.toHosts.include(values.ofCable(port));
        sum.faults.include(sum.toHosts);
    }
    for (const MapBundle& bundle : layout.bundles) {
        CableSum& sum = values.bundles.emplace_back();
        for (const PortIndex port : bundle.ports)
            sum.include(values.ofCable(port));
        values.boxes[bundle.from].toSwitches.include(sum);
        values.boxes[bundle.to].toSwitches.include(sum);
        if (!bundle.dead)
            continue;
        const BoxIndex blamed = layout.boxes[bundle.to].absent ? bundle.to : bundle.from;
        // The finding of a switch that has left names only that switch.
        if (!sum.finding)
            sum.finding = values.boxes[blamed].faults.finding;
        sum.faultyPort = bundle.ports.front();
        values.boxes[blamed].faults.include(sum);
    }
    values.groups.resize(layout.groups.size());
    for (BoxIndex box = 0; box < layout.boxes.size(); ++box) {
        if (layout.boxes[box].group != noGroup)
            values.groups[layout.boxes[box].group].include(values.boxes[box]);
    }
}

} // namespace

QString titleOf(LinkMode mode)
{
    return LinkClassifier::title(mode);
}

void CableSum::include(const CableSum& other)
{
    if (other.live > 0)
        worst.include(other.worst);
    live += other.live;
    dead += other.dead;
    if (worseOf(finding, other.finding) != finding) {
        finding = other.finding;
        faultyPort = other.faultyPort;
    }
}

void BoxSum::include(const BoxSum& other)
{
    toSwitches.include(other.toSwitches);
    toHosts.include(other.toHosts);
    faults.include(other.faults);
}

CableSum MapValues::ofCable(PortIndex port) const
{
    const Port& end = layout->topology->port(port);
    CableSum sum{.finding = findingOfPort[port], .faultyPort = port};
    if (end.peer != noPort)
        sum.include({.finding = findingOfPort[end.peer], .faultyPort = end.peer});
    ++(end.linked() ? sum.live : sum.dead);
    if (!end.linked())
        return sum;
    if (mode == LinkMode::Metric)
        sum.worst = links.ofLink(port);
    else if (const double level = classOfPort[port]; level != noLinkClass)
        sum.worst = {level, level, port};
    else
        sum.worst = {.port = port, .partial = true};
    return sum;
}

QString MapValues::text(const WorstPort& worst) const
{
    if (mode == LinkMode::Metric)
        return links.text(worst);
    return worst.shown() ? classes.value(qsizetype(worst.level)) : missingText();
}

MapValuesPtr valuesOf(MapLayoutPtr layout, LinkValues links, LinkMode mode, FindingsPtr findings)
{
    const bool lacksCounters = mode == LinkMode::Metric && !links.frame->sweep();
    auto values = std::make_shared<MapValues>(MapValues{std::move(layout), std::move(links), std::move(findings),
                                                        lacksCounters ? LinkMode::State : mode, lacksCounters});
    if (values->mode != LinkMode::Metric)
        LinkClassifier(*values).classify();
    markFindings(*values);
    sumBoxes(*values);
    return values;
}

} // namespace ibscope
