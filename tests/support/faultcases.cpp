// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/faultcases.h"

#include "fabric/structure/structure.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

class FaultScript {
public:
    FaultScript(FaultCase& faultCase, std::uint64_t seed)
        : m_case(faultCase), m_fabric(faultCase.fabric), m_topology(m_fabric.topology()), m_random(seed * 7919 + 1)
    {
        const Tiers tiers = findTiers(m_topology);
        for (PortIndex port = 0; port < m_topology.ports().size(); ++port) {
            const PortIndex peer = m_topology.port(port).peer;
            if (peer == noPort || isInternalLink(m_topology, port) || port == m_topology.localPort)
                continue;
            if (!m_topology.nodeOf(port).isSwitch())
                m_hosts.push_back(m_topology.idOf(port));
            else if (tiers.tier[m_topology.port(port).node] < tiers.tier[m_topology.port(peer).node])
                m_uplinks.push_back(m_topology.idOf(port));
        }
        // Half of the faults are there from the start; the others begin while the fabric is watched.
        m_onset = below(2) == 0 ? 0s : fromSeconds(between(5, 25));
    }

    /// Jobs, reboots, errors of long ago, multicast relay errors and another tool's clears.
    void addHarmless()
    {
        m_fabric.startJobs(between(0.6, 0.8));
        for (std::size_t left = 2 + below(3); left > 0; --left) {
            const PortId host = takeHost();
            m_fabric.scheduleIn(fromSeconds(between(2, toSeconds(m_case.length) * 0.7)),
                                sim::Reboot{host.node, fromSeconds(between(10, 180)), left % 2 == 0});
        }
        for (int i = 0; i < 4; ++i) {
            m_fabric.apply(sim::SetCounter{anyUplink(), i % 2 == 0 ? Counter::SymbolErrors : Counter::RcvErrors,
                                           static_cast<std::uint64_t>(spread(1, 30000))});
            m_fabric.apply(sim::GrowCounter{anyUplink(), Counter::RcvSwitchRelayErrors, between(0.1, 20)});
            m_fabric.scheduleIn(fromSeconds(between(2, toSeconds(m_case.length))), sim::ClearCounters{anyUplink(), {}});
        }
    }

    /// Links with a high and steady raw BER, warm modules, a spare module, and another tool's clears.
    void addHarmlessHardware()
    {
        for (int i = 0; i < 3; ++i) {
            m_fabric.apply(sim::SetBitErrors{.port = anyUplink(), .raw = spread(1e-7, 4e-6), .fromTheStart = true});
            m_fabric.apply(sim::SetModuleTemperature{anyUplink(), between(66, 72)});
            m_fabric.scheduleIn(fromSeconds(between(2, toSeconds(m_case.length))), sim::ClearPhyCounters{anyUplink()});
        }
        const auto lane = static_cast<std::uint8_t>(below(4));
        const PortId dim = anyUplink();
        for (std::uint8_t each = 0; each < 4; ++each)
            m_fabric.apply(sim::SetLight{dim, each, each == lane ? -5.8 : between(-4, -2.5)});
    }

    void fadingCable()
    {
        inject(sim::Fade{anyEnd(), anyLane(), spread(2e-5, 8e-4), below(2) == 0 ? 0 : between(1, 3),
                         fromSeconds(between(60, 240))});
    }

    void noisyCable()
    {
        m_fabric.apply(sim::SetBitErrors{.port = anyEnd(), .raw = spread(5e-5, 3e-4), .fromTheStart = true});
    }

    void uncorrectedErrors()
    {
        inject(sim::SetBitErrors{
            .port = anyEnd(), .raw = spread(1e-9, 1e-7), .effective = spread(2e-11, 1e-9), .symbol = 0});
    }

    void weakLane()
    {
        const PortId port = anyOpticalEnd();
        const std::size_t form = below(3);
        inject(form == 0   ? sim::SetLight{.port = port, .lane = anyLane(), .receivedDbm = between(-14, -6.6)}
               : form == 1 ? sim::SetLight{.port = port, .lane = anyLane(), .sentDbm = between(-9, -3.8)}
                           : sim::SetLight{.port = port, .lane = anyLane(), .biasMilliamperes = between(11.2, 15)});
    }

    void hotModule()
    {
        const PortId port = anyOpticalEnd();
        // Either port of a twin cage names the module.
        m_case.culprits = {port};
        if (rateOf(port).speed == LinkSpeed::Ndr)
            m_case.culprits.push_back({port.node, static_cast<std::uint8_t>(((port.number - 1U) ^ 1U) + 1)});
        inject(sim::SetModuleTemperature{port, between(75.5, 90)});
    }

    void hotSwitch() { inject(sim::SetChipTemperature{blameNode(anyUplink().node), between(101, 115)}); }

