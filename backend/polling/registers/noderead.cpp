// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"
#include "polling/counters/decoding.h"
#include "polling/registers/registerread.h"

#include <algorithm>

namespace ibscope {
namespace {

/// After a restart a switch may have other firmware, and its ports may be split anew.
void noteUptime(DeviceRegisterNotes& device, const RegisterReply& info, std::uint64_t uptime)
{
    constexpr Duration clockSlack = std::chrono::seconds(10);
    const Time started = info.time - std::chrono::seconds(uptime);
    if (device.started && started > *device.started + clockSlack)
        device = {};
    device.started = started;
}

std::string firmwareOf(const RegisterReply& info)
{
    std::array numbers{info.bits(0x44), info.bits(0x48), info.bits(0x4c)};
    if (numbers == decltype(numbers){})
        numbers = {info.bits(0x20, 23, 16), info.bits(0x20, 15, 8), info.bits(0x20, 7, 0)};
    return numbers == decltype(numbers){} ? "" : fmt::format("{}.{}.{}", numbers[0], numbers[1], numbers[2]);
}

/// Its text is a name, a comma and a description.
std::string algorithmTextOf(const RegisterReply& ppcc)
{
    constexpr std::size_t longestName = 64;
    const auto text = ppcc.bytes(0x20, longestName);
    return RegisterReply::textOf({text.begin(), std::ranges::find(text, ',')});
}

void readAlgorithmParameters(RegisterRead& read, std::uint32_t slot, const RegisterReply& algorithm)
{
    const RegisterReply& counted = read.ofPort(Register::Ppcc, ppcc::parameterCount, slot);
    if (read.failsWithout(counted))
        return;
    const std::uint32_t count = counted.bits(8);
    read.set("ParameterCount", counted.valid() ? std::optional(count) : std::nullopt);
    const std::tuple key(algorithm.bits(8), algorithmTextOf(algorithm), count);
    const bool named = read.parameterNames.contains(key);
    std::string names;
    for (std::uint32_t number = 0; number < std::min(count, algorithmParameterCount); ++number) {
        const RegisterReply& value = read.ofPort(Register::Ppcc, ppcc::parameterValue, number << 16 | slot);
        const RegisterReply& name =
            named ? value : read.ofPort(Register::Ppcc, ppcc::parameterName, number << 16 | slot);
        if (read.failsWithout(value) || read.failsWithout(name))
            return;
        if (value.valid())
            read.set("Parameter0", value.bits(8), number);
        if (!named)
            names += (number > 0 ? "," : "") + algorithmTextOf(name);
    }
    read.addFact(fact::algorithm, std::get<std::string>(key));
    read.addFact(fact::parameters, read.parameterNames.try_emplace(key, std::move(names)).first->second);
}

} // namespace

const RegisterReply& learnOfDevice(RegisterRead& read)
{
    static const Attribute& layout = attribute(AttributeId::GeneralInfo);
    const RegisterReply& info = read.replies.to({});
    const auto value = [&](std::string_view name) {
        return readField(layout.fields[fieldIndex(layout.id, name)], std::span(info.mad).subspan(layout.dataOffset));
    };
    if (value("Uptime") > 0)
        noteUptime(read.device, info, value("Uptime"));
    if (!info.missing())
        read.device.hasRegisters = value("HasRegisters") != 0;
    return info;
}

void readGeneralInfo(RegisterRead& read)
{
    DeviceRegisterNotes& device = read.device;
    const RegisterReply& info = learnOfDevice(read);
    if (!read.take(info))
        return;
    if (valueOf(read.reading, "Uptime") == 0)
        read.set("Uptime", std::nullopt);
    read.addFact(fact::firmware, firmwareOf(info));
    read.addFact(fact::psid, info.text(0x30, 16));

    if (device.hasRegisters == true && !device.identity) {
        const RegisterReply& msgi = read.replies.to({Register::Msgi});
        if (!msgi.missing())
            device.identity = {{msgi.text(0x40, 64), msgi.text(0x20, 20), msgi.text(0, 24)}};
    }
    auto [model, partNumber, serial] = device.identity.value_or(std::array<std::string, 3>());
    read.addFact(fact::model, std::move(model));
    read.addFact(fact::partNumber, std::move(partNumber));
    read.addFact(fact::serial, std::move(serial));
}

void readChipSensor(RegisterRead& read)
{
    const RegisterReply& mtmp = read.replies.to({Register::Mtmp});
    if (!read.take(mtmp))
        return;
    if (mtmp.bits(8, 31, 31) == 0)
        read.set("ChipTemperaturePeak", std::nullopt);
    if (mtmp.bits(0x0c, 15, 0) == 0)
        read.set("ChipTemperatureHighWarning", std::nullopt);
}

void readFans(RegisterRead& read)
{
    const RegisterReply& mfcr = read.replies.to({Register::Mfcr});
    const std::uint32_t present = mfcr.bits(4, 31, 16);
    if (present == 0) {
        read.reading.state = mfcr.missing() ? SampleState::NoReply : SampleState::Unsupported;
        return;
    }
    const RegisterReply& fore = read.replies.to({Register::Fore});
    if (fore.missing())
        return;
    read.take(fore.valid() ? fore : mfcr);
    read.set("FansTooSlow", fore.valid() ? std::optional(fore.bits(0, 31, 16) & present) : std::nullopt);
    read.set("FansTooFast", fore.valid() ? std::optional(fore.bits(4, 31, 16) & present) : std::nullopt);
    std::optional<std::uint32_t> slowest;
    for (std::uint32_t fan = 0; fan < fanCount; ++fan) {
        if ((present >> fan & 1) == 0)
            continue;
        const RegisterReply& mfsm = read.replies.to({Register::Mfsm, {fan << 24}});
        if (read.failsWithout(mfsm))
            return;
        if (!mfsm.valid())
            continue;
        const std::uint32_t speed = mfsm.bits(4, 15, 0);
        read.set("FanSpeed0", speed, fan);
        slowest = std::min(speed, slowest.value_or(speed));
    }
    read.set("SlowestFan", slowest);
}

void readCongestionAlgorithm(RegisterRead& read)
{
    if (!read.take(read.ofPort(Register::Ppcc, ppcc::algorithmName)))
        return;
    for (std::uint32_t slot = 0; slot < algorithmSlotCount; ++slot) {
        const RegisterReply& algorithm = read.ofPort(Register::Ppcc, ppcc::algorithmName, slot);
        if (read.failsWithout(algorithm))
            return;
        if (algorithm.bits(8) == 0)
            continue;
        const RegisterReply& enabled = read.ofPort(Register::Ppcc, ppcc::isEnabled, slot);
        if (read.failsWithout(enabled))
            return;
        if (enabled.bits(8) == 0)
            continue;
        read.set("AlgorithmEnabled", 1);
        read.set("AlgorithmSlot", slot);
        read.set("AlgorithmId", algorithm.bits(8));
        return readAlgorithmParameters(read, slot, algorithm);
    }
    read.set("AlgorithmEnabled", 0);
    read.addFact(fact::algorithm, {});
    read.addFact(fact::parameters, {});
}

} // namespace ibscope
