// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/readingdraft.h"

#include <cmath>

namespace ibscope {

ReadingDraft& ReadingDraft::set(std::string_view name, std::optional<double> number)
{
    const std::size_t position = fieldIndex(m_reading.attribute, name);
    const Field& field = attribute(m_reading.attribute).fields[position];
    if (!number || !std::isfinite(*number))
        return *this;
    const std::uint64_t bits = unscaledValue(field, *number);
    if (std::abs(scaledValue(field, bits) - *number) < field.scale.factor) {
        m_reading.values[position] = bits;
        m_reading.states[position] = m_reading.state = SampleState::Valid;
    }
    return *this;
}

void ReadingDraft::addTo(std::vector<Reading>& readings)
{
    if (m_reading.state == SampleState::Valid)
        readings.push_back(std::move(m_reading));
}

} // namespace ibscope
