// SPDX-License-Identifier: GPL-3.0-or-later
#include "polling/requests/fabricreader.h"

#include <utility>

namespace ibscope {
namespace {

/// More than the reader runs at once, and few enough that other reads get their turn.
constexpr std::size_t nodesReadTogether = 64;

struct FabricRead {
    PollingContext& context;
    const AccessMethods& methods;
    Reader& reader;
    std::vector<AttributeId> attributes;
    CancelFlag cancelled;
    std::function<void()> done;
    /// Taken from the back.
    std::vector<NodeIndex> nodesLeft;
    std::size_t running = nodesReadTogether;
};

/// Goes on with a node's ports from this step, and then with the next node that is left.
void readOnFabric(const std::shared_ptr<FabricRead>& read, std::optional<NodeIndex> node, std::size_t step)
{
    const std::vector<AttributeId>& attributes = read->attributes;
    for (; !*read->cancelled && (node || !read->nodesLeft.empty()); node.reset(), step = 0) {
        if (!node) {
            node = read->nodesLeft.back();
            read->nodesLeft.pop_back();
        }
        const std::vector<PortIndex>& ports = read->context.topology().node(*node).ports;
        for (; step < ports.size() * attributes.size(); ++step) {
            const ReadItem item{ports[step / attributes.size()], attributes[step % attributes.size()]};
            if (item.port != noPort && isPartOfFabric(read->context, item) &&
                read->methods.of(item.attribute).collectionCost(item) > 0)
                return read->reader.read(
                    item, {.ofMany = true}, [=](const Readings&) { readOnFabric(read, node, step + 1); },
                    read->cancelled);
        }
    }
    if (--read->running == 0)
        read->done();
}

} // namespace

/// A device answers one register at a time, so many nodes are read side by side. Switches take longest and go first.
void readWholeFabric(PollingContext& context, const AccessMethods& methods, Reader& reader,
                     std::vector<AttributeId> attributes, CancelFlag cancelled, std::function<void()> done)
{
    const auto read = std::make_shared<FabricRead>(
        FabricRead{context, methods, reader, std::move(attributes), std::move(cancelled), std::move(done)});
    for (const bool switches : {false, true}) {
        for (NodeIndex node = 0; node < context.topology().nodes().size(); ++node) {
            if (context.topology().node(node).isSwitch() == switches)
                read->nodesLeft.push_back(node);
        }
    }
    for (std::size_t i = 0; i < nodesReadTogether; ++i)
        readOnFabric(read, std::nullopt, 0);
}

} // namespace ibscope
