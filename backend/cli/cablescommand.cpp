// SPDX-License-Identifier: GPL-3.0-or-later
#include "catalog/amounts.h"
#include "cli/clicommand.h"
#include "cli/console.h"
#include "cli/readhardware.h"
#include "cli/reportoptions.h"
#include "fabric/portfacts.h"
#include "files/export/hardwaretables.h"

namespace ibscope {
namespace {

std::vector<std::string> lineOfEnd(const CableEnd& end, const Topology& topology, bool isFirst)
{
    const Module& module = end.module;
    const auto level = [&](Level which) {
        const auto value = module.lowest(which);
        return value ? formatFixed(*value, 1, unitOf(which)) : "";
    };
    const auto ber = [&](BitErrors kind) {
        const auto rate = end.counts.ber(kind);
        return rate ? formatMetric(Measurement::of(metricOf(kind)), *rate) : "";
    };
    const auto margin = worstMargin(module, topology.port(end.port).linked());
    return {(isFirst ? "" : "  ") + describePort(topology, end.port),
            module.partNumber,
            module.serial,
            module.metres ? fmt::format("{:g} m", *module.metres) : "",
            level(Level::Temperature),
            level(Level::RxPower),
            margin ? formatFixed(margin->share * 100, 0) + '%' : "",
            ber(BitErrors::Raw),
            ber(BitErrors::Effective),
            wordsOf(joinNotes(notesOn(end, topology)))};
}

Result<void> printCables(const Hardware& hardware, std::span<const Cable> cables)
{
    std::vector<std::vector<std::string>> rows{{localized("Port"), localized("Part number"), localized("Serial"),
                                                localized("Length"), localized("Temperature"),
                                                localized("Weakest lane"), localized("Margin"), localized("Raw BER"),
                                                localized("Effective BER"), localized("Notes")}};
    std::size_t modules = 0;
    std::size_t counted = 0;
    for (const Cable& cable : cables) {
        for (const PortIndex port : endsOf({&cable, 1})) {
            const CableEnd end = hardware.end(port);
            rows.push_back(lineOfEnd(end, *hardware.topology(), port == cable.ends[0]));
            modules += end.module.read.valid() ? 1 : 0;
            counted += end.counts.bits > 0 ? 1 : 0;
        }
    }
    return printColumns(rows).and_then([&] {
        return printResult('\n' +
                           localized("Cables: {}, ends: {}, modules read: {}, ends with a BER: {}", cables.size(),
                                     rows.size() - 1, modules, counted) +
                           '\n');
    });
}

/// Scripts get a row for every port with a link, so the links inside switches follow the cables.
std::vector<PortIndex> withInternalLinks(std::vector<PortIndex> ends, const ChosenHardware& chosen)
{
    const Topology& topology = *chosen.hardware.topology();
    const std::set<PortIndex> named(chosen.ports.begin(), chosen.ports.end());
    for (PortIndex port = 0; port < topology.ports().size(); ++port) {
        if (topology.port(port).linked() && topology.nodeOf(port).present && isInternalLink(topology, port) &&
            (named.empty() || named.contains(port) || named.contains(topology.port(port).peer)))
            ends.push_back(port);
    }
    return ends;
}

class CablesCommand : public CliCommand {
public:
    std::vector<Option> options(SourceSpec&) override
    {
        std::vector<Option> all = m_stretch.options(translatable("Only the cables of these nodes"));
        all.push_back(exportFormatOption(m_format));
        all.push_back({"duration", 0, "SECONDS",
                       translatable("How long to count bit errors on a live fabric. The default is 2; 0 reads once"),
                       [this](std::string_view text) {
                           return parseDuration(text).map([this](Duration span) { m_counting = span; });
                       }});
        return all;
    }

    Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string>) override
    {
        if (m_counting && spec.kind == SourceSpec::Kind::File)
            return failure("--duration is for a live fabric. In a recording, choose the time with --from and --to.");
        HardwareQuestions questions{.attributes = {AttributeId::GeneralInfo},
                                    .chosenOnly = true,
                                    .counting = m_counting.value_or(std::chrono::seconds(2))};
        std::ranges::copy(cableAttributes(), std::back_inserter(questions.attributes));
        return readHardware(spec, m_stretch, questions)
            .and_then([this](const ChosenHardware& chosen) {
                const std::vector<Cable> cables = listCables(chosen.hardware, chosen.ports);
                if (m_format == ExportFormat::Text)
                    return printCables(chosen.hardware, cables);
                return exportTable(tabulateCableEnds(chosen.hardware, withInternalLinks(endsOf(cables), chosen)),
                                   m_format, printResult, [](double) { return !stopRequested(); });
            })
            .map([] { return ExitStatus::Done; });
    }

private:
    StretchOptions m_stretch;
    ExportFormat m_format = ExportFormat::Text;
    std::optional<Duration> m_counting;
};

const CliCommandRegistration cablesRegistration({"cables", "",
                                                 translatable("List the cables with their modules and bit error rates"),
                                                 createCliCommand<CablesCommand>});

} // namespace
} // namespace ibscope
