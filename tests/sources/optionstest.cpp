// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/sourcespec.h"
#include "support/process.h"

#include <gmock/gmock.h>

#include <csignal>

namespace ibscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Result<SourceSpec> specOf(const Arguments& arguments)
{
    SourceSpec spec;
    return parseArguments(arguments, sourceOptions(spec))
        .and_then([&](const Arguments&) { return checkSource(spec); })
        .map([&] { return spec; });
}

std::string complaintAbout(const Arguments& arguments)
{
    const auto spec = specOf(arguments);
    return spec ? "accepted" : spec.error().message;
}

TEST(Options, ParseAsGetoptLongDoes)
{
    bool all = false;
    bool loop = false;
    std::string name;
    std::string hidden;
    const std::vector<Option> options{{"all", 'a', "", "", setsFlag(all)},
                                      {"loop", 'l', "", "", setsFlag(loop)},
                                      {"name", 'n', "NAME", "", setsText(name)},
                                      {"name", 'N', "NAME", "", setsText(hidden)}};
    EXPECT_THAT(parseArguments(Arguments{"one", "-alnx", "two", "--", "-a"}, options).value(),
                ElementsAre("one", "two", "-a"));
    EXPECT_TRUE(all && loop && name == "x");
    ASSERT_TRUE(parseArguments(Arguments{"--na=first", "-N", "second"}, options));
    EXPECT_EQ(name + hidden, "firstsecond");
    EXPECT_THAT(parseLeadingOptions(Arguments{"-n", "x", "one", "--unknown"}, options).value(),
                ElementsAre("one", "--unknown"));
}

TEST(Options, NameWhatIsWrong)
{
    EXPECT_THAT(complaintAbout({"--colour=red"}), HasSubstr("Unknown option --colour."));
    EXPECT_THAT(complaintAbout({"-z"}), HasSubstr("Unknown option -z."));
    EXPECT_THAT(complaintAbout({"--se", "1"}), HasSubstr("--seed, --service-level"));
    EXPECT_THAT(complaintAbout({"--open"}), HasSubstr("--open needs a value: FILE"));
    EXPECT_THAT(complaintAbout({"--demo=yes"}), HasSubstr("--demo takes no value"));
    EXPECT_THAT(complaintAbout({"--ssh", ""}), HasSubstr("--ssh: The value is empty"));
    EXPECT_THAT(complaintAbout({"--service-level", "16"}), HasSubstr("from 0 to 15"));
    EXPECT_THAT(complaintAbout({"--discovery", "smp"}), HasSubstr("auto, directed and sa"));
    EXPECT_THAT(complaintAbout({"--m-key-file", "/nonexistent"}), HasSubstr("/nonexistent"));
}

TEST(SourceOptions, FillInTheSpec)
{
    const ScratchFolder folder;
    const SourceSpec spec =
        specOf({"--ssh", "mgmt", "--agent-command", "sudo -n ibscope-agent", "-C", "mlx5_1", "-P2", "--pkey-index=3",
                "--service-level=4", "--discovery=sa", "--m-key-file", folder.write("m", "0x11\n"), "--cc-key-file",
                folder.write("cc", "0x5 0x22\n"), "--vs-key-file", folder.write("vs", "0x5 0x33\n")})
            .value();
    EXPECT_EQ(spec.kind, SourceSpec::Kind::Agent);
    EXPECT_EQ(spec.sshHost + ' ' + spec.agentCommand + ' ' + spec.adapter.adapter, "mgmt sudo -n ibscope-agent mlx5_1");
    EXPECT_EQ(std::tuple(*spec.adapter.port, *spec.adapter.pKeyIndex, *spec.adapter.serviceLevel), std::tuple(2, 3, 4));
    EXPECT_EQ(spec.poller.discovery, DiscoveryMethod::SubnetAdministrator);
    EXPECT_EQ(spec.poller.keys.management.keyFor(5), 0x11U);
    EXPECT_EQ(spec.poller.keys.congestion.keyFor(5), 0x22U);
    EXPECT_EQ(spec.poller.keys.vendor.keyFor(5), 0x33U);
}

TEST(SourceOptions, RefuseWhatWouldBeIgnored)
{
    for (const Arguments& two : {Arguments{"--demo", "--open", "a"},
                                 {"--ssh", "a", "--demo"},
                                 {"--demo", "--simulate", "busy"},
                                 {"--open", "a", "--open", "b"},
                                 {"--open", "a", "--agent-command", "b"}})
        EXPECT_THAT(complaintAbout(two), HasSubstr("Give only one"));
    EXPECT_THAT(complaintAbout({"-C", "mlx5_0", "--demo"}), HasSubstr("are for an adapter"));
    EXPECT_THAT(complaintAbout({"--fast"}), HasSubstr("are for a simulation"));
    EXPECT_EQ(complaintAbout({"--seed", "7", "--fast", "--demo"}), "accepted");
}

TEST(CommandLine, TakesSourceOptionsBeforeOrAfterTheCommand)
{
    const Finished before = runCli({"--simulate", "fat-tree:4", "--fast", "topology"});
    EXPECT_EQ(before.status, 0);
    EXPECT_THAT(before.out, HasSubstr("node0004"));
    EXPECT_EQ(runCli({"--fast", "topology", "--simulate", "fat-tree:4"}).out, before.out);
}

TEST(CommandLine, HelpsOnStdoutAndComplainsOnStderr)
{
    EXPECT_THAT(runCli({"--help"}).out, AllOf(HasSubstr("  topology "), HasSubstr("--ssh HOST")));
    EXPECT_THAT(runCli({"serve", "--help"}).out, AllOf(HasSubstr("--shard I/N"), HasSubstr("--ssh HOST")));
    EXPECT_THAT(runCli({"--version"}).out,
                testing::MatchesRegex("ibscope-cli " IBSCOPE_VERSION R"( \(commit ([0-9a-f]{10,}(-dirty)?|unknown)\))"
                                      "\n"));
    for (const Arguments& bad : {Arguments{},
                                 {"toplogy"},
                                 {"topology", "--nonsense"},
                                 {"topology", "--demo", "stray"},
                                 {"topology", "--simulate", "nonsense"},
                                 {"topology", "-C", "nonesuch"}}) {
        const Finished finished = runCli(bad);
        EXPECT_EQ(finished.status, 2);
        EXPECT_EQ(finished.out, "");
        EXPECT_THAT(finished.err, testing::StartsWith("ibscope-cli: "));
    }
}

TEST(CommandLine, ReportsAFullDiskButNotAReaderThatLeft)
{
    const std::string command =
        fmt::format("'{}' topology --simulate fat-tree:512 --fast --format json", programPath("ibscope-cli"));
    const Finished full = run({{"sh", "-c", command + " >/dev/full"}});
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, HasSubstr("No space left"));
    EXPECT_EQ(run({{"sh", "-c", "{ " + command + "; echo $? >&2; } | true"}}).err, fmt::format("{}\n", 128 + SIGPIPE));
}

} // namespace
} // namespace ibscope::test
