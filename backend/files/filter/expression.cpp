// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/filter/expression.h"

#include "base/ascii.h"
#include "files/search/hostlist.h"

namespace ibscope::filtering {
namespace {

class Parser {
    using Kind = Token::Kind;

public:
    Parser(std::span<const Token> tokens, Expression& expression) : m_tokens(tokens), m_expression(expression) {}

    Parsed<void> readAll()
    {
        if (next().kind != Kind::Rank) {
            auto root = readList(Term::Kind::Any, 0);
            if (!root)
                return tl::unexpected(root.error());
            m_expression.root = std::move(*root);
        }
        if (next().kind == Kind::Rank)
            return readRanking();
        return next().kind == Kind::End ? Parsed<void>() : strayToken();
    }

private:
    const Token& next(std::size_t ahead = 0) const { return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)]; }
    const Token& take() { return m_tokens[std::min(m_at++, m_tokens.size() - 1)]; }

    bool skip(Kind kind)
    {
        const bool found = next().kind == kind;
        m_at += found;
        return found;
    }

    tl::unexpected<FilterProblem> strayToken() const
    {
        if (next().kind == Kind::Close)
            return problemAt(next(), translatable("This parenthesis closes nothing."));
        if (next().kind == Kind::Rank)
            return problemAt(next(), translatable("\"{}\" belongs at the end, outside parentheses."), next().text);
        return problemAt(next(), translatable("Put \"and\" or \"or\" before \"{}\"."), excerpt(next().text));
    }

    /// "and" binds more tightly than "or".
    Parsed<Term> readList(Term::Kind kind, std::size_t depth)
    {
        Term list{kind};
        do {
            auto part = kind == Term::Kind::Any ? readList(Term::Kind::All, depth) : readTerm(depth);
            if (!part)
                return part;
            list.parts.push_back(std::move(*part));
        } while (skip(kind == Term::Kind::Any ? Kind::Or : Kind::And) && !endsWithRanking(kind));
        return list.parts.size() == 1 ? std::move(list.parts.front()) : std::move(list);
    }

    /// People also write "uplink and top 10 by wait".
    bool endsWithRanking(Term::Kind kind) const { return kind == Term::Kind::All && next().kind == Kind::Rank; }

    Parsed<Term> readTerm(std::size_t depth)
    {
        const Token& first = next();
        if (depth > deepestFilter)
            return problemAt(first, translatable("The filter is nested deeper than the limit of {}."), deepestFilter);
        if (skip(Kind::Not))
            return readTerm(depth + 1).map([](Term&& term) { return Term{Term::Kind::Not, {std::move(term)}}; });
        if (!skip(Kind::Open))
            return readCondition();
        auto inner = readList(Term::Kind::Any, depth + 1);
        if (!inner || skip(Kind::Close))
            return inner;
        return next().kind == Kind::End ? problemAt(first, translatable("This parenthesis is not closed."))
                                        : strayToken();
    }

    Parsed<Term> readCondition()
    {
        if (next().kind == Kind::End)
            return problemAt(m_tokens[m_at - 1], translatable("A condition is missing after \"{}\"."),
                             m_tokens[m_at - 1].text);
        const Token& first = take();
        if (first.kind != Kind::Word && first.kind != Kind::Quoted)
            return problemAt(first, translatable("A name is missing before \"{}\"."), excerpt(first.text));
        if (m_expression.conditions.size() == mostFilterConditions)
            return problemAt(first, translatable("The filter has more than the limit of {} conditions."),
                             mostFilterConditions);
        const bool compares = next().kind == Kind::Operator;
        // In "uplink and wait", the last word is a comparison that is not finished, and hardly a node's name.
        if (const auto variable = compares || first.kind != Kind::Word ? std::nullopt : findVariable(first.text);
            variable && variable->type != Variable::Type::Flag) {
            return problemAt(first, translatable("Compare {} with a value. To find it in a name, put it in quotes."),
                             variable->name);
        }
        auto condition = compares ? readComparison(first, next(), next(1), m_roomForHosts) : readWords(first);
        m_at += compares ? 2 : 0;
        return std::move(condition).map([this](Condition&& read) {
            m_expression.conditions.push_back(std::move(read));
            return Term{.kind = Term::Kind::Condition, .condition = m_expression.conditions.size() - 1};
        });
    }

    Parsed<void> readRanking()
    {
        const Token& word = take();
        const Token& rest = take();
        const std::string_view text = rest.text;
        const std::size_t by = asciiLowered(text).find(" by ");
        const auto count = by == text.npos ? std::nullopt : parseUnsigned(trimmed(text.substr(0, by)));
        if (!count || count == 0U)
            return problemAt({.from = word.from, .to = rest.to}, translatable("Write it as \"{} 10 by wait\"."),
                             word.text);
        const std::string_view name = trimmed(text.substr(by + 4));
        const Token named{Kind::Word, std::string(name), rest.to - name.size(), rest.to};
        auto variable = readVariable(named);
        if (!variable)
            return tl::unexpected(variable.error());
        if (variable->text)
            return problemAt(named, translatable("{} is not a number, so ports cannot be ranked by it."),
                             variable->name);
        if (next().kind != Kind::End)
            return problemAt(word, translatable("\"{}\" belongs at the end, outside parentheses."), word.text);
        m_expression.ranking = Ranking{std::move(*variable), *count, asciiLowered(word.text) == "top"};
        return {};
    }

    std::span<const Token> m_tokens;
    Expression& m_expression;
    std::size_t m_at = 0;
    std::size_t m_roomForHosts = mostHostsInAList;
};

void noteMeasurements(const Variable& variable, std::vector<Measurement>& measurements)
{
    for (const Measurement& part : variable.parts) {
        if (std::ranges::count(measurements, part) == 0)
            measurements.push_back(part);
    }
}

} // namespace

bool isPlainText(std::span<const Token> tokens)
{
    using enum Token::Kind;
    // The chips of QLogic's directors have "GUID=0x..." in their names.
    const auto isPlain = [&](const Token& token) {
        return token.kind == Word || token.kind == Open || token.kind == Close || token.kind == End ||
               (token.text == "=" && &token != tokens.data() && asciiLowered((&token - 1)->text) == "guid");
    };
    const auto flag = tokens.size() == 2 ? findVariable(tokens.front().text) : std::nullopt;
    return tokens.front().kind != Open && std::ranges::all_of(tokens, isPlain) &&
           (!flag || flag->type != Variable::Type::Flag);
}

Parsed<Expression> parseExpression(std::string_view text)
{
    if (text.size() > longestFilter)
        return problemAt({.from = longestFilter, .to = text.size()},
                         translatable("The filter is longer than the limit of {} bytes."), longestFilter);
    const std::vector<Token> tokens = tokenize(text);
    Expression expression{.text = std::string(trimmed(text)), .plain = isPlainText(tokens)};
    if (const auto open = std::ranges::find(tokens, Token::Kind::Unclosed, &Token::kind); open != tokens.end())
        return problemAt(*open, translatable("This quote is not closed."));
    if (expression.plain) {
        expression.conditions.push_back(*readWords({Token::Kind::Quoted, expression.text}));
        expression.root.kind = Term::Kind::Condition;
    } else if (const auto read = Parser(tokens, expression).readAll(); !read) {
        return tl::unexpected(read.error());
    }
    for (const Condition& condition : expression.conditions)
        noteMeasurements(condition.variable, expression.measurements);
    if (expression.ranking)
        noteMeasurements(expression.ranking->variable, expression.measurements);
    return expression;
}

} // namespace ibscope::filtering
