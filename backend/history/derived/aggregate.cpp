// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/aggregate.h"

#include <algorithm>

namespace ibscope {

void CounterSum::add(const Sample& sample)
{
    if (hasValue(sample.state)) {
        value += sample.value;
        ++parts;
    }
    saturated += sample.state == SampleState::Saturated ? 1 : 0;
    silent += sample.state == SampleState::NoReply ? 1 : 0;
    unsupported += sample.state == SampleState::Unsupported ? 1 : 0;
    unusable += sample.state == SampleState::Unreliable || sample.state == SampleState::Damaged ? 1 : 0;
}

std::uint64_t CounterSum::cappedAt(unsigned bits) const
{
    return static_cast<std::uint64_t>(std::min<Wide>(value, allOnes(bits)));
}

Reading cappedSum(std::span<const Reading> readings)
{
    Reading total = readings.back();
    const Attribute& group = attribute(total.attribute);
    for (const std::size_t field : counterFields(group)) {
        CounterSum sum;
        for (const Reading& reading : readings)
            sum.add(reading[field]);
        const unsigned bits = group.fields[field].bits;
        if (sum.parts < readings.size()) {
            total.values[field] = 0;
            total.states[field] = SampleState::Unsupported;
        } else {
            total.values[field] = sum.cappedAt(bits);
            total.states[field] = total.values[field] == allOnes(bits) ? SampleState::Saturated : SampleState::Valid;
        }
    }
    return total;
}

} // namespace ibscope
