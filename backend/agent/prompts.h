// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "agent/descriptor.h"
#include "base/result.h"

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

namespace ibscope {

/// Something that ssh asks the user. Any one thread may answer, and answering never waits.
class Prompt {
public:
    enum class Kind : char {
        Secret = 's',
        YesOrNo = 'y',
        Notice = 'n', ///< Such as "touch your security key": it needs no answer, and ssh withdraws it
    };

    Prompt(Descriptor asker, Kind kind, std::string text, std::shared_ptr<std::atomic<bool>> refused);

    Kind kind() const { return m_kind; }
    /// Outside text: lines that have each been through printable().
    const std::string& text() const { return m_text; }
    /// Becomes readable when ssh no longer waits.
    int descriptor() const { return m_asker.get(); }

    void answer(std::string_view text);
    /// Ends the attempt to connect, where ssh alone would ask again.
    void refuse();

private:
    Descriptor m_asker;
    Kind m_kind;
    std::string m_text;
    std::shared_ptr<std::atomic<bool>> m_refused;
};

using PromptPtr = std::shared_ptr<Prompt>;
using PromptHandler = std::function<void(PromptPtr)>;

/// Takes the questions of one ssh, which reach it through ibscope-askpass. It talks to processes of this user only.
class PromptListener {
public:
    static Result<PromptListener> open(PromptHandler handler);

    /// NAME=VALUE settings that send ssh here.
    std::vector<std::string> environment() const;
    int descriptor() const { return m_socket.get(); }
    /// Call when descriptor() is readable.
    void takePrompt();
    bool refused() const { return *m_refused; }

private:
    Descriptor m_socket;
    std::string m_name;
    PromptHandler m_handler;
    std::shared_ptr<std::atomic<bool>> m_refused = std::make_shared<std::atomic<bool>>(false);
};

/// The other end, for ibscope-askpass.
Result<std::string> askListener(std::string_view question);

} // namespace ibscope
