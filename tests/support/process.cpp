// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/process.h"

#include <QProcess>
#include <QStandardPaths>
#include <fmt/format.h>

#include <csignal>
#include <sys/prctl.h>
#include <thread>

namespace ibscope::test {
namespace {

constexpr int patienceInMilliseconds = std::chrono::milliseconds(patience).count();

QString fromNative(const std::string& text)
{
    return QString::fromStdString(text);
}

QString locateProgram(const QString& name)
{
    for (const QStringList& folders : {QStringList(), QStringList(QStringLiteral("/usr/sbin"))}) {
        if (QString found = QStandardPaths::findExecutable(name, folders); !found.isEmpty())
            return found;
    }
    return name;
}

} // namespace

Process::Process(const Launch& launch)
    : m_name(fmt::to_string(fmt::join(launch.command, " "))), m_process(std::make_unique<QProcess>())
{
    QStringList arguments;
    for (const std::string& word : launch.command)
        arguments.append(fromNative(word));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Fabrics of different tests have the same GUIDs.
    environment.insert(fromNative("XDG_STATE_HOME"), fromNative(m_output.path() / "state"));
    for (const auto& [name, value] : launch.environment)
        environment.insert(fromNative(name), fromNative(value));
    m_process->setProcessEnvironment(environment);
    m_process->setWorkingDirectory(fromNative(launch.folder));
    // Files rather than pipes, which would stop a child that nobody is listening to.
    m_process->setStandardOutputFile(fromNative(m_output.path() / "out"));
    m_process->setStandardErrorFile(fromNative(m_output.path() / "err"));
    m_process->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    const QString program = locateProgram(arguments.takeFirst());
    m_process->start(program, arguments);
    if (!m_process->waitForStarted(patienceInMilliseconds))
        fail("could not be started: " + m_process->errorString().toStdString());
    m_id = static_cast<int>(m_process->processId());
}

Process::~Process()
{
    if (running()) {
        m_process->kill();
        m_process->waitForFinished(patienceInMilliseconds);
    }
}

bool Process::running()
{
    return m_process->state() != QProcess::NotRunning && !m_process->waitForFinished(1);
}

std::string Process::out() const
{
    return readFile(m_output.path() / "out");
}

std::string Process::err() const
{
    return readFile(m_output.path() / "err");
}

void Process::write(std::string_view input)
{
    m_process->write(input.data(), static_cast<qint64>(input.size()));
    while (m_process->bytesToWrite() > 0 && m_process->waitForBytesWritten(patienceInMilliseconds)) {
    }
}

void Process::closeInput()
{
    m_process->closeWriteChannel();
}

void Process::waitForOutput(std::string_view text)
{
    waitUntil([&] { return out().find(text) != std::string::npos || err().find(text) != std::string::npos; },
              fmt::format("print \"{}\"", text));
}

void Process::waitUntil(const std::function<bool()>& condition, std::string_view what)
{
    bool met = false;
    test::waitUntil([&] {
        const bool ended = !running();
        met = condition();
        return met || ended;
    });
    if (!met)
        fail(fmt::format("did not {}", what));
}

void Process::sendSignal(int signal)
{
    if (running())
        kill(m_id, signal);
}

Finished Process::wait()
{
    if (running() && !m_process->waitForFinished(patienceInMilliseconds))
        fail("did not end");
    constexpr int signalBase = 128;
    return {m_process->exitCode() + (m_process->exitStatus() == QProcess::CrashExit ? signalBase : 0), out(), err()};
}

Finished Process::stop()
{
    sendSignal(SIGTERM);
    return wait();
}

void Process::fail(std::string_view what) const
{
    const auto endOf = [](const std::string& text) {
        constexpr std::size_t shown = 2000;
        return text.substr(text.size() - std::min(text.size(), shown));
    };
    throw std::runtime_error(fmt::format("`{}` {}\nstdout: {}\nstderr: {}", m_name, what, endOf(out()), endOf(err())));
}

Finished run(const Launch& launch, std::string_view input)
{
    Process process(launch);
    if (!input.empty())
        process.write(input);
    process.closeInput();
    return process.wait();
}

Finished runCli(const Arguments& arguments, const Environment& environment, std::string_view input)
{
    return run({joined({programPath("ibscope-cli")}, arguments), environment}, input);
}

bool waitUntil(const std::function<bool()>& condition)
{
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (auto pause = 1ms; !condition(); pause = std::min(2 * pause, 50ms)) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(pause);
    }
    return true;
}

Arguments joined(Arguments first, const Arguments& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace ibscope::test
