// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/scenarios/demo.h"

#include "catalog/congestion.h"
#include "simulator/devices/congestionagent.h"
#include "simulator/devices/counterfields.h"
#include "simulator/scenarios/fabricbuilder.h"
#include "simulator/scenarios/jobs.h"

namespace ibscope::sim {
namespace {

using namespace std::chrono_literals;

constexpr LinkRate fdrLink{4, LinkSpeed::Fdr};
constexpr LinkRate edrLink{4, LinkSpeed::Edr};
constexpr LinkRate hdrLink{4, LinkSpeed::Hdr};
constexpr LinkRate ndrLink{4, LinkSpeed::Ndr};
/// Few enough for the congestion settings of all ports to get through ibsim's client library.
constexpr unsigned hdrSwitchPorts = 37;
/// Two fixed switches, and the two chips of one module of a director.
constexpr std::array demoSpineNames{"MF0;spine01:MQM8700/U1", "MF0;spine02:MQM8700/U1", "MF0;director:MCS8500/L01/U1",
                                    "MF0;director:MCS8500/L01/U2"};
constexpr unsigned demoSpines = demoSpineNames.size();
constexpr unsigned gpusPerRack = 16;
constexpr unsigned comparisonDevicesOfAKind = 6;

std::vector<NodeIndex> addDemoSwitches(FabricBuilder& builder)
{
    std::vector<NodeIndex> switches;
    switches.reserve(std::size(demoSpineNames));
    for (const char* name : demoSpineNames)
        switches.push_back(builder.addSwitch(name, Device::Quantum, hdrSwitchPorts, hdrLink));
    for (unsigned leaf = 1; leaf <= 8; ++leaf) {
        const auto name = [leaf](const char* model) { return fmt::format("MF0;leaf{:02}:{}/U1", leaf, model); };
        switches.push_back(leaf == 8 ? builder.addSwitch(name("MSB7700"), Device::SwitchIb, 36, edrLink)
                           : leaf == 5 || leaf == 6
                               ? builder.addSwitch(name("MQM9700"), Device::Quantum2, 65, ndrLink)
                               : builder.addSwitch(name("MQM8700"), Device::Quantum, hdrSwitchPorts, hdrLink));
        for (unsigned uplink = 0; uplink < 2 * demoSpines; ++uplink)
            builder.connect(switches.back(), 29 + uplink, switches[(uplink + 1) % demoSpines],
                            uplink < demoSpines ? leaf + 8 : leaf);
    }
    return switches;
}

class DemoScenario {
public:
    explicit DemoScenario(Model& model) : m_model(model) {}

    void run()
    {
        ageLinks(m_model);
        equipDevices();
        startJobs();
        breakCables();
        setWidthsApart();
        startCheckpoints();
        alterCongestionSettings();
    }

private:
    PortIndex indexOf(std::string_view name, std::uint8_t number = 1) const
    {
        return m_model.topology.node(m_model.findNode(name)).ports[number];
    }
    PortId idOf(std::string_view name, std::uint8_t number = 1) const
    {
        return m_model.topology.idOf(indexOf(name, number));
    }
    void apply(const Change& change) { applyChange(m_model, change); }

    void every(Duration period, Duration first, Change change)
    {
        m_model.repeat(first, period, [&model = m_model, change = std::move(change), epoch = m_model.traffic.epoch()] {
            if (std::holds_alternative<Incast>(change) && model.traffic.epoch() != epoch)
                return false;
            applyChange(model, change);
            return true;
        });
    }

    std::vector<PortIndex> hostsNamed(std::string_view prefix, unsigned first, unsigned last) const
    {
        std::vector<PortIndex> hosts;
        for (const PortIndex host : hostPortsOf(m_model.topology)) {
            const std::string_view name = m_model.topology.nodeOf(host).description;
            if (!name.starts_with(prefix))
                continue;
            const auto number = parseUnsigned(name.substr(prefix.size(), name.find(' ') - prefix.size()));
            if (number >= first && number <= last)
                hosts.push_back(host);
        }
        return hosts;
    }

