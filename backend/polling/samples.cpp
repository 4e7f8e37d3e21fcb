// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/samples.h"

namespace ibscope {

const char* sampleStateName(SampleState state)
{
    switch (state) {
    case SampleState::Valid:
        return translatable("valid");
    case SampleState::Saturated:
        return translatable("saturated");
    case SampleState::Reset:
        return translatable("reset");
    case SampleState::Unsupported:
        return translatable("unsupported");
    case SampleState::Unreliable:
        return translatable("unreliable");
    case SampleState::Damaged:
        return translatable("damaged");
    case SampleState::NoReply:
        break;
    }
    return translatable("no reply");
}

} // namespace ibscope
