// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/attributes.h"
#include "simulator/devices/counterfields.h"
#include "simulator/devices/performanceagent.h"

#include <stdexcept>

namespace ibscope::sim {
namespace {

class ChangeApplier {
public:
    explicit ChangeApplier(Model& model) : m_model(model) {}

    void operator()(const SetProfile& change) const
    {
        m_model.setProfile(m_model.findNode(change.node), change.profile);
    }
    void operator()(const SetCounter& change) const
    {
        showInBothWidths(m_model, portOf(change), change.counter, change.value);
    }

    void operator()(const SetField& change) const
    {
        setField(m_model, portOf(change), change.attribute, change.field, change.value, change.block);
        m_model.traffic.invalidate();
    }

    void operator()(const ClearCounters& change) const
    {
        for (const Counter counter :
             change.counters.empty() ? std::span<const Counter>(allCounters) : std::span(change.counters))
            showInBothWidths(m_model, portOf(change), counter, 0);
    }

    void operator()(const GrowCounter& change) const
    {
        if (!isError(change.counter))
            throw std::out_of_range("Only flows make traffic and XmitWait grow");
        m_model.setErrorRate(portOf(change), change.counter, change.perSecond);
        if (change.counter == Counter::RcvErrors)
            m_model.traffic.setDamage(portOf(change), {change.perSecond});
    }

    void operator()(const DamagePackets& change) const
    {
        m_model.traffic.setDamage(portOf(change), {.packetsPerSecond = change.perSecond, .counted = true});
    }

    void operator()(const Discard& change) const
    {
        const auto cause = static_cast<Detail>(counterCount + static_cast<std::size_t>(change.cause));
        m_model.ports[portOf(change)].counts.setRate(cause, change.perSecond, m_model.seconds());
    }

    void operator()(const SetFlow& change) const
    {
        m_model.traffic.set(change.id, {.from = endportOf(change.from),
                                        .to = endportOf(change.to),
                                        .offered = change.bitsPerSecond,
                                        .packetBytes = change.packetBytes});
    }

    void operator()(const StopTraffic&) const { m_model.traffic.clear(); }

    void operator()(const Incast& change) const
    {
        std::vector<PortIndex> senders;
        senders.reserve(change.from.size());
        for (const PortId sender : change.from)
            senders.push_back(endportOf(sender));
        m_model.traffic.setIncast(endportOf(change.to), senders);
    }

    void operator()(const SlowReceiver& change) const { m_model.traffic.setIntake(portOf(change), change.share); }

    void operator()(const Unplug& change) const
    {
        m_model.ports[portOf(change)].unplugged = true;
        m_model.ports[portOf(change)].downReason = change.reason;
        m_model.updateLink(portOf(change));
    }

    void operator()(const Plug& change) const
    {
        const PortIndex port = portOf(change);
        if (change.to)
            moveCable(port, m_model.findPort(*change.to));
        for (const PortIndex end : endsOf(port)) {
            m_model.ports[end].unplugged = false;
            if (m_model.ports[end].module.pulled)
                setPulled(end, false);
        }
        m_model.updateLink(port);
    }

    void operator()(const Flap& change) const
    {
        (*this)(Unplug{change.port, DownReason::HighBer});
        m_model.after(change.downFor, [*this, port = change.port] { (*this)(Plug{port, {}}); });
        if (change.times == 1)
            return;
        m_model.after(change.period, [*this, next = change]() mutable {
            next.times -= next.times > 0 ? 1 : 0;
            (*this)(next);
        });
    }

    void operator()(const Reboot& change) const
    {
        const NodeIndex node = m_model.findNode(change.node);
        m_model.nodes[node].announcedReboot = change.announced;
        setPower(node, false);
        m_model.after(change.downFor, [*this, node] {
            forget(node);
            setPower(node, true);
        });
    }

    void operator()(const SetLinkRate& change) const
    {
        m_model.setLinkRate(portOf(change), change.rate, change.enabledToo);
    }

