// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/textfile.h"
#include "history/recording/recording.h"
#include "manual/examples.h"
#include "manual/notrun.h"
#include "manual/site.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include <list>
#include <set>

namespace ibscope::test {
namespace {

using testing::AnyOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string& commandsOfTheCli()
{
    static const std::string names = [] {
        const std::string section = replaced(runCli({"--help"}).out, R"((?s).*Commands:\n(.*?)\n\n.*)", "\\1");
        return replaced(replaced(section, R"((?m)^ +(\S+).*$)", "\\1"), "\n", "|");
    }();
    return names;
}

/// What would take seconds or days is cut short by one more option, so that the given ones are still read.
std::string shortened(const std::string& command)
{
    if (matches(command, "--(open|attach|help)"))
        return command;
    if (matches(command, "ibscope-cli (check|report)"))
        return command + " --for 0.1 --interval 0.1";
    if (matches(command, "ibscope-cli cables"))
        return command + " --duration 0";
    if (matches(command, "ibscope-cli record|--sweeps"))
        return command + " --sweeps 2 --interval 0.1";
    return command;
}

void expectOutputInItsFormat(const std::string& command, const std::string& out)
{
    EXPECT_NE(out, "");
    if (matches(command, "--format json")) {
        EXPECT_TRUE(nlohmann::json::accept(out)) << out;
    }
    if (matches(command, "--format csv")) {
        const bool listsHardware = matches(command, "ibscope-cli (cables|inventory) ");
        EXPECT_TRUE(matches(out, listsHardware ? R"(^node_guid,.*\n0x)" : R"(^time,.*\n\d{4}-\d\d-\d\dT)")) << out;
    }
    if (matches(command, "^curl")) {
        EXPECT_THAT(out, HasSubstr("\nibscope_source_up "));
    }
}

void expectInstalled(const std::filesystem::path& root)
{
    std::map<std::string, std::filesystem::path> files;
    for (const auto& file : std::filesystem::recursive_directory_iterator(root))
        files[file.path().filename()] = file.path();
    for (const auto& program : std::filesystem::directory_iterator(files.at("ibscope-agent-static").parent_path())) {
        EXPECT_TRUE(files.contains(program.path().filename().string() + ".1.gz")) << program << " has no man page";
        if (program.path().filename() != "ibscope") {
            EXPECT_THAT(run({{"ldd", program.path()}}).out, Not(HasSubstr("Qt")));
        }
    }
    EXPECT_THAT(files.at("ibscope.sudoers").string(), HasSubstr("/examples/"));
    EXPECT_THAT(files.at("90-ibscope.rules").string(), HasSubstr("/examples/"));
}

/// Those of the headings, as GitHub makes them.
std::set<std::string> anchorsIn(const std::string& markdown)
{
    std::set<std::string> anchors;
    for (const std::string_view line : splitLines(markdown)) {
        if (!line.starts_with('#'))
            continue;
        const std::string words = replaced(std::string(line), R"(^#+ |[^\w -])", "");
        anchors.insert(QString::fromStdString(words).toLower().replace(u' ', u'-').toStdString());
    }
    return anchors;
}

class Manual : public testing::TestWithParam<Example> {
protected:
    static void SetUpTestSuite() { site = std::make_unique<Site>(); }
    static void TearDownTestSuite() { site.reset(); }

    void TearDown() override
    {
        for (Process& server : m_servers)
            EXPECT_EQ(server.stop().status, 0) << server.err();
        site->removeCopies();
    }

