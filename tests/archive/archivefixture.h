// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/archive/archive.h"
#include "history/madeupfabric.h"
#include "support/process.h"

namespace ibscope::test {

inline std::uint64_t bytesInFolder(const std::filesystem::path& folder)
{
    std::uint64_t bytes = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        std::error_code gone;
        const std::uint64_t size = file.file_size(gone);
        bytes += gone ? 0 : size;
    }
    return bytes;
}

template <typename Value>
Value expectValue(Result<Value> result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
    return std::move(*result);
}

class ArchiveTest : public testing::Test {
protected:
    static constexpr PortIndex first = MadeUpFabric::first;
    static constexpr PortIndex second = MadeUpFabric::second;

    void open()
    {
        archive.reset();
        archive = expectValue(Archive::open(settings));
        archive->append(fabric.topology());
    }

    /// Every port sends an amount that cannot be predicted, up to 1e8 words a second.
    SweepPtr busySweep(Duration after = 10s)
    {
        for (PortIndex port = 0; port < fabric.next.size(); ++port) {
            fabric.grow(port, Counter::XmitData, random() % 1'000'000'000);
            fabric.grow(port, Counter::RcvData, random() % 1'000'000'000);
        }
        return fabric.sweep(after);
    }

    void runFor(Duration length)
    {
        for (const Time end = fabric.now + length; fabric.now < end;)
            archive->append(busySweep(settings.period));
    }

    std::shared_ptr<Recording> reader() const { return expectValue(Recording::open(settings.folder)); }

    std::vector<ArchiveTrouble::Kind> troubleKinds() const
    {
        std::vector<ArchiveTrouble::Kind> kinds;
        for (const ArchiveTrouble& trouble : archive->troubles())
            kinds.push_back(trouble.kind);
        return kinds;
    }

    ScratchFolder scratch;
    ArchiveSettings settings{.folder = scratch.path() / "archive", .budgetBytes = 1 << 20, .sourceCanWait = true};
    MadeUpFabric fabric{8};
    std::mt19937_64 random{1};
    std::shared_ptr<Archive> archive;
};

inline std::uint64_t totalOf(const History& history, PortIndex port, Counter counter, Time time = Time::max())
{
    return expectValue(history.frameAt(time, Time::min()))->total(port, counter).value().value;
}

} // namespace ibscope::test
