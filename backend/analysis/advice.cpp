// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/advice.h"

namespace ibscope {
namespace {

constexpr const char* acceptByCommand = translatable("{} If it is meant to be so, accept it: `ibscope-cli accept {}`.");

} // namespace

Phrase withAdviceToAccept(Phrase nextStep, std::string_view id)
{
    return id.empty() ? phrase("{} If it is meant to be so, accept it.", std::move(nextStep))
                      : phrase(acceptByCommand, std::move(nextStep), id);
}

Phrase adviceOnUnlisted()
{
    return phrase("Look for a common cause. `ibscope-cli check --format json` lists them all.");
}

Phrase withoutCommands(const Phrase& nextStep)
{
    if (nextStep.text == acceptByCommand && !nextStep.arguments.empty())
        return withAdviceToAccept(nextStep.arguments.front());
    return nextStep == adviceOnUnlisted() ? phrase("Look for a common cause.") : nextStep;
}

Finding withoutCommands(const Finding& finding, const Topology& topology)
{
    if (!finding.data || withoutCommands(finding.data->nextStep) == finding.data->nextStep)
        return finding;
    FindingData data = *finding.data;
    data.nextStep = withoutCommands(data.nextStep);
    return wordFinding(std::make_shared<const FindingData>(std::move(data)), topology);
}

} // namespace ibscope
