// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulator/devices/subnetagent.h"

namespace ibscope::sim {
namespace {

constexpr std::size_t recordsOffset = 56;

enum RecordKind : std::uint16_t {
    AdministratorInfo = 0x01,
    NodeRecord = 0x11,
    PortInfoRecord = 0x12,
    SwitchInfoRecord = 0x14,
    ForwardingRecord = 0x15,
    ManagerInfoRecord = 0x18,
    LinkRecord = 0x20,
    PathRecord = 0x35,
};

/// A field that a query can select by: its bit in the component mask and its bytes in the record.
struct Component {
    RecordKind kind;
    unsigned bit;
    std::size_t offset;
    std::size_t size;
};

constexpr std::array<Component, 18> selectableComponents{{
    {NodeRecord, 0, 0, 2},
    {NodeRecord, 4, 6, 1},
    {NodeRecord, 6, 8, 8},
    {NodeRecord, 7, 16, 8},
    {NodeRecord, 8, 24, 8},
    {NodeRecord, 14, 44, 64},
    {PortInfoRecord, 0, 0, 2},
    {PortInfoRecord, 1, 2, 1},
    {SwitchInfoRecord, 0, 0, 2},
    {ForwardingRecord, 0, 0, 2},
    {ForwardingRecord, 1, 2, 2},
    {ManagerInfoRecord, 0, 0, 2},
    {LinkRecord, 0, 0, 2},
    {LinkRecord, 1, 2, 1},
    {LinkRecord, 2, 3, 1},
    {LinkRecord, 3, 4, 2},
    {PathRecord, 2, 8, 16},
    {PathRecord, 3, 24, 16},
}};

/// Collects the records that match a query, behind room for the headers.
class RecordQuery {
public:
    RecordQuery(Model& model, Exchange& exchange)
        : m_model(model),
          m_topology(model.topology),
          m_kind(static_cast<RecordKind>(exchange.attributeId())),
          m_mask(readBigEndian<std::uint64_t>(exchange.mad, 48)),
          m_wanted(exchange.data(recordsOffset)),
          m_table(exchange.table)
    {
        m_table.assign(exchange.mad.begin(), exchange.mad.begin() + recordsOffset);
    }

    std::size_t stride() const { return m_stride; }

    Status collect()
    {
        switch (m_kind) {
        case AdministratorInfo:
            addAdministratorInfo();
            break;
        case ManagerInfoRecord:
            addManagers();
            break;
        case NodeRecord:
            forEndports(&RecordQuery::addNode);
            break;
        case PortInfoRecord:
            forEndports(&RecordQuery::addPorts);
            break;
        case SwitchInfoRecord:
            forEndports(&RecordQuery::addSwitch);
            break;
        case ForwardingRecord:
            if (!asksFor(0) && !asksFor(1))
                return Status::TooFewComponents;
            forEndports(&RecordQuery::addForwarding);
            break;
        case LinkRecord:
            forEndports(&RecordQuery::addLinks);
            break;
        case PathRecord:
            return addPaths();
        default:
            return Status::Unsupported;
        }
        return Status::Done;
    }

private:
    bool asksFor(unsigned bit) const { return (m_mask >> bit & 1) != 0; }
    Lid lidOf(PortIndex port) const { return m_topology.port(m_topology.endportOf(port)).lid; }

    /// The endports that the manager can reach, or the one whose LID is component `lidBit`.
    void forEndports(void (RecordQuery::*add)(PortIndex), unsigned lidBit = 0, std::size_t lidOffset = 0)
    {
        const auto isKnown = [&](PortIndex endport) {
            return endport != noPort && lidOf(endport) != 0 &&
                   (endport == m_topology.localPort || m_model.sharesPartition(endport)) &&
                   (endport == m_model.managerPort() ||
                    m_model.follow(m_model.managerPort(), lidOf(endport)) != noPort);
        };
        if (asksFor(lidBit)) {
            if (const PortIndex endport = m_model.ownerOf(readBigEndian<Lid>(m_wanted, lidOffset)); isKnown(endport))
                (this->*add)(endport);
            return;
        }
        for (PortIndex endport = 0; endport < m_topology.ports().size(); ++endport) {
            if (m_topology.endportOf(endport) == endport && isKnown(endport))
                (this->*add)(endport);
        }
    }

