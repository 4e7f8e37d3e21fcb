// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"
#include "catalog/catalog.h"
#include "support/paths.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <fstream>

namespace ibscope {
namespace {

constexpr std::string_view referenceIntroduction = R"(# Counters and settings

Every attribute and field that ibscope reads. The names serve in tables, exports and on the command line alike. They are
those of `perfquery` and `ibccquery` wherever those tools have the field.

- Counters stick at all ones and never wrap. A stuck counter is shown as saturated and has no rate.
- A word is 4 bytes on every link width. A tick's length depends on the chip: see [diagnostics.md](diagnostics.md).
- **Needs** is what a device must announce: a bit of ClassPortInfo's CapabilityMask (`cap`) or CapabilityMask2 (`cap2`),
  or of PortSamplesControl's OptionMask (`option`). Without it the field is shown as unsupported.
- **Reset bit** is the counter's bit in the mask of `ibscope-cli perfquery -R`.
- A field of more than 64 bits is stored in numbered parts, the most significant first.

This page is made from the table in `backend/catalog/`. To bring it up to date, run
`IBSCOPE_UPDATE_DOCS=1 build/bin/test-catalog`.
)";

std::string referenceGate(const Gate& gate)
{
    std::vector<std::string> parts;
    if (std::popcount(gate.anyOfMask) == 1)
        parts.push_back(fmt::format("cap {}", std::countr_zero(gate.anyOfMask)));
    else if (gate.anyOfMask != 0)
        parts.push_back(
            fmt::format("cap {} or {}", std::countr_zero(gate.anyOfMask), 15 - std::countl_zero(gate.anyOfMask)));
    if (gate.allOfMask2 != 0)
        parts.push_back(fmt::format("cap2 {}", std::countr_zero(gate.allOfMask2)));
    if (gate.allOfOptions != 0)
        parts.push_back(fmt::format("option {}", std::countr_zero(gate.allOfOptions)));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string referenceRow(const Attribute& owner, const Field& first)
{
    constexpr std::array units{"", "events", "words", "packets", "ticks"};
    const std::string_view unit = first.role == FieldRole::Gauge ? trimmed(describeUnit(first.unit).symbol)
                                                                 : units.at(static_cast<std::size_t>(first.unit));
    const auto count = std::ranges::count(owner.fields, first.stem, &Field::stem);
    std::string reset;
    if (first.resetBit && !encodeReset(owner, std::array{fieldIndex(owner.id, first.name)}))
        reset = "all at once";
    else if (first.resetBit)
        reset = count > 1 ? fmt::format("{}-{}", *first.resetBit, *first.resetBit + count - 1)
                          : std::to_string(*first.resetBit);
    return fmt::format("| `{}`{} | {} | {} | {} | {} | {} |\n", first.name,
                       count > 1 ? fmt::format(" to `{}`", count - 1) : "", first.bits, unit, referenceGate(first.gate),
                       reset, first.meaning);
}

std::string_view referenceKind(const Attribute& entry)
{
    if (entry.madClass == MadClass::Vendor)
        return entry.id == AttributeId::GeneralInfo ? "Vendor attribute" : "[Register](registers.md)";
    return entry.madClass == MadClass::Congestion ? "Congestion control attribute"
           : entry.madClass == MadClass::Subnet   ? "Subnet management attribute"
                                                  : "Performance attribute";
}

std::string catalogReference()
{
    constexpr std::array kinds{"", ", on switches", ", on adapters"};
    std::string text(referenceIntroduction);
    for (const Attribute& entry : allAttributes()) {
        text += fmt::format("\n## {}\n\n{} {} 0x{:02X}{}.\n\n", entry.name, entry.meaning, referenceKind(entry),
                            entry.wireId, kinds[static_cast<std::size_t>(entry.appliesTo)]);
        if (entry.id == AttributeId::CcClassPortInfo) {
            text += "The fields are those of [ClassPortInfo](#classportinfo).\n";
            continue;
        }
        text += "| Field | Bits | Unit | Needs | Reset bit | Meaning |\n|---|---|---|---|---|---|\n";
        for (const Field& field : entry.fields) {
            if (field.role != FieldRole::Selector && (field.name == field.stem || field.name == field.stem + "0"))
                text += referenceRow(entry, field);
        }
    }
    return text;
}

TEST(Catalog, ReferencePageIsCurrent)
{
    const std::filesystem::path page = test::sourcePath("docs/reference/counters.md");
    if (std::getenv("IBSCOPE_UPDATE_DOCS") != nullptr)
        std::ofstream(page) << catalogReference();
    EXPECT_TRUE(test::readFile(page) == catalogReference()) << "run this test with IBSCOPE_UPDATE_DOCS=1";
}

} // namespace
} // namespace ibscope
