// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/descriptor.h"
#include "agent/server.h"
#include "agent/streamjoiner.h"
#include "fuzz/consumer.h"
#include "fuzz/smallfabric.h"
#include "fuzz/target.h"

#include <fcntl.h>
#include <unistd.h>

// Each piece of the input is the payload of one frame.
namespace ibscope::fuzz {
namespace {

constexpr std::size_t frameLengthBytes = 4;

template <typename Message>
void appendMessage(std::string& input, const Message& message)
{
    appendPiece(input, encodeFrame(message).substr(frameLengthBytes));
}

/// The client's side of one agent after another. An empty piece ends an agent, and the next begins with its Welcome.
class FrameTaker {
public:
    bool take(std::string_view payload)
    {
        if (payload.empty()) {
            m_joiner.agentEnded({{{0, AttributeId::PortCounters}}});
            m_shift.reset();
            return true;
        }
        auto message = decodeFromAgent(payload, m_shift.value_or(Duration::zero()));
        if (!message || m_shift.has_value() == std::holds_alternative<Welcome>(*message))
            return false;
        if (const auto* welcome = std::get_if<Welcome>(&*message))
            m_shift = std::max(monotonicNow(), m_joiner.latest()) - welcome->now;
        else if (!std::holds_alternative<SourceStatus>(*message))
            return m_joiner.take(std::move(*message)).has_value();
        return true;
    }

    std::deque<Update> updates;

private:
    StreamJoiner m_joiner{updates};
    std::optional<Duration> m_shift;
};

void followAgent(std::string_view input)
{
    FrameSplitter splitter(largestFrameFromAgent);
    splitter.append(input);
    while (splitter.next().value_or(std::nullopt)) {
    }

    FrameTaker taker;
    for (const std::string_view payload : splitPieces(input)) {
        if (!taker.take(payload))
            break;
    }
    Consumer consumer;
    for (const Update& update : taker.updates)
        consumer.take(update);
    consumer.finish();
}

Seeds agentStreams()
{
    const std::vector<Update> updates = eventfulUpdates();
    const auto streamOf = [&](std::size_t count) {
        std::string stream;
        UpdatePacker packer;
        appendMessage(stream, FromAgent(Welcome{smallFabric().now()}));
        for (const Update& update : std::span(updates).first(count))
            appendMessage(stream, packer.pack(update).value());
        appendPiece(stream, "");
        return stream;
    };
    return {streamOf(updates.size()), streamOf(5), streamOf(5) + streamOf(5)};
}

/// Closes the agent's input once the commands have had time to take effect.
class ClosingTransport final : public TappedTransport {
public:
    ClosingTransport(std::unique_ptr<Transport> inner, Descriptor& input)
        : TappedTransport(std::move(inner)),
          m_input(input),
          m_end(TappedTransport::now() + std::chrono::milliseconds(200))
    {
    }

    Time now() override
    {
        const Time time = TappedTransport::now();
        if (time > m_end)
            m_input = {};
        return time;
    }

private:
    Descriptor& m_input;
    Time m_end;
};

std::string framed(std::string_view input)
{
    std::string stream;
    for (const std::string_view payload : splitPieces(input)) {
        std::array<std::uint8_t, frameLengthBytes> length{};
        writeBigEndian(length, 0, static_cast<std::uint32_t>(payload.size()));
        stream.append(length.begin(), length.end()).append(payload);
    }
    // Until its first command an agent does nothing but wait.
    return stream + encodeFrame(ToAgent(Cancel{1}));
}

void serveFrames(std::string_view input)
{
    constexpr std::size_t fitsAPipe = 32768;
    const bool allowWrites = input.size() % 2 == 0;
    const std::string stream = framed(input.substr(0, fitsAPipe));
    std::array<int, 2> ends{};
    require(pipe(ends.data()) == 0, "there is a pipe");
    const Descriptor reading(ends[0]);
    Descriptor writing(ends[1]);
    const Descriptor output(open("/dev/null", O_WRONLY));
    require(write(writing.get(), stream.data(), stream.size()) == std::ssize(stream), "the frames are written");

    std::optional<SimulatedFabric> fabric;
    const auto openFabric = [&](const AdapterChoice&) -> Result<std::unique_ptr<Transport>> {
        return std::make_unique<ClosingTransport>(fabric.emplace(smallFabric()).attach(), writing);
    };
    serveClient({reading.get(), output.get(), allowWrites, openFabric});
    require(allowWrites || !fabric || fabric->statistics().sets == 0, "a read-only agent sends no Set");
}

Seeds clientStreams()
{
    std::string opening;
    appendMessage(opening, ToAgent(AgentSetup{{"mlx5_0", 1}, {{1, {{0x300, 2}}}, {3, {}}}}));
    appendMessage(opening, ToAgent(Receipt{1}));
    appendMessage(opening, ToAgent(Schedule{.allowWrites = true, .clearBeforeFull = true}));
    Seeds seeds{opening};
    appendMessage(seeds.back(),
                  ToAgent(WatchList{{{{1, AttributeId::PortXmitDataSL}, std::chrono::milliseconds(50)}}}));
    // Discovery numbers the ports in its own order, which only changes the ports that these name.
    for (const Request& request : everyRequest(smallFabric().topology(), true)) {
        appendMessage(seeds.emplace_back(opening), ToAgent(request));
        appendMessage(seeds.back(), ToAgent(Request{100, SurveyRequest{}}));
    }
    return seeds;
}

} // namespace

std::vector<FuzzTarget> agentTargets()
{
    return {{"frames-from-agent", followAgent, agentStreams}, {"frames-to-agent", serveFrames, clientStreams}};
}

} // namespace ibscope::fuzz
