// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/search/hostlist.h"

#include "base/numbers.h"

#include <algorithm>

namespace ibscope {
namespace {

constexpr std::size_t longestHostPatternName = 256;

tl::unexpected<Error> tooManyHosts()
{
    return failure("The host list names more than the limit of {} hosts.", mostHostsInAList);
}

/// What stands between brackets. A number keeps the digits of the start of its range.
Result<std::vector<std::string>> expandNumberRanges(std::string_view ranges, std::size_t most)
{
    const auto parse = [](std::string_view digits) {
        return digits.find_first_not_of("0123456789") == std::string_view::npos ? parseUnsigned(digits) : std::nullopt;
    };
    std::vector<std::string> numbers;
    for (const std::string_view range : splitHostList(ranges, ",")) {
        const std::size_t dash = range.find('-');
        const std::string_view start = trimmed(range.substr(0, dash));
        const auto first = parse(start);
        const auto last = dash == std::string_view::npos ? first : parse(trimmed(range.substr(dash + 1)));
        if (!first || !last || *last < *first || start.size() > longestHostPatternName)
            return failure("\"{}\" in the host list is not a number or a rising range like 001-064.", printable(range));
        if (*last - *first >= most - numbers.size())
            return tooManyHosts();
        for (std::uint64_t step = 0; step <= *last - *first; ++step)
            numbers.push_back(fmt::format("{:0{}}", *first + step, start.size()));
    }
    if (numbers.empty())
        return failure("The host list has brackets with no number in them.");
    return numbers;
}

} // namespace

std::vector<std::string_view> splitHostList(std::string_view list, std::string_view separators)
{
    std::vector<std::string_view> pieces;
    bool inBrackets = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= list.size(); ++at) {
        if (at < list.size() && (inBrackets || separators.find(list[at]) == std::string_view::npos)) {
            inBrackets = list[at] == '[' || (inBrackets && list[at] != ']');
            continue;
        }
        if (const std::string_view piece = trimmed(list.substr(start, at - start)); !piece.empty())
            pieces.push_back(piece);
        start = at + 1;
    }
    return pieces;
}

Result<std::vector<std::string>> expandHostPattern(std::string_view pattern, std::size_t most)
{
    if (most == 0)
        return tooManyHosts();
    std::vector<std::string> names(1);
    for (std::string_view rest = pattern; !rest.empty();) {
        const std::size_t open = std::min(rest.size(), rest.find('['));
        const std::size_t close = std::min(rest.size(), rest.find(']'));
        if (close < open || (open < rest.size() && close == rest.size()))
            return failure("The brackets of \"{}\" in the host list do not match.", printable(pattern));
        const auto numbers = open == rest.size()
                                 ? std::vector<std::string>(1)
                                 : expandNumberRanges(rest.substr(open + 1, close - open - 1), most / names.size());
        if (!numbers)
            return failureOf(numbers);
        if (names.back().size() + open > longestHostPatternName)
            return failure("The host list has a name longer than the limit of {} characters.", longestHostPatternName);

        std::vector<std::string> longer;
        for (const std::string& name : names) {
            for (const std::string& number : *numbers)
                longer.push_back(fmt::format("{}{}{}", name, rest.substr(0, open), number));
        }
        names = std::move(longer);
        rest.remove_prefix(std::min(rest.size(), close + 1));
    }
    return names;
}

} // namespace ibscope
