// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/decoding.h"

#include "base/cappedsum.h"
#include "catalog/registers.h"

#include <charconv>
#include <cmath>

namespace ibscope::cabledecoding {
namespace {

std::optional<std::uint64_t> codeIn(const Reading& reading, std::size_t field)
{
    const Sample sample = reading[field];
    return hasValue(sample.state) ? std::optional(sample.value) : std::nullopt;
}

std::optional<float> gaugeIn(const Reading& reading, std::size_t field)
{
    const auto bits = codeIn(reading, field);
    return bits ? std::optional(static_cast<float>(scaledValue(attribute(reading.attribute).fields[field], *bits)))
                : std::nullopt;
}

std::uint8_t byteIn(const Reading& reading, std::string_view field)
{
    return static_cast<std::uint8_t>(reading[fieldIndex(reading.attribute, field)].value);
}

/// Where a level and its limits are among the fields of a module.
struct LevelFields {
    std::size_t first = 0;
    std::array<std::size_t, 4> limits{};

    LevelFields(const std::string& name, bool ofLanes)
        : first(fieldIndex(AttributeId::Module, ofLanes ? name + "Lane0" : name))
    {
        constexpr std::array suffixes{"LowAlarm", "LowWarning", "HighWarning", "HighAlarm"};
        for (std::size_t i = 0; i < limits.size(); ++i)
            limits[i] = fieldIndex(AttributeId::Module, name + suffixes[i]);
    }
};

void decodeModule(const Reading& reading, Module& module)
{
    static const std::size_t typeField = fieldIndex(AttributeId::Module, "ModuleType");
    static const std::array fields{LevelFields("ModuleTemperature", false), LevelFields("ModuleVoltage", false),
                                   LevelFields("RxPower", true), LevelFields("TxPower", true),
                                   LevelFields("Bias", true)};
    const auto level = [&](Level which, std::size_t lane = 0) {
        return gaugeIn(reading, fields[static_cast<std::size_t>(which)].first + lane);
    };
    const auto type = static_cast<ModuleType>(codeIn(reading, typeField).value_or(0));
    if (type != ModuleType::Unknown)
        module.plugged = type != ModuleType::Unplugged;
    else if (reading.state == SampleState::Valid)
        module.plugged.reset();
    module.temperature = level(Level::Temperature);
    module.voltage = level(Level::Voltage);
    module.lanes.clear();
    for (std::size_t lane = 0; lane < portLaneCount; ++lane) {
        const Module::Lane read{level(Level::RxPower, lane), level(Level::TxPower, lane), level(Level::Bias, lane)};
        if (read.rxPower || read.txPower || read.bias) {
            module.lanes.resize(lane);
            module.lanes.push_back(read);
        }
    }
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const auto& at = fields[i].limits;
        module.limits[i] = {gaugeIn(reading, at[0]), gaugeIn(reading, at[1]), gaugeIn(reading, at[2]),
                            gaugeIn(reading, at[3])};
    }
}

void decodeLinkSettings(const Reading& reading, CableEnd& end)
{
    const unsigned mtu = mtuBytes(byteIn(reading, "NeighborMTU"));
    const unsigned lanes = dataVlCount(byteIn(reading, "OperVLs"));
    end.mtu = mtu > 0 ? std::optional(static_cast<std::uint16_t>(mtu)) : std::nullopt;
    end.virtualLanes = lanes > 0 ? std::optional(static_cast<std::uint8_t>(lanes)) : std::nullopt;
}

std::vector<Fan> fansIn(const Reading& reading)
{
    const std::uint64_t slow = reading[fieldIndex(AttributeId::Fans, "FansTooSlow")].value;
    const std::uint64_t fast = reading[fieldIndex(AttributeId::Fans, "FansTooFast")].value;
    const std::size_t first = fieldIndex(AttributeId::Fans, "FanSpeed0");
    std::vector<Fan> fans;
    for (std::uint8_t number = 0; number < fanCount; ++number) {
        const auto rpm = codeIn(reading, first + number);
        const Fan fan{number, rpm ? std::optional(static_cast<std::uint32_t>(*rpm)) : std::nullopt,
                      (slow >> number & 1) != 0, (fast >> number & 1) != 0};
        if (fan.rpm || fan.tooSlow || fan.tooFast)
            fans.push_back(fan);
    }
    return fans;
}

std::optional<ManagerOnNode> managerIn(const Reading& reading)
{
    const std::size_t state = fieldIndex(AttributeId::SmInfo, "SMState");
    const auto code = codeIn(reading, state);
    const auto words = code ? describeRegisterValue(attribute(AttributeId::SmInfo).fields[state], *code) : std::nullopt;
    if (!words)
        return std::nullopt;
    const auto priority = codeIn(reading, fieldIndex(AttributeId::SmInfo, "SMPriority"));
    return ManagerOnNode{wordsOf(*words, Wording::English),
                         priority ? std::optional(static_cast<std::uint8_t>(*priority)) : std::nullopt};
}

std::optional<float> metresIn(std::string_view text)
{
    float metres = 0;
    std::from_chars(text.data(), text.data() + text.size(), metres);
    return std::isfinite(metres) && metres > 0 ? std::optional(metres) : std::nullopt;
}

void addHistogram(const Reading& reading, const FieldGrowth& growth, std::vector<FecBin>& bins)
{
    static const std::size_t counts = fieldIndex(AttributeId::FecHistogram, "FecBin0");
    static const std::size_t ranges = fieldIndex(AttributeId::FecHistogram, "FecBinMostErrors0");
    for (std::size_t i = 0; i < fecBinCount && growth[counts + i]; ++i) {
        bins.resize(std::max(bins.size(), i + 1));
        bins[i].fewest = i == 0 ? 0 : static_cast<std::uint8_t>(bins[i - 1].most + 1);
        bins[i].most = static_cast<std::uint8_t>(codeIn(reading, ranges + i).value_or(bins[i].fewest));
        bins[i].codewords = cappedSum(bins[i].codewords, *growth[counts + i]);
    }
}

void addRetransmissions(const FieldGrowth& growth, Retransmissions& sum)
{
    const auto add = [&](std::uint64_t& to, std::string_view field) {
        to = cappedSum(to, growth[fieldIndex(AttributeId::Retransmission, field)].value_or(0));
    };
    add(sum.codewordsSent, "PlrXmitCodewords");
    add(sum.sentAgain, "PlrXmitRetried");
    add(sum.events, "PlrRetryEvents");
}

} // namespace