    void failedFan()
    {
        inject(sim::SetFan{blameNode(anyUplink().node), static_cast<std::uint8_t>(1 + below(12)),
                           static_cast<std::uint16_t>(below(2) * below(2400))});
    }

    void oddFirmware()
    {
        const Guid node = blameNode(below(2) == 0 ? anyUplink().node : takeHost().node);
        inject(sim::SetFirmware{node, {below(2) == 0 ? 16U : 40U, 10, static_cast<std::uint32_t>(below(5000))}});
    }

    /// It failed before anyone looked, and left nothing in the standard counters.
    void deadCable()
    {
        const PortId port = blame(m_fabric.peerOf(takeHost()));
        m_fabric.apply(sim::Unplug{port, sim::DownReason::HighBer});
    }

    void pulledCable()
    {
        const PortId port = m_fabric.peerOf(takeHost());
        // With a twin-port module go two links.
        blameNode(port.node);
        injectLater(sim::PullCable{port});
    }

    void badCable()
    {
        const PortId port = anyEnd();
        const double perSecond = *signalBitsPerSecond(rateOf(port)) * spread(2e-12, 1e-9);
        const std::size_t form = below(3);
        if (form != 0)
            inject(sim::GrowCounter{port, Counter::RcvErrors, perSecond / (form == 1 ? 1 : 10)});
        if (form != 1)
            inject(sim::GrowCounter{port, Counter::SymbolErrors, perSecond});
    }

    void flap() { inject(sim::Flap{anyEnd(), fromSeconds(between(12, 40)), fromSeconds(spread(0.1, 6)), 0}); }
    void unpluggedUplink() { injectLater(sim::Unplug{blame(anyUplink())}); }
    void unpluggedHost() { injectLater(sim::Unplug{blame(takeHost())}); }
    void stuckInInit() { inject(sim::HoldInInit{anyEnd(), true}); }
    void noManager() { inject(sim::RunManager{false}); }
    void slowReceiver() { inject(sim::SlowReceiver{feed(blame(takeHost()), 1), between(0.1, 0.5)}); }

    void narrowLink()
    {
        const PortId port = anyEnd();
        inject(sim::SetLinkRate{port, {static_cast<std::uint8_t>(1 + below(2)), rateOf(port).speed}, false});
    }

    void slowLink() { inject(sim::SetLinkRate{anyEnd(), {4, below(2) == 0 ? LinkSpeed::Qdr : LinkSpeed::Fdr}, false}); }
    void slowerThanSiblings() { inject(sim::SetLinkRate{anyEnd(), {4, LinkSpeed::Fdr}, true}); }

    void discards()
    {
        const PortId port = below(2) == 0 ? anyUplink() : m_fabric.peerOf(takeHost());
        inject(sim::Discard{blame(port), static_cast<sim::DiscardCause>(below(4)), spread(0.5, 300)});
    }

    void silentNode()
    {
        const Guid node = below(3) == 0 ? anyUplink().node : takeHost().node;
        m_case.culprits = {{node, 0}};
        inject(sim::SetMadBehaviour{.node = node, .silent = true});
    }

    void saturatedCounter()
    {
        // A clear by another tool would cure it, and those come on uplinks only.
        inject(sim::SetCounter{blame(takeHost()), below(2) == 0 ? Counter::SymbolErrors : Counter::RcvErrors,
                               allOnes(64)});
    }

    void duplicateLid()
    {
        m_case.culprits = {takeHost(), takeHost()};
        inject(sim::SetLid{m_case.culprits[0], m_fabric.lidOf(m_case.culprits[1]), 0});
    }

    void duplicateGuid()
    {
        m_case.culprits = {{takeHost().node, 0}, {takeHost().node, 0}};
        inject(sim::ClaimGuid{m_case.culprits[0].node, m_case.culprits[1].node});
    }

    /// An uplink that was gone before anyone looked.
    void unevenUplinks()
    {
        const PortId port = blame(anyUplink());
        m_fabric.apply(sim::Unplug{port});
    }

    void incast()
    {
        sim::Incast incast{blame(takeHost()), {}};
        for (std::size_t left = 3 + below(6); left > 0; --left)
            incast.from.push_back(takeHost());
        inject(incast);
    }

    /// Flows between different hosts whose routes share one link between switches.
    void oversubscribedLink()
    {
        std::vector<PortId> flows;
        for (int tries = 0; tries < 100 && flows.size() < 6; ++tries) {
            m_case.culprits.clear();
            flows = flowsThrough(blame(below(2) == 0 ? anyUplink() : m_fabric.peerOf(anyUplink())));
            if (flows.size() >= 4 && tries > 20)
                break;
        }
        const double total = between(1.3, 1.9) * *payloadBitsPerSecond(rateOf(flows.at(0)));
        for (std::size_t i = 0; i < flows.size(); i += 2)
            inject(sim::SetFlow{static_cast<std::uint32_t>(i + 1), flows[i], flows[i + 1],
                                total * 2 / static_cast<double>(flows.size())});
    }

