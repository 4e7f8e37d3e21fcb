// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <string>

namespace ibscope {

/// While one lives, its thread words everything in English: what programs read must not change with the language.
class EnglishScope {
public:
    EnglishScope();
    EnglishScope(const EnglishScope&) = delete;
    EnglishScope& operator=(const EnglishScope&) = delete;
    ~EnglishScope();

    static bool holds();

private:
    bool m_heldBefore;
};

template <typename Make>
auto inEnglish(const Make& make)
{
    const EnglishScope english;
    return make();
}

/// Whether localized() gives another language than English on this thread.
bool isTranslating();

/// The pattern that localized() would fill in.
std::string translationOf(const char* english);

/// For what is worded long before it is written to a file, and so keeps its English form in a member.
template <typename Worded>
const Worded& englishOf(const Worded& worded)
{
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the overload below refuses temporaries
    return worded.english ? *worded.english : worded;
}

template <typename Worded>
const Worded& englishOf(const Worded&& worded) = delete;

} // namespace ibscope
