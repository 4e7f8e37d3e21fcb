// SPDX-License-Identifier: GPL-3.0-or-later
// What tests/diagnostics leaves open. Its own comparisons run on this kernel too.
#include "diagnostics/parity.h"
#include "kernelsupport.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <set>

namespace ibscope::test {
namespace {

/// The first group of each match.
std::vector<std::string> matchesIn(const std::string& text, const std::string& pattern)
{
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), std::sregex_token_iterator()};
}

class RealTools : public OnTestKernel {
protected:
    /// Taken from the tool's help, so that nothing that it offers can be forgotten here.
    std::vector<std::string> offeredBy(const std::string& tool, const std::string& pattern) const
    {
        const Finished helped = m_demo.run({tool, "--help"});
        return matchesIn(helped.out + helped.err, pattern);
    }

    /// Gives the number of options that were compared.
    std::size_t compareEveryOption(const std::string& tool, const std::string& ours, const std::string& operation)
    {
        const std::string guid = printedValue(m_demo.run(words("smpquery nodeinfo 1")).out, "PortGuid");
        const std::string managerLid = printedValue(m_demo.run(words("smpquery -D portinfo 0")).out, "SMLid");
        const std::map<std::string, std::string> values{
            {"--config", m_demo.folder().write("ibdiag.conf", "CA=wire_0\nPort=1\n")},
            {"--Ca", "wire_0"},
            {"--Port", "1"},
            {"--timeout", "2000"},
            {"--sm_port", managerLid + " -G"},
            {"--m_key", "0x1234"},
            {"--cckey", "0x1234"}};
        // The resets are compared on twin fabrics, in tests/diagnostics.
        const std::set<std::string> leftOut{"--help", "--version", "--reset_after_read", "--Reset_only"};
        std::size_t compared = 0;
        for (const std::string& option : offeredBy(tool, "\n  (--\\w+)")) {
            if (leftOut.contains(option))
                continue;
            const bool byGuid = option == "--Guid" || option == "--sm_port";
            EXPECT_TRUE(printsAsTheRealTool(m_demo, fmt::format("{} {} {} {} {} 3", ours, option,
                                                                values.contains(option) ? values.at(option) : "",
                                                                operation, byGuid ? guid : "1")));
            ++compared;
        }
        return compared;
    }

    ServedSimulation m_demo{{"--demo", "--frozen", "--wide-errors"}};
};

std::vector<std::string> printedValues(const std::string& printed, const std::string& name)
{
    return matchesIn(printed, '\n' + name + R"(:\.*(\w+))");
}

void expectDistinctAndNotZero(const std::vector<std::string>& values, std::size_t count)
{
    EXPECT_THAT(values, testing::Each(testing::MatchesRegex("[1-9][0-9]*")));
    EXPECT_THAT(std::set(values.begin(), values.end()), testing::SizeIs(count));
}

TEST_F(RealTools, EveryOptionThatPerfqueryOffers)
{
    EXPECT_GE(compareEveryOption("perfquery", "perfquery", ""), 32U);
}

TEST_F(RealTools, EveryOptionThatIbccqueryOffers)
{
    EXPECT_GE(compareEveryOption("ibccquery", "ccquery", "SP"), 12U);
}

TEST_F(RealTools, EveryOperationThatIbccqueryOffers)
{
    const std::vector<std::string> operations = offeredBy("ibccquery", "\n  (\\w+) \\(\\w\\w\\)");
    EXPECT_THAT(operations, testing::SizeIs(testing::Ge(9U)));
    for (const std::string& operation : operations) {
        const NodeType type = operation.starts_with("Switch") ? NodeType::Switch : NodeType::Adapter;
        EXPECT_TRUE(printsAsTheRealTool(m_demo, fmt::format("ccquery {} {}", operation, comparisonLids(type)[1])));
    }
}

// These three lie at bytes 224 to 247.
TEST_F(RealTools, TheLastExtendedCountersAreReadAndReset)
{
    const std::string line = "perfquery -x 1 1";
    const std::string before = m_demo.run(words(line)).out;
    EXPECT_TRUE(printsAsTheRealTool(m_demo, line));
    ASSERT_EQ(m_demo.runCli(words("perfquery -x -R 1 1")).status, 0);
    const std::string after = m_demo.run(words(line)).out;
    std::vector<std::string> values;
    for (const std::string_view name : {"VL15Dropped", "PortXmitWait", "QP1Dropped"}) {
        values.push_back(printedValue(before, name));
        EXPECT_EQ(printedValue(after, name), "0") << name;
    }
    expectDistinctAndNotZero(values, 3);
}

// The last two or three entries lie beyond byte 224.
TEST_F(RealTools, CongestionLogsAreWhole)
{
    for (const auto& [type, field, entries] :
         {std::tuple{NodeType::Switch, "Timestamp", 15U}, std::tuple{NodeType::Adapter, "Timestamp_CN_Entry", 13U}}) {
        const std::string arguments = fmt::format("ccquery CL {}", comparisonLids(type)[0]);
        EXPECT_TRUE(printsAsTheRealTool(m_demo, arguments));
        expectDistinctAndNotZero(printedValues(m_demo.run(words("ib" + arguments)).out, field), entries);
    }
}

using LargeSwitch = OnTestKernel;

// Ports 40 to 47 lie beyond byte 224, and port 48 begins a second block.
TEST_F(LargeSwitch, PortCongestionSettingsAreWhole)
{
    const ScratchFolder folder;
    const auto file = folder.write("large.topo", R"(Switch 64 "S-0002c90000000100" # "leaf" base port 0 lid 1 lmc 0
[1] "H-0002c90000001000"[1](2c90000001001) # "host" lid 2 4xHDR

Ca 1 "H-0002c90000001000" # "host"
[1](2c90000001001) "S-0002c90000000100"[1] # lid 2 lmc 0 "leaf" lid 1 4xHDR
)");
    const ServedSimulation fabric({"--simulate", file, "--frozen", "--devices", "one-mad"});
    EXPECT_TRUE(printsAsTheRealTool(fabric, "ccquery SP 1"));
    expectDistinctAndNotZero(printedValues(fabric.run(words("ibccquery SP 1")).out, "Cong_Parm_Marking_Rate"), 65);
}

} // namespace
} // namespace ibscope::test
