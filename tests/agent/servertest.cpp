// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/server.h"
#include "agent/bytestream.h"
#include "agent/descriptor.h"
#include "simulator/simulatedfabric.h"
#include "support/process.h"

#include <gmock/gmock.h>
#include <sys/socket.h>

#include <algorithm>
#include <future>

namespace ibscope {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// A client that speaks frames by hand to an agent in this process.
class AgentServer : public testing::Test {
protected:
    void start(bool allowWrites = false)
    {
        std::array<int, 2> ends{};
        ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
        client = Descriptor(ends[0]);
        served = std::async(std::launch::async, [this, allowWrites, end = Descriptor(ends[1])] {
            return serveClient(
                {end.get(), end.get(), allowWrites, [this](const AdapterChoice&) { return fabric.attach(); }});
        });
        const std::string greeting = readAvailable(client.get()).value();
        ASSERT_TRUE(greeting.starts_with(greetingMark) && greeting.ends_with('\n'));
        stopBlocking(client.get());
        send(AgentSetup{});
    }

    void sendBytes(std::string_view bytes) const
    {
        Backlog backlog;
        backlog.append(bytes);
        backlog.writeTo(client.get());
    }

    void send(const ToAgent& message) const { sendBytes(encodeFrame(message)); }

    template <typename Wanted>
    std::vector<Wanted> received()
    {
        for (auto bytes = readAvailable(client.get()); bytes && !bytes->empty(); bytes = readAvailable(client.get()))
            splitter.append(*bytes);
        while (const auto payload = splitter.next().value())
            messages.push_back(decodeFromAgent(*payload, {}).value());
        std::vector<Wanted> found;
        for (const FromAgent& message : messages) {
            if (const auto* wanted = std::get_if<Wanted>(&message))
                found.push_back(*wanted);
        }
        return found;
    }

    template <typename Wanted>
    Wanted waitFor(std::size_t number = 1)
    {
        test::waitUntil([&] { return received<Wanted>().size() >= number; });
        return received<Wanted>().at(number - 1);
    }

    void letPass(Duration duration) const
    {
        const Time until = fabric.now() + duration;
        ASSERT_TRUE(test::waitUntil([&] { return fabric.now() > until; }));
    }

    Response resetLocalPort()
    {
        send(Schedule{.activity = Schedule::Activity::Requests, .allowWrites = true});
        send(Request{1, ResolveRequest{}});
        constexpr auto id = AttributeId::PortCounters;
        send(Request{2, ResetRequest{{{waitFor<Response>().ports.at(0), id, {fieldIndex(id, "SymbolErrorCounter")}}}}});
        return waitFor<Response>(2);
    }

