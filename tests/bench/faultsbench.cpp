// SPDX-License-Identifier: GPL-3.0-or-later
// How often the first finding names a fault injected into a simulated fabric. It measures accuracy, not time.
// Usage: bench-faults [FIRST_SEED [FAULTY_CASES [HEALTHY_CASES [CASES_FOR_IBQUERYERRORS]]]]
#include "base/textfile.h"
#include "support/faultcases.h"
#include "support/servedfabric.h"

#include <algorithm>

using namespace ibscope;
using namespace ibscope::test;

namespace {

/// Its lines read "GUID 0x2c90300a00010 port 7: [SymbolErrorCounter == 3]", with an adapter's port GUID.
std::vector<PortId> portsListedBy(const std::string& output, const Topology& topology)
{
    std::vector<PortId> ports;
    for (const std::string_view whole : splitLines(output)) {
        const std::string_view line = trimmed(whole);
        const std::size_t word = line.find(" port ");
        if (!line.starts_with("GUID ") || word == std::string_view::npos)
            continue;
        const auto guid = parseUnsigned(line.substr(5, word - 5));
        const auto number = parseUnsigned(line.substr(word + 6, line.find(':') - word - 6));
        const auto endport = std::ranges::find(topology.ports(), guid.value_or(1), &Port::guid);
        if (number && endport != topology.ports().end())
            ports.push_back({topology.node(endport->node).guid, static_cast<std::uint8_t>(*number)});
    }
    return ports;
}

std::string askIbqueryerrors(std::string_view fault, std::uint64_t seed)
{
    FaultCase faultCase = makeFaultCase(fault, seed, true);
    const Topology topology = faultCase.fabric.topology();
    // The server needs a clock that has caught up with the real one.
    faultCase.fabric.advance(faultCase.length);
    faultCase.fabric.advance(monotonicNow() - faultCase.fabric.now() + std::chrono::milliseconds(500));
    const ServedFabric served(faultCase.fabric);
    std::string cells;
    for (const Arguments& options : {Arguments{}, Arguments{"--suppress", "PortXmitWait,PortRcvSwitchRelayErrors"}}) {
        const Finished finished = served.run(joined({"ibqueryerrors"}, options));
        if (finished.out.find("## Summary") == std::string::npos)
            fmt::print(stderr, "seed {}: ibqueryerrors ended with {}: {}\n", seed, finished.status, finished.err);
        const std::vector<PortId> listed = portsListedBy(finished.out, topology);
        const auto found = std::ranges::find_first_of(listed, faultCase.culprits, [](PortId port, PortId culprit) {
            return port.node == culprit.node && (culprit.number == 0 || culprit.number == port.number);
        });
        cells += finished.out.find("## Summary") == std::string::npos ? " gave up |"
                 : found == listed.end() ? fmt::format(" not among {} |", listed.size())
                                         : fmt::format(" {} of {} |", found - listed.begin() + 1, listed.size());
    }
    return cells;
}

struct FaultCounts {
    unsigned cases = 0;
    unsigned named = 0;
    unsigned rightKind = 0;
    std::string peer = " | |";
};

} // namespace

int main(int count, char** arguments)
{
    const auto argument = [&](int position, std::uint64_t fallback) {
        return position < count ? parseUnsigned(arguments[position]).value() : fallback;
    };
    const std::uint64_t firstSeed = argument(1, 100'000);
    const std::uint64_t faulty = argument(2, 200);
    const std::uint64_t healthy = argument(3, 50);
    const std::uint64_t sampled = argument(4, faultNames().size());

    std::vector<FaultCounts> countsByFault(faultNames().size());
    unsigned named = 0;
    for (std::uint64_t i = 0; i < faulty; ++i) {
        const std::string_view fault = faultNames()[i % countsByFault.size()];
        FaultCounts& counts = countsByFault[i % countsByFault.size()];
        const FaultVerdict verdict = judgeFaultCase(makeFaultCase(fault, firstSeed + i));
        ++counts.cases;
        counts.named += verdict.named ? 1 : 0;
        counts.rightKind += verdict.named && verdict.rightKind ? 1 : 0;
        named += verdict.named ? 1 : 0;
        if (!verdict.named)
            fmt::print(stderr, "seed {}, {}: missed; first finding: {}\n", firstSeed + i, fault, verdict.firstFinding);
        if (i < std::min<std::uint64_t>(sampled, countsByFault.size()))
            counts.peer = askIbqueryerrors(fault, firstSeed + i);
    }

    unsigned alarmed = 0;
    for (std::uint64_t seed = firstSeed + faulty; seed < firstSeed + faulty + healthy; ++seed) {
        const FaultVerdict verdict = judgeFaultCase(makeFaultCase({}, seed));
        alarmed += verdict.raised.empty() ? 0 : 1;
        for (const std::string& summary : verdict.raised)
            fmt::print(stderr, "seed {}, healthy: {}\n", seed, summary);
    }

    fmt::print("| Fault | Cases | Named first | And of the expected kind | ibqueryerrors | Without waits and relay "
               "errors |\n|---|---|---|---|---|---|\n");
    for (std::size_t i = 0; i < countsByFault.size(); ++i)
        fmt::print("| {} | {} | {} | {} |{}\n", faultNames()[i], countsByFault[i].cases, countsByFault[i].named,
                   countsByFault[i].rightKind, countsByFault[i].peer);
    fmt::print("\nNamed first: {} of {}. Healthy fabrics that ever raised a warning: {} of {}.\n", named, faulty,
               alarmed, healthy);
    return named * std::uint64_t{100} >= faulty * 95 && alarmed == 0 ? 0 : 1;
}