    void equipDevices()
    {
        unsigned switches = 0;
        unsigned adapters = 0;
        for (NodeIndex index = 0; index < m_model.nodes.size(); ++index) {
            const Node& node = m_model.topology.node(index);
            DeviceProfile& profile = m_model.nodes[index].profile;
            if (++(node.isSwitch() ? switches : adapters) <= comparisonDevicesOfAKind)
                makeComparisonDevice(index);
            else if (m_model.ports[node.ports[1]].rate == ndrLink)
                profile.congestionControl = false;
        }
        m_model.nodes[m_model.findNode("leaf08")].profile.ignoresCongestionMads = true;
        // So that the comparison devices show both layouts of the extended speed counters.
        constexpr std::uint8_t fireCode = 1;
        apply(SetFecMode{idOf("spine01", 2), fireCode});
        apply(SetFecMode{idOf("gpu002 mlx5_0"), fireCode});
    }

    void makeComparisonDevice(NodeIndex index)
    {
        const Node& node = m_model.topology.node(index);
        m_model.setProfile(index, profileOf(node.isSwitch() ? Device::CompleteSwitch : Device::CompleteAdapter));
        m_model.nodes[index].distinctValues = true;
        // Old errors on a hundred cables would bury the faults that a running demo is there to show.
        for (const PortIndex port : node.ports) {
            if (port != noPort && (m_model.frozen || port == node.ports[1]))
                showDistinctCounters(m_model, port);
        }
        constexpr std::uint32_t unitsPerEntry = 9'700'000;
        const std::vector<PortIndex> peers = hostsNamed("gpu", 9, 24);
        for (unsigned entry = switchLogEntries; entry > 0; --entry) {
            const PortIndex port = node.ports[node.isSwitch() ? 1 + entry % 5 : 1];
            logCongestion(m_model, port, node.isSwitch() ? peers[entry + 15] : port, peers[entry],
                          entry * unitsPerEntry);
        }
    }

    void startJobs()
    {
        const auto among = [](const std::vector<PortIndex>& hosts, double load, double packetBytes) {
            return Job{hosts, hosts, load, packetBytes};
        };
        const std::vector<PortIndex> storage = hostsNamed("storage", 1, 8);
        // Not the server of the incast, whose victims' 32-bit XmitWait would fill at once.
        const std::vector<PortIndex> homeStorage = hostsNamed("storage", 4, 8);
        const std::vector<PortIndex> service{indexOf("mgmt01"), indexOf("login01"), indexOf("login02")};
        runJobs(m_model, std::array{
                             among(hostsNamed("gpu", 1, 16), 0.36, 4000),
                             among(hostsNamed("gpu", 17, 26), 0.5, 3800),
                             among(hostsNamed("gpu", 27, 32), 0.25, 3000),
                             among(hostsNamed("gpu", 33, 48), 0.22, 4000),
                             among(hostsNamed("cpu", 1, 12), 0.12, 700),
                             Job{storage, hostsNamed("gpu", 1, 48), 0.4, 4096, false},
                             Job{hostsNamed("cpu", 1, 12), homeStorage, 0.06, 2048, true},
                             Job{service, homeStorage, 0.0002, 900, false},
                             Job{storage, service, 0.0002, 1500, false},
                         });
    }

    void breakCables()
    {
        apply(GrowCounter{idOf("gpu037 mlx5_0"), Counter::SymbolErrors, 14});
        apply(DamagePackets{idOf("leaf05", 5), 1.5});
        apply(SetLinkRate{idOf("gpu029 mlx5_1"), {2, LinkSpeed::Hdr}, false});
        apply(SetCounter{idOf("cpu003"), Counter::XmitWait, allOnes(32)});
        m_model.after(15s, [&model = m_model, flap = Flap{idOf("cpu009"), 50s, 3s, 0}] { applyChange(model, flap); });
        every(30min, 7min, Reboot{idOf("cpu005").node, 70s});
        // It stops short of losing packets, so the standard counters never show it.
        m_model.after(
            30s, [&model = m_model, fade = Fade{idOf("leaf06", 31), 2, 4e-4, 7, 8min}] { applyChange(model, fade); });
        apply(RunStandbyManager{idOf("login01")});
    }

