// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/tokens.h"
#include "files/filter/variables.h"

#include <unordered_set>

namespace ibscope::filtering {

/// In this order, so that "and" is the lesser of two and "or" the greater.
enum class Truth : std::uint8_t { No, Unknown, Yes };

constexpr Truth opposite(Truth truth)
{
    return Truth(2 - int(truth));
}

enum class Relation : std::uint8_t { Equal, Less, Greater, Contains, IsUnknown };

/// One comparison, such as "wait > 10%". "a <= b" is held as the opposite of "a > b".
struct Condition {
    Variable variable;
    Relation relation = Relation::Equal;
    bool negated = false;
    /// In the variable's own unit. Absent where the value is a text.
    std::optional<double> number;
    std::optional<std::uint64_t> exact;
    /// In lower case, except for a node.
    std::string text;
    /// What `text` stands for, if it is a host list.
    std::unordered_set<std::string> names;
};

/// A variable, or else a problem that names the nearest one.
Parsed<Variable> readVariable(const Token& name);

/// The names of a host list are taken from `roomForHosts`.
Parsed<Condition> readComparison(const Token& name, const Token& sign, const Token& value, std::size_t& roomForHosts);

/// A flag, or else something for the search box.
Parsed<Condition> readWords(const Token& words);

/// One for each of `ports`.
Result<std::vector<Truth>> evaluate(const Condition& condition, Subject& subject, std::span<const PortIndex> ports);

/// The English words for the code of a setting.
std::string wordsForSetting(const Metric& metric, std::uint64_t code);

} // namespace ibscope::filtering
