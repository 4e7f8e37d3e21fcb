// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sources/sourcespec.h"

#include <set>

namespace ibscope {

/// A source as a command uses it: by waiting. It prints the source's warnings and problems, and logs writes, to stderr.
class SourceClient {
public:
    static Result<SourceClient> open(const SourceSpec& spec);

    /// As open(), for a command whose results carry times: those of a live fabric follow the wall clock.
    static Result<SourceClient> openOnWallClock(const SourceSpec& spec);

    void submit(Command command);

    /// What the progress line says while a live fabric is waited for, once that is discovered.
    void setActivity(std::string text) { m_activity = std::move(text); }

    /// The next update; nothing once a file has ended or stopRequested(). `whileWaiting` runs a few times a second.
    Result<std::optional<Update>> next(const std::function<Result<void>()>& whileWaiting = {});

    /// Discovers the fabric, or takes a file's last topology.
    Result<TopologyPtr> survey();

    using UpdateTaker = std::function<void(const Update&)>;

    /// Waits for the response. Other updates go to `take`, or are dropped. An error in the response is a failure.
    Result<Response> ask(decltype(Request::body) body, const UpdateTaker& take = {});

    /// Lets about this much time pass, by the source's own clock.
    Result<void> wait(Duration span, const UpdateTaker& take);

    /// The latest seen; null before the first.
    const TopologyPtr& topology() const { return m_topology; }

    /// Null unless the source is a recording.
    const std::shared_ptr<Recording>& recording() const { return m_opened.recording; }

    /// Null unless the source is a collector.
    const std::shared_ptr<Attachment>& attachment() const { return m_opened.attachment; }

    /// The past that the source has: null unless it is a recording or a collector.
    const History* history() const;

    /// Whether it is a recording or a collector of a simulation.
    bool holdsSimulation() const;

    /// Null for a file and a collector.
    RememberingSource* memory() const { return m_opened.memory; }

    const SourceStatus& status() const { return m_status; }

    /// Prints what has been found damaged in the recording since the last call.
    void noteDamage();

private:
    Result<std::optional<Update>> poll(Duration patience);
    /// As poll(), for commands that run once: it fails when the source is interrupted or the user has had enough.
    Result<std::optional<Update>> pollOnce();
    void showActivity() const;
    void note(const Update& update);
    void noteStatus(const SourceStatus& status);

    OpenedSource m_opened;
    TopologyPtr m_topology;
    SourceStatus m_status;
    Schedule m_schedule{.activity = Schedule::Activity::Requests};
    std::string m_activity;
    /// Of a recording.
    double m_shareRead = 0;
    bool m_surveyed = false;
    std::size_t m_damageShown = 0;
    std::set<std::string> m_problemsShown;
    Time m_nextChore;
    RequestId m_lastRequest = 0;
};

} // namespace ibscope
