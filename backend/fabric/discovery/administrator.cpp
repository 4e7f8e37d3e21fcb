// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/discovery/administrator.h"

#include <algorithm>

namespace ibscope::discovery {
namespace {

constexpr std::size_t recordStrideOffset = 44;
constexpr std::size_t firstRecordOffset = 56;
constexpr std::uint16_t noRecordsStatus = 0x0300;
/// All queries share one node's window, wherever the manager runs.
constexpr Guid administratorWindow = ~Guid{0};
constexpr Duration tableResponseTime = std::chrono::seconds(10);

std::uint64_t keyOfRecord(const RecordKind& kind, Bytes record)
{
    std::uint64_t key = 0;
    for (const std::uint8_t byte : record.subspan(kind.keyOffset, kind.keySize))
        key = key << 8 | byte;
    return key;
}

Answer answerOfAdministrator(const MadReply& reply)
{
    if (reply.outcome == Outcome::Rejected)
        return reply.status == noRecordsStatus ? Answer::NoRecord : Answer::Silent;
    return Answer::Unasked;
}

} // namespace

MadRequest Administrator::request(std::uint16_t attributeId) const
{
    return {.madClass = MadClass::Administration,
            .attributeId = attributeId,
            .address = {.lid = m_local.managerLid, .serviceLevel = m_local.managerServiceLevel},
            .node = administratorWindow,
            .retries = 2};
}

MadRequest Administrator::requestFor(const RecordKind& kind) const
{
    MadRequest result = request(kind.attributeId);
    result.data.resize(kind.size);
    if (kind.attributeId == records::path.attributeId) {
        constexpr std::uint64_t sourceGidReversibleAndCount = 1U << 3 | 1U << 11 | 1U << 12;
        result.componentMask = sourceGidReversibleAndCount;
        writeBigEndian(result.data, 8, m_local.subnetPrefix);
        writeBigEndian(result.data, 24, m_local.subnetPrefix);
        writeBigEndian(result.data, 32, m_local.portGuid);
        result.data[49] = 0x81;
    }
    return result;
}

void Administrator::checkAlive(std::function<void(bool)> done)
{
    if (!isUnicastLid(m_local.managerLid))
        return done(false);
    constexpr std::uint16_t classPortInfo = 0x01;
    // Where a manager has died, its host's kernel replies that the request is not supported.
    m_engine.submit(request(classPortInfo), [done = std::move(done)](const MadReply& reply) {
        done(reply.answered() || (reply.outcome == Outcome::NoReply && reply.status != 0));
    });
}

void Administrator::fetchTables(bool withPaths, const std::function<void()>& done)
{
    std::vector kinds{records::nodeByLid, records::portInfo, records::switchInfo, records::link};
    if (withPaths)
        kinds.push_back(records::path);
    const auto waiting = std::make_shared<std::size_t>(kinds.size());
    for (const RecordKind& kind : kinds) {
        MadRequest query = requestFor(kind);
        query.method = MadMethod::GetTable;
        query.responseTime = tableResponseTime;
        query.retries = 1;
        m_engine.submit(std::move(query),
                        [=, self = shared_from_this(), stamp = m_fabric.nextStamp()](const MadReply& reply) {
                            if (reply.answered())
                                self->keepTable(kind, stamp, reply);
                            if (--*waiting == 0)
                                done();
                        });
    }
}

void Administrator::keepTable(const RecordKind& kind, Stamp stamp, const MadReply& reply)
{
    const std::size_t stride = readBigEndian<std::uint16_t>(reply.bytes, recordStrideOffset) * std::size_t{8};
    // A table of exactly one packet may be one that was cut there, and ibsim leaves the end of such a packet undefined.
    if (stride < kind.size || reply.bytes.size() == madSize)
        return;
    Table& table = m_tables[kind.attributeId] = {.asked = {Answer::Given, stamp, reply.time},
                                                 .bytes = {reply.bytes.begin() + firstRecordOffset, reply.bytes.end()},
                                                 .stride = stride};
    if (kind.attributeId == records::portInfo.attributeId) {
        constexpr std::size_t managementKeyOffset = 4;
        for (std::size_t key = managementKeyOffset; key < table.bytes.size(); key += stride)
            std::fill_n(&table.bytes[key], std::min(sizeof(std::uint64_t), table.bytes.size() - key), 0);
    }
}

Bytes Administrator::Table::find(const RecordKind& kind, std::uint64_t key)
{
    const auto [index, isNew] = indexes.try_emplace(kind.keyMask);
    for (std::size_t offset = 0; isNew && offset + kind.size <= bytes.size(); offset += stride)
        index->second.try_emplace(keyOfRecord(kind, Bytes(bytes).subspan(offset)), offset);
    const auto found = index->second.find(key);
    return found == index->second.end() ? Bytes() : Bytes(bytes).subspan(found->second, kind.size);
}

void Administrator::find(const RecordKind& kind, std::uint64_t key, Freshness freshness, Observer<Bytes> observer)
{
    if (const auto table = m_tables.find(kind.attributeId); freshness == Freshness::Any && table != m_tables.end()) {
        if (const Bytes record = table->second.find(kind, key); !record.empty())
            return observer({table->second.asked, record});
    }
    const Stamp stamp = m_fabric.nextStamp();
    if (!isUnicastLid(m_local.managerLid))
        return observer({{Answer::Unasked, stamp, {}}});

    MadRequest query = requestFor(kind);
    query.componentMask |= kind.keyMask;
    for (std::size_t byte = 0; byte < kind.keySize; ++byte)
        query.data[kind.keyOffset + byte] = static_cast<std::uint8_t>(key >> (8 * (kind.keySize - 1 - byte)));
    m_engine.submit(std::move(query), [=, observer = std::move(observer)](const MadReply& reply) {
        if (!reply.answered())
            return observer({{answerOfAdministrator(reply), stamp, reply.time}});
        const Bytes record = reply.bytes.subspan(firstRecordOffset);
        // A node that is asked for by one of its further LIDs may be given under its base LID.
        const bool byAnyLid = kind.attributeId == records::nodeByLid.attributeId && kind.keySize == sizeof(Lid);
        const unsigned lmcBits = byAnyLid ? 7 : 0;
        if (record.size() < kind.size || keyOfRecord(kind, record) >> lmcBits != key >> lmcBits)
            return observer({{Answer::Silent, stamp, reply.time}});
        observer({{Answer::Given, stamp, reply.time}, record.first(kind.size)});
    });
}

} // namespace ibscope::discovery
