// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/descriptor.h"
#include "base/time.h"

#include <sys/types.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace ibscope {

/// A program whose stdin and stdout are one socket of ours. It is ended when this goes.
class ChildProcess {
public:
    /// `environment` is added to ours. With `ownSession` the child has no terminal to ask on.
    /// With `input` its stdin is that descriptor.
    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> arguments,
                                                       std::vector<std::string> environment, bool ownSession,
                                                       const Descriptor& input = {});
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    int stream() const { return m_stream.get(); }
    /// -1 once it has been closed.
    int errorStream() const { return m_errorStream.get(); }

    void collectErrors();
    void forgetErrors() { m_errors.clear(); }
    /// The end of what it has written to stderr.
    const std::string& errors() const { return m_errors; }

    /// As a shell gives it; nothing if the child is still running after `patience`.
    std::optional<int> exitStatus(Duration patience);

    /// In a session of its own, what it has started gets the signal too.
    void sendSignal(int signal) const;

private:
    ChildProcess() = default;

    pid_t m_id = 0;
    bool m_ownSession = false;
    Descriptor m_stream;
    Descriptor m_errorStream;
    std::string m_errors;
    std::optional<int> m_exitStatus;
};

/// Where one of our other programs is: beside the running one.
std::filesystem::path siblingProgram(std::string_view name);

} // namespace ibscope
