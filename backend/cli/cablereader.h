// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cli/sourceclient.h"

namespace ibscope {

/// Reads what the findings about cables and devices rest on, beside the sweeps of a short watch: all of it once, and
/// then the bit errors again, since a rate takes two readings. Nobody waits for it; the verdict says how far it got.
class CableReader {
public:
    CableReader(SourceClient& client, std::optional<Duration> length) : m_client(client), m_length(length) {}

    /// What keeps the readings current in a long watch. Empty for a short one.
    std::vector<Collection> collections() const;

    /// Takes every update.
    void take(const Update& update);

private:
    enum class Stage : std::uint8_t { Unasked, Reading, Read, Waiting, Done };

    SourceClient& m_client;
    std::optional<Duration> m_length;
    Stage m_stage = Stage::Unasked;
    Time m_startedAt;
    Time m_againAt;
};

} // namespace ibscope
