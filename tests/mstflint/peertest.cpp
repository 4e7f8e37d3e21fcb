// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/ticket.h"
#include "base/text.h"
#include "catalog/registers.h"
#include "history/cables/hardware.h"
#include "mstflint/peertools.h"
#include "polling/poller.h"
#include "support/servedfabric.h"

#include <gmock/gmock.h>

#include <set>

// NVIDIA's own tools and ibscope read one frozen simulated fabric, and must see the same.
namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using enum AttributeId;

struct Generation {
    const char* name;
    sim::Device switches;
    sim::Device adapters;
    LinkRate rate;
    std::uint8_t switchPorts;
    /// Of the leaf's port 6. Quantum-3 has no rule.
    const char* label;
    sim::ModuleKind module = sim::ModuleKind::ActiveOptical;
};

constexpr std::array generations{
    Generation{"Quantum2", sim::Device::Quantum2, sim::Device::ConnectX7, {4, LinkSpeed::Ndr}, 64, "1/3/2"},
    Generation{"Quantum2Split", sim::Device::Quantum2, sim::Device::ConnectX7, {2, LinkSpeed::Ndr}, 128, "1/2/1/2"},
    Generation{"Quantum", sim::Device::Quantum, sim::Device::ConnectX6, {4, LinkSpeed::Hdr}, 40, "1/6"},
    Generation{"QuantumSplit", sim::Device::Quantum, sim::Device::ConnectX6, {2, LinkSpeed::Hdr}, 80, "1/3/2"},
    Generation{"Quantum3",
               sim::Device::Quantum3,
               sim::Device::ConnectX7,
               {4, LinkSpeed::Ndr},
               144,
               "1/1/2",
               sim::ModuleKind::Transceiver}};

SimulatedFabric fabricOf(const Generation& generation)
{
    Topology topology = sim::buildFatTree(
        {.hostsPerLeaf = 8, .rate = generation.rate, .switches = generation.switches, .adapters = generation.adapters});
    for (NodeIndex node = 0; node < topology.nodes().size(); ++node) {
        if (topology.node(node).isSwitch())
            topology.addNode(topology.node(node).guid, NodeType::Switch, generation.switchPorts);
    }
    return SimulatedFabric::fromTopology(std::move(topology), {.frozen = true}).value();
}

class PeerTest : public testing::Test {
protected:
    /// Gives each field of one cable's two ends a value of its own, and reads them as ibscope does.
    void start(const Generation& generation)
    {
        m_fabric = fabricOf(generation);
        SimulatedFabric& fabric = *m_fabric;
        atSwitch = fabric.port("leaf01", 6);
        atHost = fabric.peerOf(atSwitch);
        constexpr std::uint8_t heartbeatErrors = 11;
        fabric.apply(sim::Unplug{atHost, heartbeatErrors});
        fabric.apply(sim::Plug{atHost, {}});
        for (const auto& [end, step] : {std::pair(atSwitch, 1.0), std::pair(atHost, 1.3)}) {
            fabric.apply(sim::SetModule{end, end == atHost ? sim::ModuleKind::Transceiver : generation.module,
                                        fmt::format("Maker {}", step), fmt::format("Part {}", step),
                                        fmt::format("Serial {}", step)});
            fabric.apply(sim::SetDiagnosis{end, 49, std::string(150, 'x') + " and the end"});
            for (std::uint8_t lane = 0; lane < generation.rate.lanes; ++lane) {
                fabric.apply(sim::SetLight{end, lane, -step - 0.7 * lane, step + 0.3 * lane, 6 * step + lane});
                fabric.apply(sim::SetBitErrors{end, 2e-4 * step + 5e-5 * lane, lane, 3e-11 * step, 7e-14 * step, true});
            }
        }
        fabric.apply(sim::SetFan{atSwitch.node, 2, 1200});
        fabric.apply(sim::SetFan{atSwitch.node, 9, 24000});
        fabric.apply(sim::EnableAlgorithm{atHost.node, 0, false});
        fabric.apply(sim::EnableAlgorithm{atHost.node, 1, true});
        fabric.apply(sim::SetAlgorithmParameter{atHost.node, 1, 1, 4711});
        readOurselves();
        m_served.emplace(fabric);
    }

    const Topology& topology() const { return *m_hardware.topology(); }
    PortIndex indexOf(PortId port) const { return topology().findPort(port).value(); }
    std::string_view factOf(PortId owner, const char* name) const { return findFact(m_facts, owner, name); }

