// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/memorylimit.h"
#include "schema/reader.h"
#include "schema/writer.h"

/// The schema's messages as a history holds them.
namespace ibscope::store {

/// Each time is written as the nearest within `times`.
template <typename Message>
Bytes encodeRecord(const Message& message, TimeRange times = {})
{
    std::string bytes;
    schema::Writer(bytes, times).write(message);
    return {bytes.begin(), bytes.end()};
}

/// A record that `memory` has no room for, or has a time outside `times`, is malformed.
template <typename Message>
schema::Outcome decodeRecord(ByteView bytes, Message& message, MemoryUse& memory, TimeRange times = {})
{
    // Texts take no more than the bytes they come from.
    if (!memory.add(bytes.size()))
        return schema::Outcome::Malformed;
    return schema::Reader({.admit = [&](std::size_t size) { return memory.add(size); }, .times = times})
        .read({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, message);
}

} // namespace ibscope::store
