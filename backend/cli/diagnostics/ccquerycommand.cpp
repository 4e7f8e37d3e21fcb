// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/congestion.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/diagnostics/destination.h"
#include "files/export/diagnosticstext.h"
#include "files/search/portlist.h"

#include <strings.h>

namespace ibscope {
namespace {

struct CongestionOperation {
    const char* name;
    const char* alias;
    AttributeId attribute;
};

constexpr std::array<CongestionOperation, 9> congestionOperations{{
    {"ClassPortInfo", "CP", AttributeId::CcClassPortInfo},
    {"CongestionInfo", "CI", AttributeId::CongestionInfo},
    {"CongestionKeyInfo", "CK", AttributeId::CongestionKeyInfo},
    {"CongestionLog", "CL", AttributeId::SwitchCongestionLog},
    {"SwitchCongestionSetting", "SS", AttributeId::SwitchCongestionSetting},
    {"SwitchPortCongestionSetting", "SP", AttributeId::SwitchPortCongestionSetting},
    {"CACongestionSetting", "CS", AttributeId::CaCongestionSetting},
    {"CongestionControlTable", "CT", AttributeId::CongestionControlTable},
    {"Timestamp", "TI", AttributeId::Timestamp},
}};

Result<AttributeId> findCongestionOperation(const std::string& name)
{
    std::vector<std::string> known;
    for (const CongestionOperation& operation : congestionOperations) {
        if (strcasecmp(name.c_str(), operation.name) == 0 || strcasecmp(name.c_str(), operation.alias) == 0)
            return operation.attribute;
        known.push_back(fmt::format("{} ({})", operation.name, operation.alias));
    }
    return failure("\"{}\" is not an operation; there are {}", printable(name), fmt::to_string(fmt::join(known, ", ")));
}

Result<void> checkCongestionDestination(AttributeId id, const Destination& destination, unsigned port)
{
    const Attribute& asked = attribute(id);
    const Node& node = destination.node();
    if (id != AttributeId::SwitchCongestionLog && asked.appliesTo == AppliesTo::Switch && !node.isSwitch())
        return failure("only a switch has {}, and {} ({}) is not one", asked.name, destination.label,
                       destination.name());
    if (asked.appliesTo == AppliesTo::Adapter && node.isSwitch() && !node.enhancedPort0)
        return failure("only an adapter has {}, and {} ({}) is a switch", asked.name, destination.label,
                       destination.name());
    return destination.port(port).map([](PortIndex) {});
}

class CcqueryCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec& spec) override
    {
        std::vector<Option> all = m_destination.options(spec);
        all.push_back({"cckey", 'c', "KEY", translatable("the CC_Key; a key file is safer"),
                       DestinationOptions::setsKey(spec.poller.keys.congestion)});
        all.push_back(
            {"show-keys", 0, "", translatable("print the key in CongestionKeyInfo"), setsFlag(m_text.showKeys)});
        return all;
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (operands.empty())
            return failure("name an operation (CP, CI, CK, CL, SS, SP, CS, CT or TI) and a LID");
        const auto id = findCongestionOperation(operands[0]);
        if (!id)
            return failureOf(id);
        // As in ibccquery, a port may follow any operation, though only one has a use for it.
        if (operands.size() > 3)
            return failure("too many arguments: only SwitchPortCongestionSetting takes a port, and only one");
        if (operands.size() == 3) {
            const auto port = parseDiagnosticsNumber(operands[2]);
            if (!port || *port > 254)
                return failure("\"{}\" is not a port from 0 to 254", printable(operands[2]));
            m_text.onlyPort = static_cast<unsigned>(*port);
        }
        auto destination =
            m_destination.open(spec, operands.size() > 1 ? std::optional(operands[1]) : std::nullopt, false);
        if (!destination)
            return failureOf(destination);
        return checkCongestionDestination(*id, *destination, m_text.onlyPort)
            .and_then([&] { return print(*id, *destination); })
            .map([] { return ExitStatus::Done; });
    }

private:
    Result<void> print(AttributeId id, Destination& destination)
    {
        ReadRequest request;
        request.items.push_back({destination.endport, id});
        // Without --show-keys the key serves only to tell a hidden one from none at all.
        request.revealKeys = id == AttributeId::CongestionKeyInfo;
        const auto blocks = destination.read(std::move(request));
        if (!blocks)
            return failureOf(blocks);
        m_text.lastPort = destination.node().portCount();
        if (id == AttributeId::SwitchPortCongestionSetting &&
            (m_text.onlyPort != 0 ? m_text.onlyPort : m_text.lastPort) >= firstUncertainPort)
            printMessage(localized(
                "the settings of ports from {} up are uncertain: devices differ in how many ports a block holds",
                firstUncertainPort));
        return printResult(ccqueryText(*blocks, destination.label, m_text));
    }

    DestinationOptions m_destination;
    CongestionTextOptions m_text;
};

const CliCommandRegistration
    ccqueryRegistration({"ccquery", "CP|CI|CK|CL|SS|SP|CS|CT|TI [LID|GUID [PORT]]",
                         translatable("Read one node's congestion control, with the arguments and output of ibccquery"),
                         createCliCommand<CcqueryCommand>});

} // namespace
} // namespace ibscope
