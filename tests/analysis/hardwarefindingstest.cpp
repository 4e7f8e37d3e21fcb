// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/cablelist.h"
#include "support/process.h"
#include "support/watchedfabric.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Two NDR leaves with four hosts each under two spines, read as the window reads them.
class HardwareFindingsTest : public testing::Test {
protected:
    HardwareFindingsTest()
    {
        watched.history = LiveHistory::create();
        watched.collect();
    }

    std::vector<std::string> kindsFrom(Severity least = Severity::Warning) const
    {
        std::vector<std::string> kinds;
        for (const Finding& finding : watched.findings(least))
            kinds.push_back(finding.kind);
        return kinds;
    }

    Finding first() const { return watched.findings(Severity::Info).at(0); }

    /// Each for 4 s, with a minute after it.
    void interrupt(int times, const sim::Change& down, PortId port)
    {
        for (; times > 0; --times) {
            fabric.apply(down);
            fabric.scheduleIn(4s, sim::Plug{port, {}});
            watched.watch(1min);
        }
    }

    SimulatedFabric fabric{sim::FatTree{.leaves = 2, .spines = 2, .hostsPerLeaf = 4, .cablesPerSpine = 2}};
    WatchedFabric watched{fabric, {}, 2s};
    const PortId uplink = fabric.port("leaf02", 5);
    const PortId host = fabric.port("node0007");
};

TEST_F(HardwareFindingsTest, FadingCableIsNamedBeforeAnyStandardCounterMovesAndEndsWithItsReplacement)
{
    watched.watch(1min);
    fabric.apply(sim::Fade{.port = uplink, .lane = 2, .raw = 1e-4, .lostDb = 0, .over = 3min});
    watched.watch(6min);
    ASSERT_THAT(kindsFrom(), ElementsAre("degrading-cable"));
    EXPECT_THAT(watched.idsOf(first().ports), ElementsAre(uplink, fabric.peerOf(uplink)));
    EXPECT_THAT(first().evidence, Contains(HasSubstr("lane 3 has risen")));
    EXPECT_EQ(fabric.trueCount(uplink, Counter::SymbolErrors), 0U);

    watched.analyzer.setBaseline();
    watched.watch(20min);
    ASSERT_THAT(kindsFrom(), ElementsAre("degrading-cable"));

    fabric.apply(sim::ReplaceCable{uplink, 10s});
    watched.watch(1min);
    EXPECT_THAT(kindsFrom(), IsEmpty());
    const auto events = watched.history->events({Time::min(), Time::max()}).value();
    EXPECT_TRUE(std::ranges::any_of(events, [&](const Event& event) {
        return event.kind == EventKind::ModuleReplaced && watched.topology().idOf(event.port) == uplink;
    }));
}

TEST_F(HardwareFindingsTest, HighRawBerAloneIsNormal)
{
    for (const Port& port : fabric.topology().ports()) {
        if (port.linked())
            fabric.apply(sim::SetBitErrors{
                .port = {fabric.topology().node(port.node).guid, port.number}, .raw = 1e-5, .fromTheStart = true});
    }
    watched.watch(11min);
    EXPECT_THAT(watched.everRaised(), IsEmpty());
}

TEST_F(HardwareFindingsTest, CableThatWasAlwaysNoisyIsAFindingAndHeadsTheList)
{
    fabric.apply(sim::SetBitErrors{.port = uplink, .raw = 8e-5, .effective = 0, .fromTheStart = true});
    watched.watch(5min);
    ASSERT_THAT(kindsFrom(), ElementsAre("degrading-cable"));
    EXPECT_THAT(first().evidence, Contains(HasSubstr("like cables")));
    const std::vector<Cable> cables = listCables(hardwareOver(*watched.history, {Time::min(), Time::max()}).value());
    EXPECT_THAT(cables.at(0).ends, testing::UnorderedElementsAreArray(first().ports));
    EXPECT_EQ(cables.at(0).weight, HardwareNote::Weight::Warning);
    EXPECT_EQ(cables.at(1).weight, HardwareNote::Weight::Remark);
}

TEST_F(HardwareFindingsTest, HistogramShowsAMarginThatIsNearlyUsedUp)
{
    watched.watch(1min);
    fabric.apply(sim::SetBitErrors{.port = uplink, .raw = 3e-4, .effective = 0});
    watched.watch(11min);
    EXPECT_THAT(first().evidence, Contains(HasSubstr("12 or more corrections, of the 15")));
}

