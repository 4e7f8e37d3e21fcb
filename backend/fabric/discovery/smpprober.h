// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/workingtopology.h"
#include "mad/engine.h"

namespace ibscope::discovery {

/// Asks the nodes themselves: by directed route, or by LID where no known link leads to them.
class SmpProber final : public Prober, public std::enable_shared_from_this<SmpProber> {
public:
    SmpProber(Engine& engine, WorkingTopology& fabric, Priority priority)
        : m_engine(engine), m_fabric(fabric), m_priority(priority)
    {
    }

    void identifyLocal(Observer<NodeInfo> observer) override;
    void identify(PortIndex port, Observer<NodeInfo> observer) override;
    void identifyLid(Lid lid, Observer<NodeInfo> observer) override;
    void lookThrough(PortIndex exit, Freshness freshness, Observer<NodeInfo> observer) override;
    void readPort(PortIndex port, Freshness freshness, Observer<PortInfo> observer) override;
    void readDescription(PortIndex endport, Observer<std::string> observer) override;
    void readSwitch(PortIndex endport, Observer<SwitchInfo> observer) override;
    void readForwarding(PortIndex endport, std::uint16_t block, Observer<ForwardingBlock> observer) override;

    void readRsFec(PortIndex port, Observer<bool> observer);

    /// Whether a subnet manager that is not switched off answers at this LID.
    void readManager(Lid lid, Observer<bool> observer);

private:
    std::optional<MadRequest> requestTo(PortIndex port, SubnetAttribute attribute, std::uint32_t modifier = 0);
    MadRequest requestToLid(Lid lid, SubnetAttribute attribute) const;
    MadRequest request(SubnetAttribute attribute, std::uint32_t modifier = 0) const;
    void readPortInfo(PortIndex port, bool askForExtendedSpeeds, Observer<PortInfo> observer);
    void readVendorSpeed(PortIndex port, const Observed<PortInfo>& standard, Observer<PortInfo> observer);

    template <typename Value, typename Decode>
    void ask(std::optional<MadRequest> request, Decode decode, Observer<Value> observer);

    Engine& m_engine;
    WorkingTopology& m_fabric;
    Priority m_priority;
};

} // namespace ibscope::discovery
