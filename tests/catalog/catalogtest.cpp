// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/catalog.h"

#include "base/numbers.h"
#include "catalog/amounts.h"
#include "catalog/congestion.h"
#include "catalog/counters.h"
#include "catalog/sampling.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

namespace ibscope {
namespace {

using testing::ElementsAre;
using WireBytes = std::vector<std::uint8_t>;

/// An attribute's data with runs of literal bytes at the given offsets.
WireBytes wireWith(std::initializer_list<std::pair<std::size_t, WireBytes>> runs)
{
    WireBytes data(224);
    for (const auto& [offset, bytes] : runs)
        std::ranges::copy(bytes, data.begin() + static_cast<std::ptrdiff_t>(offset));
    return data;
}

std::vector<std::uint64_t> decodeWire(AttributeId id, const WireBytes& data)
{
    std::vector<std::uint64_t> values;
    for (const Field& field : attribute(id).fields)
        values.push_back(readField(field, data));
    return values;
}

const Field& namedField(AttributeId id, std::string_view name)
{
    return attribute(id).fields[fieldIndex(id, name)];
}

std::optional<WireBytes> resetOf(AttributeId id, std::initializer_list<std::string_view> names)
{
    std::vector<std::size_t> positions;
    for (const std::string_view name : names)
        positions.push_back(fieldIndex(id, name));
    auto data = encodeReset(attribute(id), positions);
    if (data)
        data->resize(224);
    return data;
}

TEST(Catalog, IsInTheOrderOfItsIdsAndFindsEachByName)
{
    ASSERT_EQ(allAttributes().size(), static_cast<std::size_t>(AttributeId::SmInfo) + 1);
    for (const Attribute& entry : allAttributes()) {
        EXPECT_EQ(&attribute(entry.id), &entry) << entry.name;
        EXPECT_EQ(findAttribute(entry.name), &entry);
    }
    EXPECT_EQ(findAttribute("portxmitdatasl")->wireId, 0x36);
    EXPECT_EQ(findAttribute("Port"), nullptr);
    EXPECT_EQ(findCounter("portxmitwait"), Counter::XmitWait);
    EXPECT_THROW(fieldIndex(AttributeId::PortCounters, "Nothing"), std::out_of_range);
}

TEST(Catalog, FieldsAreNamedOnceFitTheMadAndDoNotOverlap)
{
    for (const Attribute& entry : allAttributes()) {
        WireBytes data(256U - entry.dataOffset);
        std::set<std::string> names;
        for (const Field& field : entry.fields) {
            SCOPED_TRACE(field.name);
            EXPECT_TRUE(names.insert(field.name).second);
            if (!field.placed)
                continue;
            ASSERT_LE(field.bitOffset + field.bits, data.size() * 8);
            EXPECT_EQ(readField(field, data), 0U);
            writeField(field, data, ~std::uint64_t{0});
            EXPECT_EQ(readField(field, data), allOnes(field.bits));
        }
    }
}

TEST(Catalog, ReadsQp1DroppedFromItsOwnBytes)
{
    const WireBytes data = wireWith({{19, {0x5a, 0x12, 0x34, 0xab, 0xcd}}});
    EXPECT_EQ(readField(*narrowField(Counter::Qp1Dropped), data), 0x1234U);
    EXPECT_EQ(readField(*narrowField(Counter::Vl15Dropped), data), 0xabcdU);
    EXPECT_EQ(readField(*narrowField(Counter::LocalLinkIntegrityErrors), data), 5U);
    EXPECT_EQ(readField(*narrowField(Counter::ExcessiveBufferOverrunErrors), data), 10U);
    EXPECT_EQ(readField(wideField(Counter::Qp1Dropped), wireWith({{176, {1, 2, 3, 4, 5, 6, 7, 8}}})),
              0x0102030405060708U);
    EXPECT_EQ(narrowField(Counter::UnicastXmitPkts), nullptr);
}

TEST(Catalog, ReadsSampleResultsAndWhatTheSamplerHas)
{
    constexpr AttributeId id = AttributeId::PortSamplesResult;
    const auto result = decodeWire(id, wireWith({{0, {0xbe, 0xef, 0, 0xfe, 0, 0, 1, 2}}, {60, {0x80, 0, 0, 9}}}));
    EXPECT_EQ(result[fieldIndex(id, "Tag")], 0xbeefU);
    EXPECT_EQ(result[fieldIndex(id, "SampleStatus")], 2U);
    EXPECT_EQ(result[fieldIndex(id, "Counter", 0)], 258U);
    EXPECT_EQ(result[fieldIndex(id, "Counter", 14)], 0x80000009U);

    // Two spare bits, then 001 for each of five counters.
    const auto control = decodeWire(AttributeId::PortSamplesControl, wireWith({{3, {0x02, 0x09, 0x24, 0x80}}}));
    EXPECT_EQ(samplerCountersPresent(control), 5U);
    EXPECT_EQ(samplerCounterLimit(control), 0xffffffU);
}

TEST(Catalog, ResetsSelectExactlyTheChosenCounters)
{
    EXPECT_EQ(resetOf(AttributeId::PortCounters, {"SymbolErrorCounter", "VL15Dropped", "PortRcvPkts"}),
              wireWith({{2, {0x88, 0x01}}}));
    EXPECT_EQ(resetOf(AttributeId::PortCounters, {"PortXmitWait"}), wireWith({{18, {0x01}}}));
    EXPECT_EQ(resetOf(AttributeId::PortCounters, {"QP1Dropped"}), wireWith({{18, {0x02}}}));
    EXPECT_EQ(resetOf(AttributeId::PortCountersExtended, {"PortMulticastRcvPkts", "LinkDownedCounter", "QP1Dropped"}),
              wireWith({{2, {0x00, 0x80, 0, 0, 0x20, 0x04}}}));
    EXPECT_EQ(resetOf(AttributeId::PortXmitDataSL, {"XmtDataSL9"}), wireWith({{2, {0x02, 0x00}}}));
    EXPECT_EQ(readResetMask(attribute(AttributeId::PortCounters), wireWith({{2, {0x88, 0x01}}, {18, {0x02}}})),
              0x28801U);
}

TEST(Catalog, RefusesResetsThatTheWireCannotSay)
{
    EXPECT_FALSE(resetOf(AttributeId::PortCounters, {}));
    EXPECT_FALSE(resetOf(AttributeId::PortCounters, {"PortSelect"}));
    EXPECT_FALSE(resetOf(AttributeId::CongestionKeyInfo, {"CC_KeyViolations"}));
    EXPECT_FALSE(resetOf(AttributeId::PortExtendedSpeedsCounters, {"SyncHeaderErrorCounter"}));
    const Attribute& speeds = attribute(AttributeId::PortExtendedSpeedsCounters);
    EXPECT_EQ(readResetMask(speeds, encodeReset(speeds, counterFields(speeds)).value()), allOnes(64));
}

TEST(Catalog, GatesFollowTheCapabilities)
{
    PmaCapabilities device;
    device.mask = 0x0400;
    EXPECT_TRUE(isSupported(wideField(Counter::RcvPkts), device));
    EXPECT_FALSE(isSupported(wideField(Counter::UnicastXmitPkts), device));
    EXPECT_FALSE(isSupported(wideField(Counter::SymbolErrors), device));
    EXPECT_FALSE(isSupported(*narrowField(Counter::XmitWait), device));
    EXPECT_TRUE(isSupported(attribute(AttributeId::PortRcvErrorDetails), device));

    device.optionMask = 1U << 7;
    EXPECT_TRUE(isSupported(namedField(AttributeId::PortRcvErrorDetails, "PortMalformedPktErrors"), device));
    EXPECT_FALSE(isSupported(namedField(AttributeId::PortRcvErrorDetails, "PortLoopingErrors"), device));
    EXPECT_FALSE(isSupported(attribute(AttributeId::PortXmitDataSL), device));

    PmaCapabilities qlogic;
    qlogic.mask = 0x0200;
    EXPECT_TRUE(isSupported(attribute(AttributeId::PortCountersExtended), qlogic));
    EXPECT_TRUE(isSupported(attribute(AttributeId::PortSamplesControl), qlogic));
}

TEST(CongestionViews, SwitchSettingListsPortsFromTheLastByte)
{
    constexpr AttributeId id = AttributeId::SwitchCongestionSetting;
    const auto values = decodeWire(
        id, wireWith({{4, {0x80}}, {27, {0x01}}, {35, {0x1e}}, {66, {0x01}}, {68, {0xa0, 8, 0x30, 0, 0x40, 5, 1, 0}}}));
    const SwitchCongestion setting = decodeSwitchCongestion(values);
    EXPECT_EQ(setting, (SwitchCongestion{{1, 2, 3, 4, 64, 255}, {8}, 10, 8, 3, 0x4005, 256}));
    EXPECT_TRUE(isCongestionControlOn(id, values));
    EXPECT_FALSE(isCongestionControlOn(id, decodeWire(id, wireWith({}))));
    EXPECT_EQ(wordsOf(describeField(attribute(id), fieldIndex(id, "Victim_Mask", 2), values)), "1-4, 64, 255");
}

TEST(CongestionViews, LogsSkipEmptyEntriesAndAgeAcrossTheWrap)
{
    const auto ofSwitch =
        decodeCongestionLog(AttributeId::SwitchCongestionLog,
                            decodeWire(AttributeId::SwitchCongestionLog,
                                       wireWith({{0, {1, 0, 0, 7, 0, 0, 0x02, 0xe8}},
                                                 {39, {0x04}},
                                                 {208, {0, 3, 0, 9, 0x50, 0, 0, 0, 0xff, 0xff, 0xff, 0}}})));
    EXPECT_EQ(ofSwitch.events, 7);
    EXPECT_THAT(ofSwitch.affected, ElementsAre(2U));
    ASSERT_THAT(ofSwitch.entries, ElementsAre(CongestionLogEntry{3, 9, 5, 0, 0, 0, 0xffffff00}));
    EXPECT_EQ(ofSwitch.ageOf(ofSwitch.entries[0]), Duration(1024));

    const auto ofAdapter =
        decodeCongestionLog(AttributeId::CaCongestionLog,
                            decodeWire(AttributeId::CaCongestionLog,
                                       wireWith({{0, {2, 0, 0, 1, 0, 0x09, 0, 0, 0, 0, 0, 50}},
                                                 {204, {0, 0, 17, 0x32, 0, 1, 0, 0, 0, 4, 0, 6, 0, 0, 0, 40}}})));
    EXPECT_EQ(ofAdapter.timestamp, 50U);
    EXPECT_THAT(ofAdapter.affected, ElementsAre(0U, 3U));
    EXPECT_THAT(ofAdapter.entries, ElementsAre(CongestionLogEntry{4, 6, 3, 2, 17, 256, 40}));
}

TEST(CongestionViews, BlocksAreNumberedOnAndCutAtTheLimit)
{
    const auto ports = decodePortCongestion(
        decodeWire(AttributeId::SwitchPortCongestionSetting, wireWith({{4, {0xc9, 2, 1, 1}}})), 1, 49);
    ASSERT_THAT(ports,
                ElementsAre(PortCongestion{48, false, false, 0, 0, 0}, PortCongestion{49, true, true, 9, 2, 257}));
    EXPECT_TRUE(ports[1].isUncertain());

    const auto delays = decodeControlTable(
        decodeWire(AttributeId::CongestionControlTable, wireWith({{0, {0, 65, 0, 0, 0x3f, 0xff, 0x80, 10, 1, 1}}})), 1);
    ASSERT_THAT(delays, ElementsAre(InjectionDelay{64, 0, 0x3fff}, InjectionDelay{65, 2, 10}));
    EXPECT_EQ(delays[1].packetTimes(), 2.5);

    const auto adapter = decodeAdapterCongestion(
        decodeWire(AttributeId::CaCongestionSetting, wireWith({{0, {0, 1, 0x80, 0}}, {124, {1, 0, 2, 3, 4}}})));
    EXPECT_TRUE(adapter.perServiceLevel);
    EXPECT_EQ(adapter.levels[15], (AdapterCongestion::Level{256, 2, 3, 4}));
    EXPECT_TRUE(adapter.isOn());
}

TEST(Amounts, StepBy1024ForBytesAndBy1000ForCountsAndNeverRoundSomethingToNothing)
{
    EXPECT_EQ(formatAmount(255, Unit::Words), "1020 B");
    EXPECT_EQ(formatAmount(384, Unit::Words), "1.500 KiB");
    EXPECT_EQ(formatAmount(1536, Unit::Packets), "1.536 k");
    EXPECT_EQ(formatAmount(999, Unit::Events), "999");
    EXPECT_EQ(formatAmount(5376, Unit::Events), "5.376 k");
    EXPECT_EQ(formatAmount(999'999'999, Unit::Events), "1.000 G");
    EXPECT_EQ(formatAmount(allOnes(64), Unit::Events), "18.447 E");
    EXPECT_EQ(formatAmount((1U << 28) - 1, Unit::Words), "1.000 GiB");
    EXPECT_EQ(formatAmount(4'671'000'000'000'000 / 4, Unit::Words), "4.149 PiB");
    EXPECT_EQ(formatAmount(allOnes(64), Unit::Words), "64.000 EiB");
    EXPECT_EQ(formatRate(3.125e9, Unit::Words), "100.00 Gb/s");
    EXPECT_EQ(formatRate(541'600.0 / 32, Unit::Words), "541.60 kb/s");
    EXPECT_EQ(formatRate(1, Unit::Words), "32 b/s");
    EXPECT_EQ(formatRate(0.001, Unit::Words), "<1 b/s");
    EXPECT_EQ(formatRate(0, Unit::Words), "0 b/s");
    EXPECT_EQ(formatRate(999.7, Unit::Packets), "1 k/s");
    EXPECT_EQ(formatRate(0.25, Unit::Events), "0.25/s");
}

TEST(Amounts, WhatRoundsToZeroHasNoSign)
{
    // 0.995 mW is 10 log 0.995 = -0.022 dBm.
    EXPECT_EQ(formatFixed(-0.022, 1, Unit::Dbm), "0.0 dBm");
    EXPECT_EQ(formatFixed(-0.022, 2, Unit::Dbm), "-0.02 dBm");
    EXPECT_EQ(formatFixed(-10, 1, Unit::Dbm), "-10.0 dBm");
    EXPECT_EQ(formatFixed(-0.25, 0, Unit::Celsius), "0 °C");
    EXPECT_EQ(formatFixed(0.0075, 2, Unit::Amperes), "7.50 mA");
    EXPECT_EQ(formatGauge(-0.0, Unit::Dbm), "0 dBm");
    EXPECT_EQ(formatGauge(-0.022, Unit::Dbm), "-0.022 dBm");
}

TEST(Amounts, MasksAreNamedInWords)
{
    const auto describe = [](AttributeId id, std::string_view name, std::uint64_t value) {
        return wordsOf(describeValue(attribute(id), namedField(id, name), value));
    };
    EXPECT_EQ(describe(AttributeId::PmaClassPortInfo, "CapabilityMask", 0x3300),
              "all ports at once, 64-bit counters, PortXmitWait, bit 13");
    EXPECT_EQ(describe(AttributeId::PortSamplesControl, "OptionMask", 1ULL << 55 | 1U << 12),
              "XmtDataSL, PortInactiveDiscards");
    EXPECT_EQ(describe(AttributeId::PortSamplesControl, "CounterSelect3", 5), "PortXmitWait");
    EXPECT_EQ(describe(AttributeId::CongestionKeyInfo, "CC_Key", 0x1234), "not shown");
}

} // namespace
} // namespace ibscope
