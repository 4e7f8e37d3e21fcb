// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/diagnostics/destination.h"
#include "files/export/diagnosticstext.h"
#include "files/search/portlist.h"
#include "history/derived/aggregate.h"
#include "polling/pollingcontext.h"

#include <algorithm>

namespace ibscope {
namespace {

struct PerfqueryFlag {
    std::string_view name;
    char letter;
    AttributeId group;
};

/// Of several, perfquery takes the first in this order.
constexpr std::array<PerfqueryFlag, 19> perfqueryFlags{{
    {"xmtsl", 'X', AttributeId::PortXmitDataSL},
    {"rcvsl", 'S', AttributeId::PortRcvDataSL},
    {"xmtdisc", 'D', AttributeId::PortXmitDiscardDetails},
    {"rcverr", 'E', AttributeId::PortRcvErrorDetails},
    {"extended_speeds", 'T', AttributeId::PortExtendedSpeedsCounters},
    {"oprcvcounters", 0, AttributeId::PortOpRcvCounters},
    {"flowctlcounters", 0, AttributeId::PortFlowCtlCounters},
    {"vloppackets", 0, AttributeId::PortVLOpPackets},
    {"vlopdata", 0, AttributeId::PortVLOpData},
    {"vlxmitflowctlerrors", 0, AttributeId::PortVLXmitFlowCtlUpdateErrors},
    {"vlxmitcounters", 0, AttributeId::PortVLXmitWaitCounters},
    {"swportvlcong", 0, AttributeId::SwPortVLCongestion},
    {"rcvcc", 0, AttributeId::PortRcvConCtrl},
    {"slrcvfecn", 0, AttributeId::PortSLRcvFECN},
    {"slrcvbecn", 0, AttributeId::PortSLRcvBECN},
    {"xmitcc", 0, AttributeId::PortXmitConCtrl},
    {"vlxmittimecc", 0, AttributeId::PortVLXmitTimeCong},
    {"smplctl", 'c', AttributeId::PortSamplesControl},
    {"extended", 'x', AttributeId::PortCountersExtended},
}};

/// The counters that a reset mask selects; with no mask, all.
Result<std::vector<std::size_t>> countersInMask(const Attribute& group, const std::optional<std::string>& text)
{
    std::vector<std::size_t> fields = counterFields(group);
    if (fields.empty())
        return failure("{} has no counters to reset", group.name);
    if (!text)
        return fields;
    const unsigned bits = group.fields[fieldIndex(group.id, "CounterSelect")].bits == 64 ? 64 : 32;
    const auto mask = parseDiagnosticsNumber(*text);
    if (!mask || *mask > allOnes(bits))
        return failure("\"{}\" is not a reset mask of at most {} bits, such as 0x0fff", printable(*text), bits);
    std::erase_if(fields,
                  [&](std::size_t field) { return (*mask >> group.fields[field].resetBit.value_or(0) & 1) == 0; });
    if (fields.empty())
        return failure("the reset mask {} selects no counter of {}; leave it out to reset them all", *text, group.name);
    if (!encodeReset(group, fields))
        return failure("{} can only be reset as a whole; leave the mask out", group.name);
    return fields;
}

Result<PmaCapabilities> readCapabilities(Destination& destination)
{
    constexpr AttributeId id = AttributeId::PmaClassPortInfo;
    return destination.read({{{destination.endport, id}}}).map([](const Readings& readings) {
        PmaCapabilities capabilities;
        capabilities.mask = static_cast<std::uint16_t>(readings.front().values[fieldIndex(id, "CapabilityMask")]);
        capabilities.mask2 = static_cast<std::uint32_t>(readings.front().values[fieldIndex(id, "CapabilityMask2")]);
        return capabilities;
    });
}

/// One command line, made definite.
struct PerfqueryJob {
    enum class Form : std::uint8_t { EachPort, SumByUs, SumByDevice };