    void oddSetting()
    {
        const bool onSwitch = below(2) == 0;
        const PortId endport = onSwitch ? PortId{anyUplink().node, 0} : takeHost();
        const AttributeId id = onSwitch ? AttributeId::SwitchCongestionSetting : AttributeId::CaCongestionSetting;
        const std::string field = onSwitch ? (below(2) == 0 ? "Threshold" : "Marking_Rate") : "CCTI_Timer0";
        m_case.culprits = {{endport.node, 0}};
        inject(sim::SetField{endport, id, field, m_fabric.fieldValue(endport, id, field) ^ (1 + below(7)), 0});
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    double between(double low, double high) { return low + (high - low) * static_cast<double>(below(10'000)) / 10'000; }
    double spread(double low, double high) { return low * std::pow(high / low, between(0, 1)); }

    PortId takeHost()
    {
        std::swap(m_hosts[below(m_hosts.size())], m_hosts.back());
        const PortId host = m_hosts.back();
        m_hosts.pop_back();
        return host;
    }

    PortId anyUplink() { return m_uplinks[below(m_uplinks.size())]; }
    LinkRate rateOf(PortId port) const { return m_topology.port(m_topology.findPort(port).value()).rate; }

    PortId blame(PortId port)
    {
        m_case.culprits = {port, m_fabric.peerOf(port)};
        return port;
    }

    Guid blameNode(Guid node)
    {
        m_case.culprits = {{node, 0}};
        return node;
    }

    std::uint8_t anyLane() { return static_cast<std::uint8_t>(below(4)); }

    /// Copper does not run between switches.
    PortId anyOpticalEnd()
    {
        const PortId port = blame(anyUplink());
        return below(2) == 0 ? port : m_fabric.peerOf(port);
    }

    PortId anyEnd()
    {
        const PortId port = blame(below(2) == 0 ? anyUplink() : takeHost());
        return below(2) == 0 ? port : m_fabric.peerOf(port);
    }

    /// Jobs come and go, and a receiver that is sent nothing is not slow.
    PortId feed(PortId host, std::uint32_t flow)
    {
        inject(sim::SetFlow{flow, takeHost(), host, 0.6 * *payloadBitsPerSecond(rateOf(host))});
        return host;
    }

    /// Sender, receiver, sender, receiver: each host once, and no other link shared by all of them.
    std::vector<PortId> flowsThrough(PortId link)
    {
        std::vector<PortId> flows;
        std::map<PortId, std::size_t> uses;
        for (int tries = 0; tries < 600 && flows.size() < 8; ++tries) {
            const PortId from = m_hosts[below(m_hosts.size())];
            const PortId to = m_hosts[below(m_hosts.size())];
            const std::vector<PortId> route = from == to ? std::vector<PortId>() : m_fabric.route(from, to);
            const auto taken = [&](PortId port) { return port != link && uses.contains(port); };
            if (std::ranges::count(route, link) == 0 || std::ranges::any_of(route, taken))
                continue;
            for (const PortId port : route)
                ++uses[port];
            flows.insert(flows.end(), {from, to});
        }
        return flows;
    }

    void inject(sim::Change change)
    {
        m_onset == 0s ? m_fabric.apply(change) : m_fabric.scheduleIn(m_onset, std::move(change));
    }
    void injectLater(sim::Change change) { m_fabric.scheduleIn(std::max<Duration>(m_onset, 5s), std::move(change)); }

    FaultCase& m_case;
    SimulatedFabric& m_fabric;
    Topology m_topology;
    std::mt19937_64 m_random;
    std::vector<PortId> m_hosts;
    std::vector<PortId> m_uplinks;
    Duration m_onset{0};
};

struct FaultRecipe {
    std::string_view name;
    std::string_view kind;
    void (FaultScript::*inject)();
    Duration length = 130s;
    /// It shows only in registers, which devices before HDR lack.
    bool needsRegisters = false;
};

constexpr auto faultRecipes = std::to_array<FaultRecipe>({
    {"bad cable", "bad-cable", &FaultScript::badCable},
    {"flapping link", "flapping-link", &FaultScript::flap},
    {"unplugged uplink", "link-down", &FaultScript::unpluggedUplink},
    {"unplugged host", "link-down", &FaultScript::unpluggedHost, 11min},
    {"narrow link", "slow-link", &FaultScript::narrowLink},
    {"slow link", "slow-link", &FaultScript::slowLink},
    {"slower than siblings", "slow-link", &FaultScript::slowerThanSiblings},
    {"up but not Active", "inactive-link", &FaultScript::stuckInInit},
    {"discards", "discards", &FaultScript::discards},
    {"silent node", "silent-node", &FaultScript::silentNode},
    {"saturated counter", "saturated-counter", &FaultScript::saturatedCounter},
    {"duplicate LID", "duplicate-lid", &FaultScript::duplicateLid},
    {"duplicate GUID", "duplicate-guid", &FaultScript::duplicateGuid},
    {"no subnet manager", "no-subnet-manager", &FaultScript::noManager},
    {"uneven uplinks", "uneven-uplinks", &FaultScript::unevenUplinks},
    {"incast", "incast", &FaultScript::incast},
    {"slow receiver", "slow-receiver", &FaultScript::slowReceiver},
    {"oversubscribed link", "oversubscribed-link", &FaultScript::oversubscribedLink},
    {"odd congestion setting", "congestion-settings", &FaultScript::oddSetting},
    {"fading cable", "degrading-cable", &FaultScript::fadingCable, 7min, true},
    {"noisy cable", "degrading-cable", &FaultScript::noisyCable, 5min, true},
    {"uncorrected errors", "degrading-cable", &FaultScript::uncorrectedErrors, 5min, true},
    {"weak lane", "weak-lane", &FaultScript::weakLane, 5min, true},
    {"hot module", "hot-module", &FaultScript::hotModule, 5min, true},
    {"hot switch", "hot-device", &FaultScript::hotSwitch, 7min, true},
    {"failed fan", "failed-fan", &FaultScript::failedFan, 7min, true},
    {"odd firmware", "mixed-firmware", &FaultScript::oddFirmware, 7min, true},
    {"dead cable with a module", "down-port", &FaultScript::deadCable, 130s, true},
    {"pulled host cable", "link-down", &FaultScript::pulledCable, 130s, true},
});

bool namesCulprit(const std::vector<PortId>& named, const std::vector<PortId>& culprits)
{
    const bool oneNode = std::ranges::all_of(named, [&](PortId port) { return port.node == named.front().node; });
    const auto matches = [](PortId port, PortId culprit) {
        return port.node == culprit.node && (culprit.number == 0 || port.number == culprit.number);
    };
    return (named.size() <= 2 || oneNode) && std::ranges::find_first_of(named, culprits, matches) != named.end();
}

} // namespace

std::span<const std::string_view> faultNames()
{
    static const auto names = [] {
        std::array<std::string_view, faultRecipes.size()> all;
        std::ranges::transform(faultRecipes, all.begin(), &FaultRecipe::name);
        return all;
    }();
    return names;
}

FaultCase makeFaultCase(std::string_view fault, std::uint64_t seed, bool realTime)
{
    const auto recipe = std::ranges::find(faultRecipes, fault, &FaultRecipe::name);
    const bool healthy = recipe == faultRecipes.end();
    const Duration length = healthy ? 6min : recipe->length;
    sim::FatTree shape = sim::randomFatTree(seed);
    // The newest devices keep their congestion settings in vendor attributes.
    if (!healthy &&
        (recipe->inject == &FaultScript::oddSetting || (recipe->needsRegisters && shape.rate.speed < LinkSpeed::Hdr))) {
        shape.rate.speed = LinkSpeed::Hdr;
        shape.switches = sim::Device::Quantum;
        shape.adapters = sim::Device::ConnectX6;
    }
    FaultCase faultCase{SimulatedFabric(shape, {.seed = seed, .fast = !realTime, .headStart = realTime ? length : 0s}),
                        fault,
                        healthy ? "" : recipe->kind,
                        {},
                        length};
    FaultScript script(faultCase, seed);
    script.addHarmless();
    script.addHarmlessHardware();
    if (!healthy)
        (script.*recipe->inject)();
    return faultCase;
}

FaultVerdict judgeFaultCase(const FaultCase& faultCase)
{
    WatchedFabric watched(faultCase.fabric);
    watched.collect();
    watched.watch(faultCase.length - 10s);
    watched.audit();
    watched.watch(10s);

    FaultVerdict verdict;
    for (const auto& [id, finding] : watched.everRaised())
        verdict.raised.push_back(finding.summary);
    if (const Findings findings = watched.findings(); !findings.empty()) {
        const Finding& first = findings.front();
        verdict.firstFinding = first.summary;
        verdict.rightKind = first.kind == faultCase.expectedKind;
        verdict.named = faultCase.culprits.empty() ? verdict.rightKind
                                                   : namesCulprit(watched.idsOf(first.ports), faultCase.culprits);
    }
    return verdict;
}

} // namespace ibscope::test
