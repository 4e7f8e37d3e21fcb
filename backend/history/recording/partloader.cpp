// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/recording/partloader.h"

namespace ibscope::store {
namespace {

/// A part counts as held for as long as anyone has it: a replay has all of a run's at once.
struct HeldPart {
    HeldPart(std::shared_ptr<std::atomic<std::size_t>> total, std::size_t size) : total(std::move(total)), size(size) {}
    HeldPart(const HeldPart&) = delete;
    HeldPart& operator=(const HeldPart&) = delete;
    ~HeldPart() { *total -= size; }

    std::shared_ptr<std::atomic<std::size_t>> total;
    std::size_t size;
    Bytes content;
};

} // namespace

Blob PartCache::get(std::uint64_t owner, std::int64_t id, const std::function<Blob()>& load)
{
    constexpr std::size_t bytesPerEntry = 128;
    {
        const std::shared_lock lock(m_mutex);
        if (const auto cached = m_parts.find({owner, id}); cached != m_parts.end())
            return cached->second;
    }
    Blob blob = load();
    if (!blob)
        return nullptr;
    const std::scoped_lock lock(m_mutex);
    if (m_parts.emplace(Key{owner, id}, blob).second) {
        m_order.emplace_back(owner, id);
        m_bytes += blob->size() + bytesPerEntry;
    }
    for (; m_bytes > m_capacity; m_order.pop_front())
        m_bytes -= m_parts.extract(m_order.front()).mapped()->size() + bytesPerEntry;
    return blob;
}

class PartLoader::PartsOnDisk final : public Parts {
public:
    PartsOnDisk(PartLoader& loader, const Segment& segment)
        : m_loader(loader), m_entry(segment.entry), m_kind(segment.kind), m_range{segment.from, segment.to}
    {
    }

    Blob part(std::size_t number) const override
    {
        const std::uint64_t refusals = m_loader.m_store.refusals();
        Blob blob = m_loader.load(partId(m_entry, number));
        // What was refused is not damaged.
        if (blob || m_loader.m_store.refusals() != refusals)
            return blob;
        if (m_loader.database().hasDropped(m_entry)) {
            m_loader.m_store.noteOvertaken();
        } else if (m_kind == SegmentKind::Topology) {
            m_loader.report(localized("A version of the topology in {} is damaged; an earlier one stands in for it.",
                                      m_loader.name()));
        } else if (m_kind == SegmentKind::State) {
            m_loader.report(localized("A record of the fabric's state in {} is damaged.", m_loader.name()));
        } else {
            m_loader.report(localized("Some samples from {} to {} in {} are damaged, and show as missing.",
                                      formatTime(m_range.from), formatTime(m_range.to), m_loader.name()));
        }
        return nullptr;
    }

private:
    PartLoader& m_loader;
    std::int64_t m_entry;
    SegmentKind m_kind;
    TimeRange m_range;
};

std::shared_ptr<const Parts> PartLoader::partsOf(const Segment& segment)
{
    return std::make_shared<PartsOnDisk>(*this, segment);
}

Blob PartLoader::load(std::int64_t id)
{
    return m_cache.get(m_cacheOwner, id, [this, id] { return read(id); });
}

Blob PartLoader::read(std::int64_t id)
{
    const auto row = m_database->read(Table::Parts, id);
    const auto size = row ? m_store.memoryLimit().sizeOf(row->packed) : std::nullopt;
    if (!size)
        return nullptr;
    const auto held = std::make_shared<HeldPart>(m_heldBytes, *size);
    if (m_heldBytes->fetch_add(*size) + *size > m_store.memoryLimit().bytes()) {
        m_store.noteRefusal();
        return nullptr;
    }
    auto content = row->unpack();
    if (!content)
        return nullptr;
    held->content = std::move(*content);
    return {held, &held->content};
}

void PartLoader::report(std::string sentence)
{
    constexpr std::size_t mostSentences = 20;
    const std::scoped_lock lock(m_mutex);
    if (m_store.memoryLimit().exceeded() || m_damage.size() > mostSentences ||
        std::ranges::find(m_damage, sentence) != m_damage.end())
        return;
    m_damage.push_back(m_damage.size() < mostSentences ? std::move(sentence)
                                                       : localized("More of {} is damaged.", m_name));
}

std::vector<std::string> PartLoader::damage() const
{
    const std::scoped_lock lock(m_mutex);
    return m_damage;
}

} // namespace ibscope::store
