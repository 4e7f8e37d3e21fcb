// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

/// Structs as Protocol Buffers messages, for the agent's frames and for recordings alike.
///
/// A struct is a message once `describe(Of<Struct>, member)` gives each of its members a tag. A tag is never changed or
/// used again. A member that is absent keeps its default, so a default of zero must stay zero, and optionals, texts and
/// lists must be empty by default. The alternatives of a variant are tagged by position, so they are only appended.
namespace ibscope::schema {

/// Chooses the overload for a type, wherever that overload is declared.
template <typename Value>
struct Of {};

using Tag = std::uint32_t;

/// Takes the place of the tag for a member that is neither sent nor stored.
struct Untagged {};
constexpr Untagged untagged;

/// Bytes that are not text, and so are not made printable.
struct Opaque {
    std::string bytes;
};

enum class Outcome : std::uint8_t {
    Read,
    Unknown, ///< Well formed, but of a kind that only a later version knows
    Malformed,
};

/// What `enumerators(Of<Enum>)` returns: the numbers that this version knows, and what to make of any other.
struct Enumerators {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    /// With Outcome::Read, `first` stands in for it.
    Outcome ofOthers = Outcome::Malformed;

    template <typename Enum>
    constexpr Enumerators(Enum first, Enum last, Outcome ofOthers)
        : first(static_cast<std::uint64_t>(first)), last(static_cast<std::uint64_t>(last)), ofOthers(ofOthers)
    {
    }
};

/// Whether a list does without an element that is Outcome::Unknown. Otherwise the list's owner is unknown too.
template <typename Value>
constexpr bool isSkippable(Of<Value>)
{
    return false;
}

/// A message that fails this is malformed.
template <typename Value>
bool isSound(Of<Value>, const Value&)
{
    return true;
}

/// Adapts a sound message from another version to this one, and returns the bytes of memory that it has added.
template <typename Value>
std::size_t adapt(Of<Value>, Value&)
{
    return 0;
}

template <typename First, typename Second>
constexpr void describe(Of<std::pair<First, Second>>, auto member)
{
    member(1, &std::pair<First, Second>::first);
    member(2, &std::pair<First, Second>::second);
}

template <typename Value>
concept Scalar = std::is_enum_v<Value> || std::is_unsigned_v<Value>;

struct AnyMember {
    template <typename Value>
    operator Value() const; // NOLINT(google-explicit-constructor)
};

template <typename Value, std::size_t... Positions>
constexpr bool hasMembers(std::index_sequence<Positions...>)
{
    return requires { Value{(void(Positions), AnyMember{})...}; };
}

template <typename Value>
constexpr bool isFullyDescribed()
{
    constexpr std::size_t described = [] {
        std::size_t count = 0;
        describe(Of<Value>{}, [&count](auto, auto) { ++count; });
        return count;
    }();
    if constexpr (std::is_aggregate_v<Value>)
        return !hasMembers<Value>(std::make_index_sequence<described + 1>());
    return true;
}

} // namespace ibscope::schema
