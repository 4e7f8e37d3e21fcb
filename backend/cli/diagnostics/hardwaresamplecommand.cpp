// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/textfile.h"
#include "catalog/sampling.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/diagnostics/destination.h"
#include "cli/reportoptions.h"
#include "files/export/diagnosticstext.h"
#include "files/export/hardwaresampletable.h"
#include "files/search/portlist.h"

#include <algorithm>

namespace ibscope {
namespace {

Result<std::uint16_t> parseSamplerSelect(std::string_view text)
{
    if (const auto counter = findCounter(text)) {
        const auto* found = std::ranges::find(mandatorySamplerQuantities, *counter);
        if (found != mandatorySamplerQuantities.end())
            return static_cast<std::uint16_t>(found - mandatorySamplerQuantities.begin() + 1);
    }
    const auto code = parseUnsigned(text);
    if (!code || *code == 0 || *code > 0xffff)
        return failure("\"{}\" cannot be sampled: use PortXmitData, PortRcvData, PortXmitPkts, PortRcvPkts, "
                       "PortXmitWait or a CounterSelect code",
                       printable(text));
    return static_cast<std::uint16_t>(*code);
}

std::string hardwareSampleText(const HardwareSample& sample, const Destination& destination, PortIndex port)
{
    std::string text = fmt::format("# PortSamplesResult: {} port {} at {}\n", destination.label,
                                   destination.numberOf(port), formatTime(sample.time));
    text += dottedLine("Tag", fmt::format("{:#06x}", sample.tag));
    text += dottedLine("SampleInterval", std::to_string(sample.intervalTicks));
    for (const HardwareSample::Count& count : sample.counts)
        text += dottedLine(samplerSelectName(count.select),
                           fmt::format("{}{}", count.value, count.saturated ? " (saturated)" : ""));
    return text;
}

class HardwareSampleCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec& spec) override
    {
        constexpr std::uint32_t most = 0xffffffff;
        std::vector<Option> all{
            {"counters", 0, "NAMES",
             translatable(
                 "what to count, with commas between; by default as many of the five standard quantities as fit"),
             [this](std::string_view text) { return setSelects(text); }},
            {"ticks", 0, "N", translatable("the length of a sample, in the device's ticks (1000000)"),
             setsNumber(m_request.intervalTicks, 1U, most)},
            {"rounds", 0, "N", translatable("how many samples to take (1); 0 goes on until stopped"),
             setsNumber(m_rounds, 0U, most)},
            exportFormatOption(m_format),
        };
        std::ranges::move(m_destination.options(spec), std::back_inserter(all));
        return all;
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) override
    {
        if (operands.size() > 2)
            return failure("too many arguments: expected a LID or GUID and a port");
        const auto number = operands.size() == 2 ? parseDiagnosticsNumber(operands[1]) : 0;
        if (!number || *number > 254)
            return failure("\"{}\" is not a port from 0 to 254", printable(operands[1]));
        auto destination = m_destination.open(spec, operands.empty() ? std::nullopt : std::optional(operands[0]), true);
        if (!destination)
            return failureOf(destination);
        if (destination->node().isSwitch() && operands.size() < 2)
            return failure("{} ({}) is a switch: name the port to sample", destination->label, destination->name());
        const auto port = destination->port(static_cast<unsigned>(*number));
        if (!port)
            return failureOf(port);
        m_request.port = *port;

        const auto sampled =
            chooseDefaultSelects(*destination).and_then([&] { return takeHardwareSamples(*destination); });
        Result<void> printed;
        if (!m_samples.empty())
            printed = exportTable(hardwareSampleTable(m_samples, *destination->client.topology(), *port), m_format,
                                  printResult);
        return sampled.and_then([&] { return printed; }).map([] { return ExitStatus::Done; });
    }

private:
    Result<void> setSelects(std::string_view text)
    {
        for (const std::string_view name : splitAtCommas(text)) {
            const auto select = parseSamplerSelect(name);
            if (!select)
                return failureOf(select);
            m_request.selects.push_back(*select);
        }
        if (m_request.selects.size() > samplerCounterCount)
            return failure("a sample has at most {} counters", samplerCounterCount);
        return {};
    }

    Result<void> chooseDefaultSelects(Destination& destination)
    {
        if (!m_request.selects.empty())
            return {};
        return destination.read({{{m_request.port, AttributeId::PortSamplesControl}}})
            .map([this](const Readings& control) {
                const std::size_t count = std::clamp<std::size_t>(samplerCountersPresent(control.front().values), 1,
                                                                  mandatorySamplerQuantities.size());
                for (std::size_t select = 1; select <= count; ++select)
                    m_request.selects.push_back(static_cast<std::uint16_t>(select));
            });
    }

    /// Text is printed as it comes; a table is kept for the end.
    Result<void> takeHardwareSamples(Destination& destination)
    {
        for (std::uint32_t round = 0; (m_rounds == 0 || round < m_rounds) && !stopRequested(); ++round) {
            const auto response = destination.client.ask(m_request);
            if (!response)
                return stopRequested() && round > 0 ? Result<void>() : failureOf(response);
            for (const HardwareSample& sample : hardwareSamplesIn(response->readings)) {
                if (m_format != ExportFormat::Text)
                    m_samples.push_back(sample);
                else if (auto printed = printResult(hardwareSampleText(sample, destination, m_request.port)); !printed)
                    return printed;
            }
        }
        return {};
    }

    DestinationOptions m_destination;
    HardwareSampleRequest m_request{noPort, {}, 1'000'000, 1};
    std::uint32_t m_rounds = 1;
    ExportFormat m_format = ExportFormat::Text;
    std::vector<HardwareSample> m_samples;
};

const CliCommandRegistration
    sampleRegistration({"sample", "[LID|GUID [PORT]]",
                        translatable("Run hardware samples on one port; this writes to the device's sampler"),
                        createCliCommand<HardwareSampleCommand>});

} // namespace
} // namespace ibscope
