// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ibscope {

enum class MadClass : std::uint8_t {
    Subnet = 0x01,
    Administration = 0x03,
    Performance = 0x04,
    Vendor = 0x0a, ///< NVIDIA's: GeneralInfo and the registers
    Congestion = 0x21,
    SubnetDirected = 0x81,
};

/// Recordings store these numbers and each attribute's field order: append only.
enum class AttributeId : std::uint8_t {
    PmaClassPortInfo,
    PortCounters,
    PortCountersExtended,
    PortXmitDataSL,
    PortRcvDataSL,
    PortXmitDiscardDetails,
    PortRcvErrorDetails,
    PortExtendedSpeedsCounters,
    PortExtendedSpeedsCountersRsFec,
    PortOpRcvCounters,
    PortFlowCtlCounters,
    PortVLOpPackets,
    PortVLOpData,
    PortVLXmitFlowCtlUpdateErrors,
    PortVLXmitWaitCounters,
    SwPortVLCongestion,
    PortRcvConCtrl,
    PortSLRcvFECN,
    PortSLRcvBECN,
    PortXmitConCtrl,
    PortVLXmitTimeCong,
    PortSamplesControl,
    PortSamplesResult,
    CcClassPortInfo,
    CongestionInfo,
    CongestionKeyInfo,
    SwitchCongestionLog,
    CaCongestionLog,
    SwitchCongestionSetting,
    SwitchPortCongestionSetting,
    CaCongestionSetting,
    CongestionControlTable,
    Timestamp,
    GeneralInfo,
    ChipSensor,
    Fans,
    Module,
    BitErrors,
    FecHistogram,
    Retransmission,
    LastLinkDown,
    LinkDiagnosis,
    CongestionAlgorithm,
    PortInfo,
    SmInfo,
};

/// What a performance agent says of itself, in ClassPortInfo and PortSamplesControl.
struct PmaCapabilities {
    std::uint16_t mask = 0;
    std::uint32_t mask2 = 0;
    std::uint8_t responseTimeValue = 0;
    /// Both are absent when PortSamplesControl cannot be read or trusted.
    std::optional<std::uint64_t> optionMask;
    std::optional<std::uint8_t> tick;

    bool hasAllPortSelect() const { return (mask & 0x0100) != 0; }
    bool hasExtended() const { return (mask & 0x0600) != 0; }
    bool hasExtendedErrors() const { return hasExtended() && (mask2 & 0x2) != 0; }
    bool hasRsFecCounters() const { return (mask & 0x4000) != 0; }
    bool operator==(const PmaCapabilities&) const = default;
};

/// What a device must announce before a field means anything. Zero asks for nothing.
struct Gate {
    std::uint16_t anyOfMask = 0;
    std::uint32_t allOfMask2 = 0;
    std::uint64_t allOfOptions = 0;
};

/// Words are 4 bytes, whatever the link's width.
enum class Unit : std::uint8_t { None, Events, Words, Packets, Ticks, Celsius, Volts, Amperes, Dbm, Seconds, Rpm };

struct UnitDescription {
    /// After a gauge's number, for people.
    std::string_view symbol;
    /// After a column's name, for a rate.
    std::string_view rateSuffix = "_per_s";
    /// After the name of a metric for Prometheus.
    std::string_view baseSuffix;
    /// Turns a number into what those names say: words go out as bytes.
    unsigned exportFactor = 1;
};

constexpr unsigned bytesPerWord = 4;

constexpr UnitDescription describeUnit(Unit unit)
{
    switch (unit) {
    case Unit::None:
    case Unit::Events:
        break;
    case Unit::Words:
        return {.rateSuffix = "_bytes_per_s", .baseSuffix = "_bytes", .exportFactor = bytesPerWord};
    case Unit::Packets:
        return {.rateSuffix = "_packets_per_s"};
    case Unit::Ticks:
        return {.rateSuffix = "_ticks_per_s", .baseSuffix = "_ticks"};
    case Unit::Celsius:
        return {.symbol = " °C", .baseSuffix = "_celsius"};
    case Unit::Volts:
        return {.symbol = " V", .baseSuffix = "_volts"};
    case Unit::Amperes:
        return {.symbol = " A", .baseSuffix = "_amperes"};
    case Unit::Dbm:
        return {.symbol = " dBm", .baseSuffix = "_dbm"};
    case Unit::Seconds:
        return {.symbol = " s", .baseSuffix = "_seconds"};
    case Unit::Rpm:
        return {.symbol = " rpm", .baseSuffix = "_rpm"};
    }
    return {};
}

enum class FieldRole : std::uint8_t {
    Selector, ///< PortSelect, CounterSelect and the like: part of the question
    Counter,  ///< Grows, sticks at all ones, has a rate
    Value,    ///< A setting or a status, drawn as steps
    Key,      ///< Secret: decodes as 0 unless asked for
    Gauge,    ///< A measurement that rises and falls
};

