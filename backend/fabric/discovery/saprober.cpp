// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/saprober.h"

namespace ibscope::discovery {
namespace {

/// An observer of records that hands `observer` what `decode` makes of them.
template <typename Record, typename Value, typename Decode>
Observer<Record> decoding(Observer<Value> observer, Decode decode)
{
    return [observer = std::move(observer), decode](const Observed<Record>& seen) {
        std::optional<Value> value;
        if (seen.given())
            value = decode(seen.value);
        if (value)
            observer({seen, std::move(*value)});
        else
            observer({{seen.given() ? Answer::Silent : seen.answer, seen.stamp, seen.time}});
    };
}

/// Most records hold an SMP's attribute after a LID and two more bytes.
constexpr std::size_t attributeInRecord = 4;

constexpr auto infoOfRecord = [](const auto& record) { return record.info; };

} // namespace

void SaProber::findNode(const RecordKind& kind, std::uint64_t key, Freshness freshness, Observer<NodeRecord> observer)
{
    const auto decode = [](Bytes record) -> std::optional<NodeRecord> {
        const auto info = decodeNodeInfo(record.subspan(attributeInRecord));
        const auto lid = readBigEndian<Lid>(record, 0);
        if (!info || !isUnicastLid(lid))
            return std::nullopt;
        return NodeRecord{lid, *info, *decodeDescription(record.subspan(attributeInRecord + nodeInfoSize))};
    };
    const Stamp before = m_fabric.nextStamp();
    Observer<NodeRecord> remember = [before, self = shared_from_this(),
                                     observer = std::move(observer)](const Observed<NodeRecord>& seen) {
        if (seen.given() && seen.stamp > before)
            self->m_liveNodes[seen.value.info.portGuid] = seen;
        observer(seen);
    };
    m_administrator->find(kind, key, freshness, decoding<Bytes>(std::move(remember), decode));
}

void SaProber::findEndport(PortIndex port, Freshness freshness, Observer<NodeRecord> observer)
{
    const Guid guid = m_fabric.topology().port(m_fabric.topology().endportOf(port)).guid;
    if (const auto live = m_liveNodes.find(guid); live != m_liveNodes.end())
        return observer(Observed<NodeRecord>(live->second));
    findNode(records::nodeByPortGuid, guid, freshness, std::move(observer));
}

void SaProber::findOfEndport(const RecordKind& kind, PortIndex port, unsigned suffix, Freshness freshness,
                             Observer<Bytes> observer)
{
    findEndport(port, freshness,
                [=, self = shared_from_this(), observer = std::move(observer)](const Observed<NodeRecord>& endport) {
                    if (!endport.given())
                        return observer({endport});
                    // In an older table, a LID that has been looked up afresh may stand for another node.
                    const bool live = self->m_liveNodes.contains(endport.value.info.portGuid);
                    const std::uint64_t key =
                        std::uint64_t{endport.value.lid} << (8 * (kind.keySize - sizeof(Lid))) | suffix;
                    self->m_administrator->find(kind, key, live ? Freshness::Live : freshness, observer);
                });
}

void SaProber::findLid(Guid portGuid, Observer<Lid> observer)
{
    findNode(records::nodeByPortGuid, portGuid, Freshness::Live,
             decoding<NodeRecord>(std::move(observer), [](const NodeRecord& record) { return record.lid; }));
}

void SaProber::identifyLocal(Observer<NodeInfo> observer)
{
    // Only physical ports have records. A virtual function has a GUID of its own, and shares its port's LID.
    const auto orByLid = [self = shared_from_this(), observer = std::move(observer)](const Observed<NodeInfo>& seen) {
        const Lid lid = self->m_administrator->localPort().lid;
        if (seen.answer == Answer::NoRecord && isUnicastLid(lid))
            self->identifyLid(lid, observer);
        else
            observer(seen);
    };
    findNode(records::nodeByPortGuid, m_administrator->localPort().portGuid, Freshness::Any,
             decoding<NodeRecord>(Observer<NodeInfo>(orByLid), infoOfRecord));
}

void SaProber::identify(PortIndex port, Observer<NodeInfo> observer)
{
    findNode(records::nodeByPortGuid, m_fabric.topology().port(m_fabric.topology().endportOf(port)).guid,
             Freshness::Live, decoding<NodeRecord>(std::move(observer), infoOfRecord));
}

void SaProber::identifyLid(Lid lid, Observer<NodeInfo> observer)
{
    findNode(records::nodeByLid, lid, Freshness::Live, decoding<NodeRecord>(std::move(observer), infoOfRecord));
}

void SaProber::lookThrough(PortIndex exit, Freshness freshness, Observer<NodeInfo> observer)
{
    const auto onLink = [=, self = shared_from_this()](const Observed<Bytes>& link) {
        if (!link.given())
            return observer({link});
        const std::uint8_t entryPort = link.value[3];
        const auto enteredBy = [entryPort](const NodeRecord& record) {
            NodeInfo info = record.info;
            info.entryPort = entryPort;
            return entryPort >= 1 && entryPort <= info.portCount ? std::optional(info) : std::nullopt;
        };
        // The answer is as old as the link record, whenever the node is looked up.
        Observer<NodeInfo> dated = [observer, stamp = link.stamp](Observed<NodeInfo> seen) {
            seen.stamp = stamp;
            observer(seen);
        };
        self->findNode(records::nodeByLid, readBigEndian<Lid>(link.value, 4), freshness,
                       decoding<NodeRecord>(std::move(dated), enteredBy));
    };
    findOfEndport(records::link, exit, m_fabric.topology().port(exit).number, freshness, onLink);
}

void SaProber::readPort(PortIndex port, Freshness freshness, Observer<PortInfo> observer)
{
    const Topology& topology = m_fabric.topology();
    const auto decode = [&topology, port](Bytes record) {
        return decodePortInfo(record.subspan(attributeInRecord), topology, port);
    };
    observer = [=, self = shared_from_this()](const Observed<PortInfo>& seen) {
        self->checkForFdr10(port, freshness, seen, observer);
    };
    if (topology.endportOf(port) == port) {
        observer = [port, observer, self = shared_from_this()](const Observed<PortInfo>& seen) {
            self->learnPath(port, seen, observer);
        };
    } else {
        observer = [=, self = shared_from_this()](const Observed<PortInfo>& seen) {
            if (seen.answer == Answer::NoRecord)
                self->inferPortFromLink(port, freshness, observer);
            else
                observer(seen);
        };
    }
    findOfEndport(records::portInfo, port, topology.port(port).number, freshness,
                  decoding<Bytes>(std::move(observer), decode));
}

/// FDR10 reads as QDR and carries a quarter more. Only a vendor SMP tells them apart, so between two devices that can
/// run both the speed is unknown.
void SaProber::checkForFdr10(PortIndex port, Freshness freshness, Observed<PortInfo> seen, Observer<PortInfo> observer)
{
    if (!seen.given() || seen.value.rate.speed != LinkSpeed::Qdr || !mayRunFdr10(m_fabric.topology().nodeOf(port)))
        return observer(seen);
    lookThrough(port, freshness,
                [seen, self = shared_from_this(), observer = std::move(observer)](const Observed<NodeInfo>& peer) {
                    Observed<PortInfo> checked = seen;
                    if (!peer.given() ||
                        mayRunFdr10({.vendorId = peer.value.vendorId, .deviceId = peer.value.deviceId}))
                        checked.value.rate.speed = LinkSpeed::Unknown;
                    self->m_guessed |= checked.value.rate.speed == LinkSpeed::Unknown;
                    observer(checked);
                });
}

/// A manager may withhold the record of a switch port that is down, or that is in none of our partitions. Without a
/// link record either, its state stays unknown.
void SaProber::inferPortFromLink(PortIndex port, Freshness freshness, Observer<PortInfo> observer)
{
    m_guessed = m_withheld = true;
    findOfEndport(records::link, port, m_fabric.topology().port(port).number, freshness,
                  [observer = std::move(observer)](const Observed<Bytes>& link) {
                      if (link.given())
                          observer({link, {.physicalState = PhysicalState::LinkUp}});
                      else if (link.answer == Answer::NoRecord)
                          observer({{Answer::Given, link.stamp, link.time}, {}});
                      else
                          observer({link});
                  });
}

void SaProber::learnPath(PortIndex endport, const Observed<PortInfo>& seen, Observer<PortInfo> observer)
{
    const auto known = m_fabric.paths.find(endport);
    if (!seen.given() || (known != m_fabric.paths.end() && known->second.lid == seen.value.lid))
        return observer(seen);
    const auto onPath = [=, &fabric = m_fabric, observer = std::move(observer)](const Observed<Bytes>& path) {
        if (path.answer == Answer::Unasked)
            return observer({path});
        if (path.given()) {
            const bool leavesSubnet = path.value[47] > 1;
            const Gid gid{readBigEndian<std::uint64_t>(path.value, 8), readBigEndian<Guid>(path.value, 16)};
            fabric.paths[endport] = {.lid = seen.value.lid,
                                     .serviceLevel = static_cast<std::uint8_t>(path.value[53] & 0xf),
                                     .pKey = readBigEndian<std::uint16_t>(path.value, 50),
                                     .gid = leavesSubnet ? std::optional(gid) : std::nullopt};
        }
        observer(seen);
    };
    m_administrator->find(records::path, m_fabric.topology().port(endport).guid, Freshness::Any, onPath);
}

void SaProber::readDescription(PortIndex endport, Observer<std::string> observer)
{
    findEndport(endport, Freshness::Any,
                decoding<NodeRecord>(std::move(observer), [](const NodeRecord& record) { return record.description; }));
}

void SaProber::readSwitch(PortIndex endport, Observer<SwitchInfo> observer)
{
    const auto decode = [](Bytes record) { return decodeSwitchInfo(record.subspan(attributeInRecord)); };
    findOfEndport(records::switchInfo, endport, 0, Freshness::Any, decoding<Bytes>(std::move(observer), decode));
}

void SaProber::readForwarding(PortIndex endport, std::uint16_t block, Observer<ForwardingBlock> observer)
{
    const auto decode = [](Bytes record) { return decodeForwardingBlock(record.last(subnetAttributeSize)); };
    findOfEndport(records::forwarding, endport, block, Freshness::Live, decoding<Bytes>(std::move(observer), decode));
}

} // namespace ibscope::discovery
