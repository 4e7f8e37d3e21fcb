// SPDX-License-Identifier: GPL-3.0-or-later
#include "exploration.h"

namespace ibscope::test {
namespace {

class Lookup : public testing::TestWithParam<DiscoveryMethod> {
protected:
    Exploration run{simulateSmallFixture(), GetParam()};
};

INSTANTIATE_TEST_SUITE_P(ByMethod, Lookup,
                         testing::Values(DiscoveryMethod::Automatic, DiscoveryMethod::SubnetAdministrator));

TEST_P(Lookup, ResolvesOneNodeWithoutASurvey)
{
    EXPECT_EQ(run.resolve({}).value(), run.topology().localPort);
    EXPECT_EQ(run.topology().port(run.topology().localPort).lid, 10);

    const PortIndex leaf = run.resolve({Target::Kind::Lid, 1}).value();
    EXPECT_EQ(leaf, run.port("leaf1", 0));
    EXPECT_EQ(run.node("leaf1").portCount(), 13);
    EXPECT_TRUE(run.node("leaf1").enhancedPort0);

    const PortIndex storage = run.resolve({Target::Kind::PortGuid, 0x0002c90000001302}).value();
    EXPECT_EQ(describePort(run.topology(), storage), "storage01 mlx4_0 port 2");
    EXPECT_EQ(run.explorer.addressOf(storage).lid, 14);
    EXPECT_TRUE(run.confirmLid(storage));
    EXPECT_EQ(run.topology().nodes().size(), 3U);
    EXPECT_LE(run.fabric.statistics().total(), 16U);

    ASSERT_TRUE(run.survey());
    EXPECT_EQ(run.topology().nodes().size(), 11U);
    EXPECT_EQ(run.resolve({Target::Kind::Lid, 14}).value(), storage);
}

TEST(LookupBySmp, TakesAnyLidOfARangeAndAGid)
{
    Exploration run(simulateSmallFixture());
    run.fabric.apply(sim::SetLid{run.fabric.port("gpu002"), 64, 2});
    const Gid gid{0xfe80000000000000, 0x0002c90000001201};
    const PortIndex port = run.resolve({Target::Kind::Lid, 67, gid}).value();
    EXPECT_EQ(run.topology().port(port).lmc, 2);
    EXPECT_EQ(run.explorer.addressOf(port).lid, 64);
    EXPECT_EQ(run.explorer.addressOf(port).gid, gid);
}

TEST_P(Lookup, SaysWhatIsWrongWithATarget)
{
    using testing::HasSubstr;
    EXPECT_THAT(run.resolve({Target::Kind::Lid, 999}).error().message, HasSubstr("Nothing answers at LID 999"));
    EXPECT_THAT(run.resolve({Target::Kind::Lid, 0xc000}).error().message, HasSubstr("not the LID of a port"));
    EXPECT_THAT(run.resolve({Target::Kind::PortGuid, 0xbad}).error().message, HasSubstr("0x0000000000000bad"));
    EXPECT_TRUE(run.topology().nodes().empty());
}

TEST_P(Lookup, TracesTheRoutesThatPacketsTake)
{
    ASSERT_TRUE(run.survey());
    const std::array ends{run.port("admin"), run.port("gpu001"), run.port("gpu002"), run.port("storage01", 2)};
    for (const PortIndex from : ends) {
        for (const PortIndex to : ends) {
            std::vector<PortId> traced;
            const Route route = run.traceRoute(from, to).value();
            for (const PortIndex port : route)
                traced.push_back(run.topology().idOf(port));
            EXPECT_EQ(traced, from == to ? std::vector<PortId>()
                                         : run.fabric.route(run.topology().idOf(from), run.topology().idOf(to)));
        }
    }
    EXPECT_EQ(run.traceRoute(run.port("leaf1", 0), run.port("leaf2", 0)).value().size(), 2U);
}

TEST(LookupBySmp, FindsAGuidWithNoManager)
{
    Exploration run(simulateSmallFixture());
    run.fabric.apply(sim::RunManager{false});
    EXPECT_EQ(run.explorer.addressOf(run.resolve({Target::Kind::PortGuid, 0x0002c90000001201}).value()).lid, 12);
}

TEST(LookupBySmp, ReportsARoutingLoop)
{
    Exploration run(simulateSmallFixture());
    ASSERT_TRUE(run.survey());
    run.fabric.apply(sim::Intercept{[spine = run.fabric.node("spine1")](Guid node, MadBytes& reply) {
        if (node == spine)
            std::fill_n(reply.begin() + 64, 64, 7);
        return true;
    }});
    EXPECT_THAT(run.traceRoute(run.port("admin"), run.port("gpu002")).error().message,
                testing::HasSubstr("loop through spine1 port 7"));
}

TEST(LookupBySmp, ReadsTheFecModeAndForgetsItWithTheLink)
{
    Exploration run;
    ASSERT_TRUE(run.survey());
    const PortIndex port = run.port("leaf02", 4);
    for (const std::uint8_t mode : {0, 1, 2, 3, 4}) {
        run.fabric.apply(sim::SetFecMode{run.topology().idOf(port), mode});
        ASSERT_TRUE(run.await<void>([&](auto done) { run.explorer.readFecMode(port, done); }));
        EXPECT_EQ(run.topology().port(port).rsFec, mode >= 2);
    }
    run.fabric.apply(sim::Unplug{run.topology().idOf(port)});
    ASSERT_TRUE(run.recheck(port));
    EXPECT_EQ(run.topology().port(port).rsFec, std::nullopt);
}

} // namespace
} // namespace ibscope::test
