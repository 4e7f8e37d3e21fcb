// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/adapters.h"
#include "polling/poller.h"
#include "schema/description.h"
#include "schema/topologydelta.h"

namespace ibscope {

constexpr std::size_t largestFrameToAgent = std::size_t{16} << 20;
constexpr std::size_t largestFrameFromAgent = std::size_t{128} << 20;
constexpr std::size_t mostRemotePorts = 500'000;

/// The agent's first words, after whatever a login prints. The protocol, a space, its version and a newline follow.
constexpr std::string_view greetingMark = "\x01ibscope-agent ";

/// Changes only with what an older side cannot skip. New members, kinds, attributes and fields leave it as it is.
constexpr unsigned protocolVersion = 2;

/// Longer than sshd gives a person to log in.
constexpr Duration loginPatience = std::chrono::minutes(3);
constexpr Duration heartbeatGap = std::chrono::seconds(2);
constexpr Duration silencePatience = 10 * heartbeatGap;
constexpr Duration firstRetryDelay = std::chrono::seconds(1);
constexpr Duration longestRetryDelay = std::chrono::seconds(30);

/// The most that a login may print before the greeting.
constexpr std::size_t longestBanner = std::size_t{1} << 20;

struct Greeting {
    std::string_view protocol;
    std::string_view version;
    /// The first of the frames.
    std::string_view rest;

    /// Absent until `text` has the whole line that starts with `mark`.
    static std::optional<Greeting> find(std::string_view text, std::string_view mark);
};

/// The client's first frame. With the choice made here, a sudoers rule can forbid all arguments.
struct AgentSetup {
    AdapterChoice adapter;
    KeyRing keys;
    DiscoveryMethod discovery = DiscoveryMethod::Automatic;
    Duration timeout = EngineLimits{}.timeout;
    bool noVendorReads = false;
};

/// How many more of the agent's frames the client has dealt with.
struct Receipt {
    std::uint32_t frames = 0;
};

/// Stands for a message of a later version.
struct UnknownMessage {
    /// Not 0 if it is a request, which needs an answer.
    RequestId request = 0;
};

using ToAgent = std::variant<AgentSetup, Receipt, Command, UnknownMessage>;

inline bool isWrite(const Request& request)
{
    return std::holds_alternative<ResetRequest>(request.body) ||
           std::holds_alternative<HardwareSampleRequest>(request.body);
}

/// The answer to AgentSetup, unless that is an Error.
struct Welcome {
    Time now;
    bool allowsWrites = false;
};

struct Heartbeat {};

struct SweepDelta {
    Time started;
    Time finished;
    std::uint32_t portsAsked = 0;
    std::uint32_t portsAnswered = 0;
    std::uint32_t madsSent = 0;
    bool afterPause = false;
    schema::Opaque samples;
};

namespace schema {

constexpr void describe(Of<Heartbeat>, auto) {}

constexpr void describe(Of<SweepDelta>, auto member)
{
    member(1, &SweepDelta::started);
    member(2, &SweepDelta::finished);
    member(3, &SweepDelta::portsAsked);
    member(4, &SweepDelta::portsAnswered);
    member(5, &SweepDelta::madsSent);
    member(6, &SweepDelta::afterPause);
    member(7, &SweepDelta::samples);
}

} // namespace schema

/// An Error is the agent's last frame.
using FromAgent = std::variant<Welcome, Error, Heartbeat, TopologyDelta, SweepDelta, Readings, Event, WithdrawnSamples,
                               Response, SourceStatus, SlurmJobs, ForwardingTables, Facts>;

/// A frame is its length in four bytes, most significant first, and then the message.
std::string frameOf(std::string_view message);
std::string encodeFrame(const ToAgent& message);
std::string encodeFrame(const FromAgent& message);

// These check every size, code and range, and make all text printable. Port indices are the caller's to check.
Result<ToAgent> decodeToAgent(std::string_view payload);
/// `shift` is added to every time. A message of a later version comes as a Heartbeat.
Result<FromAgent> decodeFromAgent(std::string_view payload, Duration shift);

/// Cuts a stream into frames.
class FrameSplitter {
public:
    explicit FrameSplitter(std::size_t largestFrame) : m_largestFrame(largestFrame) {}

    void append(std::string_view bytes);

    /// The next payload, valid until append(); nothing if it has not all come yet.
    Result<std::optional<std::string_view>> next();

private:
    std::size_t m_largestFrame;
    std::string m_bytes;
    std::size_t m_taken = 0;
};

} // namespace ibscope
