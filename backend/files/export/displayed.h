// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

// The form of an export that has the window's units and local time.
namespace ibscope {

struct DisplayedColumn {
    std::string heading;
    /// Turns the exact form's numbers into the heading's unit.
    double factor = 1;
};

/// `name` is that of the exact form, which tells the unit: it ends in a Measurement::key(), or in a unit in brackets.
/// A column has one unit throughout, so that a spreadsheet can add it up.
DisplayedColumn displayedColumn(const std::string& name);

/// Six significant digits, and more where the whole part has them.
std::string displayedNumber(double number);

struct DisplayedTime {
    /// "2027-01-02T04:00:00.250". LibreOffice takes this for a date in any locale, but not with a blank or a zone.
    std::string text;
    /// "CET". It tells apart the two hours that have one name when summer time ends.
    std::string zone;
};

DisplayedTime displayedTime(Time time);

} // namespace ibscope
