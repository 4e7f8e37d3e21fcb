// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/accepting.h"
#include "analysis/findinglog.h"
#include "history/history.h"

#include <filesystem>
#include <map>

namespace ibscope {

/// A value beyond it is a finding.
struct MetricLimit {
    /// Measurement::key(), which also names the unit of `value`.
    std::string key;
    bool below = false;
    double value = 0;

    bool operator==(const MetricLimit&) const = default;
};

struct ErrorThresholds {
    /// Growth up to these is not reported.
    std::map<Counter, std::uint64_t> growth;
    std::vector<MetricLimit> limits;

    bool operator==(const ErrorThresholds&) const = default;
};

/// One line of a thresholds file. It replaces an earlier one for the same counter or limit.
Result<void> addThreshold(ErrorThresholds& thresholds, std::string_view line);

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

    /// Gives `take` every change of the findings from now on, as sweeps bring them.
    void follow(std::function<void(const FindingChanges&)> take);

    /// No more will come, so all that has been seen is judged without waiting for it to be confirmed.
    void finish();

    /// Forgets the errors and flaps seen so far: all of them, or those of one port's cable.
    void setBaseline(PortIndex port = noPort);

    /// Worst first. Past `perKind` of one kind and severity, or a tenth of that for notes, a single finding stands for
    /// the rest.
    Findings findings(std::size_t perKind = 50) const;

    const WatchState& watch() const;

    /// The findings with their coverage.
    Verdict verdict(std::size_t perKind = 50) const;

    /// What it takes to accept these findings, or with no ids all that can be accepted. Fails unless the fabric is in
    /// sight and each id is that of a present finding that can be accepted.
    Result<AcceptChoice> chooseToAccept(std::span<const std::string> ids) const;

    /// Readings that would explain a finding. Each is given once: submit them as a ReadRequest.
    std::vector<ReadItem> takeWantedReadings();

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace ibscope
