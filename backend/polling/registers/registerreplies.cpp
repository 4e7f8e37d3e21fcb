// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/registers/registerreplies.h"

#include "base/text.h"

#include <algorithm>
#include <utility>

namespace ibscope {
namespace {

constexpr std::uint16_t noSuchRegister = 0x14;

/// Whether a reply repeats the port, page and group that were asked for, so that no value lands in the wrong place.
bool repeatsIndex(const RegisterReply& reply)
{
    const auto repeats = [&](std::size_t word, std::uint32_t mask) {
        return ((reply.bits(4 * word) ^ reply.query.index[word]) & mask) == 0;
    };
    constexpr std::uint32_t port = localPortBits(0xff);
    if (!reply.query.id || reply.query.block > 0)
        return true;
    switch (*reply.query.id) {
    case Register::Pddr:
        return repeats(0, port) && repeats(1, 0xff);
    case Register::Ppcnt:
        return repeats(0, port | 0x3f);
    case Register::Pmlp:
    case Register::Plib:
    case Register::Pllp:
    case Register::Pphcr:
        return repeats(0, port);
    default:
        return true;
    }
}

} // namespace

std::span<const std::uint8_t> RegisterReply::bytes(std::size_t offset, std::size_t size) const
{
    const std::size_t start = query.id ? registerOffset : attribute(AttributeId::GeneralInfo).dataOffset;
    return std::span(mad).subspan(start + offset, size);
}

std::uint32_t RegisterReply::bits(std::size_t offset, unsigned high, unsigned low) const
{
    return static_cast<std::uint32_t>(readBigEndian<std::uint32_t>(bytes(offset, 4), 0) >> low &
                                      allOnes(high - low + 1));
}

std::string RegisterReply::textOf(std::span<const std::uint8_t> bytes)
{
    const auto first = std::ranges::find_if(bytes, [](std::uint8_t byte) { return byte != 0; });
    return std::string(trimmed(printable(std::string(first, std::find(first, bytes.end(), 0)))));
}

const RegisterReply& RegisterReplies::to(const RegisterQuery& query)
{
    static const RegisterReply none;
    static const RegisterReply refusal{.state = SampleState::Unsupported};
    const auto known = std::ranges::find(m_replies.rbegin(), m_replies.rend(), query, &RegisterReply::query);
    if (known != m_replies.rend() && known->valid())
        return *known;
    if (known != m_replies.rend())
        return known->missing() ? none : refusal;
    if (query.id && std::ranges::count(m_lacking, *query.id) > 0)
        return refusal;
    if (!m_wanted && (m_replies.empty() || !m_replies.back().missing()))
        m_wanted = query;
    return none;
}

void RegisterReplies::add(const MadReply& reply)
{
    RegisterReply& added =
        m_replies.emplace_back(RegisterReply{.query = std::exchange(m_wanted, {}).value(), .time = reply.time});
    // A device that stays busy ends as no reply, but with a status.
    m_heard |= reply.status != 0 || (reply.outcome != Outcome::NoReply && reply.outcome != Outcome::NotSent);
    if (reply.answered()) {
        std::ranges::copy(reply.bytes, added.mad.begin());
        added.state = repeatsIndex(added) ? SampleState::Valid : SampleState::NoReply;
    } else if (reply.outcome == Outcome::Unsupported || reply.outcome == Outcome::Rejected) {
        added.state = SampleState::Unsupported;
        if (added.query.id && (reply.outcome == Outcome::Unsupported || reply.status == noSuchRegister))
            m_lacking.push_back(*added.query.id);
    }
}

} // namespace ibscope
