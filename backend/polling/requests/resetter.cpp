// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/resetter.h"

#include "fabric/structure/structure.h"

#include <fmt/ranges.h>

namespace ibscope {

struct Resetter::Job {
    struct Write {
        std::vector<std::uint8_t> data;
        std::string logEntry;
    };

    ResetRequest request;
    CancelFlag cancelled;
    Respond respond;
    Response response;
    /// One for each item.
    std::vector<Write> writes;
    std::size_t position = 0;
    /// Endports still to be asked what they support.
    std::size_t unknown = 0;

    const ResetItem& item() const { return request.items[position]; }
    void end(std::optional<Error> error = std::nullopt)
    {
        response.error = std::move(error);
        respond(std::move(response));
    }
};

Resetter::Resetter(PollingContext& context, CapabilityCache& capabilities, Reader& reader, WriteGate& gate)
    : m_context(context), m_capabilities(capabilities), m_reader(reader), m_gate(gate)
{
}

void Resetter::reset(ResetRequest request, CancelFlag cancelled, Respond respond)
{
    const auto job = std::make_shared<Job>(Job{std::move(request), std::move(cancelled), std::move(respond)});
    if (const auto allowed = m_gate.checkAllowed(); !allowed)
        return job->end(allowed.error());
    const auto learnt = [this, job](SampleState) {
        if (--job->unknown == 0)
            checkAll(job);
    };
    job->unknown = job->request.items.size() + 1;
    for (const ResetItem& item : job->request.items)
        m_capabilities.learn(m_context.topology().endportOf(item.port), CapabilityCache::Fact::Capabilities,
                             Priority::Urgent, learnt);
    learnt(SampleState::Valid);
}

Result<void> Resetter::encode(Job& job, const ResetItem& item) const
{
    const Topology& topology = m_context.topology();
    const Attribute& cleared = attribute(item.attribute);
    const std::string name = describePort(topology, item.port);
    const PortIndex endport = topology.endportOf(item.port);
    if (!m_capabilities.knows(endport, CapabilityCache::Fact::Capabilities))
        return failure("{} does not answer, so nothing was reset.", name);
    // A device that has the counter clears it, whatever its OptionMask says.
    PmaCapabilities capabilities = *topology.port(endport).pma;
    capabilities.optionMask.reset();
    if (job.request.allPorts && !capabilities.hasAllPortSelect())
        return failure("{} cannot reset all ports at once, so nothing was reset.",
                       shortNameOf(topology, topology.port(endport).node));

    const bool hasGroup = isSupported(cleared, capabilities) && !m_context.wouldCrashManager(endport, item.attribute);
    std::vector<std::size_t> fields;
    std::vector<std::string_view> names;
    for (const std::size_t index : item.fields) {
        if (index >= cleared.fields.size() || cleared.fields[index].role != FieldRole::Counter)
            return failure("Only counters of {} can be reset, so nothing was.", cleared.name);
        if (hasGroup && isSupported(cleared.fields[index], capabilities)) {
            fields.push_back(index);
            names.emplace_back(cleared.fields[index].name);
        }
    }
    if (fields.empty())
        return failure("{} has none of the chosen counters of {}, so nothing was reset.", name, cleared.name);
    auto data = encodeReset(cleared, fields);
    if (!data)
        return failure("These counters of {} cannot be reset without the others, so nothing was.", cleared.name);
    job.writes.push_back(
        {std::move(*data), fmt::format("{}{}: {}", cleared.name, job.request.allPorts ? " (AllPortSelect)" : "",
                                       fmt::join(names, ", "))});
    return {};
}

void Resetter::checkAll(const JobPtr& job)
{
    for (const ResetItem& item : job->request.items) {
        if (const auto encoded = encode(*job, item); !encoded)
            return job->end(encoded.error());
    }
    readFirst(job);
}

void Resetter::readFirst(const JobPtr& job)
{
    if (job->position == job->request.items.size())
        return job->end();
    if (*job->cancelled)
        return job->end(
            Error{localized("The reset was cancelled after {} of {} writes.", job->position, job->request.items.size()),
                  ErrorKind::Cancelled});
    if (!job->request.readFirst)
        return clear(job);
    const ReadOptions options{Priority::Urgent, job->request.allPorts};
    m_reader.read({job->item().port, job->item().attribute}, options, [this, job](Readings readings) {
        if (readings.front().state != SampleState::Valid)
            return job->end(Error{localized("{} of {} could not be read, so it was not reset.",
                                            attribute(job->item().attribute).name,
                                            describePort(m_context.topology(), job->item().port))});
        job->response.readings.push_back(std::move(readings.front()));
        clear(job);
    });
}

void Resetter::clear(const JobPtr& job)
{
    const ResetItem& item = job->item();
    const Job::Write& write = job->writes[job->position];
    MadRequest request = m_context.requestFor(item.port, item.attribute);
    request.data = write.data;
    if (job->request.allPorts)
        request.portSelect = allPortsSelect;
    m_gate.write(item.port, std::move(request), EventKind::CountersCleared, write.logEntry,
                 [this, job](const Result<void>& written) { written ? readBack(job) : job->end(written.error()); });
}

/// Only a reading shows what was really cleared: some devices clear both counter attributes at once, and some
/// acknowledge a Set that they ignore.
void Resetter::readBack(const JobPtr& job)
{
    const ResetItem item = job->item();
    ++job->position;
    if (m_context.schedule.activity != Schedule::Activity::Sweep)
        return readFirst(job);
    std::vector attributes{item.attribute};
    if (item.attribute == AttributeId::PortCounters || item.attribute == AttributeId::PortCountersExtended)
        attributes = {AttributeId::PortCounters, AttributeId::PortCountersExtended};
    const Topology& topology = m_context.topology();
    std::vector ports{item.port};
    if (job->request.allPorts) {
        std::ranges::copy_if(topology.nodeOf(item.port).ports, std::back_inserter(ports), [&](PortIndex port) {
            return port != noPort && port != item.port && topology.port(port).linked();
        });
    }
    const auto unread = std::make_shared<std::size_t>(ports.size() * attributes.size());
    for (const PortIndex port : ports) {
        m_reader.noteOwnClear(port);
        for (const AttributeId id : attributes) {
            m_reader.read({port, id}, {Priority::Urgent}, [this, job, unread](const Readings&) {
                if (--*unread == 0)
                    readFirst(job);
            });
        }
    }
}

void Resetter::clearBeforeFull(const Sweep& sweep)
{
    const Topology& topology = *sweep.topology;
    for (PortIndex port = 0; port < sweep.ports.size(); ++port) {
        const auto& capabilities = topology.port(topology.endportOf(port)).pma;
        if (!sweep.ports[port].answered() || !topology.port(port).linked() || !capabilities ||
            capabilities->hasExtended())
            continue;
        ResetItem item{port, AttributeId::PortCounters};
        for (const Counter counter : allCounters) {
            // Half full leaves room for one more period at any rate that a period can follow at all.
            const Field* field = isTraffic(counter) ? narrowField(counter) : nullptr;
            if (field && sweep.ports[port][counter].value > allOnes(field->bits) / 2)
                item.fields.push_back(fieldIndex(item.attribute, field->name));
        }
        if (!item.fields.empty() && m_beingCleared.insert(port).second)
            reset({{std::move(item)}}, std::make_shared<bool>(),
                  [this, port](const Response&) { m_beingCleared.erase(port); });
    }
}

} // namespace ibscope
