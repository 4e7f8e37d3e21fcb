// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "simulator/model/portcounts.h"
#include "simulator/observations.h"

#include <unordered_map>

namespace ibscope::sim {

class Model;

struct Flow {
    PortIndex from = noPort;
    PortIndex to = noPort;
    /// In bits per second.
    double offered = 0;
    double packetBytes = 2048;
    /// Offers less where it and its like would fill a healthy link.
    bool polite = false;

    /// The ports it leaves by; empty if it does not arrive.
    std::vector<PortIndex> path;
    double wanted = 0;
    double carried = 0;
    /// The position in `path` of the link that holds it back.
    std::optional<std::size_t> bottleneck;
};

struct Damage {
    double packetsPerSecond = 0;
    /// Whether the receiver's RcvErrors follow from the traffic; otherwise the caller sets their rate.
    bool counted = false;
};

/// Shares the links out among the flows and turns the result into the rates of the ports' counts.
class Traffic {
public:
    /// XmitWait that a port has without any bottleneck, as a share of the time that it sends.
    double ambientWait = 0;
    /// Data and wait vary by 10% and packet size by 2% from one reading of a port to the next.
    bool noisy = false;

    explicit Traffic(Model& model);

    std::size_t add(Flow flow);
    void set(std::uint64_t key, Flow flow);
    void offer(std::size_t flow, double bitsPerSecond);
    void setIncast(PortIndex to, std::span<const PortIndex> senders);
    void setIntake(PortIndex receiver, double share);
    void setDamage(PortIndex receiver, Damage damage);

    /// Also starts a new epoch, by which jobs learn that their flows are gone.
    void clear();
    unsigned epoch() const { return m_epoch; }

    void invalidate() { m_stale = true; }
    /// Makes the rates follow whatever has changed, from the model's present on.
    void update();
    /// To be called before a port's counters are read.
    void touch(PortIndex port);

    const std::vector<Flow>& flows() const { return m_flows; }
    PortLoad load(PortIndex port) const;
    double capacity(PortIndex port) const;

private:
    /// One direction of a link, by the port that sends. Rates are per second.
    struct Lane {
        double capacity = 0;
        double healthyCapacity = 0;
        double bitsPerTick = 0;
        double room = 0;
        double demand = 0;
        double bits = 0;
        double packets = 0;
        double heldBack = 0;
        bool limitedElsewhere = false;
        double noiseDrawn = -1;
    };

    void followRoutes();
    void restrainPoliteFlows();
    void shareOut();
    void findBottleneck(Flow& flow);
    void sumUp();
    void publish(PortIndex port);
    void publishSideEffects();

    Model& m_model;
    std::vector<Flow> m_flows;
    std::unordered_map<std::uint64_t, std::size_t> m_flowByKey;
    std::unordered_map<PortIndex, double> m_intake;
    std::unordered_map<PortIndex, Damage> m_damage;
    std::vector<Lane> m_lanes;
    std::map<std::pair<PortIndex, Detail>, double> m_sideEffects;
    std::uint32_t m_routesSeen = 0;
    std::size_t m_flowsRouted = 0;
    unsigned m_epoch = 0;
    bool m_stale = true;
};

} // namespace ibscope::sim
