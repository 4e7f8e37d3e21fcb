// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include <sys/resource.h>
#include <unistd.h>

namespace ibscope::test {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

struct Caps {
    /// On top of what the process has.
    std::size_t memory = 16 * mebibyte;
    rlim_t cpuSeconds = 1;
};

/// Prints the refusal and exits with 0. Going past a cap ends the process another way.
template <typename Attempt>
[[noreturn]] void attemptWithin(Caps caps, const Attempt& attempt)
{
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t bytes = pages * static_cast<std::size_t>(getpagesize()) + caps.memory;
    for (const auto& [resource, most] :
         {std::pair(RLIMIT_AS, bytes), std::pair(RLIMIT_CPU, caps.cpuSeconds), std::pair(RLIMIT_CORE, rlim_t{0})}) {
        const rlimit limit{most, most};
        if (setrlimit(resource, &limit) != 0)
            _exit(2);
    }
    const auto result = attempt();
    std::cerr << (result ? "accepted" : result.error().message) << '\n';
    _exit(0);
}

template <typename Attempt>
void expectRefusedWithin(Caps caps, const std::string& message, const Attempt& attempt)
{
    EXPECT_EXIT(attemptWithin(caps, attempt), testing::ExitedWithCode(0), testing::HasSubstr(message));
}

} // namespace ibscope::test
