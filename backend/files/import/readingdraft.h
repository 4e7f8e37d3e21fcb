// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/samples.h"

namespace ibscope {

/// Makes a reading from the values that a file gives. The other fields are unsupported.
class ReadingDraft {
public:
    ReadingDraft(PortIndex port, AttributeId id, Time time)
        : m_reading{.port = port,
                    .attribute = id,
                    .time = time,
                    .values = std::vector<std::uint64_t>(attribute(id).fields.size()),
                    .states = std::vector(attribute(id).fields.size(), SampleState::Unsupported)}
    {
    }

    /// A gauge's number is in its unit. One that the field cannot hold is left out.
    ReadingDraft& set(std::string_view name, std::optional<double> number);

    /// Adds nothing if no value was set.
    void addTo(std::vector<Reading>& readings);

private:
    Reading m_reading;
};

} // namespace ibscope
