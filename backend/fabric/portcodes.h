// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

namespace ibscope {

/// The three generations of PortInfo's speed fields. Those that the capability masks do not announce are 0.
struct SpeedCodes {
    unsigned base = 0;
    unsigned extended = 0;
    unsigned extended2 = 0;
};

/// From LinkWidthActive and the active speeds. An unknown code stays unknown.
LinkRate decodeActiveRate(unsigned width, SpeedCodes speeds);

/// The most lanes and the highest speed among LinkWidthEnabled and the enabled speeds.
LinkRate decodeEnabledRate(unsigned widths, SpeedCodes speeds);

/// The active codes of a link. Above QDR, the first generation's field says QDR.
unsigned encodeWidth(std::uint8_t lanes);
SpeedCodes encodeSpeed(LinkSpeed speed);

/// The logical state of a link that is up, and otherwise what keeps it down.
std::string_view linkStateName(const Port& port);

/// For FECModeActive. 0 is none, 1 the Fire code.
constexpr bool isReedSolomon(std::uint64_t fecMode)
{
    return fecMode >= 2 && fecMode <= 4;
}

} // namespace ibscope