    SimulatedFabric fabric{sim::FatTree{}};
    std::future<Result<void>> served;
    Descriptor client;
    FrameSplitter splitter{largestFrameFromAgent};
    std::vector<FromAgent> messages;
};

TEST_F(AgentServer, EndsWhenItsInputCloses)
{
    start();
    send(Schedule{});
    waitFor<SweepDelta>();
    client = {};
    EXPECT_TRUE(served.get());
}

TEST_F(AgentServer, SweepsNoFasterThanTheClientTakes)
{
    start();
    send(Schedule{.period = 0s});
    waitFor<SweepDelta>(2);
    const std::uint64_t queries = fabric.statistics().performance;
    letPass(20s);
    EXPECT_EQ(received<SweepDelta>().size(), 2U);
    EXPECT_EQ(fabric.statistics().performance, queries);

    send(Receipt{static_cast<std::uint32_t>(messages.size())});
    EXPECT_GT(waitFor<SweepDelta>(3).started - waitFor<SweepDelta>(2).started, 20s);
    EXPECT_TRUE(test::waitUntil([&] {
        return std::ranges::any_of(received<SourceStatus>(), [](const auto& status) { return status.period > 20s; });
    })) << "the achieved period shows it";
}

TEST_F(AgentServer, HoldsFastWatchesBackToo)
{
    start();
    send(Schedule{});
    waitFor<SweepDelta>(2);
    send(WatchList{{{{0, AttributeId::PortCountersExtended}, 10ms}}});
    std::size_t before = 0;
    ASSERT_TRUE(test::waitUntil([&] {
        letPass(10s);
        return std::exchange(before, received<Readings>().size()) == received<Readings>().size() && before > 0;
    }));
    send(Receipt{static_cast<std::uint32_t>(messages.size())});
    EXPECT_GT(waitFor<Readings>(before + 20).size(), 1U);
}

TEST_F(AgentServer, RefusesWritesWhateverTheClientAllows)
{
    start();
    EXPECT_THAT(resetLocalPort().error.value().message, HasSubstr("--allow-writes"));
    send(Request{3, HardwareSampleRequest{0, {1}, 1000}});
    EXPECT_THAT(waitFor<Response>(3).error.value().message, HasSubstr("--allow-writes"));
    EXPECT_EQ(fabric.statistics().sets, 0U);
}

TEST_F(AgentServer, WritesWhenStartedWithLeave)
{
    start(true);
    EXPECT_FALSE(resetLocalPort().error);
    EXPECT_EQ(fabric.statistics().sets, 1U);
}

TEST_F(AgentServer, AnswersRequestsForWhatDoesNotExistWithErrors)
{
    start(true);
    send(Schedule{.allowWrites = true});
    waitFor<SweepDelta>();
    send(WatchList{{{{99999, AttributeId::PortCounters}}}});
    send(Request{1, ReadRequest{{{99999, AttributeId::PortCounters}}}});
    send(Request{2, RouteRequest{0, noPort}});
    send(Request{3, ResetRequest{{{0, AttributeId::PortCounters, {99999}}}}});
    send(Request{4, HardwareSampleRequest{0, std::vector<std::uint16_t>(16, 1), 1000}});
    waitFor<Response>(4);
    for (const Response& response : received<Response>())
        EXPECT_TRUE(response.error) << response.id;
    EXPECT_EQ(fabric.statistics().sets, 0U);
}

TEST_F(AgentServer, ServesALaterClientAndRefusesOnlyTheRequestsItDoesNotKnow)
{
    using namespace std::string_literals;
    start(true);
    // A message of kind 15, and a command of kind 15.
    sendBytes("\0\0\0\x02\x7a\0"s + "\0\0\0\x04\x1a\x02\x7a\0"s);
    // Request 7, with a body of kind 15.
    sendBytes("\0\0\0\x0a\x1a\x08\x1a\x06\x08\x07\x12\x02\x7a\0"s);
    const AttributeId later{200};
    const std::size_t field = fieldIndex(AttributeId::PortCounters, "SymbolErrorCounter");
    send(Request{8, ResetRequest{{{0, AttributeId::PortCounters, {field}}, {0, later, {0}}}}});
    send(Request{9, ResolveRequest{}});
    EXPECT_FALSE(waitFor<Response>(3).error);
    for (const RequestId id : {7U, 8U}) {
        const Response response = waitFor<Response>(id - 6);
        EXPECT_EQ(response.id, id);
        EXPECT_THAT(response.error.value().message, HasSubstr("does not know this request"));
    }
    EXPECT_EQ(fabric.statistics().sets, 0U);
}

TEST_F(AgentServer, SaysWhyItEndsOnABadFrame)
{
    const std::vector<std::pair<std::string, std::string>> cases{{"ls -l\n", "over the limit"},
                                                                 {std::string("\0\0\0\x01\x63", 5), "malformed"},
                                                                 {encodeFrame(ToAgent(AgentSetup{})), "only once"},
                                                                 {encodeFrame(ToAgent(Receipt{1000})), "never sent"}};
    for (const auto& [bytes, complaint] : cases) {
        messages.clear();
        start();
        sendBytes(bytes);
        EXPECT_THAT(waitFor<Error>().message, HasSubstr(complaint));
        EXPECT_FALSE(served.get());
    }
}

} // namespace
} // namespace ibscope
