// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/facts.h"
#include "history/cables/nodehardware.h"

namespace ibscope::cabledecoding {

/// What the counters of one attribute grew by, by field. Absent for those without a value.
using FieldGrowth = std::vector<std::optional<std::uint64_t>>;

/// These put in what a reading says by itself. One that is not valid takes that out.
void decode(const Reading& reading, CableEnd& end);
void decode(const Reading& reading, NodeHardware& node);

void decode(const Fact& fact, CableEnd& end);
void decode(const Fact& fact, NodeHardware& node);

/// Adds to the counts of the reading's attribute. `growth` is up to that reading.
void addGrowth(const Reading& reading, const FieldGrowth& growth, CableEnd& end);
void addBitErrors(const FieldGrowth& growth, BitCounts& counts);
void clearCounts(AttributeId id, CableEnd& end);

/// Whether a valid reading of GeneralInfo says that registers can be read.
bool announcesRegisters(const Reading& reading);

} // namespace ibscope::cabledecoding
