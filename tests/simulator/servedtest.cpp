// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/simulatedfabric.h"
#include "support/ibsim.h"

#include <gmock/gmock.h>

#include <csignal>

namespace ibscope::test {
namespace {

using testing::HasSubstr;

/// The number that a diagnostic prints behind a field's name.
std::uint64_t printedValue(const Finished& tool, std::string_view field)
{
    const std::size_t line = tool.out.find(fmt::format("\n{}:", field));
    if (line == std::string::npos)
        throw std::runtime_error(fmt::format("No {} in: {}{}", field, tool.out, tool.err));
    return std::stoull(tool.out.substr(tool.out.find_first_not_of('.', line + field.size() + 2), 24), nullptr, 0);
}

SimulatedFabric frozenDemo()
{
    return SimulatedFabric::fromScenario("demo", {.frozen = true}).value();
}

TEST(ServedSimulator, IbnetdiscoverFindsEveryCable)
{
    const ServedSimulation served({"--frozen"});
    const Finished found = served.run({"ibnetdiscover"});
    const Topology truth = frozenDemo().topology();
    long ends = 0;
    for (std::size_t at = 0; (at = found.out.find("\n[", at)) != std::string::npos; ++at)
        ++ends;
    EXPECT_EQ(ends, std::ranges::count_if(truth.ports(), &Port::linked));
    EXPECT_THAT(found.out, HasSubstr("\"gpu029 mlx5_1\" lid 71 2xHDR"));
    EXPECT_THAT(found.out, HasSubstr("\"gpu048 mlx5_0\" lid 108 4xNDR"));
}

TEST(ServedSimulator, TheRealToolsReadWhatTheFabricHolds)
{
    const ServedSimulation served({"--frozen", "--wide-errors"});
    const SimulatedFabric truth = frozenDemo();
    const PortId port = truth.port("gpu001 mlx5_0");
    const std::string lid = std::to_string(truth.lidOf(port));
    struct Query {
        Arguments command;
        AttributeId attribute;
        const char* printed;
        const char* field = printed;
    };
    for (const Query& query : std::vector<Query>{
             {{"perfquery", lid, "1"}, AttributeId::PortCounters, "PortXmitWait"},
             {{"perfquery", "-G", formatGuid(port.node + 1), "1"}, AttributeId::PortCounters, "PortRcvPkts"},
             {{"perfquery", "-x", lid, "1"}, AttributeId::PortCountersExtended, "ExcessiveBufferOverrunErrors"},
             {{"perfquery", "-T", lid, "1"}, AttributeId::PortExtendedSpeedsCountersRsFec, "PortFECCorrectedSymbolCtr"},
             {{"perfquery", "-X", lid, "1"}, AttributeId::PortXmitDataSL, "XmtDataSL15"},
             {{"perfquery", "-c", lid, "1"}, AttributeId::PortSamplesControl, "SampleInterval"},
             {{"ibccquery", "CS", lid}, AttributeId::CaCongestionSetting, "CCTI_Timer", "CCTI_Timer0"},
             {{"ibccquery", "TI", lid}, AttributeId::Timestamp, "Timestamp"}})
        EXPECT_EQ(printedValue(served.run(query.command), query.printed),
                  truth.fieldValue(port, query.attribute, query.field))
            << query.field;

    EXPECT_EQ(served.run({"perfquery", "-R", lid, "1"}).status, 0);
    EXPECT_EQ(printedValue(served.run({"perfquery", lid, "1"}), "PortRcvPkts"), 0U);
}

TEST(ServedSimulator, IbtracertFollowsTheRoutesThatTrafficTakes)
{
    const ServedSimulation served({"--frozen"});
    const SimulatedFabric truth = frozenDemo();
    const PortId from = truth.port("cpu004");
    const PortId to = truth.port("gpu040 mlx5_1");
    const Finished traced =
        served.run({"ibtracert", std::to_string(truth.lidOf(from)), std::to_string(truth.lidOf(to))});
    ASSERT_EQ(truth.route(from, to).size(), 4U);
    for (const PortId exit : truth.route(from, to))
        EXPECT_THAT(traced.out,
                    testing::ContainsRegex(fmt::format("\\[{}\\] -> .*\\[{}\\] lid {}-", exit.number,
                                                       truth.peerOf(exit).number, truth.lidOf(truth.peerOf(exit)))));
}

TEST(ServedSimulator, CarriesARealSubnetManager)
{
    ServedSimulation served({"--simulate", "fat-tree:8"});
    served.startManager({"--priority", "9", "--reassign_lids"});
    EXPECT_THAT(served.run({"sminfo"}).out, HasSubstr("priority 9 state 3"));
    const Guid farHost = SimulatedFabric::fromScenario("fat-tree:8")->node("node0008");
    EXPECT_EQ(printedValue(served.run({"perfquery", "-G", formatGuid(farHost + 1), "1"}), "PortSelect"), 1U);
    served.stopManager();
    EXPECT_NE(served.run({"sminfo"}).status, 0);
}

TEST(ServedSimulator, OptionsSetDevicesAndSilence)
{
    const ServedSimulation served({"--simulate", "fat-tree:2", "--devices", "32-bit", "--silent-hosts", "1",
                                   "--timeout", "5ms", "--reply-time", "50us"});
    EXPECT_THAT(served.run({"perfquery", "4", "1"}).out, HasSubstr("CapMask: 0x00)"));
    EXPECT_NE(served.run({"perfquery", "5", "1"}).status, 0);
    EXPECT_THAT(served.run({"smpquery", "nd", "5"}).out, HasSubstr("node0002"));
}

TEST(ServedSimulator, OutlivesAKilledClient)
{
    const ServedSimulation served({"--simulate", "fat-tree:2", "--silent-hosts", "1", "--timeout", "60"});
    Process stuck(served.client({"perfquery", "-t", "60000", "5", "1"}));
    stuck.waitForOutput("attached as client 0");
    stuck.sendSignal(SIGKILL);
    stuck.wait();
    const Finished next = served.run({"perfquery", "4", "1"});
    EXPECT_EQ(next.status, 0);
    EXPECT_THAT(next.err, HasSubstr("attached as client 0"));
}

TEST(ServedSimulator, BadOptionsAreExplained)
{
    const ServedSimulation served({"--simulate", "fat-tree:2"});
    const Arguments sameSocket{"simulate", "--socket", served.socketName()};
    for (const auto& [arguments, message] : std::vector<std::pair<Arguments, std::string>>{
             {{"simulate"}, "--socket NAME"},
             {sameSocket, "Another simulator has the socket"},
             {joined(sameSocket, {"--demo", "--fast"}), "in real time"},
             {joined(sameSocket, {"--silent-switches", "13"}), "At most 12 switches"},
             {joined(sameSocket, {"--reply-time", "soon"}), "200us"},
             {{"simulate", "--socket", served.socketName() + std::string(200, 'x')}, "bytes"}}) {
        const Finished refused = runCli(arguments);
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr(message));
    }
}

} // namespace
} // namespace ibscope::test
