// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"
#include "schema/description.h"

#include <protozero/pbf_writer.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace ibscope::schema {

/// Appends one message to a string.
class Writer {
public:
    /// Each time is written as the nearest within `times`.
    explicit Writer(std::string& bytes, TimeRange times = {}) : m_bytes(bytes), m_times(times) {}

    template <typename Value>
    void write(const Value& message)
    {
        Fields fields(m_bytes);
        putBody(fields, message);
    }

private:
    using Fields = protozero::pbf_writer;

    template <typename Value>
    void putBody(Fields& fields, const Value& message)
    {
        static_assert(isFullyDescribed<Value>(),
                      "This struct has a member that its describe() lacks: add a line there.");
        static const Value defaults = Value();
        describe(Of<Value>{}, [&](auto tag, auto member) {
            if constexpr (!std::is_same_v<decltype(tag), Untagged>) {
                if (!isZero(message.*member) || !isZero(defaults.*member))
                    this->put(fields, tag, message.*member);
            }
        });
    }

    template <typename... Alternatives>
    void putBody(Fields& fields, const std::variant<Alternatives...>& choice)
    {
        std::visit([&](const auto& chosen) { this->putMessage(fields, static_cast<Tag>(choice.index() + 1), chosen); },
                   choice);
    }

    template <typename Element>
    void putBody(Fields& fields, const std::vector<Element>& elements)
    {
        put(fields, 1, elements);
    }

    template <typename Element, std::size_t Size>
    void putBody(Fields& fields, const std::array<Element, Size>& elements)
    {
        for (Tag tag = 1; tag <= Size; ++tag)
            put(fields, tag, elements[tag - 1]);
    }

    template <typename Value>
    static bool isZero(const Value& value)
    {
        if constexpr (Scalar<Value>)
            return static_cast<std::uint64_t>(value) == 0;
        else if constexpr (std::is_arithmetic_v<Value>)
            return value == 0;
        else if constexpr (std::is_same_v<Value, std::string>)
            return value.empty();
        else
            return false;
    }

    template <typename Value>
    void putMessage(Fields& fields, Tag tag, const Value& message)
    {
        const std::size_t sizeBefore = m_bytes.size();
        {
            Fields inner(fields, tag);
            putBody(inner, message);
        }
        // protozero takes back a message without fields, but its presence counts.
        if (m_bytes.size() == sizeBefore)
            fields.add_string(tag, "");
    }

    template <typename Value>
    void put(Fields& fields, Tag tag, const Value& value)
    {
        if constexpr (Scalar<Value>)
            fields.add_uint64(tag, static_cast<std::uint64_t>(value));
        else if constexpr (std::is_same_v<Value, double>)
            fields.add_double(tag, value);
        else if constexpr (std::is_same_v<Value, Duration>)
            fields.add_int64(tag, value.count());
        else if constexpr (std::is_same_v<Value, Time>)
            fields.add_sint64(tag, std::clamp(value, m_times.from, m_times.to).time_since_epoch().count());
        else if constexpr (std::is_same_v<Value, std::string>)
            fields.add_string(tag, value);
        else if constexpr (std::is_same_v<Value, Opaque>)
            fields.add_bytes(tag, value.bytes);
        else
            putMessage(fields, tag, value);
    }

    template <typename Value>
    void put(Fields& fields, Tag tag, const std::optional<Value>& value)
    {
        if (value)
            put(fields, tag, *value);
    }

    template <typename Element>
    void put(Fields& fields, Tag tag, const std::vector<Element>& elements)
    {
        if constexpr (Scalar<Element>) {
            protozero::packed_field_uint64 packed(fields, tag);
            for (const Element element : elements)
                packed.add_element(static_cast<std::uint64_t>(element));
        } else {
            for (const Element& element : elements)
                put(fields, tag, element);
        }
    }

    template <typename Key, typename Value>
    void put(Fields& fields, Tag tag, const std::map<Key, Value>& entries)
    {
        for (const auto& [key, value] : entries)
            putMessage(fields, tag, std::pair(key, value));
    }

    std::string& m_bytes;
    TimeRange m_times;
};

} // namespace ibscope::schema
