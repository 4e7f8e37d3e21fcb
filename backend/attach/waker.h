// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/descriptor.h"

#include <sys/eventfd.h>

namespace ibscope::attach {

/// Ends another thread's poll().
class Waker {
public:
    int descriptor() const { return m_event.get(); }
    void wake() const { eventfd_write(descriptor(), 1); }

    /// Call before looking for what there is to do.
    void reset() const
    {
        eventfd_t count = 0;
        eventfd_read(descriptor(), &count);
    }

private:
    Descriptor m_event{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
};

} // namespace ibscope::attach
