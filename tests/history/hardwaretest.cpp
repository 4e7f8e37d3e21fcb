// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/ticket.h"
#include "catalog/registers.h"
#include "history/cables/cablelist.h"
#include "history/madeupfabric.h"

#include <numeric>

namespace ibscope::test {
namespace {

using testing::DoubleNear;
using testing::HasSubstr;
using testing::Optional;

constexpr PortIndex cablePort = MadeUpFabric::first;
constexpr std::uint64_t bitsInAMinute = 1'000'000'000'000;

using NamedValues = std::initializer_list<std::pair<std::string_view, double>>;

/// The fields that are not named are unsupported.
Reading registerReading(PortIndex port, AttributeId id, Time time, NamedValues values)
{
    const std::vector<Field>& fields = attribute(id).fields;
    Reading reading{port,
                    id,
                    0,
                    time,
                    SampleState::Valid,
                    std::vector<std::uint64_t>(fields.size()),
                    std::vector(fields.size(), SampleState::Unsupported)};
    for (const auto& [name, value] : values) {
        const std::size_t field = fieldIndex(id, name);
        reading.values[field] = fields[field].role == FieldRole::Gauge ? unscaledValue(fields[field], value)
                                                                       : static_cast<std::uint64_t>(value);
        reading.states[field] = SampleState::Valid;
    }
    return reading;
}

Reading moduleReading(PortIndex port, Time time, double weakestLane)
{
    return registerReading(port, AttributeId::Module, time,
                           {{"ModuleType", 2},
                            {"ModuleTemperature", 40},
                            {"ModuleTemperatureLowAlarm", 0},
                            {"ModuleTemperatureHighAlarm", 80},
                            {"RxPowerLane0", -1},
                            {"RxPowerLane1", weakestLane},
                            {"RxPowerLowAlarm", -6},
                            {"RxPowerLowWarning", -5},
                            {"RxPowerHighAlarm", 4}});
}

/// A receiver that is read once a minute.
struct CountingReceiver {
    double minutes = 0;
    std::array<double, 2> lanes{};
    double effective = 0;

    Reading afterMinute(PortIndex port, Time time, double rawErrors, double effectiveErrors)
    {
        ++minutes;
        lanes = {lanes[0] + rawErrors / 4, lanes[1] + rawErrors * 3 / 4};
        effective += effectiveErrors;
        return registerReading(port, AttributeId::BitErrors, time,
                               {{"MillisecondsSinceClear", minutes * 60'000},
                                {"ReceivedBits", minutes * bitsInAMinute},
                                {"RawErrorsLane0", lanes[0]},
                                {"RawErrorsLane1", lanes[1]},
                                {"EffectiveErrors", effective},
                                {"PhySymbolErrors", 0}});
    }
};

class Cables : public testing::Test {
protected:
    Cables() { add(fabric.topology()); }

    void add(const Update& update)
    {
        history->append(update);
        followed.take(update);
    }

    void passMinute(double rawErrors, double effectiveErrors = 0)
    {
        add(fabric.sweep(1min));
        add(Readings{receiver.afterMinute(cablePort, fabric.now + 2ms, rawErrors, effectiveErrors)});
    }

    std::optional<double> column(BitErrors kind, Measure measure, Time baseline = Time::min())
    {
        return history->column({&metricOf(kind), measure}, Time::max(), baseline)->values[cablePort].number;
    }

    std::string notes(PortIndex port) { return wordsOf(joinNotes(notesOn(followed.end(port), *followed.topology()))); }

