// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/overloaded.h"
#include "base/stagedfile.h"
#include "history/codec/checkpoint.h"
#include "history/recording/recordingfilewriter.h"

namespace ibscope {
namespace {

/// Narrows updates to some ports. Indices stay; the rest of the fabric is marked as not there, so that nothing takes it
/// for silent.
class PortFilter {
public:
    PortFilter(const Topology& topology, const std::vector<PortIndex>& ports) : m_chosen(topology.ports().size())
    {
        for (const PortIndex port : ports) {
            if (port >= m_chosen.size())
                continue;
            m_chosen[port] = true;
            if (const PortIndex endport = topology.endportOf(port); endport != noPort)
                m_chosen[endport] = true;
        }
        for (PortIndex port = 0; port < m_chosen.size(); ++port) {
            if (m_chosen[port])
                m_ports.push_back(port);
        }
    }

    /// With their switches' endports, under which the settings are filed.
    const std::vector<PortIndex>& ports() const { return m_ports; }

    bool has(PortIndex port) const { return port < m_chosen.size() && m_chosen[port]; }

    std::optional<Update> narrow(const Update& update)
    {
        using Narrowed = std::optional<Update>;
        // Readings come narrowed from the replay, which gives no withdrawals, responses or statuses.
        return std::visit(
            Overloaded{
                [&](const TopologyPtr& topology) -> Narrowed { return narrowTopology(topology); },
                [&](const SweepPtr& sweep) -> Narrowed { return narrowSweep(*sweep); },
                [&](const Event& event) { return event.port == noPort || has(event.port) ? update : Narrowed(); },
                [&](const UnmetLinks& unmet) -> Narrowed { return narrowUnmet(unmet); },
                [&](const Facts& facts) -> Narrowed { return narrowFacts(facts); },
                // Jobs would name the hosts that are left out.
                [](const SlurmJobs&) { return Narrowed(); },
                [&](const ForwardingTables&) -> Narrowed { return update; },
                [&](const Readings&) -> Narrowed { return update; }, [](const WithdrawnSamples&) { return Narrowed(); },
                [](const Response&) { return Narrowed(); }, [](const SourceStatus&) { return Narrowed(); }},
            update);
    }

private:
    bool hasId(PortId id) const { return m_whole && has(m_whole->findPort(id).value_or(noPort)); }

    Facts narrowFacts(Facts facts) const
    {
        std::erase_if(facts.list, [this](const Fact& fact) {
            const auto node = m_whole && fact.owner.number == 0 ? m_whole->findNode(fact.owner.node) : std::nullopt;
            return node ? std::ranges::none_of(m_whole->node(*node).ports, [this](PortIndex port) { return has(port); })
                        : !hasId(fact.owner);
        });
        return facts;
    }

    UnmetLinks narrowUnmet(UnmetLinks unmet) const
    {
        const auto chosen = [this](PortId id) { return hasId(id); };
        std::erase_if(unmet.links, [&](const ExpectedLink& link) {
            return std::ranges::none_of(link.ends, chosen, &ExpectedEnd::id);
        });
        std::erase_if(unmet.acceptances, [&](const Acceptance& acceptance) {
            return !acceptance.ports.empty() && std::ranges::none_of(acceptance.ports, chosen);
        });
        return unmet;
    }

    TopologyPtr narrowTopology(const TopologyPtr& whole)
    {
        if (whole == m_whole)
            return m_narrowed;
        auto topology = std::make_shared<Topology>(*whole);
        topology->limits.partial = true;
        // A local port that is left out passes for one whose link is down, so it stays only while that is so.
        if (!has(topology->localPort) && !whole->isCutOff())
            topology->localPort = noPort;
        std::vector<bool> involved(topology->nodes().size());
        for (PortIndex index = 0; index < topology->ports().size(); ++index) {
            const Port& port = topology->port(index);
            if (has(index) || has(port.peer))
                involved[port.node] = true;
        }
        for (PortIndex index = 0; index < topology->ports().size(); ++index) {
            Port& port = topology->port(index);
            // The far end of a chosen cable stays, to name the peer, but is not listed.
            if (!has(index) && has(port.peer))
                port.physicalState = PhysicalState::Unknown;
            else if (!has(index) && !(port.number == 0 && involved[port.node]))
                port = {.node = port.node, .number = port.number};
        }
        for (NodeIndex index = 0; index < involved.size(); ++index) {
            Node& node = topology->node(index);
            if (!involved[index])
                node = {.guid = node.guid,
                        .type = node.type,
                        .name = formatGuid(node.guid),
                        .ports = node.ports,
                        .present = false};
        }
        m_whole = whole;
        return m_narrowed = topology;
    }

    SweepPtr narrowSweep(const Sweep& whole)
    {
        auto sweep = std::make_shared<Sweep>(Sweep{whole.started, whole.finished, narrowTopology(whole.topology),
                                                   std::vector(whole.ports.size(), store::blankSample(whole.started))});
        sweep->madsSent = whole.madsSent;
        sweep->afterPause = whole.afterPause;
        for (const PortIndex port : m_ports) {
            if (port >= whole.ports.size())
                break;
            sweep->ports[port] = whole.ports[port];
            const bool linked = whole.topology->port(port).linked();
            sweep->portsAsked += linked ? 1 : 0;
            sweep->portsAnswered += linked && whole.ports[port].answered() ? 1 : 0;
        }
        return sweep;
    }

