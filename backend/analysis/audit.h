// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "history/history.h"

#include <map>
#include <set>

namespace ibscope {

/// What to read for an audit of the whole fabric: submit it as one ReadRequest.
std::vector<ReadItem> congestionAuditItems(const Topology& topology);

/// The latest reading by `time` of everything that an audit looks at, for a recording or a time in the past. What is
/// damaged counts as not read.
Result<Readings> congestionSettingsAt(const History& history, Time time, const std::stop_token& stop = {});

enum class ControlState : std::uint8_t { On, Off, Unsupported, NoReply };

/// "on", "off", "unsupported" or "no reply": show it through localized().
const char* controlStateName(ControlState state);

struct SettingDifference {
    FieldRef field;
    /// Absent where that side lacks the field, or is a port that has no setting apart from its switch's.
    std::optional<std::uint64_t> usual;
    std::optional<std::uint64_t> value;
};

/// The field's name with its attribute, and its block where the attribute has several.
Phrase settingName(const FieldRef& field);

/// "CACongestionSetting Control_Map is 0x0001, usually 0xffff".
Phrase describeDifference(const SettingDifference& difference, const Phrase& name);

/// What is compared apart.
enum class AuditKind : std::uint8_t {
    Switches,
    Adapters,
    Algorithms, ///< The programmable congestion control of NVIDIA's adapters, model by model
};

AuditKind auditKindOf(const Topology& topology, ReadItem item);

/// Switches, or adapter ports, whose settings are equal in every field.
struct AuditGroup {
    AuditKind kind = AuditKind::Adapters;
    ControlState state = ControlState::NoReply;
    /// Endports: see Topology::endportOf().
    std::vector<PortIndex> members;
    /// The largest group of its kind among those that answered. The others are compared with it.
    bool usual = false;
    /// Empty for the usual group and for those that are unsupported or gave no reply.
    std::vector<SettingDifference> differences;
};

/// Switches, then adapters; of each the usual group, the outliers by size, the unsupported and the silent.
using CongestionAudit = std::vector<AuditGroup>;

/// The latest congestion settings of a fabric, with equal ones stored once.
class CongestionSettings {
public:
    CongestionSettings() = default;
    CongestionSettings(const CongestionSettings&) = delete;
    CongestionSettings& operator=(const CongestionSettings&) = delete;

    /// Ignores readings of other things. True if anything changed.
    bool take(const Reading& reading);
    bool forget(PortIndex endport);

    /// Keeps a reading of settings out of audits until it is released. True if it differs from what they see.
    bool holdBack(const Reading& reading);
    /// A device that only part has been read of stays behind. True if anything changed.
    bool release(const Topology& topology, AuditKind kind);

    CongestionAudit audit(const Topology& topology) const;
    /// Model by model. Adapters without programmable congestion control are left out.
    CongestionAudit auditAlgorithms(const Topology& topology) const;

    struct Block {
        SampleState state = SampleState::NoReply;
        const std::vector<std::uint64_t>* values = nullptr;

        auto operator<=>(const Block&) const = default;
    };
    using Blocks = std::map<std::pair<AttributeId, std::uint16_t>, Block>;

private:
    /// An endport, and whether this is its algorithm or its standard settings.
    using Subject = std::pair<PortIndex, bool>;

    static Subject subjectOf(const Reading& reading);
    Block blockOf(const Reading& reading);
    void dropHeld(const Reading& reading);

    std::set<std::vector<std::uint64_t>> m_values;
    std::map<Subject, Blocks> m_blocks;
    std::map<Subject, Blocks> m_held;
};

/// Of two readings of one thing the one later in `readings` counts. Nodes without readings are left out.
CongestionAudit auditCongestion(const Topology& topology, const Readings& readings);
CongestionAudit auditAlgorithms(const Topology& topology, const Readings& readings);

} // namespace ibscope
