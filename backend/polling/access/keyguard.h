// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/counters/capabilitycache.h"

#include <list>
#include <set>

namespace ibscope {

/// Keeps a class of MAD that may need a key from going to every device with a wrong one. A device drops such a MAD and
/// raises a trap, so silence is the only sign. A few devices of a model are asked at a time, and more as they answer.
/// Once a few are silent the rest are left alone for a day. New keys come with a new poller, and so with a new guard.
class KeyGuard {
public:
    /// Takes the state that the read ended in.
    using Report = std::function<void(SampleState)>;
    /// The report is empty if the device is to be left alone. Otherwise it must be called once.
    using Turn = std::function<void(Report)>;

    /// `keyName` goes into the event that says when a model is left alone.
    KeyGuard(PollingContext& context, CapabilityCache& capabilities, std::string keyName);

    /// `turn` runs when the answers of other devices allow, which may be at once.
    void ask(PortIndex endport, Turn turn);

    bool leavesAlone(PortIndex endport) const;

private:
    struct Group {
        /// Those that were silent since the last answer.
        std::set<PortIndex> silentInARow;
        bool leftAlone = false;
    };
    struct Model {
        std::unordered_set<PortIndex> answered;
        /// They have answered before, but not the last time.
        std::unordered_set<PortIndex> missedOnce;
        std::unordered_set<PortIndex> silent;
        std::set<PortIndex> asked;
        std::list<std::pair<PortIndex, Turn>> waiting;
        /// Untried and proven devices are counted apart, so that devices without the key do not stop the reading of
        /// those that have it.
        Group untried;
        Group proven;
        /// Since the last silence, and since the last time that nobody was being asked. Keys may have been turned on
        /// during a rest.
        std::size_t answersInARow = 0;
        Time forgetsAt = Time::max();
    };
    using ModelId = std::tuple<std::uint32_t, std::uint16_t, NodeType>;

    ModelId modelOf(PortIndex endport) const;
    static bool excludes(const Model& model, PortIndex endport);
    static bool hasRoomFor(const Model& model, PortIndex endport);
    void giveTurns(Model& model);
    void takeReport(Model& model, PortIndex endport, SampleState state);
    void noteSilence(Model& model, PortIndex endport);

    PollingContext& m_context;
    CapabilityCache& m_capabilities;
    std::string m_keyName;
    std::map<ModelId, Model> m_models;
};

} // namespace ibscope
