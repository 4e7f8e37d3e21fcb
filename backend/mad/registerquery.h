// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/registers.h"
#include "mad/request.h"

namespace ibscope {

/// A register takes as many MADs as it has blocks of this size.
constexpr std::size_t registerBlockSize = madSize - registerOffset;

namespace pddr {
constexpr std::uint32_t diagnosisPage = 1;
constexpr std::uint32_t modulePage = 3;
constexpr std::uint32_t linkDownPage = 6;
constexpr std::uint32_t inMicrowatts = 1U << 29;
} // namespace pddr

namespace ppcnt {
constexpr std::uint32_t bitErrorGroup = 0x16;
constexpr std::uint32_t retransmissionGroup = 0x22;
constexpr std::uint32_t histogramGroup = 0x23;
} // namespace ppcnt

namespace ppcc {
constexpr std::uint32_t algorithmName = 0;
constexpr std::uint32_t isEnabled = 3;
constexpr std::uint32_t parameterCount = 4;
constexpr std::uint32_t parameterName = 5;
constexpr std::uint32_t parameterValue = 6;
} // namespace ppcc

constexpr std::uint32_t moduleI2cAddress = 0x50;

/// One Get of NVIDIA's class.
struct RegisterQuery {
    /// Absent for GeneralInfo.
    std::optional<Register> id;
    /// The start of the register, which says what is wanted. The rest is zeros.
    std::array<std::uint32_t, 3> index{};
    std::uint16_t block = 0;

    bool operator==(const RegisterQuery&) const = default;
};

/// The bits that name a local port in a register's first word.
constexpr std::uint32_t localPortBits(unsigned localPort)
{
    return (localPort & 0xffU) << 16 | (localPort >> 8 & 3U) << 12;
}

/// Sets all but the address.
void encodeQuery(const RegisterQuery& query, MadRequest& request);

/// Whether a request of NVIDIA's class is known to leave the device as it is. Even a Get can clear counters, take a
/// lock or change a setting, so all that is not listed as harmless is refused.
bool onlyReads(const MadRequest& request);

} // namespace ibscope
