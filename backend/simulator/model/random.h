// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>

namespace ibscope::sim {

/// SplitMix64: neighbouring numbers give unrelated ones.
constexpr std::uint64_t scatteredBits(std::uint64_t number)
{
    number = (number + 1) * 0x9e3779b97f4a7c15;
    number = (number ^ number >> 30) * 0xbf58476d1ce4e5b9;
    number = (number ^ number >> 27) * 0x94d049bb133111eb;
    return number ^ number >> 31;
}

/// From 0 to just below 1.
constexpr double scattered(std::uint64_t number)
{
    return static_cast<double>(scatteredBits(number) >> 11) * 0x1p-53;
}

/// The standard fixes what its engines give but not its distributions, and a seed must mean one fabric everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    std::uint64_t below(std::uint64_t limit) { return m_engine() % limit; }
    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    bool chance(double share) { return share > 0 && between(0, 1) < share; }

    double gaussian(double mean, double deviation)
    {
        const double radius = std::sqrt(-2 * std::log(between(1, 0)));
        return mean + deviation * radius * std::cos(between(0, 2 * std::numbers::pi));
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace ibscope::sim
