// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <ostream>
#include <set>
#include <string>
#include <vector>

namespace ibscope::test {

/// Code in README.md or a page of docs/.
struct Example {
    enum class Kind {
        Commands, ///< An indented block, one fenced as `sh`, or a command in running text
        Words,    ///< Any other code in running text
        Listing,  ///< A block fenced in another language
    };

    Kind kind = Kind::Commands;
    bool inText = false;
    std::string page;
    std::size_t line = 0;
    std::string language;
    /// Commands come without their comments.
    std::vector<std::string> lines;

    friend std::ostream& operator<<(std::ostream& out, const Example& example)
    {
        return out << example.page << ':' << example.line;
    }
};

/// Their paths from the top of the source tree.
std::set<std::string> pagesOfTheManual();

std::vector<Example> examplesIn(const std::string& page, const std::string& markdown);

/// Of all pages. What stands in running text more than once comes once.
std::vector<Example> examplesOfTheManual(Example::Kind kind);

/// Whether the regular expression is found in the text.
bool matches(const std::string& text, const std::string& pattern);
std::string replaced(const std::string& text, const std::string& pattern, const std::string& replacement);

} // namespace ibscope::test
