// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/bytestream.h"
#include "attach/answers.h"
#include "attach/updatefeed.h"
#include "base/boundedqueue.h"
#include "base/overloaded.h"

#include <poll.h>

#include <atomic>
#include <list>
#include <thread>

namespace ibscope::attach {

namespace {

constexpr std::size_t answeringThreads = 4;
constexpr std::size_t mostStreams = 8;
/// More would only wait in ssh's buffers, ahead of the next small reply. It fills 40 Mbit/s at 50 ms.
constexpr std::uint64_t mostBytesUnderWay = std::uint64_t{256} << 10;
constexpr Duration clientSilencePatience = std::chrono::minutes(1);
constexpr unsigned mostCommandsPerSecond = 200;
/// A smaller reply is sent again rather than kept.
constexpr std::size_t smallestHeldReply = 4096;

std::string collectorGreeting()
{
    return fmt::format("{}{} {}\n", collectorMark, attachProtocol, IBSCOPE_VERSION);
}

class AttachmentServer {
public:
    AttachmentServer(int descriptor, ServedCollector& collector) : m_descriptor(descriptor), m_collector(collector)
    {
        stopBlocking(descriptor);
        m_output.append(collectorGreeting() + frameFor(FromCollector(Heartbeat{})));
        const auto updated = [this](const Update& update) {
            m_updates.noteUpdate(update);
            m_present.noteUpdate(update);
        };
        collector.listen({updated, [this] { m_present.noteState(); }});
    }

    AttachmentServer(const AttachmentServer&) = delete;
    AttachmentServer& operator=(const AttachmentServer&) = delete;

    ~AttachmentServer()
    {
        m_collector.listen({});
        m_replies.dropAll();
        m_waiting.close();
    }

    Result<void> serve(const std::stop_token& stop)
    {
        const std::stop_callback wakeToStop(stop, [this] { m_replies.waker().wake(); });
        Time lastHeard = monotonicNow();
        while (sendWhatFits() && !stop.stop_requested()) {
            std::array<pollfd, 2> awaited{
                {{m_descriptor, static_cast<short>(POLLIN | (m_output.size() > 0 ? POLLOUT : 0)), 0},
                 {m_replies.waker().descriptor(), POLLIN, 0}}};
            poll(awaited.data(), awaited.size(), 500);
            m_replies.waker().reset();
            const auto bytes = readAvailable(m_descriptor);
            if (!bytes)
                break;
            lastHeard = bytes->empty() ? lastHeard : monotonicNow();
            if (monotonicNow() - lastHeard > clientSilencePatience)
                return failure("The client does not answer.");
            m_input.append(*bytes);
            if (auto taken = takeFrames(); !taken) {
                m_output.append(frameFor(FromCollector(taken.error())));
                m_output.writeTo(m_descriptor);
                return taken;
            }
        }
        return {};
    }

private:
    struct Stream {
        std::atomic<bool> ended = false;
        std::jthread thread;
    };

    /// False once the client has left.
    bool sendWhatFits()
    {
        while (m_output.writeTo(m_descriptor)) {
            if (m_output.size() > 0)
                return true;
            auto message = m_underWay < mostBytesUnderWay ? m_replies.next() : std::nullopt;
            if (!message && monotonicNow() - m_lastSent < heartbeatGap)
                return true;
            if (const auto* piece = message ? std::get_if<Piece>(&*message) : nullptr)
                m_underWay += piece->bytes.bytes.size();
            m_output.append(frameFor(message.value_or(Heartbeat{})));
            m_lastSent = monotonicNow();
        }
        return false;
    }

    Result<void> takeFrames()
    {
        for (;;) {
            const auto payload = m_input.next();
            if (!payload || !*payload)
                return payload.map([](auto) {});
            ToCollector message;
            const schema::Outcome outcome = readFrame(**payload, message);
            if (outcome == schema::Outcome::Malformed)
                return failure("A frame is malformed.");
            if (auto taken =
                    outcome == schema::Outcome::Read ? take(message, (*payload)->size()) : refuseUnknown(message);
                !taken)
                return taken;
        }
    }

    Result<void> take(ToCollector& message, std::size_t size)
    {
        if (auto* call = std::get_if<Call>(&message))
            return start(std::move(*call), size);
        if (auto* command = std::get_if<Command>(&message)) {
            paceCommands();
            return m_updates.submit(std::move(*command), size);
        }
        if (const auto* arrived = std::get_if<Arrived>(&message))
            m_underWay -= std::min(m_underWay, arrived->bytes);
        else if (const auto* consumed = std::get_if<Consumed>(&message))
            m_replies.noteConsumed(*consumed);
        else
            m_replies.drop(std::get<DropCall>(message).id);
        return {};
    }

    Result<void> refuseUnknown(const ToCollector& understood)
    {
        Error tooNew{
            localized("The collector is version {}, which does not know this request. Upgrade it.", IBSCOPE_VERSION)};
        if (const auto* request = std::get_if<Request>(std::get_if<Command>(&understood)))
            return m_updates.refuse(request->id, std::move(tooNew));
        if (const auto* call = std::get_if<Call>(&understood))
            return open(call->id).map([&](const auto&) { m_replies.end({call->id, std::move(tooNew)}); });
        return {};
    }

