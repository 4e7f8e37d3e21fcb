// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/registers.h"
#include "analysis/audit.h"
#include "analysis/findings.h"
#include "pollertest.h"
#include "support/registerreplies.h"

#include <random>
#include <set>

using namespace std::chrono_literals;

namespace ibscope::test {
namespace {

using enum AttributeId;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Optional;

/// 4 switches and 12 adapters.
constexpr sim::FatTree registerTree{.leaves = 2, .spines = 2, .hostsPerLeaf = 6};

std::vector<AttributeId> vendorAttributes()
{
    std::vector<AttributeId> ids;
    for (const Attribute& each : allAttributes()) {
        if (each.madClass == MadClass::Vendor)
            ids.push_back(each.id);
    }
    return ids;
}

/// In its unit; absent unless the field has a value.
std::optional<double> numberIn(const Reading& reading, std::string_view name)
{
    const std::size_t field = fieldIndex(reading.attribute, name);
    if (!hasValue(reading[field].state))
        return std::nullopt;
    return scaledValue(attribute(reading.attribute).fields[field], reading.values[field]);
}

auto isNear(double expected, double error = 0.01)
{
    return Optional(testing::DoubleNear(expected, error));
}

class Registers : public PollerTest {
protected:
    Registers() { fabric.emplace(registerTree); }

    void TearDown() override
    {
        EXPECT_EQ(fabric->statistics().harmfulReads + fabric->statistics().sets, 0U);
        EXPECT_LE(fabric->statistics().mostVendorMadsToOneNode, 1U);
    }

    void survey(PollerSettings settings = {}) { attach({.activity = Schedule::Activity::Survey}, std::move(settings)); }
    void collect(PollerSettings settings = {})
    {
        attach({.period = 2s, .collections = defaultCollections()}, std::move(settings));
    }

    Reading read(PortId id, AttributeId attribute)
    {
        return ask(ReadRequest{{{indexOf(id), attribute}}}).readings.at(0);
    }
    std::string factOf(PortId owner, const char* name) const { return std::string(findFact(facts, owner, name)); }

    Reading newest(PortId id, AttributeId attribute) const
    {
        const auto found = std::find_if(readings.rbegin(), readings.rend(), [&](const Reading& reading) {
            return reading.port == indexOf(id) && reading.attribute == attribute;
        });
        return found == readings.rend() ? Reading{.attribute = attribute} : *found;
    }

    std::size_t portsWith(AttributeId id, SampleState state = SampleState::Valid) const
    {
        std::set<PortIndex> ports;
        for (const Reading& reading : readings) {
            if (reading.attribute == id && reading.state == state)
                ports.insert(reading.port);
        }
        return ports.size();
    }

