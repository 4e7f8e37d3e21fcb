// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/counters/widths.h"

namespace ibscope {

void mergeWidths(Counter counter, const Sample& narrow, const Sample& wide, PortSample& sample)
{
    const bool impossible = !isTraffic(counter) && isImpossibleCount(wide.value);
    Sample merged = wide;
    bool differ = false;
    if (!hasValue(narrow.state)) {
        if (impossible)
            merged = {.state = SampleState::Unreliable};
        else if (wide.state == SampleState::Unsupported)
            merged = narrow;
    } else if (impossible || !hasValue(wide.state)) {
        merged = narrow;
        differ = impossible;
    } else if (isError(counter)) {
        merged = narrow.value > wide.value ? narrow : wide;
        differ = narrow.state == SampleState::Saturated ? wide.value < narrow.value : wide.value != narrow.value;
    }
    sample.values[indexOf(counter)] = merged.value;
    sample.states[indexOf(counter)] = merged.state;
    sample.widthsDiffer &= static_cast<std::uint16_t>(~widthBitOf(counter));
    if (differ)
        sample.widthsDiffer |= widthBitOf(counter);
}

} // namespace ibscope
