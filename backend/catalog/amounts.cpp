// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/amounts.h"

#include "base/numbers.h"
#include "base/text.h"
#include "catalog/congestion.h"
#include "catalog/registers.h"
#include "catalog/sampling.h"

#include <arpa/inet.h>

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

struct NamedBit {
    unsigned bit;
    const char* name;
};

constexpr std::array performanceCapabilityBits{
    NamedBit{0, translatable("traps")},
    NamedBit{1, translatable("notices")},
    NamedBit{8, translatable("all ports at once")},
    NamedBit{9, translatable("64-bit counters")},
    NamedBit{10, translatable("64-bit counters without unicast and multicast")},
    NamedBit{11, translatable("samples-only counters")},
    NamedBit{12, "PortXmitWait"},
    NamedBit{14, translatable("RS-FEC counters")},
    NamedBit{15, "QP1Dropped"}};
constexpr std::array performanceCapability2Bits{NamedBit{0, translatable("performance management key")},
                                                NamedBit{1, translatable("64-bit error counters")}};
constexpr std::array congestionCapabilityBits{NamedBit{0, translatable("traps")}, NamedBit{1, translatable("notices")},
                                              NamedBit{8, translatable("congestion control on enhanced port 0")}};
constexpr std::array congestionInfoBits{NamedBit{0, translatable("credit starvation")}};
constexpr std::array switchControlBits{
    NamedBit{0, translatable("victim mask")}, NamedBit{1, translatable("credit mask")},
    NamedBit{2, translatable("threshold and packet size")}, NamedBit{3, translatable("credit starvation")},
    NamedBit{4, translatable("marking rate")}};

constexpr std::array decimalPrefixes{"", " k", " M", " G", " T", " P", " E"};
constexpr std::array byteUnits{" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"};

/// `amount` divided by `base` until it is less, and how often. What is within `rounding` of the base would print as
/// the base, and so belongs to the next step.
std::pair<double, std::size_t> inSteps(double amount, double base, double rounding)
{
    std::size_t step = 0;
    for (; amount >= base - rounding && step + 1 < decimalPrefixes.size(); ++step)
        amount /= base;
    return {amount, step};
}

Phrase listOrNone(const std::vector<Phrase>& names)
{
    return names.empty() ? phrase("none") : Phrase(names);
}

Phrase describeBits(std::uint64_t value, std::span<const NamedBit> known)
{
    std::vector<Phrase> names;
    for (const unsigned bit : bitsSetIn({&value, 1})) {
        const auto named = std::ranges::find(known, bit, &NamedBit::bit);
        names.push_back(named != known.end() ? phrase(named->name) : phrase("bit {}", bit));
    }
    return listOrNone(names);
}

Phrase describeOptionMask(std::uint64_t mask)
{
    std::vector<Phrase> names;
    for (const Attribute& group : allAttributes()) {
        for (const Field& field : group.fields) {
            if ((field.gate.allOfOptions & mask) != 0) {
                names.emplace_back(field.stem);
                mask &= ~field.gate.allOfOptions;
            }
        }
    }
    if (mask != 0)
        names.push_back(describeBits(mask, {}));
    return listOrNone(names);
}

Phrase describeNumberedBits(FieldValues parts)
{
    const std::vector<unsigned> numbers = bitsSetIn(parts);
    return numbers.empty() ? phrase("none") : formatNumberList(numbers);
}

Phrase describeSamplerStatus(std::uint64_t value)
{
    constexpr std::array words{translatable("done"), translatable("waiting to start"), translatable("running"),
                               translatable("reserved")};
    return phrase(words[value & 3]);
}

Phrase describeCounterMasks(const Field& field, std::uint64_t value)
{
    const unsigned counters = field.bits / 3U;
    unsigned present = 0;
    for (unsigned i = 0; i < counters; ++i)
        present += (value >> 3 * i & 7) != 0 ? 1 : 0;
    return phrase("{} of {} present", present, counters);
}

