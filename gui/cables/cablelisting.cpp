// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/cablelisting.h"

#include "catalog/amounts.h"
#include "gui/cables/hardwarecells.h"

#include <QCoreApplication>

namespace ibscope {
namespace {

struct CableColumn {
    Q_DECLARE_TR_FUNCTIONS(CableColumn)

public:
    enum : std::uint8_t {
        End,
        OtherEnd,
        Margin,
        RawBer,
        EffectiveBer,
        Notes,
        Light,
        Temperature,
        Link,
        PartNumber,
        Serial,
        Length,
        Vendor,
        Type
    };
};

class CableListing : public Listing {
public:
    CableListing(HardwarePtr hardware, LinkFindings findings)
        : m_hardware(std::move(hardware)), m_findings(std::move(findings)), m_cables(listCables(*m_hardware))
    {
        for (Cable& cable : m_cables) {
            if (const HardwareNote* note = m_findings.noteOn(cable.ends[0]))
                cable.weight = std::max(cable.weight, note->weight);
        }
        std::ranges::stable_sort(m_cables, std::greater(), &Cable::weight);
    }

    const TopologyPtr& topology() const override { return m_hardware->topology(); }
    std::size_t size() const override { return m_cables.size(); }
    bool isTroubled(std::size_t item) const override { return m_cables[item].weight != HardwareNote::Weight::Remark; }

    /// The end that has something to say, or else the one with the least margin.
    Selection subject(std::size_t item) const override
    {
        const Cable& cable = m_cables[item];
        for (const PortIndex port : isTroubled(item) ? ports(item) : std::vector<PortIndex>()) {
            const auto notes = notesOn(m_hardware->end(port), *topology());
            if (!notes.empty() && notes.front().weight == cable.weight)
                return Selection::ofPort(port);
        }
        return Selection::ofPort(cable.margin ? cable.marginAt : cable.ends[0]);
    }

    std::vector<PortIndex> ports(std::size_t item) const override
    {
        const auto& ends = m_cables[item].ends;
        return {ends.begin(), std::ranges::find(ends, noPort)};
    }

    bool mentions(std::size_t item, std::string_view text) const override
    {
        return std::ranges::any_of(ports(item), [&](PortIndex port) {
            const Module module = m_hardware->end(port).module;
            return anyMentions({module.serial, module.partNumber, module.vendor, module.type}, text);
        });
    }

    std::string_view filterName(int column) const override
    {
        constexpr std::array names{"node",     "node",        "",     "raw_ber",     "effective_ber", "",
                                   "rx_power", "temperature", "link", "part_number", "serial",        "length",
                                   "vendor",   "module_type"};
        static_assert(names.size() == CableColumn::Type + 1);
        return names[std::size_t(column)];
    }

    ListCell cell(std::size_t item, int column) const override
    {
        const Cable& cable = m_cables[item];
        switch (column) {
        case CableColumn::End:
            return {.text = portPhrase(*topology(), cable.ends[0]), .weight = cable.weight, .port = cable.ends[0]};
        case CableColumn::OtherEnd:
            if (cable.down)
                return {.text = phrase("down"), .value = Cell()};
            return {.text = portPhrase(*topology(), cable.ends[1]), .port = cable.ends[1]};
        case CableColumn::Margin:
            return marginCell(item);
        case CableColumn::RawBer:
        case CableColumn::EffectiveBer:
            return worseEnd(item, std::greater(), [column](const CableEnd& end) {
                return berCell(end, column == CableColumn::RawBer ? BitErrors::Raw : BitErrors::Effective);
            });
        case CableColumn::Light:
            return worseEnd(item, std::less(), [&](const CableEnd& end) {
                const auto& lanes = end.module.lanes;
                const auto darkest =
                    std::ranges::find(lanes, end.module.lowest(Level::RxPower), &Module::Lane::rxPower);
                return darkest == lanes.end()
                           ? absentCell(end.module.read)
                           : levelCell(end.module, Level::RxPower, darkest - lanes.begin(), !cable.down);
            });
        case CableColumn::Temperature:
            return worseEnd(item, std::greater(),
                            [](const CableEnd& end) { return levelCell(end.module, Level::Temperature, 0, true); });
        case CableColumn::Notes:
            return notesOfBoth(item);
        case CableColumn::Link:
            return cable.down ? ListCell{.text = phrase("down")}
                              : outsideTextCell(rateName(linkRateOf(*topology(), cable.ends[0])), {});
        case CableColumn::Length:
            return worseEnd(item, std::greater(), [](const CableEnd& end) { return lengthCell(end.module); });
        default:
            return textOfBoth(item, column == CableColumn::PartNumber ? &Module::partNumber
                                    : column == CableColumn::Serial   ? &Module::serial
                                    : column == CableColumn::Vendor   ? &Module::vendor
                                                                      : &Module::type);
        }
    }

private:
    ListCell marginCell(std::size_t item) const
    {
        const Cable& cable = m_cables[item];
        if (!cable.margin)
            return worseEnd(item, std::less(), [](const CableEnd& end) { return absentCell(end.module.read); });
        const Margin& margin = *cable.margin;
        const std::string distance =
            unitOf(margin.level) == Unit::Dbm
                ? formatFixed(margin.distance, 1) + " dB"
                : wordsOf(gaugeCell(margin.distance, unitOf(margin.level), {}).text, Wording::English);
        // A bare "19 °C" would read as the module's temperature.
        return {.text = margin.distance < 0 ? figurePhrase(distance) : phrase("{} left", figurePhrase(distance)),
                .value = margin.share,
                .toolTip = phrase("{}: {}", portPhrase(*topology(), cable.marginAt), describeMargin(margin)),
                .weight = weightOf(margin.grade),
                .bar = margin.share * 2};
    }

