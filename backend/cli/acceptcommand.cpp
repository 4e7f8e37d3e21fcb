// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/reportoptions.h"
#include "cli/sourceclient.h"
#include "pipeline/pipeline.h"
#include "sources/rememberingsource.h"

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
                 setsFlag(m_audit)}};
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
                return client->memory()->accept(choice.request).and_then([&] { return print(choice, analyzer); });
            })
            .map([] { return ExitStatus::Done; });
    }

private:
    static constexpr RequestId auditRequest = 1;

    /// One sweep shows all that can be accepted.
    Result<void> look(SourceClient& client, Pipeline& pipeline) const
    {
        client.submit(Schedule{});
        client.setActivity(localized("Looking at the fabric"));
        bool swept = false;
        for (bool audited = !m_audit; !swept || !audited;) {
            const auto update = client.next();
            if (!update)
                return failureOf(update);
            if (!*update)
                return stoppedEarly();
            if (client.status().phase == SourceStatus::Phase::Interrupted)
                return failure("Nothing was accepted, as {} cannot be reached.", client.status().origin);
            pipeline.take(**update);
            if (std::holds_alternative<SweepPtr>(**update) && !std::exchange(swept, true) && m_audit)
                client.submit(Request{auditRequest, ReadRequest{.items = congestionAuditItems(*client.topology())}});
            if (const auto* response = std::get_if<Response>(&**update)) {
                if (response->error)
                    return tl::unexpected(*response->error);
                audited = true;
            }
        }
        pipeline.finish();
        return {};
    }

    static Result<void> print(const AcceptChoice& choice, const Analyzer& analyzer)
    {
        std::string text;
        for (const Finding& finding : choice.findings)
            text += localized("Accepted {}: {}", finding.id, finding.summary) + '\n';
        if (!choice.request.wholeFabric)
            return printResult(text);
        if (choice.findings.empty())
            text = localized("There is nothing to accept.") + '\n';
        for (const Finding& finding : analyzer.findings()) {
            if (finding.severity > Severity::Info && !canBeAccepted(finding.kind))
                text += localized("Cannot be accepted, and stays: {}", finding.summary) + '\n';
        }
        return printResult(text);
    }

    std::string m_thresholdsPath;
    bool m_audit = false;
};

const CliCommandRegistration acceptRegistration(
    {"accept", "[FINDING_ID]...", translatable("Take the fabric as it is, or these findings, as expected"),
     createCliCommand<AcceptCommand>});

} // namespace
} // namespace ibscope