    void operator()(const SetFecMode& change) const
    {
        for (const PortIndex end : endsOf(portOf(change)))
            m_model.ports[end].fecMode = change.mode;
    }

    void operator()(const HoldInInit& change) const
    {
        for (const PortIndex end : endsOf(portOf(change)))
            m_model.ports[end].heldInInit = change.held;
        m_model.updateLink(portOf(change));
    }

    void operator()(const SetLid& change) const { m_model.setLid(endportOf(change.port), change.lid, change.lmc); }

    void operator()(const SwapLids& change) const
    {
        const Port first = m_model.topology.port(endportOf(change.first));
        const Port second = m_model.topology.port(endportOf(change.second));
        m_model.setLid(endportOf(change.first), second.lid, second.lmc);
        m_model.setLid(endportOf(change.second), first.lid, first.lmc);
    }

    void operator()(const ClaimGuid& change) const
    {
        m_model.nodes[m_model.findNode(change.node)].claimedGuid = change.claimed;
    }

    void operator()(const Rename& change) const
    {
        Node& node = m_model.topology.node(m_model.findNode(change.node));
        node.name = node.description = change.description;
    }

    void operator()(const RunManager& change) const
    {
        m_model.setManager(change.running ? Manager::BuiltIn : Manager::None, m_model.managerPort());
    }

    void operator()(const SetMadBehaviour& change) const
    {
        for (SimulatedNode& node : nodesOf(change.node))
            node.behaviour = change;
    }

    void operator()(const Intercept& change) const { m_model.intercept = change; }

    void operator()(const ForeignHardwareSample& change) const
    {
        setField(m_model, portOf(change), AttributeId::PortSamplesControl, "PortSelect", change.port.number);
        setField(m_model, portOf(change), AttributeId::PortSamplesControl, "Tag", change.tag);
        startHardwareSample(m_model, portOf(change), 0, 0, toSeconds(change.length));
    }

    void operator()(const Protect& change) const
    {
        for (SimulatedNode& node : nodesOf(change.node))
            node.protection = change;
    }

    void operator()(const RequirePath& change) const { m_model.requiredPath = change; }
    void operator()(const LimitedMember& change) const { m_model.membership = change; }
    void operator()(const VirtualFunction& change) const { m_model.virtualFunction = change.enabled; }

    void operator()(const LoseAdapter& change) const
    {
        m_model.adapterLost = change.lost;
        m_model.adapterLosses += change.lost ? 1 : 0;
    }

    void operator()(const RunStandbyManager& change) const
    {
        m_model.setStandbyManager(endportOf(change.port), change);
    }

    void operator()(const SetLinkLimits& change) const
    {
        for (const PortIndex end : endsOf(portOf(change))) {
            m_model.ports[end].mtu = change.mtu;
            m_model.ports[end].virtualLanes = change.virtualLanes;
        }
    }

    void operator()(const SetVendorBehaviour& change) const
    {
        const auto behaviour = std::make_shared<const SetVendorBehaviour>(change);
        for (SimulatedNode& node : nodesOf(change.node))
            node.vendorBehaviour = behaviour;
    }

    void operator()(const PullCable& change) const { setPulled(portOf(change), true); }

    void operator()(const ReplaceCable& change) const
    {
        setPulled(portOf(change), true);
        m_model.after(change.downFor, [*this, port = portOf(change)] {
            m_model.modules.renew(port);
            for (const PortIndex end : endsOf(port))
                m_model.receivers.heal(end);
            (*this)(Plug{m_model.topology.idOf(port), {}});
        });
    }

    void operator()(const SetModule& change) const { m_model.modules.set(portOf(change), change); }
    void operator()(const SetLight& change) const { m_model.modules.setLight(portOf(change), change); }
    void operator()(const SetBitErrors& change) const { m_model.receivers.set(portOf(change), change); }
    void operator()(const Fade& change) const { m_model.receivers.fade(portOf(change), change); }
    void operator()(const ClearPhyCounters& change) const { m_model.receivers.clear(portOf(change)); }
    void operator()(const SetDiagnosis& change) const { m_model.receivers.setDiagnosis(portOf(change), change); }
    void operator()(const SetChipTemperature& change) const { altered(change.node).celsius = change.celsius; }

