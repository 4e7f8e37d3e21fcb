// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/audit.h"
#include "analysis/output.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/reportoptions.h"
#include "cli/sourceclient.h"

#include <array>

namespace ibscope {
namespace {

class DiffCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        return {{"lids", 0, "", translatable("Count a changed LID as a difference"), setsFlag(m_options.lids)},
                textOrJsonOption(m_json)};
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (operands.size() != 2)
            return failure("diff needs two fabrics. Each is a file, RECORDING@TIME, or the word live: ibscope-cli diff "
                           "saved.topo live");
        // The file goes first: a wrong name fails at once, and it says whether there are settings to compare.
        const std::size_t first = operands[0] == "live" ? 1 : 0;
        std::array<FabricState, 2> sides;
        for (const std::size_t side : {first, 1 - first}) {
            auto state = operands[side] == "live" ? readLive(spec, sides[1 - side]) : readFile(spec, operands[side]);
            if (!state)
                return failureOf(state);
            sides[side] = std::move(*state);
        }
        const std::vector<Difference> differences = diffFabrics(sides[0], sides[1], m_options);
        return printResult(m_json ? differencesAsJson(differences) : differencesAsText(differences))
            .and_then([&] { return checkDiffComplete(sides[0], sides[1], differences); })
            .map([&] {
                if (differences.empty())
                    printMessage(localized("No differences."));
                return differences.empty() ? ExitStatus::Done : ExitStatus::FoundSomething;
            });
    }

private:
    static Result<FabricState> readLive(const SourceSpec& spec, const FabricState& other)
    {
        auto client = SourceClient::open(spec);
        if (!client)
            return failureOf(client);
        if (client->recording())
            return fabricStateAt(*client->recording(), Time::max());
        return client->survey().and_then([&](const TopologyPtr& topology) -> Result<FabricState> {
            if (other.settings.empty() || spec.kind == SourceSpec::Kind::File)
                return FabricState{topology, {}};
            return client->ask(ReadRequest{.items = congestionAuditItems(*topology)}).map([&](Response response) {
                return FabricState{topology, std::move(response.readings)};
            });
        });
    }

    static Result<FabricState> readFile(const SourceSpec& spec, const std::string& operand)
    {
        std::filesystem::path path = operand;
        std::optional<Time> time;
        std::error_code unreachable;
        if (const std::size_t at = operand.rfind('@');
            at != std::string::npos && !std::filesystem::exists(path, unreachable)) {
            const auto parsed = parseTimeOrEnd(std::string_view(operand).substr(at + 1));
            if (!parsed)
                return failure("There is no file {}, and what follows its @ is no time. {}", printable(operand),
                               parsed.error().message);
            path = operand.substr(0, at);
            time = *parsed;
        }
        return readChosenNames(spec).and_then([&](NameMapFile map) {
            auto state = readFabricState(path, time, map.names, map.warnings);
            for (const std::string& warning : map.warnings)
                printMessage(warning);
            return state;
        });
    }

    DiffOptions m_options;
    bool m_json = false;
};

const CliCommandRegistration
    diffRegistration({"diff", "OLD NEW", translatable("Show what changed between two of: live, FILE, RECORDING@TIME"),
                      createCliCommand<DiffCommand>});

} // namespace
} // namespace ibscope
