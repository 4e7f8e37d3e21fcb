// SPDX-License-Identifier: GPL-3.0-or-later
#include "parity.h"

#include "simulator/simulatedfabric.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using testing::HasSubstr;

class DemoParity : public testing::Test {
protected:
    ServedSimulation m_demo{{"--demo", "--frozen"}};
    std::vector<Lid> m_switches = comparisonLids(NodeType::Switch);
    std::vector<Lid> m_adapters = comparisonLids(NodeType::Adapter);
};

TEST_F(DemoParity, EveryGroupOfASwitchAndOfAnAdapter)
{
    for (const std::string& flag : joined(groupFlags(), {"-c"})) {
        EXPECT_TRUE(printsAsTheRealTool(m_demo, fmt::format("perfquery {} {} 2", flag, m_switches[0])));
        if (flag != "--swportvlcong") {
            EXPECT_TRUE(printsAsTheRealTool(m_demo, fmt::format("perfquery {} {} 1", flag, m_adapters[1])));
        }
    }
}

TEST_F(DemoParity, BothLayoutsOfTheExtendedSpeedCounters)
{
    std::string all;
    for (const std::string& port : std::vector<std::string>{"1 1", "1 2", fmt::format("{} 1", m_adapters[3]),
                                                            fmt::format("{} 1", m_adapters[5])}) {
        const std::string line = "perfquery --extended_speeds " + port;
        EXPECT_TRUE(printsAsTheRealTool(m_demo, line));
        all += m_demo.runCli(words(line)).out;
    }
    EXPECT_THAT(all, HasSubstr("with RS-FEC Active"));
    EXPECT_THAT(all, HasSubstr("ErrorDetectionCounterLane0"));
}

TEST_F(DemoParity, AddressesRangesListsAndSums)
{
    const SimulatedFabric fabric = SimulatedFabric::fromScenario("demo").value();
    const Topology topology = fabric.topology();
    const Port& agent = topology.port(topology.findPort(fabric.port("spine01", 0)).value());
    const std::string guid = formatGuid(agent.guid);
    for (const std::string& arguments : std::vector<std::string>{"",
                                                                 "-x",
                                                                 "-a",
                                                                 "-t 2000 1",
                                                                 "0x1 0x2",
                                                                 "-L 1 010",
                                                                 "-a 1",
                                                                 "-x -a 1",
                                                                 "-X -a 1",
                                                                 "1 255",
                                                                 "-a -l 1",
                                                                 "1 1-3",
                                                                 "-l 1 1-3",
                                                                 "-a 1 1-10",
                                                                 "-x -a 1 8,1,4",
                                                                 "-l -x 1 4,2",
                                                                 "-a 1 3",
                                                                 "-x -X 1 1",
                                                                 "-G " + guid + " 3",
                                                                 fmt::format("-s {} -G {} 3", m_adapters[0], guid),
                                                                 "1",
                                                                 std::to_string(m_adapters[1]),
                                                                 fmt::format("-a {}", m_adapters[1]),
                                                                 fmt::format("-a -l {}", m_adapters[1])})
        EXPECT_TRUE(printsAsTheRealTool(m_demo, "perfquery " + arguments));
    EXPECT_TRUE(printsAsTheRealTool(m_demo, "ccquery -G congestioninfo " + guid));

    const Finished global =
        m_demo.runCli(words(fmt::format("perfquery --dgid fe80::{:x}:{:x}:{:x}:{:x} 1 2", agent.guid >> 48,
                                        agent.guid >> 32 & 0xffff, agent.guid >> 16 & 0xffff, agent.guid & 0xffff)));
    EXPECT_THAT(global.out, HasSubstr("# Port counters: Lid 1 Gid fe80::"));
    EXPECT_EQ(printedValue(global.out, "PortXmitData"),
              printedValue(m_demo.run(words("perfquery 1 2")).out, "PortXmitData"));
}

TEST_F(DemoParity, WorksThroughAnAgent)
{
    const Arguments agent{"--agent-command", programPath("ibscope-agent") + " --allow-writes"};
    EXPECT_EQ(m_demo.runCli(joined(words("ccquery SS 1"), agent)).out, m_demo.run(words("ibccquery SS 1")).out);
    const std::string before = m_demo.run(words("perfquery -E 1 1")).out;
    EXPECT_EQ(m_demo.runCli(joined(words("perfquery -E -r 1 1"), agent)).out, before);
    EXPECT_NE(printedValue(before, "PortLoopingErrors"), "0");
    EXPECT_EQ(printedValue(m_demo.run(words("perfquery -E 1 1")).out, "PortLoopingErrors"), "0");
}

