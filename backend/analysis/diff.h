// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "history/history.h"

#include <filesystem>

namespace ibscope {

/// One side of a comparison.
struct FabricState {
    TopologyPtr topology;
    /// Congestion settings, as far as they were read.
    Readings settings;
};

/// Fails if `time` lies outside the history. Time::min() and Time::max() stand for its ends.
Result<FabricState> fabricStateAt(const History& history, Time time);

/// A recording at `time` or else at its end, or a topology file. What could not be read goes to `warnings`.
Result<FabricState> readFabricState(const std::filesystem::path& path, std::optional<Time> time, const NameMap& names,
                                    std::vector<std::string>& warnings);

/// In the order in which they are listed.
enum class DifferenceKind : std::uint8_t {
    NodeMissing,
    NodeNew,
    CableMissing,
    CableNew,
    CableMoved,
    RateChanged,
    StateChanged,
    SettingChanged,
    NodeRenamed,
    LidChanged,
    NoAnswer, ///< One side could not see this node, cable or far end
};

/// "node-missing" and so on, for scripts.
std::string_view differenceKindName(DifferenceKind kind);
/// "Node missing".
Phrase describeDifferenceKind(DifferenceKind kind);

struct Difference {
    DifferenceKind kind{};
    /// The node, port, cable or setting, in words.
    Phrase subject;
    /// Empty on the side that lacks it.
    Phrase before;
    Phrase after;
    /// A cable's ends, by the newer side where it has them; a moved cable's former end comes third. Port 0 stands for a
    /// whole node.
    std::vector<PortId> ports;
};

struct DiffOptions {
    /// A subnet manager may hand out other LIDs at any time, so by default they are no difference.
    bool lids = false;
};

/// Ports are matched by port GUID, else by node GUID and number. What only one side knows is not compared.
std::vector<Difference> diffFabrics(const FabricState& before, const FabricState& after, DiffOptions options = {});

/// Fails, with the reason, if a side was seen too badly for `found` to be taken as the whole answer.
Result<void> checkDiffComplete(const FabricState& before, const FabricState& after,
                               const std::vector<Difference>& found);

} // namespace ibscope
