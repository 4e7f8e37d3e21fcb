// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/filter/suggestions.h"
#include "files/filter/variables.h"
#include "files/import/fabricfile.h"
#include "support/paths.h"

#include <gmock/gmock.h>

#include <random>

namespace ibscope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// small.topo, with the values and facts that a test gives its ports. All else is unknown.
class Filters : public testing::Test {
protected:
    static constexpr Guid leaf1 = 0x2c90000000100;

    PortIndex port(std::uint8_t number) const { return topology->findPort({leaf1, number}).value(); }

    void give(std::uint8_t number, std::string_view key, MetricValue value)
    {
        values[{port(number), findMeasurement(key).value().key()}] = value;
    }

    FilterInput input() const
    {
        const auto value = [this](PortIndex port, const Measurement& measurement) {
            const auto found = values.find({port, measurement.key()});
            return found == values.end() ? MetricValue() : found->second;
        };
        return {topology, value, [this] { return std::make_shared<const Facts>(facts); }};
    }

    FilterMatches run(std::string_view text) const
    {
        const auto filter = Filter::parse(text);
        if (!filter)
            throw std::runtime_error(std::string(text) + ": " + filter.error().message);
        return filter->match(input(), portsToFilter(*filter, *topology)).value();
    }

    std::size_t count(std::string_view text) const { return run(text).ports.size(); }

    std::vector<int> numbers(std::string_view text) const
    {
        std::vector<int> found;
        for (const PortIndex match : run(text).ports)
            found.push_back(topology->port(match).number);
        return found;
    }

    TopologyPtr topology = readFabricFile(sourcePath("tests/fixtures/small.topo")).value().topology;
    std::map<std::pair<PortIndex, std::string>, MetricValue> values;
    Facts facts;
};

TEST_F(Filters, SelectByTheTopology)
{
    // Counted in the file: 14 cables, one of them inside leaf1 and one from spine1 to itself.
    for (const auto& [text, ports] :
         std::initializer_list<std::pair<const char*, std::size_t>>{{"", 28},
                                                                    {"speed < EDR", 12},
                                                                    {"speed>=edr", 16},
                                                                    {"speed == FDR10", 2},
                                                                    {"width < 4x", 4},
                                                                    {"link == 12xQDR", 2},
                                                                    {"tier == spine", 6},
                                                                    {"tier == leaf and type == switch", 13},
                                                                    {"uplink and tier == leaf", 4},
                                                                    {"downlink", 3 + 5 + 4},
                                                                    {"peer.tier == spine && !(tier == spine)", 4},
                                                                    {"type == router || type == aggregation", 2},
                                                                    {"peer ~ gpu[001-064]", 2},
                                                                    {"host ~ gpu[002-003] or host == STORAGE01", 3},
                                                                    {"node == gpu001,leaf2", 8},
                                                                    {"node == leaf", 0},
                                                                    {"node ~ leaf and port > 7", 3},
                                                                    {"node !~ leaf", 15},
                                                                    {"node_guid == 0x2c90000000300", 6},
                                                                    {"lid = 1", 6},
                                                                    {"description == \"gateway # 1\"", 1},
                                                                    {"state == down and leaf2", 5},
                                                                    {"leaf1 or leaf2 and port == 1", 7},
                                                                    {"(leaf1 or leaf2) and port == 1", 2},
                                                                    {"leaf2 port 7 or gpu[001-002] mlx5_0", 3}})
        EXPECT_EQ(count(text), ports) << text;
}

TEST_F(Filters, PlainWordsAreASearch)
{
    for (const auto& [text, ports] :
         std::initializer_list<std::pair<const char*, std::size_t>>{{"leaf", 13},
                                                                    {"gpu[001-002]", 2},
                                                                    {"gpu001 gpu002", 2},
                                                                    {"leaf1:7", 1},
                                                                    {"leaf1 / 7", 1},
                                                                    {"LEAF1 Port 7 (1/4/1)", 1},
                                                                    {"gateway # 1", 1},
                                                                    {"wait", 0},
                                                                    {"QLogic 12800 GUID=0x00066a00e8001310 L107", 0}}) {
        EXPECT_TRUE(Filter::parse(text).value().isPlain()) << text;
        EXPECT_EQ(count(text), ports) << text;
    }
}

