// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/reportfile.h"

#include "attach/attachment.h"
#include "base/ascii.h"
#include "base/boundedqueue.h"
#include "cli/console.h"

#include <unistd.h>

namespace ibscope {
namespace {

Result<void> addSharedNotes(ReportContent& content, Attachment& collector)
{
    const auto received = std::make_shared<BoundedQueue<std::vector<Acknowledgement>>>(1);
    collector.follow([received, sent = false](const CollectorPresent& present) mutable {
        if (present.verdict && !std::exchange(sent, true))
            received->push(present.acknowledgements);
    });
    const auto acknowledgements = received->pop(std::chrono::seconds(30));
    if (!acknowledgements)
        return failure("The collector did not send its acknowledgements.");
    for (const Acknowledgement& each : *acknowledgements) {
        if (each.time <= content.range.to)
            content.notes[each.finding] = {each.user, each.time, each.note};
    }
    return {};
}

} // namespace

Option ReportFile::jobNamesOption()
{
    return {"job-names", 0, "", translatable("Keep the names and users of Slurm jobs in the file"),
            setsFlag(m_withJobNames)};
}

Result<void> ReportFile::choose(std::span<const std::string> operands)
{
    if (operands.size() != 1)
        return failure("report needs one file to write: ibscope-cli report fabric.html");
    m_path = operands.front();
    if (m_path == "-")
        return {};
    // The file is replaced, and a slip must not do that to a topology or a plan.
    if (const std::string ending = asciiLowered(m_path.extension().string()); ending != ".html" && ending != ".htm")
        return failure("The name of a report ends in .html, and {} does not.", printable(m_path.string()));
    if (access(m_path.has_parent_path() ? m_path.parent_path().c_str() : ".", W_OK) != 0)
        return failure("Cannot write {}: {}.", printable(m_path.string()), std::generic_category().message(errno));
    return {};
}

Result<void> ReportFile::readInventory(SourceClient& client, const SourceSpec& spec,
                                       const SourceClient::UpdateTaker& take)
{
    std::vector<AttributeId> wanted(nodeAttributes().begin(), nodeAttributes().end());
    if (!spec.poller.vendorReads)
        std::erase_if(wanted, [](AttributeId id) { return attribute(id).madClass == MadClass::Vendor; });
    client.setActivity(localized("Reading the inventory"));
    return client.ask(ReadRequest{.everywhere = std::move(wanted)}, take).map([](const Response&) {});
}

Result<void> ReportFile::write(ReportContent content, const SourceSpec& spec, const SourceClient& client) const
{
    content.source = describeSource(spec);
    content.simulated = spec.kind == SourceSpec::Kind::Simulation || client.holdsSimulation();
    content.written = wallClockNow();
    content.withJobNames = m_withJobNames;
    // A collector's past may reach back for a year.
    if (const auto span = content.history->span(); span && client.attachment() && !content.verdict.stretch)
        content.range.from = std::min(content.range.to, span->range.to) - std::chrono::days(1);
    if (const auto noted = client.attachment() ? addSharedNotes(content, *client.attachment()) : Result<void>(); !noted)
        return noted;
    const auto writeTo = [&content](const TextSink& sink) { return writeHtmlReport(content, sink); };
    return m_path == "-" ? writeTo(printResult) : writeFileAtomically(m_path, writeTo);
}

} // namespace ibscope
