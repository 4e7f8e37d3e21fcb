// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/model/profiles.h"

#include "base/numbers.h"

#include <array>

namespace ibscope::sim {
namespace {

constexpr std::uint64_t quantumOptions = 0x01800000008cf7fc;
constexpr std::uint64_t connectX7Options = 0x01a6000010cc33c0;
constexpr std::uint64_t errorDetailOptions = 0xffc0;
constexpr std::uint64_t everyOption = allOnes(9) << 48 | allOnes(22) << 2;

DeviceProfile withoutOptions(std::uint16_t deviceId, std::uint16_t mask)
{
    return {.deviceId = deviceId, .pma = {.mask = mask, .responseTimeValue = 8}};
}

DeviceProfile currentDevice(std::uint16_t deviceId, std::uint16_t mask, std::uint64_t options)
{
    return {.deviceId = deviceId,
            .pma = {.mask = mask, .mask2 = 2, .responseTimeValue = 8, .optionMask = options, .tick = 7},
            .bytesPerWaitTick = 8,
            .extendedSpeedCounters = true,
            .congestionControl = true};
}

DeviceProfile withSamplerCounters(std::size_t count, DeviceProfile profile)
{
    profile.samplerCounters = count;
    return profile;
}

DeviceProfile nominalTickSwitch(std::uint16_t deviceId, std::uint16_t mask, std::uint32_t mask2)
{
    return {.deviceId = deviceId,
            .pma = {.mask = mask, .mask2 = mask2, .responseTimeValue = 8, .optionMask = errorDetailOptions, .tick = 31},
            .extendedSpeedCounters = true};
}

DeviceProfile qibAdapter()
{
    DeviceProfile profile = withoutOptions(0x7322, 0x0200);
    profile.pma.optionMask = 0;
    profile.pma.tick = 0;
    return profile;
}

DeviceProfile connectX7()
{
    DeviceProfile profile = withSamplerCounters(2, currentDevice(0x1021, 0x5a00, connectX7Options));
    profile.wideSymbolErrorsStayZero = true;
    return profile;
}

DeviceProfile completeAdapter()
{
    DeviceProfile profile = currentDevice(0x101b, 0xd200, everyOption);
    profile.acceptsPortZero = true;
    return profile;
}

} // namespace

DeviceProfile profileOf(Device device)
{
    switch (device) {
    case Device::InfiniHost3:
        return withoutOptions(0x6282, 0);
    case Device::ConnectX3:
        return withoutOptions(0x1003, 0x1400);
    case Device::ConnectX4:
        return withoutOptions(0x1013, 0x1600);
    case Device::ConnectX5:
        return withoutOptions(0x1017, 0x5a00);
    case Device::ConnectX6:
        return currentDevice(0x101b, 0x5a00, connectX7Options);
    case Device::ConnectX7:
        return connectX7();
    case Device::Qib:
        return qibAdapter();
    case Device::InfiniScale3:
        return withoutOptions(0xb924, 0x0100);
    case Device::SwitchX:
        return nominalTickSwitch(0xc738, 0x1300, 0);
    case Device::SwitchIb:
        return nominalTickSwitch(0xcf08, 0x5300, 2);
    case Device::Quantum:
        return currentDevice(0xd2f0, 0x5300, quantumOptions);
    case Device::Quantum2:
        return withSamplerCounters(1, currentDevice(0xd2f2, 0x5300, quantumOptions));
    case Device::Quantum3:
        return withSamplerCounters(1, currentDevice(0xd2f4, 0x5300, quantumOptions));
    case Device::CompleteAdapter:
        return completeAdapter();
    case Device::CompleteSwitch:
        break;
    }
    return currentDevice(0xd2f0, 0xd300, everyOption);
}

Device deviceWithId(std::uint16_t deviceId, bool isSwitch)
{
    constexpr std::uint16_t firstSwitchIb = 0xcb20;
    if (isSwitch && deviceId == firstSwitchIb)
        return Device::SwitchIb;
    const auto first = static_cast<unsigned>(isSwitch ? Device::InfiniScale3 : Device::InfiniHost3);
    const auto last = static_cast<unsigned>(isSwitch ? Device::Quantum3 : Device::Qib);
    for (unsigned code = first; code <= last; ++code) {
        if (profileOf(static_cast<Device>(code)).deviceId == deviceId)
            return static_cast<Device>(code);
    }
    return isSwitch ? Device::Quantum2 : Device::ConnectX7;
}

} // namespace ibscope::sim
