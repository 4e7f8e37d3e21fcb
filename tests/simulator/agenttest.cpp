// SPDX-License-Identifier: GPL-3.0-or-later
#include "probe.h"

namespace ibscope::test {
namespace {

using SimulatedDevice = ProbeTest;

TEST_F(SimulatedDevice, PortInfoCodesEveryRate)
{
    struct Coding {
        LinkRate rate;
        unsigned width, base, extended, second, fdr10;
    };
    for (const Coding& expected : std::array<Coding, 9>{{{{1, LinkSpeed::Sdr}, 1, 1, 0, 0, 0},
                                                         {{8, LinkSpeed::Ddr}, 4, 2, 0, 0, 0},
                                                         {{12, LinkSpeed::Qdr}, 8, 4, 0, 0, 0},
                                                         {{4, LinkSpeed::Fdr10}, 2, 4, 0, 0, 1},
                                                         {{4, LinkSpeed::Fdr}, 2, 4, 1, 0, 0},
                                                         {{4, LinkSpeed::Edr}, 2, 4, 2, 0, 0},
                                                         {{2, LinkSpeed::Hdr}, 16, 4, 4, 0, 0},
                                                         {{4, LinkSpeed::Ndr}, 2, 4, 8, 0, 0},
                                                         {{4, LinkSpeed::Xdr}, 2, 4, 8, 1, 0}}}) {
        SCOPED_TRACE(rateName(expected.rate));
        fabric.apply(sim::SetLinkRate{leafPort, expected.rate, true});
        const ProbeReply info = ask(smp({1}, 0x15, 0x80000000 | leafPort.number));
        EXPECT_EQ(info.at(31), expected.width);
        EXPECT_EQ(info.at(35) >> 4, expected.base);
        EXPECT_EQ(info.at(62) >> 4, expected.extended);
        EXPECT_EQ(info.at(56) >> 5 & 3, expected.second);
        EXPECT_EQ(info.at<std::uint32_t>(20), 0U) << "only port 0 has the capability mask";
        EXPECT_EQ(ask(smp({1}, 0x15, 0)).at<std::uint16_t>(60) >> 11 & 1, expected.second);
        EXPECT_EQ(ask(smp({1}, 0xff90, leafPort.number)).at(15), expected.fdr10);
    }
}

TEST_F(SimulatedDevice, CountersStickAtTheirWidth)
{
    fabric.apply(sim::SetCounter{leafPort, Counter::RcvData, allOnes(64) - 5});
    fabric.apply(sim::SetCounter{leafPort, Counter::LocalLinkIntegrityErrors, 20});
    fabric.apply(sim::SetFlow{1, host(2), host(1), 1e9});
    fabric.advance(1s);
    const ProbeReply narrow = ask(pma(leafPort, 0x12));
    const ProbeReply wide = ask(pma(leafPort, 0x1d));
    EXPECT_EQ(narrow.at(19), 0xf0U);
    EXPECT_EQ(narrow.at<std::uint32_t>(28), allOnes(32));
    EXPECT_EQ(wide.at<std::uint64_t>(16), allOnes(64));
    EXPECT_EQ(wide.at<std::uint64_t>(144), 20U);
}

TEST_F(SimulatedDevice, AResetClearsWhatIsSelectedAndIsLogged)
{
    for (const Counter counter : {Counter::SymbolErrors, Counter::RcvErrors, Counter::XmitWait})
        fabric.apply(sim::SetCounter{leafPort, counter, 7});
    std::vector<std::uint8_t> select(19);
    select[3] = 0x01;
    select[18] = 0x01;
    const ProbeReply reply = ask(asSet(pma(leafPort, 0x12), select));
    EXPECT_EQ(reply.at<std::uint16_t>(4), 0U);
    EXPECT_EQ(reply.at<std::uint16_t>(8), 7U);
    EXPECT_EQ(reply.at<std::uint32_t>(40), 0U);
    EXPECT_EQ(ask(pma(leafPort, 0x1d)).at<std::uint64_t>(72), 7U);
    ASSERT_EQ(fabric.receivedSets().size(), 1U);
    EXPECT_EQ(fabric.receivedSets()[0].port, leafPort);

    sim::DeviceProfile shared = sim::profileOf(sim::Device::Quantum2);
    shared.resetsBothWidths = true;
    fabric.apply(sim::SetProfile{leafPort.node, shared});
    ask(asSet(pma(leafPort, 0x12), select));
    EXPECT_EQ(ask(pma(leafPort, 0x1d)).at<std::uint64_t>(72), 0U);
}

TEST_F(SimulatedDevice, AllPortSelectGivesOneCappedSum)
{
    for (const std::uint8_t number : std::array<std::uint8_t, 2>{1, 6}) {
        fabric.apply(sim::SetCounter{{leafPort.node, number}, Counter::SymbolErrors, 40000});
        fabric.apply(sim::SetCounter{{leafPort.node, number}, Counter::RcvErrors, 11});
    }
    MadRequest all = pma(leafPort, 0x12);
    all.portSelect = 0xff;
    EXPECT_EQ(ask(all).at<std::uint16_t>(4), 65535U);
    EXPECT_EQ(ask(all).at<std::uint16_t>(8), 22U);
}

TEST_F(SimulatedDevice, ProfilesDecideWhatIsAnswered)
{
    fabric.apply(sim::SetCounter{host(2), Counter::SymbolErrors, 0x1234});
    equip(host(2), sim::Device::InfiniHost3);
    EXPECT_EQ(ask(pma(host(2), 0x1d)).status(), 0x0c);
    EXPECT_EQ(ask(pma(host(2), 0x10)).status(), 0x0c);
    EXPECT_EQ(ask(cc(host(2), 0x11)).status(), 0x0c);

    equip(host(2), sim::Device::ConnectX4);
    EXPECT_EQ(ask(pma(host(2), 0x01)).at<std::uint16_t>(2), 0x1600U);
    EXPECT_EQ(ask(pma(host(2), 0x1d)).at<std::uint64_t>(72), 0U);

    equip(host(2), sim::Device::ConnectX7);
    EXPECT_EQ(ask(pma(host(2), 0x10)).at<std::uint64_t>(12), 0x01a6000010cc33c0U);
    EXPECT_EQ(ask(pma(host(2), 0x17)).status(), 0x0c);

    equip(host(2), sim::Device::Qib);
    EXPECT_EQ(ask(pma(host(2), 0x10)).status(), 0);
    EXPECT_EQ(ask(pma(host(2), 0x36)).status(), 0x0c);
}

TEST_F(SimulatedDevice, TheFecModeChoosesTheLayout)
{
    fabric.apply(
        sim::SetField{leafPort, AttributeId::PortExtendedSpeedsCountersRsFec, "PortFECCorrectedSymbolCtr", 99});
    fabric.apply(sim::SetField{leafPort, AttributeId::PortExtendedSpeedsCounters, "ErrorDetectionCounterLane0", 55});
    EXPECT_EQ(ask(smp({1}, 0x33, leafPort.number)).at<std::uint16_t>(4), 4U);
    EXPECT_EQ(ask(pma(leafPort, 0x1f)).at<std::uint32_t>(148), 99U);
    fabric.apply(sim::SetFecMode{leafPort, 1});
    EXPECT_EQ(ask(pma(leafPort, 0x1f)).at<std::uint16_t>(20), 55U);
}

TEST_F(SimulatedDevice, DiscardsShowTheirCause)
{
    fabric.apply(sim::Discard{leafPort, sim::DiscardCause::HeadOfQueue, 3});
    fabric.advance(10s);
    EXPECT_EQ(ask(pma(leafPort, 0x12)).at<std::uint16_t>(14), 30U);
    EXPECT_EQ(ask(pma(leafPort, 0x16)).at<std::uint64_t>(4), 30U);
}

TEST_F(SimulatedDevice, ASampleCountsForItsIntervalAndYieldsToOneThatRuns)
{
    fabric.apply(sim::SetFlow{1, host(1), host(2), 32e9});
    std::vector<std::uint8_t> control(40);
    // Tick 7 at 100 Gb/s a lane is 0.64 ns, so this is 0.64 s.
    writeBigEndian<std::uint32_t>(control, 32, 1'000'000'000);
    writeBigEndian<std::uint16_t>(control, 36, 0x4242);
    control[39] = 1;
    const MadRequest start = asSet(pma(leafPort, 0x10), control);

    fabric.apply(sim::ForeignHardwareSample{leafPort, 1s, 0xbeef});
    EXPECT_EQ(ask(start).at<std::uint16_t>(36), 0xbeefU);
    fabric.advance(2s);
    ask(start);
    EXPECT_EQ(ask(pma(leafPort, 0x11)).at(3), 2U);
    fabric.advance(1s);
    const ProbeReply result = ask(pma(leafPort, 0x11));
    EXPECT_EQ(result.at<std::uint32_t>(0), 0x42420000U);
    EXPECT_NEAR(static_cast<double>(result.at<std::uint32_t>(4)), 0.64e9, 2);
}

TEST_F(SimulatedDevice, CongestionSettingsCanBeChangedAndHaveTheirBlocks)
{
    fabric.apply(sim::SetField{leafPort, AttributeId::SwitchCongestionSetting, "Threshold", 5});
    EXPECT_EQ(ask(cc(leafPort, 0x14)).at(68), 0x50U);
    EXPECT_EQ(ask(cc(leafPort, 0x16)).status(), 0x0c);
    EXPECT_EQ(ask(cc(host(2), 0x17, 1)).at<std::uint16_t>(0), 127U);
    EXPECT_EQ(ask(cc(host(2), 0x17, 2)).status(), 0x1c);

    const std::uint64_t before = ask(cc(host(2), 0x18)).at<std::uint32_t>(0);
    fabric.advance(1024ms - 220us);
    EXPECT_NEAR(static_cast<std::uint32_t>(ask(cc(host(2), 0x18)).at<std::uint32_t>(0) - before), 1e6, 1);
}

TEST_F(SimulatedDevice, AnIncastIsLoggedAndMarked)
{
    fabric.apply(sim::Incast{host(2), {host(3), host(4)}});
    fabric.advance(5s);
    const ProbeReply log = ask(cc(leafPort, 0x13));
    const auto data = std::span(log.bytes).subspan(32);
    EXPECT_GT(readBigEndian<std::uint16_t>(data, 2), 0);
    EXPECT_EQ(data[39], 1 << leafPort.number);
    EXPECT_EQ(readBigEndian<Lid>(data, 42), fabric.lidOf(host(2)));
    EXPECT_EQ(readBigEndian<std::uint16_t>(ask(cc(leafPort, 0x13)).bytes, 34), 0);
    EXPECT_GT(ask(pma(host(2), 0x31)).at<std::uint32_t>(4), 0U);
    EXPECT_GT(ask(pma(host(3), 0x31)).at<std::uint32_t>(8), 0U);
}

TEST_F(SimulatedDevice, TheAdministratorGivesWholeTables)
{
    MadRequest request{.madClass = MadClass::Administration,
                       .method = MadMethod::GetTable,
                       .address = {.lid = transport->localPort()->managerLid}};
    const auto records = [&](std::uint16_t attributeId) {
        request.attributeId = attributeId;
        const ProbeReply reply = ask(request);
        return (reply.bytes.size() - 56) / (8U * readBigEndian<std::uint16_t>(reply.bytes, 44));
    };
    EXPECT_EQ(records(0x11), 4U + 8);
    EXPECT_EQ(records(0x12), 2U * 7 + 2 * 3 + 8);
    EXPECT_EQ(records(0x14), 4U);
    EXPECT_EQ(records(0x20), 2U * (8 + 4));

    request.method = MadMethod::Get;
    request.attributeId = 0x11;
    EXPECT_EQ(ask(request).status(), 0x0400);
    request.componentMask = 1;
    request.data = {0x70, 0x00};
    EXPECT_EQ(ask(request).status(), 0x0300);
    fabric.apply(sim::RunManager{false});
    EXPECT_TRUE(ask(request).timedOut);
}

} // namespace
} // namespace ibscope::test
