// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/access/accessmethod.h"

namespace ibscope {

AccessMethods::AccessMethods(PollingContext& context, AgentBook& agents)
{
    m_byClass[MadClass::Performance] = makePerformanceAccess(context, agents);
    m_byClass[MadClass::Congestion] = makeCongestionAccess(context, agents);
}

} // namespace ibscope