std::optional<Phrase> describePerformanceValue(const Field& field, std::uint64_t value)
{
    const std::string& stem = field.stem;
    if (stem == "CapabilityMask")
        return describeBits(value, performanceCapabilityBits);
    if (stem == "CapabilityMask2")
        return describeBits(value, performanceCapability2Bits);
    if (stem.ends_with("OptionMask"))
        return describeOptionMask(value);
    if (stem == "SampleStatus")
        return describeSamplerStatus(value);
    if (stem == "Tick")
        return phrase("{} byte times", value + 1);
    if (stem == "CounterWidth" && value <= 4)
        return phrase("{} bits", 16 + 4 * value);
    if (stem.starts_with("CounterMask"))
        return describeCounterMasks(field, value);
    if (stem == "SampleStart" || stem == "SampleInterval")
        return phrase("{} ticks", value);
    if (stem == "CounterSelect" && field.element)
        return value == 0 ? phrase("none") : samplerSelectName(static_cast<std::uint16_t>(value));
    return std::nullopt;
}

std::optional<Phrase> describeCongestionValue(AttributeId id, const Field& field, std::uint64_t value)
{
    const std::string& stem = field.stem;
    if (stem == "CapabilityMask")
        return describeBits(value, congestionCapabilityBits);
    if (stem == "CongestionInfo")
        return describeBits(value, congestionInfoBits);
    if (stem == "ControlTableCap")
        return phrase("{} entries", value * tableEntriesPerBlock);
    if (stem == "Control_Map" && id == AttributeId::SwitchCongestionSetting)
        return describeBits(value, switchControlBits);
    if (stem == "Control_Map" || stem == "ThresholdCongestionEventMap")
        return value == 0 ? phrase("none") : phrase("SL {}", describeNumberedBits({&value, 1}));
    if (stem == "Threshold" || stem == "CS_Threshold")
        return value == 0 ? phrase("off") : phrase("{} of 15", value);
    if (stem == "Packet_Size")
        return phrase("{} bytes", value * 64);
    if (stem == "CS_ReturnDelay")
        return phrase("shift {}, multiplier {}", value >> 14, value & 0x3fff);
    if (stem == "Port_Control")
        return (value & 1) != 0 ? phrase("per service level") : phrase("per queue pair");
    if (stem == "Control_Type")
        return value != 0 ? phrase("credit starvation") : phrase("marking");
    if (stem == "Valid" || stem == "CC_KeyProtectBit")
        return value != 0 ? phrase("yes") : phrase("no");
    if (stem == "CC_KeyLeasePeriod")
        return value == 0 ? phrase("never lapses") : fmt::format("{} s", value);
    if (stem == "CCTI_Timer")
        return fmt::format("{:.1f} µs", static_cast<double>(value) * 1.024);
    if (stem == "CurrentTimeStamp" || stem.starts_with("Timestamp"))
        return fmt::format("{:.6f} s", static_cast<double>(value) * 1.024e-6);
    return std::nullopt;
}

} // namespace

std::string formatAmount(std::uint64_t value, Unit unit)
{
    const bool bytes = unit == Unit::Words;
    const auto [amount, step] =
        inSteps(static_cast<double>(value) * describeUnit(unit).exportFactor, bytes ? 1024 : 1000, 0.0005);
    return fmt::format("{:.{}f}{}", amount, step == 0 ? 0 : 3, (bytes ? byteUnits : decimalPrefixes)[step]);
}

std::string formatRate(double perSecond, Unit unit)
{
    if (unit == Unit::Words) {
        const auto [bits, step] = inSteps(perSecond * bytesPerWord * 8, 1000, 0.005);
        if (step == 0)
            return bits > 0 && bits < 1 ? "<1 b/s" : fmt::format("{:.0f} b/s", bits);
        return fmt::format("{:.2f}{}b/s", bits, decimalPrefixes[step]);
    }
    if (perSecond > 0 && perSecond < 0.001)
        return "<0.001/s";
    const auto [events, step] = inSteps(perSecond, 1000, 0.5);
    return fmt::format("{:.3g}{}/s", events, decimalPrefixes[step]);
}

