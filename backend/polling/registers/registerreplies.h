// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "mad/registerquery.h"
#include "polling/samples.h"

#include <deque>

namespace ibscope {

struct RegisterReply {
    RegisterQuery query;
    /// Valid, Unsupported or NoReply. Unless it is valid, all its bits are 0.
    SampleState state = SampleState::NoReply;
    Time time;
    MadBytes mad{};

    bool valid() const { return state == SampleState::Valid; }
    bool missing() const { return state == SampleState::NoReply; }

    /// Offsets count from the start of the register, or of its block.
    std::span<const std::uint8_t> bytes(std::size_t offset, std::size_t size) const;
    std::uint32_t bits(std::size_t offset, unsigned high = 31, unsigned low = 0) const;
    std::uint16_t halfWord(std::size_t offset) const { return readBigEndian<std::uint16_t>(bytes(offset, 2), 0); }
    std::string text(std::size_t offset, std::size_t size) const { return textOf(bytes(offset, size)); }

    /// Printable, and without the spaces or NULs that pad it.
    static std::string textOf(std::span<const std::uint8_t> bytes);
};

/// What a device has answered in the course of one reading.
///
/// A reading may take many registers, and one reply may decide what to ask next. It is therefore written as a plain
/// function that is run again after every reply, until it asks for nothing new. What has not been answered yet looks
/// like no reply to it, and only the result of its last run counts.
class RegisterReplies {
public:
    /// `lacking` lists the registers that the device does not have, and must outlive this.
    explicit RegisterReplies(std::vector<Register>& lacking) : m_lacking(lacking) {}

    const RegisterReply& to(const RegisterQuery& query);

    /// The first query of this run that has to be sent. After one has gone unanswered, there are no more.
    const std::optional<RegisterQuery>& wanted() const { return m_wanted; }

    /// Takes the reply to wanted().
    void add(const MadReply& reply);

    std::size_t count() const { return m_replies.size(); }
    /// Whether the device has sent anything at all, and so has taken the key.
    bool heard() const { return m_heard; }

private:
    std::vector<Register>& m_lacking;
    std::deque<RegisterReply> m_replies;
    std::optional<RegisterQuery> m_wanted;
    bool m_heard = false;
};

} // namespace ibscope
