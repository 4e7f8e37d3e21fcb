// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/registers.h"

namespace ibscope::sim {
namespace {

constexpr std::uint32_t simulatedOui = 0x025349;
constexpr std::string_view moduleDate = "24071503";
constexpr std::string_view moduleRevision = "B2";
constexpr std::uint32_t moduleFirmware = 46U << 24 | 130U << 16 | 23U;

double microwattsOf(double dbm)
{
    return 1000 * std::pow(10, dbm / 10);
}

/// Only CMIS can scale the bias, and the single-port modules here do.
unsigned biasScaleOf(const ModuleState& module)
{
    return module.osfp && module.lanes == 4 ? 1 : 0;
}

double biasUnitsOf(const ModuleState& module, double milliamperes)
{
    return milliamperes * 500 / (1U << biasScaleOf(module));
}

unsigned technologyOf(const ModuleState& module)
{
    return module.isOptical() ? 0 : 0xa;
}

/// CMIS counts short cables in tenths of a metre, and longer ones in metres.
unsigned lengthCodeOf(const ModuleState& module)
{
    const auto metres = static_cast<unsigned>(module.metres);
    return !module.osfp ? metres : metres <= 6 ? 10 * metres : 0x40 | metres;
}

/// Where the two standards keep things. Page 0's upper half and the limits start at byte 128.
struct MemoryMap {
    std::uint8_t identifier;
    std::uint8_t flatBit;
    std::size_t temperature;
    std::size_t supply;
    std::size_t vendor;
    std::size_t partNumber;
    std::size_t serial;
    std::size_t oui;
    std::size_t revision;
    std::size_t date;
    std::size_t length;
    std::size_t technology;
    std::uint8_t lanesPage;
    std::size_t received;
    std::size_t sent;
    std::size_t bias;
    std::uint8_t limitsPage;
    std::size_t supplyLimits;
    std::size_t receivedLimits;
    std::size_t sentLimits;
};

constexpr MemoryMap sff8636{0x11, 0x04, 22, 26, 148, 168, 196, 165, 184, 212,
                            146,  147,  0,  34, 50,  42,  3,   144, 176, 192};
constexpr MemoryMap cmis{0x19, 0x80, 14,   16,  129, 148, 166, 145, 164, 182,
                         202,  212,  0x11, 186, 154, 170, 2,   136, 192, 176};

void writeModuleIdentity(const ModuleState& module, const MemoryMap& map, RegisterWords memory)
{
    const auto bytes = memory.bytes();
    bytes[128] = map.identifier;
    memory.put(map.oui, 31, 8, simulatedOui);
    memory.putText(map.vendor, 16, module.vendor, ' ');
    memory.putText(map.partNumber, 16, module.partNumber, ' ');
    memory.putText(map.serial, 16, module.serial, ' ');
    memory.putText(map.revision, 2, moduleRevision);
    memory.putText(map.date, 8, moduleDate);
    bytes[map.length] = static_cast<std::uint8_t>(lengthCodeOf(module));
    bytes[map.technology] = static_cast<std::uint8_t>(technologyOf(module) << (module.osfp ? 0 : 4));
}

void writeModuleMemory(const ModuleState& module, unsigned page, RegisterWords memory)
{
    constexpr std::size_t biasLimitsAt = 184;
    const MemoryMap& map = module.osfp ? cmis : sff8636;
    const auto bytes = memory.bytes();
    bytes[0] = map.identifier;
    bytes[2] = module.isOptical() ? 0 : map.flatBit;
    if (page == 0)
        writeModuleIdentity(module, map, memory);
    if (!module.isOptical())
        return;
    memory.putShort(map.temperature, 256 * module.celsius);
    memory.putShort(map.supply, 1e4 * module.volts);
    if (module.osfp) {
        memory.putShort(39, moduleFirmware >> 16);
        if (page == 1)
            bytes[160] = static_cast<std::uint8_t>(biasScaleOf(module) << 3);
    }
    for (std::size_t lane = 0; lane < module.lanes && (!module.osfp || page == map.lanesPage); ++lane) {
        memory.putShort(map.received + 2 * lane, 10 * microwattsOf(module.receivedDbm[lane]));
        memory.putShort(map.sent + 2 * lane, 10 * microwattsOf(module.sentDbm[lane]));
        memory.putShort(map.bias + 2 * lane, biasUnitsOf(module, module.biasMilliamperes[lane]));
    }
    for (std::size_t limit = 0; limit < ModuleLimits().size() && page == map.limitsPage; ++limit) {
        memory.putShort(128 + 2 * limit, 256 * ModuleState::celsiusLimits[limit]);
        memory.putShort(map.supplyLimits + 2 * limit, 1e4 * ModuleState::voltLimits[limit]);
        memory.putShort(map.receivedLimits + 2 * limit, 10 * microwattsOf(ModuleState::receivedLimits[limit]));
        memory.putShort(map.sentLimits + 2 * limit, 10 * microwattsOf(ModuleState::sentLimits[limit]));
        memory.putShort(biasLimitsAt + 2 * limit, biasUnitsOf(module, ModuleState::biasLimits[limit]));
    }
}

/// Reading a latched flag clears it for every other monitor.
bool touchesLatchedFlags(const ModuleState& module, unsigned page, std::size_t first, std::size_t end)
{
    const auto touches = [&](std::size_t low, std::size_t high) { return first <= high && end > low; };
    return module.osfp ? touches(8, 11) || (page == 0x11 && touches(134, 152)) : touches(3, 14);
}

} // namespace

void writeModulePage(const ModuleState& module, bool microwatts, RegisterWords page)
{
    constexpr std::array<unsigned, 4> cableTypes{4, 3, 1, 2};
    page.put(0x04, 31, 28, cableTypes[static_cast<std::size_t>(module.kind)]);
    if (module.kind == ModuleKind::None)
        return;
    page.put(0x00, 31, 24, technologyOf(module));
    page.put(0x04, 23, 16, lengthCodeOf(module));
    page.put(0x04, 15, 8, module.osfp ? 8 : 0);
    page.putText(0x14, 16, module.vendor, ' ');
    page.putText(0x24, 16, module.partNumber, ' ');
    page.putText(0x36, 2, moduleRevision);
    page.putText(0x3c, 16, module.serial, ' ');
    page.put(0x94, 31, 29, module.osfp ? 3 : 0);
    page.putText(0xb0, 8, moduleDate);
    page.put(0xb8, 23, 0, simulatedOui);
    if (!module.isOptical()) {
        page.put(0x0c, 0x110b0806);
        return;
    }

    const auto power = [&](double dbm) { return microwatts ? microwattsOf(dbm) : std::max(dbm, -40.0); };
    page.put(0x38, moduleFirmware);
    page.putShort(0x4c, 256 * module.celsius);
    page.putShort(0x4e, 1e4 * module.volts);
    for (std::size_t lane = 0; lane < module.lanes; ++lane) {
        page.putShort(0x50 + 2 * lane, power(module.receivedDbm[lane]));
        page.putShort(0x60 + 2 * lane, power(module.sentDbm[lane]));
        page.putShort(0x70 + 2 * lane, biasUnitsOf(module, module.biasMilliamperes[lane]));
    }
    for (std::size_t limit = 0; limit < 2; ++limit) {
        page.putShort(0x80 + 2 * limit, 256 * ModuleState::celsiusLimits[limit]);
        page.putShort(0x84 + 2 * limit, 1e4 * ModuleState::voltLimits[limit]);
        page.putShort(0x88 + 2 * limit, power(ModuleState::receivedLimits[limit]));
        page.putShort(0x8c + 2 * limit, power(ModuleState::sentLimits[limit]));
        page.putShort(0x90 + 2 * limit, biasUnitsOf(module, ModuleState::biasLimits[limit]));
    }
    page.put(0x94, 28, 28, 1);
    page.put(0x94, 15, 0, 850);
    page.put(0x98, 11, 10, biasScaleOf(module));
    page.put(0x9c, 12, 8, 0x1f);
}

Status readModuleMemory(const RegisterQuery& query)
{
    constexpr unsigned unsupported = 2;
    constexpr unsigned absent = 3;
    constexpr unsigned busError = 9;
    const RegisterWords& words = query.words;
    const PortIndex port = findModule(query.model, query.exchange.endport, words.get(0, 23, 16));
    const unsigned page = words.get(4, 23, 16);
    const std::size_t first = words.get(4, 15, 0);
    const std::size_t count = words.get(8, 15, 0);
    std::array<std::uint8_t, 256> memory{};
    if (port == noPort || count > query.behaviour.moduleBytesAtOnce || first + count > memory.size())
        return Status::BadField;

    const ModuleState module = query.model.modules.read(port);
    query.exchange.harmful = words.get(0, 31, 31) != 0 || touchesLatchedFlags(module, page, first, first + count);
    const unsigned status = module.kind == ModuleKind::None    ? absent
                            : words.get(4, 31, 24) != 0x50     ? busError
                            : page != 0 && !module.isOptical() ? unsupported
                                                               : 0;
    words.put(0, 7, 0, status);
    const RegisterWords data = words.page(0x10);
    if (status == 0) {
        writeModuleMemory(module, page, RegisterWords(memory));
        std::ranges::copy(std::span(memory).subspan(first, count), data.bytes().begin());
    }
    return Status::Done;
}

} // namespace ibscope::sim
