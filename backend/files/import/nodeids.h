// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/import/fabricdraft.h"
#include "files/import/linescanner.h"

namespace ibscope {

struct NodeReference {
    NodeType type = NodeType::Adapter;
    Guid guid = 0;
};

/// `Switch 36 "ID"`, which begins a node's record.
struct RecordHead {
    NodeType type = NodeType::Adapter;
    std::uint64_t portCount = 0;
    std::string_view id;
};

/// No blank need follow, since some terminal logs drop tabs.
std::optional<NodeType> takeNodeType(LineScanner& line);
std::optional<RecordHead> takeRecordHead(LineScanner& line);

/// What the quoted ids of a file's records stand for. ibnetdiscover writes a type and a GUID, as in
/// "S-0002c90000000100". In ibsim's net files they are names, and get the GUIDs that ibsim gives them.
class NodeIds {
public:
    explicit NodeIds(Lines lines);

    bool areNames() const { return !m_named.empty(); }
    std::optional<NodeReference> find(std::string_view id) const;

private:
    std::map<std::string_view, NodeReference> m_named;
};

} // namespace ibscope
