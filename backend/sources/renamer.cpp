// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources/renamer.h"

namespace ibscope {

namespace {

class NamedSource : public Source {
public:
    NamedSource(std::unique_ptr<Source> source, NameMap names)
        : m_source(std::move(source)), m_renamer(std::move(names))
    {
    }

    void submit(Command command) override { m_source->submit(std::move(command)); }

    Result<std::optional<Update>> next(Duration patience) override
    {
        auto update = m_source->next(patience);
        if (update && *update)
            **update = m_renamer.apply(std::move(**update));
        return update;
    }

private:
    std::unique_ptr<Source> m_source;
    Renamer m_renamer;
};

} // namespace

Renamer::Renamer(NameMap names) : m_names(std::move(names)) {}

Update Renamer::apply(Update update)
{
    if (const auto* topology = std::get_if<TopologyPtr>(&update))
        return named(*topology);
    if (const auto* sweep = std::get_if<SweepPtr>(&update)) {
        auto renamed = std::make_shared<Sweep>(**sweep);
        renamed->topology = named(renamed->topology);
        return SweepPtr(std::move(renamed));
    }
    if (auto* unmet = std::get_if<UnmetLinks>(&update)) {
        for (ExpectedLink& link : unmet->links) {
            for (ExpectedEnd& end : link.ends) {
                if (const auto mapped = m_names.find(end.id.node); mapped != m_names.end())
                    end.description = mapped->second;
            }
        }
    }
    return update;
}

const TopologyPtr& Renamer::named(const TopologyPtr& topology)
{
    if (topology != m_original) {
        auto copy = std::make_shared<Topology>(*topology);
        applyNames(*copy, m_names);
        m_original = topology;
        m_named = std::move(copy);
    }
    return m_named;
}

std::unique_ptr<Source> withNames(std::unique_ptr<Source> source, NameMap names)
{
    if (names.empty())
        return source;
    return std::make_unique<NamedSource>(std::move(source), std::move(names));
}

} // namespace ibscope
