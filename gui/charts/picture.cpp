// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/picture.h"

#include "gui/charts/plotstyle.h"
#include "gui/core/jobs/progresstask.h"
#include "gui/core/text/format.h"
#include "gui/core/widgets/filedialogs.h"
#include "gui/core/widgets/localaction.h"
#include "gui/export/exports.h"

#include <QPdfWriter>
#include <QSvgGenerator>
#include <qcustomplot.h>

namespace ibscope {
namespace {

struct PictureText {
    Q_DECLARE_TR_FUNCTIONS(PictureText)
};

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf };

/// A picture with its title and footer. It is made in the GUI thread, and used wherever the picture may be painted.
class PictureSheet {
public:
    PictureSheet(const Workspace& workspace, Picture picture)
        : m_picture(std::move(picture)),
          m_row(QFontMetrics(QApplication::font()).height() + 10),
          m_top(m_picture.paintsTitle ? 0 : m_row)
    {
        const QString origin = toQString(workspace.state()->status.origin);
        QStringList parts{m_picture.caption,
                          workspace.state()->simulated ? PictureText::tr("Simulated fabric: %1").arg(origin) : origin,
                          QStringLiteral("ibscope")};
        parts.removeAll(QString());
        m_footer = parts.join(QStringLiteral("  ·  "));
    }

    QSize size() const { return m_picture.size + QSize(0, m_top + m_row); }

    void paintOn(QPaintDevice& device, bool vectorized) const
    {
        QCPPainter plotPainter(&device);
        plotPainter.setMode(QCPPainter::pmVectorized, vectorized);
        QPainter& painter = plotPainter;
        painter.fillRect(QRect({}, size()), m_palette.base());
        QFont font = m_font;
        painter.setFont(font);
        painter.save();
        painter.translate(0, m_top);
        m_picture.paint(painter, m_picture.size);
        painter.restore();
        painter.setPen(inkOf(m_palette, 0.65));
        drawRow(painter, size().height() - m_row, m_footer);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(m_palette.color(QPalette::Text));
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

    QByteArray svg() const
    {
        QBuffer buffer;
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(m_resolution);
        generator.setSize(size());
        generator.setViewBox(QRect({}, size()));
        // This one string is written without escaping.
        generator.setTitle(m_picture.title.toHtmlEscaped());
        paintOn(generator, true);
        return buffer.data();
    }

    QByteArray pdf() const
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setResolution(m_resolution);
        writer.setTitle(m_picture.title);
        writer.setPageSize(QPageSize(QSizeF(size()) / m_resolution, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        paintOn(writer, true);
        return buffer.data();
    }

private:
    void drawRow(QPainter& painter, int top, const QString& text) const
    {
        const QRect row(6, top, size().width() - 12, m_row);
        painter.drawText(row, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideMiddle, row.width()));
    }

    Picture m_picture;
    QPalette m_palette = QApplication::palette();
    QFont m_font = QApplication::font();
    /// Fonts are in points, so a page needs the screen's resolution for text to fit as it does there.
    int m_resolution = qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch());
    int m_row;
    int m_top;
    QString m_footer;
};

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    // Light compression: the default takes several times as long for a file little smaller.
    image.save(&buffer, "PNG", 80);
    return buffer.data();
}

/// Does what only the GUI thread can, and gives the rest as work for any thread.
std::function<QByteArray()> encoderOf(const Workspace& workspace, const Picture& picture, PictureFormat format)
{
    const PictureSheet sheet(workspace, picture);
    auto encode = [sheet, format] {
        return format == PictureFormat::Png   ? pngOf(sheet.image())
               : format == PictureFormat::Svg ? sheet.svg()
                                              : sheet.pdf();
    };
    if (picture.paintsAnywhere)
        return encode;
    if (format == PictureFormat::Png)
        return [image = sheet.image()] { return pngOf(image); };
    return [bytes = encode()] { return bytes; };
}

void copyPicture(const Workspace& workspace, QWidget* parent, const Picture& picture)
{
    const PictureSheet sheet(workspace, picture);
    if (!picture.paintsAnywhere)
        return QGuiApplication::clipboard()->setImage(sheet.image());
    const auto image = std::make_shared<QImage>();
    runWithProgress(
        parent->window(), PictureText::tr("Copying…"),
        [sheet, image](const Progress& progress) {
            *image = sheet.image();
            return progress(0) ? Result<void>() : failureOfKind(ErrorKind::Cancelled, "Cancelled.");
        },
        [image] { QGuiApplication::clipboard()->setImage(*image); });
}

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

void savePictureAs(Workspace& workspace, QWidget* parent, const std::function<Picture()>& picture)
{
    const QPointer<QWidget> alive(parent);
    const auto choice =
        chooseFileToSave(parent, PictureText::tr("Save Image"), suggestedFileName(workspace, parent, picture().title),
                         {{PictureText::tr("PNG image"), QStringLiteral("png")},
                          {PictureText::tr("SVG image"), QStringLiteral("svg")},
                          {PictureText::tr("PDF document"), QStringLiteral("pdf")}});
    if (!choice || !alive)
        return;
    writeInBackground(workspace, parent, choice->path,
                      [encode = encoderOf(workspace, picture(), static_cast<PictureFormat>(choice->type))](
                          const TextSink& sink, const Progress&) {
                          const QByteArray bytes = encode();
                          return sink({bytes.constData(), static_cast<std::size_t>(bytes.size())});
                      });
}

void addPictureActions(Workspace& workspace, QWidget& owner, const std::function<Picture()>& picture)
{
    addLocalAction(owner, PictureText::tr("Save Ima&ge…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                   [&workspace, &owner, picture] { savePictureAs(workspace, &owner, picture); });
    addLocalAction(owner, PictureText::tr("Cop&y Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                   [&workspace, &owner, picture] { copyPicture(workspace, &owner, picture()); });
}

} // namespace ibscope
