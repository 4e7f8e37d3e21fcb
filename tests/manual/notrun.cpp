// SPDX-License-Identifier: GPL-3.0-or-later
#include "manual/notrun.h"

#include "base/textfile.h"
#include "manual/examples.h"
#include "support/process.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <sstream>

#include <unistd.h>

namespace ibscope::test {
namespace {

using testing::HasSubstr;

/// All that the files at or under this place hold, if their paths match.
std::string sourcesUnder(const std::string& place, const std::string& pattern = "")
{
    std::string text;
    for (const auto& file : std::filesystem::recursive_directory_iterator(sourcePath(place))) {
        if (file.is_regular_file() && matches(file.path(), pattern))
            text += readFile(file.path());
    }
    return text;
}

/// Numbers, placeholders and the rows of a Qt test aside.
void expectArgumentsIn(const std::string& source, const Arguments& words)
{
    EXPECT_FALSE(source.empty()) << words.front() << " has no source";
    for (const std::string& word : std::span(words).subspan(1)) {
        const std::string name = replaced(word, R"(^--\w+=|['*]|:.*)", "");
        EXPECT_TRUE(matches(name, R"(^[\[\]A-Z0-9.]+$)") || source.find(name) != std::string::npos)
            << words.front() << " knows nothing of " << word;
    }
}

void checkScript(const Arguments& words)
{
    EXPECT_EQ(access(sourcePath(words.front()).c_str(), X_OK), 0);
    expectArgumentsIn(readFile(sourcePath(words.front())), words);
}

std::string sourceOfBenchmark(const std::string& name)
{
    return sourcesUnder("tests/bench", "/" + name + R"(bench\.cpp$)");
}

void checkBenchmarkScript(const Arguments& words)
{
    checkScript({words.front()});
    for (const std::string& name : std::span(words).subspan(1))
        EXPECT_TRUE(name.starts_with('[') || !sourceOfBenchmark(name).empty()) << "There is no benchmark " << name;
}

void checkBenchmark(const Arguments& words)
{
    expectArgumentsIn(sourceOfBenchmark(replaced(words.front(), ".*bench-", "")), words);
}

void checkTest(const Arguments& words)
{
    const std::string name = replaced(words.front(), ".*test-", "");
    if (name == "gui")
        return checkTest(joined({"test-gui-" + words.at(1)}, {words.begin() + 2, words.end()}));
    const std::string files = name.starts_with("gui-") ? "/gui/" + name.substr(4) + "test.cpp" : "/tests/" + name + "/";
    expectArgumentsIn(sourcesUnder("tests", files), words);
}

void checkBoot(const Arguments& words)
{
    checkScript({words.front()});
    if (words.size() > 2 && words[2].starts_with("tests/"))
        checkScript({words[2]});
    else if (words.size() > 2)
        checkTest({words.begin() + 2, words.end()});
}

void checkFuzzer(const Arguments& words)
{
    expectArgumentsIn(sourcesUnder("tests/fuzz", R"(\.cpp$)"), words);
}

void checkCopy(const Arguments& words)
{
    const std::string& file = words.at(words.size() - 2);
    EXPECT_TRUE(exists(sourcePath(file)) || std::filesystem::exists(programPath(file))) << "There is no " << file;
}

void checkPackages(const Arguments& words)
{
    const std::string folder = replaced(words.back(), R"(^\./build(.*)/\*\.deb$)", "\\1");
    EXPECT_THAT(readFile(sourcePath("packaging/CMakeLists.txt")),
                HasSubstr("CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}" + folder + ")"));
}

void checkUnit(const Arguments& words)
{
    EXPECT_THAT(readFile(sourcePath("packaging/systemd/" + words.back() + ".service")), HasSubstr("[Install]"));
}

void checkGroups(const Arguments& words)
{
    const std::string groups = replaced(words.at(2), ",", "\n");
    for (const std::string_view group : splitLines(groups))
        EXPECT_THAT(readFile(sourcePath("packaging/debian/postinst")), HasSubstr(" " + std::string(group) + "\n"));
}

struct Exemption {
    const char* pattern;
    const char* reason;
    void (*check)(const Arguments& words);
};

constexpr std::array<Exemption, 12> exemptions{{
    {"^(sudo )?packaging/(quickstart|cleanroom)\\b", "It installs packages, builds, and runs this test", checkScript},
    {"^(tests/lint|tests/sanitize|translations/update)\\b", "It builds, or runs beside this test", checkScript},
    {"^tests/bench/run\\b", "It takes minutes and a quiet machine", checkBenchmarkScript},
    {"^(build/bin/)?bench-", "It takes minutes and a quiet machine", checkBenchmark},
    {"^(build/bin/)?test-", "It is another test", checkTest},
    {"^tests/kernel/boot\\b", "It is another test", checkBoot},
    {"^build/sanitize-long/bin/ibscope-fuzz ", "It is in another build", checkFuzzer},
    {"^sudo (cp|install) ", "It changes the system", checkCopy},
    {"^sudo apt install ", "It changes the system", checkPackages},
    {"^sudo systemctl (enable|restart) ", "It changes the system", checkUnit},
    {"^sudo usermod -aG ", "It changes the system", checkGroups},
    {"^sudo journalctl ", "It needs the unit to run", checkUnit},
}};

} // namespace

bool checkWithoutRunning(const std::string& command)
{
    const std::string bare = replaced(command, R"(^([A-Z_]+=\S+ )+)", "");
    const auto exemption =
        std::ranges::find_if(exemptions, [&](const Exemption& each) { return matches(bare, each.pattern); });
    if (exemption == exemptions.end())
        return false;
    testing::Test::RecordProperty("not_run", exemption->reason);
    if (matches(command, "IBSCOPE_\\w+=")) {
        static const std::string tests = sourcesUnder("tests", R"(\.(cpp|h)$)");
        const std::string variable = replaced(command, R"(.*(IBSCOPE_\w+)=.*)", "\\1");
        EXPECT_NE(tests.find('"' + variable + '"'), std::string::npos) << "No test reads " << variable;
    }
    std::istringstream stream(replaced(bare, "^sudo ", ""));
    exemption->check({std::istream_iterator<std::string>(stream), {}});
    return true;
}

} // namespace ibscope::test