UnitMultiple amountMultiple(double magnitude, Unit unit)
{
    if (unit != Unit::Words)
        return {};
    const std::size_t step = inSteps(magnitude * bytesPerWord, 1024, 0).second;
    return {std::pow(1024, step) / bytesPerWord, trimmed(byteUnits[step])};
}

UnitMultiple rateMultiple(double perSecond, Unit unit)
{
    const double factor = unit == Unit::Words ? bytesPerWord * 8 : 1;
    const std::size_t step = inSteps(perSecond * factor, 1000, 0).second;
    const std::string prefix(trimmed(decimalPrefixes[step]));
    return {std::pow(1000, step) / factor, unit == Unit::Packets ? phrase("{}pkt/s", prefix)
                                           : unit == Unit::Ticks ? phrase("{}ticks/s", prefix)
                                                                 : prefix + (unit == Unit::Words ? "b/s" : "/s")};
}

std::string formatGauge(double number, Unit unit)
{
    if (unit == Unit::Amperes)
        return formatGauge(number * 1000, Unit::None) + " mA";
    constexpr double fourDigits = 1000;
    const bool large = std::abs(number) >= fourDigits && std::abs(number) < 1e9;
    // Callers round first, which can leave a negative zero.
    if (large || number == 0)
        return formatFixed(number, 0, unit);
    return fmt::format("{:.4g}{}", number, describeUnit(unit).symbol);
}

std::string formatFixed(double number, int decimals, Unit unit)
{
    if (unit == Unit::Amperes)
        return formatFixed(number * 1000, decimals) + " mA";
    std::string digits = fmt::format("{:.{}f}", number, decimals);
    if (digits.starts_with('-') && digits.find_first_not_of("-0.") == std::string::npos)
        digits.erase(0, 1);
    return fmt::format("{}{}", digits, describeUnit(unit).symbol);
}

std::string formatRawValue(const Field& field, std::uint64_t value)
{
    if (field.notation == Notation::Decimal)
        return std::to_string(value);
    return fmt::format("{}{:0{}x}", field.notation == Notation::Hexadecimal ? "0x" : "", value,
                       (field.bits + 7) / 8 * 2);
}

Phrase describeValue(const Attribute& attribute, const Field& field, std::uint64_t value)
{
    if (field.role == FieldRole::Key)
        return phrase("not shown");
    if (field.role == FieldRole::Gauge)
        return figurePhrase(formatGauge(scaledValue(field, value), field.unit));
    if (field.stem == "RespTimeVal")
        return phrase("up to {:.4g} ms", std::ldexp(4.096e-3, static_cast<int>(value & 31)));
    const auto words = attribute.madClass == MadClass::Congestion ? describeCongestionValue(attribute.id, field, value)
                       : attribute.madClass == MadClass::Performance ? describePerformanceValue(field, value)
                                                                     : describeRegisterValue(field, value);
    return words ? *words : formatRawValue(field, value);
}

Phrase describeField(const Attribute& attribute, std::size_t position, std::span<const std::uint64_t> values)
{
    const Field& field = attribute.fields[position];
    if (field.notation != Notation::Bytes)
        return describeValue(attribute, field, values[position]);
    const auto count = static_cast<std::size_t>(std::ranges::count(attribute.fields, field.stem, &Field::stem));
    const FieldValues parts = values.subspan(fieldIndex(attribute.id, field.stem, 0), count);
    if (!field.stem.ends_with("GID"))
        return describeNumberedBits(parts);

    std::array<std::uint8_t, 16> gid{};
    writeBigEndian(gid, 0, parts[0]);
    writeBigEndian(gid, 8, parts[1]);
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET6, gid.data(), text.data(), text.size());
}

} // namespace ibscope
