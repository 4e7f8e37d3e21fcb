// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/core/workspace/workspace.h"

#include <QImage>

class QCustomPlot;
class QPainter;
class QWidget;

namespace ibscope {

/// Something to save as an image. The title goes above it, and the source and the caption below.
struct Picture {
    /// Plain text; also suggested as the file's name. Left off where `paint` draws its own.
    QString title;
    bool paintsTitle = false;
    /// Plain text: what time it shows.
    QString caption;
    QSize size;
    /// Fills a rectangle of that size at the origin. The painter is a QCPPainter.
    std::function<void(QPainter&, QSize)> paint;
    /// Whether `paint` owns all that it touches, and so can be left to another thread.
    bool paintsAnywhere = false;
};

/// The plot as it is now, at no less than a size that reads well in a ticket.
Picture pictureOf(QCustomPlot& plot, const QString& title, const QString& caption = {});

/// "2027-01-02 03:00:00 to 2027-01-02 03:05:00 CET".
QString rangeCaption(TimeRange range);
/// The time of the workspace's frame, with its zone; empty if there is none.
QString frameCaption(const Workspace& workspace);

/// Asks for a file and a format.
void savePictureAs(Workspace& workspace, QWidget* parent, const std::function<Picture()>& picture);

/// Adds "Copy Image" and "Save Image" to the widget's actions: see addLocalAction().
void addPictureActions(Workspace& workspace, QWidget& owner, const std::function<Picture()>& picture);

} // namespace ibscope