    /// `theirs` is in the field's unit.
    void expectField(PortId port, AttributeId id, const std::string& name, double theirs, double error = 0)
    {
        const Reading& reading = m_readings.at({attribute(id).perPort ? port : PortId{port.node, 0}, id});
        const std::size_t index = fieldIndex(id, name);
        const Field& field = attribute(id).fields[index];
        ASSERT_TRUE(hasValue(reading[index].state)) << name;
        EXPECT_NEAR(field.role == FieldRole::Gauge ? scaledValue(field, reading[index].value)
                                                   : static_cast<double>(reading[index].value),
                    theirs, error)
            << name;
        compared.insert(field.stem);
        m_values[id][name][port] = theirs;
    }

    /// To the last bit, which a double does not hold.
    void expectBits(PortId port, AttributeId id, const std::string& name, std::uint64_t theirs)
    {
        const Reading& reading = m_readings.at({attribute(id).perPort ? port : PortId{port.node, 0}, id});
        const std::size_t index = fieldIndex(id, name);
        ASSERT_TRUE(hasValue(reading[index].state)) << name;
        EXPECT_EQ(reading[index].value, theirs) << name;
        compared.insert(attribute(id).fields[index].stem);
        m_values[id][name][port] = static_cast<double>(theirs);
    }

    /// Two fields that always have the same value could be swapped unseen, and one that is always 0 could be misplaced.
    void expectEachFieldHadItsOwnValue() const
    {
        for (const auto& [id, fields] : m_values) {
            std::map<std::map<PortId, double>, std::string> owners;
            for (const auto& [name, values] : fields) {
                // ibscope works out the first two. The bins' limits run from 0 to 15, and so include any FEC type.
                if (name == "SlowestFan" || name == "AlgorithmSlot" || name == "FecBinMostErrors0" || name == "FecType")
                    continue;
                EXPECT_TRUE(std::ranges::any_of(values, [](const auto& each) { return each.second != 0; })) << name;
                EXPECT_EQ(owners.try_emplace(values, name).first->second, name);
            }
        }
    }

    PeerRegister peerRegister(PortId port, const std::string& name, const std::string& indexes = {},
                              const std::string& options = {}) const
    {
        return {*m_served, m_fabric->lidOf(port), name, indexes, options};
    }

    /// With pnat 1 a switch takes the port's InfiniBand number.
    PeerRegister portRegister(PortId port, const std::string& name, const std::string& indexes,
                              const std::string& options = {}) const
    {
        return peerRegister(port, name,
                            fmt::format("local_port={},lp_msb=0,pnat={:d},{}", port.number, port == atSwitch, indexes),
                            options);
    }

    PeerRegister diagnosticPage(PortId port, unsigned number) const
    {
        return portRegister(port, "PDDR",
                            fmt::format("port_type=0,plane_ind=0,module_ind_type=0,page_select={}", number));
    }

    void compareWithMstlink(PortId port)
    {
        const PeerLink link(*m_served, portCommands(topology(), indexOf(port)).mlxlink);
        const PeerRegister page = diagnosticPage(port, 3);
        // mstlink 4.31 leaves out this factor, which its own register database says to apply.
        const double biasUnit = 1e-3 * (1U << page["tx_bias_scaling_factor"]);
        compareTexts(port, link.shown.at("Module Info"), page);
        compareModule(port, link.shown.at("Module Info"), biasUnit);
        const auto& limits = link.shown.at("DDM Thresholds");
        for (const auto& [limit, theirs] :
             {std::pair("HighAlarm", "High alarm"), std::pair("HighWarning", "High warning"),
              std::pair("LowWarning", "Low warning"), std::pair("LowAlarm", "Low alarm")}) {
            const std::vector<double> values = numbersIn(limits.at(theirs + std::string(" threshold")));
            expectField(port, Module, fmt::format("ModuleTemperature{}", limit), values.at(0));
            expectField(port, Module, fmt::format("ModuleVoltage{}", limit), values.at(1), 1e-3);
            // The alarms come to us in whole microwatts, and to it in tenths.
            expectField(port, Module, fmt::format("RxPower{}", limit), values.at(2), 0.02);
            expectField(port, Module, fmt::format("TxPower{}", limit), values.at(3), 0.02);
            expectField(port, Module, fmt::format("Bias{}", limit), values.at(4) * biasUnit, 1e-6);
        }

        const auto& counters = link.shown.at("Physical Counters and BER Info");
        const BitCounts ours = m_hardware.end(indexOf(port)).sinceClear;
        for (const auto& [kind, name] :
             {std::pair(BitErrors::Raw, "Raw Physical BER"), std::pair(BitErrors::Effective, "Effective Physical BER"),
              std::pair(BitErrors::Symbol, "Symbol BER")}) {
            // It has the device's figure, which is cut to one digit, and ours is worked out from the counters.
            const double theirs = numbersIn(counters.at(name)).at(0);
            EXPECT_THAT(ours.ber(kind), testing::Optional(testing::AllOf(
                                            testing::Ge(0.999 * theirs),
                                            testing::Lt(theirs + std::pow(10, std::floor(std::log10(theirs) + 1e-9))))))
                << name;
        }
        EXPECT_EQ(numbersIn(counters.at("Raw Physical Errors Per Lane")),
                  std::vector<double>(ours.laneErrors.begin(), ours.laneErrors.end()));
        EXPECT_EQ(link.shown.at("Troubleshooting Info").at("Recommendation"), factOf(port, fact::diagnosis));
        EXPECT_EQ(link.shown.at("Tool Information").at("Firmware Version"), factOf({port.node, 0}, fact::firmware));
        for (unsigned bin = 0; bin < fecBinCount; ++bin) {
            expectField(port, FecHistogram, fmt::format("FecBin{}", bin),
                        std::stod(link.collected.at(fmt::format("hist{}", bin))));
            expectField(port, FecHistogram, fmt::format("FecBinMostErrors{}", bin),
                        std::stod(link.collected.at(fmt::format("bin{}_high_value", bin))));
        }
    }

