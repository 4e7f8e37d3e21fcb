// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <filesystem>

namespace ibscope::test {

/// When sweep number `sweep` of the night's recording started: every 10 s from 02:03:14, local time.
Time nightTime(int sweep);

/// Sweeps 0 to 539 of one Quantum switch, "leaf", whose figures follow from arithmetic. Replies come 30 ms into a
/// sweep.
///
/// Its ports 1 to 4 lead to mlx5_3 down to mlx5_0 of gpu01, and 5 to 8 to gpu02 to gpu05, at 100 Gb/s. Each adapter
/// sends 1 Gb/s. Of the switch's ports:
/// - 1 to 4 send 10, 9, 8 and 7 Gb/s. 5 to 8 send 1 Gb/s, but 7 and 8 send 49.4 Gb/s in sweeps 100 to 299;
/// - 1 loses 50% to waiting, 2 loses 10%, and 5 and 6 lose 5%; 8 loses 90% in sweeps 100 to 299;
/// - 2 counts a symbol error a second, on which its two widths disagree, and its PortRcvErrors is unreliable;
/// - 9 is down, with 77 symbol errors, and is read in every fourth sweep.
///
/// The adapter of gpu05 waits 500 million ticks a second. Both ends of gpu03's cable have saturated data counters in
/// sweeps 450 to 479. Sweeps 400 to 429 are a pause. The link of gpu05 has an event at sweep 50. SampleStatus of
/// port 1 is read as 2 at sweeps 10 to 12, and then as 0 from sweep 20 to 22. Of all congestion settings, only the
/// switch's were read.
void writeNightRecording(const std::filesystem::path& path);

} // namespace ibscope::test
