// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ibscope {

/// Slowest first. Recordings store these numbers: append only.
enum class LinkSpeed : std::uint8_t { Unknown, Sdr, Ddr, Qdr, Fdr10, Fdr, Edr, Hdr, Ndr, Xdr };

struct LinkRate {
    /// 1, 2, 4, 8 or 12; 0 if unknown.
    std::uint8_t lanes = 0;
    LinkSpeed speed = LinkSpeed::Unknown;

    bool operator==(const LinkRate&) const = default;
};

/// "EDR"; "unknown" for an unknown code.
std::string_view speedName(LinkSpeed speed);
std::optional<LinkSpeed> findSpeed(std::string_view name);

/// "4x".
std::string widthName(std::uint8_t lanes);

/// "4xEDR"; empty if nothing is known.
std::string rateName(LinkRate rate);

std::optional<double> payloadBitsPerSecond(LinkRate rate);
std::optional<double> signalBitsPerSecond(LinkRate rate);

} // namespace ibscope
