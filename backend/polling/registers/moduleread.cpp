// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"
#include "polling/counters/decoding.h"
#include "polling/registers/registerread.h"

#include <algorithm>
#include <cmath>

namespace ibscope {
namespace {

/// Where PDDR's page starts in the register.
constexpr std::size_t pddrPage = 8;
constexpr unsigned moduleLaneCount = 8;
constexpr std::uint8_t warningTries = 3;

/// One thing that a module measures.
struct ModuleMonitor {
    /// Its field, or that of its first lane, and the first of its four limits.
    const char* field;
    const char* firstLimit;
    Unit unit;
    /// In the page: its value or first lane, its alarm limits, and its bit among those that say what is measured.
    std::size_t value;
    std::size_t alarms;
    unsigned presence;
    /// Its limits in the module's memory.
    std::uint32_t inCmis;
    std::uint32_t inSff;
};

constexpr std::array moduleMonitors{
    ModuleMonitor{"ModuleTemperature", "ModuleTemperatureHighAlarm", Unit::Celsius, 0x4c, 0x80, 8, 128, 128},
    ModuleMonitor{"ModuleVoltage", "ModuleVoltageHighAlarm", Unit::Volts, 0x4e, 0x84, 9, 136, 144},
    ModuleMonitor{"RxPowerLane0", "RxPowerHighAlarm", Unit::Dbm, 0x50, 0x88, 11, 192, 176},
    ModuleMonitor{"TxPowerLane0", "TxPowerHighAlarm", Unit::Dbm, 0x60, 0x8c, 10, 176, 192},
    ModuleMonitor{"BiasLane0", "BiasHighAlarm", Unit::Amperes, 0x70, 0x90, 12, 184, 184}};
constexpr const ModuleMonitor& receivedLight = moduleMonitors[2];

bool isMeasured(const RegisterReply& page, const ModuleMonitor& monitor)
{
    // Firmware that does not say what is measured still gives limits for it.
    if (page.bits(pddrPage + 0x9c, 12, 8) == 0)
        return page.bits(pddrPage + monitor.alarms) != 0;
    return page.bits(pddrPage + 0x9c, monitor.presence, monitor.presence) != 0;
}

std::string cableLengthOf(const RegisterReply& page, std::uint64_t form)
{
    const std::uint32_t code = page.bits(pddrPage + 4, 23, 16);
    constexpr std::array cmisTenths{1U, 10U, 100U, 1000U};
    const std::uint32_t tenths = isCmis(form) ? (code & 0x3f) * cmisTenths[code >> 6] : code * 10;
    return tenths == 0 ? "" : fmt::format("{}", tenths / 10.0);
}

void addModuleFacts(RegisterRead& read, const RegisterReply& page)
{
    const std::uint64_t form = valueOf(read.reading, "ModuleForm");
    const std::uint32_t firmware = page.bits(pddrPage + 0x38);
    read.addFact(fact::vendor, page.text(pddrPage + 0x14, 16));
    read.addFact(fact::partNumber, page.text(pddrPage + 0x24, 16));
    read.addFact(fact::revision, page.text(pddrPage + 0x34, 4));
    read.addFact(fact::serial, page.text(pddrPage + 0x3c, 16));
    read.addFact(fact::type, moduleTypeName(valueOf(read.reading, "ModuleType"), form));
    read.addFact(fact::length, cableLengthOf(page, form));
    read.addFact(fact::moduleFirmware,
                 firmware == 0 ? ""
                               : fmt::format("{}.{}.{}", firmware >> 24, firmware >> 16 & 0xff, firmware & 0xffff));
}

/// Ports that share a module each have some of its lanes.
void learnLanes(RegisterRead& read, const RegisterReply& pmlp)
{
    PortRegisterNotes::Lanes lanes{.module = static_cast<std::uint8_t>(pmlp.bits(4, 7, 0)),
                                   .slot = static_cast<std::uint8_t>(pmlp.bits(4, 11, 8))};
    const bool receivesApart = pmlp.bits(0, 31, 31) != 0;
    for (; lanes.count < std::min(pmlp.bits(0, 7, 0), portLaneCount); ++lanes.count) {
        const std::size_t word = 4 + 4U * lanes.count;
        const std::uint32_t sending = pmlp.bits(word, 19, 16);
        const std::uint32_t receiving = receivesApart ? pmlp.bits(word, 27, 24) : sending;
        if (std::max(sending, receiving) >= moduleLaneCount || pmlp.bits(word, 7, 0) != lanes.module)
            break;
        lanes.sending[lanes.count] = static_cast<std::uint8_t>(sending);
        lanes.receiving[lanes.count] = static_cast<std::uint8_t>(receiving);
    }
    read.port().lanes = lanes;
}

/// Older firmware ignores the wish for µW. Only asking both ways shows that, and the limits are what stays the same
/// between two replies.
void learnPowerUnit(RegisterRead& read, const RegisterReply& page)
{
    const auto limitsIn = [](const RegisterReply& reply) {
        return readBigEndian<std::uint64_t>(reply.bytes(pddrPage + receivedLight.alarms, 8), 0);
    };
    if (read.device.givesMicrowatts || limitsIn(page) == 0)
        return;
    if (const RegisterReply& inDbm = read.ofPort(Register::Pddr, 0, pddr::modulePage); inDbm.valid())
        read.device.givesMicrowatts = limitsIn(inDbm) != limitsIn(page);
}

/// Only the module's own memory has them. False if a reply is missing or the module's bus failed.
bool learnWarnings(RegisterRead& read, const PortRegisterNotes::Lanes& lanes)
{
    constexpr std::size_t data = 0x10;
    const auto memory = [&](std::uint32_t page, std::uint32_t first, std::uint32_t size) -> const RegisterReply& {
        return read.replies.to({Register::Mcia,
                                {std::uint32_t{lanes.module} << 16 | std::uint32_t{lanes.slot} << 12,
                                 moduleI2cAddress << 24 | page << 16 | first, size}});
    };
    const auto failed = [](const RegisterReply& reply) { return reply.missing() || reply.bits(0, 7, 0) != 0; };
    const RegisterReply& head = memory(0, 0, 3);
    if (failed(head))
        return false;
    const std::uint32_t identifier = head.bits(data, 31, 24);
    const bool cmis = identifier == 0x18 || identifier == 0x19 || identifier == 0x1e;
    const bool onePage = (head.bits(data, 15, 8) & (cmis ? 0x80 : 0x04)) != 0;
    if (onePage || !(cmis || identifier == 0x0d || identifier == 0x11))
        return true;
    for (std::size_t i = 0; i < moduleMonitors.size(); ++i) {
        // Some firmware gives only 48 bytes at a time.
        const std::uint32_t at = cmis ? moduleMonitors[i].inCmis : moduleMonitors[i].inSff;
        const std::uint32_t first = at < 176 ? 128 : 176;
        const RegisterReply& limits = memory(cmis ? 2 : 3, first, 24);
        if (failed(limits))
            return false;
        read.port().warnings[i] = {limits.halfWord(data + at - first + 4), limits.halfWord(data + at - first + 6)};
    }
    return true;
}

void followWarnings(RegisterRead& read, const RegisterReply& page)
{
    PortRegisterNotes& port = read.port();
    const std::size_t module =
        std::hash<std::string>()(page.text(pddrPage + 0x24, 16) + page.text(pddrPage + 0x3c, 16));
    if (std::exchange(port.module, module) != module) {
        port.warnings = {};
        port.warningTriesLeft = warningTries;
    }
    if (port.warningTriesLeft == 0 || !port.lanes || port.lanes->count == 0)
        return;
    if (learnWarnings(read, *port.lanes))
        port.warningTriesLeft = 0;
    else if (!read.replies.wanted())
        --port.warningTriesLeft;
}

std::uint64_t storedDbm(double dbm)
{
    static const Field& field =
        attribute(AttributeId::Module).fields[fieldIndex(AttributeId::Module, receivedLight.field)];
    return unscaledValue(field, std::max(dbm, darkDbm));
}

void setMonitor(RegisterRead& read, const RegisterReply& page, const ModuleMonitor& monitor,
                const std::array<std::uint16_t, 2>& warnings)
{
    const std::optional<bool> microwatts = read.device.givesMicrowatts;
    const auto stored = [&](std::uint16_t bits, bool fromModule) -> std::optional<std::uint64_t> {
        if (monitor.unit == Unit::Amperes)
            return std::uint64_t{bits} * 2 << page.bits(pddrPage + 0x98, 11, 10);
        // The fields of limits are wider, and need the sign.
        if (monitor.unit == Unit::Celsius)
            return static_cast<std::uint32_t>(static_cast<std::int16_t>(bits));
        if (monitor.unit != Unit::Dbm)
            return bits;
        if (fromModule || microwatts == true)
            return storedDbm(10 * std::log10(bits / (fromModule ? 10'000.0 : 1000.0)));
        return microwatts ? std::optional(storedDbm(static_cast<std::int16_t>(bits))) : std::nullopt;
    };
    const std::array alarms{page.halfWord(pddrPage + monitor.alarms), page.halfWord(pddrPage + monitor.alarms + 2)};
    for (std::size_t side = 0; side < 2; ++side) {
        if ((alarms[0] | alarms[1]) != 0)
            read.set(monitor.firstLimit, stored(alarms[side], false), side);
        if ((warnings[0] | warnings[1]) != 0)
            read.set(monitor.firstLimit, stored(warnings[side], true), 2 + side);
    }
    if (monitor.unit == Unit::Celsius || monitor.unit == Unit::Volts) {
        if (const std::uint16_t bits = page.halfWord(pddrPage + monitor.value); bits != 0)
            read.set(monitor.field, bits);
        return;
    }
    const PortRegisterNotes::Lanes lanes = read.port().lanes.value_or(PortRegisterNotes::Lanes());
    for (std::size_t lane = 0; lane < lanes.count; ++lane) {
        const std::size_t ofModule = (&monitor == &receivedLight ? lanes.receiving : lanes.sending)[lane];
        read.set(monitor.field, stored(page.halfWord(pddrPage + monitor.value + 2 * ofModule), false), lane);
    }
}

} // namespace

void readModule(RegisterRead& read)
{
    const RegisterReply& page = read.ofPort(Register::Pddr, 0, pddr::modulePage | pddr::inMicrowatts);
    if (!read.take(page))
        return;
    addModuleFacts(read, page);
    const auto type = static_cast<ModuleType>(valueOf(read.reading, "ModuleType"));
    const bool unplugged = type == ModuleType::Unplugged;
    if (unplugged || !isCmis(valueOf(read.reading, "ModuleForm")))
        read.set("ModuleState", std::nullopt);
    if (unplugged || type == ModuleType::Copper || valueOf(read.reading, "Wavelength") == 0)
        read.set("Wavelength", std::nullopt);
    read.set("ModuleTemperature", std::nullopt);
    read.set("ModuleVoltage", std::nullopt);
    if (unplugged) {
        read.set("ModuleForm", std::nullopt);
        for (Fact& each : read.facts.list)
            each.text.clear();
        return;
    }
    if (std::ranges::none_of(moduleMonitors, [&](const ModuleMonitor& each) { return isMeasured(page, each); }))
        return;

    if (!read.port().lanes) {
        const RegisterReply& pmlp = read.ofPort(Register::Pmlp);
        if (read.failsWithout(pmlp))
            return;
        learnLanes(read, pmlp);
    }
    learnPowerUnit(read, page);
    followWarnings(read, page);
    if (read.replies.wanted())
        return;
    for (std::size_t i = 0; i < moduleMonitors.size(); ++i) {
        if (isMeasured(page, moduleMonitors[i]))
            setMonitor(read, page, moduleMonitors[i], read.port().warnings[i]);
    }
}

} // namespace ibscope
