// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/fabricpart.h"
#include "fabric/nodenames.h"
#include "history/series.h"

#include <functional>

namespace ibscope {

/// Recordings and settings store these numbers.
enum class Severity : std::uint8_t { Info, Warning, Error };

/// "info", "warning" or "error": never translated in files.
const char* severityName(Severity severity);

/// "45 s", "3 min", "2 h" or "5 days", in the user's language.
std::string describeSpan(Duration span);

/// All of a finding but its words.
struct FindingFacts {
    /// The same for as long as it is the same trouble, across runs too.
    std::string id;
    /// For scripts: never translated.
    std::string kind;
    Severity severity = Severity::Info;
    /// A note so far, which a longer watch may make a warning.
    bool needsLonger = false;
    /// Both are Time{} for a file that has no times.
    Time since;
    Time lastSeen;
    /// For a cable, its two ends; for a switch as a whole, its port 0.
    std::vector<PortIndex> ports;
    /// Those of its ports that the topology lacks, since they have been gone for longer than the source has looked.
    std::vector<PortId> absentPorts;
    /// Ports that suffer from it without being at fault.
    std::vector<PortIndex> victims;
    /// For congestion, the ids of the Slurm jobs at its root and on the hosts among its victims.
    std::vector<std::string> rootJobs;
    std::vector<std::string> victimJobs;
    /// What shows it best.
    std::vector<SeriesKey> chart;

    bool operator==(const FindingFacts&) const = default;
};

constexpr std::size_t mostPortsInATicket = 4;

/// A finding as a detector makes it and a recording keeps it.
struct FindingData : FindingFacts {
    Phrase summary;
    std::vector<Phrase> evidence;
    Phrase nextStep;
    /// Orders the findings of one kind, greatest first.
    double weight = 0;
    /// The modules in its first few ports, as they were then: see describePart(). Empty if none was known.
    std::vector<Phrase> parts;

    bool operator==(const FindingData&) const = default;
};

using FindingDataPtr = std::shared_ptr<const FindingData>;

/// A finding in words.
struct Finding : FindingFacts {
    std::string summary;
    std::vector<std::string> evidence;
    std::string nextStep;
    /// One line, with GUIDs, labels, serials and the next step, to paste into a ticket.
    std::string ticketLine;
    /// For wording it in another language.
    FindingDataPtr data;
};

using Findings = std::vector<Finding>;
using FindingsPtr = std::shared_ptr<const Findings>;

/// Ports that the topology does not have are left out.
Finding wordFinding(FindingDataPtr data, const Topology& topology, Wording wording = Wording::Translated);

/// Whether it names a port or a switch of the part, or is about the whole fabric. A lost cable or switch is on no path,
/// so it counts if the part may have used it, or if it may be why a name is unmatched.
bool concerns(const FindingFacts& finding, const Topology& topology, const FabricPart& part);

} // namespace ibscope