    std::set<std::string> compared;
    PortId atSwitch;
    PortId atHost;

private:
    void readOurselves()
    {
        const auto poller = makePoller(m_fabric->attach());
        poller->submit(Schedule{.activity = Schedule::Activity::Survey});
        for (const Time end = m_fabric->now() + patience; m_fabric->now() < end;) {
            const std::optional<Update> update = poller->next(1s).value();
            const bool first = !m_hardware.topology();
            if (!update)
                continue;
            m_hardware.take(*update);
            if (const auto* facts = std::get_if<Facts>(&*update))
                carryForward(m_facts, *facts);
            if (first && m_hardware.topology())
                poller->submit(Request{1, ReadRequest{everyItem()}});
            if (const auto* response = std::get_if<Response>(&*update)) {
                m_hardware.take(response->readings);
                for (const Reading& reading : response->readings) {
                    PortId owner = topology().idOf(reading.port);
                    owner.number = attribute(reading.attribute).perPort ? owner.number : 0;
                    m_readings[{owner, reading.attribute}] = reading;
                }
                return;
            }
        }
        throw std::runtime_error("The registers were not read.");
    }

    std::vector<ReadItem> everyItem() const
    {
        std::vector<ReadItem> items;
        for (const Attribute& each : allAttributes()) {
            for (const PortIndex port : {indexOf(atSwitch), indexOf(atHost)}) {
                if (each.madClass == MadClass::Vendor)
                    items.push_back({each.perPort ? port : topology().endportOf(port), each.id});
            }
        }
        return items;
    }

    void compareTexts(PortId port, const nlohmann::json& module, const PeerRegister& page) const
    {
        for (const auto& [ours, theirs] :
             {std::pair(fact::vendor, "Vendor Name"), std::pair(fact::partNumber, "Vendor Part Number"),
              std::pair(fact::serial, "Vendor Serial Number"), std::pair(fact::revision, "Rev"),
              std::pair(fact::moduleFirmware, "FW Version")}) {
            // mstlink drops the spaces inside a text, and mstreg keeps them.
            std::string text(factOf(port, ours));
            std::erase(text, ' ');
            EXPECT_EQ(module.at(theirs), text);
        }
        for (const auto& [ours, theirs] :
             {std::pair(fact::vendor, "vendor_name"), std::pair(fact::partNumber, "vendor_pn"),
              std::pair(fact::serial, "vendor_sn")})
            EXPECT_EQ(trimmed(page.text(theirs)), factOf(port, ours));
    }

