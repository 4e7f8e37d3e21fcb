// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/path.h"
#include "base/textfile.h"
#include "files/import/fabricfile.h"
#include "support/ibsim.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>
#include <thread>

namespace ibscope::test {
namespace {

constexpr Guid smallLeaf1 = 0x0002c90000000100;
constexpr Guid smallSpine = 0x0002c90000000300;

std::vector<PortId> portsInJson(const nlohmann::json& list)
{
    std::vector<PortId> ports;
    for (const auto& port : list)
        ports.push_back(
            {parseUnsigned(port.at("guid").get<std::string>()).value(), port.at("port").get<std::uint8_t>()});
    return ports;
}

/// Each hop as the LID that it arrives at, the port that it leaves by and the port that it enters by.
using HopKey = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>;

/// From lines such as: [3] -> switch port {0x2c90000000300}[1] lid 3-3 "spine1"
std::vector<HopKey> hopsOfIbtracert(const std::string& output)
{
    std::vector<HopKey> hops;
    for (const std::string_view line : splitLines(output)) {
        const auto numberAfter = [line](std::string_view mark) {
            const std::size_t start = line.find(mark) + mark.size();
            return parseUnsigned(line.substr(start, line.find_first_not_of("0123456789", start) - start)).value();
        };
        if (line.starts_with('['))
            hops.emplace_back(numberAfter("] lid "), numberAfter("["), numberAfter("}["));
    }
    return hops;
}

std::vector<HopKey> hopsInJson(const std::string& output)
{
    std::vector<HopKey> hops;
    const auto json = nlohmann::json::parse(output);
    for (const auto& hop : json.at("hops"))
        hops.emplace_back(hop.at("to").at("lid"), hop.at("from").at("port"), hop.at("to").at("port"));
    return hops;
}

void expectRoutesOfIbtracert(const std::filesystem::path& file, int pairs)
{
    Ibsim sim(file);
    const TopologyPtr topology =
        readFabricFile(sim.folder().write("seen.topo", sim.run({"ibnetdiscover"}).out)).value().topology;
    std::vector<std::string> lids;
    for (const Port& port : topology->ports()) {
        if (isUnicastLid(port.lid))
            lids.push_back(std::to_string(port.lid));
    }
    std::mt19937 random(1);
    for (int done = 0; done < pairs;) {
        const std::string& from = lids[random() % lids.size()];
        const std::string& to = lids[random() % lids.size()];
        if (from == to)
            continue;
        ++done;
        const std::vector<HopKey> theirs = hopsOfIbtracert(sim.run({"ibtracert", from, to}).out);
        const Finished ours = sim.runCli({"path", from, to, "--interval", "0", "--format", "json"});
        ASSERT_EQ(ours.status, 0) << ours.err;
        ASSERT_FALSE(theirs.empty());
        ASSERT_EQ(hopsInJson(ours.out), theirs) << from << " to " << to;
    }
}

TEST(PathCommand, AgreesWithIbtracertOnOurFixture)
{
    expectRoutesOfIbtracert(smallTopologyPath(), 20);
}

TEST(PathCommand, AgreesWithIbtracertOnARealTopology)
{
    const auto file = samplePath("topologies/qdr-ddr-psmn-x5-2020.topo");
    if (!std::filesystem::exists(file))
        GTEST_SKIP() << "The public samples are missing.";
    expectRoutesOfIbtracert(file, 200);
}

TEST(PathCommand, AgreesWithIbtracertAtEachTimeOfARecording)
{
    Ibsim sim;
    const std::string file = sim.folder().path() / "routes.ibscope";
    const TopologyPtr topology =
        readFabricFile(sim.folder().write("seen.topo", sim.run({"ibnetdiscover"}).out)).value().topology;
    const auto lidOf = [&](const char* name) {
        return std::to_string(topology->port(findRouteEnd(*topology, name).value()).lid);
    };
    std::vector<Arguments> pairs;
    for (const char* from : {"admin", "gpu001", "gpu002"}) {
        for (const char* to : {"leaf1", "leaf2", "spine1"})
            pairs.insert(pairs.end(), {{lidOf(from), lidOf(to)}, {lidOf(to), lidOf(from)}});
    }
    pairs.insert(pairs.end(), {{lidOf("gpu001"), lidOf("gpu002")}, {lidOf("gpu002"), lidOf("gpu001")}});
    const auto traceAll = [&] {
        std::vector<std::vector<HopKey>> routes;
        routes.reserve(pairs.size());
        for (const Arguments& pair : pairs)
            routes.push_back(hopsOfIbtracert(sim.run(joined({"ibtracert"}, pair)).out));
        return routes;
    };
    const auto path = [&](const Arguments& pair, const std::string& time) {
        return runCli(joined({"path", "--open", file, "--at", time, "--format", "json"}, pair));
    };

    Process record(sim.client({programPath("ibscope-cli"), "record", file, "--interval", "0.2"}));
    const auto awaitRoute = [&](const std::vector<HopKey>& hops) {
        record.waitUntil(
            [&] {
                std::this_thread::sleep_for(std::chrono::milliseconds(300));
                const Finished found = path(pairs.back(), "end");
                return found.status == 0 && hopsInJson(found.out) == hops;
            },
            "route");
    };
    const auto before = traceAll();
    awaitRoute(before.back());
    const std::string earlier = formatTime(monotonicNow());
    // A change outdates the routes of the sweep before it too.
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    sim.unlink({smallSpine, static_cast<std::uint8_t>(std::get<1>(before.back().at(2)))});
    sim.sweepManager();
    const auto after = traceAll();
    ASSERT_NE(before.back(), after.back());
    awaitRoute(after.back());
    ASSERT_EQ(record.stop().status, 0);

    for (std::size_t i = 0; i < pairs.size(); ++i) {
        EXPECT_EQ(hopsInJson(path(pairs[i], earlier).out), before[i]) << pairs[i][0] << " to " << pairs[i][1];
        EXPECT_EQ(hopsInJson(path(pairs[i], "end").out), after[i]) << pairs[i][0] << " to " << pairs[i][1];
    }
    EXPECT_EQ(path(pairs.back(), "start").status, 2);
}

TEST(PathCommand, SaysWhatIsWrongWithItsOperands)
{
    Ibsim sim;
    const auto complaint = [&](const Arguments& arguments) {
        const Finished finished = sim.runCli(joined({"path"}, arguments));
        EXPECT_EQ(finished.status, 2);
        return finished.err;
    };
    EXPECT_THAT(complaint({"gpu001"}), testing::HasSubstr("two nodes"));
    EXPECT_THAT(complaint({"gpu001", "nobody"}), testing::HasSubstr("nobody"));
    EXPECT_THAT(complaint({"gpu[001-002]", "admin"}), testing::HasSubstr("2 nodes"));
    EXPECT_THAT(sim.runCli({"path", "gpu001", "gpu002", "--interval", "0"}).out,
                testing::AllOf(testing::HasSubstr("Static route"), testing::HasSubstr("spine1")));
}

/// Runs `check` until it is stopped, does `harm` once it has been read a few times, and gives the findings.
nlohmann::json findingsAround(Ibsim& sim, const std::function<void()>& harm)
{
    // ibsim counts the MADs themselves, so a quiet host's packets tell how many sweeps there have been.
    const auto packets = [&] {
        const std::string out = sim.run({"perfquery", "12", "1"}).out;
        const std::size_t digits = out.find_first_of("0123456789", out.find("PortRcvPkts"));
        return std::stoull(out.substr(digits));
    };
    const auto awaitSweeps = [&](Process& check) {
        auto goal = packets() + 60;
        check.waitUntil([&] { return packets() >= ++goal; }, "sweep");
    };
    Process check(
        sim.client({programPath("ibscope-cli"), "check", "--for", "1h", "--interval", "0.1", "--format", "json"}));
    awaitSweeps(check);
    harm();
    awaitSweeps(check);
    const Finished finished = check.stop();
    EXPECT_EQ(finished.status, 1) << finished.err;
    return nlohmann::json::parse(finished.out).at("findings");
}

TEST(CheckCommand, FindsWhatIsDoneThroughIbsimsConsole)
{
    Ibsim sim;
    const PortId old{0x0002c90000000200, 7};
    sim.setCounter(old, "PortCounters.SymbolErrorCounter", 60000);
    const auto findings = findingsAround(sim, [&] {
        sim.setCounter({smallLeaf1, 7}, "PortCounters.SymbolErrorCounter", 700);
        sim.unlink({smallLeaf1, 8});
        sim.sweepManager();
        // ibsim does not count the link-down as a switch would, and the test would have to wait a minute for the
        // survey.
        sim.setCounter({smallLeaf1, 8}, "PortCounters.LinkDownedCounter", 1);
    });
    EXPECT_EQ(findings.at(0).at("kind"), "bad-cable");
    EXPECT_EQ(findings.at(0).at("severity"), "error");
    EXPECT_THAT(portsInJson(findings.at(0).at("ports")),
                testing::UnorderedElementsAre(PortId{smallLeaf1, 7}, PortId{smallSpine, 1}));
    EXPECT_EQ(findings.at(1).at("kind"), "link-down");
    EXPECT_THAT(portsInJson(findings.at(1).at("ports")),
                testing::UnorderedElementsAre(PortId{smallLeaf1, 8}, PortId{smallSpine, 2}));
    const auto note = std::find_if(findings.begin(), findings.end(),
                                   [](const nlohmann::json& finding) { return finding.at("kind") == "old-errors"; });
    ASSERT_TRUE(note != findings.end());
    EXPECT_EQ(note->at("severity"), "info");
    EXPECT_THAT(portsInJson(note->at("ports")), testing::Contains(old));
}

TEST(CheckCommand, ExitsByWhatItFindsAndNarrowsToNodes)
{
    const Arguments demo{"check", "--demo", "--fast", "--for", "5"};
    const Finished all = runCli(demo);
    EXPECT_EQ(all.status, 1);
    EXPECT_THAT(all.out,
                testing::StartsWith(
                    "[error] The cable between leaf05 port 5 (1/3/1) and gpu037 mlx5_0 port 1 is taking errors."));
    EXPECT_THAT(all.out, testing::Not(testing::HasSubstr("set differently")));
    EXPECT_THAT(runCli(joined(demo, {"--audit"})).out, testing::HasSubstr("set differently at leaf03"));
    EXPECT_EQ(runCli(joined(demo, {"--nodes", "login[01-02]"})).status, 0);
    EXPECT_EQ(runCli(joined(demo, {"--nodes", "nobody"})).status, 2);
    EXPECT_EQ(runCli(joined(demo, {"--nodes", ""})).status, 2) << "an unset shell variable is not the whole fabric";
    EXPECT_EQ(runCli(joined(demo, {"--nodes", "leaf05,spine02", "--nodes", "login01"})).status, 1);
    EXPECT_EQ(runCli(joined(demo, {"--thresholds", "/nonexistent"})).status, 2);
}

TEST(CheckCommand, AHostListWithANameThatIsNotInSightIsNotHealthy)
{
    const auto coverageFor = [](const std::string& list, int status) {
        const Finished finished =
            runCli({"check", "--simulate", "fat-tree:8", "--fast", "--format", "json", "--nodes", list});
        EXPECT_EQ(finished.status, status) << finished.err;
        return nlohmann::json::parse(finished.out).at("coverage");
    };
    EXPECT_EQ(coverageFor("node0001", 0).at("outcome"), "healthy");
    const auto coverage = coverageFor("node0001,node0999", 1);
    EXPECT_EQ(coverage.at("outcome"), "troubled");
    EXPECT_THAT(coverage.at("gaps").dump(), testing::HasSubstr("node0999"));
}

TEST(CheckCommand, JudgesAnExcerptOfOneHost)
{
    const ScratchFolder folder;
    const std::string whole = folder.path() / "whole.ibscope";
    const std::string excerpt = folder.path() / "excerpt.ibscope";
    ASSERT_EQ(runCli({"record", whole, "--demo", "--fast", "--sweeps", "3"}).status, 0);
    ASSERT_EQ(runCli({"record", excerpt, "--open", whole, "--nodes", "gpu001"}).status, 0);
    const Finished finished = runCli({"check", "--open", excerpt, "--format", "json"});
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(nlohmann::json::parse(finished.out).at("coverage").at("links"), 2);
}

TEST(CheckCommand, BlamesNoOtherNodeWhenALocalManagerAnswersOverALinkThatIsDown)
{
    Ibsim sim;
    sim.unlink({0x0002c90000001000, 1});
    const Finished finished = sim.runCli({"check", "--for", "0", "--discovery", "sa", "--format", "json"});
    EXPECT_EQ(finished.status, 2);
    const auto findings = nlohmann::json::parse(finished.out).at("findings");
    ASSERT_EQ(findings.size(), 1U) << finished.out;
    EXPECT_EQ(findings[0].at("kind"), "local-port-down");
}

TEST(CheckCommand, JudgesARecordingAsTheLiveFabricAndAFileByItsLinks)
{
    const ScratchFolder folder;
    const std::string recording = folder.path() / "demo.ibscope";
    ASSERT_EQ(runCli({"record", recording, "--demo", "--fast", "--sweeps", "6"}).status, 0);
    EXPECT_THAT(runCli({"check", "--open", recording}).out,
                testing::StartsWith("[error] The cable between leaf05 port 5"));
    EXPECT_THAT(runCli({"check", "--open", recording, "--at", "start"}).out, testing::HasSubstr("One sweep"));
    EXPECT_THAT(runCli({"check", "--open", recording, "--at", "2001-01-01 00:00"}).err,
                testing::HasSubstr("Nothing is stored"));
    EXPECT_EQ(runCli({"diff", recording + "@start", recording}).status, 0);
    EXPECT_THAT(runCli({"check", "--open", smallTopologyPath()}).out,
                testing::AllOf(testing::HasSubstr("12xQDR instead of 4xEDR"), testing::HasSubstr("no counters")));
}

TEST(DiffCommand, ComparesTheLiveFabricWithWhatIbnetdiscoverSaved)
{
    Ibsim sim;
    const std::string saved = sim.folder().write("saved.topo", sim.run({"ibnetdiscover"}).out);
    const std::string ports = sim.folder().write("saved.ports", sim.run({"ibnetdiscover", "-p"}).out);
    for (const Arguments& sides : {Arguments{saved, "live"}, Arguments{ports, "live"}, Arguments{saved, ports}}) {
        const Finished same = sim.runCli(joined({"diff"}, sides));
        EXPECT_EQ(same.status, 0) << same.out << same.err;
    }

    sim.unlink({smallLeaf1, 8});
    const Finished changed = sim.runCli({"diff", ports, "live", "--format", "json"});
    EXPECT_EQ(changed.status, 1);
    const auto differences = nlohmann::json::parse(changed.out).at("differences");
    ASSERT_EQ(differences.size(), 1U) << changed.out;
    EXPECT_EQ(differences[0].at("kind"), "cable-missing");
    EXPECT_THAT(portsInJson(differences[0].at("ports")),
                testing::ElementsAre(PortId{smallLeaf1, 8}, PortId{smallSpine, 2}));
    EXPECT_THAT(sim.runCli({"diff", "live", saved}).out, testing::StartsWith("New cable: leaf1 port 8"));
    EXPECT_EQ(sim.runCli({"diff", saved + "@start", "live"}).status, 2);
    EXPECT_EQ(sim.runCli({"diff", "missing.topo", "live"}).status, 2);
}

} // namespace
} // namespace ibscope::test