    std::size_t linkedPorts() const { return std::ranges::count_if(topology->ports(), &Port::linked); }
};

TEST_F(Registers, TwinPortsEachShowTheirOwnLanes)
{
    fabric->apply(sim::SetModule{port("leaf01", 3), sim::ModuleKind::Transceiver, "ACME", "PN-1", "SN-1"});
    for (const std::uint8_t number : std::array<std::uint8_t, 2>{3, 4}) {
        for (std::uint8_t lane = 0; lane < 4; ++lane)
            fabric->apply(sim::SetLight{port("leaf01", number), lane, -0.5 * number - lane,
                                        0.25 * number + lane * 0.125, 10.0 * number + lane});
    }
    fabric->apply(sim::SetModuleTemperature{port("leaf01", 3), -4.5});
    survey();
    for (const std::uint8_t number : std::array<std::uint8_t, 2>{3, 4}) {
        const Reading module = read(port("leaf01", number), Module);
        for (int lane = 0; lane < 4; ++lane) {
            EXPECT_THAT(numberIn(module, fmt::format("RxPowerLane{}", lane)), isNear(-0.5 * number - lane));
            EXPECT_THAT(numberIn(module, fmt::format("TxPowerLane{}", lane)), isNear(0.25 * number + lane * 0.125));
            EXPECT_THAT(numberIn(module, fmt::format("BiasLane{}", lane)), isNear((10.0 * number + lane) / 1000, 1e-5));
        }
        EXPECT_THAT(numberIn(module, "ModuleTemperature"), isNear(-4.5));
        for (const std::string of : {"ModuleTemperature", "ModuleVoltage", "RxPower", "TxPower", "Bias"}) {
            std::vector<double> limits;
            for (const char* limit : {"LowAlarm", "LowWarning", "HighWarning", "HighAlarm"})
                limits.push_back(numberIn(module, of + limit).value());
            EXPECT_EQ(std::ranges::adjacent_find(limits, std::greater_equal()), limits.end()) << of;
        }
        const PortId id = port("leaf01", number);
        EXPECT_THAT((std::array{factOf(id, fact::vendor), factOf(id, fact::partNumber), factOf(id, fact::serial),
                                factOf(id, fact::type)}),
                    ElementsAre("ACME", "PN-1", "SN-1", "OSFP transceiver"));
    }
    EXPECT_EQ(topology->port(indexOf(port("leaf01", 4))).label, "1/2/2");
}

TEST_F(Registers, WholeDbmFromOlderFirmwareIsNotTakenForMicrowatts)
{
    fabric->apply(sim::SetVendorBehaviour{.wholeDbm = true, .moduleBytesAtOnce = 48});
    fabric->apply(sim::SetModule{port("node0002")});
    fabric->apply(sim::SetLight{port("node0002"), 1, -7, 2});
    survey();
    const Reading module = read(port("node0002"), Module);
    EXPECT_THAT(numberIn(module, "RxPowerLane1"), isNear(-7));
    EXPECT_THAT(numberIn(module, "TxPowerLane1"), isNear(2));
    EXPECT_LT(numberIn(module, "RxPowerLowWarning").value(), 0);
}

TEST_F(Registers, CopperAndAnEmptyCageHaveNoLightAndTextStaysText)
{
    fabric->apply(sim::SetModule{port("leaf01", 3), sim::ModuleKind::Copper, "A\x1b[2J\n\xff"});
    survey();
    const Reading copper = read(port("leaf01", 3), Module);
    EXPECT_EQ(numberIn(copper, "ModuleType"), static_cast<int>(ModuleType::Copper));
    EXPECT_EQ(numberIn(copper, "RxPowerLane0"), std::nullopt);
    EXPECT_EQ(factOf(port("leaf01", 3), fact::vendor), "A [2J");

    fabric->apply(sim::PullCable{port("leaf01", 3)});
    EXPECT_EQ(numberIn(read(port("leaf01", 3), Module), "ModuleType"), static_cast<int>(ModuleType::Unplugged));
    EXPECT_THAT(facts.list, IsEmpty());
}

TEST_F(Registers, BitErrorsGrowAtTheTrueRateAndAClearIsSeenEvenIfTheyHaveGrownBack)
{
    fabric->apply(sim::SetBitErrors{.port = port("leaf02", 5), .raw = 1e-6, .effective = 1e-10});
    survey();
    const auto growth = [](const Reading& from, const Reading& to, const char* name) {
        return numberIn(to, name).value() - numberIn(from, name).value();
    };
    const Reading first = read(port("leaf02", 5), BitErrors);
    fabric->advance(60s);
    const Reading second = read(port("leaf02", 5), BitErrors);
    EXPECT_NEAR(growth(first, second, "CorrectedBits") / growth(first, second, "ReceivedBits"), 1e-6, 4.1e-7)
        << "the simulator lets it drift by 40%";
    EXPECT_NEAR(growth(first, second, "EffectiveErrors") / growth(first, second, "ReceivedBits"), 1e-10, 2e-11);

    fabric->apply(sim::ClearPhyCounters{port("leaf02", 5)});
    fabric->advance(10s);
    const Reading cleared = read(port("leaf02", 5), BitErrors);
    fabric->advance(60s);
    fabric->apply(sim::ClearPhyCounters{port("leaf02", 5)});
    fabric->advance(60s);
    const Reading regrown = read(port("leaf02", 5), BitErrors);
    EXPECT_GT(growth(cleared, regrown, "MillisecondsSinceClear"), 0);
    for (const std::size_t field : counterFields(attribute(BitErrors)))
        EXPECT_THAT((std::array{second.states[field], cleared.states[field], regrown.states[field]}),
                    ElementsAre(SampleState::Valid, SampleState::Reset, SampleState::Reset));
}

TEST_F(Registers, NodesGiveFirmwareSensorsAndFans)
{
    const PortId leaf = port("leaf02", 0);
    fabric->apply(sim::SetFirmware{leaf.node, {31, 2012, 1024}, "MT_0000000579"});
    fabric->apply(sim::SetChipTemperature{leaf.node, 71.625});
    fabric->apply(sim::SetFan{leaf.node, 3, 120});
    survey();
    const double uptime = numberIn(read(leaf, GeneralInfo), "Uptime").value();
    EXPECT_EQ(factOf(leaf, fact::firmware), "31.2012.1024");
    EXPECT_EQ(factOf(leaf, fact::psid), "MT_0000000579");
    EXPECT_NE(factOf(leaf, fact::serial), "");
    EXPECT_THAT(numberIn(read(leaf, ChipSensor), "ChipTemperature"), isNear(71.625));
    const Reading fans = read(leaf, Fans);
    EXPECT_THAT((std::array{numberIn(fans, "FanSpeed0"), numberIn(fans, "FanSpeed3"), numberIn(fans, "SlowestFan"),
                            numberIn(fans, "FansTooSlow")}),
                ElementsAre(std::nullopt, 120, 120, 1 << 3));
    EXPECT_EQ(read(port("node0001"), Fans).state, SampleState::Unsupported);
    fabric->advance(100s);
    EXPECT_THAT(numberIn(read(leaf, GeneralInfo), "Uptime"), isNear(uptime + 100, 1));
}

TEST_F(Registers, ALongDiagnosisIsReadToItsEnd)
{
    const std::string message = std::string(225, 'a') + " end";
    fabric->apply(sim::SetDiagnosis{port("leaf01", 2), 15, message});
    survey();
    EXPECT_EQ(numberIn(read(port("leaf01", 2), LinkDiagnosis), "DiagnosisCode"), 15);
    EXPECT_EQ(factOf(port("leaf01", 2), fact::diagnosis), message);
}

TEST_F(Registers, MtuLanesAndManagersAreRead)
{
    fabric->apply(sim::SetLinkLimits{port("leaf01", 2), 4, 2});
    fabric->apply(sim::RunStandbyManager{port("node0009"), 7});
    collect();
    runFor(30s);
    const Reading link = newest(port("leaf01", 2), PortInfo);
    EXPECT_EQ(mtuBytes(link[fieldIndex(PortInfo, "NeighborMTU")].value), 2048U);
    EXPECT_EQ(dataVlCount(link[fieldIndex(PortInfo, "OperVLs")].value), 2U);
    EXPECT_EQ(portsWith(SmInfo), 2U);
    EXPECT_THAT(newest(port("node0009"), SmInfo).values, ElementsAre(2, 7));

    fabric->apply(sim::RunStandbyManager{.port = port("node0009"), .running = false});
    runFor(7min);
    EXPECT_EQ(newest(port("node0009"), SmInfo).state, SampleState::Unsupported);
}

TEST_F(Registers, TheFirstRoundIsQuickAndWithinTheBudgetAndLaterOnesRepeatNoFact)
{
    sim::FatTree shape = registerTree;
    shape.hostsPerLeaf = 30;
    fabric.emplace(shape);
    attach({.period = 1h, .collections = defaultCollections()});
    nextSweep();
    for (int second = 0; second < 30; ++second) {
        const std::uint64_t before = fabric->statistics().total();
        runFor(1s);
        EXPECT_LT(fabric->statistics().total() - before, 500U);
    }
    for (const AttributeId id : {BitErrors, FecHistogram, Retransmission, PortInfo})
        EXPECT_EQ(portsWith(id), linkedPorts()) << attribute(id).name;
    EXPECT_EQ(portsWith(CongestionAlgorithm), 60U);
    EXPECT_EQ(portsWith(GeneralInfo), 64U);
    const std::size_t given = factsGiven;
    runFor(6min);
    EXPECT_EQ(factsGiven, given);
}

TEST_F(Registers, APortThatGoesDownIsReadAtOnceAndAgainWhileItIsDown)
{
    collect();
    runFor(1min);
    const PortId id = port("leaf02", 3);
    const std::string serial = factOf(id, fact::serial);
    fabric->apply(sim::Unplug{id, sim::DownReason::HighBer});
    runFor(8s);
    EXPECT_EQ(numberIn(newest(id, LastLinkDown), "LocalReason"), sim::DownReason::HighBer);
    EXPECT_NE(numberIn(newest(id, LinkDiagnosis), "DiagnosisCode"), 0);
    const Time seenDown = fabric->now();
    runFor(3min);
    EXPECT_GT(newest(id, Module).time, seenDown);

    fabric->apply(sim::ReplaceCable{id, 5s});
    runFor(20s);
    EXPECT_THAT(factOf(id, fact::serial), testing::Not(testing::AnyOf("", serial)));
}

TEST_F(Registers, AWrongKeyGoesToThreeDevicesOfEachModel)
{
    fabric->apply(sim::Protect{.vendorKey = 0x5ec});
    collect();
    runFor(9min);
    EXPECT_EQ(fabric->statistics().keyViolations, 3U * 2 * 2) << "each is asked twice";
    EXPECT_THAT(eventsOf(EventKind::ModelLeftAlone),
                testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Event::detail, "VS_Key"))));
    EXPECT_EQ(portsWith(GeneralInfo, SampleState::NoReply), 16U);

    fabric->resetStatistics();
    collect({.keys = {.vendor = {0x5ec}}});
    runFor(30s);
    EXPECT_EQ(fabric->statistics().keyViolations, 0U);
    EXPECT_EQ(portsWith(BitErrors), linkedPorts());
}

