// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/core/style/theme.h"
#include "testregistry.h"

#include <QGuiApplication>
#include <QPalette>
#include <QTest>

#include <array>
#include <cmath>
#include <numeric>

using namespace ibscope;

namespace {

using Channels = std::array<double, 3>;
using ColorMatrix = std::array<Channels, 3>;

/// Normal sight, then protanopia, deuteranopia and tritanopia by the model of Machado, Oliveira and Fernandes.
constexpr std::array<ColorMatrix, 4> sights{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
    {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
    {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
}};

Channels transformed(const ColorMatrix& matrix, const Channels& color)
{
    Channels result{};
    for (std::size_t row = 0; row < result.size(); ++row)
        result[row] = std::clamp(std::inner_product(color.begin(), color.end(), matrix[row].begin(), 0.0), 0.0, 1.0);
    return result;
}

/// CIE XYZ, as shares of white.
Channels seenAs(const QColor& color, const ColorMatrix& sight)
{
    constexpr ColorMatrix toXyz{{{0.434, 0.376, 0.190}, {0.2126, 0.7152, 0.0722}, {0.018, 0.109, 0.873}}};
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return transformed(toXyz,
                       transformed(sight, {linear(color.redF()), linear(color.greenF()), linear(color.blueF())}));
}

Channels labOf(const QColor& color, const ColorMatrix& sight)
{
    Channels curved = seenAs(color, sight);
    for (double& value : curved)
        value = value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
    return {116 * curved[1] - 16, 500 * (curved[0] - curved[1]), 200 * (curved[1] - curved[2])};
}

/// About 2 is just noticeable.
double distanceOf(const QColor& first, const QColor& second, const ColorMatrix& sight)
{
    const Channels one = labOf(first, sight);
    const Channels other = labOf(second, sight);
    return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/// As the Web Content Accessibility Guidelines define it.
double contrastOf(const QColor& first, const QColor& second)
{
    const double ratio = (seenAs(first, sights[0])[1] + 0.05) / (seenAs(second, sights[0])[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

constexpr std::array scales{theme::Scale::Load, theme::Scale::Wait, theme::Scale::Errors};

} // namespace

class ColorsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, dark);
        theme::apply(dark ? theme::Scheme::Dark : theme::Scheme::Light);
    }

    void seriesStayApartWithAnyColorBlindness()
    {
        for (const ColorMatrix& sight : sights) {
            for (std::size_t first = 0; first < theme::seriesColorCount; ++first) {
                for (std::size_t second = 0; second < first; ++second)
                    QCOMPARE_GT(distanceOf(theme::seriesColor(first), theme::seriesColor(second), sight), 15.0);
            }
        }
    }

    void scalesCanBeReadByLightnessAlone()
    {
        for (const ColorMatrix& sight : sights) {
            for (const theme::Scale scale : scales) {
                const auto lightness = [&](int tenths) {
                    return labOf(theme::scaleColor(scale, tenths / 10.0), sight)[0];
                };
                for (int tenths = 1; tenths <= 10; ++tenths)
                    QCOMPARE_GT((lightness(tenths) - lightness(tenths - 1)) * (theme::isDark() ? 1 : -1), 2.0);
            }
        }
    }

    void textStandsOutFromItsBackground()
    {
        for (const QColor& text : {theme::mutedText(), theme::accentColor(), theme::severityColor(Severity::Warning),
                                   theme::severityColor(Severity::Error)}) {
            for (const auto background : {QPalette::Base, QPalette::Window})
                QCOMPARE_GT(contrastOf(text, QGuiApplication::palette().color(background)), 4.5);
        }
        for (const theme::Scale scale : scales) {
            for (int percent = 0; percent <= 100; ++percent) {
                const QColor fill = theme::scaleColor(scale, percent / 100.0);
                QCOMPARE_GT(contrastOf(theme::textOn(fill), fill), 4.5);
            }
        }
    }
};

const bool colorsTestRegistered = ibscope::test::registerTest<ColorsTest>("colors");

#include "colorstest.moc"
