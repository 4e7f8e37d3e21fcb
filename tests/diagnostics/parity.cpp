// SPDX-License-Identifier: GPL-3.0-or-later
#include "parity.h"

#include "base/textfile.h"
#include "simulator/simulatedfabric.h"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace ibscope::test {

Arguments words(std::string_view line)
{
    std::istringstream stream{std::string(line)};
    return {std::istream_iterator<std::string>(stream), {}};
}

testing::AssertionResult printsAsTheRealTool(const SocketFabric& fabric, std::string_view line,
                                             std::optional<std::size_t> lines)
{
    if (onTestKernel())
        lines.reset();
    Arguments command = words(line);
    const Finished ours = fabric.runCli(command);
    if (command.front() == "ccquery")
        command.front() = "ibccquery";
    const Finished real = fabric.run(command);
    const auto compared = [lines](std::string_view text) {
        std::vector<std::string_view> all = splitLines(text);
        all.resize(lines.value_or(all.size()));
        return all;
    };
    if (real.status == 0 && ours.status == 0 && real.out.starts_with("# ") &&
        (lines ? compared(real.out) == compared(ours.out) : real.out == ours.out))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << line << "\nthe real tool:\n"
                                       << real.out << real.err << "ours:\n"
                                       << ours.out << ours.err;
}

std::string printedValue(const std::string& text, std::string_view name)
{
    const std::size_t line = text.find('\n' + std::string(name) + ':');
    if (line == std::string::npos)
        return {};
    const std::size_t start = text.find_first_not_of('.', line + name.size() + 2);
    return text.substr(start, text.find('\n', start) - start);
}

std::vector<Lid> comparisonLids(NodeType type)
{
    static const Topology topology = SimulatedFabric::fromScenario("demo").value().topology();
    std::vector<Lid> lids;
    for (const Port& port : topology.ports()) {
        if (port.lid != 0 && topology.node(port.node).type == type)
            lids.push_back(port.lid);
    }
    std::ranges::sort(lids);
    lids.resize(6);
    return lids;
}

const std::vector<std::string>& groupFlags()
{
    static const std::vector<std::string> flags{"",
                                                "-x",
                                                "-X",
                                                "-S",
                                                "-D",
                                                "-E",
                                                "-T",
                                                "--oprcvcounters",
                                                "--flowctlcounters",
                                                "--vloppackets",
                                                "--vlopdata",
                                                "--vlxmitflowctlerrors",
                                                "--vlxmitcounters",
                                                "--swportvlcong",
                                                "--rcvcc",
                                                "--slrcvfecn",
                                                "--slrcvbecn",
                                                "--xmitcc",
                                                "--vlxmittimecc"};
    return flags;
}

} // namespace ibscope::test
