// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/rememberingsource.h"

#include <limits>

namespace ibscope {
namespace {

constexpr RequestId resurveyRequest = std::numeric_limits<RequestId>::max();
constexpr Duration stateRereadGap = std::chrono::milliseconds(500);
/// A flapping link must not keep the disk busy.
constexpr Duration stateSaveGap = std::chrono::seconds(10);

ExpectedState cablesOf(const TopologyPtr& topology)
{
    ExpectedFabric fabric;
    fabric.observe(topology, {});
    return fabric.state();
}

} // namespace

RememberingSource::RememberingSource(std::unique_ptr<Source> source, std::filesystem::path folder)
    : m_source(std::move(source)), m_folderPath(std::move(folder))
{
}

RememberingSource::~RememberingSource()
{
    saveNow();
}

Result<std::optional<Update>> RememberingSource::next(Duration patience)
{
    followFolder();
    if (m_updates.empty()) {
        auto update = m_source->next(patience);
        if (!update)
            return update;
        if (*update)
            take(std::move(**update));
    }
    if (m_updates.empty())
        return std::nullopt;
    std::optional<Update> update = std::move(m_updates.front());
    m_updates.pop_front();
    return update;
}

void RememberingSource::take(Update update)
{
    if (const auto* response = std::get_if<Response>(&update); response != nullptr && response->id == resurveyRequest) {
        m_resurveying = false;
        if (!response->error)
            look(true);
        return;
    }
    if (const auto* status = std::get_if<SourceStatus>(&update))
        takeStatus(*status);

    bool news = false;
    if (const auto* topology = std::get_if<TopologyPtr>(&update)) {
        m_topology = *topology;
        news = true;
    } else if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
        // Links that the first topology lacked count as missing since the first sweep.
        news = std::exchange(m_now, (*sweep)->started) == Time{} || !m_surveyed;
        m_surveyed = m_surveyed || m_phase == SourceStatus::Phase::Running;
    }
    m_updates.push_back(std::move(update));
    if (news)
        look(false);
}

void RememberingSource::takeStatus(const SourceStatus& status)
{
    using Phase = SourceStatus::Phase;
    const Phase before = std::exchange(m_phase, status.phase);
    if (status.phase == Phase::Discovering) {
        m_surveyed = false;
    } else if (status.phase == Phase::Running && before == Phase::Discovering) {
        m_surveyed = true;
        look(true);
    }
}

void RememberingSource::look(bool justSurveyed)
{
    if (!m_surveyed || !m_topology)
        return;
    const PortIndex local = m_topology->localPort;
    const PortIndex peer = local == noPort ? noPort : m_topology->port(local).peer;
    Vantage vantage = m_vantage;
    if (peer != noPort && !m_topology->isCutOff())
        vantage = {m_topology->idOf(local), m_topology->idOf(peer)};
    const bool mayBeAnother = !m_fabric || vantage != m_vantage;
    if (mayBeAnother && !justSurveyed) {
        if (vantage && !std::exchange(m_resurveying, true))
            m_source->submit(Request{resurveyRequest, SurveyRequest{}});
        return;
    }
    if (const ExpectedState seen = mayBeAnother ? cablesOf(m_topology) : ExpectedState(); !seen.links.empty()) {
        m_vantage = vantage;
        if (!m_fabric || likenessOf(m_fabric->state(), seen) == 0)
            return recall(seen);
    }
    if (m_fabric)
        m_fabric->observe(m_topology, m_now);
    announce();
}

/// Waits for the disk, so that the first verdict already has the expected fabric.
void RememberingSource::recall(const ExpectedState& seen)
{
    saveNow();
    std::optional<ExpectedState> state;
    if (!m_folderPath.empty()) {
        m_folder = std::make_unique<StateFolder>(m_folderPath);
        state = m_folder->recall(seen);
        m_readProblem = m_folder->readProblem();
        m_recall = state ? Recall::Recalled : Recall::FirstLook;
    }
    m_fabric.emplace(std::move(state).value_or(ExpectedState{}));
    m_acceptCount = m_fabric->state().acceptCount;
    m_savedRevision = 0;
    m_saveProblem.clear();
    m_fabric->observe(m_topology, m_now);
    saveNow();
    announce();
}

