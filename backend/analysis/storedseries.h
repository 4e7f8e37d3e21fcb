// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/series.h"
#include "schema/updates.h"

namespace ibscope::schema {

/// A SeriesKey as it is stored and sent.
struct StoredSeries {
    PortIndex port = noPort;
    /// Without it, the series is of `counter`.
    std::optional<FieldRef> field;
    Counter counter{};
    bool errorSum = false;

    static StoredSeries of(const SeriesKey& key)
    {
        const auto* field = std::get_if<FieldRef>(&key.quantity);
        const auto* counter = std::get_if<Counter>(&key.quantity);
        return {key.port, field ? std::optional(*field) : std::nullopt, counter ? *counter : Counter{},
                !field && !counter};
    }

    SeriesKey key() const
    {
        return {port, field ? Quantity(*field) : errorSum ? Quantity(ErrorSum{}) : Quantity(counter)};
    }
};

constexpr Enumerators enumerators(Of<Counter>)
{
    return {allCounters.front(), allCounters.back(), Outcome::Unknown};
}

constexpr void describe(Of<FieldRef>, auto member)
{
    member(1, &FieldRef::attribute);
    member(2, &FieldRef::field);
    member(3, &FieldRef::block);
    member(4, &FieldRef::count);
    member(5, &FieldRef::per);
}

constexpr void describe(Of<StoredSeries>, auto member)
{
    member(1, &StoredSeries::port);
    member(2, &StoredSeries::field);
    member(3, &StoredSeries::counter);
    member(4, &StoredSeries::errorSum);
}

constexpr bool isSkippable(Of<StoredSeries>)
{
    return true;
}

} // namespace ibscope::schema
