// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/chartmodel.h"

#include "analysis/stretch.h"
#include "fabric/nodenames.h"
#include "gui/charts/portcharts.h"
#include "gui/core/text/format.h"
#include "gui/core/text/metrictext.h"

#include <QFileInfo>

namespace ibscope {
namespace {

Result<FilterMatches> matchOverRange(const Filter& filter, const HistoryPtr& history, FramePtr frame, TimeRange range,
                                     const ScopePtr& scope, const std::stop_token& stop)
{
    const auto means = meansOver(*history, range, stop);
    if (!means)
        return failureOf(means);
    // A range with one sweep has no means, and a dump has only its totals.
    if ((*means)->baseline() < (*means)->time())
        frame = *means;
    std::vector<PortIndex> among = portsToFilter(filter, *frame->topology());
    // A link that went down within the range may be the very one with the errors.
    if (const TopologyPtr atStart = history->topologyAt((*means)->baseline())) {
        std::ranges::copy_if(portsToFilter(filter, *atStart), std::back_inserter(among),
                             [count = frame->topology()->ports().size()](PortIndex port) { return port < count; });
        std::ranges::sort(among);
        among.erase(std::ranges::unique(among).begin(), among.end());
    }
    std::erase_if(among, [&scope](PortIndex port) { return scope && !scope->hasPort(port); });
    return filter.match(filterInputOf(filter, frame, history, stop), among, stop);
}

/// The first of `matches`, of which those in `before` keep their place, and with it their colour.
std::vector<PortIndex> inStablePlaces(const std::vector<PortIndex>& matches, std::vector<PortIndex> before)
{
    const auto wanted = std::span(matches).first(std::min(matches.size(), mostComparedPorts));
    for (PortIndex& port : before)
        port = std::ranges::count(wanted, port) > 0 ? port : noPort;
    for (const PortIndex port : wanted) {
        if (std::ranges::count(before, port) > 0)
            continue;
        if (const auto free = std::ranges::find(before, noPort); free != before.end())
            *free = port;
        else
            before.push_back(port);
    }
    std::erase(before, noPort);
    return before;
}

/// As a line that lacks some of its ports throughout.
TraceMaker lackingSome(TraceMaker whole, Combination combination)
{
    return [whole = std::move(whole), combination](const auto&... arguments) {
        return whole(arguments...).map([combination](Trace trace) {
            for (TracePoint& point : trace) {
                point.lowerBound = combination != Combination::Mean && !std::isnan(point.mean);
                point.unwatched = true;
            }
            return trace;
        });
    };
}

} // namespace

ChartModel::ChartModel(Workspace& workspace, const OtherRecordings& recordings)
    : m_workspace(workspace), m_recordings(recordings)
{
    connect(&recordings, &OtherRecordings::changed, this, &ChartModel::resolve);
    connect(&workspace, &Workspace::scopeChanged, this, [this] { m_matchedRange.reset(); });
    connect(&workspace, &Workspace::topologyChanged, this, [this] {
        m_matchedRange.reset();
        resolve();
    });
}

void ChartModel::setChart(const BoardChart& chart)
{
    if (chart == m_chart)
        return;
    if (chart.filter != m_chart.filter) {
        m_job.cancel();
        m_matches.reset();
        m_shownMatches.clear();
        m_matchedRange.reset();
    }
    m_chart = chart;
    m_entries.clear();
    resolve();
    if (m_entries.empty())
        emit changed();
}

bool ChartModel::isMatchCurrent() const
{
    if (!m_matchedRange)
        return false;
    const TimeRange range = m_workspace.range();
    if (!m_workspace.followsPresent())
        return range == *m_matchedRange;
    const Duration slack = std::min<Duration>((range.to - shownStartOf(m_workspace)) / 20, std::chrono::seconds(10));
    return std::max(std::chrono::abs(range.from - m_matchedRange->from),
                    std::chrono::abs(range.to - m_matchedRange->to)) <= slack;
}

void ChartModel::match()
{
    if (m_chart.filter.empty() || !m_workspace.history() || !m_workspace.frame() || isMatchCurrent())
        return;
    m_matchedRange = m_workspace.range();
    m_job.run([filter = m_chart.filter, history = m_workspace.history(), frame = m_workspace.frame(),
               range = m_workspace.range(), scope = m_workspace.scope()](
                  const std::stop_token& stop) { return matchOverRange(filter, history, frame, range, scope, stop); },
              [this](Result<FilterMatches> matches) { takeMatches(std::move(matches)); });
}

void ChartModel::takeMatches(Result<FilterMatches> matches)
{
    emit matched();
    if (!matches)
        m_matchedRange.reset();
    // The history can be a step ahead of the window.
    const auto isNew = [count = m_workspace.topology()->ports().size()](PortIndex port) { return port >= count; };
    if (matches && std::erase_if(matches->ports, isNew) > 0)
        m_matchedRange.reset();
    if (matches && m_matches && *m_matches && matches->ports == (*m_matches)->ports &&
        matches->unknown.size() == (*m_matches)->unknown.size())
        return;
    m_shownMatches = matches ? inStablePlaces(matches->ports, m_shownMatches) : std::vector<PortIndex>();
    m_matches = std::move(matches);
    const std::vector<CompareEntry> before = m_entries;
    resolve();
    if (m_entries == before)
        emit changed();
}

void ChartModel::resolve()
{
    std::vector<CompareEntry> entries;
    for (const BoardPort& port : std::span(m_chart.ports).first(std::min(m_chart.ports.size(), mostComparedPorts)))
        entries.push_back(entryFor(port));
    for (const PortIndex port : m_workspace.topology() ? m_shownMatches : std::vector<PortIndex>())
        entries.push_back(entryFor({m_workspace.topology()->idOf(port)}));
    if (std::exchange(m_entries, entries) != entries)
        emit changed();
}

Phrase ChartModel::withOrigin(const Phrase& label, const BoardPort& port) const
{
    if (!port.recording.empty())
        return phrase("{} in {}", label, verbatim(QFileInfo(toQString(port.recording)).fileName()));
    const auto& after = m_chart.after;
    if (after && port.shift == after->to - after->from + Duration(1))
        return phrase("{}, before", label);
    const Phrase distance = durationPhrase(std::chrono::abs(port.shift));
    if (port.shift != Duration::zero())
        return port.shift.count() > 0 ? phrase("{}, {} earlier", label, distance)
                                      : phrase("{}, {} later", label, distance);
    const auto isBefore = [&port](const BoardPort& other) { return other.id == port.id && other.shift > port.shift; };
    return after && std::ranges::any_of(m_chart.ports, isBefore) ? phrase("{}, after", label) : label;
}

CompareEntry ChartModel::entryFor(const BoardPort& port) const
{
    const TopologyPtr own = m_workspace.topology();
    const auto ownPort = own ? own->findPort(port.id) : std::nullopt;
    CompareEntry entry{.listed = port, .shift = port.shift};
    entry.name = ownPort ? portPhrase(*own, *ownPort) : phrase("{} port {}", formatGuid(port.id.node), port.id.number);
    entry.label = withOrigin(entry.name, port);
    TopologyPtr topology = own;
    if (port.recording.empty()) {
        entry.problem = ownPort ? Phrase() : own ? phrase("not in this fabric") : phrase("waiting for the fabric");
    } else if (const auto* recording = m_recordings.find(port.recording); recording && recording->problem.empty()) {
        topology = recording->topology;
        entry.history = recording->history;
        entry.shift = recording->shift;
        entry.problem = topology->findPort(port.id) ? Phrase() : phrase("not in this recording");
    } else {
        entry.problem = recording ? recording->problem : phrase("opening the recording");
    }
    if (entry.problem.empty()) {
        entry.port = *topology->findPort(port.id);
        entry.series = seriesKeyOf(*m_chart.measurement.metric, *topology, entry.port);
        if (const PortIndex peer = topology->port(entry.port).peer; peer != noPort)
            entry.peer = portPhrase(*topology, peer);
    }
    return entry;
}

std::size_t ChartModel::portCount() const
{
    return m_matches && *m_matches ? (*m_matches)->ports.size() : m_chart.ports.size();
}

std::vector<BoardPort> ChartModel::portsOnShow() const
{
    std::vector<BoardPort> ports = m_chart.ports;
    const auto list = [&](PortIndex port) { ports.push_back({m_workspace.topology()->idOf(port)}); };
    std::ranges::for_each(m_shownMatches, list);
    if (!m_chart.drawsEachPort() && !m_shownMatches.empty())
        std::ranges::for_each(std::span((*m_matches)->ports).subspan(m_shownMatches.size()), list);
    return ports;
}

/// With its peer while there is room, and as short as it is typed where the legend is crowded.
QString ChartModel::legendLabel(const CompareEntry& entry) const
{
    constexpr std::size_t mostWithPeers = 4;
    if (m_chart.arrangement == Arrangement::SmallCharts || m_entries.size() <= mostWithPeers)
        return shownText(entry.peer.empty() ? entry.label
                                            : withOrigin(phrase("{} → {}", entry.name, entry.peer), entry.listed));
    if (!entry.isOwn())
        return shownText(entry.label);
    const Topology& topology = *m_workspace.topology();
    const Port& port = topology.port(entry.port);
    const QString brief = nodeText(topology, port.node) + u':' + QString::number(port.number);
    return shownText(withOrigin(verbatim(brief), entry.listed));
}

void ChartModel::addCombined(std::vector<ChartSeries>& all, const std::vector<PortIndex>& ports,
                             const CompareEntry& like, bool lacksSome) const
{
    const Metric& metric = *m_chart.measurement.metric;
    const bool byLane = m_chart.arrangement == Arrangement::ByLane;
    const bool adds = byLane ? m_chart.measurement.measure != Measure::Share : m_chart.arrangement == Arrangement::Sum;
    const Combination combination = adds                                          ? Combination::Sum
                                    : m_chart.arrangement == Arrangement::Maximum ? Combination::Maximum
                                                                                  : Combination::Mean;
    const auto named = [&](const Phrase& set) {
        return withOrigin(combination == Combination::Sum    ? phrase("Sum of {}", set)
                          : combination == Combination::Mean ? phrase("Mean of {}", set)
                                                             : phrase("Maximum of {}", set),
                          like.listed);
    };
    const Topology& topology =
        like.history ? *m_recordings.find(like.listed.recording)->topology : *m_workspace.topology();
    const Phrase set = m_chart.filter.empty() ? namePorts(topology, ports) : Phrase(m_chart.filter.text());
    const Phrase count =
        ports.size() == 1 ? portPhrase(topology, ports.front()) : phrase("{} ports", countPhrase(ports.size()));
    for (const Metric* line : byLane ? laneMetricsOf(metric) : std::vector{&metric}) {
        const Phrase label = byLane ? withOrigin(line->title(), like.listed) : named(count);
        ChartSeries& series = all.emplace_back(combinedSeries(ports, *line, combination, shownText(label)));
        series.history = like.history;
        series.shift = like.shift;
        series.name = wordsOf(named(set), topology, Wording::English);
        series.smoothing = m_chart.smoothing;
        if (lacksSome)
            series.compute = lackingSome(series.compute, combination);
    }
}

std::vector<ChartSeries> ChartModel::series() const
{
    std::vector<ChartSeries> all;
    if (m_chart.drawsEachPort()) {
        for (std::size_t index = 0; index < m_entries.size(); ++index) {
            const CompareEntry& entry = m_entries[index];
            if (entry.port == noPort)
                continue;
            all.push_back({.key = entry.series,
                           .label = legendLabel(entry),
                           .history = entry.history,
                           .shift = entry.shift,
                           .style = index,
                           .name = wordsOf(entry.label, Wording::English),
                           .smoothing = m_chart.smoothing});
        }
        return all;
    }
    if (!m_shownMatches.empty())
        addCombined(all, (*m_matches)->ports, {}, !(*m_matches)->unknown.empty());

    // A line for each time and source.
    struct Group {
        BoardPort first;
        std::vector<PortIndex> ports;
        bool lacksSome = false;
    };
    std::map<std::pair<std::string, Duration>, Group> groups;
    for (const BoardPort& port : m_chart.ports) {
        Group& group = groups[{port.recording, -port.shift}];
        const auto* recording = m_recordings.find(port.recording);
        const TopologyPtr topology = port.recording.empty() ? m_workspace.topology()
                                     : recording            ? recording->topology
                                                            : nullptr;
        const auto found = topology ? topology->findPort(port.id) : std::nullopt;
        group.lacksSome |= !found;
        if (found) {
            group.first = port;
            group.ports.push_back(*found);
        }
    }
    for (const auto& [origin, group] : groups) {
        if (!group.ports.empty())
            addCombined(all, group.ports, entryFor(group.first), group.lacksSome);
    }
    return all;
}

QString ChartModel::heading() const
{
    QStringList parts{measurementTitle(m_chart.measurement)};
    if (m_chart.arrangement == Arrangement::ByLane && portCount() != 1)
        parts << (m_chart.measurement.measure == Measure::Share ? tr("mean of %1 ports") : tr("sum of %1 ports"))
                     .arg(countText(portCount()));
    else if (m_chart.arrangement == Arrangement::ByLane)
        parts << shownText(m_entries.front().label);
    if (m_chart.smoothing > Duration::zero())
        parts << tr("smoothed over %1").arg(durationText(m_chart.smoothing));
    if (m_chart.drawsEachPort() && portCount() > m_entries.size())
        parts << tr("first %1 of %2 ports").arg(countText(m_entries.size()), countText(portCount()));
    if (m_matches && *m_matches && !(*m_matches)->unknown.empty())
        parts << tr("%1 unknown").arg(countText((*m_matches)->unknown.size()));
    // Last, since a narrow chart cuts the end off.
    if (!m_chart.filter.empty())
        parts << toQString(printable(m_chart.filter.text().substr(0, 200)));
    return parts.join(QStringLiteral("  ·  "));
}

QString ChartModel::emptyText() const
{
    if (m_chart.empty())
        return tr("Drag ports here, or type ports or a filter above.");
    if (m_chart.filter.empty())
        return std::ranges::any_of(m_entries, [](const CompareEntry& entry) { return entry.port != noPort; })
                   ? QString()
                   : tr("None of these ports is in this source.");
    if (isWaiting())
        return tr("Looking for the ports…");
    if (!*m_matches)
        return toQString(m_matches->error().message);
    if (!m_entries.empty())
        return {};
    return (*m_matches)->unknown.empty() ? tr("No port matches in this time range.")
                                         : tr("No port is known to match: %n lack(s) a value that the filter needs.",
                                              nullptr, int((*m_matches)->unknown.size()));
}

} // namespace ibscope