    template <typename Writer>
    void addRecord(std::size_t stride, Lid lid, Writer write)
    {
        m_stride = stride;
        m_table.resize(m_table.size() + stride);
        const auto record = std::span(m_table).last(stride);
        writeBigEndian(record, 0, lid);
        write(record);
        if (!matches(record))
            m_table.resize(m_table.size() - stride);
    }

    bool matches(std::span<const std::uint8_t> record) const
    {
        constexpr unsigned capabilityMaskBit = 7;
        if (m_kind == PortInfoRecord && asksFor(capabilityMaskBit) &&
            (readBigEndian<std::uint32_t>(m_wanted, 24) & ~readBigEndian<std::uint32_t>(record, 24)) != 0)
            return false;
        return m_mask == 0 || std::ranges::all_of(selectableComponents, [&](const Component& component) {
                   return component.kind != m_kind || !asksFor(component.bit) ||
                          std::ranges::equal(record.subspan(component.offset, component.size),
                                             m_wanted.subspan(component.offset, component.size));
               });
    }

    std::span<const PortIndex> portsOf(const PortIndex& endport) const
    {
        const Node& node = m_topology.nodeOf(endport);
        return node.isSwitch() ? std::span(node.ports) : std::span(&endport, 1);
    }

    void addAdministratorInfo()
    {
        constexpr Lid versions = 0x0102;
        addRecord(72, versions, [](auto record) { record[7] = 18; });
    }

    void addManagers()
    {
        const auto add = [&](PortIndex endport) {
            addRecord(32, lidOf(endport), [&](auto record) { writeManagerInfo(m_model, endport, record.subspan(4)); });
        };
        add(m_model.managerPort());
        for (const auto& [endport, standby] : m_model.standbyManagers)
            add(endport);
    }

    void addNode(PortIndex endport)
    {
        addRecord(112, lidOf(endport), [&](auto record) {
            writeNodeInfo(m_model, endport, record.subspan(4));
            writeNodeDescription(m_topology.nodeOf(endport), record.subspan(44));
        });
    }

    void addPorts(PortIndex endport)
    {
        for (const PortIndex port : portsOf(endport)) {
            addRecord(72, lidOf(endport), [&](auto record) {
                record[2] = m_topology.port(port).number;
                writePortInfo(m_model, port, endport, record.subspan(4));
            });
        }
    }

    void addSwitch(PortIndex endport)
    {
        if (m_topology.nodeOf(endport).isSwitch())
            addRecord(24, lidOf(endport),
                      [&](auto record) { writeSwitchInfo(m_model, m_topology.port(endport).node, record.subspan(4)); });
    }

    void addForwarding(PortIndex endport)
    {
        if (!m_topology.nodeOf(endport).isSwitch())
            return;
        for (std::uint16_t block = 0; block <= m_model.highestLid() / lidsPerForwardingBlock; ++block) {
            if (asksFor(1) && block != readBigEndian<std::uint16_t>(m_wanted, 2))
                continue;
            addRecord(72, lidOf(endport), [&](auto record) {
                writeBigEndian(record, 2, block);
                writeForwardingBlock(m_model, m_topology.port(endport).node, block, record.subspan(8));
            });
        }
    }

    void addLinks(PortIndex endport)
    {
        for (const PortIndex port : portsOf(endport)) {
            const PortIndex peer = m_topology.port(port).peer;
            if (peer == noPort)
                continue;
            addRecord(8, lidOf(endport), [&](auto record) {
                record[2] = m_topology.port(port).number;
                record[3] = m_topology.port(peer).number;
                writeBigEndian(record, 4, lidOf(peer));
            });
        }
    }