    void compareModule(PortId port, const nlohmann::json& module, double biasUnit)
    {
        const ibscope::Module ours = m_hardware.end(indexOf(port)).module;
        EXPECT_EQ(ours.metres.value_or(0), numbersIn(module.at("Transfer Distance [m]")).at(0));
        expectField(port, Module, "ModuleTemperature", numbersIn(module.at("Temperature [C]")).at(0), 1);
        expectField(port, Module, "ModuleVoltage", numbersIn(module.at("Voltage [mV]")).at(0) / 1000, 1e-4);
        expectField(port, Module, "Wavelength", numbersIn(module.at("Wavelength [nm]")).at(0));
        for (const auto& [level, theirs, unit] : {std::tuple("RxPower", "Rx Power Current [dBm]", 1.0),
                                                  {"TxPower", "Tx Power Current [dBm]", 1.0},
                                                  {"Bias", "Bias Current [mA]", biasUnit}}) {
            // The lanes, and then the two limits.
            const std::vector<double> values = numbersIn(module.at(theirs));
            ASSERT_EQ(values.size(), ours.lanes.size() + 2) << theirs;
            for (std::size_t lane = 0; lane < ours.lanes.size(); ++lane)
                expectField(port, Module, fmt::format("{}Lane{}", level, lane), values[lane] * unit, 0.0011 * unit);
        }
    }

    std::optional<SimulatedFabric> m_fabric;
    std::optional<ServedFabric> m_served;
    Hardware m_hardware;
    Facts m_facts;
    std::map<std::pair<PortId, AttributeId>, Reading> m_readings;
    std::map<AttributeId, std::map<std::string, std::map<PortId, double>>> m_values;
};

class Mstlink : public PeerTest, public testing::WithParamInterface<std::size_t> {};

TEST_P(Mstlink, FindsBothEndsByOurCommandAndSeesWhatWeSee)
{
    start(generations.at(GetParam()));
    EXPECT_EQ(labelOf(topology(), indexOf(atSwitch)), generations.at(GetParam()).label);
    compareWithMstlink(atSwitch);
    compareWithMstlink(atHost);
}

INSTANTIATE_TEST_SUITE_P(Of, Mstlink, testing::Range<std::size_t>(0, generations.size()),
                         [](const auto& test) { return generations.at(test.param).name; });

class Mstreg : public PeerTest {
protected:
    void compareNode(PortId port)
    {
        const PortId node{port.node, 0};
        const PeerRegister mgir = peerRegister(port, "MGIR");
        expectBits(port, GeneralInfo, "Uptime", mgir["uptime"]);
        EXPECT_EQ(factOf(node, fact::psid), mgir.text("psid", 1));
        const PeerRegister msgi = peerRegister(port, "MSGI");
        EXPECT_EQ(factOf(node, fact::serial), msgi.text("serial_number"));
        EXPECT_EQ(factOf(node, fact::partNumber), msgi.text("part_number"));
        EXPECT_EQ(factOf(node, fact::model), msgi.text("product_name"));
        const PeerRegister mtmp = peerRegister(port, "MTMP", "sensor_index=0,slot_index=0,asic_index=0,ig=0,i=0");
        expectBits(port, ChipSensor, "ChipTemperature", mtmp["temperature"]);
        expectBits(port, ChipSensor, "ChipTemperaturePeak", mtmp["max_temperature"]);
        expectBits(port, ChipSensor, "ChipTemperatureHighWarning", mtmp["temperature_threshold_hi"]);
    }

    void compareFans()
    {
        const PeerRegister fore = peerRegister(atSwitch, "FORE");
        expectBits(atSwitch, Fans, "FansTooSlow", fore["fan_under_limit_msb"] << 10 | fore["fan_under_limit"]);
        expectBits(atSwitch, Fans, "FansTooFast", fore["fan_over_limit_msb"] << 10 | fore["fan_over_limit"]);
        for (const unsigned fan : {2U, 9U, 14U}) {
            const std::uint64_t rpm = peerRegister(atSwitch, "MFSM", fmt::format("tacho={}", fan))["rpm"];
            expectBits(atSwitch, Fans, fmt::format("FanSpeed{}", fan), rpm);
            if (fan == 2)
                expectBits(atSwitch, Fans, "SlowestFan", rpm);
        }
    }

    void comparePages(PortId port)
    {
        const PeerRegister module = diagnosticPage(port, 3);
        for (const auto& [ours, theirs] :
             {std::pair("ModuleType", "cable_type"), std::pair("ModuleForm", "cable_identifier"),
              std::pair("ModuleState", "module_st"), std::pair("ModuleTemperature", "temperature")})
            expectBits(port, Module, ours, module[theirs]);
        expectBits(port, LinkDiagnosis, "DiagnosisCode", diagnosticPage(port, 1)["monitor_opcode"]);
        const PeerRegister down = diagnosticPage(port, 6);
        for (const auto& [ours, theirs] :
             {std::pair("LinkDownSide", "down_blame"), std::pair("LocalReason", "local_reason_opcode"),
              std::pair("RemoteReason", "remote_reason_opcode"), std::pair("LinkDownReason", "e2e_reason_opcode")})
            expectBits(port, LastLinkDown, ours, down[theirs]);
    }

