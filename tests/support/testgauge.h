// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "catalog/attributebuilder.h"
#include "catalog/metric.h"
#include "simulator/simulatedfabric.h"

/// A gauge added as docs/development/architecture.md says, to the catalog of the program that includes this file.
namespace ibscope::test {

inline void addLightLevelRow(std::vector<Attribute>& attributes)
{
    const auto next = static_cast<AttributeId>(attributes.size());
    attributes.push_back(AttributeBuilder(next, MadClass::Performance, 0xff00, "PortOptics", "The module's light.")
                             .add(libraryField(IB_PC_PORT_SELECT_F, "The port.", FieldRole::Selector))
                             .gauge("RxPower", 32, 16, Unit::Dbm, {.isSigned = true, .factor = 0.25}, "Light received.")
                             .finish());
}

inline const bool lightLevelRowAdded = (extendCatalog(addLightLevelRow), true);

inline Measurement lightLevel()
{
    return findMeasurement("RxPower").value();
}

inline AttributeId lightLevelAttribute()
{
    return std::get<FieldRef>(lightLevel().metric->quantity).attribute;
}

inline sim::SetField setLightLevel(PortId port, double dbm)
{
    return {port, lightLevelAttribute(), "RxPower", unscaledValue(fieldOf(lightLevel().metric->quantity), dbm)};
}

} // namespace ibscope::test
