// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/copyagent.h"
#include "agent/follower.h"
#include "agent/messages.h"

#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace ibscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OverSsh : public testing::Test {
protected:
    SshServer server;
};

class OverSshToIbsim : public OverSsh {
protected:
    OverSshToIbsim() { server.install(agent); }

    Ibsim sim;
    AgentOnFabric agent{sim};
};

Error failureOfAgent(const std::string& host, const std::string& command = {})
{
    return Follower({host, command}).waitForFailure();
}

TEST_F(OverSshToIbsim, GivesTheTopologyThatALocalRunDoesPastBannersAndJumpHosts)
{
    const Finished local = sim.runCli({"topology", "--format", "json"});
    ASSERT_THAT(local.out, HasSubstr("gpu002 mlx5_0"));
    for (const char* host : {SshServer::host, SshServer::behindJumpHost}) {
        const Finished remote = runCli({"--ssh", host, "topology", "--format", "json"});
        EXPECT_EQ(remote.err, "");
        EXPECT_EQ(remote.out, local.out);
        EXPECT_TRUE(waitUntil([&] { return !agent.latestIsRunning(); }));
    }
}

TEST_F(OverSshToIbsim, ReconnectsWhenTheLinkDrops)
{
    Follower follower({SshServer::host});
    follower.sweepOften();
    follower.waitForAnswers();
    server.dropLink();
    EXPECT_THAT(follower.waitForPhase(SourceStatus::Phase::Interrupted).problem, HasSubstr("cluster was lost"));
    sim.setCounter(gpu001Port, "PortCountersExtended.PortXmitPkts", 0xfedcba9876540000);
    EXPECT_THAT(follower.waitForAnswers()->ports[follower.indexOf(gpu001Port)][Counter::XmitPkts].value,
                AllOf(testing::Ge(0xfedcba9876540000), testing::Lt(0xfedcba9876541000)));
    EXPECT_EQ(agent.starts().size(), 2U);
}

TEST_F(OverSshToIbsim, StartsAnAgentThatMayWriteOnlyOnceWritesAreOn)
{
    sim.setCounter(gpu001Port, "PortCounters.SymbolErrorCounter", 41);
    Follower follower({SshServer::host});
    ASSERT_FALSE(follower.ask(ResolveRequest{{Target::Kind::Lid, 11}}).error);
    EXPECT_TRUE(follower.ask(follower.symbolErrorReset(gpu001Port)).error);
    EXPECT_THAT(sim.run({"perfquery", "11", "1"}).out, HasSubstr("..41\n"));

    follower.source->submit(Schedule{.activity = Schedule::Activity::Requests, .allowWrites = true});
    EXPECT_FALSE(follower.ask(follower.symbolErrorReset(gpu001Port)).error);
    EXPECT_THAT(sim.run({"perfquery", "11", "1"}).out, testing::ContainsRegex("SymbolErrorCounter:\\.+0\n"));
    EXPECT_THAT(agent.starts(), testing::ElementsAre("", "--allow-writes"));
    EXPECT_EQ(follower.all<Event>().back().kind, EventKind::CountersCleared);
}

TEST_F(OverSshToIbsim, AsksOnTheTerminal)
{
    const std::string command =
        fmt::format("'{}' --ssh {} topology", programPath("ibscope-cli"), SshServer::askingHost);
    Process terminal({{"script", "--quiet", "--return", "--command", command, "/dev/null"}, {{"SHELL", "/bin/sh"}}});
    terminal.waitForOutput("Are you sure you want to continue connecting");
    terminal.write("yes\n");
    terminal.waitForOutput("Enter passphrase");
    terminal.write(fmt::format("{}\n", SshServer::passphrase));
    const Finished finished = terminal.wait();
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, AllOf(HasSubstr("spine1"), testing::Not(HasSubstr(SshServer::passphrase))));
}