    void follow(const std::string& command)
    {
        if (checkWithoutRunning(command))
            return;
        ASSERT_FALSE(matches(command, R"([;|`$<]|&.)")) << "Give the manual one plain command a line.";
        if (command.starts_with("sudo ibscope-cli ")) // the simulated adapter needs no root
            return follow(command.substr(5));
        if (GetParam().inText && matches(command, fmt::format("^({}) ", commandsOfTheCli())))
            return expectOptionsInHelp(command);
        if (GetParam().inText && matches(command, R"(^(ibscope-cli [a-z-]+|promtool [a-z -]+)$)"))
            return expectSuccess(command + " --help");
        if (matches(command, "^(build/bin/)?ibscope( |$)"))
            return openWindow(command);
        if (matches(command, "^ibscope-cli (serve|simulate|collect) .* &$"))
            return startServer(command.substr(0, command.size() - 2));
        if (matches(command, "^(build/bin/|/usr/bin/)?ibscope-(cli|agent) "))
            return expectSuccess(shortened(command));
        if (matches(command, R"(^(ibnetdiscover|ibqueryerrors|perfquery|IBSIM_SOCKNAME=\w+ ibsim-run) )") ||
            matches(command, R"(^(cmake -S \. -B build|sudo cmake --install build$|ctest --test-dir build$))"))
            return expectSuccess(command);
        if (matches(command, R"(^curl http://[\d.:]+/\w+$)")) {
            EXPECT_THAT(runCli({"serve", "--help"}).out, HasSubstr(replaced(command, ".*//|/.*", "")));
            return expectSuccess(command);
        }
        ADD_FAILURE() << "This test does not know how to run that. Teach it, list it in notrun.cpp, or, if it is no "
                         "command, fence its block with a language.";
    }

private:
    /// A command of ibscope-cli that the text speaks of, without all that it needs to run.
    static void expectOptionsInHelp(const std::string& command)
    {
        const std::string help = runCli({command.substr(0, command.find(' ')), "--help"}).out;
        const std::string words = replaced(command, " ", "\n");
        for (const std::string_view word : splitLines(words))
            EXPECT_TRUE(!word.starts_with('-') || help.find(word) != std::string::npos) << word;
    }

    void expectSuccess(const std::string& command)
    {
        const Finished finished = run(site->prepare(command, m_folder));
        const bool mayFindSomething = matches(command, "ibscope-cli (check|diff) |^ibqueryerrors");
        ASSERT_THAT(finished.status, AnyOf(0, mayFindSomething ? 1 : 0)) << finished.out << finished.err;
        if (matches(command, "--help$")) {
            EXPECT_THAT(finished.out + finished.err, HasSubstr("sage: "));
        } else if (matches(command, "ibscope-cli record ")) {
            const auto recording = Recording::open(m_folder.path() / replaced(command, R"(.* record (\S+).*)", "\\1"));
            EXPECT_TRUE(recording && (*recording)->sweepAfter(Time::min())) << finished.err;
        } else if (matches(command, "ibscope-cli report ")) {
            EXPECT_THAT(readFile(m_folder.path() / replaced(command, R"(.* report (\S+).*)", "\\1")),
                        HasSubstr("<h2 id='coverage'>"));
        } else if (matches(command, R"( > \S+$)")) {
            EXPECT_NE(readFile(m_folder.path() / replaced(command, ".* > ", "")), "");
        } else if (matches(command, "ibscope-cli diff ")) {
            EXPECT_EQ(finished.out.empty(), finished.status == 0) << finished.out;
        } else if (matches(command, "--install")) {
            expectInstalled(m_folder.path() / "root");
        } else if (!matches(command, "ibscope-agent --allow-writes$|copy-agent|perfquery -R")) {
            expectOutputInItsFormat(command, finished.out);
        }
    }

    void startServer(const std::string& command)
    {
        Process& server = m_servers.emplace_back(site->prepare(command, m_folder));
        if (matches(command, " collect ")) {
            const auto socket = m_folder.path() / replaced(command, R"(.* collect (\S+).*)", "\\1") / "socket";
            server.waitUntil([&] { return exists(socket); }, "make its socket");
        } else {
            server.waitForOutput(matches(command, " serve ") ? "Serving metrics" : "fabric is ready");
        }
    }

    /// A window that cannot use its source stays open and says why, so the command line tries the source too.
    void openWindow(const std::string& command)
    {
        expectSuccess(replaced(replaced(command, "ibscope FILE", "ibscope --open FILE"), "^(build/bin/)?ibscope",
                               "ibscope-cli topology"));
        if (!std::filesystem::exists(programPath("ibscope")))
            GTEST_SKIP() << "This build has no window.";
        const std::size_t agentsBefore = site->agentsStarted();
        Process window(site->prepare(command, m_folder));
        window.waitForOutput("qt.widgets.painting");
        if (matches(command, "--ssh|--agent-command"))
            window.waitUntil([&] { return site->agentsStarted() > agentsBefore; }, "start an agent");
        EXPECT_TRUE(window.running()) << window.err();
    }

