// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/administrator.h"

namespace ibscope::discovery {

/// Asks the subnet administrator instead of the nodes. It serves one operation, since it remembers LIDs.
class SaProber final : public Prober, public std::enable_shared_from_this<SaProber> {
public:
    SaProber(std::shared_ptr<Administrator> administrator, WorkingTopology& fabric)
        : m_administrator(std::move(administrator)), m_fabric(fabric)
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

    void findLid(Guid portGuid, Observer<Lid> observer);

    /// Whether a port's record was withheld, or could not tell QDR from FDR10.
    bool hasGuessed() const { return m_guessed; }
    bool wasRefusedPorts() const { return m_withheld; }

private:
    struct NodeRecord {
        Lid lid = 0;
        NodeInfo info;
        std::string description;
    };

    void findNode(const RecordKind& kind, std::uint64_t key, Freshness freshness, Observer<NodeRecord> observer);
    void findEndport(PortIndex port, Freshness freshness, Observer<NodeRecord> observer);

    /// A record whose key is the LID of this port's endport, followed by `suffix` where the key is longer.
    void findOfEndport(const RecordKind& kind, PortIndex port, unsigned suffix, Freshness freshness,
                       Observer<Bytes> observer);
    void inferPortFromLink(PortIndex port, Freshness freshness, Observer<PortInfo> observer);
    void checkForFdr10(PortIndex port, Freshness freshness, Observed<PortInfo> seen, Observer<PortInfo> observer);
    void learnPath(PortIndex endport, const Observed<PortInfo>& seen, Observer<PortInfo> observer);

    std::shared_ptr<Administrator> m_administrator;
    WorkingTopology& m_fabric;
    /// What has been asked for afresh, by port GUID.
    std::unordered_map<Guid, Observed<NodeRecord>> m_liveNodes;
    bool m_guessed = false;
    bool m_withheld = false;
};

} // namespace ibscope::discovery
