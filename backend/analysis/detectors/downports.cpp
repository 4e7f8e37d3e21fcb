// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/detectors/detector.h"

#include "catalog/registers.h"
#include "history/cables/cablelist.h"

#include <algorithm>

namespace ibscope::detection {
namespace {

/// Switch ports that have been down all along. Their counters tell a cable that died from a port that is not in use.
class DownPorts : public Detector {
public:
    using Detector::Detector;

    void topologyChanged() override
    {
        m_down.clear();
        for (PortIndex port = 0; port < topology().ports().size(); ++port) {
            const Node& node = topology().nodeOf(port);
            if (node.isSwitch() && node.present && topology().port(port).number != 0 &&
                !topology().port(port).linked() && seen().track(port).farEnd == noPort)
                m_down.push_back(port);
        }
    }

    void hardwareChanged() override
    {
        for (const PortIndex port : seen().hardwareChanges().ends) {
            m_modules.erase(port);
            if (topology().port(port).linked() || !topology().nodeOf(port).isSwitch())
                continue;
            if (const CableEnd end = seen().hardware().end(port); end.module.plugged == true)
                m_modules[port] = useOf(end);
        }
    }

    void report(Report& report) const override
    {
        std::vector<PortIndex> onceUsed;
        std::vector<PortIndex> idle;
        for (const PortIndex port : m_down) {
            // A remembered cable has a finding of its own, but a host's is only a note.
            const ExpectedLink* expected = seen().expectation().at(port);
            if (expected != nullptr && (expected->accepted || expected->ends[1].isSwitch()))
                continue;
            const auto module = m_modules.find(port);
            const ModuleUse use = module != m_modules.end() ? module->second : ModuleUse::Spare;
            if (const std::vector<Counter> counters = countersOverLimit(port); !counters.empty())
                reportErrors(report, port, counters);
            else if (use == ModuleUse::Failed)
                reportModule(report, port);
            else if (use == ModuleUse::Idle && expected == nullptr)
                idle.push_back(port);
            else if (expected == nullptr && seen().latest(port)[Counter::RcvPkts].value > 0)
                onceUsed.push_back(port);
        }
        if (!idle.empty())
            report.add({Kind::IdleModules}, [this, idle](FindingData& finding) {
                finding.summary = phrase("Ports are down with a module in them: {}.", namePorts(topology(), idle));
                finding.evidence = {phrase("Nothing that was read of them shows a fault.")};
                finding.nextStep = phrase("Nothing, if their far ends are switched off or not yet connected.");
                finding.ports = idle;
            });
        if (!onceUsed.empty())
            report.add({Kind::UnusedPorts}, [this, onceUsed](FindingData& finding) {
                finding.summary =
                    phrase("Ports that once carried traffic are down: {}.", namePorts(topology(), onceUsed));
                finding.evidence = {phrase("Their error counters show no fault.")};
                finding.nextStep = phrase("Nothing, if their hosts are switched off or their cables were removed.");
                finding.ports = onceUsed;
            });
    }

private:
    enum class ModuleUse : std::uint8_t { Spare, Idle, Failed };

    /// A far end that is switched off shows as a lost lock, no signal or no partner, so those prove nothing.
    static bool blamesCable(const CableEnd& end)
    {
        constexpr std::uint16_t noPartner = 2;
        constexpr std::uint16_t noSignal = 57;
        constexpr std::array<std::uint8_t, 6> bitErrorReasons{2, 16, 18, 28, 29, 30};
        const std::uint16_t diagnosis = end.diagnosisCode.value_or(0);
        const std::uint8_t reason = end.lastDown ? end.lastDown->localCode : 0;
        return (isComplaint(diagnosis) && diagnosis != noPartner && diagnosis != noSignal) ||
               linkDownCauseOf(reason) == LinkDownCause::Module || std::ranges::count(bitErrorReasons, reason) > 0;
    }

    ModuleUse useOf(const CableEnd& end) const
    {
        if (topology().port(end.port).physicalState != PhysicalState::Disabled && blamesCable(end))
            return ModuleUse::Failed;
        // Half of a twin-port module is often left spare. It has never been up, and has never received a packet.
        const bool wasUp =
            (end.lastDown && end.lastDown->code != 0) || seen().latest(end.port)[Counter::RcvPkts].value > 0;
        return wasUp || !sharesModuleWithLink(end) ? ModuleUse::Idle : ModuleUse::Spare;
    }