    static inline std::unique_ptr<Site> site;
    ScratchFolder m_folder;
    std::list<Process> m_servers;
};

TEST_P(Manual, CommandsWork)
{
    for (const std::string& command : GetParam().lines) {
        SCOPED_TRACE(command);
        follow(command);
    }
}

INSTANTIATE_TEST_SUITE_P(, Manual, testing::ValuesIn(examplesOfTheManual(Example::Kind::Commands)),
                         [](const testing::TestParamInfo<Example>& each) {
                             const std::string page = std::filesystem::path(each.param.page).stem();
                             return fmt::format("{}_{}_{}", replaced(page, "\\W", ""), each.param.line, each.index);
                         });

TEST(ManualText, NamesOnlyOptionsThatExist)
{
    std::string help = runCli({"--help"}).out + run({{programPath("ibscope-agent"), "--help"}}).out +
                       run({{"ibqueryerrors", "--help"}}).err + run({{"iblinkinfo", "--help"}}).err +
                       readFile(sourcePath("translations/update"));
    if (!std::filesystem::exists(programPath("ibscope")))
        GTEST_SKIP() << "This build has no window.";
    help += run({{programPath("ibscope"), "--help"}}).out;
    const std::string commands = replaced(commandsOfTheCli(), "\\|", "\n");
    for (const std::string_view command : splitLines(commands))
        help += runCli({std::string(command), "--help"}).out;
    for (const Example& words : examplesOfTheManual(Example::Kind::Words)) {
        const std::string option = replaced(words.lines.front(), " .*", "");
        EXPECT_TRUE(!matches(option, "^--\\w") || matches(help, option + "(?![\\w-])")) << option << " at " << words;
    }
}

TEST(ManualText, LinksOnlyToPagesHeadingsAndPicturesThatExist)
{
    const QRegularExpression links(QStringLiteral(R"(\]\((?!https?:)([^)#]*)#?([^)]*)\))"));
    int count = 0;
    for (const std::string& page : pagesOfTheManual()) {
        const std::filesystem::path path = sourcePath(page);
        for (const auto& link : links.globalMatch(QString::fromStdString(readFile(path)))) {
            ++count;
            const std::string file = link.captured(1).toStdString();
            const std::string anchor = link.captured(2).toStdString();
            const std::filesystem::path target = file.empty() ? path : path.parent_path() / file;
            EXPECT_TRUE(exists(target) && (anchor.empty() || anchorsIn(readFile(target)).contains(anchor)))
                << page << " links to " << file << '#' << anchor;
        }
    }
    EXPECT_GT(count, 0);
}

TEST(ManualText, ShowsTheAccessRulesThatThePackageHas)
{
    std::map<std::string, std::string> unseen{{"sudoers", "ibscope.sudoers"}, {"udev", "90-ibscope.rules"}};
    for (const Example& listing : examplesOfTheManual(Example::Kind::Listing)) {
        if (const auto file = unseen.extract(listing.language)) {
            EXPECT_THAT(readFile(sourcePath("packaging/access/" + file.mapped())),
                        testing::EndsWith('\n' + listing.lines.back() + '\n'));
        }
    }
    EXPECT_THAT(unseen, testing::IsEmpty());
}

TEST(ManualText, IsSearchedForCommandsInEveryForm)
{
    const std::string page =
        "Run `apt install x` or `novel --flag`, not `no reply` or `--flag`.\n\n"
        "    first  # why\n    second\n\n```sh\nthird \\\n too\n```\n```\nfourth\n```\n```cpp\nf();\n```\n";
    std::vector<std::string> commands;
    for (const Example& example : examplesIn("page", page)) {
        if (example.kind == Example::Kind::Commands)
            commands.insert(commands.end(), example.lines.begin(), example.lines.end());
    }
    EXPECT_THAT(commands, ElementsAre("apt install x", "novel --flag", "first", "second", "third too", "fourth"));
}

} // namespace
} // namespace ibscope::test
