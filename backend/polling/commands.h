// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fabric/explorer.h"
#include "polling/samples.h"

#include <variant>

namespace ibscope {

struct Shard {
    /// From 0.
    std::uint32_t index = 0;
    std::uint32_t count = 1;

    /// By node GUID alone, so that hosts agree without talking and each node has one poller.
    bool owns(Guid node) const { return ((node * 0x9e3779b97f4a7c15ULL) >> 32) % count == index; }
    bool operator==(const Shard&) const = default;
};

constexpr Duration shortestCollectionPeriod = std::chrono::seconds(1);
constexpr Duration usualCollectionPeriod = std::chrono::minutes(5);
constexpr Duration longestCollectionPeriod = std::chrono::days(30);

/// An attribute that is read again and again in the background, from each device that says it has it. All collections
/// together stay under 500 MADs a second, and their periods stretch to fit.
struct Collection {
    AttributeId attribute{};
    Duration period{0};
    /// Empty for the whole fabric. Port 0 stands for all of its node.
    std::vector<PortId> ports;

    bool operator==(const Collection&) const = default;
};

/// What is worth collecting wherever a fabric is followed over time: settings, gauges, and the counters of congestion
/// marks and of error correction.
std::vector<Collection> defaultCollections();

/// Replaces the schedule. A source does nothing until it has been sent one, or a request.
struct Schedule {
    enum class Activity : std::uint8_t {
        Requests, ///< Nothing unasked; once sweeping has begun, this is a pause
        Survey,   ///< Discover the fabric once
        Sweep,    ///< Discover, sweep, read what is watched, and keep the topology current
    };

    Activity activity = Activity::Sweep;
    /// Absent: 1 s, stretched to keep all polling under 10,000 MADs a second. Zero: back to back.
    std::optional<Duration> period;
    Shard shard;
    /// Resets and hardware samples are refused without it.
    bool allowWrites = false;
    /// Clear the traffic counters of 32-bit-only devices before they fill. Needs allowWrites.
    bool clearBeforeFull = false;
    /// Read only while sweeping, and only in the shard.
    std::vector<Collection> collections;
    /// Keep reading the switches' forwarding tables, for a history that will be asked for routes.
    bool followsRoutes = false;
    /// Keep asking Slurm for its jobs, where its commands exist.
    bool followsJobs = false;
    /// While a first survey takes long, publish what it has found so far, and sweep that. See withFirstPicture().
    bool sweepsEarly = false;

    bool operator==(const Schedule&) const = default;
};

/// Either layout of the extended speed counters or of the congestion log means the one that the port has, and a
/// table means all its blocks.
struct ReadItem {
    PortIndex port = noPort;
    AttributeId attribute{};

    auto operator<=>(const ReadItem&) const = default;
};

struct Watch {
    ReadItem item;
    /// At least 10 ms. Absent: as often as sweeps.
    std::optional<Duration> period;

    bool operator==(const Watch&) const = default;
};

/// Replaces the list of what is read again and again.
struct WatchList {
    std::vector<Watch> watches;
};

struct ResolveRequest {
    Target target;
};

struct ReadRequest {
    std::vector<ReadItem> items;
    /// Ask for the sum over the node with AllPortSelect. Such readings go to the response only.
    bool allPorts = false;
    /// Ask even where the OptionMask says no, as perfquery does.
    bool ignoreOptionMask = false;
    /// Leave keys in the readings, which then go to the response only.
    bool revealKeys = false;
    /// No person asked, so it keeps within the budget of the collections and tries a key on few devices.
    bool unattended = false;
    /// Read these too, from every port or node of the shard that has them, as fast as the budget of all polling allows.
    /// Their readings and facts come as updates before the response, and not in it.
    std::vector<AttributeId> everywhere;
};

struct ResetItem {
    PortIndex port = noPort;
    AttributeId attribute{};
    /// Positions in Attribute::fields. Nothing else is cleared, and empty is an error.
    std::vector<std::size_t> fields;
};

/// Checked as a whole before any Set is sent.
struct ResetRequest {
    std::vector<ResetItem> items;
    /// Clear every port of the node with AllPortSelect.
    bool allPorts = false;
    /// Read each attribute just before clearing it; the response has the readings.
    bool readFirst = false;
};

/// Each round gives a reading of PortSamplesControl, which says what was counted, and one of PortSamplesResult.
struct HardwareSampleRequest {
    PortIndex port = noPort;
    /// CounterSelect codes, at most 15.
    std::vector<std::uint16_t> selects;
    std::uint32_t intervalTicks = 0;
    /// 0 repeats until cancelled.
    std::uint32_t rounds = 1;
};

struct RouteRequest {
    PortIndex from = noPort;
    PortIndex to = noPort;
};

/// Looks at the whole fabric again, at the background rate.
struct SurveyRequest {};

/// Chosen by the sender and not 0.
using RequestId = std::uint64_t;

/// Gets exactly one Response.
struct Request {
    RequestId id = 0;
    std::variant<ResolveRequest, ReadRequest, ResetRequest, HardwareSampleRequest, RouteRequest, SurveyRequest> body;
};

/// Ends a request early, with what it has so far.
struct Cancel {
    RequestId id = 0;
};

using Command = std::variant<Schedule, WatchList, Request, Cancel>;

} // namespace ibscope
