// SPDX-License-Identifier: GPL-3.0-or-later
#include "mstflint/peertools.h"

#include "base/text.h"
#include "base/textfile.h"

#include <cstdlib>
#include <regex>
#include <sstream>

namespace ibscope::test {
namespace {

std::string outputOf(const Launch& launch)
{
    Finished finished = run(launch);
    if (finished.status != 0 && !finished.out.starts_with('{'))
        throw std::runtime_error(fmt::format("{} failed: {}{}", launch.command.front(), finished.out, finished.err));
    return std::move(finished.out);
}

std::string runPeer(const SocketFabric& served, const Arguments& arguments)
{
    static const std::string folder = [] {
        if (const char* given = std::getenv("IBSCOPE_MSTFLINT"))
            return std::string(given);
        const std::string own = std::filesystem::path(programPath("ibscope-cli")).parent_path() / "../mstflint";
        outputOf({{sourcePath("tests/mstflint/prepare"), own}});
        return own;
    }();
    return outputOf({joined({sourcePath("tests/mstflint/run"), folder}, arguments),
                     {{"IBSIM_SOCKNAME", served.socketName()}},
                     served.folder().path()});
}

} // namespace

PeerRegister::PeerRegister(const SocketFabric& served, Lid lid, const std::string& name, const std::string& indexes,
                           const std::string& options)
{
    Arguments command{"mstreg", "-d", fmt::format("lid-{}", lid), "--reg_name", name, "--get"};
    if (!indexes.empty())
        command = joined(command, {"--indexes", indexes});
    if (!options.empty())
        command = joined(command, {"--op", options});
    // It prints the fields of every page and group, whichever was asked for.
    const std::string output = runPeer(served, command);
    for (const std::string_view line : splitLines(output)) {
        if (const std::size_t bar = line.find("| 0x"); bar != std::string_view::npos)
            m_fields.emplace(trimmed(line.substr(0, bar)), std::stoull(std::string(line.substr(bar + 2)), nullptr, 16));
    }
}

std::uint64_t PeerRegister::operator[](const std::string& field) const
{
    const auto found = m_fields.find(field);
    if (found == m_fields.end())
        throw std::runtime_error("mstreg did not print " + field);
    return found->second;
}

std::uint64_t PeerRegister::counter(const std::string& name, const char* high, const char* low) const
{
    return (*this)[name + high] << 32 | (*this)[name + low];
}

std::string PeerRegister::text(const std::string& field, unsigned elementBytes) const
{
    std::string text;
    for (unsigned i = 0; i == 0 || m_fields.contains(fmt::format("{}[{}]", field, i)); ++i) {
        for (unsigned byte = elementBytes; byte-- > 0;)
            text += static_cast<char>((*this)[fmt::format("{}[{}]", field, i)] >> 8 * byte);
    }
    return text.substr(0, text.find('\0'));
}

PeerLink::PeerLink(const SocketFabric& served, const std::string& command)
{
    std::istringstream words(command);
    Arguments arguments{std::istream_iterator<std::string>(words), {}};
    arguments.at(0) = "mstlink";
    const std::filesystem::path table = served.folder().path() / "amber.csv";
    std::filesystem::remove(table);
    const auto printed = nlohmann::json::parse(
        runPeer(served, joined(arguments, {"--cable", "--ddm", "--amber_collect", table.filename(), "--json"})));
    if (!std::filesystem::exists(table))
        throw std::runtime_error(command + ": " + printed.at("status").dump());
    shown = printed.at("result").at("output");

    const std::string text = readFile(table);
    const auto lines = splitLines(text);
    std::istringstream names{std::string(lines.at(0))};
    std::istringstream values{std::string(lines.at(1))};
    for (std::string name, value; std::getline(names, name, ',') && std::getline(values, value, ',');)
        collected.emplace(name, value);
}

std::vector<double> numbersIn(const nlohmann::json& shown)
{
    static const std::regex number(R"(-?\d+(\.\d+)?(E-\d+)?)");
    const std::string text = shown.dump();
    std::vector<double> numbers;
    for (auto match = std::sregex_iterator(text.begin(), text.end(), number); match != std::sregex_iterator(); ++match)
        numbers.push_back(std::stod(match->str()));
    return numbers;
}

} // namespace ibscope::test
