// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/series.h"

namespace ibscope {

const Field& fieldOf(const Quantity& quantity)
{
    if (const auto* field = std::get_if<FieldRef>(&quantity))
        return attribute(field->attribute).fields.at(field->field);
    return wideField(std::get<Counter>(quantity));
}

} // namespace ibscope
