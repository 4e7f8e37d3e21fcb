// SPDX-License-Identifier: GPL-3.0-or-later
#include "mad/registerquery.h"
#include "mad/engine.h"
#include "scriptedtransport.h"

#include <gmock/gmock.h>

#include <set>

namespace ibscope {
namespace {

/// A read of each register, and the bits of its first three words that do no more than choose what is read.
struct HarmlessRead {
    std::uint16_t id;
    std::array<std::uint32_t, 3> index;
    std::array<std::uint32_t, 3> choices;
};

constexpr std::uint32_t anyLocalPort = 0x00ff3000;
constexpr std::array harmlessReads{HarmlessRead{0x5002, {0x00050000}, {anyLocalPort}},
                                   HarmlessRead{0x5008, {0x00050022}, {anyLocalPort | 1}},
                                   HarmlessRead{0x500a, {0x00050000}, {anyLocalPort}},
                                   HarmlessRead{0x5031, {0x00050000, 3}, {anyLocalPort, 0x20000002}},
                                   HarmlessRead{0x503e, {0x00050000}, {anyLocalPort}},
                                   HarmlessRead{0x504a, {0x00050000}, {anyLocalPort}},
                                   HarmlessRead{0x506e, {0x00010006}, {anyLocalPort | 2, 0xffff000f}},
                                   HarmlessRead{0x9001, {}, {}},
                                   HarmlessRead{0x9003, {0x01000000}, {0xff000000}},
                                   HarmlessRead{0x9007, {}, {}},
                                   HarmlessRead{0x900a, {}, {}},
                                   HarmlessRead{0x9014, {0x00030000, 0x50000000, 3}, {0x00fff000, 0, 3}},
                                   HarmlessRead{0x9021, {}, {}}};

class RegisterGuard : public testing::Test {
protected:
    RegisterGuard()
    {
        transport.onSend = [this](const auto& sent) { transport.deliver({}, transport.responseTo(sent)); };
    }

    static MadRequest requestOf(std::uint16_t id, std::array<std::uint32_t, 3> index, std::uint16_t block = 0)
    {
        MadRequest request{.address = {.lid = 1}, .portGuid = 7};
        encodeQuery({static_cast<Register>(id), index, block}, request);
        return request;
    }

    bool isSent(const MadRequest& request)
    {
        const std::size_t before = transport.sent.size();
        std::optional<Outcome> outcome;
        engine.submit(request, [&](const MadReply& reply) { outcome = reply.outcome; });
        EXPECT_TRUE(engine.drain());
        const bool sent = transport.sent.size() > before;
        EXPECT_EQ(outcome, sent ? Outcome::Answered : Outcome::NotSent);
        return sent;
    }

    test::ScriptedTransport transport;
    Engine engine{transport, {}, {.management = {0x11}, .congestion = {0xcc}, .vendor = {0xee, {{7, 0x0102}}}}};
};

TEST_F(RegisterGuard, SendsATrueGetWithTheVendorKey)
{
    ASSERT_TRUE(isSent(requestOf(0x5031, {localPortBits(0x105), 1}, 1)));
    EXPECT_EQ(transport.sent.at(0).mad,
              (MadBytes{1,    0x0a, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0,    0x51, 0, 0, 0, 0,
                        0x50, 0x31, 0, 0, 0, 0, 0, 0, 1, 2, 0, 1, 0, 0, 0, 5, 0x10, 0,    0, 0, 0, 1}));
}

TEST_F(RegisterGuard, EveryRegisterIsRefusedWithAnyOtherBitSet)
{
    for (const HarmlessRead& read : harmlessReads) {
        SCOPED_TRACE(testing::Message() << std::hex << read.id);
        const MadRequest harmless = requestOf(read.id, read.index);
        EXPECT_TRUE(isSent(harmless));
        for (std::size_t bit = 0; bit < registerBlockSize * 8; ++bit) {
            if (bit < 96 && (read.choices[bit / 32] >> (31 - bit % 32) & 1) != 0)
                continue;
            MadRequest request = harmless;
            request.data.resize(std::max(request.data.size(), 4 + bit / 8 + 1));
            request.data[4 + bit / 8] ^= static_cast<std::uint8_t>(0x80 >> bit % 8);
            EXPECT_FALSE(isSent(request)) << "bit " << bit;
        }
        MadRequest set = harmless;
        set.method = MadMethod::Set;
        EXPECT_FALSE(onlyReads(set)) << "not even where writes are allowed";
    }
}

TEST_F(RegisterGuard, NoOtherRegisterOrAttributeIsAllowed)
{
    std::set<unsigned> registers;
    std::set<unsigned> attributes;
    for (unsigned number = 0; number <= 0xffff; ++number) {
        const auto id = static_cast<std::uint16_t>(number);
        for (const HarmlessRead& read : harmlessReads) {
            if (onlyReads(requestOf(id, read.index)))
                registers.insert(number);
        }
        MadRequest withData = requestOf(0x900a, {});
        withData.attributeId = id;
        if (onlyReads(withData) || onlyReads({.madClass = MadClass::Vendor, .attributeId = id}))
            attributes.insert(number);
    }
    EXPECT_THAT(attributes, testing::ElementsAre(0x17, 0x51));
    std::set<unsigned> tested;
    for (const HarmlessRead& read : harmlessReads)
        tested.insert(read.id);
    EXPECT_EQ(registers, tested);
}

TEST_F(RegisterGuard, PagesCommandsAndAddressesThatClearAreRefused)
{
    std::vector<std::uint32_t> commands;
    std::vector<std::uint32_t> pages;
    for (std::uint32_t code = 0; code <= 0xff; ++code) {
        if (isSent(requestOf(0x506e, {0x00010000 | code})))
            commands.push_back(code);
        if (isSent(requestOf(0x5031, {0x00010000, code})))
            pages.push_back(code);
    }
    EXPECT_THAT(commands, testing::ElementsAre(0, 3, 4, 5, 6));
    EXPECT_THAT(pages, testing::ElementsAre(1, 3, 6));

    // Latched flags start at byte 3, which every page shares, and CMIS has more in page 0x11.
    for (const std::uint32_t page : {0U, 2U, 3U, 0x11U}) {
        for (std::uint32_t first = 0; first <= 0xff; ++first) {
            for (std::uint32_t size = 0; size <= 0xff; ++size) {
                if (onlyReads(requestOf(0x9014, {0, 0x50000000 | page << 16 | first, size}))) {
                    ASSERT_TRUE(size > 0 && page != 0x11 &&
                                (first + size <= 3 || (first >= 128 && first + size <= 256)));
                }
            }
        }
    }
}

} // namespace
} // namespace ibscope