    /// The tooltip has both. An end that gave no reply shows in it, and in the notes.
    ListCell worseEnd(std::size_t item, auto isWorse, const auto& cellOf) const
    {
        ListCell worse;
        std::vector<Phrase> lines;
        for (const PortIndex port : ports(item)) {
            ListCell cell = cellOf(m_hardware->end(port));
            lines.push_back(phrase("{}: {}", portPhrase(*topology(), port), cell.text));
            const auto* number = std::get_if<double>(&*cell.value);
            const auto* held = worse.value ? std::get_if<double>(&*worse.value) : nullptr;
            if (held ? number && isWorse(*number, *held) : number || worse.text == missingPhrase())
                worse = std::move(cell);
        }
        worse.toolTip = lines;
        return worse;
    }

    ListCell textOfBoth(std::size_t item, std::string Module::* member) const
    {
        const Cable& cable = m_cables[item];
        const Module first = m_hardware->end(cable.ends[0]).module;
        const Module second = cable.ends[1] == noPort ? first : m_hardware->end(cable.ends[1]).module;
        if (first.*member == second.*member)
            return outsideTextCell(first.*member, first.read);
        const auto textOf = [member](const Module& module) {
            return (module.*member).empty() ? missingPhrase().text : module.*member;
        };
        return {.text = textOf(first) + " / " + textOf(second)};
    }

    ListCell notesOfBoth(std::size_t item) const
    {
        const Cable& cable = m_cables[item];
        std::vector<HardwareNote> notes = notesOn(m_hardware->end(cable.ends[0]), *topology());
        if (cable.ends[1] != noPort) {
            for (const HardwareNote& note : notesOn(m_hardware->end(cable.ends[1]), *topology()))
                notes.push_back({note.weight, phrase("other end: {}", note.text)});
        }
        return notesCell(m_findings.addedTo(std::move(notes), cable.ends[0]));
    }

    HardwarePtr m_hardware;
    LinkFindings m_findings;
    std::vector<Cable> m_cables;
};

} // namespace

std::vector<TableColumn> cableListColumns()
{
    const QString worse = plainToolTip(CableColumn::tr("That of the worse end."));
    const QString sinceBaseline =
        plainToolTip(CableColumn::tr("That of the worse end, since the baseline or over the chosen stretch."));
    const QString both = plainToolTip(CableColumn::tr("Where the two ends differ, both are given."));
    return {{phrase("End")},
            {phrase("Other end")},
            {phrase("Margin"),
             plainToolTip(CableColumn::tr(
                 "How far the nearest level of either module is from its alarm limit. It sorts by the share of the "
                 "range between the two alarm limits, so that light, heat and voltage can be compared.")),
             true, "share of range"},
            {phrase("Raw BER"), sinceBaseline, true},
            {phrase("Effective BER"), sinceBaseline, true},
            {phrase("Notes")},
            {phrase("Weakest light"), worse, true, "dBm"},
            {phrase("Temperature"), worse, true, "°C"},
            {phrase("Link")},
            {phrase("Part number"), both},
            {phrase("Serial"), both},
            {phrase("Length"), {}, true, "m"},
            {phrase("Vendor"), both},
            {phrase("Type"), both}};
}

ListingPtr makeCableListing(HardwarePtr hardware, const LinkFindings& findings)
{
    return std::make_shared<CableListing>(std::move(hardware), findings);
}

} // namespace ibscope