TEST_F(Filters, UnitsConvertAndChooseTheMeasure)
{
    give(1, "wait_share", {.number = 0.1});
    give(2, "wait_share", {.number = 0.25});
    for (const char* text : {"wait>10", "wait > 10 %", "wait_share > 0.1", "wait_share == 25%"})
        EXPECT_THAT(numbers(text), ElementsAre(2)) << text;
    EXPECT_THAT(numbers("wait >= 10%"), ElementsAre(1, 2));

    // A word has 32 bits.
    give(1, "PortXmitData_bytes_per_s", {.number = 100e9 / 32});
    give(1, "PortXmitData", {.number = 0x1p28, .exact = 1 << 28});
    give(1, "errors_per_s", {.number = 2500});
    give(1, "BiasLane0", {.number = 7242 * 1e-6});
    give(1, "Uptime", {.number = 5400});
    give(1, "raw_ber", {.number = 2e-6});
    give(1, "RxPowerLane0", {.number = 1});
    give(1, "RxPowerLane1", {.number = -9.1});
    for (const char* text :
         {"sent == 100 Gb/s", "PortXmitData == 12.5GB/s", "portxmitdata == 0.1 Tbps", "PortXmitData == 1 GiB",
          "PortXmitData_bytes_per_s == 12.5e9", "PortXmitData == 0x10000000", "errors == 2.5k/s",
          "BiasLane0 == 7.242 mA", "Uptime == 1.5 h", "raw_ber > 1e-6", "rx_power == -9.1 dBm"})
        EXPECT_THAT(numbers(text), ElementsAre(1)) << text;
}

TEST_F(Filters, CountsCompareExactlyBeyondADouble)
{
    give(1, "PortXmitData", {.number = 0x1p60, .exact = (1ULL << 60) + 1});
    EXPECT_EQ(count("PortXmitData > 1152921504606846976"), 1U);
    EXPECT_EQ(count("PortXmitData == 1152921504606846976"), 0U);
}

TEST_F(Filters, WhatIsMissingOrOnlyBoundedIsUnknown)
{
    give(1, "wait_share", {.number = 0});
    give(2, "wait_share", {.number = 0.05, .lowerBound = true});
    give(3, "wait_share", {.number = 0.5, .lowerBound = true});
    EXPECT_THAT(numbers("wait > 10%"), ElementsAre(3));
    for (const char* text : {"wait < 10%", "wait <= 10%", "not wait > 10%", "wait == 0"})
        EXPECT_THAT(numbers(text), ElementsAre(1)) << text;
    EXPECT_EQ(run("wait > 10%").unknown.size(), 26U);
    EXPECT_EQ(run("wait > 10% and leaf1").unknown.size(), 4U);
    EXPECT_EQ(count("wait > 10% or leaf1"), 6U);
    EXPECT_EQ(count("wait == unknown"), 25U);
    EXPECT_EQ(count("serial != X"), 0U);

    give(1, "xmit_share", {.number = 0.2});
    EXPECT_EQ(count("load > 10%"), 1U);
    EXPECT_EQ(count("load < 50%"), 0U) << "the other direction may be busier";
}

TEST_F(Filters, FactsAndSettings)
{
    carryForward(facts, {{{{leaf1, 0}, fact::firmware, "31.2012.900"},
                          {{leaf1, 2}, fact::serial, "MT2243FT001"},
                          {{leaf1, 2}, fact::length, "1.5"}}});
    EXPECT_EQ(count("firmware < 31.2012.1024"), 6U);
    EXPECT_EQ(count("firmware > 31.2012.1024"), 0U);
    for (const char* text :
         {"serial ~ 2243ft", "mt2243", "length < 2 m", "peer.serial ~ MT or serial ~ MT and port > 1"})
        EXPECT_THAT(numbers(text), Contains(2)) << text;

    // The specification's code for 4096 bytes is 5.
    give(1, "PortInfo.NeighborMTU", {.number = 5, .exact = 5});
    give(2, "PortInfo.NeighborMTU", {.number = 4, .exact = 4});
    EXPECT_THAT(numbers("PortInfo.NeighborMTU < 5"), ElementsAre(2));
    EXPECT_THAT(numbers("PortInfo.NeighborMTU ~ 4096"), ElementsAre(1));
}

TEST_F(Filters, FactsThatCannotBeReadAreAFailure)
{
    const FilterInput damaged{
        topology, {}, []() -> Result<std::shared_ptr<const Facts>> { return failure("damaged"); }};
    EXPECT_FALSE(Filter::parse("serial == A").value().match(damaged, std::vector{port(1)}));
}

