// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/access/accessmethod.h"
#include "polling/access/keyguard.h"
#include "polling/registers/registerread.h"

namespace ibscope {
namespace {

/// A module that is just starting may be refused for a moment, so a refusal is not for good.
constexpr Duration refusalLifetime = std::chrono::hours(1);

constexpr std::uint64_t refusalBitOf(AttributeId id)
{
    return std::uint64_t{1} << static_cast<unsigned>(id);
}

/// NVIDIA's class. A device does one reading at a time, and so has at most one of its MADs to answer.
class RegisterAccess final : public AccessMethod {
public:
    RegisterAccess(PollingContext& context, CapabilityCache& capabilities)
        : m_context(context), m_capabilities(capabilities), m_guard(context, capabilities, "VS_Key")
    {
    }

    void read(ReadItem item, const ReadOptions& options, Done done) override
    {
        if (!mayHave(item) || wasRefused(item))
            return done({{item.port, item.attribute, 0, m_context.now(), SampleState::Unsupported}}, {});
        Device& device = m_devices[m_context.topology().port(item.port).node];
        const bool idle = device.jobs.empty();
        const bool goesNext = !idle && options.priority == Priority::Urgent;
        device.jobs.insert(goesNext ? std::next(device.jobs.begin()) : device.jobs.end(),
                           Job{item, options, std::move(done), RegisterReplies(device.notes.lacking)});
        if (idle)
            work(device);
    }

    std::size_t collectionCost(ReadItem item) const override
    {
        if (!m_context.vendorReads)
            return 0;
        // This reading tells why a device has no others, so it is made even where no MAD is sent for it.
        if (item.attribute == AttributeId::GeneralInfo)
            return 1;
        if (!mayHave(item) || wasRefused(item) || m_guard.leavesAlone(m_context.topology().endportOf(item.port)))
            return 0;
        return item.attribute == AttributeId::Fans ? 14 : item.attribute == AttributeId::CongestionAlgorithm ? 16 : 1;
    }

    void forget(PortIndex port) override
    {
        if (const auto device = m_devices.find(m_context.topology().port(port).node); device != m_devices.end()) {
            device->second.notes = {};
            device->second.moved = !device->second.jobs.empty();
        }
    }

    void noteLinkChange(PortIndex port) override
    {
        const Port& changed = m_context.topology().port(port);
        if (const auto device = m_devices.find(changed.node); device != m_devices.end()) {
            PortRegisterNotes& notes = device->second.notes.port(changed.number);
            notes.refused = 0;
            notes.histogram.reset();
        }
    }

private:
    struct Job {
        ReadItem item;
        ReadOptions options;
        Done done;
        RegisterReplies replies;
        /// Set once the guard has let the first MAD go.
        KeyGuard::Report report;
    };
    struct Device {
        DeviceRegisterNotes notes;
        /// The first is under way.
        std::list<Job> jobs;
        /// What the first job has been told may come from another device.
        bool moved = false;
    };

    bool mayHave(ReadItem item) const
    {
        const Node& node = m_context.topology().nodeOf(item.port);
        return m_context.vendorReads && node.vendorId == nvidiaVendorId && !node.isAggregationNode() &&
               attribute(item.attribute).appliesTo != (node.isSwitch() ? AppliesTo::Adapter : AppliesTo::Switch);
    }

    bool wasRefused(ReadItem item) const
    {
        const Port& port = m_context.topology().port(item.port);
        const auto device = m_devices.find(port.node);
        if (device == m_devices.end())
            return false;
        const DeviceRegisterNotes& notes = device->second.notes;
        if (notes.hasRegisters == false && item.attribute != AttributeId::GeneralInfo)
            return true;
        return port.number < notes.ports.size() && m_context.now() < notes.ports[port.number].refusedUntil &&
               (notes.ports[port.number].refused & refusalBitOf(item.attribute)) != 0;
    }

