// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/models.h"

#include <algorithm>
#include <array>

namespace ibscope {

Chip chipOf(const Node& node)
{
    using enum LinkSpeed;
    static constexpr std::array chips{
        Chip{51000, "SwitchX", Fdr},   Chip{52000, "Switch-IB", Edr},     Chip{53000, "Switch-IB 2", Edr},
        Chip{54000, "Quantum", Hdr},   Chip{54002, "Quantum-2", Ndr},     Chip{54004, "Quantum-3", Xdr},
        Chip{4099, "ConnectX-3", Fdr}, Chip{4103, "ConnectX-3 Pro", Fdr}, Chip{4113, "Connect-IB", Fdr},
        Chip{4115, "ConnectX-4", Edr}, Chip{4119, "ConnectX-5", Edr},     Chip{4121, "ConnectX-5 Ex", Edr},
        Chip{4123, "ConnectX-6", Hdr}, Chip{4129, "ConnectX-7", Ndr},     Chip{4131, "ConnectX-8", Xdr}};
    const auto* chip = std::ranges::find(chips, node.deviceId, &Chip::deviceId);
    return chip == chips.end() ? Chip{node.deviceId} : *chip;
}

} // namespace ibscope
