// SPDX-License-Identifier: GPL-3.0-or-later
#include "attach/attachment.h"

#include "attach/attachedsource.h"
#include "attach/presentfollower.h"

namespace ibscope {

VerdictPtr withContactLost(Verdict verdict)
{
    verdict.watch.contactLost = true;
    return std::make_shared<const Verdict>(std::move(verdict));
}

Result<std::shared_ptr<Attachment>> Attachment::open(const CollectorAddress& address, std::function<bool()> givesUp)
{
    auto wire = attach::Wire::open(address, false, givesUp);
    if (!wire)
        return tl::unexpected(wire.error().error);
    return std::make_shared<Attachment>(address, std::move(*wire), std::move(givesUp));
}

Result<Attachment::Found> Attachment::openIfRunning(const CollectorAddress& address, std::function<bool()> givesUp)
{
    auto wire = attach::Wire::open(address, true, givesUp);
    if (!wire && wire.error().error.kind == ErrorKind::NoCollector)
        return Found();
    if (!wire)
        return tl::unexpected(wire.error().error);
    if (auto agent = wire->takeAgent())
        return Found{.agent = std::move(agent)};
    return Found{std::make_shared<Attachment>(address, std::move(*wire), std::move(givesUp))};
}

Attachment::Attachment(const CollectorAddress& address, attach::Wire wire, std::function<bool()> givesUp)
    : m_caller(std::make_shared<attach::Caller>(address, std::move(wire), std::move(givesUp))),
      m_history(std::make_shared<attach::RemoteHistory>(m_caller)),
      m_follower(std::make_unique<attach::PresentFollower>(*m_caller, *m_history))
{
}

Attachment::~Attachment()
{
    close();
}

void Attachment::close()
{
    m_follower->stop();
    m_caller->link().close();
}

Result<bool> Attachment::isSimulated() const
{
    return m_caller->ask<bool>(attach::SimulatedQuery{});
}

HistoryPtr Attachment::history() const
{
    return m_history;
}

PastFindingsPtr Attachment::pastFindings() const
{
    return m_history;
}

Result<std::pair<Verdict, TopologyPtr>> Attachment::verdictAt(Time time, std::size_t perKind) const
{
    auto judged = m_history->judgedAt(time, perKind);
    if (!judged)
        return failureOf(judged);
    if (!*judged && time == Time::max())
        return failure("The collector has not found a fabric yet.");
    if (!*judged)
        return failure("The collector has no findings for {}.", formatTime(time));
    return std::pair(std::move((*judged)->verdict), (*judged)->topology);
}

void Attachment::setNames(const NameMap& names)
{
    m_history->setNames(names);
    m_follower->startAgain();
}

std::unique_ptr<Source> Attachment::makeSource(bool responsesOnly) const
{
    return attach::makeAttachedSource(m_caller, responsesOnly);
}

void Attachment::follow(std::function<void(const CollectorPresent&)> follower)
{
    m_follower->start(std::move(follower));
}

void Attachment::setBaseline(Time time)
{
    m_follower->startAgain(time);
}

Result<void> Attachment::addMarker(Time time, const std::string& label) const
{
    return m_caller->ask<bool>(attach::AddMarker{time, label}).map([](bool) {});
}

Result<Findings> Attachment::accept(const std::vector<std::string>& ids, const std::string& note) const
{
    // Fetched first, for the names of the nodes that the findings speak of.
    const TopologyPtr topology = m_history->topologyAt(Time::max());
    return m_caller->ask<schema::Opaque>(attach::AcceptFindings{ids, note})
        .and_then([&](const schema::Opaque& record) -> Result<Findings> {
            if (auto ended = attach::unpackFindings(record, topology ? *topology : *m_caller->fabric().largest()))
                return std::move(ended->findings);
            return attach::malformedReply();
        });
}

Result<void> Attachment::acknowledge(const std::string& id, const std::optional<std::string>& note) const
{
    return m_caller->ask<bool>(attach::AcknowledgeFinding{id, note}).map([](bool) {});
}

Result<void> Attachment::setCableBaseline(PortIndex port) const
{
    return m_caller->ask<bool>(attach::SetCableBaseline{port}).map([](bool) {});
}

} // namespace ibscope
