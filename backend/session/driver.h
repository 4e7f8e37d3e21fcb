// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "session/channels.h"

namespace ibscope {

/// Opens the source and passes commands in and updates out, until it fails or the session stops.
void driveSource(const SessionSettings& settings, SessionChannels& channels);

} // namespace ibscope
