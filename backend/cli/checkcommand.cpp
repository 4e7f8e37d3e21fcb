// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"
#include "analysis/cabling/plancomparison.h"
#include "analysis/output.h"
#include "attach/attachment.h"
#include "cli/cablereader.h"
#include "cli/choosenodes.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/progressline.h"
#include "cli/reportfile.h"
#include "cli/reportoptions.h"
#include "cli/stretchoptions.h"
#include "pipeline/pipeline.h"
#include "polling/shiftedtimes.h"
#include "sources/wallclock.h"

#include <algorithm>
#include <limits>

namespace ibscope {
namespace {

class CheckCommand : public CliCommand {
public:
    explicit CheckCommand(std::optional<ReportFile> report = {}) : m_report(std::move(report)) {}

    std::vector<Option> options(SourceSpec&) override
    {
        std::vector<Option> all{
            {"for", 0, "S", translatable("Watch for this long (default: 10 s and four sweeps, or all of a recording)"),
             setsSpan(m_length)},
            {"interval", 0, "S",
             translatable("Time from one sweep to the next (default: 1 s, or more on a large fabric)"),
             setsSpan(m_schedule.period)},
            {"at", 0, "TIME", translatable("Judge a recording as of this time, in UTC"),
             [this](std::string_view text) { return parseTimeOrEnd(text).map([this](Time time) { m_until = time; }); }},
            thresholdsOption(m_thresholdsPath),
            {"expect", 0, "FILE", translatable("Judge the cables against a topology file or a cabling plan in CSV"),
             [this](std::string_view path) { return readPlan(path); }},
            {"audit", 0, "", translatable("Also read and compare every node's congestion control settings"),
             setsFlag(m_audit)},
            followJobsByDefault(m_schedule)};
        if (m_report) {
            all.push_back(m_report->jobNamesOption());
        } else {
            all.push_back(
                {"top", 0, "N",
                 translatable(
                     "List this many ports by load, wait and errors (default: 5 for a stretch of time, else none)"),
                 setsNumber(m_top, 0U, 100'000U)});
            all.push_back(textOrJsonOption(m_json));
        }
        std::ranges::move(m_part.options(translatable(
                              "Only these nodes and the links between them: names, GUIDs, LIDs or gpu[001-064]")),
                          std::back_inserter(all));
        return all;
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (const auto chosen = m_report ? m_report->choose(operands) : Result<void>(); !chosen)
            return failureOf(chosen);
        const auto thresholds = readChosenThresholds(m_thresholdsPath);
        if (!thresholds)
            return failureOf(thresholds);
        auto client = SourceClient::open(spec);
        if (!client)
            return failureOf(client);
        m_live = spec.kind != SourceSpec::Kind::File;
        m_realTime = keepsRealTime(spec);
        if (const auto sensible = m_part.resolve(spec, *client).and_then([&] { return checkTime(*client); }); !sensible)
            return failureOf(sensible);
        if (client->attachment() && !wantsOwnWatch()) {
            return askCollector(*client->attachment())
                .and_then([&](Verdict verdict) { return narrow(std::move(verdict), client->history()); })
                .and_then([&](Verdict verdict) { return present(std::move(verdict), spec, *client); });
        }
        PipelineSettings settings{.thresholds = *thresholds, .progress = progressUntilStopped};
        // With a history, the pipeline keeps its frames and the past of its findings.
        if (listedAtTop() > 0 || m_part.hasRange() || m_report)
            settings.history = LiveHistory::create();
        if (m_live)
            settings.ask = [&client](Request request) { client->submit(std::move(request)); };
        m_pipeline.emplace(std::move(settings));
        return (client->recording() && !m_length ? judge(client->recording()) : watch(*client))
            .and_then([&] {
                return m_part.hasRange() ? verdictOnStretch(*m_pipeline->history(), *m_pipeline->findingLog())
                                         : verdictOnInstant();
            })
            .and_then([&](Verdict verdict) { return narrow(std::move(verdict), client->recording().get()); })
            .and_then([&](Verdict verdict) {
                client->noteDamage();
                if (client->recording())
                    verdict.damage = client->recording()->damage();
                return present(std::move(verdict), spec, *client);
            });
    }

private:
    static constexpr RequestId auditRequest = 1;

    Result<void> readPlan(const std::filesystem::path& path)
    {
        return readCablingPlan(path).map([this](CablingPlan&& plan) {
            std::ranges::for_each(plan.warnings, printMessage);
            m_plan = std::move(plan);
        });
    }

    Result<void> checkTime(const SourceClient& client) const
    {
        if (m_part.hasRange() && (m_until || m_length))
            return failure("--at and --for do not go with --from, --to or a recorded --job.");
        if (client.attachment() && wantsOwnWatch() && (m_until || m_part.hasRange()))
            return failure(
                "The past is as the collector judged it. Leave out --for, --interval, --audit and --thresholds.");
        if (!m_until)
            return {};
        if (!client.history())
            return failure("--at needs a recording. Name one with --open.");
        return fabricStateAt(*client.history(), *m_until).map([](const FabricState&) {});
    }

    /// The collector's findings are not what was asked for, so its sweeps are judged here.
    bool wantsOwnWatch() const { return m_length || m_schedule.period || m_audit || !m_thresholdsPath.empty(); }

    Result<Verdict> askCollector(const Attachment& collector)
    {
        if (m_part.hasRange())
            return verdictOnStretch(*collector.history(), *collector.pastFindings());
        const Time time = m_until.value_or(Time::max());
        auto judged = collector.verdictAt(time, listedPerKind());
        const auto frame = judged && listedAtTop() > 0 ? collector.history()->frameAt(time, Time::min()) : FramePtr();
        if (!judged || !frame)
            return judged ? failureOf(frame) : failureOf(judged);
        m_frame = *frame;
        m_topology = m_frame && extends(*m_frame->topology(), *judged->second) ? m_frame->topology() : judged->second;
        return std::move(judged->first);
    }

    Result<void> judge(const std::shared_ptr<Recording>& recording)
    {
        const auto judged =
            m_pipeline->open(recording, m_until.value_or(shifted(m_part.range().to, findingsSettleWithin)));
        m_topology = m_pipeline->topology();
        return stopRequested() ? stoppedEarly() : judged;
    }

    Result<Verdict> verdictOnInstant()
    {
        m_frame = listedAtTop() > 0 ? m_pipeline->frame() : nullptr;
        if (auto verdict = m_pipeline->verdict(listedPerKind()))
            return std::move(*verdict);
        return failure("The check ended before there was anything to judge.");
    }

    Result<Verdict> verdictOnStretch(const History& history, const PastFindings& past)
    {
        return meansOver(history, m_part.range()).and_then([&](const FramePtr& means) {
            m_frame = means;
            m_topology = means->topology();
            return judgeStretch(history, past, *means, m_part.range(), listedPerKind());
        });
    }

    Result<void> watch(SourceClient& client)
    {
        CableReader cables(client, m_length);
        if (m_live)
            m_schedule.collections = cables.collections();
        client.submit(m_schedule);
        while (!hasWatchedEnough() || m_auditPending) {
            client.setActivity(describeActivity());
            const auto update = client.next([this] { return checkDeadline(); });
            if (!update && update.error().kind == ErrorKind::Cancelled)
                break;
            if (!update)
                return failureOf(update);
            const SweepPtr* sweep = *update ? std::get_if<SweepPtr>(&**update) : nullptr;
            if (!*update)
                break;
            // The watch went on from here, so nothing is judged as if it had ended.
            if (sweep != nullptr && m_last && m_until && (*sweep)->started > *m_until)
                return {};
            if (client.status().phase == SourceStatus::Phase::Interrupted)
                return failure("The check is incomplete, as {} cannot be reached.", client.status().origin);
            if (sweep != nullptr && m_last && m_length && (*sweep)->started - m_firstSweep > *m_length + slack() &&
                !m_auditPending)
                break;
            m_pipeline->take(**update);
            if (m_live)
                cables.take(**update);
            if (auto taken = take(client, **update); !taken)
                return taken;
        }
        // A live fabric is judged on what was seen. The rest of a file, or an audit, may hold the very fault.
        if (stopRequested() && (!m_live || m_auditPending))
            return stoppedEarly();
        if (!m_topology || (m_live && !m_last))
            return failure("The check ended before there was anything to judge.");
        m_pipeline->finish();
        return {};
    }

    /// On a large fabric, the next sweep may not be due until long after the time that was asked for.
    Result<void> checkDeadline() const
    {
        return m_deadline && !m_auditPending && monotonicNow() > *m_deadline ? stoppedEarly() : Result<void>();
    }

    Result<void> take(SourceClient& client, const Update& update)
    {
        if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
            if (!m_last && m_length && m_realTime)
                m_deadline = monotonicNow() + *m_length + std::chrono::seconds(1);
            m_firstSweep = m_last ? m_firstSweep : (*sweep)->started;
            m_achieved = m_last ? (*sweep)->started - m_last->started : Duration::zero();
            m_last = *sweep;
        } else if (const auto* response = std::get_if<Response>(&update);
                   response != nullptr && response->id == auditRequest) {
            m_auditPending = false;
            if (response->error)
                return tl::unexpected(*response->error);
            noteAudit(response->readings);
        } else if (const auto* topology = std::get_if<TopologyPtr>(&update)) {
            const bool first = m_topology == nullptr;
            m_topology = *topology;
            if (first && m_live && m_audit) {
                m_auditPending = true;
                client.submit(Request{auditRequest, ReadRequest{.items = congestionAuditItems(*m_topology)}});
            }
            // A list that names nothing is better refused before the wait than after it.
            if (first && m_live && m_part.nodes)
                return selectSomeNodes(*m_topology, *m_part.nodes).map([this](NodeSelection selection) {
                    m_chosen = std::move(selection);
                });
        }
        return {};
    }

    void noteAudit(const Readings& readings) const
    {
        std::map<ControlState, std::size_t> counts;
        for (const AuditGroup& group : auditCongestion(*m_topology, readings))
            counts[group.state] += group.members.size();
        printMessage(localized("Congestion control: {} on, {} off, {} unsupported, {} without reply.",
                               counts[ControlState::On], counts[ControlState::Off], counts[ControlState::Unsupported],
                               counts[ControlState::NoReply]));
        counts.clear();
        for (const AuditGroup& group : auditAlgorithms(*m_topology, readings))
            counts[group.state] += group.members.size();
        if (!counts.empty())
            printMessage(localized("Adapters' congestion algorithms: {} on, {} off, {} without reply.",
                                   counts[ControlState::On], counts[ControlState::Off], counts[ControlState::NoReply]));
    }

    std::string describeActivity() const
    {
        if (!m_live)
            return {};
        return hasWatchedEnough()
                   ? localized("Reading the congestion control settings")
                   : localized("Watching the fabric for {}", describeSpan(m_length.value_or(fullWatchLength)));
    }

    /// Sweeps start a little early or late.
    Duration slack() const { return m_schedule.period.value_or(std::chrono::seconds(1)) / 5; }

    bool hasWatchedEnough() const
    {
        if (!m_last || !m_length)
            return m_live && m_pipeline->analyzer().watch().longEnough;
        // --for is never extended, so there is no waiting for a sweep that would start after it.
        const Duration watched = m_last->started - m_firstSweep;
        return watched >= *m_length - slack() ||
               (m_live && watched + m_schedule.period.value_or(m_achieved) > *m_length + slack());
    }

    unsigned listedAtTop() const { return m_top.value_or(m_part.hasRange() && !m_report ? 5 : 0); }

    std::size_t listedPerKind() const
    {
        return m_json || m_report || m_plan || m_part.nodes ? std::numeric_limits<std::size_t>::max() : 50;
    }

    Result<FabricPart> choosePart(const History* past) const
    {
        if (m_part.hasRange()) {
            auto chosen = partOverStretch(*past, *m_topology, m_part.range(), *m_part.nodes);
            if (chosen && chosen->hosts.nodes.empty())
                return failure("No node of the fabric matches \"{}\".", printable(*m_part.nodes));
            return std::move(chosen).map([](ChosenPart found) { return std::move(found.part); });
        }
        const auto selection = m_chosen.nodes.empty() ? selectSomeNodes(*m_topology, *m_part.nodes) : m_chosen;
        return selection.and_then([&](const NodeSelection& chosen) {
            FabricPart part = partBetween(*m_topology, chosen.nodes);
            part.unmatched = chosen.unmatched;
            return (past ? addRoutesAt(part, *past, m_until.value_or(Time::max()), chosen.nodes) : Result<void>())
                .map([&] { return std::move(part); });
        });
    }

    Result<void> holdAgainstPlan(Verdict& verdict) const
    {
        if (!m_plan || !verdict.fabricInSight())
            return {};
        return compareWithPlan(*m_plan, *m_topology).map([&](const PlanComparison& comparison) {
            std::ranges::for_each(comparison.warnings, printMessage);
            judgeByPlan(verdict, *m_plan, comparison, *m_topology);
        });
    }

    Result<Verdict> narrow(Verdict verdict, const History* past)
    {
        if (const auto compared = holdAgainstPlan(verdict); !compared)
            return failureOf(compared);
        if (!m_part.nodes || !verdict.fabricInSight())
            return verdict;
        return choosePart(past).map([&](FabricPart part) {
            verdict.unmatched = part.unmatched;
            std::erase_if(verdict.findings,
                          [&](const Finding& finding) { return !concerns(finding, *m_topology, part); });
            m_ports = std::make_shared<const std::vector<bool>>(std::move(part.ports));
            return std::move(verdict);
        });
    }

    Result<ExitStatus> present(Verdict verdict, const SourceSpec& spec, SourceClient& client)
    {
        if (!m_report)
            return print(verdict);
        if (m_live && m_pipeline && !client.attachment() && verdict.fabricInSight() && !stopRequested()) {
            m_pipeline->stopAnalysing();
            const auto take = [this](const Update& update) { m_pipeline->take(update); };
            if (const auto read = ReportFile::readInventory(client, spec, take); !read)
                printMessage(read.error().message);
        }
        printMessage(describeVerdict(verdict));
        const bool blind = verdict.outcome() == Verdict::Outcome::Blind;
        return m_report
            ->write({.verdict = std::move(verdict),
                     .topology = m_topology,
                     .history = m_pipeline ? m_pipeline->history() : client.attachment()->history(),
                     .range = m_until ? TimeRange{.to = *m_until} : m_part.range(),
                     .narrowedTo = m_part.nodes.value_or(""),
                     .ports = m_ports ? *m_ports : std::vector<bool>()},
                    spec, client)
            .map([blind] { return blind ? ExitStatus::Failed : ExitStatus::Done; });
    }

    Result<ExitStatus> print(const Verdict& verdict) const
    {
        const std::string closing = describeVerdict(verdict);
        const Verdict::Outcome outcome = verdict.outcome();
        if (m_json && outcome != Verdict::Outcome::Blind)
            printMessage(closing);
        std::optional<TopLists> top;
        if (const unsigned listed = listedAtTop(); m_frame && listed > 0)
            top = topListsOf(*m_frame, summarize(*m_frame, m_ports, listed),
                             portsWithMostErrors(*m_frame, m_ports, listed));
        return printResult(m_json ? verdictAsJson(verdict, *m_topology, top)
                                  : findingsAsText(verdict.findings, *m_topology, verdict.stretch.has_value()) +
                                        (top ? topListsAsText(*top, *m_topology) : "") + closing + '\n')
            .and_then([&]() -> Result<ExitStatus> {
                if (outcome == Verdict::Outcome::Blind)
                    return failure("The check is incomplete. {}", verdict.gaps().front());
                return outcome == Verdict::Outcome::Troubled ? ExitStatus::FoundSomething : ExitStatus::Done;
            });
    }

    std::optional<Duration> m_length;
    Schedule m_schedule;
    std::optional<Time> m_until;
    std::string m_thresholdsPath;
    StretchOptions m_part;
    std::optional<unsigned> m_top;
    bool m_audit = false;
    bool m_json = false;
    std::optional<CablingPlan> m_plan;
    /// Set for the command `report`, which judges in the same way.
    std::optional<ReportFile> m_report;

    std::optional<Pipeline> m_pipeline;
    Duration m_achieved{0};
    std::optional<Time> m_deadline;
    bool m_realTime = false;
    bool m_live = false;
    bool m_auditPending = false;
    TopologyPtr m_topology;
    NodeSelection m_chosen;
    PortFilter m_ports;
    /// What the top lists are taken from.
    FramePtr m_frame;
    Time m_firstSweep;
    SweepPtr m_last;
};

const CliCommandRegistration checkRegistration({"check", "",
                                                translatable("Say what is wrong with the fabric, worst first"),
                                                createCliCommand<CheckCommand>});

const CliCommandRegistration reportRegistration(
    {"report", "FILE.html", translatable("Write the verdict, findings, cables and inventory as one page"),
     []() -> std::unique_ptr<CliCommand> { return std::make_unique<CheckCommand>(ReportFile()); }});

} // namespace
} // namespace ibscope