void decode(const Reading& reading, CableEnd& end)
{
    const bool valid = reading.state == SampleState::Valid;
    if (reading.attribute == AttributeId::Module) {
        decodeModule(reading, end.module);
    } else if (reading.attribute == AttributeId::BitErrors) {
        FieldGrowth all(attribute(reading.attribute).fields.size());
        for (std::size_t field = 0; field < all.size(); ++field)
            all[field] = codeIn(reading, field);
        addBitErrors(all, end.sinceClear = {});
        if (!valid)
            end.latestCounts = {};
    } else if (reading.attribute == AttributeId::LastLinkDown) {
        const std::uint8_t side = byteIn(reading, "LinkDownSide");
        const LinkDownReason reason{static_cast<LinkDownReason::Side>(side <= 2 ? side : 0),
                                    byteIn(reading, "LinkDownReason"), byteIn(reading, "LocalReason"),
                                    byteIn(reading, "RemoteReason"), reading.time};
        end.lastDown = valid ? std::optional(reason) : std::nullopt;
    } else if (reading.attribute == AttributeId::LinkDiagnosis) {
        const auto code = codeIn(reading, fieldIndex(AttributeId::LinkDiagnosis, "DiagnosisCode"));
        end.diagnosisCode = code ? std::optional(static_cast<std::uint16_t>(*code)) : std::nullopt;
    } else if (reading.attribute == AttributeId::PortInfo) {
        decodeLinkSettings(reading, end);
    }
}

