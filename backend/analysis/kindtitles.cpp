// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/kindtitles.h"

#include <algorithm>
#include <array>

namespace ibscope {
namespace {

struct KindTitle {
    std::string_view kind;
    const char* title;
    bool cableWork = false;
};

constexpr auto kindTitles = std::to_array<KindTitle>({
    {"local-port-down", translatable("This host's link"), true},
    {"duplicate-guid", translatable("Duplicate GUIDs")},
    {"duplicate-lid", translatable("Duplicate LIDs")},
    {"missing-switch", translatable("Missing switches"), true},
    {"bad-cable", translatable("Bad cables"), true},
    {"flapping-link", translatable("Flapping links"), true},
    {"discards", translatable("Discarded packets")},
    {"failed-fan", translatable("Failed fans")},
    {"hot-device", translatable("Hot devices")},
    {"hot-module", translatable("Hot modules"), true},
    {"weak-lane", translatable("Weak lanes"), true},
    {"degrading-cable", translatable("Degrading cables"), true},
    {"module-voltage", translatable("Module voltages"), true},
    {"other-errors", translatable("Other errors")},
    {"link-down", translatable("Links that are down"), true},
    {"down-port", translatable("Ports that are down"), true},
    {"no-subnet-manager", translatable("No subnet manager")},
    {"missing-lid", translatable("Ports without a LID")},
    {"inactive-link", translatable("Inactive links")},
    {"slow-link", translatable("Slow links"), true},
    {"limited-member", translatable("Limited membership")},
    {"silent-node", translatable("Silent nodes")},
    {"slow-receiver", translatable("Slow receivers")},
    {"incast", translatable("Incast")},
    {"oversubscribed-link", translatable("Oversubscribed links")},
    {"saturated-counter", translatable("Saturated counters")},
    {"uneven-uplinks", translatable("Missing uplinks"), true},
    {"wrong-rail", translatable("Adapters on the wrong rail"), true},
    {"missing-adapter", translatable("Missing adapters"), true},
    {"congestion-settings", translatable("Odd congestion settings")},
    {"threshold", translatable("Values beyond a threshold")},
    {"mixed-firmware", translatable("Mixed firmware")},
    {"passed-errors", translatable("Errors passed on")},
    {"unexplained-stalls", translatable("Unexplained stalls")},
    {"old-errors", translatable("Old errors")},
    {"unreliable-counter", translatable("Unreliable counters")},
    {"uneven-load", translatable("Uneven load")},
    {"host-down", translatable("Hosts that are down")},
    {"unused-ports", translatable("Unused ports")},
    {"idle-modules", translatable("Idle modules")},
    {"handled-links", translatable("Links taken down on purpose")},
    {"shared-speeds", translatable("Links below their devices' speed")},
    {"factory-names", translatable("Factory names")},
    {"duplicate-names", translatable("Duplicate names")},
    {"reboots", translatable("Reboots")},
    {"miscabled", translatable("Cables in the wrong port"), true},
    {"missing-cable", translatable("Missing cables"), true},
    {"missing-node", translatable("Missing nodes"), true},
    {"unplanned-cable", translatable("Unplanned cables"), true},
    {"replaced-nodes", translatable("Replaced nodes")},
    {"unconfirmed-cables", translatable("Unconfirmed cables")},
});

/// A recording may come from a later version, with kinds of its own.
KindTitle rowOfKind(std::string_view kind)
{
    const auto found = std::ranges::find(kindTitles, kind, &KindTitle::kind);
    return found == kindTitles.end() ? KindTitle{kind, translatable("Other findings")} : *found;
}

} // namespace

Phrase titleOfKind(std::string_view kind)
{
    return phrase(rowOfKind(kind).title);
}

bool isCableWork(std::string_view kind)
{
    return rowOfKind(kind).cableWork;
}

} // namespace ibscope
