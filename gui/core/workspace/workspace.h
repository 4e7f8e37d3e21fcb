// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/scope.h"
#include "gui/core/workspace/selection.h"
#include "session/session.h"

#include <QObject>
#include <QPointer>

class QMenu;

namespace ibscope {

class ChartLink;
class Narrowing;
class ShownRange;
class TimeCursor;
class WatchRegistry;

/// What all pages share: the source, the selection, the time and the scope. GUI thread only.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);
    ~Workspace() override;

    /// Replaces the source. Every index from the one before becomes invalid.
    void open(SessionSettings settings);
    /// The same with a session that is running already. It shows from its next state on.
    void adopt(std::unique_ptr<Session> session);
    /// Null before the first open().
    Session* session() const { return m_session.get(); }
    /// Never null.
    const LiveStatePtr& state() const { return m_state; }

    /// The fabric at the cursor, or now. Null while there is no topology.
    const FramePtr& frame() const { return m_frame; }
    /// The newest topology, which has every index that any frame has. Null while there is none.
    TopologyPtr topology() const { return m_topology; }
    /// As of frame(). Null while nothing has been judged.
    const VerdictPtr& verdict() const { return m_verdict; }
    /// Those of the verdict. Never null.
    const FindingsPtr& findings() const { return m_findings; }
    /// For use in a background job only. Null while there is none.
    HistoryPtr history() const { return m_state->history; }

    /// How much of a real fabric's history no file holds; nothing of a simulation's or a file's.
    Duration unsavedHistory() const;
    /// A file now holds all ports up to `time`.
    void noteSaved(Time time) { m_savedUntil = std::max(m_savedUntil, time); }

    const Schedule& schedule() const { return m_schedule; }
    void setSchedule(const Schedule& schedule);
    /// Replaces what `owner` wants read again and again, until it is destroyed.
    void setWatches(QObject* owner, std::vector<Watch> watches);
    /// Replaces the metrics that `owner` shows for the whole fabric. Those that the schedule does not collect are
    /// collected too, unless it collects nothing at all.
    void setShownMetrics(QObject* owner, std::vector<const Metric*> metrics);
    /// Totals count from the cursor, or from now.
    void setBaseline();

    const Selection& selection() const { return m_selection; }
    void select(Selection selection);

    /// Absent while following the present.
    std::optional<Time> cursor() const;
    void setCursor(Time time);
    /// Set while the verdict and the top lists cover a stretch. The cursor is then at its end; moving that ends it.
    std::optional<TimeRange> stretch() const;
    void setStretch(TimeRange stretch);
    /// The means over the stretch, which come with its verdict. Null until then, and without a stretch.
    const FramePtr& means() const;
    /// Narrows to its hosts, and makes its time the stretch.
    void showJob(const SlurmJob& job);
    /// The id of that job for as long as both hold, and otherwise empty.
    QString shownJob() const;
    /// What charts show. It slides with the present until it is set.
    TimeRange range() const;
    void setRange(TimeRange range);
    /// Absent shows all that the history holds.
    void setRangeLength(std::optional<Duration> length);
    std::optional<Duration> rangeLength() const;
    void goLive();
    /// Whether neither the cursor nor the range has been set.
    bool followsPresent() const;
    /// The newest time that the source has reached, which for a file or a simulation is not the wall clock's.
    Time present() const;
    /// Moves the cursor by so many sweeps, backwards if negative.
    void step(int sweeps);
    ChartLink& chartLink() { return *m_chartLink; }

    /// Null for the whole fabric.
    const ScopePtr& scope() const;
    /// Empty text gives the whole fabric back.
    void narrowTo(const QString& hostList);

    /// Fills a context menu with everything that can be done with a selection.
    void fillMenu(QMenu& menu, const Selection& selection);

signals:
    void sourceChanged();
    void stateChanged();
    void topologyChanged();
    void frameChanged();
    void findingsChanged();
    void scheduleChanged();
    void selectionChanged();
    void cursorChanged();
    void rangeChanged();
    void scopeChanged();

    // Anyone may emit these; the window or a page acts on them.
    /// Select and show on the Details page, charting `quantities` if there are any.
    void detailsRequested(const ibscope::Selection& selection, const std::vector<ibscope::Quantity>& quantities);
    void overlayRequested(const std::vector<ibscope::PortIndex>& ports);
    void compareRequested(const std::vector<ibscope::PortIndex>& ports);
    void resetRequested(const std::vector<ibscope::PortIndex>& ports, const std::vector<ibscope::Quantity>& quantities);
    /// Find the Slurm job with this id, and show it.
    void jobRequested(const QString& id);
    /// Another source is being opened, so an opening that is under way gives up.
    void openingStarted();
    /// Plain text for the window's message bar.
    void noticeRaised(const QString& text);

    /// Whoever has actions for a selection adds them here.
    void menuOpening(QMenu* menu, const ibscope::Selection& selection);

private:
    void sendSchedule();
    void takeState(LiveStatePtr next);
    void showFrame(const FramePtr& next);
    void showVerdict(const VerdictPtr& next);

    std::unique_ptr<Session> m_session;
    LiveStatePtr m_state = std::make_shared<LiveState>();
    FramePtr m_frame;
    TopologyPtr m_topology;
    VerdictPtr m_verdict;
    FindingsPtr m_findings = std::make_shared<Findings>();
    Schedule m_schedule;
    std::vector<std::pair<QPointer<QObject>, std::vector<const Metric*>>> m_shownMetrics;
    Selection m_selection;
    std::optional<SlurmJob> m_shownJob;
    Time m_savedUntil = Time::min();
    std::unique_ptr<WatchRegistry> m_watches;
    std::unique_ptr<ShownRange> m_range;
    std::unique_ptr<TimeCursor> m_cursor;
    std::unique_ptr<Narrowing> m_narrowing;
    std::unique_ptr<ChartLink> m_chartLink;
};

} // namespace ibscope
