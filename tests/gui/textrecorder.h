// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QPaintEngine>
#include <QWidget>

namespace ibscope::test {

/// A paint device that keeps only the text that is drawn on it.
class TextRecorder : public QPaintDevice, QPaintEngine {
public:
    struct Text {
        QString words;
        QRectF area;
        bool horizontal = true;
    };

    /// It has the size and the resolution of `like`.
    explicit TextRecorder(const QWidget& like) : QPaintEngine(AllFeatures), m_like(like) {}

    const QList<Text>& texts() const { return m_texts; }

    /// The lines whose middles are in the area, joined without spaces.
    QString textIn(const QRectF& area) const
    {
        QString words;
        for (const Text& text : m_texts) {
            if (area.contains(text.area.center()))
                words += text.words;
        }
        return words.remove(u' ');
    }

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

private:
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth:
            return m_like.width();
        case PdmHeight:
            return m_like.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return m_like.logicalDpiY();
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        default:
            return 1;
        }
    }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPath(const QPainterPath&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const QTransform transform = painter()->transform();
        const QRectF area(baseline.x(), baseline.y() - item.ascent(), item.width(), item.ascent() + item.descent());
        m_texts << Text{item.text(), transform.mapRect(area), !transform.isRotating()};
    }

    const QWidget& m_like;
    QList<Text> m_texts;
};

} // namespace ibscope::test
