// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/messages.h"
#include "analysis/combinedtrace.h"
#include "analysis/storedseries.h"
#include "attach/servedcollector.h"

/// What a collector and a client say to each other. After the collector's greeting come frames, as with an agent.
///
/// The client makes calls, several at a time. Each gets replies and then its end. A reply is compressed and cut into
/// pieces, and the pieces of all calls take turns, so that a large reply does not hold up a small one.
namespace ibscope::attach {

/// Changes only with what an older side cannot skip. New members, queries and kinds of updates leave it as it is.
constexpr unsigned attachProtocol = 1;

constexpr std::size_t largestFrameToCollector = std::size_t{4} << 20;
constexpr std::size_t largestFrameFromCollector = std::size_t{1} << 20;
constexpr std::size_t largestReply = std::size_t{256} << 20;
constexpr std::size_t largestPiece = std::size_t{16} << 10;

using CallId = std::uint64_t;
/// Names a topology, a frame or a whole reply that was sent earlier. Never 0.
using HeldId = std::uint64_t;

struct NamedMeasurement {
    /// Metric::key.
    std::string metric;
    Measure measure = Measure::Raw;
};

// The queries of a History, a RemoteAnalysis and PastFindings. Each gets one reply.

struct SpanQuery {};

/// Whether no real fabric is behind the collector.
struct SimulatedQuery {};

struct TopologyQuery {
    Time time;
};

struct FrameQuery {
    Time time;
    Time baseline;
};

struct AroundQuery {
    std::vector<Time> times;
};

struct AwayQuery {
    Time time;
    std::uint32_t steps = 0;
    bool backwards = false;
};

struct EventsQuery {
    TimeRange range;
};

struct StatesQuery {
    Time time;
};

struct FactsQuery {
    Time time;
    std::vector<Guid> nodes;
};

struct ForwardingQuery {
    Time time;
    std::vector<Lid> lids;
};

enum class SeriesForm : std::uint8_t { Samples, Trace, Statistics };

template <SeriesForm Form>
struct SeriesQuery {
    schema::StoredSeries series;
    Measure measure = Measure::Raw;
    TimeRange range;
    std::uint64_t points = 0;
};

struct ReadingsQuery {
    ReadItem item;
    TimeRange range;
};

struct LatestReadingsQuery {
    ReadItem item;
    Time time;
};

struct ColumnQuery {
    NamedMeasurement measurement;
    Time time;
    Time baseline;
};

/// Time::max() asks for the present verdict.
struct VerdictQuery {
    Time time;
    std::uint64_t perKind = 0;
};

struct StretchQuery {
    TimeRange range;
};

struct JobFiguresQuery {
    SlurmJob job;
};

struct MapQuery {
    NamedMeasurement metric;
    bool hottest = false;
    std::uint64_t rows = 0;
    double top = 0;
    double height = 0;
    TimeRange range;
    /// 1 or 0 by PortIndex; empty for all ports.
    std::vector<std::uint8_t> filter;
};

struct LeadersQuery {
    std::vector<PortIndex> ports;
    std::vector<Counter> counters;
    std::uint64_t most = 0;
    TimeRange range;
    std::vector<PortIndex> favoured;
};

struct CombinationQuery {
    std::vector<PortIndex> ports;
    NamedMeasurement measurement;
    Combination combination = Combination::Sum;
    TimeRange range;
    std::uint64_t points = 0;
};

// What a person says. Each gets one reply.

struct AddMarker {
    Time time;
    std::string label;
};

struct AcceptFindings {
    std::vector<std::string> ids;
    std::string note;
};

struct AcknowledgeFinding {
    std::string id;
    /// Absent to take it back.
    std::optional<std::string> note;
};

struct SetCableBaseline {
    PortIndex port = noPort;
};

// These get a stream of replies.

struct ReplayQuery {
    TimeRange range;
    std::vector<PortIndex> ports;
    bool withPeaks = false;
};

/// A PresentReply whenever the present has changed and the client has taken the one before.
struct FollowPresent {
    Time baseline;
};

/// The times of the latest updates of each kind in a stream.
struct StreamMark {
    Time sweep;
    Time reading;
    Time event;

    void advance(const Update& update);
};

/// The responses to the client's requests and, unless `responsesOnly`, the updates that its schedule asks for.
struct FollowUpdates {
    bool responsesOnly = false;
    /// What came after this, while the client was away, is sent first.
    std::optional<StreamMark> since;
    /// That of the connection before, which says what of it is wanted.
    std::optional<Schedule> schedule;
};

using Query = std::variant<SpanQuery, SimulatedQuery, TopologyQuery, FrameQuery, AroundQuery, AwayQuery, EventsQuery,
                           StatesQuery, FactsQuery, ForwardingQuery, JobQuery, SeriesQuery<SeriesForm::Samples>,
                           SeriesQuery<SeriesForm::Trace>, SeriesQuery<SeriesForm::Statistics>, ReadingsQuery,
                           LatestReadingsQuery, ColumnQuery, VerdictQuery, StretchQuery, JobFiguresQuery, MapQuery,
                           LeadersQuery, AddMarker, AcceptFindings, AcknowledgeFinding, SetCableBaseline, ReplayQuery,
                           FollowPresent, FollowUpdates, CombinationQuery>;

struct Call {
    CallId id = 0;
    /// What the client keeps for as long as the call lasts, so that replies can be differences from it.
    std::vector<HeldId> held;
    Query query;
};

/// The client wants no more of it.
struct DropCall {
    CallId id = 0;
};

/// How many more bytes of pieces have arrived. It also answers a heartbeat.
struct Arrived {
    std::uint64_t bytes = 0;
};

/// How many more bytes of a call's replies the client has dealt with.
struct Consumed {
    CallId call = 0;
    std::uint64_t bytes = 0;
};

using ToCollector = std::variant<Arrived, Consumed, Call, DropCall, Command>;

struct Piece {
    CallId call = 0;
    schema::Opaque bytes;
    bool endsReply = false;
};

struct CallEnded {
    CallId call = 0;
    std::optional<Error> error;
    /// The id of a large single reply. If the client holds that already, it has not been sent.
    HeldId reply = 0;
};

/// The first is a Heartbeat, or an Error that says why the client is not served. An Error is the last.
using FromCollector = std::variant<Heartbeat, Error, Piece, CallEnded>;

} // namespace ibscope::attach
