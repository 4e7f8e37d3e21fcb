// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/attachedsource.h"

namespace ibscope::attach {

namespace {

class AttachedSource final : public Source {
public:
    AttachedSource(std::shared_ptr<Caller> caller, bool responsesOnly)
        : m_caller(std::move(caller)), m_responsesOnly(responsesOnly)
    {
    }

    void submit(Command command) override
    {
        if (!m_stream && !m_lost)
            follow();
        if (const auto* schedule = std::get_if<Schedule>(&command)) {
            if (schedule->shard.count > 1)
                m_caller->link().fail(
                    {localized("A collector polls the whole fabric, so --shard does not go with --attach.")});
            m_schedule = *schedule;
        } else if (const auto* watches = std::get_if<WatchList>(&command)) {
            m_watches = *watches;
        } else if (const auto* request = std::get_if<Request>(&command)) {
            // Nothing waits out an interruption: a reset that happened minutes later would be a surprise.
            if (!m_stream) {
                m_ready.emplace_back(Response{.id = request->id, .error = m_lost});
                return;
            }
            m_writesById[request->id] = isWrite(*request);
        }
        if (m_stream)
            m_stream->call.send(std::move(command));
    }

    Result<std::optional<Update>> next(Duration patience) override
    {
        if (m_ready.empty() && m_stream)
            return receive(patience);
        if (m_ready.empty())
            return awaitLink(patience);
        std::optional<Update> update = std::move(m_ready.front());
        m_ready.pop_front();
        return update;
    }

private:
    struct Stream {
        Stream(Caller& caller, const FollowUpdates& query)
            : connection(caller.link().state().connections),
              unpacker(caller.fabric()),
              call(caller.link(), unpacker.heldIds(), query)
        {
        }

        std::uint64_t connection;
        Unpacker unpacker;
        Link::OpenCall call;
    };

    void follow()
    {
        m_lost.reset();
        m_stream.emplace(*m_caller, FollowUpdates{m_responsesOnly, m_mark, m_schedule});
        if (m_watches)
            m_stream->call.send(*m_watches);
    }

    Result<std::optional<Update>> receive(Duration patience)
    {
        const auto reply = m_stream->call.next({}, patience);
        if (!reply) {
            lose(reply.error());
            return std::nullopt;
        }
        auto update = *reply ? m_stream->unpacker.unpackUpdate(**reply) : std::optional<Update>();
        if (!update || !*update)
            return update;
        if (const auto* response = std::get_if<Response>(&**update); response && m_writesById.erase(response->id) == 0)
            return malformedReply();
        if (auto* status = std::get_if<SourceStatus>(&**update))
            *status = m_caller->ownStatus(std::move(*status));
        if (const auto* sweep = std::get_if<SweepPtr>(&**update); sweep && !m_mark)
            m_mark = {(*sweep)->started, (*sweep)->started, (*sweep)->started};
        if (m_mark)
            m_mark->advance(**update);
        return update;
    }

    void lose(const Error& reason)
    {
        const Link::State link = m_caller->link().state();
        // With the link up, it was the collector that could not go on.
        if (!link.trouble && link.connections == m_stream->connection)
            m_caller->link().fail(reason);
        m_stream.reset();
        m_lost = reason;
        const Error unsure{
            localized("{} The write may or may not have been carried out, and is not repeated.", reason.message)};
        for (const auto& [id, writes] : std::exchange(m_writesById, {}))
            m_ready.emplace_back(Response{.id = id, .error = writes ? unsure : reason});
        if (!m_responsesOnly && !m_caller->link().state().closed)
            m_ready.emplace_back(m_caller->interruptedStatus(reason));
    }

    Result<std::optional<Update>> awaitLink(Duration patience)
    {
        Link::State link = m_caller->link().state();
        // Whoever has closed the link is about to stop, and wants no failure for it.
        if (link.closed && !link.left)
            return tl::unexpected(*link.trouble);
        if (link.trouble)
            link = m_caller->link().awaitChange(link, {}, patience);
        if (!link.trouble)
            follow();
        return std::nullopt;
    }

    const std::shared_ptr<Caller> m_caller;
    const bool m_responsesOnly;
    std::optional<Stream> m_stream;
    /// Why there is no stream; absent before the first.
    std::optional<Error> m_lost;
    std::deque<Update> m_ready;
    /// The requests that await their responses.
    std::map<RequestId, bool> m_writesById;

    // What every connection is told.
    std::optional<Schedule> m_schedule;
    std::optional<WatchList> m_watches;
    /// Absent before the first sweep.
    std::optional<StreamMark> m_mark;
};

} // namespace

std::unique_ptr<Source> makeAttachedSource(std::shared_ptr<Caller> caller, bool responsesOnly)
{
    return std::make_unique<AttachedSource>(std::move(caller), responsesOnly);
}

} // namespace ibscope::attach
