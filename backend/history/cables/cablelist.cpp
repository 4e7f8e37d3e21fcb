// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/cables/cablelist.h"

#include "base/naturalorder.h"
#include "base/text.h"
#include "catalog/amounts.h"
#include "catalog/registers.h"
#include "fabric/portfacts.h"

#include <algorithm>
#include <compare>
#include <map>

namespace ibscope {
namespace {

using NoteWeight = HardwareNote::Weight;

void sortByWeight(std::vector<HardwareNote>& notes)
{
    std::ranges::stable_sort(notes, std::greater(), &HardwareNote::weight);
}

Phrase describeOutcome(const ReadOutcome& outcome)
{
    return phrase(outcome.state ? sampleStateName(*outcome.state) : translatable("not read"));
}

std::optional<HardwareNote> noteOnBer(const BitCounts& counts, BitErrors kind, std::optional<BerLimits> limits)
{
    const auto ber = counts.ber(kind);
    if (!ber || !limits || *ber <= limits->warning || counts.count(kind) < fewestBitErrorsJudged)
        return std::nullopt;
    const bool faulty = *ber > limits->error;
    return HardwareNote{faulty ? NoteWeight::Fault : NoteWeight::Warning,
                        phrase(kind == BitErrors::Effective
                                   ? translatable("effective BER is {:.1e}, above its limit of {:.0e}")
                                   : translatable("symbol BER is {:.1e}, above its limit of {:.0e}"),
                               *ber, faulty ? limits->error : limits->warning)};
}

/// A lane's raw BER over what the counters held before `counts` began.
std::optional<double> earlierLaneBer(const CableEnd& end, std::size_t lane)
{
    const BitCounts& all = end.sinceClear;
    // Less than a second's worth is rounding, or the counters were cleared meanwhile.
    if (all.span - end.counts.span < std::chrono::seconds(1) || all.bits <= end.counts.bits ||
        lane >= std::min(all.laneErrors.size(), end.counts.laneErrors.size()) ||
        all.laneErrors[lane] < end.counts.laneErrors[lane])
        return std::nullopt;
    const std::uint64_t errors = std::max<std::uint64_t>(all.laneErrors[lane] - end.counts.laneErrors[lane], 1);
    return static_cast<double>(errors) * static_cast<double>(all.laneErrors.size()) / (all.bits - end.counts.bits);
}

std::optional<HardwareNote> noteOnRawBer(const CableEnd& end)
{
    const auto worst = end.newestCounts().worstLane();
    if (!worst)
        return std::nullopt;
    const bool recent = end.latestCounts.bits > 0;
    if (const auto before = earlierLaneBer(end, worst->lane); recent && before && worst->hasRisenFrom(*before))
        return HardwareNote{NoteWeight::Warning, phrase("raw BER of lane {} has risen from {:.0e} to {:.0e}",
                                                        worst->lane + 1, *before, worst->ber)};
    if (!end.usualRawBer)
        return std::nullopt;
    const Phrase odd = phrase("raw BER of lane {} is {:.0e}, while like cables stay below {:.0e}", worst->lane + 1,
                              worst->ber, *end.usualRawBer);
    return recent ? HardwareNote{NoteWeight::Warning, odd}
                  : HardwareNote{NoteWeight::Remark, phrase("since the counters were cleared, {}", odd)};
}

void noteDownLink(const CableEnd& end, const Port& port, std::vector<HardwareNote>& notes)
{
    const Phrase reason = end.lastDown ? describeLinkDown(*end.lastDown) : Phrase();
    // The spare half of a twin-port module has never been up.
    const bool lost = !reason.empty() && port.physicalState != PhysicalState::Disabled;
    notes.push_back(
        {lost ? NoteWeight::Warning : NoteWeight::Remark,
         reason.empty() ? phrase("down with a module in it") : phrase("down with a module in it ({})", reason)});
}

/// Sorts "node2" before "node10".
struct NaturalName {
    std::string_view text;

