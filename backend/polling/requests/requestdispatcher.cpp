// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/requestdispatcher.h"

#include "base/overloaded.h"
#include "polling/requests/fabricreader.h"

namespace ibscope {
namespace {

/// Up to a director's worth of ports is what one person asks for and waits for; more is a job for the background.
constexpr std::size_t mostUrgentItems = 256;

} // namespace

RequestDispatcher::RequestDispatcher(PollingContext& context, TopologyRefresher& refresher,
                                     const AccessMethods& methods, Reader& reader, Resetter& resetter,
                                     HardwareSampler& sampler)
    : m_context(context),
      m_refresher(refresher),
      m_methods(methods),
      m_reader(reader),
      m_resetter(resetter),
      m_sampler(sampler)
{
}

bool RequestDispatcher::namesKnownPorts(const Request& request) const
{
    const auto known = [&](PortIndex port) { return port < m_context.topology().ports().size(); };
    const auto knownItem = [&](const auto& item) { return known(item.port); };
    return std::visit(Overloaded{[&](const ReadRequest& read) { return std::ranges::all_of(read.items, knownItem); },
                                 [&](const ResetRequest& reset) { return std::ranges::all_of(reset.items, knownItem); },
                                 [&](const HardwareSampleRequest& sample) { return known(sample.port); },
                                 [&](const RouteRequest& route) { return known(route.from) && known(route.to); },
                                 [](const auto&) { return true; }},
                      request.body);
}

void RequestDispatcher::serve(Request request)
{
    const Respond respond = [this, id = request.id](Response response) {
        m_open.erase(id);
        response.id = id;
        m_context.outbox.flushReadings();
        if (!m_context.topology().ports().empty())
            m_context.outbox.publishTopology();
        m_context.outbox.publish(std::move(response));
    };
    if (!namesKnownPorts(request))
        return respond({.error = Error{localized("The request names a port that this fabric does not have.")}});
    const CancelFlag cancelled = m_open[request.id] = std::make_shared<bool>();

    const auto respondWithPorts = [respond](Result<Route> ports) {
        respond(ports ? Response{.ports = std::move(*ports)} : Response{.error = ports.error()});
    };
    std::visit(
        Overloaded{
            [&](const ResolveRequest& resolve) {
                m_context.explorer.resolve(resolve.target, [=](const Result<PortIndex>& port) {
                    respondWithPorts(port ? Result<Route>(Route{*port}) : failureOf(port));
                });
            },
            [&](const ReadRequest& items) { read(items, cancelled, respond); },
            [&](ResetRequest& reset) { m_resetter.reset(std::move(reset), cancelled, respond); },
            [&](HardwareSampleRequest& sample) { m_sampler.sample(std::move(sample), cancelled, respond); },
            [&](const RouteRequest& route) { m_context.explorer.traceRoute(route.from, route.to, respondWithPorts); },
            [&](const SurveyRequest&) {
                m_refresher.requestSurvey([respond](const Result<void>& surveyed) {
                    respond(surveyed ? Response{} : Response{.error = surveyed.error()});
                });
            }},
        request.body);
}

void RequestDispatcher::cancel(RequestId id)
{
    if (const auto open = m_open.find(id); open != m_open.end())
        *open->second = true;
}

void RequestDispatcher::read(const ReadRequest& request, const CancelFlag& cancelled, const Respond& respond)
{
    if (!request.everywhere.empty()) {
        ReadRequest rest = request;
        rest.everywhere.clear();
        return readWholeFabric(m_context, m_methods, m_reader, request.everywhere, cancelled,
                               [=, this] { read(rest, cancelled, respond); });
    }
    if (request.items.empty())
        return respond({});
    struct PartialResponse {
        std::vector<Readings> byItem;
        std::size_t missing;
        Respond respond;
    };
    const std::size_t count = request.items.size();
    const auto partial =
        std::make_shared<PartialResponse>(PartialResponse{std::vector<Readings>(count), count, respond});
    const ReadOptions options{.priority = count <= mostUrgentItems ? Priority::Urgent : Priority::Background,
                              .allPorts = request.allPorts,
                              .ignoreOptionMask = request.ignoreOptionMask,
                              .revealKeys = request.revealKeys,
                              .ofMany = request.unattended || areOfManyDevices(m_context.topology(), request.items)};
    for (std::size_t index = 0; index < count; ++index) {
        const auto gather = [partial, index](Readings readings) {
            partial->byItem[index] = std::move(readings);
            if (--partial->missing > 0)
                return;
            Response response;
            for (Readings& ofItem : partial->byItem)
                std::ranges::move(ofItem, std::back_inserter(response.readings));
            partial->respond(std::move(response));
        };
        if (request.unattended)
            readInTurn(request.items[index], options, gather, cancelled);
        else
            m_reader.read(request.items[index], options, gather, cancelled);
    }
}

void RequestDispatcher::readInTurn(ReadItem item, const ReadOptions& options, const Reader::Done& done,
                                   const CancelFlag& cancelled)
{
    // On a large fabric an item may be asked for again before its turn has come.
    if (!m_awaitingTurn.insert(item).second)
        return m_context.timers.at(m_context.now(), [done] { done({}); });
    // 400 a second, or the 40 that collections leave.
    const Duration gap(m_context.schedule.collections.empty() ? 2'500 : 25'000);
    m_lastTurn = std::max(m_lastTurn + gap, m_context.now());
    m_context.timers.at(m_lastTurn, [=, this] {
        m_awaitingTurn.erase(item);
        m_reader.read(item, options, done, cancelled);
    });
}

} // namespace ibscope
