// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cli/sourceclient.h"

namespace ibscope {

/// Reads what the findings about cables and devices rest on, beside the sweeps of a short watch: all of it once, and
/// then the bit errors again, since a rate takes two readings. Nobody waits for it; the verdict says how far it got.
class CableReader {
public:
    explicit CableReader(SourceClient& client) : m_client(client) {}

    /// What keeps the readings current in a watch of this length. Empty for a short one.
    static std::vector<Collection> collectionsFor(std::optional<Duration> length);

    /// Takes every update.
    void take(const Update& update);

private:
    enum class Stage : std::uint8_t { Unasked, Reading, Waiting, Done };

    SourceClient& m_client;
    Stage m_stage = Stage::Unasked;
    Time m_startedAt;
};

} // namespace ibscope