    /// Commands are work for the collector's own threads, so a flood of them waits here.
    void paceCommands()
    {
        if (++m_commandsThisSecond <= mostCommandsPerSecond)
            return;
        std::this_thread::sleep_for(m_secondBegan + std::chrono::seconds(1) - monotonicNow());
        m_secondBegan = monotonicNow();
        m_commandsThisSecond = 0;
    }

    Result<std::stop_token> open(CallId id)
    {
        if (auto dropped = m_replies.open(id))
            return std::move(*dropped);
        return failure("The client asks for more than it reads.");
    }

    Result<void> start(Call call, std::size_t size)
    {
        const auto dropped = open(call.id);
        if (!dropped)
            return failureOf(dropped);
        const CallId id = call.id;
        // Here, so that it comes before the commands that follow.
        if (const auto* updates = std::get_if<FollowUpdates>(&call.query)) {
            paceCommands();
            m_updates.prepare(*updates);
        }
        const bool streams = std::holds_alternative<ReplayQuery>(call.query) ||
                             std::holds_alternative<FollowPresent>(call.query) ||
                             std::holds_alternative<FollowUpdates>(call.query);
        auto task = [this, call = std::move(call), stop = *dropped] { carryOut(call, stop); };
        if (!(streams ? startStream(std::move(task)) : enqueue(std::move(task), size + 1024)))
            m_replies.end({id, Error{localized("The collector is busy with your other requests.")}});
        return {};
    }

    bool startStream(std::function<void()> task)
    {
        m_streams.remove_if([](const Stream& stream) { return stream.ended.load(); });
        if (m_streams.size() >= mostStreams)
            return false;
        Stream& stream = m_streams.emplace_back();
        stream.thread = std::jthread([&stream, task = std::move(task)] {
            task();
            stream.ended = true;
        });
        return true;
    }

    bool enqueue(std::function<void()> task, std::size_t weight)
    {
        if (m_answerers.size() < answeringThreads) {
            m_answerers.emplace_back([this] {
                while (!m_waiting.exhausted()) {
                    if (const auto waiting = m_waiting.pop(std::chrono::hours(1)))
                        (*waiting)();
                }
            });
        }
        return m_waiting.hasRoomFor(weight) && m_waiting.push(std::move(task), weight);
    }

    void carryOut(const Call& call, const std::stop_token& stop)
    {
        if (stop.stop_requested())
            return;
        Replier replier{call.id, m_replies, Packer(m_sent, call.held), stop};
        CallEnded ended{call.id};
        const auto answerOnce = [&](const auto&) {
            return m_answers.answer(call.query, replier).and_then([&](const std::string& reply) {
                ended.reply = reply.size() < smallestHeldReply ? 0 : std::hash<std::string>()(reply);
                const bool held = ended.reply != 0 && std::ranges::count(call.held, ended.reply) > 0;
                return held ? Result<void>() : m_replies.send(call.id, reply, stop);
            });
        };
        Result<void> done;
        try {
            done = std::visit(Overloaded{[&](const ReplayQuery& query) { return m_answers.replay(query, replier); },
                                         [&](const FollowPresent& query) { return m_present.run(query, replier); },
                                         [&](const FollowUpdates& query) { return m_updates.run(query, replier); },
                                         answerOnce},
                              call.query);
        } catch (const std::bad_alloc&) {
            done = failure("That takes too much memory.");
        }
        if (!done)
            ended.error = done.error();
        if (!stop.stop_requested())
            m_replies.end(std::move(ended));
    }

    const int m_descriptor;
    ServedCollector& m_collector;
    FrameSplitter m_input{largestFrameToCollector};
    Backlog m_output;
    std::uint64_t m_underWay = 0;
    Time m_lastSent = monotonicNow();
    Time m_secondBegan = monotonicNow();
    unsigned m_commandsThisSecond = 0;

    ReplyQueue m_replies;
    HeldFabrics m_sent;
    PresentFeed m_present{m_collector};
    UpdateFeed m_updates{m_collector};
    Answers m_answers{m_collector, m_present};

    BoundedQueue<std::function<void()>> m_waiting{largestFrameToCollector};
    /// Last, so that they end before what they use.
    std::vector<std::jthread> m_answerers;
    std::list<Stream> m_streams;
};

} // namespace

} // namespace ibscope::attach

namespace ibscope {

Result<void> serveAttachment(int descriptor, ServedCollector& collector, const std::stop_token& stop)
{
    try {
        return attach::AttachmentServer(descriptor, collector).serve(stop);
    } catch (const std::system_error& noThread) {
        return tl::unexpected(Error{noThread.what()});
    }
}

void refuseAttachment(int descriptor, const Error& reason)
{
    stopBlocking(descriptor);
    Backlog output;
    output.append(attach::collectorGreeting() + attach::frameFor(attach::FromCollector(reason)));
    output.writeTo(descriptor);
}

} // namespace ibscope