TEST_F(DemoParity, ListsApplyToEveryGroup)
{
    const std::string first = m_demo.run(words("perfquery -D 1 1")).out;
    const std::string second = m_demo.run(words("perfquery -D 1 2")).out;
    EXPECT_EQ(m_demo.runCli(words("perfquery -D -l 1 1,2")).out, first + second);
    const auto discards = [](const std::string& text) {
        return std::stoul(printedValue(text, "PortInactiveDiscards"));
    };
    EXPECT_EQ(discards(m_demo.runCli(words("perfquery -D -a 1 1,2")).out),
              std::min(discards(first) + discards(second), 0xffffUL));
}

TEST_F(DemoParity, EveryCongestionOperation)
{
    for (const std::string operation : {"CP", "CI", "CK", "TI", "SS", "SwitchPortCongestionSetting"})
        EXPECT_TRUE(printsAsTheRealTool(m_demo, fmt::format("ccquery {} {}", operation, m_switches[0])));
    for (const std::string operation : {"cp", "CI", "CK", "TI", "CS", "CT"})
        EXPECT_TRUE(printsAsTheRealTool(m_demo, fmt::format("ccquery {} {}", operation, m_adapters[1])));
    EXPECT_TRUE(printsAsTheRealTool(m_demo, "ccquery CL 1", 7 + 12 * 5));
    EXPECT_TRUE(printsAsTheRealTool(m_demo, fmt::format("ccquery CongestionLog {}", m_adapters[1]), 7 + 11 * 8));
    EXPECT_TRUE(printsAsTheRealTool(m_demo, "ccquery -P 0 SS 1 7"));
    EXPECT_TRUE(printsAsTheRealTool(m_demo, "ccquery SP 1 7"));
    EXPECT_TRUE(printsAsTheRealTool(m_demo, "ccquery SP 1 35"));
    EXPECT_THAT(m_demo.runCli(words("ccquery SP 1 35")).err, HasSubstr("uncertain"));
}

TEST_F(DemoParity, ResetsByEitherAreSeenByTheOther)
{
    const ServedSimulation twin({"--demo", "--frozen"});
    const auto check = [&](const std::string& reset, const std::string& read) {
        SCOPED_TRACE(reset);
        const std::string before = m_demo.run(words(read)).out;
        const Finished real = twin.run(words(reset));
        const Finished ours = m_demo.runCli(words(reset));
        EXPECT_EQ(ours.status, 0) << ours.err;
        EXPECT_EQ(ours.out, real.out);
        const std::string after = m_demo.run(words(read)).out;
        EXPECT_NE(after, before);
        EXPECT_EQ(after, twin.runCli(words(read)).out);
    };
    for (const std::string& flag : groupFlags()) {
        const int port = flag == "-x" ? 2 : 1;
        check(fmt::format("perfquery {} -r 1 {}", flag, port), fmt::format("perfquery {} 1 {}", flag, port));
    }
    check("perfquery -R 2 1 0xf000", "perfquery -l 2 1-2");
    check("perfquery -R 2 2 0x10001", "perfquery -l 2 1-3");
    check("perfquery -X -R 2 3 0x5", "perfquery -X 2 3");
    check("perfquery -R 2 4,6", "perfquery -l 2 4-7");
    check("perfquery -R -a 3", "perfquery -l -a 3");
}

TEST(WideErrorParity, AMaskForTheExtendedCountersSparesTheErrors)
{
    const ServedSimulation demo({"--demo", "--frozen", "--wide-errors"});
    EXPECT_TRUE(printsAsTheRealTool(demo, "perfquery -x 1 1", 23));
    EXPECT_TRUE(printsAsTheRealTool(demo, "perfquery -x -a 1 1-4", 23));
    const std::string before = demo.run(words("perfquery -x 1 1")).out;
    ASSERT_EQ(demo.runCli(words("perfquery -x -R 1 1 0x1")).status, 0);
    const std::string after = demo.run(words("perfquery -x 1 1")).out;
    EXPECT_EQ(printedValue(after, "PortXmitData"), "0");
    for (const std::string_view name : {"PortRcvData", "SymbolErrorCounter", "PortXmitDiscards"}) {
        EXPECT_THAT(printedValue(before, name), testing::MatchesRegex("[1-9][0-9]*"));
        EXPECT_EQ(printedValue(after, name), printedValue(before, name));
    }
}

