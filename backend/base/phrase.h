// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/time.h"

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace ibscope {

enum class Wording : std::uint8_t { Translated, English };

/// A sentence, or part of one, whose language and node names are chosen only when it is shown.
struct Phrase {
    /// Recordings store these numbers: append only.
    enum class Form : std::uint8_t {
        Text,    ///< Shown as it is
        Pattern, ///< English, with {} or {N} for each argument
        List,    ///< The arguments, with commas between
        Node,    ///< `text` is the name to use where the topology lacks the node
        Number,  ///< The pattern may give its precision, as in {:.1e}
        Figure,  ///< Text whose numbers have English separators, for the window to replace
    };

    Phrase() = default;
    Phrase(std::string literal) : text(std::move(literal)) {}
    Phrase(std::string_view literal) : text(literal) {}
    Phrase(const char* literal) : text(literal) {}
    Phrase(std::integral auto whole) : text(std::to_string(whole)) {}
    Phrase(std::floating_point auto value) : form(Form::Number), number(value) {}
    Phrase(std::vector<Phrase> items) : form(Form::List), arguments(std::move(items)) {}

    bool empty() const { return text.empty() && arguments.empty() && form != Form::Number; }
    bool operator==(const Phrase&) const = default;

    Form form = Form::Text;
    std::string text;
    /// Its GUID.
    std::uint64_t node = 0;
    double number = 0;
    std::vector<Phrase> arguments;
};

/// As localized(), but for later.
template <typename... Arguments>
Phrase phrase(const char* english, Arguments&&... arguments)
{
    Phrase made(english);
    made.form = Phrase::Form::Pattern;
    made.arguments.reserve(sizeof...(arguments));
    (made.arguments.emplace_back(std::forward<Arguments>(arguments)), ...);
    return made;
}

Phrase figurePhrase(std::string english);

/// Gives the words for a node or a figure.
using PartWriter = std::function<std::string(const Phrase&)>;

/// A phrase from a file is safe here: its text grows no faster than it.
std::string wordsOf(const Phrase& phrase, Wording wording = Wording::Translated, const PartWriter& writePart = {});

/// Names the first few of `count` things and counts the rest.
Phrase nameFirstFew(std::size_t count, const std::function<Phrase(std::size_t)>& nameAt);

/// "45 s", "3 min", "2 h" or "5 days".
Phrase nameSpan(Duration span);

} // namespace ibscope