    void work(Device& device)
    {
        Job& job = device.jobs.front();
        if (device.moved)
            return finish(device, SampleState::NoReply);
        RegisterRead read{m_context.topology().nodeOf(job.item.port),
                          m_context.topology().port(job.item.port).number,
                          job.replies,
                          device.notes,
                          m_parameterNames,
                          {job.item.port, job.item.attribute, 0, m_context.now()}};
        readRegisters(read);
        if (!job.replies.wanted())
            finish(device, std::move(read.reading), std::move(read.facts));
        else if (job.report)
            send(device);
        else
            awaitTurn(device);
    }

    void awaitTurn(Device& device)
    {
        Job& job = device.jobs.front();
        const PortIndex endport = m_context.topology().endportOf(job.item.port);
        m_capabilities.learn(endport, CapabilityCache::Fact::Capabilities, job.options.priority,
                             [this, &device, &job, endport](SampleState state) {
                                 if (state == SampleState::NoReply)
                                     return finish(device, state);
                                 if (m_context.wouldCrashManager(endport, job.item.attribute))
                                     return finish(device, SampleState::Unsupported);
                                 m_guard.ask(endport, [this, &device, &job](KeyGuard::Report report) {
                                     job.report = std::move(report);
                                     job.report ? send(device) : finish(device, SampleState::NoReply);
                                 });
                             });
    }

    void send(Device& device)
    {
        Job& job = device.jobs.front();
        MadRequest request = m_context.requestFor(job.item.port, job.item.attribute);
        encodeQuery(job.replies.wanted().value(), request);
        sendInTurn(m_context, job.options, job.replies.count(), std::move(request),
                   [this, &device, &job](const MadReply& reply) {
                       job.replies.add(reply);
                       work(device);
                   });
    }

    void finish(Device& device, SampleState state)
    {
        const ReadItem item = device.jobs.front().item;
        finish(device, {item.port, item.attribute, 0, m_context.now(), state}, {});
    }

    void finish(Device& device, Reading reading, Facts facts)
    {
        const Job job = std::move(device.jobs.front());
        device.jobs.pop_front();
        device.moved = false;
        const bool othersWait = !device.jobs.empty();
        if (reading.state == SampleState::Unsupported)
            noteRefusal(device.notes, job.item);
        if (reading.state != SampleState::Valid)
            facts = {};
        setLabels(device.notes, m_context.topology().nodeOf(job.item.port));
        if (job.report)
            job.report(job.replies.heard() ? SampleState::Valid : SampleState::NoReply);
        job.done({std::move(reading)}, std::move(facts));
        if (othersWait)
            work(device);
    }

    void noteRefusal(DeviceRegisterNotes& device, ReadItem item) const
    {
        PortRegisterNotes& notes = device.port(m_context.topology().port(item.port).number);
        if (m_context.now() >= notes.refusedUntil) {
            notes.refused = 0;
            notes.refusedUntil = m_context.now() + refusalLifetime;
        }
        notes.refused |= refusalBitOf(item.attribute);
    }

    void setLabels(DeviceRegisterNotes& device, const Node& node) const
    {
        // Up to Quantum a chip may sit in a director, whose slot no register names. The rule knows those that do not.
        constexpr std::uint16_t quantum = 54000;
        for (const auto& [number, label] : std::exchange(device.newLabels, {})) {
            const PortIndex port = node.ports[number];
            if (port != noPort && (node.deviceId > quantum || !labelOf(m_context.topology(), port).empty()))
                m_context.explorer.setLabel(port, label);
        }
    }

    PollingContext& m_context;
    CapabilityCache& m_capabilities;
    KeyGuard m_guard;
    std::unordered_map<NodeIndex, Device> m_devices;
    ParameterNames m_parameterNames;
};

} // namespace

std::unique_ptr<AccessMethod> makeRegisterAccess(PollingContext& context, CapabilityCache& capabilities)
{
    return std::make_unique<RegisterAccess>(context, capabilities);
}

} // namespace ibscope
