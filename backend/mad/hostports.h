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

/// Reads over a hundred files for each port, and the driver asks the firmware for most of them.
std::vector<HostPort> readHostPorts(const std::string& adapter);

/// Whether the state, the LIDs and one P_Key are still as they were read. This takes at most five files.
bool isUnchanged(const HostPort& port, std::size_t pKeyIndex);

/// The names of the ports that fit the choice and have a link, of whatever kind. This takes one file a port.
std::vector<std::string> portsWithLink(const AdapterChoice& choice);

/// To be asked before libibumad is, which would remember a missing module for as long as the process runs.
Result<void> checkModuleLoaded(const LocalPort& port);

struct ChosenPorts {
    HostPort data;
    /// The separate device for SMPs, where there is one.
    std::optional<HostPort> management;
    bool onePlane = false;
};

Result<ChosenPorts> chooseHostPorts(const AdapterChoice& choice);

/// What a failed open means, from errno.
Error describeOpenFailure(const LocalPort& port, int cause);

} // namespace ibscope
