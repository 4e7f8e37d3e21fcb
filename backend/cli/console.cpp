// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/console.h"

#include "cli/progressline.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace ibscope {

namespace {

std::atomic<bool> consoleStopRequested = false;
std::atomic<bool> consoleReaderLeft = false;

} // namespace

Result<void> printResult(std::string_view text)
{
    yieldProgressToResults();
    if (text.empty() || (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0))
        return {};
    consoleReaderLeft = errno == EPIPE;
    return failure("Cannot write the results: {}.", std::strerror(errno));
}

void printMessage(std::string_view text)
{
    clearProgress();
    std::fputs(fmt::format("ibscope-cli: {}\n", printable(text)).c_str(), stderr);
}

bool stopRequested()
{
    return consoleStopRequested;
}

tl::unexpected<Error> stoppedEarly()
{
    return failureOfKind(ErrorKind::Cancelled, "Stopped before the work was done.");
}

void catchSignals()
{
    struct sigaction action{};
    action.sa_handler = [](int) { consoleStopRequested = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // Both come back as errors from write(), so that files are closed in good order.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool readerHasLeft()
{
    return consoleReaderLeft;
}

} // namespace ibscope
