// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "gui/compare/comparison.h"
#include "gui/core/jobs/backgroundjob.h"
#include "gui/core/workspace/workspace.h"

#include <map>

namespace ibscope {

/// A compared port as found in its source.
struct CompareEntry {
    Phrase label;
    /// Null for the workspace's own.
    HistoryPtr history;
    /// noPort while there is a problem.
    PortIndex port = noPort;
    /// Where its values of the compared metric are filed.
    SeriesKey series;
    Duration shift{0};
    Phrase problem;

    bool isOwn() const { return port != noPort && !history; }
    bool operator==(const CompareEntry&) const = default;
};

/// The comparison on show, and the ways to change it.
class CompareModel : public QObject {
    Q_OBJECT

public:
    CompareModel(Workspace& workspace, QObject* parent);

    const Comparison& comparison() const { return m_comparison; }
    /// One for each of the comparison's ports.
    const std::vector<CompareEntry>& entries() const { return m_entries; }
    void setComparison(Comparison comparison);

    /// Keeps the measure where the metric has it.
    void setMetric(const Metric& metric);

    void replacePorts(const std::vector<PortIndex>& ports);
    void addPorts(const std::vector<PortIndex>& ports);
    void remove(std::size_t entry);

    /// Lays what came before `time` over what came after it, and shows that stretch.
    void compareAround(Time time);
    /// Adds each port again, with `start` at the beginning of the range.
    void compareWithTime(Time start);
    /// Adds each port again, as a recording has it.
    void compareWithRecording(const QString& path);
    /// Moves an entry so that `start`, in its own time, is at the beginning of the range.
    void alignEntry(std::size_t entry, Time start);
    /// The first moment in the range that the window's own source has.
    Time rangeStart() const;

signals:
    void changed();

private:
    struct OpenRecording {
        HistoryPtr history;
        TopologyPtr topology;
        TimeRange span;
        Duration shift{0};
        Phrase problem;
    };

    static OpenRecording readRecording(const QString& path);
    void openRecordings();
    void resolve();
    void dropWhatWasOfAnotherSource();
    CompareEntry entryFor(const ComparedPort& port) const;
    /// Keeps one of each port, from the window's own source, and puts `twinOf` each after it.
    Comparison pairedWith(const std::function<ComparedPort(PortId)>& twinOf) const;

    Workspace& m_workspace;
    Comparison m_comparison;
    std::vector<CompareEntry> m_entries;
    std::map<QString, OpenRecording> m_recordings;
    /// The source is new, and its fabric not yet known.
    bool m_awaitsFabric = true;
    BackgroundJob m_openJob;
};

} // namespace ibscope
