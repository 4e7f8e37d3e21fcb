// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/metric.h"

namespace ibscope {

/// For Prometheus: "ibscope_port_xmit_data_bytes_total" for PortXmitData.
std::string metricName(const Measurement& measurement);
std::string metricHelp(const Measurement& measurement);

} // namespace ibscope