void decode(const Reading& reading, NodeHardware& node)
{
    if (reading.attribute == AttributeId::GeneralInfo) {
        const auto seconds = codeIn(reading, fieldIndex(AttributeId::GeneralInfo, "Uptime"));
        node.uptime = seconds ? std::optional<Duration>(std::chrono::seconds(*seconds & allOnes(32))) : std::nullopt;
    } else if (reading.attribute == AttributeId::ChipSensor) {
        node.temperature = gaugeIn(reading, fieldIndex(AttributeId::ChipSensor, "ChipTemperature"));
        node.temperatureLimit = gaugeIn(reading, fieldIndex(AttributeId::ChipSensor, "ChipTemperatureHighWarning"));
        if (node.temperatureLimit <= 0)
            node.temperatureLimit.reset();
    } else if (reading.attribute == AttributeId::Fans) {
        node.fans = fansIn(reading);
    } else if (reading.attribute == AttributeId::SmInfo) {
        node.manager = managerIn(reading);
    }
}

void decode(const Fact& fact, CableEnd& end)
{
    Module& module = end.module;
    for (const auto& [name, text] :
         {std::pair(fact::vendor, &module.vendor), std::pair(fact::partNumber, &module.partNumber),
          std::pair(fact::serial, &module.serial), std::pair(fact::revision, &module.revision),
          std::pair(fact::type, &module.type), std::pair(fact::moduleFirmware, &module.firmware),
          std::pair(fact::diagnosis, &end.diagnosis)}) {
        if (fact.name == name)
            *text = fact.text;
    }
    if (fact.name == fact::length)
        module.metres = metresIn(fact.text);
}

void decode(const Fact& fact, NodeHardware& node)
{
    for (const auto& [name, text] : {std::pair(fact::model, &node.model), std::pair(fact::partNumber, &node.partNumber),
                                     std::pair(fact::serial, &node.serial), std::pair(fact::firmware, &node.firmware),
                                     std::pair(fact::psid, &node.psid)}) {
        if (fact.name == name)
            *text = fact.text;
    }
}

void addBitErrors(const FieldGrowth& growth, BitCounts& counts)
{
    constexpr AttributeId id = AttributeId::BitErrors;
    static const std::size_t time = fieldIndex(id, "MillisecondsSinceClear"), bits = fieldIndex(id, "ReceivedBits"),
                             effective = fieldIndex(id, "EffectiveErrors"), symbol = fieldIndex(id, "PhySymbolErrors"),
                             lanes = fieldIndex(id, "RawErrorsLane0");
    // A century, which keeps a device's nonsense from overflowing.
    static constexpr std::uint64_t longest = 3'000'000'000'000;
    const auto milliseconds = [](std::uint64_t count) { return std::chrono::milliseconds(std::min(count, longest)); };
    const auto add = [&](BitErrors kind, std::size_t field) {
        if (auto& sum = counts.errors[static_cast<std::size_t>(kind)]; growth[field])
            sum = cappedSum(sum.value_or(0), *growth[field]);
    };
    counts.span = std::min<Duration>(counts.span + milliseconds(growth[time].value_or(0)), milliseconds(longest));
    counts.bits += static_cast<double>(growth[bits].value_or(0));
    add(BitErrors::Effective, effective);
    add(BitErrors::Symbol, symbol);
    for (std::size_t lane = 0; lane < portLaneCount && growth[lanes + lane]; ++lane) {
        add(BitErrors::Raw, lanes + lane);
        counts.laneErrors.resize(std::max(counts.laneErrors.size(), lane + 1));
        counts.laneErrors[lane] = cappedSum(counts.laneErrors[lane], *growth[lanes + lane]);
    }
}

void addGrowth(const Reading& reading, const FieldGrowth& growth, CableEnd& end)
{
    if (reading.attribute == AttributeId::FecHistogram)
        addHistogram(reading, growth, end.histogram);
    else if (reading.attribute == AttributeId::Retransmission)
        addRetransmissions(growth, end.retransmissions ? *end.retransmissions : end.retransmissions.emplace());
    else
        addBitErrors(growth, end.counts);
}

void clearCounts(AttributeId id, CableEnd& end)
{
    if (id == AttributeId::FecHistogram)
        end.histogram.clear();
    else if (id == AttributeId::Retransmission)
        end.retransmissions.reset();
    else
        end.counts = {};
}

bool announcesRegisters(const Reading& reading)
{
    return codeIn(reading, fieldIndex(AttributeId::GeneralInfo, "HasRegisters")) != 0U;
}

} // namespace ibscope::cabledecoding