/// How a gauge's bits become a number in its unit: times the factor, plus the offset.
struct GaugeScale {
    /// The bits are in two's complement.
    bool isSigned = false;
    double factor = 1;
    double offset = 0;
    /// Its values span many powers of ten, as a bit error rate's do.
    bool logarithmic = false;
};

/// How the diagnostics print a field. Bytes is for the 64-bit parts of a wider one.
enum class Notation : std::uint8_t { Decimal, Hexadecimal, Bytes };

struct Field {
    /// As perfquery and ibccquery spell it; unique within the attribute.
    std::string name;
    /// The name less the number of its element or part.
    std::string stem;
    /// English; show it through localized().
    const char* meaning = "";
    /// From the most significant bit of the attribute's first byte.
    std::uint16_t bitOffset = 0;
    /// At most 64: wider things are several fields, most significant first.
    std::uint8_t bits = 0;
    FieldRole role = FieldRole::Value;
    Unit unit = Unit::None;
    Notation notation = Notation::Decimal;
    Gate gate;
    /// The VL, SL, lane or entry, for a field that is one of a row.
    std::optional<std::uint8_t> element;
    /// Bit of the attribute's reset mask; bits from 16 up lie in CounterSelect2 where there is one.
    std::optional<std::uint8_t> resetBit;
    GaugeScale scale;
    /// False for what has no fixed place in the reply, such as the lanes of a module that several ports share.
    bool placed = true;
    /// Whether menus offer it, where its role should not decide that.
    std::optional<bool> listed;
};

/// What a field's bits stand for, in its unit.
double scaledValue(const Field& field, std::uint64_t bits);

/// The nearest bits that stand for `number`, within what the field can hold.
std::uint64_t unscaledValue(const Field& field, double number);

enum class AppliesTo : std::uint8_t { Any, Switch, Adapter };

struct Attribute {
    AttributeId id{};
    std::string_view name;
    const char* meaning = "";
    MadClass madClass = MadClass::Performance;
    /// For a register, its ID.
    std::uint16_t wireId = 0;
    /// Where the attribute starts in the MAD.
    std::uint8_t dataOffset = 64;
    /// False for what a switch has once, such as ClassPortInfo and all of congestion control.
    bool perPort = true;
    /// A switch's port has it even while its link is down.
    bool evenIfDown = false;
    AppliesTo appliesTo = AppliesTo::Any;
    /// What Field::element numbers: "VL", "SL", "Lane" and so on. Empty if there are no rows.
    std::string_view elementName;
    /// In the order in which the diagnostics print them.
    std::vector<Field> fields;
};

/// In the order of AttributeId.
std::span<const Attribute> allAttributes();

/// Lets a test add rows to the catalog of its own process. Call it before anything looks at the catalog.
void extendCatalog(void (*extend)(std::vector<Attribute>& attributes));

const Attribute& attribute(AttributeId id);

/// By name, ignoring case.
const Attribute* findAttribute(std::string_view name);

/// Position of a field that the attribute is known to have. Throws std::out_of_range otherwise.
std::size_t fieldIndex(AttributeId id, std::string_view fieldName);

/// The same for one of a row, or for one part of a wide field: `stem` followed by `number`.
std::size_t fieldIndex(AttributeId id, std::string_view stem, std::size_t number);

/// Positions of the fields whose role is Counter.
std::vector<std::size_t> counterFields(const Attribute& attribute);

/// Whether it holds what an administrator configures, so that a change is news.
bool holdsSettings(AttributeId id);

bool holdsGauges(const Attribute& attribute);

/// Whether a reading says how things are until the next one, so that an excerpt has to begin with the last.
bool staysInForce(const Attribute& attribute);

/// Both gates stay open where the OptionMask is unknown, since only asking can tell.
bool isSupported(const Field& field, const PmaCapabilities& capabilities);
bool isSupported(const Attribute& attribute, const PmaCapabilities& capabilities);

/// `data` starts at the attribute and runs to the end of the MAD.
std::uint64_t readField(const Field& field, std::span<const std::uint8_t> data);
void writeField(const Field& field, std::span<std::uint8_t> data, std::uint64_t value);

/// The data of a Set that clears exactly `fields`, which are positions in Attribute::fields; PortSelect is left 0.
/// Absent if the wire cannot say that without clearing others too.
std::optional<std::vector<std::uint8_t>> encodeReset(const Attribute& attribute, std::span<const std::size_t> fields);

/// The select bits in the data of a Set, numbered as Field::resetBit is.
std::uint64_t readResetMask(const Attribute& attribute, std::span<const std::uint8_t> data);

} // namespace ibscope