    MadeUpFabric fabric;
    std::shared_ptr<LiveHistory> history = LiveHistory::create();
    Hardware followed;
    CountingReceiver receiver;
};

auto isAbout(double number)
{
    return Optional(DoubleNear(number, number * 1e-9));
}

TEST_F(Cables, BerComesFromDifferencesAndNotFromTheTimeBefore)
{
    passMinute(4e9, 1e6);
    EXPECT_EQ(column(BitErrors::Raw, Measure::Raw), std::nullopt);
    EXPECT_TRUE(followed.end(cablePort).countsSinceClear);
    EXPECT_THAT(followed.end(cablePort).counts.ber(BitErrors::Raw), isAbout(4e-3));

    const Time start = fabric.now;
    passMinute(4e3, 10);
    passMinute(12e3, 0);
    EXPECT_THAT(column(BitErrors::Raw, Measure::Raw), isAbout(12e-9));
    EXPECT_THAT(column(BitErrors::Raw, Measure::Total), isAbout(8e-9));
    EXPECT_THAT(column(BitErrors::Raw, Measure::Mean, start + 1s), isAbout(8e-9));
    EXPECT_THAT(column(BitErrors::Effective, Measure::Total), isAbout(5e-12));
    EXPECT_EQ(column(BitErrors::Effective, Measure::Raw), 0);
    EXPECT_EQ(column(BitErrors::Symbol, Measure::Total), 0);

    const CableEnd end = followed.end(cablePort);
    EXPECT_FALSE(end.countsSinceClear);
    EXPECT_EQ(end.counts.span, 2min);
    EXPECT_THAT(end.counts.ber(BitErrors::Raw), isAbout(8e-9));
    EXPECT_THAT(end.counts.laneBer(1), isAbout(12e-9));
    EXPECT_THAT(end.latestCounts.ber(BitErrors::Raw), isAbout(12e-9));

    const SeriesKey key{cablePort, metricOf(BitErrors::Raw).quantity};
    const Trace trace = history->trace(key, Measure::Raw, {}, 100).value();
    ASSERT_EQ(trace.size(), 2U);
    EXPECT_DOUBLE_EQ(trace[0].mean, 4e-9);
    EXPECT_DOUBLE_EQ(trace[1].mean, 12e-9);
    EXPECT_DOUBLE_EQ(history->trace(key, Measure::Total, {}, 100)->back().mean, 8e-9);
    EXPECT_THAT(history->statistics(key, Measure::Raw, {})->mean, isAbout(8e-9));

    std::string text;
    ASSERT_TRUE(exportSeries(*history, {.series = {key}}, appendTo(text), [](double) { return true; }));
    const auto rows = parseCsv(text);
    EXPECT_EQ(rows.front()[1], "leaf port 1 BitErrors.raw_ber");
    EXPECT_DOUBLE_EQ(std::stod(rows.back()[1]), 12e-9);
}

TEST_F(Cables, AClearLosesNoErrorsAndInventsNone)
{
    for (int minute = 0; minute < 3; ++minute)
        passMinute(4e3);
    receiver = {};
    passMinute(16e3);
    EXPECT_THAT(column(BitErrors::Raw, Measure::Raw), isAbout(16e-9));
    EXPECT_THAT(column(BitErrors::Raw, Measure::Total), isAbout(8e-9));
    EXPECT_THAT(followed.end(cablePort).counts.ber(BitErrors::Raw), isAbout(8e-9));
}

TEST_F(Cables, BitsThatRunOverGiveNoBer)
{
    add(Readings{registerReading(cablePort, AttributeId::BitErrors, epoch,
                                 {{"ReceivedBits", 0x1p64 - 0x1p40}, {"EffectiveErrors", 1e6}})});
    add(Readings{registerReading(cablePort, AttributeId::BitErrors, epoch + 1min,
                                 {{"ReceivedBits", 1e6}, {"EffectiveErrors", 1e6}})});
    EXPECT_EQ(column(BitErrors::Effective, Measure::Raw), std::nullopt);
    EXPECT_EQ(followed.end(cablePort).latestCounts.ber(BitErrors::Effective), std::nullopt);
}

TEST(CablesOverTime, AnyStretchHasTheSumOfItsIntervals)
{
    constexpr std::uint8_t hosts = 24;
    constexpr int minutes = 120;
    std::mt19937_64 random(15);
    MadeUpFabric fabric(hosts);
    const auto history = LiveHistory::create();
    history->append(fabric.topology());
    std::vector<CountingReceiver> receivers(hosts + 1);
    std::vector<std::vector<std::uint64_t>> errors(hosts + 1);
    std::vector<Time> times;
    for (int minute = 0; minute < minutes; ++minute) {
        history->append(fabric.sweep(1min));
        times.push_back(fabric.now);
        Readings readings;
        for (PortIndex port = 1; port <= hosts; ++port) {
            // Port 3 is cleared again later, when its counters will pass what they were at the start.
            if (minute == 50 || (port == 3 && minute == 80))
                receivers[port] = {};
            errors[port].push_back(4 * (random() % 1000));
            readings.push_back(
                receivers[port].afterMinute(port, fabric.now, static_cast<double>(errors[port].back()), 0));
        }
        history->append(readings);
    }
    for (int round = 0; round < 30; ++round) {
        const std::size_t from = random() % (minutes - 1);
        const std::size_t to = from + 1 + random() % (minutes - 1 - from);
        const std::vector<PortIndex> ports = round % 3 == 0 ? std::vector<PortIndex>{3} : std::vector<PortIndex>();
        const Hardware hardware = hardwareOver(*history, {times[from], times[to]}, ports).value();
        for (const PortIndex port : ports.empty() ? std::vector<PortIndex>{1, 3, hosts} : ports) {
            SCOPED_TRACE(fmt::format("port {}, minutes {} to {}", port, from, to));
            const auto counted = std::span(errors[port]).subspan(from + 1, to - from);
            const CableEnd end = hardware.end(port);
            EXPECT_EQ(end.counts.count(BitErrors::Raw), std::reduce(counted.begin(), counted.end()));
            EXPECT_EQ(end.counts.span, times[to] - times[from]);
            EXPECT_EQ(end.latestCounts.count(BitErrors::Raw), counted.back());
        }
    }
}

TEST_F(Cables, AreListedWorstFirstWithBothEnds)
{
    const PortIndex host = fabric.topology()->port(MadeUpFabric::second).peer;
    constexpr PortIndex spare = 3;
    add(fabric.sweep());
    add(Readings{moduleReading(cablePort, epoch, -2), moduleReading(host, epoch, -7),
                 moduleReading(spare, epoch, darkDbm)});
    add(Facts{{{{0x100, 1}, fact::serial, "old"}, {{0x202, 1}, fact::serial, "other"}}});
    add(Facts{{{{0x100, 1}, fact::serial, "new"}}});
    const Hardware one = hardwareOver(*history, {}, {&cablePort, 1}).value();
    EXPECT_EQ(one.end(cablePort).module.serial, "new");
    EXPECT_EQ(one.end(host).module.serial, "");
    for (const Hardware& hardware : {followed, hardwareOver(*history, {}).value()}) {
        EXPECT_EQ(hardware.end(host).module.serial, "other");
        const std::vector<Cable> cables = listCables(hardware);
        ASSERT_EQ(cables.size(), 3U);
        EXPECT_EQ(cables[0].ends, (std::array{MadeUpFabric::second, host}));
        EXPECT_EQ(cables[0].marginAt, host);
        EXPECT_NEAR(cables[0].margin->share, -0.1, 1e-6);
        EXPECT_EQ(cables[1].ends, (std::array{spare, noPort}));
        EXPECT_EQ(cables[1].margin->level, Level::Temperature);
        EXPECT_NEAR(cables[2].margin->share, 0.4, 1e-6);
    }
    EXPECT_THAT(notes(host), HasSubstr("receive power of lane 2 is -7 dBm, below its limit of -6 dBm"));
    EXPECT_EQ(notes(spare), "down with a module in it");
}

TEST_F(Cables, WhatWasNotReadIsSaidAndOldLevelsAreDropped)
{
    const auto host = [&](PortIndex port) { return fabric.topology()->port(port).peer; };
    add(Readings{moduleReading(cablePort, epoch, -2),
                 registerReading(host(1), AttributeId::GeneralInfo, epoch, {{"HasRegisters", 0}}),
                 Reading{.port = host(2), .attribute = AttributeId::GeneralInfo, .time = epoch}});
    add(Facts{{{{0x100, 1}, fact::serial, "S1"}}});
    EXPECT_EQ(notes(host(1)), "unsupported");
    EXPECT_EQ(notes(host(2)), "no reply");
    EXPECT_EQ(notes(MadeUpFabric::second), "not read");

    const Hardware before = followed;
    add(fabric.sweep(1h));
    EXPECT_EQ(followed.end(cablePort).module.temperature, std::nullopt);
    EXPECT_EQ(followed.end(cablePort).module.serial, "S1");
    EXPECT_THAT(notes(cablePort), HasSubstr("module: no reply"));
    add(Readings{moduleReading(cablePort, fabric.now, -3)});
    EXPECT_EQ(before.end(cablePort).module.lowest(Level::RxPower), -2);
    add(WithdrawnSamples{cablePort, {fabric.now, fabric.now}});
    EXPECT_EQ(followed.end(cablePort).module.lowest(Level::RxPower), std::nullopt);
}

TEST_F(Cables, AFewErrorsAreNotJudgedButManyAre)
{
    passMinute(0);
    passMinute(0, 12);
    EXPECT_THAT(notes(cablePort), testing::Not(HasSubstr("BER")));
    passMinute(0, 48);
    EXPECT_THAT(notes(cablePort), HasSubstr("effective BER is 3.0e-11, above its limit of 1e-11"));
    followed.restartCounts(cablePort);
    passMinute(0, 1000);
    passMinute(0, 0);
    EXPECT_EQ(followed.end(cablePort).counts.ber(BitErrors::Effective), 0);
}

TEST_F(Cables, ARawBerIsNotedOnlyOnceItHasRisenAHundredfold)
{
    // The worse of the two lanes has three quarters of the errors.
    const auto passAt = [&](double laneBer) { passMinute(laneBer * bitsInAMinute / 1.5); };
    passAt(2e-7);
    passAt(1e-5);
    EXPECT_THAT(notes(cablePort), testing::Not(HasSubstr("raw BER")));
    passAt(3e-5);
    EXPECT_THAT(notes(cablePort), HasSubstr("raw BER of lane 2 has risen from 2e-07 to 3e-05"));
    EXPECT_THAT(cableTicketLine(followed, cablePort), HasSubstr("Next: Clean and reseat"));
}

TEST_F(Cables, FirmwareIsComparedAmongLikeDevices)
{
    add(Facts{{{{0x100}, fact::psid, "B"},
               {{0x100}, fact::firmware, "1.0.0"},
               {{0x201}, fact::psid, "A"},
               {{0x201}, fact::firmware, "28.9.1000"},
               {{0x202}, fact::psid, "A"},
               {{0x202}, fact::firmware, "28.40.2"}}});
    const auto items = listInventory(followed);
    ASSERT_EQ(items.size(), 3U);
    EXPECT_EQ(items[0].newerFirmware, "");
    EXPECT_EQ(items[1].newerFirmware, "28.40.2");
    EXPECT_EQ(items[2].newerFirmware, "");
}

TEST_F(Cables, ATicketLineSaysWhatToPullAndWhatToDo)
{
    add(fabric.change([](Topology& topology) { topology.port(cablePort).label = "1/14/1"; }));
    add(Facts{{{{0x100, 1}, fact::serial, "S1"},
               {{0x100, 1}, fact::partNumber, "MFS1S00"},
               {{0x100, 1}, fact::length, "1.5"},
               {{0x201, 1}, fact::serial, "S2"}}});
    add(Readings{moduleReading(cablePort, epoch, -7)});
    EXPECT_THAT(
        cableTicketLine(followed, cablePort),
        testing::AllOf(HasSubstr("leaf port 1 (1/14/1) (0x0000000000000100/1, 4xEDR): MFS1S00, serial S1, 1.5 m"),
                       HasSubstr("host1 port 1 (0x0000000000000201/1, 4xEDR): serial S2"),
                       HasSubstr("Next: Clean and reseat")));
}

TEST(PortCommands, NameTheCageAndWarnOfWhatWouldBeCutOff)
{
    MadeUpFabric fabric;
    PortIndex uplink = noPort;
    const auto addUplink = [&](Topology& topology) {
        const Node& spine = topology.node(topology.addNode(0x300, NodeType::Switch, 2));
        uplink = topology.addPort(0, static_cast<std::uint8_t>(topology.node(0).ports.size()));
        topology.connect(uplink, spine.ports[topology.port(spine.ports[1]).linked() ? 2 : 1]);
    };
    TopologyPtr topology = fabric.change([&](Topology& changed) {
        changed.port(0).lid = 7;
        changed.port(0).guid = 0x101;
        changed.port(1).label = "1/14/1";
        changed.port(2).label = "1/2; reboot";
        changed.localPort = changed.port(1).peer;
        addUplink(changed);
    });
    const PortCommands own = portCommands(*topology, 1);
    EXPECT_EQ(own.mlxlink, "mlxlink -d lid-7 -p 14/1 -m -c");
    EXPECT_EQ(own.disable, "ibportstate -G 0x0000000000000101 1 disable");
    EXPECT_THAT(wordsOf(own.warning), HasSubstr("cuts off host1 port 1. It cannot be enabled again"));
    EXPECT_EQ(portCommands(*topology, 2).mlxlink, "");

    const PortCommands ofHost = portCommands(*topology, topology->port(2).peer);
    EXPECT_EQ(ofHost.enable, "ibportstate -G 0x0000000000000101 2 enable");
    EXPECT_EQ(wordsOf(ofHost.warning), "Disabling this port cuts off host2 port 1.");
    EXPECT_THAT(wordsOf(portCommands(*topology, uplink).warning), HasSubstr("cuts off 0x0000000000000300."));
    topology = fabric.change(addUplink);
    EXPECT_TRUE(portCommands(*topology, uplink).warning.empty());
}

} // namespace
} // namespace ibscope::test
