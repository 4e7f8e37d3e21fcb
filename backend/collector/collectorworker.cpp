// SPDX-License-Identifier: GPL-3.0-or-later
#include "collector/collectorworker.h"

#include "collector/joinedhistory.h"
#include "polling/shiftedtimes.h"

#include <array>

namespace ibscope {
namespace {

constexpr std::size_t recentBudget = std::size_t{256} << 20;

std::vector<Receiver> withJournal(const CollectorSettings& settings)
{
    std::vector<Receiver> receivers = settings.receivers;
    receivers.push_back(journalReceiver(settings.journal));
    return receivers;
}

Finding findingOf(const ArchiveTrouble& trouble)
{
    struct Meaning {
        const char* kind;
        Severity severity;
        const char* nextStep;
    };
    constexpr std::array<Meaning, 4> meanings{{
        {"archive-cannot-write", Severity::Error,
         translatable("Make room on the archive's disk, or check that it works.")},
        {"archive-clock-stepped", Severity::Warning, translatable("Check this host's clock and its time service.")},
        {"archive-over-budget", Severity::Warning, translatable("Give the collector a larger --budget.")},
        {"archive-other-fabric", Severity::Error,
         translatable("Check this host's cable, or give the collector another folder.")},
    }};
    const Meaning& meaning = meanings[static_cast<std::size_t>(trouble.kind)];
    return ownFinding(meaning.kind, meaning.severity, trouble.since, trouble.sentence, localized(meaning.nextStep));
}

bool isWorthLogging(EventKind kind)
{
    using enum EventKind;
    constexpr std::array logged{CountersCleared, HardwareSampleStarted, Accepted,
                                ClockStepped,    ModelLeftAlone,        SourceRestored};
    return std::ranges::count(logged, kind) > 0;
}

} // namespace

CollectorWorker::CollectorWorker(CollectorChannels& channels, std::shared_ptr<Archive> archive)
    : m_channels(channels),
      m_settings(channels.settings),
      m_archive(std::move(archive)),
      m_findings(m_archive, m_settings.thresholds),
      m_alerter(m_settings.archive.folder / "alerts.json", withJournal(m_settings), m_settings.journal),
      m_pipeline(
          {.thresholds = m_settings.thresholds,
           .ask =
               [this](Request request) { std::ignore = m_channels.polling.submit(ownClient, ~0U, std::move(request)); },
           .passOn = m_settings.passOn,
           .findingsChanged =
               [this](const FindingChanges& changes) {
                   m_findings.take(changes);
                   m_settings.findingsChanged(changes);
               }}),
      m_state{.history = m_archive,
              .findingLog = m_findings.log(),
              .thresholds = m_settings.thresholds,
              .simulated = m_settings.archive.simulated}
{
    m_status.origin = m_settings.archive.origin;
    publish();
}

void CollectorWorker::run()
{
    while (!m_channels.toWorker.exhausted()) {
        if (const auto task = m_channels.toWorker.pop(std::chrono::hours(1)))
            (*task)(*this);
    }
}

void CollectorWorker::take(Update update)
{
    if (auto* response = std::get_if<Response>(&update)) {
        if (const auto client = m_channels.polling.claim(*response))
            m_channels.audience.tell(update, client);
        return;
    }
    store(update);
    m_pipeline.take(update);
    log(update);
    const auto* sweep = std::get_if<SweepPtr>(&update);
    if (sweep != nullptr)
        m_now = (*sweep)->started;
    m_channels.audience.tell(update);

    const auto* event = std::get_if<Event>(&update);
    const auto* status = std::get_if<SourceStatus>(&update);
    if (status != nullptr)
        m_status = *status;
    const bool lost = status != nullptr && status->phase == SourceStatus::Phase::Interrupted;
    if (lost || sweep != nullptr) {
        Verdict verdict = *m_pipeline.verdict();
        verdict.watch.contactLost |= lost;
        judge(std::move(verdict));
    } else if (event != nullptr && event->kind == EventKind::Accepted) {
        judge(*m_pipeline.verdict());
    } else if (std::holds_alternative<Readings>(update) || status != nullptr || event != nullptr) {
        publish();
    }
}

void CollectorWorker::lose(const Error& error)
{
    SourceStatus status = m_status;
    status.phase = SourceStatus::Phase::Interrupted;
    // Whoever runs the collector prints it.
    status.problem = m_status.problem = error.message;
    take(status);
}

void CollectorWorker::store(const Update& update)
{
    m_archive->append(update);
    m_states.take(update);
    if (stepBackIn(update, m_now))
        m_recent = nullptr;
    const auto* sweep = std::get_if<SweepPtr>(&update);
    if (sweep != nullptr && !m_recent)
        startRecent(*sweep);
    else if (m_recent)
        m_recent->append(update);
}

void CollectorWorker::startRecent(const SweepPtr& first)
{
    m_recent = LiveHistory::create(recentBudget);
    m_recent->append(first->topology);
    for (const Update& state : m_states.updates())
        m_recent->append(state);
    m_recent->append(first);
    m_state.history = joinHistories(m_archive, m_recent, first->started);
}

void CollectorWorker::log(const Update& update)
{
    const TopologyPtr& topology = m_pipeline.topology();
    if (const auto* status = std::get_if<SourceStatus>(&update);
        status && !status->problem.empty() && status->problem != m_status.problem)
        m_settings.journal(Severity::Warning, status->problem);
    if (const auto* unmet = std::get_if<UnmetLinks>(&update);
        unmet && std::exchange(m_memoryProblem, unmet->problem) != unmet->problem && !unmet->problem.empty())
        m_settings.journal(Severity::Warning, unmet->problem);
    if (const auto* event = std::get_if<Event>(&update); event && topology && isWorthLogging(event->kind))
        m_settings.journal(Severity::Info, fmt::format("{} {}", formatTime(event->time),
                                                       wordsOf(describeEvent(*event, *topology), *topology)));
    if (std::holds_alternative<SweepPtr>(update) && m_now == Time::min()) {
        for (const std::string& sentence : m_archive->describeReach(*topology))
            m_settings.journal(Severity::Info, sentence);
    }
}

Findings CollectorWorker::troubles(const WatchState& watch)
{
    const std::vector<ArchiveTrouble> before = std::exchange(m_troubles, m_archive->troubles());
    Findings findings;
    FindingChanges changes{.time = m_now, .watch = watch};
    for (const ArchiveTrouble& trouble : before)
        changes.cleared.push_back(findingOf(trouble).id);
    for (const ArchiveTrouble& trouble : m_troubles)
        changes.current.push_back(findings.emplace_back(findingOf(trouble)).data);
    if (before != m_troubles)
        m_settings.findingsChanged(changes);
    return findings;
}

void CollectorWorker::judge(Verdict verdict)
{
    m_state.topology = m_pipeline.topology();
    if (m_state.topology)
        m_state.verdict = std::make_shared<const Verdict>(verdict);
    std::ranges::move(troubles(verdict.watch), std::back_inserter(verdict.findings));
    static const Topology none;
    m_alerter.judge(verdict, m_state.topology ? *m_state.topology : none,
                    m_now == Time::min() || verdict.watch.contactLost ? std::max(m_now, wallClockNow()) : m_now);

    if (verdict.fabricInSight() && verdict.watch.longEnough) {
        m_channels.acknowledgements.removeIf([this](const std::string& id, Severity then) {
            const FindingData* now = m_findings.find(id);
            return now != nullptr ? now->severity > then : !m_alerter.isOpen(id);
        });
    }
    publish();
}

void CollectorWorker::publish()
{
    m_state.status = m_status;
    for (const ArchiveTrouble& trouble : m_troubles)
        m_state.status.problem += (m_state.status.problem.empty() ? "" : " ") + trouble.sentence;
    m_state.acknowledgements = m_channels.acknowledgements.list();
    m_channels.audience.publish(std::make_shared<const CollectorState>(m_state));
}

Result<void> CollectorWorker::addMarker(Time time, std::string label)
{
    const auto span = m_recent ? m_state.history->span() : std::nullopt;
    if (!span)
        return failure("The collector has not swept the fabric yet.");
    if (time != Time::max() && !span->range.contains(time))
        return failure("The collector's history does not reach {}.", formatTime(time));
    take(Event{.time = std::min(time, span->range.to), .kind = EventKind::Marker, .detail = std::move(label)});
    return {};
}

Result<void> CollectorWorker::acknowledge(Acknowledgement acknowledgement)
{
    const FindingData* finding = m_findings.find(acknowledgement.finding);
    if (finding == nullptr)
        return failure("There is no finding {} now.", printable(acknowledgement.finding));
    acknowledgement.time = m_now;
    m_channels.acknowledgements.add(std::move(acknowledgement), finding->severity);
    publish();
    return {};
}

Result<void> CollectorWorker::setCableBaseline(PortIndex port, const std::string& user)
{
    const TopologyPtr topology = m_pipeline.topology();
    if (!topology || port >= topology->ports().size())
        return failure("The request names a port that this fabric does not have.");
    return addMarker(Time::max(),
                     fmt::format("{} ({})", localized("Baseline for {}", describePort(*topology, port)), user))
        .map([&] {
            m_pipeline.analyzer().setBaseline(port);
            judge(*m_pipeline.verdict());
        });
}

} // namespace ibscope
