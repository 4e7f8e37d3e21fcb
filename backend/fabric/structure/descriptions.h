// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/topology.h"

// What a node's name says of it, in the forms that drivers, firmware and name maps write.
namespace ibscope {

/// In every description that Mellanox's firmware gives a node.
inline constexpr std::string_view factoryMark = "Mellanox Technologies";

/// Whether it goes by the description that it left the factory with, as all of its model do.
bool hasFactoryName(const Node& node);

/// Whether the word is a driver's name for an adapter, such as "mlx5_0" or "HCA-1".
bool namesADevice(std::string_view word);

struct AdapterName {
    /// Empty if the name has none, as a factory name has not.
    std::string_view host;
    /// "mlx5_0"; empty if the name has none.
    std::string_view device;

    /// A name such as "localhost" is what a host has before it is given one.
    bool hostIsNamed() const;
    /// The same for "HCA-1" and "mlx5_0", which are both a host's first adapter. Empty without a device.
    std::string position() const;
};

/// Reads "gpu001 mlx5_0", "Intel Infiniband HCA cn01", "gpu1 MT4119 ConnectX5" and a bare host name.
AdapterName parseAdapterName(std::string_view name);

struct SwitchName {
    /// What the switch or the chassis is called; empty if the name does not say.
    std::string name;
    std::string_view model;
    /// "L12/U2" for a chip of a director, "U1" for a fixed switch, or empty.
    std::string_view chip;
    bool inDirector = false;
};

/// Reads "MF0;leaf07:MQM9700/U1", "SUN DCS 36P QDR rack1-ib2 192.0.2.3", "Voltaire 4036 # name" and
/// "QLogic 12800-180 GUID=0x00066a00e8001310 L107".
SwitchName parseSwitchName(std::string_view name);

/// The host that an adapter sits in, going by its name alone: "gpu001" for "gpu001 mlx5_0". Empty if it is not named.
std::string_view hostNameOf(const Node& node);

} // namespace ibscope
