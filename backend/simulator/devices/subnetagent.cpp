// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/subnetagent.h"

namespace ibscope::sim {
namespace {

enum SubnetAttribute : std::uint16_t {
    NodeDescription = 0x10,
    NodeInfo = 0x11,
    SwitchInfo = 0x12,
    GuidInfo = 0x14,
    PortInfo = 0x15,
    PartitionTable = 0x16,
    ServiceLevelMap = 0x17,
    LaneArbitration = 0x18,
    LinearForwardingTable = 0x19,
    MulticastForwardingTable = 0x1b,
    PortInfoExtended = 0x33,
    MellanoxPortInfo = 0xff90,
};

class SubnetRequest {
public:
    SubnetRequest(Model& model, Exchange& exchange)
        : m_model(model),
          m_exchange(exchange),
          m_index(model.topology.port(exchange.entry).node),
          m_node(model.topology.node(m_index)),
          m_reply(exchange.data().first(64))
    {
        std::ranges::copy(m_reply, m_given.begin());
        clearBytes(m_reply);
    }

    Status serve()
    {
        switch (m_exchange.attributeId()) {
        case PortInfo:
            return portInfo();
        case SwitchInfo:
            return switchInfo();
        case LinearForwardingTable:
            return forwardingTable();
        case PortInfoExtended:
            return portInfoExtended();
        case MellanoxPortInfo:
            return mellanoxPortInfo();
        case MulticastForwardingTable:
            return m_node.isSwitch() ? storedTable() : Status::Unsupported;
        case GuidInfo:
        case PartitionTable:
        case ServiceLevelMap:
        case LaneArbitration:
            return storedTable();
        default:
            return m_exchange.isSet() ? Status::Unsupported : identity();
        }
    }

private:
    Status identity()
    {
        if (m_exchange.attributeId() == NodeInfo)
            writeNodeInfo(m_model, m_exchange.entry, m_reply);
        else if (m_exchange.attributeId() == NodeDescription)
            writeNodeDescription(m_node, m_reply);
        else if (m_exchange.attributeId() != managerInfoId || !writeManagerInfo(m_model, m_exchange.endport, m_reply))
            return Status::Unsupported;
        return Status::Done;
    }

    /// The top bit of the modifier says that the asker knows extended speeds.
    PortIndex selectedPort() const
    {
        const std::uint32_t number = m_exchange.modifier() & 0x7fffffff;
        if (number == 0 && !m_node.isSwitch())
            return m_exchange.entry;
        return number < m_node.ports.size() ? m_node.ports[number] : noPort;
    }

    Status portInfo()
    {
        const PortIndex port = selectedPort();
        if (port == noPort)
            return Status::BadField;
        const bool isEndport = m_model.topology.endportOf(port) == port;
        if (m_exchange.isSet()) {
            if (const auto lid = readBigEndian<Lid>(m_given, 16); isEndport && isUnicastLid(lid))
                m_model.setLid(port, lid, m_given[34] & 7);
            if (const auto state = static_cast<PortState>(m_given[32] & 15); state != PortState::Unknown)
                m_model.setPortState(port, std::clamp(state, PortState::Init, PortState::Active));
        }
        writePortInfo(m_model, port, m_exchange.entry, m_reply);
        const Protect& protection = m_model.nodes[m_index].protection;
        if (isEndport && (protection.managementLevel == 0 || m_exchange.key() == protection.managementKey))
            writeBigEndian(m_reply, 0, protection.managementKey);
        return Status::Done;
    }

    Status switchInfo()
    {
        if (!m_node.isSwitch())
            return Status::Unsupported;
        if (m_exchange.isSet() && (m_given[11] & 0x04) != 0)
            m_model.nodes[m_index].portStateChanged = false;
        writeSwitchInfo(m_model, m_index, m_reply);
        return Status::Done;
    }

    Status forwardingTable()
    {
        if (!m_node.isSwitch())
            return Status::Unsupported;
        const std::size_t block = m_exchange.modifier();
        if (!isUnicastLid(block * lidsPerForwardingBlock + 1))
            return Status::BadField;
        if (m_exchange.isSet())
            m_model.setForwarding(m_index, block * lidsPerForwardingBlock, m_given);
        writeForwardingBlock(m_model, m_index, block, m_reply);
        return Status::Done;
    }

    Status portInfoExtended()
    {
        if ((m_model.topology.port(m_exchange.endport).capabilityMask2 & 0x0002) == 0)
            return Status::Unsupported;
        const PortIndex port = selectedPort();
        if (port == noPort)
            return Status::BadField;
        m_reply[3] = 1; // FEC modes are reported
        m_reply[5] = m_model.ports[port].fecMode;
        return Status::Done;
    }

    Status mellanoxPortInfo()
    {
        if (m_node.vendorId != mellanoxVendorId)
            return Status::Unsupported;
        const PortIndex port = selectedPort();
        if (port == noPort)
            return Status::BadField;
        const Port& described = m_model.topology.port(port);
        m_reply[7] = m_reply[11] = described.enabledRate.speed >= LinkSpeed::Fdr10 ? 1 : 0;
        m_reply[15] = described.rate.speed == LinkSpeed::Fdr10 ? 1 : 0;
        return Status::Done;
    }

    /// Tables that a subnet manager writes and reads back, and that steer nothing here.
    Status storedTable()
    {
        const StoredKey key{m_exchange.endport, MadClass::Subnet, m_exchange.attributeId(), m_exchange.modifier()};
        if (m_exchange.isSet())
            std::ranges::copy(m_given, m_model.stored[key].begin());
        if (const auto found = m_model.stored.find(key); found != m_model.stored.end())
            std::copy_n(found->second.begin(), m_reply.size(), m_reply.begin());
        else if (key.wireId == PartitionTable && (key.modifier & 0xffff) == 0)
            writePartitionTable(m_model, m_reply);
        else if (key.wireId == GuidInfo && key.modifier == 0)
            writeBigEndian(m_reply, 0, m_model.topology.port(m_exchange.endport).guid);
        return Status::Done;
    }

    Model& m_model;
    Exchange& m_exchange;
    NodeIndex m_index;
    const Node& m_node;
    std::span<std::uint8_t> m_reply;
    std::array<std::uint8_t, 64> m_given{};
};

} // namespace

Status serveSubnet(Model& model, Exchange& exchange)
{
    SimulatedNode& node = model.nodeOf(exchange.entry);
    const Protect& protection = node.protection;
    if (protection.managementKey != 0 && exchange.key() != protection.managementKey &&
        (exchange.isSet() || protection.managementLevel >= 2)) {
        if (node.managementKeyViolations < allOnes(16))
            ++node.managementKeyViolations;
        return Status::WrongKey;
    }
    return SubnetRequest(model, exchange).serve();
}

} // namespace ibscope::sim
