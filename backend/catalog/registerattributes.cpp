// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"
#include "catalog/attributebuilder.h"
#include "catalog/registers.h"

namespace ibscope {
namespace {

/// Where a field lies in a register. Without bits, it has no fixed place.
struct RegisterPlace {
    unsigned bitOffset = 0;
    unsigned bits = 0;
};

/// Bits `high` to `low` of the word at `byte`, as the register database writes them.
constexpr RegisterPlace inWord(unsigned byte, unsigned high, unsigned low)
{
    return {byte * 8 + 31 - high, high - low + 1};
}

/// The pages of PDDR and the groups of PPCNT start at byte 8.
constexpr RegisterPlace inPage(unsigned byte, unsigned high, unsigned low)
{
    return inWord(byte + 8, high, low);
}

/// The reader works it out, or takes it from another register.
constexpr RegisterPlace workedOut{};

constexpr GaugeScale eighthsOfDegree{.isSigned = true, .factor = 1.0 / 8};
constexpr GaugeScale moduleDegrees{.isSigned = true, .factor = 1.0 / 256};
constexpr GaugeScale moduleVolts{.factor = 1e-4};
constexpr GaugeScale thousandthsOfDbm{.isSigned = true, .factor = 0.001};
constexpr GaugeScale microamperes{.factor = 1e-6};

Field registerValue(const std::string& name, RegisterPlace place, const char* meaning, bool listed = false)
{
    return {.name = name,
            .stem = name,
            .meaning = meaning,
            .bitOffset = static_cast<std::uint16_t>(place.bitOffset),
            .bits = static_cast<std::uint8_t>(place.bits > 0 ? place.bits : 32),
            .placed = place.bits > 0,
            .listed = listed};
}

Field registerGauge(const std::string& name, RegisterPlace place, Unit unit, GaugeScale scale, const char* meaning,
                    bool listed = true)
{
    Field field = registerValue(name, place, meaning, listed);
    field.role = FieldRole::Gauge;
    field.unit = unit;
    field.scale = scale;
    return field;
}

Field registerCounter(const std::string& name, unsigned byte, const char* meaning, bool listed = true)
{
    Field field = registerValue(name, {(byte + 8) * 8, 64}, meaning, listed);
    field.role = FieldRole::Counter;
    field.unit = Unit::Events;
    return field;
}

AttributeBuilder registerAttribute(AttributeId id, Register from, std::string_view name, const char* meaning)
{
    AttributeBuilder builder(id, MadClass::Vendor, static_cast<std::uint16_t>(from), name, meaning);
    builder.startingAt(registerOffset);
    return builder;
}

Attribute generalInfoAttribute()
{
    return AttributeBuilder(AttributeId::GeneralInfo, MadClass::Vendor, generalInfoWireId, "GeneralInfo",
                            translatable("What an NVIDIA device says of itself."))
        .startingAt(32)
        .add(registerGauge("Uptime", inWord(0x1c, 31, 0), Unit::Seconds, {},
                           translatable("The time since the device last started.")))
        .add(registerValue("HasRegisters", inWord(0x80, 20, 20),
                           translatable("Whether the device lets its registers be read in-band."), true))
        .finish();
}

Attribute chipTemperatureAttribute()
{
    return registerAttribute(AttributeId::ChipSensor, Register::Mtmp, "ChipSensor",
                             translatable("The sensor in a switch's or adapter's chip."))
        .add(registerGauge("ChipTemperature", inWord(4, 15, 0), Unit::Celsius, eighthsOfDegree,
                           translatable("The chip's temperature.")))
        .add(registerGauge("ChipTemperaturePeak", inWord(8, 15, 0), Unit::Celsius, eighthsOfDegree,
                           translatable("The highest temperature that the chip has noted."), false))
        .add(registerGauge("ChipTemperatureHighWarning", inWord(0x0c, 15, 0), Unit::Celsius, eighthsOfDegree,
                           translatable("The temperature above which the chip warns."), false))
        .finish();
}

Attribute fansAttribute()
{
    return registerAttribute(AttributeId::Fans, Register::Fore, "Fans", translatable("A switch's fans."))
        .onlyOn(AppliesTo::Switch)
        .add(registerValue("FansTooSlow", inWord(0, 31, 16), translatable("The fans that turn too slowly."), true))
        .add(registerValue("FansTooFast", inWord(4, 31, 16), translatable("The fans that turn too fast.")))
        .add(registerGauge("SlowestFan", workedOut, Unit::Rpm, {}, translatable("The speed of the slowest fan.")))
        .row("Fan", registerGauge("FanSpeed0", workedOut, Unit::Rpm, {}, translatable("The speed of one fan."), false),
             fanCount)
        .finish();
}

void addModuleLimits(AttributeBuilder& builder, const std::string& of, Unit unit, GaugeScale scale)
{
    for (const auto& [suffix, meaning] :
         {std::pair("HighAlarm", translatable("The module's own upper limit.")),
          std::pair("LowAlarm", translatable("The module's own lower limit.")),
          std::pair("HighWarning", translatable("The value above which the module warns.")),
          std::pair("LowWarning", translatable("The value below which the module warns."))})
        builder.add(registerGauge(of + suffix, workedOut, unit, scale, meaning, false));
}

Attribute moduleAttribute()
{
    auto builder =
        registerAttribute(AttributeId::Module, Register::Pddr, "Module",
                          translatable("The transceiver or cable end in a port, with the port's own lanes."));
    builder.ofEveryPort()
        .add(registerValue("ModuleType", inPage(4, 31, 28), translatable("What is plugged in, if anything."), true))
        .add(registerValue("ModuleForm", inPage(4, 15, 8), translatable("The form of the plug.")))
        .add(registerValue("ModuleState", inPage(0x94, 31, 29), translatable("The state of a CMIS module.")))
        .add(registerValue("Wavelength", inPage(0x94, 15, 0), translatable("The wavelength of the light.")))
        .add(registerGauge("ModuleTemperature", inPage(0x4c, 31, 16), Unit::Celsius, moduleDegrees,
                           translatable("The module's temperature.")))
        .add(registerGauge("ModuleVoltage", inPage(0x4c, 15, 0), Unit::Volts, moduleVolts,
                           translatable("The module's supply voltage.")))
        .row("Lane",
             registerGauge("RxPowerLane0", workedOut, Unit::Dbm, thousandthsOfDbm,
                           translatable("The light that a lane receives. None at all shows as -40 dBm.")),
             portLaneCount)
        .row("Lane",
             registerGauge("TxPowerLane0", workedOut, Unit::Dbm, thousandthsOfDbm,
                           translatable("The light that a lane sends.")),
             portLaneCount)
        .row("Lane",
             registerGauge("BiasLane0", workedOut, Unit::Amperes, microamperes,
                           translatable("The current through a lane's laser. It rises as the laser ages.")),
             portLaneCount);
    addModuleLimits(builder, "ModuleTemperature", Unit::Celsius, moduleDegrees);
    addModuleLimits(builder, "ModuleVoltage", Unit::Volts, moduleVolts);
    addModuleLimits(builder, "RxPower", Unit::Dbm, thousandthsOfDbm);
    addModuleLimits(builder, "TxPower", Unit::Dbm, thousandthsOfDbm);
    addModuleLimits(builder, "Bias", Unit::Amperes, microamperes);
    return builder.finish();
}

Attribute bitErrorsAttribute()
{
    const char* const reported = translatable("The bit error rate that the device gives for the time since the clear.");
    return registerAttribute(AttributeId::BitErrors, Register::Ppcnt, "BitErrors",
                             translatable("The errors in what a port receives, before and after correction."))
        .ofLinkedPorts()
        .add(registerCounter("MillisecondsSinceClear", 0, translatable("The time since these counters were cleared."),
                             false))
        .add(registerCounter("ReceivedBits", 8, translatable("Bits received, with or without traffic."), false))
        .add(registerCounter("PhySymbolErrors", 0x10, translatable("Errors left after correction and retransmission.")))
        .add(registerCounter("CorrectedBits", 0x18, translatable("Bits that error correction put right.")))
        .add(registerCounter("EffectiveErrors", 0x7c, translatable("Errors left after correction.")))
        .row("Lane", registerCounter("RawErrorsLane0", 0x20, translatable("Bit errors of a lane before correction.")),
             portLaneCount)
        .add(registerValue("DeviceRawBer", inPage(0x60, 15, 0), reported))
        .add(registerValue("DeviceEffectiveBer", inPage(0x64, 15, 0), reported))
        .add(registerValue("DeviceSymbolBer", inPage(0x68, 15, 0), reported))
        .finish();
}

Attribute fecHistogramAttribute()
{
    return registerAttribute(AttributeId::FecHistogram, Register::Ppcnt, "FecHistogram",
                             translatable("Received codewords, by how many of their symbols had to be corrected."))
        .ofLinkedPorts()
        .add(registerValue("FecType", workedOut, translatable("The error-correcting code.")))
        .row("Bin", registerCounter("FecBin0", 0, translatable("The codewords in one bin."), false), fecBinCount)
        .row("Bin",
             registerValue("FecBinMostErrors0", workedOut,
                           translatable("The most wrong symbols that a codeword in this bin has.")),
             fecBinCount)
        .finish();
}

Attribute retransmissionAttribute()
{
    return registerAttribute(AttributeId::Retransmission, Register::Ppcnt, "Retransmission",
                             translatable("What the link sends again because it arrived damaged (PLR)."))
        .ofLinkedPorts()
        .add(registerCounter("PlrRcvCodewords", 0, translatable("Codewords received."), false))
        .add(registerCounter("PlrRcvRejected", 8, translatable("Received codewords that were rejected.")))
        .add(registerCounter("PlrRcvUncorrectable", 0x10, translatable("Received codewords beyond correction.")))
        .add(registerCounter("PlrXmitCodewords", 0x18, translatable("Codewords sent."), false))
        .add(registerCounter("PlrXmitRetried", 0x20, translatable("Codewords that were sent again.")))
        .add(registerCounter("PlrRetryEvents", 0x28, translatable("How often a retransmission began.")))
        .add(registerCounter("PlrSyncEvents", 0x30, translatable("How often the two ends had to synchronize."), false))
        .finish();
}

Attribute lastLinkDownAttribute()
{
    return registerAttribute(AttributeId::LastLinkDown, Register::Pddr, "LastLinkDown",
                             translatable("Why the link last went down."))
        .ofEveryPort()
        .add(
            registerValue("LinkDownSide", inPage(0, 3, 0), translatable("The end whose receiver lost the link."), true))
        .add(registerValue("LocalReason", inPage(4, 7, 0), translatable("The reason that this end gives.")))
        .add(registerValue("RemoteReason", inPage(8, 7, 0), translatable("The reason that the other end gives.")))
        .add(registerValue("LinkDownReason", inPage(0x0c, 7, 0), translatable("The reason, from both ends."), true))
        .finish();
}

Attribute diagnosisAttribute()
{
    return registerAttribute(AttributeId::LinkDiagnosis, Register::Pddr, "LinkDiagnosis",
                             translatable("The device's own judgement of a link."))
        .ofEveryPort()
        .add(registerValue("DiagnosisCode", inPage(4, 15, 0), translatable("What is wrong, if anything."), true))
        .finish();
}

Attribute congestionAlgorithmAttribute()
{
    return registerAttribute(AttributeId::CongestionAlgorithm, Register::Ppcc, "CongestionAlgorithm",
                             translatable("The programmable congestion control of an NVIDIA adapter."))
        .onlyOn(AppliesTo::Adapter)
        .add(registerValue("AlgorithmEnabled", workedOut, translatable("Whether any algorithm is enabled."), true))
        .add(registerValue("AlgorithmSlot", workedOut, translatable("The first slot with an enabled algorithm.")))
        .add(registerValue("AlgorithmId", workedOut, translatable("The number of that algorithm."), true))
        .add(registerValue("ParameterCount", workedOut, translatable("How many parameters the algorithm has.")))
        .row("Parameter", registerValue("Parameter0", workedOut, translatable("One parameter of the algorithm.")),
             algorithmParameterCount)
        .finish();
}

Field subnetField(MAD_FIELDS id, const char* meaning, bool listed = true)
{
    Field field = libraryField(id, meaning);
    field.listed = listed;
    return field;
}

Attribute portInfoAttribute()
{
    return AttributeBuilder(AttributeId::PortInfo, MadClass::Subnet, IB_ATTR_PORT_INFO, "PortInfo",
                            translatable("How the subnet manager has set up a link."))
        .ofLinkedPorts()
        .add(subnetField(IB_PORT_NEIGHBOR_MTU_F, translatable("The largest payload of a packet on this link.")))
        .add(subnetField(IB_PORT_MTU_CAP_F, translatable("The largest payload that the port could take."), false))
        .add(subnetField(IB_PORT_OPER_VLS_F, translatable("The virtual lanes that carry data on this link.")))
        .add(subnetField(IB_PORT_VL_CAP_F, translatable("The virtual lanes that the port has for data."), false))
        .finish();
}

Attribute managerInfoAttribute()
{
    Field priority = subnetField(IB_SMINFO_PRIO_F, translatable("From 0 to 15. The highest becomes the master."));
    Field state = subnetField(IB_SMINFO_STATE_F, translatable("Whether the subnet manager is the master."));
    priority.name = priority.stem = "SMPriority";
    state.name = state.stem = "SMState";
    return AttributeBuilder(AttributeId::SmInfo, MadClass::Subnet, IB_ATTR_SMINFO, "SMInfo",
                            translatable("The subnet manager that runs on a port."))
        .add(state)
        .add(priority)
        .finish();
}

} // namespace

void addRegisterAttributes(std::vector<Attribute>& attributes)
{
    for (const auto make : {generalInfoAttribute, chipTemperatureAttribute, fansAttribute, moduleAttribute,
                            bitErrorsAttribute, fecHistogramAttribute, retransmissionAttribute, lastLinkDownAttribute,
                            diagnosisAttribute, congestionAlgorithmAttribute, portInfoAttribute, managerInfoAttribute})
        attributes.push_back(make());
}

} // namespace ibscope
