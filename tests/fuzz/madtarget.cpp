// SPDX-License-Identifier: GPL-3.0-or-later
#include "fuzz/consumer.h"
#include "fuzz/smallfabric.h"
#include "fuzz/target.h"
#include "support/registerreplies.h"
#include "support/topologyshape.h"

#include <algorithm>
#include <map>

// The input is a byte that chooses the fabric, and then edits to the replies on their way to the real poller. Whole
// replies made up by the fuzzer would hardly ever match a request.
namespace ibscope::fuzz {
namespace {

struct ReplyEdit {
    enum Action : std::uint8_t { SetByte, FlipBits, FillWord, CutShort, Drop, ActionCount };

    /// Each class and attribute gets a number when its first reply comes.
    std::uint8_t kind;
    /// Which replies of that kind: from the upper half on, as many as the lower half says, or all for 0.
    std::uint8_t which;
    std::uint8_t action;
    std::uint8_t offset;
    std::uint8_t value;

    bool concerns(std::size_t replyKind, unsigned number) const
    {
        constexpr unsigned mostKinds = 48;
        const unsigned first = which >> 4U;
        const unsigned count = which & 15U;
        return kind % mostKinds == replyKind && number >= first && (count == 0 || number < first + count);
    }

    void apply(std::vector<std::uint8_t>& reply) const
    {
        // In a table, the rest of the action reaches the later records.
        const std::size_t at = (offset + action / ActionCount * madSize) % reply.size();
        switch (action % ActionCount) {
        case SetByte:
            reply[at] = value;
            break;
        case FlipBits:
            reply[at] ^= value;
            break;
        case FillWord:
            std::ranges::fill(std::span(reply).subspan(at, std::min<std::size_t>(8, reply.size() - at)), value);
            break;
        case CutShort:
            reply.resize(at);
            break;
        default:
            reply.clear();
        }
    }
};

class EditingTransport final : public TappedTransport {
public:
    EditingTransport(std::unique_ptr<Transport> inner, std::string_view edits)
        : TappedTransport(std::move(inner)), m_edits(edits.size() / sizeof(ReplyEdit))
    {
        std::copy_n(edits.begin(), m_edits.size() * sizeof(ReplyEdit), reinterpret_cast<char*>(m_edits.data()));
    }

    Result<std::optional<Packet>> receive(Time deadline) override
    {
        auto packet = TappedTransport::receive(deadline);
        if (packet && *packet && !(*packet)->timedOut)
            (*packet)->bytes = edited((*packet)->bytes);
        return packet;
    }

private:
    std::span<const std::uint8_t> edited(std::span<const std::uint8_t> original)
    {
        const std::pair name(original[1], readBigEndian<std::uint16_t>(original, 16));
        auto& [kind, seen] = m_kinds.try_emplace(name, m_kinds.size(), 0).first->second;
        std::vector<std::uint8_t> reply(original.begin(), original.end());
        for (const ReplyEdit& edit : m_edits) {
            if (!reply.empty() && edit.concerns(kind, seen))
                edit.apply(reply);
        }
        ++seen;
        // A block of just that size, so that the sanitizer sees a read past its end.
        m_reply = std::vector<std::uint8_t>(reply.begin(), reply.end());
        return m_reply;
    }

    std::vector<ReplyEdit> m_edits;
    std::map<std::pair<std::uint8_t, std::uint16_t>, std::pair<std::size_t, unsigned>> m_kinds;
    std::vector<std::uint8_t> m_reply;
};

struct PollerSetup {
    explicit PollerSetup(std::uint8_t bits)
        : deviceMix(bits % deviceMixes),
          discovery((bits & 4) != 0 ? DiscoveryMethod::SubnetAdministrator : DiscoveryMethod::Automatic),
          writes((bits & 8) != 0)
    {
    }

    unsigned deviceMix;
    DiscoveryMethod discovery;
    bool writes;
};

void pollEditedFabric(std::string_view input)
{
    using namespace std::chrono_literals;
    if (input.empty())
        return;
    const PollerSetup setup(static_cast<std::uint8_t>(input.front()));
    const SimulatedFabric fabric = smallFabric(setup.deviceMix);
    const auto poller = makePoller(std::make_unique<EditingTransport>(fabric.attach(), input.substr(1)),
                                   {.discovery = setup.discovery});
    poller->submit(Schedule{.allowWrites = setup.writes});
    Consumer consumer;
    std::size_t unanswered = 0;
    int sweeps = 0;
    for (const Time end = fabric.now() + 20s; fabric.now() < end && (sweeps < 3 || unanswered > 0);) {
        const auto update = poller->next(1s);
        if (!update)
            break;
        if (!*update)
            continue;
        consumer.take(**update);
        if (const auto* topology = std::get_if<TopologyPtr>(&**update)) {
            const std::string flaw = test::inconsistencyOf(**topology);
            require(flaw.empty(), "the topology is consistent, for " + flaw);
        }
        if (std::holds_alternative<Response>(**update))
            require(unanswered-- > 0, "a request is answered once");
        if (const auto* sweep = std::get_if<SweepPtr>(&**update); sweep && ++sweeps == 1) {
            for (const Request& request : everyRequest(*(*sweep)->topology, setup.writes)) {
                poller->submit(request);
                ++unanswered;
            }
        }
    }
    require(setup.writes || fabric.statistics().sets == 0, "no Set is sent");
    consumer.finish();
}

Seeds pollerSetups()
{
    Seeds seeds;
    for (const char setup : {0, 1, 2, 3, 4, 7, 8}) {
        // Edits that flip no bit, for the fuzzer to make something of.
        std::string& seed = seeds.emplace_back(1, setup);
        for (char kind = 0; kind < 24; kind += 3)
            seed += {static_cast<char>(kind + setup), 0x11, ReplyEdit::FlipBits, static_cast<char>(64 + kind), 0};
    }
    return seeds;
}

void readMadeUpRegisters(std::string_view input)
{
    const std::string flaw = input.empty() ? "" : test::flawWithRegisterReplies(input);
    require(flaw.empty(), flaw);
}

Seeds registerSeeds()
{
    return {std::string(600, 0), std::string(600, 1), std::string(600, 0x12), std::string(600, 0x23)};
}

} // namespace

std::vector<FuzzTarget> madTargets()
{
    return {{"mad-replies", pollEditedFabric, pollerSetups}, {"register-replies", readMadeUpRegisters, registerSeeds}};
}

} // namespace ibscope::fuzz
