// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/driver.h"

#include "attach/attachment.h"
#include "pipeline/queueweight.h"
#include "session/sessionworker.h"
#include "sources/filesource.h"
#include "sources/firstpicture.h"
#include "sources/rememberingsource.h"
#include "sources/wallclock.h"

namespace ibscope {

namespace {

/// How long a command may wait while the source listens to the fabric.
constexpr Duration driverPatience = std::chrono::milliseconds(40);

void handToWorker(SessionChannels& channels, Update update)
{
    const std::size_t weight = queueWeightOf(update);
    channels.toWorker.push(
        [update = std::move(update)](SessionWorker& worker) mutable { worker.take(std::move(update)); }, weight);
}

void answerFromRecording(const Recording& recording, SessionChannels& channels)
{
    while (!channels.stopping) {
        const auto command = channels.toDriver.pop(std::chrono::hours(1));
        if (const auto* request = command ? std::get_if<Request>(&*command) : nullptr)
            handToWorker(channels, answerFromHistory(*request, recording));
    }
}

void passOnAcceptances(RememberingSource& memory, SessionChannels& channels)
{
    while (const auto request = channels.toAccept.pop(Duration::zero())) {
        if (const auto accepted = memory.accept(*request); !accepted)
            channels.toSession->warn({accepted.error().message});
    }
}

Result<void> pumpSource(const OpenedSource& opened, const SessionSettings& settings, SessionChannels& channels)
{
    Source& source = *opened.source;
    const bool isFile = settings.source.kind == SourceSpec::Kind::File;
    Schedule schedule = isFile ? Schedule{} : settings.schedule;
    source.submit(schedule);
    std::size_t unanswered = 0;
    bool discovering = false;
    Duration rest{0};
    while (!channels.stopping) {
        while (auto command = channels.toDriver.pop(std::exchange(rest, {}))) {
            if (const auto* changed = std::get_if<Schedule>(&*command))
                schedule = *changed;
            unanswered += std::holds_alternative<Request>(*command) ? 1 : 0;
            source.submit(std::move(*command));
        }
        if (opened.memory != nullptr)
            passOnAcceptances(*opened.memory, channels);
        auto update = source.next(driverPatience);
        if (!update)
            return failureOf(update);
        if (*update) {
            unanswered -= std::holds_alternative<Response>(**update) ? 1 : 0;
            if (const auto* status = std::get_if<SourceStatus>(&**update))
                discovering = status->phase == SourceStatus::Phase::Discovering;
            handToWorker(channels, std::move(**update));
        } else if (settings.source.simulation.fast && schedule.activity != Schedule::Activity::Sweep && !discovering &&
                   unanswered == 0) {
            // A fast clock jumps over every wait, so with nothing to do it would spin.
            rest = driverPatience;
        }
    }
    return {};
}

/// The collector analyses and stores, so only its present and the responses come through here.
Result<void> pumpAttachment(OpenedSource& opened, const SessionSettings& settings, SessionChannels& channels)
{
    opened.source = opened.attachment->makeSource(true);
    channels.toWorker.push([attachment = opened.attachment](SessionWorker& worker) { worker.attach(attachment); }, 0);
    opened.attachment->follow([&channels](const CollectorPresent& present) {
        channels.toWorker.push([present](SessionWorker& worker) { worker.takePresent(present); },
                               SessionChannels::workerCapacity / 2);
    });
    auto pumped = pumpSource(opened, settings, channels);
    opened.attachment->close();
    return pumped;
}

Result<void> openAndDrive(const SessionSettings& settings, SessionChannels& channels)
{
    SourceSpec spec = settings.source;
    if (spec.stateFolder.empty() && spec.collector.empty() &&
        (spec.kind == SourceSpec::Kind::Adapter || spec.kind == SourceSpec::Kind::Agent))
        spec.stateFolder = settings.stateFolder;
    if (!spec.sshPrompts)
        spec.sshPrompts = [mailbox = channels.toSession](PromptPtr prompt) { mailbox->prompt(std::move(prompt)); };
    auto opened = openSource(spec, [&channels] { return channels.stopping.load(); });
    if (!opened)
        return failureOf(opened);
    channels.toSession->warn(opened->warnings);
    channels.toWorker.push([names = opened->names,
                            recording = opened->recording](SessionWorker& worker) { worker.begin(names, recording); },
                           0);
    if (opened->attachment)
        return pumpAttachment(*opened, settings, channels);
    if (keepsRealTime(spec))
        opened->source = followWallClock(std::move(opened->source), settings.wallClock);
    if (settings.schedule.sweepsEarly && opened->memory != nullptr) {
        const auto preview = [&channels](Update update) {
            const std::size_t weight = queueWeightOf(update);
            channels.toWorker.push([update = std::move(update)](SessionWorker& worker) { worker.takePreview(update); },
                                   weight);
        };
        opened->source =
            withFirstPicture(std::move(opened->source), {opened->memory->folder(), opened->names, preview});
    }
    if (!opened->recording)
        return pumpSource(*opened, settings, channels);
    answerFromRecording(*opened->recording, channels);
    return {};
}

} // namespace

void driveSource(const SessionSettings& settings, SessionChannels& channels)
{
    if (const auto driven = openAndDrive(settings, channels); !driven)
        channels.toWorker.push([error = driven.error()](SessionWorker& worker) { worker.fail(error); }, 0);
    channels.toDriver.close();
}

} // namespace ibscope
