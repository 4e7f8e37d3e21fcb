// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

#include <filesystem>
#include <map>
#include <stop_token>

namespace ibscope {

enum class Severity : std::uint8_t { Info, Warning, Error };

/// "info", "warning" or "error": never translated in files.
const char* severityName(Severity severity);

/// "45 s", "3 min", "2 h" or "5 days", in the user's language.
std::string describeSpan(Duration span);

struct Finding {
    /// The same for as long as it is the same trouble, across runs too.
    std::string id;
    /// For scripts: never translated.
    std::string kind;
    Severity severity = Severity::Info;
    std::string summary;
    std::vector<std::string> evidence;
    std::string nextStep;
    /// One line, with GUIDs, to paste into a ticket.
    std::string ticketLine;
    /// Both are Time{} for a file that has no times.
    Time since;
    Time lastSeen;
    /// For a cable, its two ends; for a switch as a whole, its port 0.
    std::vector<PortIndex> ports;
    /// Those of its ports that the topology lacks, since they have been gone for longer than the source has looked.
    std::vector<PortId> absentPorts;
    /// Ports that suffer from it without being at fault.
    std::vector<PortIndex> victims;
    /// What shows it best.
    std::vector<SeriesKey> chart;

    /// The same in English, for files. Null where this one is.
    std::shared_ptr<const Finding> english;
};

using Findings = std::vector<Finding>;
using FindingsPtr = std::shared_ptr<const Findings>;

/// Whether it names any of `ports`, which go by PortIndex, or is about the whole fabric.
bool concerns(const Finding& finding, const std::vector<bool>& ports);

/// Growth up to these is not reported.
using ErrorThresholds = std::map<Counter, std::uint64_t>;
Result<ErrorThresholds> readErrorThresholds(const std::filesystem::path& path);

/// From the file that the installed diagnostics read; none if there is no such file.
Result<ErrorThresholds> readSystemErrorThresholds();

/// Follows a source and says what is wrong. One thread uses it.
class Analyzer {
public:
    explicit Analyzer(ErrorThresholds thresholds = {});
    ~Analyzer();

    /// Takes every update, statuses too: a source that finishes after one sweep is judged by its totals.
    void observe(const Update& update);

    /// Forgets the growth seen so far.
    void setBaseline();

    /// Worst first. Past `perKind` of one kind and severity, or a tenth of that for notes, a single finding stands for
    /// the rest.
    Findings findings(std::size_t perKind = 50) const;

    /// Readings that would explain a finding. Each is given once: submit them as a ReadRequest.
    std::vector<ReadItem> takeWantedReadings();

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

/// What an analyzer would have said at `time`, from the sweeps just before it and a few from the day before those.
/// Once `stop` is requested it ends within a sweep, and gives none.
Findings findingsAt(const History& history, Time time, const ErrorThresholds& thresholds,
                    const std::stop_token& stop = {});

} // namespace ibscope