TEST_F(OverSsh, ReadsEveryAttributeAndSamples)
{
    const ServedSimulation simulation({"--demo"});
    const AgentOnFabric agent(simulation);
    server.install(agent);
    Follower follower({SshServer::host});
    follower.source->submit(Schedule{.activity = Schedule::Activity::Requests, .allowWrites = true});
    const PortIndex switchAgent = follower.ask(ResolveRequest{{Target::Kind::Lid, 1}}).ports.at(0);
    const PortIndex switchPort = follower.topology->nodeOf(switchAgent).ports.at(1);
    const PortIndex adapterPort = follower.ask(ResolveRequest{{Target::Kind::Lid, 14}}).ports.at(0);
    const PortIndex managerPort = follower.ask(ResolveRequest{}).ports.at(0);
    for (const Attribute& each : allAttributes()) {
        const PortIndex port = each.id == AttributeId::SmInfo         ? managerPort
                               : each.appliesTo == AppliesTo::Adapter ? adapterPort
                                                                      : switchPort;
        EXPECT_EQ(follower.ask(ReadRequest{{{port, each.id}}}).readings.at(0).state, SampleState::Valid) << each.name;
    }
    const Response sampled = follower.ask(HardwareSampleRequest{switchPort, {1, 2}, 100'000});
    EXPECT_FALSE(sampled.error);
    EXPECT_THAT(sampled.readings,
                testing::Contains(testing::Field(&Reading::attribute, AttributeId::PortSamplesResult)));
}

TEST_F(OverSsh, PassesOnFactsAndTheOptionAgainstVendorReads)
{
    const ServedSimulation simulation({"--simulate", "fat-tree:8"});
    const AgentOnFabric agent(simulation);
    server.install(agent);
    const Arguments cables{"cables", "--duration", "0", "--format", "csv"};
    const Arguments remote = joined({"--ssh", SshServer::host}, cables);
    const auto serialsIn = [](const Finished& finished) {
        const std::regex serial(",SN[0-9]+,");
        return std::multiset<std::string>(std::sregex_token_iterator(finished.out.begin(), finished.out.end(), serial),
                                          {});
    };
    const auto local = serialsIn(simulation.runCli(cables));
    EXPECT_GE(local.size(), 16U);
    EXPECT_EQ(serialsIn(runCli(remote)), local);
    const Finished without = runCli(joined(remote, {"--no-vendor-reads"}));
    EXPECT_THAT(without.out, HasSubstr("leaf01"));
    EXPECT_THAT(serialsIn(without), testing::IsEmpty());
}

TEST_F(OverSsh, TakesUnder48BytesForABusyPortsSweepOnTheWire)
{
    const ServedSimulation simulation({"--simulate", "busy"});
    const AgentOnFabric agent(simulation);
    server.install(agent);
    Follower follower({SshServer::meteredHost});
    follower.source->submit(Schedule{});
    follower.waitForAnswers();
    follower.waitForAnswers();
    const std::uintmax_t before = server.meteredBytes();
    double ports = 0;
    for (int sweep = 0; sweep < 5; ++sweep)
        ports += follower.waitForAnswers()->portsAsked;
    const double bytesPerPort = static_cast<double>(server.meteredBytes() - before) / ports;
    fmt::print("{:.1f} bytes a port and sweep\n", bytesPerPort);
    EXPECT_THAT(bytesPerPort, AllOf(testing::Gt(4), testing::Lt(48)));
}

TEST_F(OverSsh, PassesAPasswordPromptOnAndStopsWhenItIsRefused)
{
    std::vector<std::string> asked;
    const Error error = Follower({SshServer::passwordHost,
                                  {},
                                  [&](const PromptPtr& prompt) {
                                      asked.push_back(prompt->text());
                                      prompt->refuse();
                                  }})
                            .waitForFailure();
    EXPECT_EQ(error.kind, ErrorKind::Cancelled);
    EXPECT_THAT(asked, testing::ElementsAre(HasSubstr("password:")));
}

TEST_F(OverSsh, SaysWhatToDoWhenTheLoginFails)
{
    EXPECT_THAT(failureOfAgent(SshServer::wrongHostKeyHost).message,
                HasSubstr("host key of impostor is unknown or has changed"));
    EXPECT_THAT(failureOfAgent(SshServer::wrongLoginKeyHost).message, HasSubstr("stranger refused the login"));
    EXPECT_THAT(failureOfAgent(fmt::format("ssh://cluster:{}", freeLoopbackPort())).message,
                HasSubstr("Connection refused"));
}

TEST_F(OverSsh, SaysWhatToDoWhenTheAgentCannotStart)
{
    server.install("sudo", "echo 'sudo: a password is required' >&2; exit 1");
    const Error refused = failureOfAgent(SshServer::host, "sudo -n ibscope-agent");
    EXPECT_THAT(refused.message, AllOf(HasSubstr("a password is required"), HasSubstr("NOPASSWD")));
    EXPECT_EQ(failureOfAgent(SshServer::host).kind, ErrorKind::NoAgent);
    EXPECT_EQ(failureOfAgent(SshServer::host, "/opt/missing").kind, ErrorKind::Other) << "a copy would not be run";

    server.install("ibscope-agent", R"(: >~/heard; printf '\001ibscope-agent 0.7 0.0.1\n'; cat >~/heard)");
    const Error mismatch = failureOfAgent(SshServer::host);
    EXPECT_THAT(mismatch.message, AllOf(HasSubstr("version 0.0.1 (protocol 0.7)"), HasSubstr("copy-agent")));
    EXPECT_EQ(readFile(server.home() / "heard"), "");
}

TEST_F(OverSsh, CopiesTheStaticAgentAndThenRunsIt)
{
    if (!std::filesystem::exists(programPath("ibscope-agent-static")))
        GTEST_SKIP() << "Builds with a sanitizer have no static agent.";
    const Arguments noSuchAdapter{"--ssh", SshServer::host, "-C", "nonesuch", "topology"};
    EXPECT_THAT(runCli(noSuchAdapter).err, HasSubstr("ibscope-cli --ssh cluster copy-agent"));

    server.install("chmod", "echo 'Disk quota exceeded' >&2; exit 1");
    EXPECT_THAT(runCli({"--ssh", SshServer::host, "copy-agent"}).err, HasSubstr("Disk quota exceeded"));
    const std::filesystem::path copy = server.home() / agentCopyPath();
    EXPECT_TRUE(std::filesystem::is_empty(copy.parent_path()));

    server.install("chmod", "exec /bin/chmod \"$@\"");
    EXPECT_EQ(runCli({"--ssh", SshServer::host, "copy-agent"}).status, 0);
    EXPECT_TRUE(readFile(copy) == readFile(programPath("ibscope-agent-static")));
    EXPECT_EQ(std::filesystem::status(copy).permissions(), std::filesystem::perms::owner_all);
    EXPECT_THAT(runCli(noSuchAdapter).err, HasSubstr("cluster: There is no nonesuch"));
}

TEST_F(OverSsh, CopiesTheCommandLineWhichThenRunsOnlyAsItsOwner)
{
    if (!std::filesystem::exists(programPath("ibscope-cli-static")))
        GTEST_SKIP() << "Builds with a sanitizer have no static programs.";
    ASSERT_EQ(runCli({"--ssh", SshServer::host, "copy-agent", "--cli"}).status, 0);
    const std::string copy = server.home() / copyPath(StaticProgram::CommandLine);
    EXPECT_THAT(run({{"ldd", copy}}).err, HasSubstr("not a dynamic executable"));

    const Arguments asOwner{"env", "-u", "SUDO_UID", "-u", "INVOCATION_ID"};
    const Arguments job{"topology", "--demo", "--fast", "--format", "json"};
    EXPECT_EQ(run({joined(joined(asOwner, {copy}), job)}).out, runCli(job).out);
    for (const char* variable : {"SUDO_UID=1000", "INVOCATION_ID=1"}) {
        const Finished refused = run({joined(joined(asOwner, {variable, copy}), job)});
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr("does not run under sudo or from a unit"));
    }
}

TEST(StaticAgent, NeedsNoLibrariesGreetsAndSaysThatThereIsNoAdapter)
{
    const std::string program = programPath("ibscope-agent-static");
    if (!std::filesystem::exists(program) || !listAdapterPorts().empty())
        GTEST_SKIP() << "This needs a build without sanitizers, on a host without an adapter.";
    EXPECT_THAT(run({{"ldd", program}}).err, HasSubstr("not a dynamic executable"));
    const Finished greeted = run({{program}});
    EXPECT_EQ(greeted.status, 0);
    EXPECT_THAT(greeted.out, testing::StartsWith(std::string(greetingMark) + std::to_string(protocolVersion)));
    EXPECT_THAT(failureOfAgent("", program).message, HasSubstr("no InfiniBand adapter"));
}

TEST(AgentAddresses, NeverPassForOptionsOrShellText)
{
    for (const char* host : {"-V", "a b", "a;b", "$(a)", "`a`", "a'b", "a\nb", "user@-V", "ssh://-V", "a|b", "a\\b"})
        EXPECT_FALSE(checkAgentAddress({host})) << host;
    for (const char* host : {"mgmt-01", "root@mgmt_1.example", "ssh://me@[::1]:2222", "fe80::1%ib0"})
        EXPECT_TRUE(checkAgentAddress({host})) << host;
}

TEST(AgentAddresses, KeepTheUsersCopyFromSudo)
{
    EXPECT_FALSE(checkAgentAddress({"cluster", "sudo -n ~/" + agentCopyPath()}));
    EXPECT_TRUE(checkAgentAddress({"cluster", "~/" + agentCopyPath()}));
    EXPECT_TRUE(checkAgentAddress({"cluster", "sudo -n ibscope-agent"}));
}

TEST(AgentOutput, OfAnotherProtocolSaysWhichSideToUpgrade)
{
    // The first is what the agent of release 0.1.0 prints.
    EXPECT_THAT(failureOfAgent("", R"(printf '\001ibscope-agent 1.1041 0.1.0\n'; cat >/dev/null)").message,
                HasSubstr("Upgrade ibscope-agent on that host."));
    EXPECT_THAT(failureOfAgent("", R"(printf '\001ibscope-agent 3 7.0.0\n'; cat >/dev/null)").message,
                HasSubstr("Upgrade ibscope on this computer."));
}

TEST(AgentOutput, ThatIsNoFrameEndsInAClearError)
{
    const std::string greeting = fmt::format("printf '\\001ibscope-agent {} 1\\n'", protocolVersion);
    EXPECT_THAT(failureOfAgent("", greeting + "; echo chatter; cat >/dev/null").message, HasSubstr("over the limit"));
    EXPECT_THAT(failureOfAgent("", "yes").message, HasSubstr("no greeting"));
}

} // namespace
} // namespace ibscope::test