TEST_F(HardwareFindingsTest, DevicesOwnComplaintOfTheSignalIsAWarning)
{
    fabric.apply(sim::SetDiagnosis{uplink, 15, "Bad signal integrity"});
    fabric.apply(sim::SetDiagnosis{host, 2, "Auto-negotiation no partner detected"});
    watched.watch(1min);
    ASSERT_THAT(kindsFrom(), ElementsAre("degrading-cable"));
    EXPECT_THAT(watched.idsOf(first().ports), Contains(uplink));
}

TEST_F(HardwareFindingsTest, EffectiveBerIsJudgedByTheLimitsForItsLength)
{
    const PortId shortCable = fabric.peerOf(host);
    fabric.apply(sim::SetModule{shortCable, sim::ModuleKind::Copper});
    for (const auto& [ber, severities] :
         {std::pair(4e-12, std::vector<Severity>{}), {7e-12, {Severity::Warning}}, {2e-11, {Severity::Error}}}) {
        fabric.apply(sim::SetBitErrors{.port = shortCable, .raw = 1e-9, .effective = ber, .symbol = 0});
        watched.watch(5min);
        std::vector<Severity> found;
        for (const Finding& finding : watched.findings())
            found.push_back(finding.severity);
        EXPECT_EQ(found, severities) << ber;
    }
}

TEST_F(HardwareFindingsTest, LevelsAreJudgedByTheModulesLimitsAndOutlastItsSilence)
{
    fabric.apply(sim::SetModuleTemperature{uplink, 76});
    watched.watch(1min);
    // The other port of the twin cage has the same module.
    ASSERT_THAT(kindsFrom(), ElementsAre("hot-module"));
    EXPECT_EQ(first().severity, Severity::Warning);

    fabric.apply(sim::SetLight{uplink, 1, -9.0});
    fabric.apply(sim::SetModuleTemperature{uplink, 74});
    watched.watch(3min);
    ASSERT_THAT(kindsFrom(), ElementsAre("weak-lane", "hot-module"));
    EXPECT_EQ(first().severity, Severity::Error);
    EXPECT_THAT(first().summary, HasSubstr("lane 2"));

    fabric.apply(sim::SetModuleTemperature{uplink, {}});
    watched.watch(3min);
    fabric.apply(sim::SetVendorBehaviour{.node = uplink.node, .silent = true});
    watched.watch(20min);
    EXPECT_THAT(kindsFrom(), ElementsAre("weak-lane"));
    EXPECT_EQ(watched.analyzer.watch().cableEndsUnread, 8U);
}

TEST_F(HardwareFindingsTest, LaneFarBelowTheOthersIsWeakWithinTheLimits)
{
    for (std::uint8_t lane = 0; lane < 4; ++lane)
        fabric.apply(sim::SetLight{uplink, lane, lane == 3 ? -4.0 : 1.0});
    watched.watch(1min);
    EXPECT_THAT(first().evidence, ElementsAre("Lane 4 receives -4 dBm, and the other lanes about 1 dBm."));
}

TEST_F(HardwareFindingsTest, FanComesBeforeTheHeatThatItCauses)
{
    fabric.apply(sim::SetFan{uplink.node, 3, 0});
    fabric.apply(sim::SetChipTemperature{uplink.node, 102});
    watched.watch(1min);
    ASSERT_THAT(kindsFrom(), ElementsAre("failed-fan", "hot-device"));
    EXPECT_THAT(first().evidence, ElementsAre("Fan 3 is too slow, at 0 rpm."));
}

TEST_F(HardwareFindingsTest, FirmwareIsComparedWithinOnePsidAndCanBeAccepted)
{
    fabric.apply(sim::SetFirmware{fabric.node("node0002"), {28, 41, 1000}, "MT_0000000970"});
    fabric.apply(sim::SetFirmware{host.node, {28, 39, 1002}});
    watched.watch(1min);
    ASSERT_THAT(kindsFrom(), ElementsAre("mixed-firmware"));
    EXPECT_THAT(watched.idsOf(first().ports), ElementsAre(host));
    EXPECT_THAT(first().nextStep, HasSubstr("28.40.1000"));
    ASSERT_TRUE(watched.accept({first().id}));
    watched.watch(10s);
    EXPECT_THAT(kindsFrom(), IsEmpty());
}

