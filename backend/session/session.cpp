// SPDX-License-Identifier: GPL-3.0-or-later
#include "session/session.h"

#include "session/driver.h"
#include "session/sessionworker.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThread>

#include <map>

namespace ibscope {

namespace {

/// Runs `work` on a thread that belongs to the application, which waits for it when it goes.
void startSessionThread(const QString& name, std::function<void()> work)
{
    // What the work holds, a whole history perhaps, is freed on its own thread and not with the QThread.
    QThread* thread = QThread::create([work = std::move(work)]() mutable { std::exchange(work, nullptr)(); });
    thread->setObjectName(name);
    thread->setParent(QCoreApplication::instance());
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

void stopSessionThreads(SessionChannels& channels)
{
    channels.toSession->detach();
    channels.stopping = true;
    channels.toDriver.close();
    channels.toWorker.close();
}

} // namespace

class Session::Implementation {
public:
    struct Asker {
        QPointer<QObject> context;
        std::function<void(const Response&)> done;
    };

    void deliver(const Response& response)
    {
        const auto asker = askers.extract(response.id);
        if (asker && asker.mapped().context && asker.mapped().done)
            asker.mapped().done(response);
    }

    void failAskers()
    {
        for (const auto& [id, asker] : askers)
            channels->toSession->respond({.id = id, .error = failure});
    }

    void tellWorker(WorkerTask task) const { channels->toWorker.push(std::move(task), 0); }
    void tellDriver(Command command) const { channels->toDriver.push(std::move(command), 0); }

    SessionSettings settings;
    std::shared_ptr<SessionChannels> channels = std::make_shared<SessionChannels>();
    std::map<RequestId, Asker> askers;
    RequestId lastRequest = 0;
    std::optional<Error> failure;
};

Session::Session(SessionSettings settings, QObject* parent)
    : QObject(parent), m_implementation(std::make_unique<Implementation>())
{
    m_implementation->settings = settings;
    const auto channels = m_implementation->channels;
    const auto responded = [this](const Response& response) { m_implementation->deliver(response); };
    const auto failed = [this](const Error& error) {
        m_implementation->failure = error;
        m_implementation->failAskers();
        emit sourceFailed(error);
    };
    channels->toSession = std::make_shared<Mailbox>(*this, Mailbox::Handlers{responded, failed});
    // For a session that is still there when the application goes.
    connect(QCoreApplication::instance(), &QObject::destroyed, this, [channels] { stopSessionThreads(*channels); });

    startSessionThread(QStringLiteral("source"), [settings, channels] { driveSource(settings, *channels); });
    startSessionThread(QStringLiteral("worker"),
                       [settings = std::move(settings), channels] { SessionWorker(settings, *channels).run(); });
}

Session::~Session()
{
    stopSessionThreads(*m_implementation->channels);
}

const SessionSettings& Session::settings() const
{
    return m_implementation->settings;
}

void Session::setSchedule(const Schedule& schedule)
{
    m_implementation->settings.schedule = schedule;
    m_implementation->tellDriver(schedule);
    m_implementation->tellWorker(
        [paused = schedule.activity != Schedule::Activity::Sweep](SessionWorker& worker) { worker.setPaused(paused); });
}

void Session::setWatches(std::vector<Watch> watches)
{
    m_implementation->tellDriver(WatchList{std::move(watches)});
}

RequestId Session::request(decltype(Request::body) body, QObject* context, std::function<void(const Response&)> done)
{
    const RequestId id = ++m_implementation->lastRequest;
    m_implementation->askers[id] = {context ? context : this, std::move(done)};
    if (m_implementation->failure)
        m_implementation->failAskers();
    else
        m_implementation->tellDriver(Request{id, std::move(body)});
    return id;
}

void Session::cancel(RequestId id)
{
    m_implementation->tellDriver(Cancel{id});
}

void Session::setBaseline(Time time)
{
    m_implementation->tellWorker([time](SessionWorker& worker) { worker.setBaseline(time); });
}

void Session::setCableBaseline(PortIndex port)
{
    m_implementation->tellWorker([port](SessionWorker& worker) { worker.setCableBaseline(port); });
}

void Session::setThresholds(const ErrorThresholds& thresholds)
{
    m_implementation->settings.thresholds = thresholds;
    m_implementation->tellWorker([thresholds](SessionWorker& worker) { worker.setThresholds(thresholds); });
}

void Session::accept(std::vector<std::string> ids, std::string note)
{
    m_implementation->tellWorker(
        [ids = std::move(ids), note = std::move(note)](SessionWorker& worker) { worker.accept(ids, note); });
}

void Session::acknowledge(std::string id, std::optional<std::string> note)
{
    m_implementation->tellWorker(
        [id = std::move(id), note = std::move(note)](SessionWorker& worker) { worker.acknowledge(id, note); });
}

void Session::addMarker(Time time, const std::string& label)
{
    m_implementation->tellWorker([time, label](SessionWorker& worker) { worker.addMarker(time, label); });
}

void Session::setNames(NameMap names)
{
    m_implementation->tellWorker([names = std::move(names)](SessionWorker& worker) { worker.setNames(names); });
}

void Session::startRecording(RecorderSettings settings)
{
    m_implementation->tellWorker(
        [settings = std::move(settings)](SessionWorker& worker) { worker.startRecording(settings); });
}

void Session::stopRecording()
{
    m_implementation->tellWorker([](SessionWorker& worker) { worker.stopRecording(); });
}

void Session::cancelRecording()
{
    m_implementation->tellWorker([](SessionWorker& worker) { worker.cancelRecording(); });
}

} // namespace ibscope
