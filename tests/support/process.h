// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/paths.h"

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <vector>

class QProcess;

namespace ibscope::test {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

/// Long, so that a loaded machine fails no test.
constexpr std::chrono::seconds patience{120};

struct Launch {
    /// A path, or a name from PATH or /usr/sbin, and then its arguments.
    Arguments command;
    /// On top of this process's own.
    Environment environment = {};
    /// Where it runs; empty for here.
    std::filesystem::path folder = {};
};

struct Finished {
    /// 128 plus the signal's number if a signal ended it.
    int status = 0;
    std::string out;
    std::string err;
};

/// A child that runs beside the test. It is killed when this goes, and when the thread that started it does.
/// What cannot be started, or does not happen within `patience`, throws std::runtime_error with the child's output.
class Process {
public:
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int id() const { return m_id; }
    bool running();

    /// All that it has printed so far.
    std::string out() const;
    std::string err() const;

    void write(std::string_view input);
    void closeInput();

    /// Until the text shows on stdout or stderr.
    void waitForOutput(std::string_view text);

    /// As the free function, but gives up at once when the child ends.
    void waitUntil(const std::function<bool()>& condition, std::string_view what);

    void sendSignal(int signal);
    Finished wait();

    /// Sends SIGTERM and waits.
    Finished stop();

private:
    [[noreturn]] void fail(std::string_view what) const;

    std::string m_name;
    ScratchFolder m_output;
    std::unique_ptr<QProcess> m_process;
    int m_id = 0;
};

Finished run(const Launch& launch, std::string_view input = {});

/// Our ibscope-cli.
Finished runCli(const Arguments& arguments, const Environment& environment = {}, std::string_view input = {});

/// Asks again and again, sleeping in between. False if `patience` runs out.
bool waitUntil(const std::function<bool()>& condition);

/// The parts, one after the other.
Arguments joined(Arguments first, const Arguments& second);

} // namespace ibscope::test
