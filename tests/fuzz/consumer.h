// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"

namespace ibscope::fuzz {

/// Checks what every part of the program takes for granted in an update.
void requireSound(const Update& update);

/// Asks a history what the window would.
void browse(const History& history);

/// What a session does with updates, since a value that a parser lets through may do its harm only there.
class Consumer {
public:
    void take(const Update& update);
    void finish() const;

private:
    std::shared_ptr<LiveHistory> m_history = LiveHistory::create();
    Analyzer m_analyzer;
};

} // namespace ibscope::fuzz