    /// As a dump of a real NDR cluster has them.
    void setWidthsApart()
    {
        apply(SetField{idOf("gpu044 mlx5_1"), AttributeId::PortCountersExtended, "PortRcvErrors", allOnes(64) - 39});
        apply(SetField{idOf("gpu046 mlx5_0"), AttributeId::PortCounters, "LinkDownedCounter", 2});
    }

    /// Six adapters write to one storage server at once, for five sixths of the time.
    void startCheckpoints()
    {
        Incast incast{idOf("storage03"), {}};
        for (const char* sender :
             {"gpu002 mlx5_0", "gpu002 mlx5_1", "gpu018 mlx5_0", "gpu021 mlx5_1", "gpu035 mlx5_0", "gpu040 mlx5_1"})
            incast.from.push_back(idOf(sender));
        apply(incast);
        every(120s, 120s, incast);
        every(120s, 100s, Incast{incast.to, {}});
    }

    void alterCongestionSettings()
    {
        constexpr AttributeId setting = AttributeId::SwitchCongestionSetting;
        apply(SetField{idOf("leaf03", 0), setting, "Threshold", 4, 0});
        every(10min, 130s, SetField{idOf("leaf07", 0), setting, "Marking_Rate", 40, 0});
        every(10min, 190s, SetField{idOf("leaf07", 0), setting, "Marking_Rate", 10, 0});
    }

    Model& m_model;
};

} // namespace

Topology buildDemo()
{
    FabricBuilder builder;
    const std::vector<NodeIndex> switches = addDemoSwitches(builder);
    const auto leaf = [&](unsigned number) { return switches[demoSpines + number - 1]; };
    const auto addHost = [&](std::string name, Device device, LinkRate rate, unsigned leafNumber, unsigned port,
                             unsigned ports = 1) {
        const NodeIndex host = builder.addAdapter(std::move(name), device, rate, ports);
        builder.connect(leaf(leafNumber), port, host, 1);
        return host;
    };

    const NodeIndex manager = addHost("mgmt01 mlx5_0", Device::ConnectX6, hdrLink, 7, 20);
    for (unsigned gpu = 0; gpu < 3 * gpusPerRack; ++gpu) {
        const unsigned rack = gpu / gpusPerRack;
        for (unsigned rail = 0; rail < 2; ++rail) {
            addHost(fmt::format("gpu{:03} mlx5_{}", gpu + 1, rail), rack == 2 ? Device::ConnectX7 : Device::ConnectX6,
                    rack == 2 ? ndrLink : hdrLink, 2 * rack + rail + 1, gpu % gpusPerRack + 1);
        }
    }
    for (unsigned number = 1; number <= 8; ++number) {
        const bool dualPort = number > 6;
        const NodeIndex server =
            addHost(fmt::format("storage{:02} mlx5_0", number), dualPort ? Device::ConnectX5 : Device::ConnectX6,
                    edrLink, 7, number, dualPort ? 2 : 1);
        if (dualPort)
            builder.connect(leaf(8), 14 + number, server, 2);
    }
    for (unsigned number = 1; number <= 12; ++number) {
        const bool old = number > 10;
        addHost(fmt::format("cpu{:03} {}", number, old ? "mlx4_0" : "mlx5_0"),
                old ? Device::ConnectX3 : Device::ConnectX4, old ? fdrLink : edrLink, 8, number);
    }
    addHost("login01 mlx5_0", Device::ConnectX5, edrLink, 8, 17);
    addHost("login02 mlx5_0", Device::ConnectX4, edrLink, 8, 18);
    for (const NodeIndex node : std::span(switches).first(switches.size() - 1))
        builder.addAggregationNode(node);
    return builder.finish(manager);
}

void runDemo(Model& model)
{
    DemoScenario(model).run();
}

} // namespace ibscope::sim
