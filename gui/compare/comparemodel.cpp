// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/compare/comparemodel.h"

#include "gui/core/text/format.h"
#include "history/recording/recording.h"

#include <QFileInfo>

namespace ibscope {

CompareModel::CompareModel(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::topologyChanged, this, [this] {
        if (m_workspace.topology() && std::exchange(m_awaitsFabric, false))
            dropWhatWasOfAnotherSource();
        resolve();
    });
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_awaitsFabric = true;
        m_recordings.clear();
        m_entries.clear();
        resolve();
    });
}

void CompareModel::dropWhatWasOfAnotherSource()
{
    const Topology& topology = *m_workspace.topology();
    Comparison next = m_comparison;
    if (std::ranges::none_of(next.ports,
                             [&](const ComparedPort& port) { return topology.findPort(port.id).has_value(); }))
        next.ports.clear();
    // "Before" and "after" were those of a moment in the other source.
    if (next.range)
        std::erase_if(next.ports, [](const ComparedPort& port) { return port.shift != Duration::zero(); });
    setComparison(std::move(next));
}

void CompareModel::setComparison(Comparison comparison)
{
    if (comparison.ports.size() > mostComparedPorts) {
        emit m_workspace.noticeRaised(tr("Comparing the first %1 of %2 ports. The Ports page lists any number.")
                                          .arg(mostComparedPorts)
                                          .arg(comparison.ports.size()));
        comparison.ports.resize(mostComparedPorts);
    }
    if (std::ranges::all_of(comparison.ports, [](const auto& port) { return port.shift == Duration::zero(); }))
        comparison.range.reset();
    const bool rangeIsNew = comparison.range && comparison.range != m_comparison.range;
    m_comparison = std::move(comparison);
    std::erase_if(m_recordings, [this](const auto& recording) {
        return std::ranges::count(m_comparison.ports, recording.first, &ComparedPort::recording) == 0;
    });
    if (rangeIsNew)
        m_workspace.setRange(*m_comparison.range);
    m_entries.clear();
    resolve();
    if (m_entries.empty())
        emit changed();
}

void CompareModel::setMetric(const Metric& metric)
{
    Comparison next = m_comparison;
    // A setting is always raw, so that measure is not kept as the user's choice.
    const bool wasChosen = next.measurement.metric->measures.size() > 1;
    next.measurement = Measurement::of(metric, wasChosen ? std::optional(next.measurement.measure) : std::nullopt);
    setComparison(std::move(next));
}

void CompareModel::replacePorts(const std::vector<PortIndex>& ports)
{
    m_comparison.ports.clear();
    addPorts(ports);
}

void CompareModel::addPorts(const std::vector<PortIndex>& ports)
{
    const TopologyPtr topology = m_workspace.topology();
    Comparison next = m_comparison;
    for (const PortIndex index : ports) {
        if (!topology || index >= topology->ports().size())
            continue;
        const ComparedPort port{topology->idOf(index)};
        if (next.ports.size() > mostComparedPorts || std::ranges::count(next.ports, port) == 0)
            next.ports.push_back(port);
    }
    setComparison(std::move(next));
}

void CompareModel::remove(std::size_t entry)
{
    Comparison next = m_comparison;
    if (entry < next.ports.size())
        next.ports.erase(next.ports.begin() + std::ptrdiff_t(entry));
    setComparison(std::move(next));
}

Comparison CompareModel::pairedWith(const std::function<ComparedPort(PortId)>& twinOf) const
{
    Comparison next = m_comparison;
    next.ports.clear();
    next.range.reset();
    for (const ComparedPort& port : m_comparison.ports) {
        if (std::ranges::count(next.ports, port.id, &ComparedPort::id) == 0)
            next.ports.insert(next.ports.end(), {ComparedPort{port.id}, twinOf(port.id)});
    }
    return next;
}

void CompareModel::compareAround(Time time)
{
    const auto& span = m_workspace.state()->span;
    if (!span || time <= span->range.from) {
        emit m_workspace.noticeRaised(tr("The history holds nothing from before that time."));
        return;
    }
    // Just after a repair there is little to show yet, so a live source is given time to fill the chart.
    const Duration least = m_workspace.state()->live ? std::chrono::minutes(1) : std::chrono::seconds(1);
    const Duration length = std::min(time - span->range.from, std::max(span->range.to - time, least));
    Comparison next = pairedWith([length](PortId id) { return ComparedPort{id, {}, length}; });
    for (std::size_t after = 0; after < next.ports.size(); after += 2)
        std::swap(next.ports[after], next.ports[after + 1]);
    // A sample at the very time tells of the interval before it.
    next.range = TimeRange{time + Duration(1), time + length};
    m_comparison.range.reset();
    setComparison(std::move(next));
}