    void compareCounters(PortId port)
    {
        const auto group = [&](unsigned number) {
            return portRegister(
                port, "PPCNT",
                fmt::format("port_type=0,plane_ind=0,swid=0,prio_tc=0,grp_profile=0,lp_gl=0,grp={}", number));
        };
        const PeerRegister bits = group(0x16);
        for (const auto& [ours, theirs] :
             {std::pair("MillisecondsSinceClear", "time_since_last_clear"),
              std::pair("ReceivedBits", "phy_received_bits"), std::pair("PhySymbolErrors", "phy_symbol_errors"),
              std::pair("CorrectedBits", "phy_corrected_bits"), std::pair("EffectiveErrors", "phy_effective_errors")})
            expectBits(port, BitErrors, ours, bits.counter(theirs));
        for (unsigned lane = 0; lane < portLaneCount; ++lane)
            expectBits(port, BitErrors, fmt::format("RawErrorsLane{}", lane),
                       bits.counter(fmt::format("phy_raw_errors_lane{}", lane)));
        for (const auto& [ours, theirs] : {std::pair<const char*, std::string>("DeviceRawBer", "raw"),
                                           {"DeviceEffectiveBer", "effective"},
                                           {"DeviceSymbolBer", "symbol"}})
            expectBits(port, BitErrors, ours, bits[theirs + "_ber_magnitude"] << 8 | bits[theirs + "_ber_coef"]);
        const PeerRegister plr = group(0x22);
        for (const auto& [ours, theirs] :
             {std::pair("PlrRcvCodewords", "plr_rcv_codes"), std::pair("PlrRcvRejected", "plr_rcv_code_err"),
              std::pair("PlrRcvUncorrectable", "plr_rcv_uncorrectable_code"),
              std::pair("PlrXmitCodewords", "plr_xmit_codes"), std::pair("PlrXmitRetried", "plr_xmit_retry_codes"),
              std::pair("PlrRetryEvents", "plr_xmit_retry_events"), std::pair("PlrSyncEvents", "plr_sync_events")})
            expectBits(port, Retransmission, ours, plr.counter(theirs));
        expectBits(port, FecHistogram, "FecType",
                   portRegister(port, "PPHCR", "port_type=0,plane_ind=0,hist_type=0")["active_hist_type"]);
    }

    void compareAlgorithm()
    {
        const auto ask = [&](unsigned command, unsigned parameter = 0, unsigned slot = 1) {
            return portRegister(atHost, "PPCC",
                                fmt::format("target_app=0,algo_slot={},algo_param_index={}", slot, parameter),
                                fmt::format("cmd_type={}", command));
        };
        const auto nameIn = [](const PeerRegister& reply) {
            return reply.text("text").substr(0, reply.text("text").find(','));
        };
        expectBits(atHost, CongestionAlgorithm, "AlgorithmSlot", ask(3, 0, 0)["value"] == 0 ? 1 : 0);
        expectBits(atHost, CongestionAlgorithm, "AlgorithmEnabled", ask(3)["value"]);
        const PeerRegister algorithm = ask(0);
        expectBits(atHost, CongestionAlgorithm, "AlgorithmId", algorithm["value"]);
        EXPECT_EQ(factOf(atHost, fact::algorithm), nameIn(algorithm));
        expectBits(atHost, CongestionAlgorithm, "ParameterCount", ask(4)["value"]);
        for (unsigned number = 0; number < 2; ++number)
            expectBits(atHost, CongestionAlgorithm, fmt::format("Parameter{}", number), ask(6, number)["value"]);
        EXPECT_EQ(factOf(atHost, fact::parameters), nameIn(ask(5, 0)) + ',' + nameIn(ask(5, 1)));
    }
};

TEST_F(Mstreg, DecodesEveryOtherFieldOfTheCatalogAsWeDo)
{
    start(generations.front());
    for (const PortId port : {atSwitch, atHost}) {
        compareWithMstlink(port);
        compareNode(port);
        comparePages(port);
        compareCounters(port);
    }
    compareFans();
    compareAlgorithm();
    expectEachFieldHadItsOwnValue();
    for (const Attribute& each : allAttributes()) {
        // Neither tool prints GeneralInfo's capabilities, but they too read these registers only where it is set.
        for (const Field& field : each.fields)
            EXPECT_TRUE(each.madClass != MadClass::Vendor || compared.contains(field.stem) ||
                        field.name == "HasRegisters")
                << field.name << " was not compared";
    }
}

} // namespace
} // namespace ibscope::test