TEST_F(Registers, ADeviceThatRefusesIsLeftAlone)
{
    const auto madsInSixMinutes = [&](const sim::SetVendorBehaviour& behaviour) {
        poller.reset();
        readings.clear();
        fabric.emplace(registerTree);
        fabric->apply(behaviour);
        collect();
        runFor(6min);
        EXPECT_EQ(portsWith(Module), 0U);
        return fabric->statistics().vendor;
    };
    EXPECT_LE(madsInSixMinutes({.refuses = true}), 2U * 16);
    EXPECT_EQ(portsWith(GeneralInfo, SampleState::Unsupported), 16U);
    EXPECT_EQ(read(port("leaf01", 1), Module).state, SampleState::Unsupported);
    EXPECT_LE(madsInSixMinutes({.announcesRegisters = false}), 4U * 16) << "only GeneralInfo";
    EXPECT_NE(factOf(port("leaf01", 0), fact::firmware), "");
}

TEST_F(Registers, WhatIsRefusedOrSilentCostsOnlyItsOwnFields)
{
    fabric->apply(sim::SetModule{port("leaf01", 3)});
    fabric->apply(sim::SetModule{port("leaf02", 3)});
    fabric->apply(sim::SetVendorBehaviour{.node = fabric->node("leaf01"), .silentRegisters = {0x9014, 0x9021}});
    fabric->apply(sim::SetVendorBehaviour{.node = fabric->node("leaf02"), .refusedRegisters = {0x5002}});
    survey();
    const Reading withoutMemory = read(port("leaf01", 3), Module);
    EXPECT_TRUE(numberIn(withoutMemory, "RxPowerLane0") && numberIn(withoutMemory, "RxPowerLowAlarm"));
    EXPECT_FALSE(numberIn(withoutMemory, "RxPowerLowWarning"));
    EXPECT_EQ(read(port("leaf01", 0), GeneralInfo).state, SampleState::Valid);
    const Reading withoutLanes = read(port("leaf02", 3), Module);
    EXPECT_TRUE(numberIn(withoutLanes, "ModuleTemperature"));
    EXPECT_FALSE(numberIn(withoutLanes, "RxPowerLane0")) << "they might be the twin's";
}