    PortIndex endportWithGid(std::size_t offset) const
    {
        const auto found =
            std::ranges::find(m_topology.ports(), readBigEndian<Guid>(m_wanted, offset + 8), &Port::guid);
        return found == m_topology.ports().end() || found->guid == 0
                   ? noPort
                   : static_cast<PortIndex>(found - m_topology.ports().begin());
    }

    Status addPaths()
    {
        if (!asksFor(3) && !asksFor(5))
            return Status::TooFewComponents;
        m_source = asksFor(5) ? m_model.ownerOf(readBigEndian<Lid>(m_wanted, 42)) : endportWithGid(24);
        if (m_source == noPort)
            return Status::Done;
        if (!asksFor(2) || asksFor(4))
            forEndports(&RecordQuery::addPath, 4, 40);
        else if (const PortIndex destination = endportWithGid(8); destination != noPort)
            addPath(destination);
        return Status::Done;
    }

    void addPath(PortIndex destination)
    {
        constexpr std::uint8_t exactly = 0x80;
        if (m_model.follow(m_source, lidOf(destination)) == noPort)
            return;
        addRecord(64, 0, [&](auto record) {
            writeBigEndian(record, 8, simulatedSubnetPrefix);
            writeBigEndian(record, 16, m_topology.port(destination).guid);
            writeBigEndian(record, 24, simulatedSubnetPrefix);
            writeBigEndian(record, 32, m_topology.port(m_source).guid);
            writeBigEndian(record, 40, lidOf(destination));
            writeBigEndian(record, 42, lidOf(m_source));
            record[49] = 0x80; // Reversible
            writeBigEndian(record, 50, m_model.requiredPath.pKey.value_or(0xffff));
            record[53] = m_model.requiredPath.serviceLevel.value_or(0);
            record[54] = exactly | 5;  // MTU 4096
            record[55] = exactly | 3;  // The rate is always given as 10 Gb/s
            record[56] = exactly | 18; // Packet lifetime
        });
    }

    Model& m_model;
    const Topology& m_topology;
    RecordKind m_kind;
    std::uint64_t m_mask;
    std::span<const std::uint8_t> m_wanted;
    std::vector<std::uint8_t>& m_table;
    std::size_t m_stride = 0;
    PortIndex m_source = noPort;
};

/// The transfer header, as the kernel leaves it on a table that it has put together.
void markAsWholeTransfer(std::span<std::uint8_t> table)
{
    constexpr std::size_t transferHeaderEnd = 36;
    table[24] = table[25] = 1;
    table[26] = 0x07;
    writeBigEndian<std::uint32_t>(table, 28, 1);
    writeBigEndian(table, 32, static_cast<std::uint32_t>(table.size() - transferHeaderEnd));
}

} // namespace

Status serveAdministration(Model& model, Exchange& exchange)
{
    if (readBigEndian<std::uint64_t>(exchange.mad, 36) != 0)
        return Status::WrongKey;
    if (exchange.isSet())
        return Status::Unsupported;
    RecordQuery query(model, exchange);
    Status status = query.collect();
    std::vector<std::uint8_t>& table = exchange.table;
    const std::size_t bytes = table.size() - recordsOffset;
    writeBigEndian(table, 44, static_cast<std::uint16_t>(bytes > 0 ? query.stride() / 8 : 0));
    if (status == Status::Done && exchange.method() == MadMethod::GetTable) {
        markAsWholeTransfer(table);
        return status;
    }
    if (status == Status::Done)
        status = bytes == 0 ? Status::NoRecords : bytes > query.stride() ? Status::TooManyRecords : status;
    table.resize(status == Status::Done ? table.size() : recordsOffset);
    table.resize(madSize);
    return status;
}

} // namespace ibscope::sim
