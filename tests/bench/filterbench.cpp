// SPDX-License-Identifier: GPL-3.0-or-later
#include "figures.h"
#include "files/filter/suggestions.h"
#include "support/watchedfabric.h"

using namespace ibscope;

namespace {

/// The least of several runs, since the figure is what the work costs and not what else the machine does.
template <typename Work>
double leastMilliseconds(const Work& work)
{
    std::vector<double> runs(5);
    std::ranges::generate(runs, [&] { return test::millisecondsFor(CLOCK_PROCESS_CPUTIME_ID, work); });
    return test::quantileOf(runs, 0);
}

/// A module with four facts in every port, which has been read twice.
void addModules(LiveHistory& history, const Frame& frame)
{
    const Topology& topology = *frame.topology();
    Facts facts;
    for (const int round : {0, 1}) {
        Readings readings;
        for (const PortIndex port : portsToFilter({}, topology)) {
            Reading& reading = readings.emplace_back(Reading{.port = port,
                                                             .attribute = AttributeId::BitErrors,
                                                             .time = frame.time() + std::chrono::seconds(round),
                                                             .state = SampleState::Valid,
                                                             .period = usualCollectionPeriod});
            for (const Field& field : attribute(reading.attribute).fields)
                reading.values.push_back(round * (field.name == "ReceivedBits" ? 400'000'000'000 : port * 2));
            reading.states.resize(reading.values.size(), SampleState::Valid);
            for (const char* name : {fact::vendor, fact::partNumber, fact::serial, fact::type}) {
                if (round == 0)
                    facts.list.push_back({topology.idOf(port), name, fmt::format("MT{:011}", port)});
            }
        }
        history.append(readings);
    }
    history.append(facts);
}

} // namespace

int main(int argc, char** argv)
{
    const std::string hosts = argc > 1 ? argv[1] : "16700";
    test::WatchedFabric watched(SimulatedFabric::fromScenario("fat-tree:" + hosts).value());
    const auto history = watched.history = LiveHistory::create();
    int sweeps = 0;
    watched.afterSweep = [&](const Sweep&) { ++sweeps; };
    while (sweeps < 2)
        watched.watch(std::chrono::seconds(1));
    const FramePtr frame = history->frameAt(Time::max(), Time::min()).value();
    addModules(*history, *frame);

    fmt::print("{} linked ports\n", portsToFilter({}, *frame->topology()).size());
    test::startTable({"Filter", "Matches", "Parse and match, CPU", "First fetch from the history, CPU"});
    for (const char* text :
         {"wait > 10% and tier == leaf", "speed < NDR", "load > 50%", "errors > 0", "uplink top 10 by wait", "leaf1",
          "peer ~ node[00001-00064]", "host ~ node[00001-00064]", "raw_ber > 1e-6", "serial ~ 4711"}) {
        const Filter filter = Filter::parse(text).value();
        FilterInput input;
        const double fetching = test::millisecondsFor(CLOCK_PROCESS_CPUTIME_ID, [&] {
            input = filterInputOf(filter, frame, history);
            if (!filter.isPlain() && filter.usesFacts())
                input.facts = [facts = input.facts()] { return facts; };
        });
        std::size_t matches = 0;
        const double matching = leastMilliseconds([&] {
            matches = Filter::parse(text)->match(input, portsToFilter(filter, *input.topology)).value().ports.size();
        });
        fmt::print("| `{}` | {} | {:.1f} ms | {:.0f} ms |\n", text, matches, matching, fetching);
    }
    fmt::print("\nCompleting a name: {:.1f} ms\n", leastMilliseconds([] { completeFilter("po"); }));
}
