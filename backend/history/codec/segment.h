// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "history/codec/bits.h"
#include "polling/samples.h"

#include <functional>
#include <mutex>

namespace ibscope::store {

/// Recordings store these numbers: append only.
enum class SegmentKind : std::uint8_t {
    Run,      ///< Consecutive sweeps, exactly
    Bucket,   ///< Consecutive sweeps as their peaks and their last state
    Topology, ///< One version, whole or as its difference from the one before
    Readings,
    State,  ///< One StateUpdate
    Spared, ///< What thinning has left of a run: the samples of a few ports
};

/// How a run's samples are predicted. Format 1 rounded down and coded every value.
enum class SampleCoding : std::uint8_t { Current, Format1 };

/// The pieces of a segment, each of which is read on its own. Any thread may ask.
class Parts {
public:
    virtual ~Parts() = default;

    /// Null if there is no such part, or it is damaged.
    virtual Blob part(std::size_t number) const = 0;
};

/// One of several buckets that are stored as one segment, each as its difference from the one before.
struct BundledBucket {
    Time from;
    Time to;
    Time finished;
    bool standsAlone = false;
    bool holdsPause = false;
};

using Bundle = std::vector<BundledBucket>;

/// Thinning bundles at most ten, and a recording eight.
constexpr std::size_t mostBundled = 16;

/// A stretch of history of one kind. Only the open run ever changes, by growing.
struct Segment {
    SegmentKind kind = SegmentKind::Run;
    /// For sweeps, when the first and the last started. For a topology, when it came into force. For a state, when the
    /// sweep before it started.
    Time from;
    Time to;
    /// When the last sweep finished.
    Time finished;
    /// A topology's number, counted from 1. For a state, that of the topology before it.
    std::uint64_t serial = 0;
    /// For readings, those among them, in order.
    std::vector<AttributeId> attributes;
    /// For a state, its position in StateUpdate.
    std::uint32_t stateKind = 0;
    /// A topology or a state that needs no earlier one; a bucket that follows a pause.
    bool standsAlone = false;
    /// Readings of which only the peaks are left.
    bool thinned = false;
    /// Not stored: it follows from the format of the file.
    SampleCoding coding = SampleCoding::Current;
    /// Samples that were withdrawn before this have already been removed.
    Time withdrawalsAppliedAt = Time::min();
    std::size_t partCount = 0;
    std::size_t bytes = 0;
    std::shared_ptr<const Parts> parts;

    /// For an archive's bucket, the round length of time that it lies within. For spared samples, how long after `to`
    /// the next sweep started.
    Duration step{0};
    /// Nobody was watching for a part of this bucket.
    bool holdsPause = false;
    /// Those that were spared, in order.
    std::vector<PortIndex> ports;
    /// As it is stored, a bundle lists its buckets. A store has a segment for each, at `position` in `bundle`.
    Bundle bundled;
    std::shared_ptr<const Bundle> bundle;
    std::uint32_t position = 0;
    /// Its row in a recording's table of contents; 0 for none.
    std::int64_t entry = 0;

    Blob part(std::size_t number) const;
    /// False for a block in which no port was spared: that is empty, and is not stored.
    bool holdsPart(std::size_t number) const;

    /// Holds them in memory.
    void setParts(std::vector<Blob> blobs);
};

/// A segment for each bucket of a bundle; any other as it is.
std::vector<Segment> unbundled(Segment segment);

/// In runs and buckets, part 0 has the sweeps' heads and each further part the streams of this many ports.
constexpr std::size_t portsPerBlock = 32;

/// Far above the 48K addresses of a subnet.
constexpr std::uint32_t mostPorts = 1U << 22;

constexpr std::size_t blocksFor(std::size_t ports)
{
    return (ports + portsPerBlock - 1) / portsPerBlock;
}

Blob packBlock(std::span<const BitWriter> streams);

/// The streams of one block of ports. Those of a block that is missing or damaged are empty.
class Block {
public:
    Block() = default;
    Block(const Segment& segment, std::size_t block);

    BitReader streamOf(PortIndex port) const { return m_streams[port % portsPerBlock]; }

    /// The segment has this block, and it cannot be read.
    bool damaged() const { return m_damaged; }
    SampleCoding coding() const { return m_coding; }
    /// Of a bundled bucket, those in its streams up to itself. Otherwise empty.
    std::span<const BundledBucket> bundled() const { return m_bundled; }

    /// Whether the port is known to be blank throughout.
    bool isBlank(PortIndex port) const { return !m_damaged && streamOf(port).atEnd(); }

private:
    Blob m_blob;
    bool m_damaged = false;
    SampleCoding m_coding = SampleCoding::Current;
    std::shared_ptr<const Bundle> m_bundle;
    std::span<const BundledBucket> m_bundled;
    std::array<BitReader, portsPerBlock> m_streams;
};

/// Runs `work` for each block of ports, on several threads if there are many. It reads `segments` for each.
void forEachBlock(std::size_t ports, const std::function<void(std::size_t block, PortIndex first, PortIndex end)>& work,
                  std::size_t segments = 1);

/// The parts of a bucket, made on the calling thread: memory that other threads allocate is not reused by this one.
std::vector<Blob>
packBucket(Blob head, std::size_t ports,
           const std::function<void(std::size_t block, PortIndex first, std::span<BitWriter>)>& write);

/// A sweep without its ports.
struct SweepHead {
    Time started;
    Time finished;
    std::uint64_t topologySerial = 0;
    std::uint32_t portCount = 0;
    std::uint32_t portsAsked = 0;
    std::uint32_t portsAnswered = 0;
    std::uint32_t madsSent = 0;
    bool afterPause = false;

    /// With every port blank.
    std::shared_ptr<Sweep> makeSweep(TopologyPtr topology) const;
};

using SweepHeads = std::vector<SweepHead>;

Blob packHeads(std::span<const SweepHead> heads);
SweepHeads unpackHeads(ByteView bytes);

/// Empty if they are damaged.
SweepHeads headsOf(const Segment& segment);

/// The run that is being written, or followed in a recording.
class OpenRun final : public Parts {
public:
    /// How much of the run a journal already has.
    struct Mark {
        std::size_t heads = 0;
        std::vector<std::size_t> bits;
    };

    Blob part(std::size_t number) const override;

    /// `write` gets a stream for each port.
    void addSweep(const SweepHead& head, const std::function<void(std::span<BitWriter>)>& write);

    /// What has been added since `mark`, which moves on.
    Bytes journalSince(Mark& mark) const;

    /// False, with the sweeps left as they were, if the entry does not continue this run.
    bool addJournal(ByteView entry);

    std::size_t sweepCount() const;

    /// A view that grows with the run, which has at least one sweep.
    static Segment view(const std::shared_ptr<const OpenRun>& run);

private:
    mutable std::mutex m_mutex;
    SweepHeads m_heads;
    std::vector<BitWriter> m_streams;
    std::size_t m_bytes = 0;
};

} // namespace ibscope::store