void CompareModel::compareWithTime(Time start)
{
    setComparison(pairedWith([shift = rangeStart() - start](PortId id) { return ComparedPort{id, {}, shift}; }));
}

void CompareModel::compareWithRecording(const QString& path)
{
    m_recordings.erase(path);
    setComparison(pairedWith([&path](PortId id) { return ComparedPort{id, path}; }));
}

void CompareModel::alignEntry(std::size_t entry, Time start)
{
    if (entry >= m_comparison.ports.size())
        return;
    Comparison next = m_comparison;
    ComparedPort& port = next.ports[entry];
    const auto recording = m_recordings.find(port.recording);
    (recording != m_recordings.end() ? recording->second.shift : port.shift) = rangeStart() - start;
    setComparison(std::move(next));
}

Time CompareModel::rangeStart() const
{
    const auto& span = m_workspace.state()->span;
    return std::max(m_workspace.range().from, span ? span->range.from : Time::min());
}

CompareModel::OpenRecording CompareModel::readRecording(const QString& path)
{
    const auto opened = Recording::open(toPath(path));
    if (!opened)
        return {.problem = opened.error().message};
    const auto span = (*opened)->span();
    const TopologyPtr topology = (*opened)->topologyAt(Time::max());
    if (!span || !topology)
        return {.problem = phrase("{} holds no samples.", verbatim(path))};
    return {*opened, topology, span->range};
}

void CompareModel::openRecordings()
{
    const auto unopened = std::ranges::find_if(m_comparison.ports, [this](const ComparedPort& port) {
        return !port.recording.isEmpty() && !m_recordings.contains(port.recording);
    });
    if (unopened == m_comparison.ports.end() || !m_workspace.topology() || m_openJob.busy())
        return;
    m_openJob.run([path = unopened->recording] { return std::pair(path, readRecording(path)); },
                  [this](std::pair<QString, OpenRecording> opened) {
                      OpenRecording& recording = opened.second;
                      if (!recording.problem.empty())
                          emit m_workspace.noticeRaised(shownText(recording.problem));
                      else if (!recording.span.contains(rangeStart()))
                          recording.shift = rangeStart() - recording.span.from;
                      m_recordings.insert(std::move(opened));
                      resolve();
                  });
}

void CompareModel::resolve()
{
    openRecordings();
    std::vector<CompareEntry> entries;
    entries.reserve(m_comparison.ports.size());
    for (const ComparedPort& port : m_comparison.ports)
        entries.push_back(entryFor(port));
    if (std::exchange(m_entries, entries) != entries)
        emit changed();
}

CompareEntry CompareModel::entryFor(const ComparedPort& port) const
{
    CompareEntry entry{.label = phrase("{} port {}", formatGuid(port.id.node), port.id.number), .shift = port.shift};
    const auto locate = [&](const Topology& topology) {
        entry.port = topology.findPort(port.id).value_or(noPort);
        if (entry.port != noPort)
            entry.series = seriesKeyOf(*m_comparison.measurement.metric, topology, entry.port);
    };
    const TopologyPtr own = m_workspace.topology();
    const auto ownPort = own ? own->findPort(port.id) : std::nullopt;
    if (ownPort)
        entry.label = portPhrase(*own, *ownPort);
    if (port.recording.isEmpty()) {
        if (own)
            locate(*own);
        entry.problem = ownPort ? Phrase() : own ? phrase("not in this fabric") : phrase("waiting for the fabric");
        const Phrase distance = durationPhrase(std::chrono::abs(port.shift));
        const auto isBefore = [&port](const ComparedPort& other) {
            return other.id == port.id && other.shift > port.shift;
        };
        if (m_comparison.range && port.shift == m_comparison.range->to - m_comparison.range->from + Duration(1))
            entry.label = phrase("{}, before", entry.label);
        else if (port.shift != Duration::zero())
            entry.label = port.shift.count() > 0 ? phrase("{}, {} earlier", entry.label, distance)
                                                 : phrase("{}, {} later", entry.label, distance);
        else if (m_comparison.range && std::ranges::any_of(m_comparison.ports, isBefore))
            entry.label = phrase("{}, after", entry.label);
        return entry;
    }
    entry.label = phrase("{} in {}", entry.label, verbatim(QFileInfo(port.recording).fileName()));
    const auto found = m_recordings.find(port.recording);
    if (found == m_recordings.end() || !found->second.problem.empty()) {
        entry.problem = found == m_recordings.end() ? phrase("opening the recording") : found->second.problem;
        return entry;
    }
    entry.history = found->second.history;
    entry.shift = found->second.shift;
    locate(*found->second.topology);
    entry.problem = entry.port == noPort ? phrase("not in this recording") : Phrase();
    return entry;
}

} // namespace ibscope
