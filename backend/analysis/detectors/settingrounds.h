// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/audit.h"

#include <array>

namespace ibscope::detection {

/// Holds collected settings back until the rest of the fabric has been read too. A collection takes minutes to go
/// round, and meanwhile the devices that it has reached would look odd beside those that it has not.
class SettingRounds {
public:
    explicit SettingRounds(CongestionSettings& settings) : m_settings(settings) {}

    /// True if the settings have changed.
    bool take(const Readings& readings, const Topology& topology);

private:
    struct Progress {
        std::set<PortIndex> endports;
        bool cameRound = false;
    };
    /// What has been read since the first change that is held back.
    struct Round {
        std::map<AttributeId, Progress> progress;
        /// How many endports have each attribute; empty while nothing is held back.
        std::map<AttributeId, std::size_t> expected;

        bool isComplete() const;
    };

    void holdBack(const Reading& reading, const Topology& topology);

    CongestionSettings& m_settings;
    /// By AuditKind.
    std::array<Round, 3> m_rounds;
};

} // namespace ibscope::detection
