// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "polling/access/accessmethod.h"

#include <set>

namespace ibscope {

/// For the classes in which an attribute is one MAD, or one for each block of a table.
class BlockAccess : public AccessMethod {
public:
    explicit BlockAccess(PollingContext& context) : m_context(context) {}

    void read(ReadItem item, const ReadOptions& options, Done done) final;
    void forget(PortIndex port) final;

protected:
    struct Prepared {
        /// Valid if the attribute may be asked for; otherwise Unsupported or NoReply.
        SampleState state = SampleState::NoReply;
        /// The layout that the reply will have.
        AttributeId layout{};
        /// If set, it must be told how the read ended.
        std::function<void(SampleState)> ended;
    };
    using PrepareDone = std::function<void(Prepared)>;

    /// Finds out whether the attribute applies to the device, which may take MADs. `done` may run at once.
    virtual void prepare(ReadItem item, const ReadOptions& options, PrepareDone done) = 0;

    virtual MadRequest encode(ReadItem item, std::uint16_t block, const ReadOptions& options) const = 0;

    /// Fills in a reading that already names its port and attribute. False if the reply is about something else.
    virtual bool decode(Reading& reading, const MadReply& reply, const ReadOptions& options) const;

    virtual std::size_t blockCount(const Reading& /*first*/) const { return 1; }

    PollingContext& m_context;

private:
    struct Task {
        ReadItem item;
        ReadOptions options;
        Done done;
        Readings readings;
        std::function<void(SampleState)> ended;
    };
    using TaskPtr = std::shared_ptr<Task>;

    void askBlock(const TaskPtr& task);
    void accept(const TaskPtr& task, const MadReply& reply);
    void end(Task& task, std::optional<SampleState> failure = std::nullopt);

    /// The device has said that it does not know the attribute.
    std::set<ReadItem> m_refused;
};

} // namespace ibscope
