// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/bytestream.h"
#include "attach/encoding.h"
#include "attach/packer.h"
#include "attach/unpacker.h"
#include "fuzz/consumer.h"
#include "fuzz/smallfabric.h"
#include "fuzz/target.h"
#include "support/steppedcollector.h"

#include <poll.h>
#include <sys/socket.h>

namespace ibscope::fuzz {

namespace {

using namespace attach;

test::SteppedCollector& eventfulCollector()
{
    static const auto collector = [] {
        auto made = std::make_unique<test::SteppedCollector>();
        for (const Update& update : eventfulUpdates())
            made->take(update);
        return made;
    }();
    return *collector;
}

/// The client leaves once the collector has nothing more to say.
void serveClientFrames(std::string_view input)
{
    constexpr std::size_t fitsASocket = 32768;
    constexpr int quietMilliseconds = 3;
    std::array<int, 2> ends{};
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0, "there is a socket");
    const Descriptor served(ends[0]);
    const Descriptor client(ends[1]);
    Backlog frames;
    for (const std::string_view payload : splitPieces(input.substr(0, fitsASocket)))
        frames.append(frameOf(payload));
    frames.writeTo(client.get());

    test::SteppedCollector& collector = eventfulCollector();
    const std::jthread server([&](const std::stop_token& stop) { std::ignore = collector.serve(served.get(), stop); });
    FrameSplitter replies(largestFrameFromCollector);
    std::string said;
    for (pollfd awaited{client.get(), POLLIN, 0}; poll(&awaited, 1, said.empty() ? -1 : quietMilliseconds) > 0;)
        said += readAvailable(client.get()).value_or("");
    replies.append(Greeting::find(said, collectorMark).value().rest);
    while (const auto payload = replies.next().value()) {
        FromCollector message;
        require(readFrame(*payload, message) == schema::Outcome::Read, "the collector's frames are sound");
    }
}

Seeds clientCalls()
{
    const TimeRange range = eventfulCollector().history().span()->range;
    const schema::StoredSeries sent{.port = 1};
    const schema::StoredSeries read{1, FieldRef{AttributeId::PortXmitDataSL, 2}};
    const NamedMeasurement load{metricOf(Figure::XmitLoad).key, Measure::Share};
    const NamedMeasurement lane{metricOf(read.key().quantity)->key, Measure::Rate};
    const ReadItem item{1, AttributeId::PortXmitDataSL};
    const std::vector<Query> queries{
        SpanQuery{},
        TopologyQuery{range.from},
        FrameQuery{range.to, range.from},
        AroundQuery{{range.to}},
        AwayQuery{range.to, 2, true},
        EventsQuery{range},
        StatesQuery{range.to},
        FactsQuery{range.to, {1}},
        ForwardingQuery{range.to, {1}},
        JobQuery{},
        SeriesQuery<SeriesForm::Samples>{read, Measure::Raw, range},
        SeriesQuery<SeriesForm::Trace>{sent, Measure::Share, range, 3},
        SeriesQuery<SeriesForm::Trace>{read, Measure::Total, range, 3},
        SeriesQuery<SeriesForm::Statistics>{sent, Measure::Rate, range},
        ReadingsQuery{item, range},
        LatestReadingsQuery{item, range.to},
        ColumnQuery{lane, range.to, range.from},
        VerdictQuery{range.to, 5},
        StretchQuery{range},
        JobFiguresQuery{{.id = "1", .hosts = "h[1-2]", .start = range.from}},
        MapQuery{load, false, 2, 0, 1, range, {1, 1, 0}},
        MapQuery{lane, true, 2, 0, 1, range},
        LeadersQuery{{1, 2, 3}, {Counter::XmitData}, 1, range, {2}},
        CombinationQuery{{1, 2}, {"PortXmitData", Measure::Rate}, Combination::Mean, range, 9},
        AcceptFindings{{"id"}, "note"},
        ReplayQuery{range, {1}},
        FollowPresent{range.from},
        FollowUpdates{false, StreamMark{range.from, range.from, range.from}, Schedule{}}};
    Seeds seeds;
    for (const Query& query : queries) {
        std::string& seed = seeds.emplace_back();
        for (const ToCollector& message :
             {ToCollector(Call{1, {}, query}), ToCollector(Request{1, SurveyRequest{}}), ToCollector(Arrived{100}),
              ToCollector(Consumed{1, 100}), ToCollector(DropCall{2})})
            appendPiece(seed, frameFor(message).substr(frameOf({}).size()));
    }
    return seeds;
}

ActivityQuery heatOfAllPorts()
{
    return {{.hottest = false, .rows = 2}, {}, nullptr, eventfulCollector().state()->topology};
}

void unpackHeat(std::string_view piece)
{
    const ActivityQuery query = heatOfAllPorts();
    auto packed = decodeReply<PackedMap>(compressReply(piece)).value_or(std::nullopt);
    const auto map = packed ? unpackMap(std::move(*packed), query) : std::nullopt;
    if (!map)
        return;
    for (const HeatGrid::Cell& cell : map->grid.cells)
        require(cell.port == noPort || cell.port < query.topology->ports().size(), "a heat map names real ports");
}

/// Each piece is a reply of the present if it is among the first two, and otherwise an update. Any may be a heat map.
void unpackReplies(std::string_view input)
{
    ReceivedFabric fabric;
    Unpacker unpacker(fabric);
    std::size_t count = 0;
    for (const std::string_view piece : splitPieces(input)) {
        unpackHeat(piece);
        if (++count > 2) {
            const auto update = unpacker.unpackUpdate(compressReply(piece));
            if (!update)
                return;
            if (const auto* sweep = *update ? std::get_if<SweepPtr>(&**update) : nullptr)
                require((*sweep)->ports.size() == (*sweep)->topology->ports().size(), "a sweep fits its topology");
            continue;
        }
        auto present = decodeReply<PresentReply>(compressReply(piece)).value_or(std::nullopt).value_or(PresentReply());
        if (present.verdict)
            std::ignore = unpacker.unpack(std::move(*present.verdict));
        const FramePtr frame =
            present.frame ? unpacker.unpack(std::move(*present.frame), FrameRole::Present).value_or(nullptr) : nullptr;
        if (frame) {
            requireSound(frame->topology());
            summarize(*frame, nullptr, 3);
        }
    }
}

Seeds collectorReplies()
{
    const CollectorStatePtr state = eventfulCollector().state();
    const History& history = *state->history;
    HeldFabrics sent;
    Packer packer(sent, {});
    std::string seed;
    for (const Time time : {history.sweepAway(Time::max(), -2), Time::max()}) {
        PresentReply present{.span = history.span(), .verdict = packer.pack(*state->verdict, state->topology)};
        present.frame = packer.pack(history, history.frameAt(time, Time::min()).value(), FrameRole::Present, {});
        appendPiece(seed, encodeReply(std::move(present)));
    }
    for (const Update& update : eventfulUpdates()) {
        for (PackedUpdate& packed : packer.pack(update))
            appendPiece(seed, encodeReply(std::move(packed)));
    }
    std::string heat;
    appendPiece(heat, encodeReply(packMap(ActivityMapper().mapActivity(state->history, heatOfAllPorts(), {}).value())));
    return {seed, heat};
}

} // namespace

std::vector<FuzzTarget> attachTargets()
{
    return {{"frames-to-collector", serveClientFrames, clientCalls},
            {"replies-from-collector", unpackReplies, collectorReplies}};
}

} // namespace ibscope::fuzz
