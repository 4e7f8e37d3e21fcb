// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/codec/statecodec.h"

#include "history/codec/records.h"
#include "history/codec/sensibletimes.h"
#include "schema/updates.h"

#include <ranges>
#include <set>

namespace ibscope::store {
namespace {

/// The latest comes first.
std::vector<Segment> stateSegmentsAt(const Store& store, Time time)
{
    return store.read([&](const Contents& contents) {
        std::vector<Segment> needed;
        std::set<std::uint32_t> complete;
        for (const Segment& segment : std::views::reverse(contents.states)) {
            if (segment.from > time || complete.contains(segment.stateKind))
                continue;
            needed.push_back(segment);
            if (segment.standsAlone)
                complete.insert(segment.stateKind);
        }
        return needed;
    });
}

bool holdsFacts(const Segment& segment)
{
    return segment.stateKind == StateUpdate(Facts()).index();
}

} // namespace

Segment packState(const StateUpdate& state, Time sweep, std::uint64_t topologySerial)
{
    Segment segment{.kind = SegmentKind::State,
                    .from = sweep,
                    .to = sweep,
                    .serial = topologySerial,
                    .stateKind = static_cast<std::uint32_t>(state.index()),
                    .standsAlone = replacesEarlier(state)};
    segment.setParts({makeBlob(compress(encodeRecord(state, sensibleTimes)))});
    return segment;
}

std::optional<StateUpdate> unpackState(const Segment& segment, const MemoryLimit& memoryLimit)
{
    MemoryUse memory(memoryLimit);
    const Blob blob = segment.part(0);
    const auto record = blob ? memory.unpack(*blob) : std::nullopt;
    StateUpdate state;
    if (!record || decodeRecord(*record, state, memory, sensibleTimes) != schema::Outcome::Read)
        return std::nullopt;
    return state;
}

StatesInForce storedStatesAt(const Store& store, Time time)
{
    StatesInForce inForce;
    const std::vector<Segment> latestFirst = stateSegmentsAt(store, time);
    for (const Segment& segment : std::views::reverse(latestFirst)) {
        if (auto state = holdsFacts(segment) ? std::nullopt : unpackState(segment, store.memoryLimit()))
            inForce.takeState(std::move(*state));
    }
    if (std::ranges::any_of(latestFirst, holdsFacts))
        inForce.takeState(storedFactsAt(store, time, {}));
    return inForce;
}

Facts storedFactsAt(const Store& store, Time time, std::span<const Guid> nodes)
{
    // They come a few at a time, and merging each few into all the rest would take quadratic time.
    Facts changes;
    const std::vector<Segment> latestFirst = stateSegmentsAt(store, time);
    for (const Segment& segment : std::views::reverse(latestFirst)) {
        auto state = holdsFacts(segment) && !store.stopped() ? unpackState(segment, store.memoryLimit()) : std::nullopt;
        if (auto* facts = state ? std::get_if<Facts>(&*state) : nullptr)
            std::ranges::move(facts->list, std::back_inserter(changes.list));
    }
    Facts inForce;
    carryForward(inForce, factsOfNodes(std::move(changes), nodes));
    return inForce;
}

} // namespace ibscope::store
