// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "schema/description.h"

#include <protozero/pbf_reader.hpp>

#include <array>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace ibscope::schema {

/// Sums of a few such times cannot overflow.
constexpr Duration longestDuration = std::chrono::years(1000);

/// A message that goes beyond these is malformed.
struct ReadLimits {
    /// Asked before memory is taken for a list; false refuses the message.
    std::function<bool(std::size_t bytes)> admit;
    TimeRange times;
    /// Added to each time after it has been checked.
    Duration shift{0};
    std::size_t longestText = std::numeric_limits<std::size_t>::max();
    std::size_t mostElements = std::numeric_limits<std::size_t>::max();
    /// Time::min() and Time::max() pass too, as they are.
    bool openEnds = false;
};

/// Reads one message from untrusted bytes. It checks every size, number and enumerator, makes all text
/// printable, and skips fields that it does not know.
class Reader {
public:
    explicit Reader(ReadLimits limits) : m_limits(std::move(limits)) {}

    /// With Outcome::Unknown, `message` has the members that could be understood.
    template <typename Value>
    Outcome read(std::string_view bytes, Value& message)
    {
        m_unknown = false;
        m_depth = 0;
        try {
            getBody(Fields(bytes.data(), bytes.size()), message);
        } catch (const protozero::exception&) {
            return Outcome::Malformed;
        }
        return m_unknown ? Outcome::Unknown : Outcome::Read;
    }

private:
    using Fields = protozero::pbf_reader;
    using WireType = protozero::pbf_wire_type;

    static void require(bool condition)
    {
        if (!condition)
            throw protozero::exception();
    }

    static Fields& expect(Fields& fields, WireType type)
    {
        require(fields.wire_type() == type);
        return fields;
    }

    template <typename Value>
    void getBody(Fields fields, Value& message)
    {
        // A message may hold others of its kind, and each takes room on the stack.
        constexpr unsigned deepest = 32;
        require(++m_depth <= deepest);
        const bool unknownBefore = std::exchange(m_unknown, false);
        while (fields.next()) {
            bool taken = false;
            describe(Of<Value>{}, [&, wanted = fields.tag()](auto tag, auto member) {
                if constexpr (!std::is_same_v<decltype(tag), Untagged>) {
                    if (static_cast<Tag>(tag) == wanted) {
                        this->get(fields, message.*member);
                        taken = true;
                    }
                }
            });
            if (!taken)
                fields.skip();
        }
        if (!m_unknown) {
            require(isSound(Of<Value>{}, std::as_const(message)));
            if (const std::size_t added = adapt(Of<Value>{}, message); added > 0)
                require(m_limits.admit(added));
        }
        --m_depth;
        m_unknown |= unknownBefore;
    }

    template <typename... Alternatives>
    void getBody(Fields fields, std::variant<Alternatives...>& choice)
    {
        require(static_cast<bool>(fields));
        bool chosen = false;
        while (fields.next()) {
            const Tag wanted = fields.tag();
            if (wanted > sizeof...(Alternatives)) {
                fields.skip();
                continue;
            }
            require(!std::exchange(chosen, true));
            const Fields inner = expect(fields, WireType::length_delimited).get_message();
            Tag tag = 0;
            ((++tag == wanted ? getBody(inner, choice.template emplace<Alternatives>()) : void()), ...);
        }
        m_unknown |= !chosen;
    }

    template <typename Element>
    void getBody(Fields fields, std::vector<Element>& elements)
    {
        while (fields.next(1))
            get(fields, elements);
    }

    template <typename Element, std::size_t Size>
    void getBody(Fields fields, std::array<Element, Size>& elements)
    {
        while (fields.next()) {
            require(fields.tag() <= Size);
            get(fields, elements[fields.tag() - 1]);
        }
    }

    template <Scalar Value>
    Value scalarOf(std::uint64_t number)
    {
        if constexpr (std::is_enum_v<Value>) {
            const Enumerators known = enumerators(Of<Value>{});
            if (number < known.first || number > known.last) {
                require(known.ofOthers != Outcome::Malformed);
                m_unknown |= known.ofOthers == Outcome::Unknown;
                number = known.first;
            }
        } else {
            require(number <= std::numeric_limits<Value>::max());
        }
        return static_cast<Value>(number);
    }

    template <typename Value>
    void get(Fields& fields, Value& value)
    {
        if constexpr (Scalar<Value>)
            value = scalarOf<Value>(expect(fields, WireType::varint).get_uint64());
        else
            getBody(expect(fields, WireType::length_delimited).get_message(), value);
    }

    static void get(Fields& fields, double& value) { value = expect(fields, WireType::fixed64).get_double(); }
    static void get(Fields& fields, Opaque& value)
    {
        value.bytes = expect(fields, WireType::length_delimited).get_bytes();
    }

    static void get(Fields& fields, Duration& duration)
    {
        duration = Duration(expect(fields, WireType::varint).get_int64());
        require(duration >= Duration::zero() && duration <= longestDuration);
    }

    void get(Fields& fields, Time& time)
    {
        time = Time(Duration(expect(fields, WireType::varint).get_sint64()));
        if (m_limits.openEnds && (time == Time::min() || time == Time::max()))
            return;
        require(m_limits.times.contains(time));
        time += m_limits.shift;
    }

    void get(Fields& fields, std::string& text)
    {
        const protozero::data_view view = expect(fields, WireType::length_delimited).get_view();
        require(view.size() <= m_limits.longestText);
        text = printable(std::string_view(view.data(), view.size()));
    }

    template <typename Value>
    void get(Fields& fields, std::optional<Value>& value)
    {
        get(fields, value.emplace());
    }

    template <typename Element>
    void get(Fields& fields, std::vector<Element>& elements)
    {
        if constexpr (Scalar<Element>) {
            const auto numbers = expect(fields, WireType::length_delimited).get_packed_uint64();
            makeRoom(elements, numbers.size());
            for (const std::uint64_t number : numbers)
                append(elements, [&](Element& element) { element = scalarOf<Element>(number); });
        } else {
            if (elements.size() == elements.capacity())
                makeRoom(elements, countOfThisTag(fields));
            append(elements, [&](Element& element) { this->get(fields, element); });
        }
    }

    template <typename Key, typename Value>
    void get(Fields& fields, std::map<Key, Value>& entries)
    {
        std::pair<Key, Value> entry;
        require(entries.size() < m_limits.mostElements && m_limits.admit(sizeof entry));
        get(fields, entry);
        entries.insert(std::move(entry));
    }

    /// The current field and those that follow.
    static std::size_t countOfThisTag(Fields fields)
    {
        const Tag tag = fields.tag();
        std::size_t count = 1;
        for (fields.skip(); fields.next(tag); fields.skip())
            ++count;
        return count;
    }

    template <typename Element>
    void makeRoom(std::vector<Element>& elements, std::size_t more) const
    {
        const std::size_t count = elements.size() + more;
        require(count <= m_limits.mostElements && m_limits.admit(count * sizeof(Element)));
        elements.reserve(count);
    }

    template <typename Element, typename Fill>
    void append(std::vector<Element>& elements, Fill fill)
    {
        const bool unknownBefore = std::exchange(m_unknown, false);
        fill(elements.emplace_back());
        if (m_unknown && isSkippable(Of<Element>{})) {
            elements.pop_back();
            m_unknown = false;
        }
        m_unknown |= unknownBefore;
    }

    ReadLimits m_limits;
    unsigned m_depth = 0;
    /// Something in the message under way is from a later version.
    bool m_unknown = false;
};

} // namespace ibscope::schema
