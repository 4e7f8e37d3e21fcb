// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/phrase.h"
#include "catalog/catalog.h"

namespace ibscope {

/// For people, with three decimals: words as bytes in steps of 1024 ("1.500 KiB"), counts in steps of 1000 ("1.536 k").
std::string formatAmount(std::uint64_t value, Unit unit);

/// For people. `perSecond` is in the unit's own terms; words show as bits, from b/s to Tb/s.
std::string formatRate(double perSecond, Unit unit);

/// A unit with a prefix: numbers in the unit's own terms, divided by `divisor`, are in `symbol`.
struct UnitMultiple {
    double divisor = 1;
    Phrase symbol;
};

/// What formatAmount() and formatRate() would choose, for an axis. A magnitude of 0 gives the unit without a prefix.
UnitMultiple amountMultiple(double magnitude, Unit unit);
UnitMultiple rateMultiple(double perSecond, Unit unit);

/// For people, to four significant digits: "-3.25 dBm", "1.5e-12".
std::string formatGauge(double number, Unit unit);

/// The same with so many decimals, for a column: "-3.3 dBm". What rounds to zero has no sign.
std::string formatFixed(double number, int decimals, Unit unit = Unit::None);

/// A field's value in the words a person wants: masks by name, codes by meaning, the rest as numbers.
Phrase describeValue(const Attribute& attribute, const Field& field, std::uint64_t value);

/// The same for the field at `position` among all of an attribute's `values`. Any part of a wide field stands for the
/// whole: a mask as a list of ports, a GID as an address.
Phrase describeField(const Attribute& attribute, std::size_t position, std::span<const std::uint64_t> values);

/// As the diagnostics print it: decimal, or hexadecimal at the field's full width.
std::string formatRawValue(const Field& field, std::uint64_t value);

} // namespace ibscope
