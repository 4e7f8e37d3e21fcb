// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/catalog.h"
#include "mad/transport.h"

#include <functional>
#include <memory>

/// The workarounds for the faults of ibsim and of its client library.
namespace ibscope::ibsim {

/// The one adapter that programs see under ibsim-run.
constexpr std::string_view adapterName = "ibsim0";

/// Opens a transport and shields it from the library's faults. It waits a little for an earlier one to close, since
/// the library serves one at a time.
Result<std::unique_ptr<Transport>> openShielded(const std::function<Result<std::unique_ptr<Transport>>()>& open);

/// Whether a port with this CapabilityMask is the subnet manager's, seen through ibsim-run.
bool hostsManager(const LocalPort& local, std::uint32_t capabilityMask);

/// ibsim hands what it does not implement to the subnet manager on that port, and opensm dies of it. The device's
/// capabilities tell ibsim from other servers of its socket.
bool wouldPassOn(const PmaCapabilities& pma, const Attribute& wanted);

} // namespace ibscope::ibsim
