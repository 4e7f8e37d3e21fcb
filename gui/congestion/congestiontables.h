// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/smalltable.h"
#include "history/congestionjournal.h"

#include <QCoreApplication>

namespace ibscope {

/// One device's congestion control as tables. All readings are valid.
struct CongestionTables {
    static void showPortSettings(SmallTable& table, const Readings& blocks, const Topology& topology,
                                 const SwitchCongestion& common);
    static void showServiceLevels(SmallTable& table, const Reading& setting);
    static void showDelays(SmallTable& table, const std::vector<InjectionDelay>& delays);
    /// Ages count back from `now`.
    static void showLog(SmallTable& table, const CongestionJournal& journal, const Topology& topology, bool ofSwitch,
                        Time now);

    Q_DECLARE_TR_FUNCTIONS(CongestionTables)
};

} // namespace ibscope
