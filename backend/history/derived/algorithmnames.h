// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/history.h"

namespace ibscope {

/// What an adapter calls its congestion algorithm and that one's parameters. Empty where it is not known.
struct AlgorithmNames {
    std::string algorithm;
    std::vector<std::string> parameters;

    /// For a field of CongestionAlgorithm: the parameter's own name, or else the field's.
    const std::string& of(const Field& field) const;
};

/// From the text of the fact `parameters`.
std::vector<std::string> parameterNamesIn(std::string_view fact);

/// One for each of `ports`.
std::vector<AlgorithmNames> algorithmNamesAt(const History& history, std::span<const PortId> ports, Time time,
                                             const std::stop_token& stop = {});

} // namespace ibscope
