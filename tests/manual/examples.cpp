// SPDX-License-Identifier: GPL-3.0-or-later
#include "manual/examples.h"

#include "base/text.h"
#include "base/textfile.h"
#include "support/paths.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <set>

namespace ibscope::test {
namespace {

bool isInstalledProgram(const std::string& name)
{
    const QStringList folders{QStringLiteral("/usr/bin"), QStringLiteral("/usr/sbin")};
    return !QStandardPaths::findExecutable(QString::fromStdString(name), folders).isEmpty();
}

bool isOwnScript(const std::string& path)
{
    using std::filesystem::perms;
    const auto status = std::filesystem::status(sourcePath(path));
    return is_regular_file(status) && (status.permissions() & perms::owner_exec) != perms::none;
}

/// A lone word names a program rather than running it, unless it is one that takes no arguments.
bool readsAsCommand(const std::string& code)
{
    const std::string first = code.substr(0, code.find(' '));
    if (matches(first, R"(^(ibscope$|bench-|test-|build/.*bin/.))") || (!first.starts_with('/') && isOwnScript(first)))
        return true;
    if (!matches(code, R"(^[\w./=][\w./=-]* \S)"))
        return false;
    return matches(code, R"(^([A-Z_]+=|\S*ibscope|sudo |apt|systemctl |[a-z][\w-]* --?[a-zA-Z]))") ||
           isInstalledProgram(first);
}

void addCodeInText(std::vector<Example>& examples, Example place, std::string_view text)
{
    place.inText = true;
    for (std::size_t from = 0, to = 0; (from = text.find('`')) != std::string_view::npos; text.remove_prefix(to + 1)) {
        to = text.find('`', from + 1);
        if (to == std::string_view::npos)
            return;
        place.lines = {std::string(trimmed(text.substr(from + 1, to - from - 1)))};
        place.kind = readsAsCommand(place.lines.front()) ? Example::Kind::Commands : Example::Kind::Words;
        examples.push_back(place);
    }
}

void addBlockLine(Example& block, std::string_view line)
{
    if (block.kind == Example::Kind::Commands)
        line = trimmed(line.substr(0, line.find(" # ")));
    if (!block.lines.empty() && block.lines.back().ends_with('\\'))
        block.lines.back().replace(block.lines.back().size() - 1, 1, line);
    else if (!line.empty())
        block.lines.emplace_back(line);
}

} // namespace

bool matches(const std::string& text, const std::string& pattern)
{
    return QRegularExpression(QString::fromStdString(pattern)).match(QString::fromStdString(text)).hasMatch();
}

std::string replaced(const std::string& text, const std::string& pattern, const std::string& replacement)
{
    return QString::fromStdString(text)
        .replace(QRegularExpression(QString::fromStdString(pattern)), QString::fromStdString(replacement))
        .toStdString();
}

std::vector<Example> examplesIn(const std::string& page, const std::string& markdown)
{
    enum class Place { Text, Indented, Fenced };
    constexpr std::string_view fence = "```";
    std::vector<Example> examples;
    Place place = Place::Text;
    std::size_t number = 0;
    for (const std::string_view line : splitLines(markdown)) {
        Example here{.page = page, .line = ++number};
        if (place == Place::Fenced && line.starts_with(fence)) {
            place = Place::Text;
        } else if (place == Place::Fenced) {
            addBlockLine(examples.back(), line);
        } else if (line.starts_with(fence)) {
            here.language = line.substr(fence.size());
            if (!here.language.empty() && here.language != "sh")
                here.kind = Example::Kind::Listing;
            examples.push_back(here);
            place = Place::Fenced;
        } else if (line.starts_with("    ")) {
            if (std::exchange(place, Place::Indented) != Place::Indented)
                examples.push_back(here);
            addBlockLine(examples.back(), line);
        } else {
            place = Place::Text;
            addCodeInText(examples, here, line);
        }
    }
    return examples;
}

std::set<std::string> pagesOfTheManual()
{
    std::set<std::string> pages{"README.md"};
    for (const auto& file : std::filesystem::recursive_directory_iterator(sourcePath("docs"))) {
        if (file.path().extension() == ".md")
            pages.insert("docs" / file.path().lexically_relative(sourcePath("docs")));
    }
    return pages;
}

std::vector<Example> examplesOfTheManual(Example::Kind kind)
{
    static const std::vector<Example> all = [] {
        std::vector<Example> found;
        std::set<std::string> seen;
        for (const std::string& page : pagesOfTheManual()) {
            for (const Example& example : examplesIn(page, readFile(sourcePath(page)))) {
                if (!example.inText || seen.insert(example.lines.front()).second)
                    found.push_back(example);
            }
        }
        return found;
    }();
    std::vector<Example> chosen = all;
    std::erase_if(chosen, [&](const Example& example) { return example.kind != kind; });
    return chosen;
}

} // namespace ibscope::test