Result<void> RememberingSource::accept(const AcceptRequest& request)
{
    if (!m_fabric || !m_surveyed || m_resurveying || m_phase != SourceStatus::Phase::Running || m_topology->isCutOff())
        return failure("Nothing was accepted, since the fabric is not in sight.");
    if (m_folder) {
        finishJob();
        m_folder->reread();
        takeChanges();
    }
    m_fabric->accept(request, m_now);
    saveNow();
    announce();
    if (!m_saveProblem.empty())
        return failure("The acceptance could not be saved. {}", m_saveProblem);
    return {};
}

void RememberingSource::announce()
{
    UnmetLinks unmet{.time = m_announced ? m_announced->time : m_now, .recall = m_recall};
    if (m_fabric) {
        unmet.links = m_fabric->unmet();
        for (const auto& entry : m_fabric->state().acceptances)
            unmet.acceptances.push_back(entry.second);
    }
    if (!m_readProblem.empty())
        unmet.problem = localized("What the fabric should be could not be recalled. {}", m_readProblem);
    else if (!m_saveProblem.empty())
        unmet.problem = localized("The fabric cannot be remembered for later runs. {}", m_saveProblem);
    if (unmet != m_announced) {
        unmet.time = m_now;
        m_announced = unmet;
        m_updates.emplace_back(std::move(unmet));
    }
    if (m_fabric)
        announceAcceptance();
}

void RememberingSource::announceAcceptance()
{
    const ExpectedState& state = m_fabric->state();
    if (std::exchange(m_acceptCount, state.acceptCount) == state.acceptCount || m_now == Time{})
        return;
    if (state.lastAccepted.empty())
        m_updates.emplace_back(Event{.time = m_now, .kind = EventKind::Accepted});
    for (const PortId id : state.lastAccepted) {
        if (const auto port = m_topology->findPort(id))
            m_updates.emplace_back(Event{.time = m_now, .kind = EventKind::Accepted, .port = *port});
    }
}

void RememberingSource::followFolder()
{
    if (!m_folder)
        return;
    if (m_job.valid()) {
        if (m_job.wait_for(Duration::zero()) == std::future_status::ready)
            finishJob();
        return;
    }
    const Time now = monotonicNow();
    if (now < m_nextReread)
        return;
    m_nextReread = now + stateRereadGap;
    if (hasUnsaved() && now >= m_nextSave) {
        m_nextSave = now + stateSaveGap;
        m_jobRevision = m_fabric->revision();
        m_job = std::async(std::launch::async, [this, state = m_fabric->state()] { return m_folder->save(state); });
    } else {
        m_job = std::async(std::launch::async, [this] {
            m_folder->reread();
            return Result<void>();
        });
    }
}

void RememberingSource::finishJob()
{
    if (!m_job.valid())
        return;
    const Result<void> saved = m_job.get();
    const std::string problems = m_readProblem + m_saveProblem;
    if (const auto revision = std::exchange(m_jobRevision, std::nullopt)) {
        m_savedRevision = saved ? *revision : m_savedRevision;
        m_saveProblem = saved ? std::string() : saved.error().message;
    }
    m_readProblem = m_folder->readProblem();
    takeChanges();
    if (m_readProblem + m_saveProblem != problems)
        announce();
}

void RememberingSource::saveNow()
{
    if (!m_folder)
        return;
    finishJob();
    if (!hasUnsaved())
        return;
    m_jobRevision = m_fabric->revision();
    m_job = std::async(std::launch::deferred, [this] { return m_folder->save(m_fabric->state()); });
    finishJob();
}

void RememberingSource::takeChanges()
{
    if (const auto changes = m_folder->takeChanges()) {
        m_fabric->adopt(mergeStates(changes->base, m_fabric->state(), changes->theirs), m_now);
        announce();
    }
}

} // namespace ibscope
