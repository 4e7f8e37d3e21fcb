// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/picture.h"

#include "gui/charts/localaction.h"
#include "gui/charts/plotstyle.h"
#include "gui/core/format.h"
#include "gui/export/exports.h"
#include "gui/export/filedialogs.h"

#include <QPdfWriter>
#include <QSvgGenerator>
#include <qcustomplot.h>

namespace ibscope {
namespace {

struct PictureText {
    Q_DECLARE_TR_FUNCTIONS(PictureText)
};

/// A picture with its title and footer.
class PictureSheet {
public:
    PictureSheet(const Workspace& workspace, const Picture& picture)
        : m_picture(picture),
          m_row(QFontMetrics(QApplication::font()).height() + 10),
          m_top(picture.paintsTitle ? 0 : m_row)
    {
        const QString origin = toQString(workspace.state()->status.origin);
        QStringList parts{picture.caption,
                          workspace.state()->simulated ? PictureText::tr("Simulated fabric: %1").arg(origin) : origin,
                          QStringLiteral("ibscope")};
        parts.removeAll(QString());
        m_footer = parts.join(QStringLiteral("  ·  "));
    }

    QSize size() const { return m_picture.size + QSize(0, m_top + m_row); }

    void paintOn(QPaintDevice& device, bool vectorized) const
    {
        const QPalette palette = QApplication::palette();
        QCPPainter plotPainter(&device);
        plotPainter.setMode(QCPPainter::pmVectorized, vectorized);
        QPainter& painter = plotPainter;
        painter.fillRect(QRect({}, size()), palette.base());
        QFont font = QApplication::font();
        painter.setFont(font);
        painter.save();
        painter.translate(0, m_top);
        m_picture.paint(painter, m_picture.size);
        painter.restore();
        painter.setPen(inkOf(palette, 0.65));
        drawRow(painter, size().height() - m_row, m_footer);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(palette.color(QPalette::Text));
        if (m_top > 0)
            drawRow(painter, 0, m_picture.title);
    }

    QImage image() const
    {
        constexpr int ratio = 2;
        QImage image(size() * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        paintOn(image, false);
        return image;
    }

private:
    void drawRow(QPainter& painter, int top, const QString& text) const
    {
        const QRect row(6, top, size().width() - 12, m_row);
        painter.drawText(row, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, row.width()));
    }

    const Picture& m_picture;
    int m_row;
    int m_top;
    QString m_footer;
};

QString zonedTimeText(Time time)
{
    return dateTimeText(time) + u' ' + toDateTime(time).timeZoneAbbreviation();
}

} // namespace

Picture pictureOf(QCustomPlot& plot, const QString& title, const QString& caption)
{
    return {title, false, caption, plot.size().expandedTo({1000, 360}), [&plot](QPainter& painter, QSize size) {
                plot.toPainter(static_cast<QCPPainter*>(&painter), size.width(), size.height());
                plot.replot(QCustomPlot::rpQueuedReplot);
            }};
}

QString rangeCaption(TimeRange range)
{
    return PictureText::tr("%1 to %2").arg(dateTimeText(range.from), zonedTimeText(range.to));
}

QString frameCaption(const Workspace& workspace)
{
    return workspace.frame() && workspace.frame()->sweep() ? zonedTimeText(workspace.frame()->time()) : QString();
}

QByteArray encodePicture(const Workspace& workspace, const Picture& picture, PictureFormat format)
{
    const PictureSheet sheet(workspace, picture);
    // Fonts are in points, so a page needs the screen's resolution for text to fit as it does there.
    const int resolution = qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Png) {
        // Light compression: the default takes several times as long for a file little smaller.
        sheet.image().save(&buffer, "PNG", 80);
    } else if (format == PictureFormat::Svg) {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(resolution);
        generator.setSize(sheet.size());
        generator.setViewBox(QRect({}, sheet.size()));
        // This one string is written without escaping.
        generator.setTitle(picture.title.toHtmlEscaped());
        sheet.paintOn(generator, true);
    } else {
        QPdfWriter writer(&buffer);
        writer.setResolution(resolution);
        writer.setTitle(picture.title);
        writer.setPageSize(QPageSize(QSizeF(sheet.size()) / resolution, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        sheet.paintOn(writer, true);
    }
    return buffer.data();
}

void copyPicture(const Workspace& workspace, const Picture& picture)
{
    QGuiApplication::clipboard()->setImage(PictureSheet(workspace, picture).image());
}

void savePictureAs(Workspace& workspace, QWidget* parent, const std::function<Picture()>& picture)
{
    const QPointer<QWidget> alive(parent);
    const auto choice = chooseFileToSave(parent, PictureText::tr("Save Image"), picture().title,
                                         {{PictureText::tr("PNG image"), QStringLiteral("png")},
                                          {PictureText::tr("SVG image"), QStringLiteral("svg")},
                                          {PictureText::tr("PDF document"), QStringLiteral("pdf")}});
    if (!choice || !alive)
        return;
    writeInBackground(workspace, parent, choice->path,
                      [bytes = encodePicture(workspace, picture(), static_cast<PictureFormat>(choice->type))](
                          const TextSink& sink, const Progress&) {
                          return sink({bytes.constData(), static_cast<std::size_t>(bytes.size())});
                      });
}

void addPictureActions(Workspace& workspace, QWidget& owner, const std::function<Picture()>& picture)
{
    addLocalAction(owner, PictureText::tr("Save Ima&ge…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                   [&workspace, &owner, picture] { savePictureAs(workspace, &owner, picture); });
    addLocalAction(owner, PictureText::tr("Cop&y Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                   [&workspace, picture] { copyPicture(workspace, picture()); });
}

} // namespace ibscope
