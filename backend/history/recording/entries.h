// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/store/store.h"
#include "schema/description.h"

namespace ibscope::store {

struct Description {
    std::string program;
    std::string origin;
    bool simulated = false;
};

/// What came in between two writes.
struct Notes {
    std::vector<Event> events;
    std::vector<std::pair<PortIndex, Withdrawal>> withdrawals;
    /// The analysis makes and reads these.
    std::vector<schema::Opaque> findings;
    std::vector<Sparing> sparings;
};

/// Stands for an entry, or a kind of segment, that only a later version knows.
struct UnknownEntry {};

/// A row of a recording's table of contents. Recordings store the position of each alternative: append only.
using Entry = std::variant<Description, Segment, Notes, UnknownEntry>;

Bytes encodeEntry(const Entry& entry);

/// A segment comes without its parts. Absent if the bytes are no sound entry, or it takes too much memory.
std::optional<Entry> decodeEntry(ByteView bytes, MemoryUse& memory, int format = formatVersion);

/// What a PeaksVisitor is given, as one piece for another process.
Bytes encodePeaks(const Segment& peaks);
/// Absent if the bytes are not sound.
std::optional<Segment> decodePeaks(ByteView bytes);

/// Readings that no segment has yet, as one piece.
Bytes encodeOpenReadings(const Readings& readings);

/// Absent if the bytes are not sound, or take too much memory.
std::optional<Readings> decodeOpenReadings(ByteView bytes, MemoryUse& memory, int format = formatVersion);

} // namespace ibscope::store
