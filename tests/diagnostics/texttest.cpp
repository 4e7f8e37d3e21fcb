// SPDX-License-Identifier: GPL-3.0-or-later
#include "parity.h"

#include "base/textfile.h"
#include "files/export/diagnosticstext.h"
#include "files/search/portlist.h"
#include "history/derived/aggregate.h"
#include "history/derived/congestionjournal.h"
#include "history/derived/hardwaresamples.h"
#include "history/derived/resetplan.h"
#include "polling/counters/decoding.h"

#include <gmock/gmock.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using NamedValues = std::vector<std::pair<std::string, std::uint64_t>>;

/// By way of a MAD, as a device would give it.
Reading readingWith(AttributeId id, const NamedValues& values,
                    const PmaCapabilities& capabilities = {0xd300, 2, 0, {}, {}}, Time time = {})
{
    std::array<std::uint8_t, 256> mad{};
    for (const auto& [name, value] : values)
        writeField(attribute(id).fields[fieldIndex(id, name)], std::span(mad).subspan(attribute(id).dataOffset), value);
    Reading reading;
    reading.port = 0;
    reading.attribute = id;
    reading.time = time;
    decodeReading(reading, mad, capabilities, true);
    return reading;
}

/// Prints one port's part of a capture again, from the numbers in it.
std::string reprintedCapture(std::string_view capture)
{
    const std::vector<std::string_view> lines = splitLines(capture);
    const Arguments heading = words(lines.front());
    const auto after = [&](std::string_view word) { return *(std::ranges::find(heading, word) + 1); };
    const bool extended = heading[2] == "extended";
    PmaCapabilities capabilities;
    if (extended) {
        capabilities.mask = static_cast<std::uint16_t>(std::stoul(after("(CapMask:"), nullptr, 0));
        capabilities.mask2 = static_cast<std::uint32_t>(std::stoul(after("CapMask2:"), nullptr, 0));
    }
    NamedValues values;
    for (const std::string_view line : std::span(lines).subspan(1))
        values.emplace_back(line.substr(0, line.find(':')), parseUnsigned(line.substr(line.rfind('.') + 1)).value());
    const AttributeId id = extended ? AttributeId::PortCountersExtended : findAttribute(heading[1])->id;
    return perfqueryText(readingWith(id, values, capabilities), "Lid " + after("Lid"),
                         static_cast<unsigned>(std::stoul(after("port"))), capabilities);
}

TEST(DiagnosticsText, ReproducesCapturesFromRealSwitches)
{
    if (!std::filesystem::exists(samplePath("perfquery")))
        GTEST_SKIP() << "the public samples are missing";
    int ports = 0;
    for (const auto& file : std::filesystem::directory_iterator(samplePath("perfquery"))) {
        const std::string text = readFile(file.path());
        for (std::size_t start = text.find('#'); start != std::string::npos;
             start = text.find('#', start + 1), ++ports) {
            const std::string capture =
                std::string(trimmed(std::string_view(text).substr(start, text.find('#', start + 1) - start))) + '\n';
            EXPECT_EQ(reprintedCapture(capture), capture);
        }
    }
    EXPECT_GE(ports, 4);
}

TEST(DiagnosticsText, IsRightWherePerfqueryIsWrong)
{
    const PmaCapabilities noWait{0x8000, 0, 0, {}, {}};
    const std::string text = perfqueryText(
        readingWith(AttributeId::PortCounters, {{"QP1Dropped", 3}, {"VL15Dropped", 4}}, noWait), "Lid 1", 1, noWait);
    EXPECT_EQ(printedValue(text, "QP1Dropped"), "3");
    EXPECT_EQ(printedValue(text, "VL15Dropped"), "4");
    EXPECT_EQ(printedValue(text, "PortXmitWait"), "unsupported");
}

TEST(DiagnosticsText, PrintsAKeyOnlyOnRequest)
{
    const Readings info{readingWith(AttributeId::CongestionKeyInfo, {{"CC_Key", 0xfeed}})};
    EXPECT_EQ(printedValue(ccqueryText(info, "Lid 1", {}), "CC_Key"), "<not displayed>");
    EXPECT_EQ(printedValue(ccqueryText(info, "Lid 1", {0, 0, true}), "CC_Key"), "0x000000000000feed");
}

TEST(PortLists, MixRangesAndNamePortsOnce)
{
    EXPECT_THAT(parsePortList("7, 1-3,2,0x10").value(), ElementsAre(7, 1, 2, 3, 16));
    for (const std::string_view bad :
         {"", "1,", "-3", "1-", "1-2-3", "255", "3-1", "08", "1 2", "18446744073709551617"})
        EXPECT_FALSE(parsePortList(bad)) << bad;
}

