// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/recording/database.h"
#include "history/store/store.h"

#include <shared_mutex>
#include <unordered_map>

namespace ibscope::store {

/// The parts that were read last, kept for the next redraw. Any thread may ask.
class PartCache {
public:
    static constexpr std::size_t usualCapacity = std::size_t{96} << 20;

    explicit PartCache(std::size_t capacity = usualCapacity) : m_capacity(capacity) {}

    std::uint64_t newOwner() { return ++m_owners; }

    /// Calls `load` unless it has that part of `owner`.
    Blob get(std::uint64_t owner, std::int64_t id, const std::function<Blob()>& load);

private:
    using Key = std::pair<std::uint64_t, std::int64_t>;
    struct Hash {
        std::size_t operator()(const Key& key) const { return key.first << 48 ^ static_cast<std::size_t>(key.second); }
    };

    const std::size_t m_capacity;
    std::atomic<std::uint64_t> m_owners = 0;
    /// The lines of a chart are fetched side by side, and each asks for thousands of parts.
    std::shared_mutex m_mutex;
    std::unordered_map<Key, Blob, Hash> m_parts;
    std::deque<Key> m_order;
    std::size_t m_bytes = 0;
};

/// Reads a recording's parts, and remembers what could not be read. Any thread may ask.
class PartLoader {
public:
    /// The queries of `store` hear of parts that are refused or gone.
    PartLoader(std::shared_ptr<Database> database, std::string name, const Store& store, PartCache& cache)
        : m_database(std::move(database)), m_name(std::move(name)), m_store(store), m_cache(cache)
    {
    }

    Database& database() const { return *m_database; }
    const std::string& name() const { return m_name; }

    /// Those of a segment that has its entry. They must not outlive the loader.
    std::shared_ptr<const Parts> partsOf(const Segment& segment);
    Blob load(std::int64_t id);

    void report(std::string sentence);
    std::vector<std::string> damage() const;

private:
    class PartsOnDisk;

    Blob read(std::int64_t id);

    std::shared_ptr<Database> m_database;
    std::string m_name;
    const Store& m_store;
    PartCache& m_cache;
    const std::uint64_t m_cacheOwner = m_cache.newOwner();
    std::shared_ptr<std::atomic<std::size_t>> m_heldBytes = std::make_shared<std::atomic<std::size_t>>();
    mutable std::mutex m_mutex;
    std::vector<std::string> m_damage;
};

} // namespace ibscope::store
