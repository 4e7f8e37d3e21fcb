// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/source.h"

#include <filesystem>
#include <stdexcept>

namespace ibscope::test {

template <typename Value>
void require(const Result<Value>& result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
}

/// Cables up fabrics of any shape, all at 4xEDR.
class FabricSketch {
public:
    NodeIndex addSwitch(const std::string& name, unsigned hosts = 0);
    NodeIndex addHost(const std::string& name, NodeIndex leaf);
    /// On the next free port of each. Gives the end at `first`.
    PortIndex join(NodeIndex first, NodeIndex second);

    static FabricSketch torus(const std::vector<unsigned>& lengths, unsigned hostsPerSwitch);
    static FabricSketch dragonfly(unsigned groupSize, unsigned hostsPerSwitch);
    /// Three tiers. Each pod has `width` leaves and spines, and each leaf `width` hosts.
    static FabricSketch fatTree(unsigned pods, unsigned width);

    Topology topology;

private:
    NodeIndex addNamed(const std::string& name, NodeType type, std::uint8_t ports);
    PortIndex freePortOf(NodeIndex node);
};

/// When sweep number `second` of the known recording was taken.
Time knownTime(int second);

/// Two minutes, swept each second, whose figures follow from arithmetic.
///
/// leaf01 and leaf02 have hosts on ports 1 and 2, spine01 on 3 and 4, and spine02 on 5. gpu01 has an adapter on
/// port 1 of each leaf. Every port sends 10 Gb/s with no errors and no wait, and QP1Dropped is unsupported, except:
/// - leaf01 port 3 sends 25 Gb/s up to the marker "reseated" at second 60, and 50 Gb/s from then on;
/// - leaf01 port 4 counts 2 symbol errors a second;
/// - leaf01 port 5 runs at 1x;
/// - leaf02 port 3 does not answer in seconds 30 to 39, and is cleared at 80;
/// - leaf02 port 4 has its symbol errors saturated;
/// - the congestion threshold is 15 on leaf01 and 4 on leaf02.
void writeKnownRecording(const std::filesystem::path& path);

} // namespace ibscope::test