    std::weak_ordering operator<=>(const NaturalName& other) const
    {
        return naturallyLess(text, other.text)   ? std::weak_ordering::less
               : naturallyLess(other.text, text) ? std::weak_ordering::greater
                                                 : std::weak_ordering::equivalent;
    }
    bool operator==(const NaturalName& other) const { return std::is_eq(*this <=> other); }
};

/// Switches first, and then by identity, so that every source agrees.
bool isFirstEnd(const Topology& topology, PortIndex port, PortIndex peer)
{
    const auto order = [&](PortIndex end) { return std::pair(!topology.nodeOf(end).isSwitch(), topology.idOf(end)); };
    return peer == noPort || order(port) <= order(peer);
}

std::optional<Cable> cableAt(const Hardware& hardware, PortIndex first)
{
    const Topology& topology = *hardware.topology();
    const Port& port = topology.port(first);
    Cable cable{.ends = {first, port.peer}, .down = !port.linked()};
    for (const PortIndex each : cable.ends) {
        if (each == noPort)
            continue;
        const CableEnd end = hardware.end(each);
        if (cable.down && port.peer == noPort && end.module.plugged != true)
            return std::nullopt;
        const auto margin = worstMargin(end.module, !cable.down);
        if (margin && (!cable.margin || margin->isWorseThan(*cable.margin))) {
            cable.margin = margin;
            cable.marginAt = each;
        }
        if (const auto notes = notesOn(end, topology); !notes.empty())
            cable.weight = std::max(cable.weight, notes.front().weight);
    }
    return cable;
}

std::vector<HardwareNote> notesOnNode(const InventoryItem& item)
{
    const NodeHardware& node = item.hardware;
    std::vector<HardwareNote> notes;
    const auto degrees = [](float value) { return figurePhrase(formatGauge(value, Unit::Celsius)); };
    if (node.temperature && node.temperatureLimit && *node.temperature > *node.temperatureLimit)
        notes.push_back({NoteWeight::Fault, phrase("{} is {}, above its limit of {}", nameLevel(Level::Temperature),
                                                   degrees(*node.temperature), degrees(*node.temperatureLimit))});
    else if (node.temperature && node.temperatureLimit && *node.temperatureLimit - *node.temperature < hotChipMargin)
        notes.push_back({NoteWeight::Warning, phrase("{} is {}, and its limit {}", nameLevel(Level::Temperature),
                                                     degrees(*node.temperature), degrees(*node.temperatureLimit))});
    for (const Fan& fan : node.fans) {
        if (fan.tooSlow)
            notes.push_back({NoteWeight::Warning, phrase("fan {} is too slow", fan.number)});
        else if (fan.tooFast)
            notes.push_back({NoteWeight::Warning, phrase("fan {} is too fast", fan.number)});
    }
    if (!item.newerFirmware.empty())
        notes.push_back({NoteWeight::Remark, phrase("like devices have the newer firmware {}", item.newerFirmware)});
    if (!node.read.valid())
        notes.push_back({NoteWeight::Remark, describeOutcome(node.read)});
    else if (!node.temperatureRead.valid())
        notes.push_back({NoteWeight::Remark, phrase("temperature: {}", describeOutcome(node.temperatureRead))});
    sortByWeight(notes);
    return notes;
}

} // namespace

bool isComplaint(std::uint16_t diagnosis)
{
    return diagnosis > 1 && diagnosis != 1023 && diagnosis != 1024;
}

std::vector<HardwareNote> notesOn(const CableEnd& end, const Topology& topology)
{
    const Port& port = topology.port(end.port);
    std::vector<HardwareNote> notes;
    if (!port.linked() && end.module.plugged == true)
        noteDownLink(end, port, notes);
    for (const Level level : allLevels) {
        const auto margin = worstMargin(end.module, port.linked(), level);
        if (margin && margin->grade != Margin::Grade::Within)
            notes.push_back({margin->grade == Margin::Grade::Alarm ? NoteWeight::Fault : NoteWeight::Warning,
                             describeMargin(*margin)});
    }
    for (const BitErrors kind : {BitErrors::Effective, BitErrors::Symbol}) {
        const auto limits = berLimitsOf(kind, end.module.metres, port.rate.speed);
        if (auto note = noteOnBer(end.counts, kind, limits))
            notes.push_back(std::move(*note));
        else if (const auto old = noteOnBer(end.sinceClear, kind, limits))
            notes.push_back({NoteWeight::Remark, phrase("since the counters were cleared, {}", old->text)});
    }
    if (auto note = port.linked() ? noteOnRawBer(end) : std::nullopt)
        notes.push_back(std::move(*note));
    if (end.diagnosisCode && isComplaint(*end.diagnosisCode))
        notes.push_back({port.linked() ? NoteWeight::Warning : NoteWeight::Remark,
                         phrase("the device says: {}",
                                end.diagnosis.empty() ? describeDiagnosis(*end.diagnosisCode) : end.diagnosis)});
    const ReadOutcome& module = end.module.read;
    if (const bool uncounted = port.linked() && !end.countersRead.valid();
        uncounted && module.state == end.countersRead.state) {
        notes.push_back({NoteWeight::Remark, describeOutcome(module)});
    } else {
        if (!module.valid())
            notes.push_back({NoteWeight::Remark, phrase("module: {}", describeOutcome(module))});
        if (uncounted)
            notes.push_back({NoteWeight::Remark, phrase("bit errors: {}", describeOutcome(end.countersRead))});
    }
    sortByWeight(notes);
    return notes;
}

std::vector<Cable> listCables(const Hardware& hardware, std::span<const PortIndex> ports)
{
    std::vector<Cable> cables;
    if (!hardware.topology())
        return cables;
    const Topology& topology = *hardware.topology();
    std::vector<bool> chosen(topology.ports().size(), ports.empty());
    for (const PortIndex port : ports) {
        if (port < chosen.size())
            chosen[port] = true;
    }
    for (PortIndex index = 0; index < chosen.size(); ++index) {
        const Port& port = topology.port(index);
        if (port.number == 0 || !topology.nodeOf(index).present || isInternalLink(topology, index) ||
            !isFirstEnd(topology, index, port.peer) || !(chosen[index] || (port.peer != noPort && chosen[port.peer])))
            continue;
        if (auto cable = cableAt(hardware, index))
            cables.push_back(*cable);
    }
    std::ranges::sort(cables, {}, [&](const Cable& cable) {
        const PortIndex first = cable.ends[0];
        return std::tuple(-static_cast<int>(cable.weight), !cable.down, cable.margin ? cable.margin->share : 1.0,
                          NaturalName{topology.nodeOf(first).name}, topology.idOf(first));
    });
    return cables;
}

std::vector<InventoryItem> listInventory(const Hardware& hardware)
{
    std::vector<InventoryItem> items;
    if (!hardware.topology())
        return items;
    const Topology& topology = *hardware.topology();
    std::map<std::pair<std::uint16_t, std::string>, std::string> newest;
    for (NodeIndex index = 0; index < topology.nodes().size(); ++index) {
        const Node& node = topology.node(index);
        if (!node.present || node.isAggregationNode())
            continue;
        const NodeHardware& known = items.emplace_back(InventoryItem{hardware.node(index)}).hardware;
        if (std::string& version = newest[{node.deviceId, known.psid}]; isOlderFirmware(version, known.firmware))
            version = known.firmware;
    }
    for (InventoryItem& item : items) {
        const NodeHardware& known = item.hardware;
        const std::string& version = newest[{topology.node(known.node).deviceId, known.psid}];
        if (!known.psid.empty() && !known.firmware.empty() && isOlderFirmware(known.firmware, version))
            item.newerFirmware = version;
        item.notes = notesOnNode(item);
    }
    std::ranges::sort(items, {}, [&](const InventoryItem& item) {
        const Node& node = topology.node(item.hardware.node);
        return std::tuple(!node.isSwitch(), NaturalName{node.name}, node.guid);
    });
    return items;
}

Phrase joinNotes(std::span<const HardwareNote> notes)
{
    Phrase joined;
    for (const HardwareNote& note : notes)
        joined = joined.empty() ? note.text : phrase("{}; {}", joined, note.text);
    return joined;
}

} // namespace ibscope
