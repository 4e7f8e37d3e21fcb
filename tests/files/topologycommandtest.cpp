// SPDX-License-Identifier: GPL-3.0-or-later
#include "files/import/fabricfile.h"
#include "support/ibsim.h"
#include "support/topologyshape.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace ibscope::test {
namespace {

using testing::HasSubstr;

Finished runTopologyOn(std::string_view fixture, const Arguments& options)
{
    return runCli(joined({"topology", "--open", sourcePath("tests/fixtures") / fixture}, options));
}

TEST(TopologyCommand, PrintsJsonWithNamesFromTheMap)
{
    const Finished finished =
        runTopologyOn("grouped.topo", {"--format", "json", "--node-name-map", sourcePath("tests/fixtures/small.map")});
    ASSERT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, HasSubstr("line 1: skipped, as it describes no node or link: [root"));
    const auto json = nlohmann::json::parse(finished.out);
    ASSERT_EQ(json["nodes"].size(), 3U);
    EXPECT_EQ(json["nodes"][0]["guid"], "0x0002c90000000100");
    EXPECT_EQ(json["nodes"][0]["type"], "switch");
    EXPECT_EQ(json["nodes"][0]["description"], " MF0;a  \"b\" # c - d ");
    EXPECT_EQ(json["nodes"][0]["name"], "Rack 1 # leaf");
    EXPECT_TRUE(json["nodes"][2]["addresses"][0]["lid"].is_null());
    ASSERT_EQ(json["links"].size(), 3U);
    EXPECT_EQ(json["links"][0], nlohmann::json::parse(R"({"width": "1x", "speed": "FDR", "ends": [
        {"guid": "0x0002c90000000100", "port": 2, "label": null},
        {"guid": "0x0002c90000001100", "port": 1, "label": null}]})"));
}

TEST(TopologyCommand, JsonPlacesEachNodeAsInTheWholeFabric)
{
    const auto placesAmong = [](const Arguments& options) {
        std::map<std::string, nlohmann::json> places;
        const auto json =
            nlohmann::json::parse(runCli(joined({"topology", "--demo", "--fast", "--format=json"}, options)).out);
        for (const auto& node : json["nodes"])
            places[node["short_name"]] = {node["tier"], node["chassis"], node["host"]};
        return places;
    };
    // In the excerpt leaf05 has no hosts, which would make it no leaf.
    for (const Arguments& options : {Arguments(), Arguments{"--nodes", "director,gpu002"}}) {
        auto places = placesAmong(options);
        EXPECT_EQ(places["director L01/U2"], nlohmann::json::parse(R"(["spine", "director", null])"));
        EXPECT_EQ(places["leaf05"], nlohmann::json::parse(R"(["leaf", null, null])"));
        EXPECT_EQ(places["gpu002 mlx5_1"], nlohmann::json::parse(R"(["host", null, "gpu002"])"));
    }
}

TEST(TopologyCommand, WhatItWritesReadsBackTheSame)
{
    for (const char* name : {"small.topo", "labelled.topo", "small.ports", "small.db_csv"}) {
        const FabricFile written = parseFabricText(runTopologyOn(name, {"--format=ibnetdiscover"}).out).value();
        const FabricFile original = readFabricFile(sourcePath("tests/fixtures") / name).value();
        EXPECT_EQ(differenceBetween(*written.topology, *original.topology), "") << name;
        EXPECT_THAT(written.warnings, testing::IsEmpty());
    }
}

TEST(TopologyCommand, NarrowsToAHostList)
{
    const Finished finished = runTopologyOn("small.topo", {"--nodes", "gpu[002-003]"});
    EXPECT_EQ(finished.out, "leaf2  switch 0x0002c90000000200  LID 2\n"
                            "    1  2xHDR    -> gpu002 mlx5_0 port 1\n\n"
                            "gpu002 mlx5_0  ca 0x0002c90000001200\n"
                            "    1  2xHDR    -> leaf2 port 1  (LID 12)\n\n"
                            "Switches: 1, adapters: 1, routers: 0, aggregation nodes: 0, links: 1\n");
    EXPECT_THAT(finished.err, HasSubstr("gpu003"));
}

TEST(TopologyCommand, CountsTheLinksOfAnExcerpt)
{
    const ScratchFolder folder;
    const std::string whole = folder.path() / "whole.ibscope";
    const std::string part = folder.path() / "part.ibscope";
    ASSERT_EQ(runCli({"record", "--simulate", smallTopologyPath(), "--fast", "--sweeps", "2", whole}).status, 0);
    ASSERT_EQ(runCli({"record", "--open", whole, "--nodes", "gpu001,gpu002", part}).status, 0);
    EXPECT_THAT(runCli({"topology", "--open", part}).out, testing::EndsWith("links: 2\n"));
    EXPECT_EQ(nlohmann::json::parse(runCli({"topology", "--open", part, "--format=json"}).out)["links"].size(), 2U);
}

TEST(TopologyCommand, ASavedPartAndASilentPeerReadBackAsSuch)
{
    const std::string part = runTopologyOn("small.topo", {"--nodes", "gpu002", "--format=ibnetdiscover"}).out;
    EXPECT_EQ(parseFabricText(part).value().topology->limits, ViewLimits{.partial = true});

    const ScratchFolder folder;
    const std::string silent = folder.write("silent.topo", "Switch 4 \"S-1\"\n# [3] is up, and its peer is unknown\n");
    const std::string saved = runCli({"topology", "--open", silent, "--format=ibnetdiscover"}).out;
    EXPECT_THAT(saved, HasSubstr("# [3] is up"));
}

TEST(TopologyCommand, BadArgumentsPrintNoResult)
{
    for (const Arguments& options : {Arguments{"--format", "xml"}, {"--nodes", "nobody"}, {"--nodes", "gpu[1"}}) {
        const Finished finished = runTopologyOn("small.topo", options);
        EXPECT_EQ(finished.status, 2);
        EXPECT_EQ(finished.out, "");
        EXPECT_THAT(finished.err, HasSubstr(options[1]));
    }
}

TEST(TopologyCommand, BringsAFileToLife)
{
    const Finished finished =
        runCli({"topology", "--simulate", smallTopologyPath(), "--fast", "--format=ibnetdiscover"});
    EXPECT_EQ(differenceBetween(*parseFabricText(finished.out).value().topology,
                                *readFabricFile(smallTopologyPath()).value().topology),
              "");
}

} // namespace
} // namespace ibscope::test