TEST_F(HardwareFindingsTest, PulledCableIsNoFlapUntilItKeepsHappening)
{
    watched.watch(1min);
    interrupt(3, sim::PullCable{host}, host);
    EXPECT_THAT(kindsFrom(Severity::Info), ElementsAre("handled-links"));
    interrupt(2, sim::PullCable{host}, host);
    EXPECT_THAT(kindsFrom(), ElementsAre("flapping-link"));
}

TEST_F(HardwareFindingsTest, FlapHasTheDevicesReason)
{
    watched.watch(1min);
    interrupt(2, sim::Unplug{uplink, sim::DownReason::HighBer}, uplink);
    ASSERT_THAT(kindsFrom(), ElementsAre("flapping-link"));
    EXPECT_THAT(first().evidence, Contains(HasSubstr("high bit error rate")));
}

TEST_F(HardwareFindingsTest, UptimeShowsARebootThatTheCountersHide)
{
    watched.watch(1min);
    for (std::uint64_t downs = 1; downs <= 2; ++downs) {
        fabric.apply(sim::Reboot{.node = host.node, .downFor = 5s, .announced = false});
        fabric.scheduleIn(5s, sim::SetCounter{host, Counter::LinkDowned, downs});
        watched.watch(2min);
    }
    EXPECT_THAT(kindsFrom(Severity::Info), ElementsAre("reboots"));
}

TEST_F(HardwareFindingsTest, DownPortWithAModuleWarnsOnlyIfItsDeviceBlamesTheCable)
{
    const PortId failed = fabric.peerOf(fabric.port("node0003"));
    fabric.apply(sim::Unplug{failed});
    fabric.apply(sim::SetDiagnosis{failed, 1027, "Bad EEPROM"});
    fabric.apply(sim::Reboot{.node = host.node, .downFor = 1h, .announced = false});
    watched.watch(1min);
    ASSERT_THAT(kindsFrom(Severity::Info), ElementsAre("down-port", "idle-modules"));
    EXPECT_THAT(watched.idsOf(first().ports), ElementsAre(failed));
}

TEST_F(HardwareFindingsTest, VerdictSaysWhichCablesItCovers)
{
    fabric.apply(sim::SetVendorBehaviour{.node = host.node, .refuses = true});
    watched.watch(1min);
    EXPECT_EQ(watched.analyzer.verdict().outcome(), Verdict::Outcome::Healthy);
    // Eight host links and eight uplinks, less one end.
    EXPECT_EQ(watched.analyzer.watch().cableEndsRead, 31U);

    fabric.apply(sim::SetVendorBehaviour{.node = fabric.node("node0002"), .silent = true});
    watched.watch(10min);
    EXPECT_THAT(watched.analyzer.verdict().gaps(), ElementsAre("Ports whose module or bit errors were not read: 1."));
}

TEST(HardwareCheckTest, ShortCheckReadsEveryCableAndALongOneSeesTheDemosFade)
{
    const auto check = [](const Arguments& options) {
        return nlohmann::json::parse(runCli(joined({"check", "--fast", "--format", "json"}, options)).out);
    };
    const auto healthy = check({"--simulate", "fat-tree:32"});
    EXPECT_EQ(healthy["coverage"]["outcome"], "healthy");
    EXPECT_EQ(healthy["coverage"]["cable_ends_read"], healthy["coverage"]["ports_linked"]);

    const auto demo = check({"--demo", "--for", "10m", "--interval", "10"});
    EXPECT_TRUE(std::ranges::any_of(demo["findings"], [](const nlohmann::json& finding) {
        return finding["kind"] == "degrading-cable" &&
               finding["summary"].dump().find("leaf06 port 31 (1/16/1)") != std::string::npos;
    }));
}

TEST(HardwareCheckTest, ThePublicDumpHasOnlyTheFirmwareThatIbdiagnetWarnsOf)
{
    const std::string path = samplePath("ibdiagnet/ndr-ibdiagnet2.db_csv");
    if (!std::filesystem::exists(path))
        GTEST_SKIP() << "IBSCOPE_SAMPLES does not have it";
    const auto verdict = nlohmann::json::parse(runCli({"check", "--open", path, "--format", "json"}).out);
    std::vector<nlohmann::json> others;
    for (const nlohmann::json& finding : verdict["findings"]) {
        if (finding["severity"] != "info" && finding["kind"] != "old-errors")
            others.push_back(finding);
    }
    ASSERT_EQ(others.size(), 1U);
    EXPECT_THAT(others[0]["evidence"][0].dump(), HasSubstr("Devices with 31.2012.1024: 7 "));
}

} // namespace
} // namespace ibscope::test
