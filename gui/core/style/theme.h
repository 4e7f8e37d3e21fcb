// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "analysis/findings.h"

#include <QColor>
#include <QFont>
#include <QIcon>

class QLabel;

/// Colours and icons that suit the current palette. Ask again on QEvent::PaletteChange; icons follow it by themselves.
namespace ibscope::theme {

enum class Scheme : std::uint8_t { System, Light, Dark };
void apply(Scheme scheme);
bool isDark();

/// Told apart with any kind of colour blindness. They repeat after seriesColorCount: vary the line style from there.
constexpr std::size_t seriesColorCount = 8;
QColor seriesColor(std::size_t index);

/// From 0 to 1, each with a hue of its own; the more, the further in lightness from the background.
enum class Scale : std::uint8_t { Load, Wait, Errors };
QColor scaleColor(Scale scale, double share);
/// For what has no value, which must not look like 0.
QColor missingColor();

/// Readable as text on the background.
QColor severityColor(Severity severity);
QColor goodColor();
QColor accentColor();
QColor mutedText();
QColor gridColor();
/// Black or white, whichever reads better.
QColor textOn(const QColor& background);
QColor blend(const QColor& from, const QColor& to, double share);

enum class Icon : std::uint8_t {
    Switch,
    Host,
    Router,
    PortUp,
    PortDown,
    PortWaiting,
    Info,
    Warning,
    Error,
    Good,
    Play,
    Pause,
    Record,
    Stop,
    Live,
    StepBack,
    StepForward,
    Marker,
    Baseline,
    Search,
    Filter,
    Close,
    Add,
    Open,
    Export,
    Copy,
    Columns,
    Chart,
    Refresh,
};
QIcon icon(Icon which);
/// Each severity has a shape of its own.
QIcon severityIcon(Severity severity);
QIcon nodeIcon(const Node& node);
QIcon portIcon(const Port& port);
QIcon swatch(const QColor& color);

/// For captions and the labels of axes.
QFont smallFont(QFont font);
/// For the few figures that sum up a page, in the style of `font`.
QFont largeFont(QFont font);

/// Labels that show plain text only, so that a node's name cannot be taken for markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});

} // namespace ibscope::theme
