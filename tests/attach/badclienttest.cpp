// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/encoding.h"
#include "sameness.h"

using namespace ibscope;
using namespace ibscope::attach;
using namespace ibscope::test;
using testing::HasSubstr;

namespace {

class BadClient : public testing::Test {
protected:
    BadClient()
    {
        collector.sweep(3, "fat-tree:16");
        wire = Wire::open({collector.folder()}, false, [] { return false; }).value();
    }

    /// Why the collector ends a call or the connection.
    std::string complaint()
    {
        for (const Time limit = monotonicNow() + patience; monotonicNow() < limit;) {
            const auto messages = wire.receive(50ms);
            if (!messages)
                return messages.error().error.message;
            for (const FromCollector& message : *messages) {
                if (const auto* ended = std::get_if<CallEnded>(&message); ended && ended->error)
                    return ended->error->message;
            }
        }
        return "none";
    }

    void call(Query query) { wire.send(frameFor(ToCollector(Call{++lastCall, {}, std::move(query)}))); }

    void TearDown() override { EXPECT_TRUE(collector.attach()->history()->frameAt(Time::max(), Time::min())); }

    SteppedCollector collector;
    Wire wire;
    CallId lastCall = 0;
};

TEST_F(BadClient, IsToldOfAMalformedFrame)
{
    wire.send(frameOf("\xff\xff\xff"));
    EXPECT_THAT(complaint(), HasSubstr("malformed"));
}

TEST_F(BadClient, IsRefusedALongFrameBeforeItHasSentIt)
{
    wire.send("\x7f\xff\xff\xff");
    EXPECT_THAT(complaint(), HasSubstr("over the limit"));
}

TEST_F(BadClient, IsToldToUpgradeTheCollectorForAQueryOfALaterVersion)
{
    // Call 9, whose query is the empty alternative 100.
    wire.send(frameOf({"\x1a\x07\x08\x09\x1a\x03\xa2\x06\x00", 9}));
    EXPECT_THAT(complaint(), HasSubstr("Upgrade it"));
}

TEST_F(BadClient, IsRefusedPortsAndFieldsThatDoNotExist)
{
    const FieldRef noField{AttributeId::PortCounters, 999};
    for (const Query& query : std::vector<Query>{
             SeriesQuery<SeriesForm::Trace>{{.port = 1'000'000}}, SeriesQuery<SeriesForm::Samples>{{1, noField}},
             ReadingsQuery{{1'000'000, AttributeId::PortCounters}}, ColumnQuery{{"no such metric"}},
             MapQuery{{metricOf(Figure::XmitLoad).key, Measure::Share}, false, 10, -1, 1}, LeadersQuery{{1, 2}, {}, 5},
             CombinationQuery{{1'000'000}, {"PortXmitData"}}, CombinationQuery{{1}, {"nothing"}},
             ReplayQuery{{}, {1'000'000}}, SetCableBaseline{1'000'000}}) {
        call(query);
        EXPECT_THAT(complaint(), HasSubstr("does not know that port or metric")) << query.index();
    }
}

TEST_F(BadClient, GetsOnlySoManyStreams)
{
    for (int i = 0; i < 9; ++i)
        call(FollowPresent{Time::min()});
    EXPECT_THAT(complaint(), HasSubstr("busy"));
}

TEST_F(BadClient, IsDroppedIfItAsksAndNeverReads)
{
    for (int i = 0; i < 3000; ++i)
        call(FrameQuery{Time::max(), Time::min()});
    collector.sweep(3);
    std::string said;
    ASSERT_TRUE(waitUntil([&] { return (said = complaint()).find("busy") == std::string::npos; }));
    EXPECT_THAT(said, testing::AnyOf(HasSubstr("more than it reads"), HasSubstr("has closed")));
}

TEST(Attaching, SaysWhyItCannot)
{
    const auto never = [] { return false; };
    const ScratchFolder empty;
    EXPECT_THAT(Attachment::open({empty.path()}, never).error().message, HasSubstr("No collector is running in"));
    EXPECT_EQ(Attachment::openIfRunning({empty.path()}, never).value().attachment, nullptr);

    SteppedCollector collector;
    collector.sweep(1, "fat-tree:16");
    EXPECT_EQ(collector.attach()->accept({}, "").error().kind, ErrorKind::NoPermission);
    collector.dropClients(Error{"Too many clients."});
    EXPECT_THAT(Attachment::open({collector.folder()}, never).error().message, HasSubstr("Too many clients."));
}

} // namespace
