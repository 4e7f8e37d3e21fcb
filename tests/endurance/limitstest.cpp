// SPDX-License-Identifier: GPL-3.0-or-later
#include "agent/messages.h"
#include "endurance/caps.h"
#include "files/import/fabricfile.h"
#include "files/import/namemap.h"
#include "files/search/hostlist.h"
#include "files/search/nodesearch.h"
#include "history/codec/bytes.h"
#include "support/paths.h"

namespace ibscope::test {
namespace {

std::filesystem::path sparseFile(const ScratchFolder& folder, std::size_t size)
{
    auto path = folder.write("sparse", "");
    std::filesystem::resize_file(path, size);
    return path;
}

/// A zstd frame that says it holds `size` bytes, with that many blocks of 128 KiB of zeros. RFC 8878 has the layout.
store::Bytes zstdFrameOfZeros(std::uint32_t size, std::size_t blocks)
{
    store::Bytes frame{0x28, 0xb5, 0x2f, 0xfd, 0xa0};
    for (unsigned shift = 0; shift < 32; shift += 8)
        frame.push_back(static_cast<std::uint8_t>(size >> shift));
    for (; blocks > 0; --blocks)
        frame.insert(frame.end(), {static_cast<std::uint8_t>(blocks == 1 ? 3 : 2), 0x00, 0x10, 0x00});
    return frame;
}

Result<void> unpackPiece(const store::Bytes& frame)
{
    return store::decompress(frame) ? Result<void>() : tl::unexpected(Error{"damaged"});
}

TEST(LimitsDeathTest, TheCapIsEnforced)
{
    const auto allocate = []() noexcept { return Result<std::string>(std::string(32 * mebibyte, 'x')); };
    EXPECT_DEATH(attemptWithin({}, allocate), "bad_alloc");
}

TEST(LimitsDeathTest, FilesOverTheSizeAreNotRead)
{
    const ScratchFolder folder;
    expectRefusedWithin({}, "limit of 512 MiB", [&] { return readFabricFile(sparseFile(folder, 512 * mebibyte + 1)); });
    expectRefusedWithin({}, "limit of 64 MiB", [&] { return readNameMap(sparseFile(folder, 64 * mebibyte + 1)); });
}

TEST(LimitsDeathTest, AnEndlessStreamIsLeftAtTheSize)
{
    expectRefusedWithin({256 * mebibyte, 2}, "limit of 64 MiB", [] { return readNameMap("/dev/zero"); });
}

TEST(LimitsDeathTest, AFileOfTooManyLinesIsNotSplit)
{
    const ScratchFolder folder;
    const auto path = folder.write("lines", "#" + std::string(16 * mebibyte, '\n'));
    expectRefusedWithin({64 * mebibyte, 2}, "limit of 16000000 lines", [&] { return readFabricFile(path); });
}

TEST(LimitsDeathTest, AFileOfTooManyPortsIsLeftAtTheLimit)
{
    std::string text;
    for (int number = 1; number <= 100'000; ++number)
        text += fmt::format("Switch 254 \"S-{:016x}\"\n", number);
    expectRefusedWithin({512 * mebibyte, 5}, "limit of 2000000 ports", [&] { return parseFabricText(text); });
}

TEST(LimitsDeathTest, FramesAreRefusedByTheirLength)
{
    for (const std::size_t largest : {largestFrameToAgent, largestFrameFromAgent}) {
        std::array<std::uint8_t, 4> length{};
        writeBigEndian(length, 0, static_cast<std::uint32_t>(largest + 1));
        expectRefusedWithin({}, fmt::format("over the limit of {}", largest), [&] {
            FrameSplitter frames(largest);
            frames.append(std::string(length.begin(), length.end()));
            return frames.next();
        });
    }
    // Readings, two million of them, and each of them empty.
    std::string readings = "\x32\x80\x92\xf4\x01";
    for (int count = 0; count < 2'000'000; ++count)
        readings.append("\x0a\0", 2);
    expectRefusedWithin({}, "malformed", [&] { return decodeFromAgent(readings, {}); });
}

TEST(LimitsDeathTest, HostListsAreNotExpandedPastTheLimit)
{
    for (const char* list : {"n[1-200001]", "n[0-18446744073709551615]", "a[1-999]b[1-999]c[1-999]d[1-999]"})
        expectRefusedWithin({}, "limit of 200000 hosts", [&] { return selectNodes({}, list); });
    std::string many;
    for (int entry = 0; entry < 1000; ++entry)
        many += fmt::format("r{}n[1-100000],", entry);
    expectRefusedWithin({64 * mebibyte, 3}, "limit of 200000 hosts", [&] { return selectNodes({}, many); });
}

TEST(LimitsDeathTest, PiecesOfARecordingAreNotUnpackedPastTheLimit)
{
    constexpr std::size_t blocksPerMebibyte = 8;
    EXPECT_EQ(store::decompress(zstdFrameOfZeros(mebibyte, blocksPerMebibyte)), store::Bytes(mebibyte));
    const auto refused = [](std::uint32_t size, std::size_t blocks) {
        expectRefusedWithin({}, "damaged", [&] { return unpackPiece(zstdFrameOfZeros(size, blocks)); });
    };
    refused(513 * mebibyte, 513 * blocksPerMebibyte);
    refused(mebibyte, 513 * blocksPerMebibyte);
    refused(512 * mebibyte, 1);
}

} // namespace
} // namespace ibscope::test
