// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/prometheus/metricsstate.h"

#include "history/store/withdrawals.h"
#include "polling/coverage.h"
#include "polling/errorgroup.h"

#include <algorithm>

namespace ibscope {
namespace {

/// Down ports are read in some sweeps only, and a series that came and went would have no rate.
void holdDownPorts(Sweep& sweep, const Sweep& before)
{
    const std::size_t known = std::min(sweep.ports.size(), before.ports.size());
    const auto answered = [&](PortIndex port) { return port < sweep.ports.size() && sweep.ports[port].answered(); };
    for (const Node& node : sweep.topology->nodes()) {
        if (!node.isSwitch() || !std::ranges::any_of(node.ports, answered))
            continue;
        for (const PortIndex port : node.ports) {
            if (port >= known || sweep.topology->port(port).linked() || hasErrorReply(sweep.ports[port]))
                continue;
            copyErrorCounters(before.ports[port], sweep.ports[port]);
            sweep.ports[port].errorTime = sweep.started;
        }
    }
}

bool isExportedByDefault(const Metric& metric)
{
    constexpr std::array<std::string_view, 7> counters{"PortSLRcvFECN_sum",
                                                       "PortSLRcvBECN_sum",
                                                       "PortFECUncorrectableBlockCtr",
                                                       "FECUncorrectableBlockCtrLane_sum",
                                                       "EffectiveErrors",
                                                       "PhySymbolErrors",
                                                       "PlrRetryEvents"};
    // A module's levels have families of their own, with the lane as a label.
    if (metric.group == attribute(AttributeId::Module).name)
        return false;
    const bool oneOfNode = metric.kind == MetricKind::Setting && metric.ofNode && !fieldOf(metric.quantity).element;
    return metric.listed &&
           (metric.kind == MetricKind::Gauge || oneOfNode || std::ranges::count(counters, metric.key) > 0);
}

bool isOfModule(const Fact& fact)
{
    constexpr std::array names{fact::vendor, fact::partNumber, fact::serial,        fact::revision,
                               fact::type,   fact::length,     fact::moduleFirmware};
    return fact.owner.number != 0 && std::ranges::count(names, fact.name) > 0;
}

} // namespace

std::vector<Measurement> exportedMeasurements(std::span<const Measurement> more)
{
    std::vector<Measurement> all;
    for (const Metric& metric : allMetrics()) {
        for (const Measure measure : metric.measures) {
            const Measurement each{&metric, measure};
            const bool raw = measure == Measure::Raw;
            if ((raw && isExportedByDefault(metric)) ||
                (std::ranges::count(more, each) > 0 && !(raw && metric.isSwept())))
                all.push_back(each);
        }
    }
    return all;
}

void MetricsState::observe(const Update& update, Time now)
{
    followed.take(update);
    hardware.take(update);
    if (const auto* newest = std::get_if<TopologyPtr>(&update))
        topology = *newest;
    if (const auto* newest = std::get_if<SweepPtr>(&update)) {
        const auto before = std::exchange(sweep, std::make_shared<Sweep>(**newest));
        if (before)
            holdDownPorts(*sweep, *before);
        sweepCame = now;
        ++sweeps;
    }
    if (const auto* withdrawn = std::get_if<WithdrawnSamples>(&update);
        withdrawn && sweep && withdrawn->port < sweep->ports.size()) {
        // A page that is being read keeps the sweep that it began with.
        if (sweep.use_count() > 1)
            sweep = std::make_shared<Sweep>(*sweep);
        store::applyWithdrawals(*sweep, {{withdrawn->port, {withdrawn->range}}});
    }
    if (const auto* newest = std::get_if<UnmetLinks>(&update))
        unmet = std::make_shared<const UnmetLinks>(*newest);
    if (const auto* change = std::get_if<Facts>(&update)) {
        Facts others;
        std::ranges::remove_copy_if(change->list, std::back_inserter(others.list), isOfModule);
        if (facts.use_count() != 1)
            facts = std::make_shared<Facts>(facts ? *facts : Facts());
        carryForward(*facts, others);
    }
    if (const auto* newest = std::get_if<SourceStatus>(&update)) {
        status = *newest;
        if (status.phase == SourceStatus::Phase::Interrupted)
            sweep = nullptr;
    }
}

bool MetricsState::isStale(Time now) const
{
    if (!live || !sweep)
        return false;
    // Until a period has been achieved, the sweep's size tells how far the default is stretched.
    const Duration stretched = std::chrono::microseconds(100) * sweep->madsSent;
    const Duration period = std::max({interval, status.period, stretched, sweep->finished - sweep->started});
    return now - sweepCame > 3 * period + std::chrono::seconds(10);
}

std::optional<Blindness> MetricsState::blindness(Time now) const
{
    using Phase = SourceStatus::Phase;
    if (status.phase == Phase::Interrupted)
        return Blindness::Unreachable;
    if (!topology || (status.phase != Phase::Running && status.phase != Phase::Finished))
        return Blindness::Starting;
    const Coverage coverage = coverageOf(*topology, sweep.get());
    if (!coverage.fabricInSight())
        return coverage.cutOff       ? Blindness::LocalLinkDown
               : coverage.links == 0 ? Blindness::NoLinks
                                     : Blindness::NoReplies;
    if (live && !sweep)
        return Blindness::Starting;
    // A shard may have no port to ask.
    if (live && shard.count == 1 && coverage.portsAnswered == 0)
        return Blindness::NoReplies;
    return isStale(now) ? std::optional(Blindness::Stale) : std::nullopt;
}

} // namespace ibscope
