// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/condition.h"

namespace ibscope::filtering {

struct Term {
    enum class Kind : std::uint8_t { Condition, All, Any, Not };

    /// All of nothing holds for every port.
    Kind kind = Kind::All;
    std::vector<Term> parts;
    /// A position in Expression::conditions.
    std::size_t condition = 0;
};

/// "top 10 by wait".
struct Ranking {
    Variable variable;
    std::size_t count = 0;
    bool greatest = true;
};

struct Expression {
    std::string text;
    bool plain = false;
    Term root;
    std::vector<Condition> conditions;
    std::optional<Ranking> ranking;
    std::vector<Measurement> measurements;
};

/// Whether the tokens are no more than a text for the search box, where parentheses are part of a port's name.
bool isPlainText(std::span<const Token> tokens);

Parsed<Expression> parseExpression(std::string_view text);

} // namespace ibscope::filtering