    void operator()(const SetModuleTemperature& change) const
    {
        m_model.modules.setTemperature(portOf(change), change.celsius);
    }

    void operator()(const SetFan& change) const
    {
        if (change.rpm)
            altered(change.node).fans[change.tachometer] = *change.rpm;
        else
            altered(change.node).fans.erase(change.tachometer);
    }

    void operator()(const SetFirmware& change) const
    {
        altered(change.node).firmware = change.version;
        altered(change.node).psid = change.psid;
    }

    void operator()(const EnableAlgorithm& change) const
    {
        unsigned& enabled = altered(change.node).enabledAlgorithms;
        enabled = change.enabled ? enabled | 1U << change.slot : enabled & ~(1U << change.slot);
    }

    void operator()(const SetAlgorithmParameter& change) const
    {
        altered(change.node).parameters[{change.slot, change.parameter}] = change.value;
    }

private:
    AlteredNode& altered(Guid node) const { return m_model.alteredNodes[m_model.findNode(node)]; }

    void setPulled(PortIndex port, bool pulled) const
    {
        for (const PortIndex sharer : portsInCage(m_model, port)) {
            m_model.ports[sharer].module.pulled = m_model.ports[sharer].unplugged = pulled;
            m_model.ports[sharer].downReason = DownReason::CableUnplugged;
            m_model.updateLink(sharer);
        }
    }

    template <typename PortChange>
    PortIndex portOf(const PortChange& change) const
    {
        return m_model.findPort(change.port);
    }

    PortIndex endportOf(PortId port) const { return m_model.topology.endportOf(m_model.findPort(port)); }

    std::array<PortIndex, 2> endsOf(PortIndex port) const
    {
        return {port, m_model.ports[port].cable != noPort ? m_model.ports[port].cable : port};
    }

    std::span<SimulatedNode> nodesOf(Guid guid) const
    {
        return guid == everyNode ? std::span(m_model.nodes)
                                 : std::span(m_model.nodes).subspan(m_model.findNode(guid), 1);
    }

    void moveCable(PortIndex port, PortIndex to) const
    {
        // The far plug moves with its cable, unless other links still use it.
        if (const PortIndex left = endsOf(port)[1]; left != to && m_model.modules.kindAt(to) == ModuleKind::None) {
            m_model.ports[to].module = m_model.ports[left].module;
            if (left != port)
                m_model.ports[left].module = {};
        }
        for (const PortIndex end : {port, to}) {
            m_model.ports[end].unplugged = true;
            m_model.ports[end].downReason = DownReason::CableUnplugged;
            m_model.updateLink(end);
            for (const PortIndex former : endsOf(end))
                m_model.ports[former].cable = noPort;
        }
        m_model.ports[port].cable = to;
        m_model.ports[to].cable = port;
        m_model.setLinkRate(port, m_model.ports[port].rate, false);
    }

    void setPower(NodeIndex node, bool on) const
    {
        m_model.nodes[node].poweredOff = !on;
        for (const PortIndex port : std::span(m_model.topology.node(node).ports).subspan(1))
            m_model.updateLink(port);
    }

    /// What a node loses with its power.
    void forget(NodeIndex node) const
    {
        m_model.nodes[node].bootedAt = m_model.seconds();
        for (const PortIndex port : m_model.topology.node(node).ports) {
            if (port == noPort)
                continue;
            m_model.receivers.forget(port);
            for (const Attribute& group : allAttributes()) {
                if (holdsCounters(group.id))
                    resetCounters(m_model, port, group, allOnes(64));
            }
            if (m_model.manager() != Manager::BuiltIn)
                m_model.setLid(port, 0, 0);
        }
    }

    Model& m_model;
};

} // namespace

void applyChange(Model& model, const Change& change)
{
    std::visit(ChangeApplier(model), change);
}

} // namespace ibscope::sim
