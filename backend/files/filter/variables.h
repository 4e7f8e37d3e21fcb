// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "files/filter/filter.h"

namespace ibscope::filtering {

/// The input of one run of a filter, with what is worked out from it when it is first needed.
class Subject {
public:
    explicit Subject(const FilterInput& input) : m_input(input) {}

    const Topology& topology() const { return *m_input.topology; }
    MetricValue value(PortIndex port, const Measurement& measurement) const;
    bool isUplink(PortIndex port);
    Result<std::shared_ptr<const Facts>> facts();
    /// Absent if there is none, or the facts cannot be read.
    std::optional<std::string> fact(PortId owner, std::string_view name);
    /// Why the facts could not be read, if they were asked for.
    std::optional<Error> failure() const;

private:
    const FilterInput& m_input;
    std::vector<bool> m_uplinks;
    std::optional<Result<std::shared_ptr<const Facts>>> m_facts;
};

/// Something that a filter can say of a port.
struct Variable {
    enum class Type : std::uint8_t {
        Node,    ///< Compared as the search box does
        Text,    ///< One of `choices`, if there are any
        Version, ///< Text that is ordered by its numbers
        Choice,  ///< A position in `choices`, which are ordered
        Flag,    ///< A choice of no or yes, which can stand alone
        Number,
        Guid,
        Metric,
    };

    std::string name;
    /// English; show it through localized().
    const char* meaning = "";
    Type type = Type::Metric;
    /// These two give nothing for what is not known.
    std::optional<std::string> (*text)(Subject&, PortIndex) = nullptr;
    std::optional<double> (*number)(Subject&, PortIndex) = nullptr;
    std::vector<std::string_view> choices;
    /// What may follow a number.
    std::string_view unit;
    bool isFact = false;
    /// The attribute whose reading gives the fact.
    std::optional<AttributeId> factOf;
    bool isLinkState = false;

    /// Of a metric. It stands for the greatest of several or, with `least`, the least.
    std::vector<Measurement> parts;
    bool least = false;
    /// A share is written as tables show it, and not from 0 to 1 as exports do.
    bool inPercent = false;
    /// The name says what the measure is, so a unit cannot choose another.
    bool fixedMeasure = false;

    /// It is said of the other end of the cable.
    bool ofPeer = false;

    /// noPort if there is no peer.
    PortIndex portFor(const Topology& topology, PortIndex port) const
    {
        return ofPeer ? topology.port(port).peer : port;
    }
    /// For any type that is not a text. `port` is what portFor() gave.
    MetricValue valueOf(Subject& subject, PortIndex port) const;
};

/// Those that are not simply a metric of the catalog.
std::span<const Variable> ownVariables();

/// One of those, or any measurement, with or without "peer." before it. Case is ignored.
std::optional<Variable> findVariable(std::string_view name);

} // namespace ibscope::filtering
