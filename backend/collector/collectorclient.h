// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "collector/collectorchannels.h"
#include "collector/collectorsocket.h"

namespace ibscope {

/// The collector as the user of `credentials` may use it. `channels` must outlive it.
std::unique_ptr<ServedCollector> makeCollectorClient(CollectorChannels& channels, const Credentials& credentials);

} // namespace ibscope