    AttributeId group{};
    PmaCapabilities capabilities;
    std::vector<PortIndex> ports;
    Form form = Form::EachPort;
    /// An adapter's port was asked for as port 0, and perfquery then calls it that.
    bool calledPort0 = false;
};

std::vector<PortIndex> portsWithCounters(const Destination& destination)
{
    const Node& node = destination.node();
    if (node.isSwitch())
        return {node.ports.begin() + (node.enhancedPort0 ? 0 : 1), node.ports.end()};
    if (node.portCount() > 1)
        printMessage(localized("only port {} of {} is covered: each of the others has a LID of its own",
                               destination.numberOf(destination.endport), destination.name()));
    return {destination.endport};
}

/// Prints what answered. `needsAll` makes a port that did not answer a failure.
Result<void> printCounters(Destination& destination, const PerfqueryJob& job, bool needsAll)
{
    ReadRequest request;
    request.allPorts = job.form == PerfqueryJob::Form::SumByDevice;
    request.ignoreOptionMask = true;
    for (const PortIndex port : job.ports)
        request.items.push_back({port, job.group});

    if (job.form != PerfqueryJob::Form::EachPort) {
        return destination.read(request).and_then([&](const Readings& parts) {
            if (std::ranges::count(parts, parts.front().attribute, &Reading::attribute) != std::ssize(parts))
                return Result<void>(
                    failure("these ports differ in their FEC mode, so their counters do not add up; use -l"));
            return printResult(perfqueryText(cappedSum(parts), destination.label, allPortsSelect, job.capabilities));
        });
    }
    const auto response = destination.client.ask(request);
    if (!response)
        return failureOf(response);
    std::string text;
    std::vector<Error> missing;
    for (const PortIndex port : job.ports) {
        const auto reading = std::ranges::find(response->readings, port, &Reading::port);
        if (reading == response->readings.end())
            return failure("port {} was not read", destination.numberOf(port));
        if (reading->state == SampleState::Valid)
            text += perfqueryText(*reading, destination.label, job.calledPort0 ? 0 : destination.numberOf(port),
                                  job.capabilities);
        else
            missing.push_back(destination.explain(*reading));
    }
    if (text.empty())
        return tl::unexpected(missing.front());
    for (const Error& error : missing)
        printMessage(error.message);
    if (auto printed = printResult(text); !printed)
        return printed;
    if (needsAll && !missing.empty())
        return failure("nothing was reset, since not every port could be read");
    return {};
}

Result<void> resetCounters(Destination& destination, const PerfqueryJob& job, std::vector<std::size_t> fields)
{
    const Attribute& group = attribute(job.group);
    std::erase_if(fields, [&](std::size_t field) { return !isSupported(group.fields[field], job.capabilities); });
    if (fields.empty())
        return failure("{} ({}) has none of the counters to reset", destination.label, destination.name());
    ResetRequest request;
    request.allPorts = job.form == PerfqueryJob::Form::SumByDevice;
    for (const PortIndex port : job.ports)
        request.items.push_back({port, job.group, fields});
    return destination.client.ask(std::move(request)).map([](const Response&) {});
}

class PerfqueryCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec& spec) override
    {
        std::vector<Option> all;
        for (std::size_t i = 0; i < perfqueryFlags.size(); ++i) {
            const PerfqueryFlag& flag = perfqueryFlags[i];
            all.push_back({flag.name, flag.letter, "", attribute(flag.group).meaning, setsFlag(m_flagsGiven[i])});
        }
        all.push_back({"all_ports", 'a', "", translatable("add up all ports, or those listed"), setsFlag(m_allPorts)});
        all.push_back({"loop_ports", 'l', "", translatable("print the ports one by one"), setsFlag(m_loop)});
        all.push_back({"reset_after_read", 'r', "", translatable("reset the counters after reading them"),
                       setsFlag(m_resetAfterRead)});
        all.push_back(
            {"Reset_only", 'R', "", translatable("reset the counters without reading them"), setsFlag(m_resetOnly)});
        std::ranges::move(m_destination.options(spec), std::back_inserter(all));
        return all;
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (operands.size() > 3)
            return failure("too many arguments: expected a LID or GUID, ports and a reset mask");
        const auto operand = [&](std::size_t i) {
            return i < operands.size() ? std::optional(operands[i]) : std::nullopt;
        };
        const bool resets = m_resetAfterRead || m_resetOnly;
        Result<std::vector<std::size_t>> fields;
        if (resets || operand(2))
            fields = countersInMask(attribute(group()), operand(2));
        if (!fields)
            return failureOf(fields);
        const auto numbers = portNumbers(operands);
        if (!numbers)
            return failureOf(numbers);

