// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cables/hardwarecells.h"

#include "catalog/amounts.h"

namespace ibscope {

using NoteWeight = HardwareNote::Weight;

ListCell absentCell(const ReadOutcome& read)
{
    return {.text = read.state && !read.valid() ? statePhrase(*read.state) : missingPhrase(), .value = Cell()};
}

ListCell outsideTextCell(const std::string& text, const ReadOutcome& read)
{
    return text.empty() ? absentCell(read) : ListCell{.text = text};
}

ListCell gaugeCell(std::optional<double> value, Unit unit, const ReadOutcome& read)
{
    if (!value)
        return absentCell(read);
    const std::string text = formatFixed(*value, unit == Unit::Celsius ? 1 : 2, unit);
    // Levels are kept as floats, whose noise does not belong in a file.
    return {.text = figurePhrase(text), .value = std::round(*value * 1e6) / 1e6};
}

NoteWeight weightOf(Margin::Grade grade)
{
    return grade == Margin::Grade::Alarm     ? NoteWeight::Fault
           : grade == Margin::Grade::Warning ? NoteWeight::Warning
                                             : NoteWeight::Remark;
}

ListCell levelCell(const Module& module, Level level, std::size_t lane, bool linkUp)
{
    ListCell cell = gaugeCell(module.value(level, lane), unitOf(level), module.read);
    if (const auto margin = module.margin(level, lane)) {
        cell.toolTip = describeMargin(*margin);
        cell.weight = linkUp || !isOfLane(level) ? weightOf(margin->grade) : NoteWeight::Remark;
    }
    return cell;
}

ListCell lengthCell(const Module& module)
{
    if (!module.metres)
        return absentCell(module.read);
    return {.text = phrase("{} m", figurePhrase(fmt::format("{:.4g}", *module.metres))),
            .value = std::round(*module.metres * 100.0) / 100};
}

Phrase berPhrase(double ber, double bits)
{
    return figurePhrase(ber > 0 ? fmt::format("{:.1e}", ber) : fmt::format("< {:.1e}", 1 / bits));
}

ListCell berCell(const CableEnd& end, BitErrors kind)
{
    const auto ber = end.counts.ber(kind);
    if (!ber)
        return absentCell(end.countersRead);
    return {.text = berPhrase(*ber, end.counts.bits),
            .value = *ber,
            .toolTip = phrase("Errors: {} in {}", countPhrase(end.counts.count(kind).value_or(0)),
                              durationPhrase(end.counts.span))};
}

ListCell notesCell(std::span<const HardwareNote> notes)
{
    return {.text = notes.empty() ? Phrase() : joinNotes(notes)};
}

Phrase levelTitle(Level level)
{
    constexpr std::array titles{translatable("Temperature"), translatable("Voltage"), translatable("Receive power"),
                                translatable("Transmit power"), translatable("Bias")};
    return phrase(titles[static_cast<std::size_t>(level)]);
}

} // namespace ibscope
