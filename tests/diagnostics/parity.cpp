// SPDX-License-Identifier: GPL-3.0-or-later
#include "parity.h"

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

testing::AssertionResult printsAsTheRealTool(const SocketFabric& fabric, std::string_view line)
{
    // ibsim-run passes on 224 bytes of a reply and leaves the rest as malloc gave it. This makes that zeros.
    const auto runZeroed = [&](const Arguments& command) {
        Launch launch = fabric.client(command);
        launch.environment["GLIBC_TUNABLES"] = "glibc.malloc.tcache_count=0:glibc.malloc.perturb=255";
        return run(launch);
    };
    Arguments command = words(line);
    const Finished ours = runZeroed(joined({programPath("ibscope-cli")}, command));
    if (command.front() == "ccquery")
        command.front() = "ibccquery";
    const Finished real = runZeroed(command);
    if (real.status == 0 && ours.status == 0 && real.out.starts_with("# ") && real.out == ours.out)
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