    std::vector<bool> m_chosen;
    std::vector<PortIndex> m_ports;
    TopologyPtr m_whole;
    TopologyPtr m_narrowed;
};

/// Those read before the range that still held in it.
Result<Readings> settingsInForce(const History& history, Time from, const PortFilter& filter)
{
    Readings settings;
    for (const Attribute& each : allAttributes()) {
        if (from == Time::min() || !staysInForce(each))
            continue;
        auto inForce = history.readingsAt({noPort, each.id}, from - Duration(1));
        // What lies in a damaged part must not keep the sound part from being saved.
        if (!inForce && inForce.error().kind == ErrorKind::Damaged)
            continue;
        if (!inForce)
            return inForce;
        for (Reading& reading : *inForce) {
            if (filter.ports().empty() || filter.has(reading.port))
                settings.push_back(std::move(reading));
        }
    }
    return settings;
}

Result<void> writeExcerpt(const History& history, TimeRange range, PortFilter& filter, store::RecordingFileWriter& file,
                          const Progress& progress)
{
    auto settings = settingsInForce(history, range.from, filter);
    if (!settings)
        return failureOf(settings);
    const auto take = [&](const Update& update) {
        if (const auto narrowed = filter.ports().empty() ? std::optional(update) : filter.narrow(update))
            file.append(*narrowed);
        if (!settings->empty())
            file.append(std::exchange(*settings, {}));
        return file.flushIfDue();
    };
    const auto takePeaks = [&](const store::Segment& peaks) {
        file.appendPeaks(peaks);
        return file.flushIfDue();
    };
    return replayWithProgress(history, range, filter.ports(), false, progress, take, takePeaks).and_then([&] {
        return file.finish();
    });
}

std::optional<Time> timeOfUpdate(const Update& update)
{
    if (const auto* sweep = std::get_if<SweepPtr>(&update))
        return (*sweep)->started;
    const auto* readings = std::get_if<Readings>(&update);
    return readings && !readings->empty() ? std::optional(readings->front().time) : std::nullopt;
}

} // namespace

Result<void> replayWithProgress(const History& history, TimeRange range, std::span<const PortIndex> ports,
                                bool withLeadIn, const Progress& progress,
                                const std::function<Result<void>(const Update&)>& take,
                                const std::function<Result<void>(const store::Segment&)>& takePeaks)
{
    const HistorySpan span = history.span().value_or(HistorySpan{{Time(), Time()}});
    const bool withPeaks = takePeaks && !span.thinned.empty() && range.from < span.fullResolutionFrom;
    if (!withPeaks && span.range.from < span.fullResolutionFrom && range.to < span.fullResolutionFrom) {
        return failure(
            "Only the peaks of that time are left: samples are held from {} on. To keep all of them, record.",
            formatTime(span.fullResolutionFrom));
    }
    const Time from = std::clamp(range.from, withPeaks ? span.range.from : span.fullResolutionFrom, span.range.to);
    const double seconds = toSeconds(std::clamp(range.to, from, span.range.to) - from);
    // A reply may come after the range began although its sweep started before, so its rate takes a second sweep.
    for (int step = 0; withLeadIn && !withPeaks && step < 2; ++step)
        range.from = history.sweepBefore(range.from).value_or(range.from);
    Result<void> result;
    double done = 0;
    const auto goOn = [&](std::optional<Time> time, const auto& taker, const auto& taken) {
        if (time && seconds > 0)
            done = std::clamp(toSeconds(*time - from) / seconds, done, 1.0);
        result = !progress || progress(done) ? taker(taken) : failureOfKind(ErrorKind::Cancelled, "Cancelled.");
        return result.has_value();
    };
    const auto visit = [&](const Update& update) { return goOn(timeOfUpdate(update), take, update); };
    const auto visitPeaks = [&](const store::Segment& peaks) { return goOn(peaks.from, takePeaks, peaks); };
    const auto replayed =
        withPeaks ? history.replayWithPeaks(range, ports, visit, visitPeaks) : history.replayPorts(range, ports, visit);
    return replayed ? result : replayed;
}

Result<void> saveExcerpt(const History& history, TimeRange range, const std::vector<PortIndex>& ports,
                         const RecorderSettings& settings, const Progress& progress)
{
    TopologyPtr topology = history.topologyAt(Time::max());
    // What came before a damaged version can still be saved.
    if (!topology)
        topology = history.topologyAt(ports.empty() ? Time::min() : range.to);
    if (!topology)
        return failure("There is nothing to save yet.");
    StagedFile staged;
    const auto allowed = [&] { return checkRecordingTarget(settings.path, settings.overwrite); };
    if (auto ready = allowed().and_then([&] { return staged.create(settings.path); }); !ready)
        return ready;
    const auto file = store::RecordingFileWriter::create(staged.path(), settings);
    if (!file)
        return failureOf(file);
    PortFilter filter(*topology, ports);
    return writeExcerpt(history, range, filter, **file, progress).and_then(allowed).and_then([&] {
        // A journal left by a killed recording of that name would be played into the new file.
        std::error_code ignored;
        std::filesystem::remove(settings.path.string() + "-journal", ignored);
        return staged.commit();
    });
}

} // namespace ibscope