TEST_F(Filters, RankAfterSelecting)
{
    for (const auto& [number, share] : {std::pair(1, 0.9), {2, 0.1}, {7, 0.3}, {8, 0.6}})
        give(number, "wait_share", {.number = share});
    EXPECT_THAT(numbers("top 3 by wait"), ElementsAre(1, 8, 7));
    EXPECT_THAT(numbers("uplink top 10 by wait"), ElementsAre(8, 7));
    EXPECT_THAT(numbers("uplink and bottom 1 by wait"), ElementsAre(7));
}

TEST_F(Filters, LogicAgreesWithKleenesTables)
{
    // Each of three ports has one variable true, one false and one unknown, in another order.
    const std::array names{"wait", "sent", "received"};
    const std::array keys{"wait_share", "xmit_share", "rcv_share"};
    for (int number = 1; number <= 3; ++number) {
        give(number, keys[number % 3], {.number = 1});
        give(number, keys[(number + 1) % 3], {.number = 0});
    }
    using Truths = std::array<double, 3>;
    std::mt19937 random(1);
    const std::function<std::pair<std::string, Truths>(int)> make = [&](int depth) {
        const unsigned kind = depth == 0 ? 0 : random() % 4;
        Truths truths{};
        if (kind == 0) {
            const unsigned which = random() % 3;
            for (unsigned i = 0; i < 3; ++i)
                truths[i] = which == (i + 1) % 3 ? 1 : which == (i + 2) % 3 ? 0 : 0.5;
            return std::pair(fmt::format("{} > 50%", names[which]), truths);
        }
        const auto [left, a] = make(depth - 1);
        const auto [right, b] = make(depth - 1);
        for (unsigned i = 0; i < 3; ++i)
            truths[i] = kind == 1 ? 1 - a[i] : kind == 2 ? std::min(a[i], b[i]) : std::max(a[i], b[i]);
        return std::pair(kind == 1 ? "not " + left : fmt::format("({} {} {})", left, kind == 2 ? "and" : "or", right),
                         truths);
    };
    for (int round = 0; round < 200; ++round) {
        const auto [text, truths] = make(4);
        const FilterMatches found = run(text);
        for (int i = 0; i < 3; ++i) {
            EXPECT_EQ(std::ranges::count(found.ports, port(i + 1)), truths[i] == 1) << text;
            EXPECT_EQ(std::ranges::count(found.unknown, port(i + 1)), truths[i] == 0.5) << text;
        }
    }
}

TEST(FilterProblems, SayWhatIsWrongAndWhere)
{
    for (const auto& [text, part, words] : std::initializer_list<std::array<std::string_view, 3>>{
             {"wiat > 10%", "wiat", "Did you mean wait?"},
             {"SymbolErrors > 0", "SymbolErrors", "Did you mean"},
             {"wait >", ">", "value is missing"},
             {"wait => 1", "=>", "Compare with"},
             {"wait > 10 dBm", "10 dBm", "not a unit of wait"},
             {"wait > 1,5%", "1,5%", "decimal point"},
             {"wait > nan", "nan", "takes a number"},
             {"wait_share > 10", "10", "from 0 to 1"},
             {"PortXmitData_since_baseline > 1 Gb/s", "1 Gb/s", "not a unit"},
             {"tier == leef", "leef", "host, leaf, spine, core"},
             {"vendor < A", "<", "no order"},
             {"wait ~ 1", "~", "not a text"},
             {"PortInfo.NeighborMTU < 4096", "4096", "code from 0 to 15"},
             {"wait > 1% tier == leaf", "tier", "before \"tier\""},
             {"uplink and", "and", "condition is missing"},
             {"uplink and wait", "wait", "Compare wait"},
             {"(uplink or leaf1", "(", "not closed"},
             {"wait > 1)", ")", "closes nothing"},
             {"node == \"a", "\"a", "quote"},
             {"peer ~ gpu[3-1]", "gpu[3-1]", "rising range"},
             {"top 10", "top 10", "top 10 by wait"},
             {"top 3 by vendor", "vendor", "not a number"},
             {"top 3 by wait or uplink", "top", "at the end"}}) {
        const auto filter = Filter::parse(text);
        ASSERT_FALSE(filter) << text;
        EXPECT_EQ(text.substr(filter.error().from, filter.error().to - filter.error().from), part) << text;
        EXPECT_THAT(filter.error().message, HasSubstr(words)) << text;
    }
}

TEST(FilterProblems, NoFilterReadsACongestionLog)
{
    const auto logged = std::ranges::find(allMetrics(), "SwitchCongestionLog", &Metric::group);
    EXPECT_THAT(Filter::parse(logged->key + " > 0").error().message, HasSubstr("clears"));
}

