// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/sourceclient.h"

#include "attach/attachment.h"
#include "cli/console.h"
#include "cli/progressline.h"
#include "sources/wallclock.h"

namespace ibscope {

namespace {

constexpr Duration clientPatience = std::chrono::milliseconds(100);

} // namespace

Result<SourceClient> SourceClient::open(const SourceSpec& spec)
{
    auto opened = openSource(spec, stopRequested);
    if (!opened)
        return failureOf(opened);
    SourceClient client;
    client.m_opened = std::move(*opened);
    for (const std::string& warning : client.m_opened.warnings)
        printMessage(warning);
    client.noteDamage();
    return client;
}

Result<SourceClient> SourceClient::openOnWallClock(const SourceSpec& spec)
{
    auto client = open(spec);
    // A collector's times are those of its own clock.
    if (client && keepsRealTime(spec) && !client->attachment())
        client->m_opened.source = followWallClock(std::move(client->m_opened.source));
    return client;
}

const History* SourceClient::history() const
{
    return attachment() ? attachment()->history().get() : recording().get();
}

bool SourceClient::holdsSimulation() const
{
    return attachment() ? attachment()->isSimulated().value_or(false) : recording() && recording()->simulated();
}

void SourceClient::submit(Command command)
{
    if (const auto* schedule = std::get_if<Schedule>(&command)) {
        // A file that was only surveyed has more to give.
        const bool startsSweeping =
            schedule->activity == Schedule::Activity::Sweep && m_schedule.activity != Schedule::Activity::Sweep;
        if (startsSweeping && m_status.phase == SourceStatus::Phase::Finished)
            m_status.phase = SourceStatus::Phase::Running;
        m_schedule = *schedule;
    }
    m_opened.source->submit(std::move(command));
}

Result<std::optional<Update>> SourceClient::next(const std::function<Result<void>()>& whileWaiting)
{
    while (!stopRequested()) {
        if (whileWaiting && monotonicNow() >= m_nextChore) {
            m_nextChore = monotonicNow() + clientPatience;
            if (const auto done = whileWaiting(); !done)
                return failureOf(done);
        }
        const bool ended = m_status.phase == SourceStatus::Phase::Finished;
        auto update = poll(ended ? Duration::zero() : clientPatience);
        if (!update || *update || ended)
            return update;
    }
    return std::nullopt;
}

Result<TopologyPtr> SourceClient::survey()
{
    if (m_schedule.activity == Schedule::Activity::Requests) {
        Schedule schedule = m_schedule;
        schedule.activity = Schedule::Activity::Survey;
        submit(schedule);
    }
    while (!m_surveyed) {
        if (const auto update = pollOnce(); !update)
            return failureOf(update);
    }
    if (!m_topology)
        return failure("{} holds no fabric.", m_status.origin);
    return m_topology;
}

Result<Response> SourceClient::ask(decltype(Request::body) body, const UpdateTaker& take)
{
    const RequestId id = ++m_lastRequest;
    submit(Request{id, std::move(body)});
    setActivity(localized("Waiting for the fabric's replies"));
    for (;;) {
        auto update = pollOnce();
        if (!update)
            return failureOf(update);
        if (*update && take)
            take(**update);
        auto* response = *update ? std::get_if<Response>(&**update) : nullptr;
        if (!response || response->id != id)
            continue;
        if (response->error)
            return tl::unexpected(*response->error);
        return std::move(*response);
    }
}

Result<void> SourceClient::wait(Duration span, const UpdateTaker& take)
{
    while (span > Duration::zero()) {
        const auto update = pollOnce();
        if (!update)
            return failureOf(update);
        if (*update)
            take(**update);
        else
            span -= clientPatience;
    }
    return {};
}

Result<std::optional<Update>> SourceClient::poll(Duration patience)
{
    auto update = m_opened.source->next(patience);
    if (update && *update)
        note(**update);
    showActivity();
    return update;
}

Result<std::optional<Update>> SourceClient::pollOnce()
{
    if (stopRequested())
        return stoppedEarly();
    if (m_status.phase == SourceStatus::Phase::Interrupted)
        return failure("Giving up, as {} cannot be reached.", m_status.origin);
    return poll(clientPatience);
}

void SourceClient::showActivity() const
{
    using Phase = SourceStatus::Phase;
    // While it connects, ssh may be asking for a password on the terminal.
    if (m_status.phase == Phase::Discovering)
        showProgress(localized("Discovering the fabric. Nodes so far: {}", m_status.nodesFound));
    else if (m_status.phase != Phase::Running)
        clearProgress();
    else if (m_opened.recording)
        progressUntilStopped(m_shareRead);
    else
        showProgress(m_activity);
}

void SourceClient::note(const Update& update)
{
    const auto* sweep = std::get_if<SweepPtr>(&update);
    if (const auto span = sweep && m_opened.recording ? m_opened.recording->span() : std::nullopt;
        span && span->range.from < span->range.to)
        m_shareRead = toSeconds((*sweep)->started - span->range.from) / toSeconds(span->range.to - span->range.from);
    if (const auto* topology = std::get_if<TopologyPtr>(&update))
        m_topology = *topology;
    if (const auto* status = std::get_if<SourceStatus>(&update))
        noteStatus(*status);
    const auto* unmet = std::get_if<UnmetLinks>(&update);
    if (unmet && !m_opened.recording && !unmet->problem.empty() && m_problemsShown.insert(unmet->problem).second)
        printMessage(unmet->problem);
    const auto* event = std::get_if<Event>(&update);
    // The writes in a recording were logged when they were made.
    if (event && m_topology && !m_opened.recording &&
        (event->kind == EventKind::CountersCleared || event->kind == EventKind::HardwareSampleStarted ||
         event->kind == EventKind::ClockStepped || event->kind == EventKind::ModelLeftAlone))
        printMessage(fmt::format("{} {}", formatTime(event->time), wordsOf(describeEvent(*event, *m_topology))));
}

void SourceClient::noteStatus(const SourceStatus& status)
{
    using Phase = SourceStatus::Phase;
    if (!status.problem.empty() && status.problem != m_status.problem && !stopRequested())
        printMessage(status.problem);
    if (status.phase == Phase::Finished)
        noteDamage();
    if (status.phase == Phase::Finished || (m_status.phase == Phase::Discovering && status.phase == Phase::Running))
        m_surveyed = true;
    m_status = status;
}

void SourceClient::noteDamage()
{
    if (!m_opened.recording)
        return;
    const std::vector<std::string> damage = m_opened.recording->damage();
    for (; m_damageShown < damage.size(); ++m_damageShown)
        printMessage(damage[m_damageShown]);
}

} // namespace ibscope
