// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"
#include "analysis/output.h"
#include "cli/choosenodes.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/reportoptions.h"
#include "cli/sourceclient.h"

#include <algorithm>
#include <limits>

namespace ibscope {
namespace {

class CheckCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        return {
            {"for", 0, "S", translatable("Watch for this long (default: 10 s, or all of a recording)"),
             setsSpan(m_length)},
            {"interval", 0, "S",
             translatable("Time from one sweep to the next (default: 1 s, or more on a large fabric)"),
             setsSpan(m_period)},
            {"at", 0, "TIME", translatable("Judge a recording as of this time, in UTC"),
             [this](std::string_view text) { return parseTimeOrEnd(text).map([this](Time time) { m_until = time; }); }},
            {"thresholds", 0, "FILE", translatable("An error_thresholds file (default: the system's)"),
             setsText(m_thresholdsPath)},
            nodesOption(translatable("Only these nodes and the links between them: names, GUIDs, LIDs or gpu[001-064]"),
                        m_nodes),
            {"audit", 0, "", translatable("Also read and compare every node's congestion control settings"),
             setsFlag(m_audit)},
            textOrJsonOption(m_json)};
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string>) override
    {
        const auto thresholds =
            m_thresholdsPath.empty() ? readSystemErrorThresholds() : readErrorThresholds(m_thresholdsPath);
        if (!thresholds)
            return failureOf(thresholds);
        auto client = SourceClient::open(spec);
        if (!client)
            return failureOf(client);
        m_live = spec.kind != SourceSpec::Kind::File;
        Analyzer analyzer(*thresholds);
        return checkTime(*client)
            .and_then([&] { return watch(*client, analyzer); })
            .and_then([&] { return findingsOf(analyzer); })
            .and_then([&](const Findings& findings) { return print(findings); });
    }

private:
    static constexpr RequestId auditRequest = 1;

    Result<void> checkTime(const SourceClient& client) const
    {
        if (!m_until)
            return {};
        if (!client.recording())
            return failure("--at needs a recording. Name one with --open.");
        return fabricStateAt(*client.recording(), *m_until).map([](const FabricState&) {});
    }

    Result<void> watch(SourceClient& client, Analyzer& analyzer)
    {
        client.submit(Schedule{.period = m_period});
        while (!hasWatchedEnough() || m_auditPending) {
            client.setActivity(describeActivity());
            const auto update = client.next();
            if (!update)
                return failureOf(update);
            const SweepPtr* sweep = *update ? std::get_if<SweepPtr>(&**update) : nullptr;
            if (!*update || (sweep != nullptr && m_last && m_until && (*sweep)->started > *m_until))
                break;
            if (client.status().phase == SourceStatus::Phase::Interrupted)
                return failure("The check is incomplete, as {} cannot be reached.", client.status().origin);
            analyzer.observe(**update);
            if (auto taken = take(client, **update); !taken)
                return taken;
            if (std::vector<ReadItem> wanted = analyzer.takeWantedReadings(); m_live && !wanted.empty())
                client.submit(Request{++m_lastRequest, ReadRequest{.items = std::move(wanted)}});
        }
        // A live fabric is judged on what was seen. The rest of a file, or an audit, may hold the very fault.
        if (stopRequested() && (!m_live || m_auditPending))
            return stoppedEarly();
        if (!m_topology || (m_live && !m_last))
            return failure("The check ended before there was anything to judge.");
        analyzer.observe(SourceStatus{.phase = SourceStatus::Phase::Finished, .origin = {}, .problem = {}});
        return {};
    }

    Result<void> take(SourceClient& client, const Update& update)
    {
        if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
            m_firstSweep = m_last ? m_firstSweep : (*sweep)->started;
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
            if (first && m_live && m_nodes)
                return chooseNodes(*m_topology, *m_nodes).map([this](std::vector<NodeIndex> nodes) {
                    m_chosen = std::move(nodes);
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
    }

    Duration lengthToWatch() const { return m_length.value_or(m_live ? std::chrono::seconds(10) : Duration::max()); }

    std::string describeActivity() const
    {
        if (!m_live)
            return {};
        return hasWatchedEnough() ? localized("Reading the congestion control settings")
                                  : localized("Watching the fabric for {}", describeSpan(lengthToWatch()));
    }

    bool hasWatchedEnough() const
    {
        // Sweeps start a little early or late.
        constexpr std::chrono::milliseconds slack{20};
        const Duration length = lengthToWatch();
        return m_last && (length == Duration::zero() ||
                          (m_last->started > m_firstSweep && m_last->started - m_firstSweep >= length - slack));
    }

    Result<Findings> findingsOf(const Analyzer& analyzer) const
    {
        constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
        if (!m_nodes)
            return m_json ? analyzer.findings(all) : analyzer.findings();
        const auto nodes = m_chosen.empty() ? chooseNodes(*m_topology, *m_nodes) : m_chosen;
        return nodes.map([&](const std::vector<NodeIndex>& chosen) {
            const FabricPart part = partBetween(*m_topology, chosen);
            Findings findings = analyzer.findings(all);
            std::erase_if(findings, [&](const Finding& finding) { return !concerns(finding, part.ports); });
            return findings;
        });
    }

    std::string describeCoverage() const
    {
        if (!m_last)
            return localized("The file holds no counters, so only its links were checked.");
        const std::string answered = localized("{} of {} ports answered.", m_last->portsAnswered, m_last->portsAsked);
        return m_last->started == m_firstSweep
                   ? localized("{} One sweep shows totals, not their growth.", answered)
                   : localized("{} Watched for {}.", answered, describeSpan(m_last->started - m_firstSweep));
    }

    Result<ExitStatus> print(const Findings& findings) const
    {
        const auto count = [&](Severity severity) {
            return std::ranges::count(findings, severity, &Finding::severity);
        };
        const std::string closing = localized("Errors: {}, warnings: {}, notes: {}. {}", count(Severity::Error),
                                              count(Severity::Warning), count(Severity::Info), describeCoverage());
        if (m_json)
            printMessage(closing);
        const bool troubled = count(Severity::Error) + count(Severity::Warning) > 0;
        return printResult(m_json ? findingsAsJson(findings, *m_topology)
                                  : findingsAsText(findings, *m_topology) + closing + '\n')
            .map([&] { return troubled ? ExitStatus::FoundSomething : ExitStatus::Done; });
    }

    std::optional<Duration> m_length;
    std::optional<Duration> m_period;
    std::optional<Time> m_until;
    std::string m_thresholdsPath;
    std::optional<std::string> m_nodes;
    bool m_audit = false;
    bool m_json = false;

    bool m_live = false;
    bool m_auditPending = false;
    RequestId m_lastRequest = auditRequest;
    TopologyPtr m_topology;
    std::vector<NodeIndex> m_chosen;
    Time m_firstSweep;
    SweepPtr m_last;
};

const CliCommandRegistration checkRegistration({"check", "",
                                                translatable("Say what is wrong with the fabric, worst first"),
                                                createCliCommand<CheckCommand>});

} // namespace
} // namespace ibscope