TEST_F(Registers, AReplyAboutAnotherPortIsNoReply)
{
    fabric->apply(sim::Intercept{[](Guid, MadBytes& reply) {
        if (readBigEndian<std::uint32_t>(reply, 20) == 0x5008)
            ++reply[37];
        return true;
    }});
    survey();
    EXPECT_EQ(read(port("leaf01", 3), BitErrors).state, SampleState::NoReply);
}

TEST_F(Registers, SwappedLidsLeaveEachAdapterItsOwnSerial)
{
    collect();
    runFor(30s);
    const Facts before = facts;
    fabric->apply(sim::SwapLids{port("node0003"), port("node0004")});
    runFor(9min);
    EXPECT_EQ(facts, before);
}

TEST_F(Registers, TheOptionSendsNoVendorMad)
{
    collect({.vendorReads = false});
    runFor(1min);
    EXPECT_EQ(read(port("leaf01", 1), Module).state, SampleState::Unsupported);
    ask(ReadRequest{.everywhere = vendorAttributes()});
    EXPECT_EQ(fabric->statistics().vendor, 0U);
    EXPECT_EQ(portsWith(PortInfo), linkedPorts());
}

TEST_F(Registers, OneRequestReadsTheWholeFabricOnceWithinTheBudget)
{
    fabric.emplace(sim::fatTreeFor(256));
    survey();
    const Time start = fabric->now();
    EXPECT_THAT(ask(ReadRequest{.everywhere = vendorAttributes()}).readings, IsEmpty());
    EXPECT_EQ(std::ranges::count(readings, BitErrors, &Reading::attribute), linkedPorts());
    EXPECT_EQ(portsWith(BitErrors), linkedPorts());
    EXPECT_EQ(portsWith(GeneralInfo), topology->nodes().size());
    for (PortIndex index = 0; index < topology->ports().size(); ++index) {
        if (topology->port(index).linked()) {
            ASSERT_NE(factOf(topology->idOf(index), fact::serial), "");
        }
    }
    const double perSecond = static_cast<double>(fabric->statistics().vendor) / toSeconds(fabric->now() - start);
    EXPECT_THAT(perSecond, testing::AllOf(testing::Gt(6000), testing::Lt(10'000)));
}

TEST_F(Registers, TheAuditComparesAlgorithmsModelByModel)
{
    setDevice("node0011", sim::Device::ConnectX6);
    fabric->apply(sim::SetAlgorithmParameter{fabric->node("node0011"), 0, 1, 4321});
    fabric->apply(sim::SetAlgorithmParameter{fabric->node("node0002"), 0, 2, 1234});
    fabric->apply(sim::EnableAlgorithm{fabric->node("node0003"), 0, false});
    survey();
    ask(ReadRequest{congestionAuditItems(*topology)});
    const CongestionAudit groups = auditAlgorithms(*topology, readings);
    std::vector<std::tuple<ControlState, std::size_t, bool>> seen;
    for (const AuditGroup& group : groups)
        seen.emplace_back(group.state, group.members.size(), group.usual);
    using testing::FieldsAre;
    ASSERT_THAT(seen, testing::UnorderedElementsAre(
                          FieldsAre(ControlState::On, 1, true), FieldsAre(ControlState::On, 9, true),
                          FieldsAre(ControlState::On, 1, false), FieldsAre(ControlState::Off, 1, false)));
    const auto odd = std::ranges::find(groups, std::vector{indexOf(port("node0002"))}, &AuditGroup::members);
    ASSERT_EQ(odd->differences.size(), 1U);
    EXPECT_EQ(fieldOf(odd->differences[0].field).name, "Parameter2");
    EXPECT_EQ(odd->differences[0].value, 1234U);
    EXPECT_EQ(std::ranges::count(factOf(port("node0002"), fact::parameters), ',') + 1,
              numberIn(newest(port("node0002"), CongestionAlgorithm), "ParameterCount"));
}

TEST_F(Registers, ACollectedAlgorithmThatDiffersIsAFinding)
{
    fabric->apply(sim::SetAlgorithmParameter{fabric->node("node0002"), 0, 2, 1234});
    collect();
    runFor(30s);
    Analyzer analyzer;
    for (const Update& update : {Update(topology), Update(facts), Update(readings), Update(sweeps.back())})
        analyzer.observe(update);
    std::vector<Finding> odd = analyzer.findings();
    std::erase_if(odd, [](const Finding& finding) { return !finding.id.starts_with("congestion-settings"); });
    ASSERT_EQ(odd.size(), 1U);
    EXPECT_THAT(odd[0].ports, ElementsAre(indexOf(port("node0002"))));
    EXPECT_THAT(odd[0].evidence, testing::Contains("BASE_RTT is 1234, usually 13000."));
}

TEST(RegisterReplies, RandomOnesBreakNoRule)
{
    std::mt19937 random(1);
    for (int run = 0; run < 200; ++run) {
        // Real registers are mostly zeros and small numbers.
        const auto mask = static_cast<unsigned>(allOnes(1 + random() % 8));
        std::string input(1 + random() % 2000, 0);
        std::ranges::generate(input, [&] { return static_cast<char>(random() & (random() % 4 == 0 ? 0xff : mask)); });
        ASSERT_EQ(flawWithRegisterReplies(input), "") << "run " << run;
    }
}

} // namespace
} // namespace ibscope::test
