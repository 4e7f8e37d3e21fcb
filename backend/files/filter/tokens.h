// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/filter.h"

namespace ibscope::filtering {

template <typename Value>
using Parsed = tl::expected<Value, FilterProblem>;

struct Token {
    enum class Kind : std::uint8_t { Word, Quoted, Unclosed, Operator, And, Or, Not, Rank, Open, Close, End };

    Kind kind = Kind::End;
    /// Of a quoted one, without its quotes and backslashes.
    std::string text;
    std::size_t from = 0;
    std::size_t to = 0;
};

/// The last is Kind::End. Words that follow each other are one token, except that a word before an operator is its own.
/// It stops at a number of tokens that no filter within the limits has.
std::vector<Token> tokenize(std::string_view text);

std::string inQuotes(std::string_view value);
/// In quotes, unless it stands for itself without them.
std::string quotedIfNeeded(std::string_view value);

/// Outside text, cut to a length that suits a message.
std::string excerpt(std::string_view text);

template <typename... Arguments>
tl::unexpected<FilterProblem> problemAt(const Token& token, const char* english, const Arguments&... arguments)
{
    return tl::unexpected(FilterProblem{localized(english, arguments...), token.from, token.to});
}

} // namespace ibscope::filtering
