// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/ibsim.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace ibscope::ibsim {
namespace {

std::mutex libraryMutex;
std::condition_variable libraryReleased;
bool libraryInUse = false;

bool acquireLibrary()
{
    std::unique_lock lock(libraryMutex);
    if (!libraryReleased.wait_for(lock, std::chrono::seconds(5), [] { return !libraryInUse; }))
        return false;
    libraryInUse = true;
    return true;
}

void releaseLibrary()
{
    const std::lock_guard lock(libraryMutex);
    libraryInUse = false;
    libraryReleased.notify_one();
}

class IbsimTransport final : public Transport {
public:
    explicit IbsimTransport(std::unique_ptr<Transport> inner) : m_inner(std::move(inner)) {}

    ~IbsimTransport() override
    {
        awaitReplies();
        m_inner.reset();
        releaseLibrary();
    }

    Time now() override { return m_inner->now(); }
    Result<LocalPort> localPort() override { return m_inner->localPort(); }
    void sleepUntil(Time time) override { m_inner->sleepUntil(time); }

    Result<void> reopen() override
    {
        awaitReplies();
        return m_inner->reopen();
    }

    Result<void> send(const Address& address, const MadBytes& mad, Duration timeout) override
    {
        auto sent = m_inner->send(address, mad, timeout);
        m_unanswered += sent ? 1 : 0;
        return sent;
    }

    Result<std::optional<Packet>> receive(Time deadline) override
    {
        auto packet = m_inner->receive(deadline);
        if (!packet || !*packet)
            return packet;
        m_unanswered -= m_unanswered > 0 ? 1 : 0;
        // The library fills the end of a reply from its heap, which would read as counters and log entries.
        constexpr std::size_t passedOn = 224;
        auto& bytes = (*packet)->bytes;
        m_reply.assign(bytes.size(), 0);
        std::ranges::copy(bytes.first(std::min(passedOn, bytes.size())), m_reply.begin());
        bytes = m_reply;
        return packet;
    }

private:
    /// The library crashes on a reply to a closed port.
    void awaitReplies()
    {
        constexpr std::chrono::milliseconds patience{250};
        while (m_unanswered > 0) {
            if (const auto packet = receive(now() + patience); !packet || !*packet)
                m_unanswered = 0;
        }
    }

    std::unique_ptr<Transport> m_inner;
    std::vector<std::uint8_t> m_reply;
    std::size_t m_unanswered = 0;
};

} // namespace

Result<std::unique_ptr<Transport>> openShielded(const std::function<Result<std::unique_ptr<Transport>>()>& open)
{
    if (!acquireLibrary())
        return failure("{} is already open, and under ibsim-run a program can open it only once.", adapterName);
    auto inner = open();
    if (!inner) {
        releaseLibrary();
        return inner;
    }
    return std::make_unique<IbsimTransport>(std::move(*inner));
}

bool hostsManager(const LocalPort& local, std::uint32_t capabilityMask)
{
    constexpr std::uint32_t isSubnetManager = 1U << 1;
    return (capabilityMask & isSubnetManager) != 0 && local.adapter == adapterName;
}

bool wouldPassOn(const PmaCapabilities& pma, const Attribute& wanted)
{
    const bool isIbsim = (pma.mask == 0x1200 || pma.mask == 0x1300) && pma.mask2 == 0;
    const bool implemented =
        wanted.madClass == MadClass::Performance &&
        (wanted.wireId == 0x01 || wanted.wireId == 0x12 || (wanted.wireId >= 0x15 && wanted.wireId <= 0x1d));
    return isIbsim && !implemented;
}

} // namespace ibscope::ibsim
