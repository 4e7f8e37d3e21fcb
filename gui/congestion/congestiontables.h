// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/tables/smalltable.h"
#include "history/derived/algorithmnames.h"
#include "history/derived/congestionjournal.h"

#include <QCoreApplication>

namespace ibscope {

/// One device's congestion control as tables. All readings are valid.
struct CongestionTables {
    static TableContent portSettings(const Readings& blocks, const Topology& topology, const SwitchCongestion& common);
    static TableContent serviceLevels(const Reading& setting);
    static TableContent delays(const std::vector<InjectionDelay>& delays);
    static TableContent algorithm(const Reading& reading, const AlgorithmNames& names);
    /// Ages count back from `now`.
    static TableContent log(const CongestionJournal& journal, const Topology& topology, bool ofSwitch, Time now);

    Q_DECLARE_TR_FUNCTIONS(CongestionTables)
};

} // namespace ibscope
