// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/condition.h"

namespace ibscope::filtering {

/// Puts the number of `value`, such as "100 Gb/s", into the condition in its variable's own unit. The unit that is
/// written can choose the measure: a counter's rate, or its share of the link.
Parsed<void> readAmount(const Token& value, Condition& condition);

/// How to write the variable's numbers: divided by `divisor`, and with `symbol` after them.
struct WrittenUnit {
    double divisor = 1;
    std::string_view symbol;
};

WrittenUnit writtenUnitOf(const Variable& variable);

} // namespace ibscope::filtering
