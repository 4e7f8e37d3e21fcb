// SPDX-License-Identifier: GPL-3.0-or-later
#include "history/derived/readingseries.h"

#include <gtest/gtest.h>

namespace ibscope::test {
namespace {

using namespace std::chrono_literals;

TEST(ReadingSeriesTotal, IsALowerBoundAfterAWithdrawal)
{
    constexpr AttributeId id = AttributeId::PortSLRcvFECN;
    const std::size_t fields = attribute(id).fields.size();
    ReadingSeries series({id, static_cast<std::uint16_t>(counterFields(attribute(id)).front())});
    const auto take = [&](Duration at, std::uint64_t value) {
        series.take({1, id, 0, Time(at), SampleState::Valid, std::vector(fields, value),
                     std::vector(fields, SampleState::Valid)});
        return series.value(Measure::Total, {}, Time(at));
    };
    take(10s, 100);
    EXPECT_FALSE(take(20s, 130).lowerBound);
    series.withdraw({Time(15s), Time(25s)});
    take(30s, 200);
    const MetricValue total = take(40s, 207);
    EXPECT_EQ(total.exact, 7U);
    EXPECT_TRUE(total.lowerBound);
}

} // namespace
} // namespace ibscope::test
