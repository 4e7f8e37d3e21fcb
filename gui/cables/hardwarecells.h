// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/cables/listing.h"

/// How the parts of the hardware read in a table. What is not known is never shown as 0.
namespace ibscope {

/// "unsupported" or "no reply" where that is why there is no value, and otherwise the dash.
ListCell absentCell(const ReadOutcome& read);
/// Outside text; absentCell() if it is empty.
ListCell outsideTextCell(const std::string& text, const ReadOutcome& read);
ListCell gaugeCell(std::optional<double> value, Unit unit, const ReadOutcome& read);

/// Marked where it is beyond the module's limits.
ListCell levelCell(const Module& module, Level level, std::size_t lane, bool linkUp);
ListCell lengthCell(const Module& module);
/// A rate of 0 reads as less than one error in all the bits counted.
Phrase berPhrase(double ber, double bits);
ListCell berCell(const CableEnd& end, BitErrors kind);
ListCell notesCell(std::span<const HardwareNote> notes);

Phrase levelTitle(Level level);
HardwareNote::Weight weightOf(Margin::Grade grade);

} // namespace ibscope
