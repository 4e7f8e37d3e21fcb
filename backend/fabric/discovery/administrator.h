// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/discovery/workingtopology.h"
#include "mad/engine.h"

namespace ibscope::discovery {

/// A kind of record, and how one of them is named.
struct RecordKind {
    std::uint16_t attributeId = 0;
    std::uint8_t size = 0;
    /// Where in the record its name lies, and the component mask that selects by it.
    std::uint8_t keyOffset = 0;
    std::uint8_t keySize = 0;
    std::uint64_t keyMask = 0;
};

namespace records {
constexpr RecordKind nodeByLid{0x11, 108, 0, 2, 1U << 0};
constexpr RecordKind nodeByPortGuid{0x11, 108, 24, 8, 1U << 8};
/// By LID, then port number.
constexpr RecordKind portInfo{0x12, 68, 0, 3, 0x3};
constexpr RecordKind switchInfo{0x14, 24, 0, 2, 0x1};
/// By LID, then block number.
constexpr RecordKind forwarding{0x15, 72, 0, 4, 0x3};
/// By the LID and number of the port that it starts from.
constexpr RecordKind link{0x20, 6, 0, 3, 0x3};
/// From the local port, by the destination's port GUID.
constexpr RecordKind path{0x35, 64, 16, 8, 1U << 2};
} // namespace records

/// A client of the subnet administrator. Records come from whole tables where those have been fetched and hold them,
/// and are otherwise asked for one by one: a table may be cut short, or refused for its size.
class Administrator : public std::enable_shared_from_this<Administrator> {
public:
    Administrator(Engine& engine, WorkingTopology& fabric, LocalPort local)
        : m_engine(engine), m_fabric(fabric), m_local(std::move(local))
    {
    }

    const LocalPort& localPort() const { return m_local; }

    void checkAlive(std::function<void(bool)> done);
    void fetchTables(bool withPaths, const std::function<void()>& done);

    /// The bytes are valid during the call of the observer only.
    void find(const RecordKind& kind, std::uint64_t key, Freshness freshness, Observer<Bytes> observer);

private:
    struct Table {
        Asked asked;
        std::vector<std::uint8_t> bytes;
        std::size_t stride = 0;
        /// Offsets by key, for each way of naming a record that has been used.
        std::map<std::uint64_t, std::unordered_map<std::uint64_t, std::size_t>> indexes;

        Bytes find(const RecordKind& kind, std::uint64_t key);
    };

    MadRequest request(std::uint16_t attributeId) const;
    MadRequest requestFor(const RecordKind& kind) const;
    void keepTable(const RecordKind& kind, Stamp stamp, const MadReply& reply);

    Engine& m_engine;
    WorkingTopology& m_fabric;
    LocalPort m_local;
    std::map<std::uint16_t, Table> m_tables;
};

} // namespace ibscope::discovery