        auto destination = m_destination.open(spec, operand(0), resets);
        if (!destination)
            return failureOf(destination);
        auto job = plan(*destination, *numbers);
        if (!job)
            return failureOf(job);
        job->calledPort0 = !operands.empty() && *numbers == std::vector<std::uint8_t>{0};
        Result<void> done;
        if (!m_resetOnly)
            done = printCounters(*destination, *job, resets);
        if (done && resets)
            done = resetCounters(*destination, *job, *fields);
        return done.map([] { return ExitStatus::Done; });
    }

private:
    AttributeId group() const
    {
        const auto given = static_cast<std::size_t>(std::ranges::find(m_flagsGiven, true) - m_flagsGiven.begin());
        return given < perfqueryFlags.size() ? perfqueryFlags[given].group : AttributeId::PortCounters;
    }

    /// Empty for all ports. Port 0 of an adapter stands for the one that was addressed.
    Result<std::vector<std::uint8_t>> portNumbers(std::span<const std::string> operands) const
    {
        if (operands.size() > 1)
            return parseDiagnosticsNumber(operands[1]) == allPortsSelect ? std::vector<std::uint8_t>()
                                                                         : parsePortList(operands[1]);
        // Without an address, perfquery takes -a for the local port alone unless -l comes with it.
        const bool all = m_allPorts && (m_loop || !operands.empty());
        return std::vector<std::uint8_t>(all ? 0 : 1, 0);
    }

    Result<PerfqueryJob> plan(Destination& destination, const std::vector<std::uint8_t>& numbers) const
    {
        PerfqueryJob job;
        job.group = group();
        for (const std::uint8_t number : numbers) {
            const auto port = destination.port(number);
            if (!port)
                return failureOf(port);
            if (std::ranges::find(job.ports, *port) == job.ports.end())
                job.ports.push_back(*port);
        }
        const auto capabilities = readCapabilities(destination);
        if (!capabilities)
            return failureOf(capabilities);
        job.capabilities = *capabilities;

        const bool sums = !m_loop && job.group != AttributeId::PortSamplesControl &&
                          (numbers.empty() || (m_allPorts && numbers.size() > 1));
        if (sums)
            job.form = numbers.empty() && capabilities->hasAllPortSelect() ? PerfqueryJob::Form::SumByDevice
                                                                           : PerfqueryJob::Form::SumByUs;
        if (numbers.empty())
            job.ports = job.form == PerfqueryJob::Form::SumByDevice ? std::vector{destination.endport}
                                                                    : portsWithCounters(destination);
        return job;
    }

    DestinationOptions m_destination;
    std::array<bool, perfqueryFlags.size()> m_flagsGiven{};
    bool m_allPorts = false;
    bool m_loop = false;
    bool m_resetAfterRead = false;
    bool m_resetOnly = false;
};

const CliCommandRegistration perfqueryRegistration(
    {"perfquery", "[LID|GUID [PORTS [RESET_MASK]]]",
     translatable("Read or reset one node's counters, with the arguments and output of perfquery"),
     createCliCommand<PerfqueryCommand>});

} // namespace
} // namespace ibscope
