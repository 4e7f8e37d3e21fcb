// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/export/export.h"
#include "sources/sourcespec.h"

namespace ibscope {

enum class ExitStatus : int { Done = 0, FoundSomething = 1, Failed = 2 };

class CliCommand {
public:
    virtual ~CliCommand() = default;

    /// Its own options, which win over source options of the same name. They may write to `spec`.
    virtual std::vector<Option> options(SourceSpec& spec) = 0;

    /// A failure is printed to stderr and exits with ExitStatus::Failed.
    virtual Result<ExitStatus> run(const SourceSpec& spec, std::span<const std::string> operands) = 0;
};

struct CliCommandEntry {
    std::string_view name;
    std::string_view operands;
    const char* summary = "";
    std::unique_ptr<CliCommand> (*create)() = nullptr;
};

/// One at namespace scope in a command's own file adds it to the program.
struct CliCommandRegistration {
    explicit CliCommandRegistration(const CliCommandEntry& entry);
};

template <typename Implementation>
std::unique_ptr<CliCommand> createCliCommand()
{
    return std::make_unique<Implementation>();
}

} // namespace ibscope
