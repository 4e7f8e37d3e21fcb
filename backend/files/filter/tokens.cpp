// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/filter/tokens.h"

#include "base/ascii.h"

namespace ibscope::filtering {
namespace {

using TokenKind = Token::Kind;

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view operatorSigns = "<>=!~";
constexpr std::string_view endsOfWord = " \t\r\n<>=!~()\"&|";

std::size_t skipBlanks(std::string_view text, std::size_t at)
{
    return std::min(text.size(), text.find_first_not_of(blanks, at));
}

Token quotedAt(std::string_view text, std::size_t from)
{
    Token token{TokenKind::Unclosed, {}, from, text.size()};
    for (std::size_t at = from + 1; at < text.size(); ++at) {
        if (text[at] == '"')
            return {TokenKind::Quoted, std::move(token.text), from, at + 1};
        if (text[at] == '\\' && at + 1 < text.size())
            ++at;
        token.text += text[at];
    }
    return token;
}

TokenKind kindOfWord(std::string_view word, std::string_view after)
{
    const std::string lowered = word.size() <= 6 ? asciiLowered(word) : std::string();
    if ((lowered == "top" || lowered == "bottom") && !after.empty() && isAsciiDigit(after.front()))
        return TokenKind::Rank;
    return lowered == "and"   ? TokenKind::And
           : lowered == "or"  ? TokenKind::Or
           : lowered == "not" ? TokenKind::Not
                              : TokenKind::Word;
}

Token tokenAt(std::string_view text, std::size_t from)
{
    const auto upTo = [&](TokenKind kind, std::size_t to) {
        to = std::min(to, text.size());
        return Token{kind, std::string(text.substr(from, to - from)), from, to};
    };
    const char first = text[from];
    const char second = from + 1 < text.size() ? text[from + 1] : ' ';
    if (first == '"')
        return quotedAt(text, from);
    if (first == '(' || first == ')')
        return upTo(first == '(' ? TokenKind::Open : TokenKind::Close, from + 1);
    if ((first == '&' || first == '|') && second == first)
        return upTo(first == '&' ? TokenKind::And : TokenKind::Or, from + 2);
    if (first == '!' && second != '=' && second != '~')
        return upTo(TokenKind::Not, from + 1);
    if (first == '&' || first == '|')
        return upTo(TokenKind::Operator, from + 1);
    if (operatorSigns.find(first) != operatorSigns.npos)
        return upTo(TokenKind::Operator, text.find_first_not_of(operatorSigns, from));
    Token word = upTo(TokenKind::Word, text.find_first_of(endsOfWord, from));
    word.kind = kindOfWord(word.text, text.substr(skipBlanks(text, word.to)));
    return word;
}

bool operatorFollows(std::string_view text, std::size_t at)
{
    const std::string_view rest = text.substr(skipBlanks(text, at));
    return rest.starts_with("!=") || rest.starts_with("!~") || rest.substr(0, 1).find_first_of("<>=~") == 0;
}

} // namespace

std::vector<Token> tokenize(std::string_view text)
{
    constexpr std::size_t mostTokens = mostFilterConditions * (2 * deepestFilter + 8);
    std::vector<Token> tokens;
    for (std::size_t at = skipBlanks(text, 0); at < text.size() && tokens.size() < mostTokens;
         at = skipBlanks(text, tokens.back().to)) {
        Token token = tokenAt(text, at);
        if (token.kind == TokenKind::Word && !tokens.empty() && tokens.back().kind == TokenKind::Word &&
            !operatorFollows(text, token.to)) {
            tokens.back().text += text.substr(tokens.back().to, token.to - tokens.back().to);
            tokens.back().to = token.to;
        } else {
            tokens.push_back(std::move(token));
        }
    }
    tokens.push_back({TokenKind::End, {}, text.size(), text.size()});
    return tokens;
}

std::string inQuotes(std::string_view value)
{
    std::string quoted = "\"";
    for (const char character : value) {
        if (character == '"' || character == '\\')
            quoted += '\\';
        quoted += character;
    }
    return quoted + '"';
}

std::string quotedIfNeeded(std::string_view value)
{
    const bool isWord = !value.empty() && value.find_first_of(endsOfWord) == value.npos &&
                        value.find('[') == value.npos && kindOfWord(value, "1") == TokenKind::Word;
    return isWord && asciiLowered(value) != "unknown" ? std::string(value) : inQuotes(value);
}

std::string excerpt(std::string_view text)
{
    constexpr std::size_t longest = 60;
    return printable(text.substr(0, longest)) + (text.size() > longest ? "…" : "");
}

} // namespace ibscope::filtering
