// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// Fills in a reading from a whole MAD. Fields that the device does not announce are unsupported, and so are keys
/// unless `revealKeys`.
void decodeReading(Reading& reading, std::span<const std::uint8_t> mad, const PmaCapabilities& capabilities,
                   bool revealKeys);

void markAllReset(Reading& reading);

/// Marks the counters that fell since `before`.
void markResets(Reading& reading, std::span<const std::uint64_t> before);

/// "Threshold 10 -> 12, ..." for the settings that differ; empty if none does, or the attribute holds no settings.
std::string describeSettingChange(std::span<const std::uint64_t> before, const Reading& after);

/// A field of a valid reading.
std::uint64_t valueOf(const Reading& reading, std::string_view fieldName);

} // namespace ibscope
