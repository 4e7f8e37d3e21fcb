// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/adapters.h"

namespace ibscope {

/// A port of this host as sysfs describes it.
struct HostPort {
    LocalPort local;
    std::vector<std::uint16_t> pKeys;
    bool infiniBand = false;
    /// Set on the data side of a multi-plane adapter, whose SMPs go through another device.
    bool managementDisabled = false;
    std::optional<Error> obstacle;
};

std::vector<HostPort> readHostPorts(const std::string& adapter);

struct ChosenPorts {
    HostPort data;
    /// The separate device for SMPs, where there is one.
    std::optional<HostPort> management;
};

Result<ChosenPorts> chooseHostPorts(const AdapterChoice& choice);

/// What a failed open means, from errno.
Error describeOpenFailure(const LocalPort& port, int cause);

} // namespace ibscope