TEST_F(DemoParity, BadInputIsExplainedAndClearsNothing)
{
    const auto everything = [&] {
        return m_demo.run(words("perfquery -l -a 1")).out + m_demo.run(words("perfquery -T 1 1")).out +
               m_demo.run(words("perfquery -c 1 1")).out;
    };
    const std::string before = everything();
    const std::vector<std::pair<std::string, std::string>> cases{
        {"perfquery -R 0 1", "not a LID"},
        {"perfquery -R 1x 1", "not a LID"},
        {"perfquery -R 65537 1", "not a LID"},
        {"perfquery -t 50 -R 40000 1", "40000"},
        {"perfquery -R -G 0xzz 1", "not a port GUID"},
        {"perfquery -R 1 256", "not a port"},
        {"perfquery -R 1 1,,2", "not a port"},
        {"perfquery -R 1 1,99", "no port 99"},
        {"perfquery -R 1 5-2", "backwards"},
        {"perfquery -R 1 1 0", "selects no counter"},
        {"perfquery -R 1 1 0xfffg", "not a reset mask"},
        {"perfquery -R 1 1 0x100000001", "not a reset mask"},
        {"perfquery -T -R 1 1 0x3", "as a whole"},
        {"perfquery -c -R 1 1", "no counters"},
        {"perfquery -R 1 1 1 1", "too many"},
        {"perfquery -y sesame -R 1 1", "not a number"},
        {fmt::format("perfquery -R {} 2", m_adapters[1]), "port 2"},
        {"ccquery XX 1", "not an operation"},
        {"ccquery SP 1 99", "no port 99"},
        {"ccquery -c sesame CI 1", "not a number"},
        {fmt::format("ccquery SS {}", m_adapters[1]), "only a switch"},
        {"sample 1", "name the port"},
        {"sample --counters SymbolErrorCounter 1 1", "cannot be sampled"},
        {"sample --ticks 0 1 1", "ticks"}};
    for (const auto& [line, reason] : cases) {
        const Finished refused = m_demo.runCli(words(line));
        EXPECT_EQ(refused.status, 2) << line;
        EXPECT_EQ(refused.out, "") << line;
        EXPECT_THAT(refused.err, HasSubstr(reason)) << line;
        EXPECT_THAT(refused.err, testing::Not(HasSubstr("sesame")));
    }
    EXPECT_EQ(everything(), before);
}

TEST(IbsimParity, EveryGroupThatItImplements)
{
    Ibsim sim;
    const PortId port{0x0002c90000000100, 2};
    std::uint64_t value = 0;
    for (const std::string field :
         {"PortCounters.SymbolErrorCounter", "PortCounters.LinkDownedCounter", "PortCounters.PortXmitWait",
          "PortCountersExtended.PortRcvData", "PortRcvErrorDetails.PortLoopingErrors",
          "PortXmitDiscardDetails.PortInactiveDiscards", "PortOpRcvCounters.PortOpRcvData",
          "PortFlowCtlCounters.PortXmitFlowPkts", "PortVLOpPackets.PortVLOpPackets3", "PortVLOpData.PortVLOpData4"})
        sim.setCounter(port, field, value += 7);
    // ibsim counts the MADs that pass a port, and none passes this one.
    for (const std::string flag : {"", "-x", "-D", "-E", "--oprcvcounters", "--flowctlcounters", "--vloppackets",
                                   "--vlopdata", "--vlxmitflowctlerrors", "--vlxmitcounters"})
        EXPECT_TRUE(printsAsTheRealTool(sim, "perfquery " + flag + " 1 2"));
    for (const std::string arguments : {"-E -a 1", "-E 11 1", "-E -G 0x0002c90000000100 2", "-D"})
        EXPECT_TRUE(printsAsTheRealTool(sim, "perfquery " + arguments));

    EXPECT_EQ(printedValue(sim.runCli(words("perfquery -r 1 2 0x1")).out, "SymbolErrorCounter"), "7");
    const std::string after = sim.run(words("perfquery -r 1 2")).out;
    EXPECT_EQ(printedValue(after, "SymbolErrorCounter"), "0");
    EXPECT_EQ(printedValue(after, "LinkDownedCounter"), "14");
    EXPECT_EQ(printedValue(sim.runCli(words("perfquery 1 2")).out, "LinkDownedCounter"), "0");

    // It answers this one with zeros, though it has no congestion control.
    EXPECT_EQ(sim.runCli(words("ccquery CI 1")).status, 2);
}

TEST(HardwareSampleCommand, CountsWhatWasChosenUnderAFreshTag)
{
    const Finished sampled = runCli(
        words("sample --demo --fast --counters PortXmitPkts,portxmitwait --ticks 5000000 --rounds 2 --format csv 1 1"));
    ASSERT_EQ(sampled.status, 0) << sampled.err;
    EXPECT_THAT(sampled.out,
                testing::MatchesRegex("time,node_guid,port,tag,interval_ticks,counter,value,notes\r?\n"
                                      "([^,]+Z,0x[0-9a-f]{16},1,[1-9][0-9]*,5000000,PortXmitPkts,[1-9][0-9]*,\r?\n[^,]+"
                                      "Z,0x[0-9a-f]{16},1,[0-9]+,5000000,PortXmitWait,[0-9]+,\r?\n){2}"));
    EXPECT_THAT(runCli(words("sample --demo --fast 1 1")).out, HasSubstr("\nPortRcvData:....."));
}

} // namespace
} // namespace ibscope::test
