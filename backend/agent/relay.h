// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/descriptor.h"
#include "base/result.h"

#include <filesystem>

namespace ibscope {

/// The collector's Unix stream socket, in its folder.
inline constexpr std::string_view collectorSocketName = "socket";

/// A collector's first words. As in an agent's greeting, its protocol, a space, its version and a newline follow.
inline constexpr std::string_view collectorMark = "\x01ibscope-collector ";

/// The exit status of an agent that could not reach the collector. It has then read and written nothing.
constexpr int statusOfNoCollector = 3;

/// A socket that does not block. Fails with ErrorKind::NoCollector if none is running, and with
/// ErrorKind::NoPermission if the user is not one of its viewers.
Result<Descriptor> connectToCollector(const std::filesystem::path& folder);

/// Passes bytes both ways until either side closes. It fails only before it has passed any.
Result<void> relayCollector(const std::filesystem::path& folder, int input, int output);

} // namespace ibscope
