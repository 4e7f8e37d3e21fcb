// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/transport.h"

#include <memory>
#include <vector>

namespace ibscope {

struct AdapterPort {
    std::string adapter;
    std::uint8_t number = 0;
    Guid portGuid = 0;
    bool linkUp = false;
    bool active = false;
    /// Why the port cannot be used; absent if it can.
    std::optional<Error> obstacle;
};

/// Every port of every RDMA device on this host, usable or not.
std::vector<AdapterPort> listAdapterPorts();

/// What is left open is chosen: the first active InfiniBand port, the default partition, SL 0. Until the chosen
/// port has had a link, the transport moves to any other that gets one.
struct AdapterChoice {
    std::string adapter;
    std::optional<std::uint8_t> port;
    std::optional<std::uint16_t> pKeyIndex;
    std::optional<std::uint8_t> serviceLevel;
};

/// Opens a port through libibumad. Fails with ErrorKind::NoAdapter only if the host has no InfiniBand port.
Result<std::unique_ptr<Transport>> openAdapter(const AdapterChoice& choice);

} // namespace ibscope