TEST(Aggregates, AreTrueBeyondAnyWidthAndSayWhatIsMissing)
{
    CounterSum sum;
    sum.add({Time(), allOnes(64) - 1, SampleState::Valid});
    sum.add({Time(), 5, SampleState::Reset});
    EXPECT_EQ(fmt::to_string(sum.value), "18446744073709551619");
    EXPECT_EQ(sum.cappedAt(64), allOnes(64));
    EXPECT_FALSE(sum.isLowerBound());
    for (const SampleState state : {SampleState::NoReply, SampleState::Unsupported, SampleState::Saturated}) {
        CounterSum partial = sum;
        partial.add({Time(), 0, state});
        EXPECT_TRUE(partial.isLowerBound());
    }

    constexpr AttributeId id = AttributeId::PortCounters;
    const Reading part = readingWith(id, {{"LocalLinkIntegrityErrors", 9}, {"LinkDownedCounter", 9}});
    const Reading capped = cappedSum(Readings{part, part});
    EXPECT_EQ(valueOf(capped, "LocalLinkIntegrityErrors"), 15U);
    EXPECT_EQ(valueOf(capped, "LinkDownedCounter"), 18U);
}

TEST(HardwareSamples, AreMatchedByTag)
{
    const auto at = [](int second, AttributeId id, const NamedValues& values) {
        return readingWith(id, values, {}, Time(std::chrono::seconds(second)));
    };
    const auto samples = hardwareSamplesIn(
        Readings{at(4, AttributeId::PortSamplesResult, {{"Tag", 7}, {"Counter0", 11}, {"Counter1", 0xffff}}),
                 at(3, AttributeId::PortSamplesResult, {{"Tag", 7}, {"SampleStatus", 2}, {"Counter0", 5}}),
                 at(2, AttributeId::PortSamplesResult, {{"Tag", 8}, {"Counter0", 99}}),
                 at(1, AttributeId::PortSamplesControl,
                    {{"Tag", 7}, {"SampleInterval", 1000}, {"CounterSelect0", 5}, {"CounterSelect1", 1}})});
    ASSERT_EQ(samples.size(), 1U);
    EXPECT_EQ(samples[0].intervalTicks, 1000U);
    EXPECT_THAT(samples[0].counts,
                ElementsAre(HardwareSample::Count{5, 11, false}, HardwareSample::Count{1, 0xffff, true}));
}

TEST(CongestionJournalTest, HoldsEachEntryOnceWithItsTimeAndItsPorts)
{
    constexpr AttributeId id = AttributeId::SwitchCongestionLog;
    auto topology = std::make_shared<Topology>();
    topology->addNode(1, NodeType::Switch, 2);
    const PortIndex host = topology->node(topology->addNode(2, NodeType::Adapter, 1)).ports[1];
    topology->port(host).lid = 8;
    topology->port(host).lmc = 1;
    const Time start(1000s);
    const auto history = LiveHistory::create();
    history->append(TopologyPtr(topology));
    history->append(Readings{
        readingWith(id, {{"CurrentTimeStamp", 1500}, {"SLID0", 9}, {"DLID0", 77}, {"Timestamp0", 500}}, {}, start)});
    history->append(Readings{readingWith(id,
                                         {{"CurrentTimeStamp", 978000},
                                          {"SLID1", 9},
                                          {"DLID1", 77},
                                          {"Timestamp1", 500},
                                          {"SLID0", 9},
                                          {"DLID0", 77},
                                          {"Timestamp0", 978000}},
                                         {}, start + 1s)});

    CongestionJournal journal;
    journal.advance(*history, {0, id}, start);
    journal.advance(*history, {0, id}, start + 1s);
    journal.advance(*history, {0, id}, start + 2s);
    ASSERT_EQ(journal.lines().size(), 2U);
    EXPECT_EQ(journal.lines()[0].time, start - 1024us);
    EXPECT_EQ(journal.lines()[0].source, host);
    EXPECT_EQ(journal.lines()[0].destination, noPort);
    EXPECT_EQ(journal.lines()[1].time, start + 1s);
    journal.advance(*history, {0, id}, start);
    EXPECT_EQ(journal.lines().size(), 1U);
}

TEST(ResetPlans, CoverTheWidthsThatEachDeviceHas)
{
    Topology topology;
    std::vector<PortIndex> ports;
    for (Guid guid = 1; guid <= 3; ++guid)
        ports.push_back(topology.node(topology.addNode(guid, NodeType::Adapter, 1)).ports[1]);
    topology.port(ports[0]).pma = PmaCapabilities{0x0200, 2, 0, {}, {}};
    topology.port(ports[1]).pma = PmaCapabilities{0x1200, 0, 0, {}, {}};

    std::vector<std::string> planned;
    for (const ResetItem& item :
         planReset(topology, ports, std::vector<Quantity>{Counter::SymbolErrors, Counter::XmitWait})) {
        for (const std::size_t field : item.fields)
            planned.push_back(fmt::format("{} {} {}", topology.idOf(item.port).node, attribute(item.attribute).name,
                                          attribute(item.attribute).fields[field].name));
    }
    EXPECT_THAT(planned, ElementsAre("1 PortCounters SymbolErrorCounter", "1 PortCountersExtended SymbolErrorCounter",
                                     "2 PortCounters SymbolErrorCounter", "2 PortCounters PortXmitWait"));
}

} // namespace
} // namespace ibscope::test
