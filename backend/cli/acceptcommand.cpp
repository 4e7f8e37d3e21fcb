// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"
#include "attach/attachment.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/reportoptions.h"
#include "cli/sourceclient.h"
#include "pipeline/pipeline.h"
#include "sources/rememberingsource.h"

#include <algorithm>
#include <utility>

namespace ibscope {
namespace {

class AcceptCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        return {thresholdsOption(m_thresholdsPath),
                {"audit", 0, "",
                 translatable("Also read the congestion control settings, and accept those that differ"),
                 setsFlag(m_audit)},
                {"note", 0, "TEXT", translatable("Why, for the collector to keep with your name"), setsText(m_note)}};
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> ids) override
    {
        if (spec.kind == SourceSpec::Kind::Simulation || spec.kind == SourceSpec::Kind::File)
            return failure("accept needs an adapter or an agent. Nothing is remembered of {}.", describeSource(spec));
        for (const std::string& id : ids) {
            if (const auto checked = checkAcceptable(id); !checked)
                return failureOf(checked);
            m_audit = m_audit || id.starts_with("congestion-settings");
        }
        m_registers = registersFor(ids);
        if (!spec.collector.empty())
            return acceptThroughCollector(spec, ids).map([] { return ExitStatus::Done; });
        if (!m_note.empty())
            return failure("Only a collector keeps a note. Name one with --attach.");
        if (const auto folder = defaultStateFolder(); !folder && spec.stateFolder.empty())
            return failureOf(folder);
        const auto thresholds = readChosenThresholds(m_thresholdsPath);
        if (!thresholds)
            return failureOf(thresholds);
        auto client = SourceClient::open(spec);
        if (!client)
            return failureOf(client);
        Pipeline pipeline({.thresholds = *thresholds});
        const Analyzer& analyzer = pipeline.analyzer();
        return look(*client, pipeline)
            .and_then([&] { return analyzer.chooseToAccept(ids); })
            .and_then([&](const AcceptChoice& choice) {
                return client->memory()->accept(choice.request).and_then([&] {
                    return print(choice.findings, choice.request.wholeFabric, analyzer.findings());
                });
            })
            .map([] { return ExitStatus::Done; });
    }

private:
    static constexpr RequestId readRequest = 1;

    Result<void> acceptThroughCollector(const SourceSpec& spec, std::span<const std::string> ids) const
    {
        if (!m_thresholdsPath.empty())
            return failure("The collector judges by its own thresholds. Leave out --thresholds.");
        const auto client = SourceClient::open(spec);
        const auto before = client ? client->attachment()->verdictAt(Time::max(), 50) : failureOf(client);
        if (!before)
            return failureOf(before);
        return client->attachment()->accept({ids.begin(), ids.end()}, m_note).and_then([&](const Findings& accepted) {
            return print(accepted, ids.empty(), before->first.findings);
        });
    }

    static std::vector<AttributeId> registersFor(std::span<const std::string> ids)
    {
        const auto wanted = [&](std::string_view kind) {
            return ids.empty() || std::ranges::any_of(ids, [&](const std::string& id) { return id.starts_with(kind); });
        };
        std::vector<AttributeId> attributes;
        if (wanted("mixed-firmware"))
            attributes.push_back(AttributeId::GeneralInfo);
        if (wanted("down-port") || wanted("idle-modules") || wanted("unused-ports"))
            attributes.insert(attributes.end(),
                              {AttributeId::Module, AttributeId::LastLinkDown, AttributeId::LinkDiagnosis});
        return attributes;
    }

    /// One sweep and one reading show all that can be accepted.
    Result<void> look(SourceClient& client, Pipeline& pipeline) const
    {
        client.submit(Schedule{});
        client.setActivity(localized("Looking at the fabric"));
        bool swept = false;
        for (bool read = !m_audit && m_registers.empty(); !swept || !read;) {
            const auto update = client.next();
            if (!update)
                return failureOf(update);
            if (!*update)
                return stoppedEarly();
            if (client.status().phase == SourceStatus::Phase::Interrupted)
                return failure("Nothing was accepted, as {} cannot be reached.", client.status().origin);
            pipeline.take(**update);
            if (std::holds_alternative<SweepPtr>(**update) && !std::exchange(swept, true) && !read) {
                client.submit(Request{
                    readRequest,
                    ReadRequest{.items = m_audit ? congestionAuditItems(*client.topology()) : std::vector<ReadItem>(),
                                .everywhere = m_registers}});
            }
            if (const auto* response = std::get_if<Response>(&**update)) {
                if (response->error)
                    return tl::unexpected(*response->error);
                read = true;
            }
        }
        pipeline.finish();
        return {};
    }

    static Result<void> print(const Findings& accepted, bool wholeFabric, const Findings& all)
    {
        std::string text;
        for (const Finding& finding : accepted)
            text += localized("Accepted {}: {}", finding.id, finding.summary) + '\n';
        if (!wholeFabric)
            return printResult(text);
        if (accepted.empty())
            text = localized("There is nothing to accept.") + '\n';
        for (const Finding& finding : all) {
            if (finding.severity > Severity::Info && !canBeAccepted(finding.kind))
                text += localized("Cannot be accepted, and stays: {}", finding.summary) + '\n';
        }
        return printResult(text);
    }

    std::string m_thresholdsPath;
    std::string m_note;
    bool m_audit = false;
    std::vector<AttributeId> m_registers;
};

const CliCommandRegistration acceptRegistration(
    {"accept", "[FINDING_ID]...", translatable("Take the fabric as it is, or these findings, as expected"),
     createCliCommand<AcceptCommand>});

} // namespace
} // namespace ibscope