TEST(FilterProblems, TheLimitsHoldExactly)
{
    const auto conditions = [](std::size_t count) {
        std::string text = "uplink";
        while (--count > 0)
            text += " or uplink";
        return Filter::parse(text);
    };
    const auto nested = [](std::size_t depth) {
        return Filter::parse(std::string(depth, '(') + "uplink" + std::string(depth, ')'));
    };
    EXPECT_TRUE(conditions(64) && nested(32) && Filter::parse(std::string(1 << 20, 'a')));
    for (const auto& refused : {conditions(65), conditions(100'000), nested(33), nested(400'000),
                                Filter::parse(std::string((1 << 20) + 1, 'a')), Filter::parse("host ~ a[1-200001]"),
                                Filter::parse("serial ~ a[1-199999] or host ~ b[1-2]")})
        EXPECT_THAT(refused.error().message, HasSubstr("limit"));
}

TEST(FilterCompletion, OffersWhatCanComeNext)
{
    const auto words = [](std::string_view text) {
        std::vector<std::string> found;
        for (const auto& entry : completeFilter(text).entries)
            found.push_back(entry.word);
        return found;
    };
    EXPECT_EQ(words("uplink and wa").front(), "wait");
    EXPECT_EQ(completeFilter("uplink and wa").from, 11U);
    EXPECT_THAT(words("symbolerr"), Contains("SymbolErrorCounter"));
    EXPECT_THAT(words("SymbolErrorCounter_"),
                ElementsAre("SymbolErrorCounter_per_s", "SymbolErrorCounter_since_baseline"));
    EXPECT_THAT(words("peer.ti"), ElementsAre("peer.tier"));
    EXPECT_THAT(words("tier == s"), ElementsAre("spine"));
    EXPECT_THAT(words("vendor "), ElementsAre("==", "!=", "~", "!~"));
    EXPECT_THAT(words("wait > 1% a"), ElementsAre("and"));
    EXPECT_THAT(words("top 5 by raw_b"), Contains("raw_ber"));
    EXPECT_THAT(words("gpu001 ml"), IsEmpty());
    for (const std::string& name : words(""))
        EXPECT_TRUE(Filter::parse(name + " == unknown")) << name;
}

TEST_F(Filters, APortMeetsTheFirstConditionThatIsMadeFromIt)
{
    carryForward(facts, {{{{leaf1, 2}, fact::vendor, "A \"B\" and C\\[1]"}, {{leaf1, 2}, fact::serial, "unknown"}}});
    std::mt19937 random(1);
    std::vector<std::string> names{"raw_ber", "PortXmitData_bytes_per_s", "errors_per_s"};
    for (const filtering::Variable& variable : filtering::ownVariables())
        names.push_back(variable.name);
    for (int round = 0; round < 10; ++round) {
        const double share = std::uniform_real_distribution()(random);
        give(2, "wait_share", {.number = share, .lowerBound = round % 2 == 0});
        give(2, "raw_ber", {.number = share * 1e-13});
        give(2, "PortXmitData_bytes_per_s", {.number = share * 1e10});
        give(2, "RxPowerLane0", {.number = share * -20});
        for (const std::string& name : names) {
            const std::string condition = conditionsLike(name, input(), port(2)).at(0);
            EXPECT_THAT(run(condition).ports, Contains(port(2))) << condition;
        }
    }
    give(2, "wait_share", {.number = 0.12345});
    EXPECT_THAT(conditionsLike("wait", input(), port(2)), ElementsAre("wait >= 12.3%", "wait <= 12.4%"));
}

TEST(FilterNarrowing, KeepsTheMeaningOfWhatWasThere)
{
    const auto narrowed = [](const char* text) { return narrowedFilter(Filter::parse(text).value(), "port == 1"); };
    EXPECT_EQ(narrowed(""), "port == 1");
    EXPECT_EQ(narrowed("gpu[1-4]"), "gpu[1-4] and port == 1");
    EXPECT_EQ(narrowed("leaf1 port 1 (1/1/1)"), "\"leaf1 port 1 (1/1/1)\" and port == 1");
    EXPECT_EQ(narrowed("a or b top 3 by wait"), "(a or b) and port == 1 top 3 by wait");
    EXPECT_EQ(narrowed("top 3 by wait"), "port == 1 top 3 by wait");
}

} // namespace
} // namespace ibscope::test