    bool sharesModuleWithLink(const CableEnd& end) const
    {
        constexpr std::size_t mostPortsInACage = 4;
        const std::vector<PortIndex>& ports = topology().nodeOf(end.port).ports;
        const std::size_t first = (topology().port(end.port).number - 1U) / mostPortsInACage * mostPortsInACage + 1;
        for (std::size_t number = first; number < std::min(first + mostPortsInACage, ports.size()); ++number) {
            if (ports[number] == noPort || !topology().port(ports[number]).linked())
                continue;
            // One that has not been read yet may turn out to be the other half.
            if (const Module other = seen().hardware().end(ports[number]).module;
                other.serial == end.module.serial || !other.read.state)
                return true;
        }
        return false;
    }

    void reportModule(Report& report, PortIndex port) const
    {
        report.add({Kind::DownPort, Severity::Warning, port, 1}, [this, port](FindingData& finding) {
            finding.summary =
                phrase("{} is down with a module in it, and its device reports a fault.", namePort(topology(), port));
            addDeviceAccount(finding, seen(), port);
            addPhysicalState(finding, topology(), port);
            finding.nextStep = phrase("Clean and reseat both ends. If that does not help, replace the cable.");
            finding.ports = {port};
        });
    }

    /// Every reboot takes a link down, and hosts on one switch are rebooted about equally often.
    std::uint64_t usualLinkDowns(PortIndex port) const
    {
        std::vector<std::uint64_t> counts{0};
        for (const PortIndex sibling : topology().nodeOf(port).ports) {
            if (sibling != noPort && topology().port(sibling).linked())
                counts.push_back(seen().latest(sibling)[Counter::LinkDowned].value);
        }
        std::ranges::sort(counts);
        return std::max<std::uint64_t>(10, 2 * counts[counts.size() * 3 / 4]);
    }

    /// A link that goes down in good order counts a few errors on the way, and discards what was still sent to it.
    bool isOverLimit(PortIndex port, Counter counter) const
    {
        const Sample total = seen().latest(port)[counter];
        if (seen().hasThreshold(counter))
            return total.value > seen().threshold(counter);
        if (total.value <= 10 || counter == Counter::XmitDiscards)
            return false;
        if (counter == Counter::LinkDowned)
            return total.state == SampleState::Saturated || total.value > usualLinkDowns(port);
        return total.value >= manyErrors || (counter != Counter::SymbolErrors && counter != Counter::RcvErrors);
    }

    std::vector<Counter> countersOverLimit(PortIndex port) const
    {
        std::vector<Counter> counters;
        if (seen().portsWithErrors().contains(port))
            std::ranges::copy_if(faultCounters, std::back_inserter(counters),
                                 [&](Counter counter) { return isOverLimit(port, counter); });
        return counters;
    }

    void reportErrors(Report& report, PortIndex port, const std::vector<Counter>& counters) const
    {
        double weight = 0;
        for (const Counter counter : counters)
            weight += static_cast<double>(seen().latest(port)[counter].value);
        report.add({Kind::DownPort, Severity::Warning, port, weight}, [this, port, counters](FindingData& finding) {
            finding.summary =
                phrase("{} is down, and its counters point to a failed link.", namePort(topology(), port));
            finding.evidence = {describeTotals(seen(), port, counters)};
            addDeviceAccount(finding, seen(), port);
            addPhysicalState(finding, topology(), port);
            finding.nextStep = phrase("If a cable is plugged in there, reseat or replace it.");
            finding.ports = {port};
            for (const Counter counter : counters)
                finding.chart.push_back({port, counter});
        });
    }

    std::vector<PortIndex> m_down;
    std::map<PortIndex, ModuleUse> m_modules;
};

} // namespace

std::unique_ptr<Detector> detectDownPorts(const Observations& seen)
{
    return std::make_unique<DownPorts>(seen);
}

} // namespace ibscope::detection
