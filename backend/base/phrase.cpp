// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/phrase.h"

#include "base/numbers.h"
#include "base/text.h"

#include <algorithm>

namespace ibscope {
namespace {

std::string formatNumber(double number, std::string_view format)
{
    const bool hasPrecision = format.size() == 3 && format[0] == '.' && format[1] >= '0' && format[1] <= '9';
    if (!hasPrecision)
        return fmt::format("{:g}", number);
    const int digits = format[1] - '0';
    if (format[2] == 'g')
        return fmt::format("{:.{}g}", number, digits);
    return format[2] == 'e' ? fmt::format("{:.{}e}", number, digits) : fmt::format("{:.{}f}", number, digits);
}

/// Not by fmt, which would let a pattern from a file ask for any width, or repeat its arguments at every depth.
std::string fillPattern(std::string_view pattern, const std::vector<Phrase>& arguments, Wording wording,
                        const PartWriter& writePart)
{
    std::string words;
    std::vector<bool> used(arguments.size());
    for (std::size_t next = 0;; ++next) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos)
            return words.append(pattern);
        const std::string_view field = pattern.substr(open + 1, close - open - 1);
        const std::size_t colon = std::min(field.find(':'), field.size());
        const std::size_t index = parseUnsigned(field.substr(0, colon)).value_or(next);
        words += pattern.substr(0, open);
        if (index < arguments.size() && !used[index]) {
            used[index] = true;
            words += arguments[index].form == Phrase::Form::Number && colon < field.size()
                         ? formatNumber(arguments[index].number, field.substr(colon + 1))
                         : wordsOf(arguments[index], wording, writePart);
        }
        pattern.remove_prefix(close + 1);
    }
}

} // namespace

std::string wordsOf(const Phrase& phrase, Wording wording, const PartWriter& writePart)
{
    switch (phrase.form) {
    case Phrase::Form::Pattern:
        return fillPattern(wording == Wording::Translated ? translationOf(phrase.text.c_str()) : phrase.text,
                           phrase.arguments, wording, writePart);
    case Phrase::Form::List: {
        std::string words;
        for (const Phrase& item : phrase.arguments)
            words += (words.empty() ? "" : ", ") + wordsOf(item, wording, writePart);
        return words;
    }
    case Phrase::Form::Node:
    case Phrase::Form::Figure:
        if (writePart)
            return writePart(phrase);
        break;
    case Phrase::Form::Number:
        return formatNumber(phrase.number, {});
    case Phrase::Form::Text:
        break;
    }
    return phrase.text;
}

Phrase figurePhrase(std::string english)
{
    Phrase figure(std::move(english));
    figure.form = Phrase::Form::Figure;
    return figure;
}

Phrase nameFirstFew(std::size_t count, const std::function<Phrase(std::size_t)>& nameAt)
{
    constexpr std::size_t named = 5;
    std::vector<Phrase> names;
    names.reserve(named);
    for (std::size_t i = 0; i < std::min(count, named); ++i)
        names.push_back(nameAt(i));
    return count > named ? phrase("{} and {} more", std::move(names), count - named) : Phrase(std::move(names));
}

Phrase nameSpan(Duration span)
{
    using namespace std::chrono;
    if (span < 120s)
        return phrase("{} s", std::max(round<seconds>(span), 1s).count());
    if (span < 120min)
        return phrase("{} min", round<minutes>(span).count());
    if (span < 48h)
        return phrase("{} h", round<hours>(span).count());
    return phrase("{} days", round<days>(span).count());
}

} // namespace ibscope
