// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/hardwaresampler.h"

#include "catalog/sampling.h"
#include "polling/counters/decoding.h"

#include <fmt/ranges.h>

#include <random>

namespace ibscope {
namespace {

using namespace std::chrono_literals;

constexpr Duration firstResultPause = 2ms;
constexpr Duration longestResultPause = 250ms;
/// Each round costs an SMP and a Set.
constexpr Duration shortestRound = 100ms;
/// The longest interval at the slowest tick, 2^32 times 128 ns, with room to spare.
constexpr Duration longestHardwareSample = 15min;
/// An endless request keeps this many readings for its response; all are published.
constexpr std::size_t mostKeptReadings = 20000;

/// At random, so that two samplers do not take each other's results.
std::uint16_t freshTag(std::uint16_t lastTag)
{
    std::random_device random;
    const auto tag = std::uniform_int_distribution<std::uint16_t>(1, 0xfffe)(random);
    return tag == lastTag ? 0xffff : tag;
}

} // namespace

struct HardwareSampler::Job {
    HardwareSampleRequest request;
    CancelFlag cancelled;
    Respond respond;
    PortIndex endport = noPort;
    std::string name;
    Response response;
    Reading control;
    Time roundStarted;
    std::uint16_t tag = 0;
    std::uint32_t roundsDone = 0;
};

HardwareSampler::HardwareSampler(PollingContext& context, Reader& reader, WriteGate& gate)
    : m_context(context), m_reader(reader), m_gate(gate)
{
}

void HardwareSampler::sample(HardwareSampleRequest request, CancelFlag cancelled, Respond respond)
{
    const auto refuse = [&](std::string message) { respond({.error = Error{std::move(message)}}); };
    const PortIndex endport = m_context.topology().endportOf(request.port);
    std::string name = describePort(m_context.topology(), request.port);
    if (const auto allowed = m_gate.checkAllowed(); !allowed)
        return respond({.error = allowed.error()});
    if (request.selects.empty() || request.selects.size() > samplerCounterCount)
        return refuse(localized("A sample counts from 1 to {} quantities.", samplerCounterCount));
    if (request.intervalTicks == 0)
        return refuse(localized("A sample's interval must be at least one tick."));
    if (!m_samplingEndports.insert(endport).second)
        return refuse(localized("The device of {} is already running a sample of ours. Stop that one first.", name));
    beginRound(std::make_shared<Job>(
        Job{std::move(request), std::move(cancelled), std::move(respond), endport, std::move(name)}));
}

/// Not published: until the tag has been checked, what is read may be someone else's.
void HardwareSampler::readQuietly(const JobPtr& job, AttributeId id, std::function<void(Reading)> done)
{
    const ReadOptions options{.priority = Priority::Urgent, .ignoreOptionMask = true};
    m_reader.read({job->request.port, id}, options, [this, job, done = std::move(done)](Readings readings) {
        Reading& reading = readings.front();
        if (reading.state == SampleState::Unsupported)
            return end(job, Error{localized("{} cannot take hardware samples.", job->name)});
        if (reading.state != SampleState::Valid)
            return end(job, Error{localized("{} does not answer.", job->name)});
        reading.port = job->request.port;
        done(std::move(reading));
    });
}

void HardwareSampler::beginRound(const JobPtr& job)
{
    if (*job->cancelled)
        return end(job);
    job->roundStarted = m_context.now();
    readQuietly(job, AttributeId::PortSamplesControl, [this, job](const Reading& control) {
        if (const auto startable = checkStartable(*job, control); !startable)
            return end(job, startable.error());
        start(job, static_cast<std::uint16_t>(valueOf(control, "Tag")));
    });
}

Result<void> HardwareSampler::checkStartable(const Job& job, const Reading& control) const
{
    if (valueOf(control, "SampleStatus") != 0)
        return failure("Someone else is running a sample on the device of {}. Try again when it has ended.", job.name);
    if (const std::size_t present = samplerCountersPresent(control.values); present < job.request.selects.size())
        return failure("Too many quantities: {} samples at most {} at once.", job.name, present);
    return {};
}

void HardwareSampler::start(const JobPtr& job, std::uint16_t lastTag)
{
    constexpr AttributeId id = AttributeId::PortSamplesControl;
    job->tag = freshTag(lastTag);
    MadRequest request = m_context.requestFor(job->request.port, id);
    request.data.resize(madSize - attribute(id).dataOffset);
    const auto set = [&](std::string_view field, std::uint64_t value) {
        writeField(attribute(id).fields[fieldIndex(id, field)], request.data, value);
    };
    set("Tag", job->tag);
    set("SampleInterval", job->request.intervalTicks);
    for (std::size_t counter = 0; counter < job->request.selects.size(); ++counter)
        set(fmt::format("CounterSelect{}", counter), job->request.selects[counter]);

    std::string logEntry = fmt::format("Tag {:#06x}, SampleInterval {}, CounterSelect {:#x}", job->tag,
                                       job->request.intervalTicks, fmt::join(job->request.selects, " "));
    m_gate.write(job->request.port, std::move(request), EventKind::HardwareSampleStarted, std::move(logEntry),
                 [this, job](const Result<void>& written) {
                     if (!written)
                         return end(job, written.error());
                     // A Set during another's sample succeeds, yet is ignored.
                     readQuietly(job, id, [this, job](Reading control) {
                         if (valueOf(control, "Tag") != job->tag)
                             return end(job, Error{localized("Someone else started a sample on the device of {} first.",
                                                             job->name)});
                         job->control = std::move(control);
                         awaitResult(job, firstResultPause);
                     });
                 });
}

void HardwareSampler::awaitResult(const JobPtr& job, Duration pause)
{
    m_context.timers.at(m_context.now() + pause, [this, job, pause] {
        if (*job->cancelled)
            return end(job);
        readQuietly(job, AttributeId::PortSamplesResult,
                    [this, job, pause](Reading result) { acceptResult(job, std::move(result), pause); });
    });
}

void HardwareSampler::acceptResult(const JobPtr& job, Reading result, Duration pause)
{
    if (valueOf(result, "SampleStatus") != 0) {
        if (m_context.now() - job->roundStarted > longestHardwareSample)
            return end(job, Error{localized("The sample on {} never ended.", job->name)});
        return awaitResult(job, std::min(2 * pause, longestResultPause));
    }
    if (valueOf(result, "Tag") != job->tag)
        return end(job, Error{localized("Someone else's sample has replaced the result on {}.", job->name)});

    for (std::size_t counter = 0; counter < samplerCounterCount; ++counter) {
        const std::size_t field = fieldIndex(result.attribute, "Counter", counter);
        if (counter >= job->request.selects.size()) {
            result.values[field] = 0;
            result.states[field] = SampleState::Unsupported;
        } else if (result.values[field] >= samplerCounterLimit(job->control.values)) {
            result.states[field] = SampleState::Saturated;
        }
    }
    for (const Reading& reading : {job->control, result}) {
        m_context.outbox.publishReading(reading);
        if (job->response.readings.size() < mostKeptReadings)
            job->response.readings.push_back(reading);
    }
    if (++job->roundsDone == job->request.rounds)
        return end(job);
    m_gate.beginRepeats(job->request.port, EventKind::HardwareSampleStarted);
    m_context.timers.at(job->roundStarted + shortestRound, [this, job] { beginRound(job); });
}

void HardwareSampler::end(const JobPtr& job, std::optional<Error> error)
{
    m_gate.endRepeats(job->request.port, EventKind::HardwareSampleStarted);
    m_samplingEndports.erase(job->endport);
    job->response.error = std::move(error);
    job->respond(std::move(job->response));
}

} // namespace ibscope
