// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/categorical/barchart.h"

#include "gui/charts/chartdata.h"
#include "gui/charts/chartexport.h"
#include "gui/charts/plotstyle.h"
#include "gui/core/jobs/viewrefresher.h"
#include "gui/core/style/theme.h"
#include "gui/core/text/format.h"
#include "gui/export/exports.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHelpEvent>
#include <QHorizontalBarSeries>
#include <QToolTip>
#include <QVBoxLayout>

#include <cmath>

namespace ibscope {
namespace {

std::optional<double> barValue(const BarSet& set, qsizetype category)
{
    return category < std::ssize(set.values) ? set.values[std::size_t(category)] : std::nullopt;
}

/// Bars stand on zero.
std::optional<ValueBounds> boundsOf(const Bars& bars)
{
    std::optional<ValueBounds> bounds;
    for (const BarSet& set : bars.sets) {
        for (const std::optional<double>& value : set.values) {
            if (value)
                bounds = unite(
                    bounds, ValueBounds{std::min(*value, 0.0), std::max(*value, 0.0), *value > 0 ? *value : HUGE_VAL});
        }
    }
    return bounds;
}

/// The strip of the plotting area that belongs to one category.
QRectF stripOf(const QChart& chart, Qt::Orientation orientation, qsizetype category, qsizetype count)
{
    const QRectF area = chart.plotArea();
    const double from = double(category) / double(count);
    return orientation == Qt::Vertical
               ? QRectF(area.left() + area.width() * from, area.top(), area.width() / double(count), area.height())
               : QRectF(area.left(), area.top() + area.height() * from, area.width(), area.height() / double(count));
}

/// Adds what Qt Charts has no notion of: a mark for a missing value, and a word for an empty chart.
class BarView : public QChartView {
public:
    BarView(QChart* chart, std::function<void(QPainter&)> annotate) : QChartView(chart), m_annotate(std::move(annotate))
    {
    }

protected:
    void drawForeground(QPainter* painter, const QRectF&) override { m_annotate(*painter); }

private:
    std::function<void(QPainter&)> m_annotate;
};

} // namespace

BarChart::BarChart(Workspace& workspace, Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_orientation(orientation),
      m_chart(new QChart),
      m_view(new BarView(m_chart, [this](QPainter& painter) { annotate(painter); })),
      m_refresher(new ViewRefresher(this, [this] { rebuild(); }))
{
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    m_chart->setMargins({2, 2, 8, 2});
    m_chart->legend()->setAlignment(Qt::AlignBottom);
    m_chart->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setInteractive(false);
    m_view->setContextMenuPolicy(Qt::NoContextMenu);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->viewport()->installEventFilter(this);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);

    addDataActions(*this, [this](DataDestination destination) {
        if (destination == DataDestination::File)
            exportTableAs(m_workspace, this, m_title, [table = toTable()] { return table; });
        else
            copyTable(toTable());
    });
    addPictureActions(workspace, *this, [this] { return picture(); });
}

void BarChart::setTitle(const QString& title)
{
    m_title = title;
    setAccessibleName(title);
    // Qt Charts takes every label for markup.
    m_chart->setTitle(QStringLiteral("<b>%1</b>").arg(title.toHtmlEscaped()));
}

void BarChart::setBars(Bars bars)
{
    if (bars == m_bars)
        return;
    m_bars = std::move(bars);
    m_refresher->request();
}

void BarChart::setEmptyText(const QString& text)
{
    m_emptyText = text;
    m_view->viewport()->update();
}

void BarChart::rebuild()
{
    m_chart->removeAllSeries();
    for (QAbstractAxis* axis : m_chart->axes()) {
        m_chart->removeAxis(axis);
        delete axis;
    }
    m_chart->setBackgroundBrush(palette().base());
    m_chart->setTitleBrush(palette().text());
    m_chart->setTitleFont(font());
    m_chart->legend()->setLabelColor(inkOf(palette(), 0.75));
    m_chart->legend()->setVisible(m_bars.sets.size() > 1);
    const auto bounds = boundsOf(m_bars);
    if (!bounds)
        return;
    // Qt Charts draws bars from 0, so positions count from that of the value 0.
    const ValueAxis values(m_bars.scale, bounds);
    const double foot = values.positionOf(0);

    const bool upright = m_orientation == Qt::Vertical;
    QAbstractBarSeries* series = upright ? static_cast<QAbstractBarSeries*>(new QBarSeries) : new QHorizontalBarSeries;
    series->setBarWidth(0.72);
    const qsizetype count = m_bars.categories.size();
    for (std::size_t index = 0; index < m_bars.sets.size(); ++index) {
        const BarSet& set = m_bars.sets[index];
        auto* bars = new QBarSet(set.name.toHtmlEscaped());
        for (qsizetype category = 0; category < count; ++category)
            bars->append(values.positionOf(barValue(set, upright ? category : count - 1 - category).value_or(0)) -
                         foot);
        bars->setColor(set.color.isValid() ? set.color : theme::seriesColor(index));
        bars->setPen(Qt::NoPen);
        series->append(bars);
    }
    m_chart->addSeries(series);
    m_chart->addAxis(makeCategoryAxis(), upright ? Qt::AlignBottom : Qt::AlignLeft);
    m_chart->addAxis(makeValueAxis(values), upright ? Qt::AlignLeft : Qt::AlignBottom);
    const QFont small = theme::smallFont(font());
    for (QAbstractAxis* axis : m_chart->axes()) {
        axis->setLabelsFont(small);
        axis->setLabelsColor(inkOf(palette(), 0.75));
        axis->setLinePenColor(inkOf(palette(), 0.4));
        axis->setGridLineColor(inkOf(palette(), 0.1));
        axis->setTruncateLabels(false);
        series->attachAxis(axis);
    }
    m_chart->axes(m_orientation)
        .front()
        ->setRange(bounds->lowest < 0 ? values.lower() - foot : 0, values.upper() - foot);
}

QAbstractAxis* BarChart::makeCategoryAxis() const
{
    const bool upright = m_orientation == Qt::Vertical;
    QStringList labels;
    for (const QString& category : m_bars.categories) {
        QString label = fontMetrics().elidedText(category, Qt::ElideMiddle, 200).toHtmlEscaped();
        // The axis drops a name that it already has.
        while (label.isEmpty() || labels.contains(label))
            label += QChar(0x200b);
        labels.insert(upright ? labels.size() : 0, label);
    }
    auto* axis = new QBarCategoryAxis;
    axis->append(labels);
    axis->setGridLineVisible(false);
    const int room = (width() - 80) / int(std::max<qsizetype>(labels.size(), 1));
    const auto tooWide = [&](const QString& label) { return fontMetrics().horizontalAdvance(label) > room; };
    axis->setLabelsAngle(upright && std::ranges::any_of(m_bars.categories, tooWide) ? -90 : 0);
    return axis;
}

QAbstractAxis* BarChart::makeValueAxis(const ValueAxis& values) const
{
    const double foot = values.positionOf(0);
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(values.lower() - foot);
    for (const ValueAxis::Tick& tick : values.ticks(height() > 200 || m_orientation == Qt::Horizontal ? 4 : 2))
        axis->append(tick.label, tick.position - foot);
    return axis;
}

void BarChart::annotate(QPainter& painter) const
{
    painter.setFont(font());
    painter.setPen(inkOf(palette(), 0.65));
    if (!boundsOf(m_bars)) {
        painter.drawText(m_chart->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_emptyText.isEmpty() ? tr("No values yet.") : m_emptyText);
        return;
    }
    const bool upright = m_orientation == Qt::Vertical;
    for (qsizetype category = 0; category < m_bars.categories.size(); ++category) {
        const QRectF strip = stripOf(*m_chart, m_orientation, category, m_bars.categories.size());
        if (category == m_current && hasFocus())
            painter.drawRect(strip);
        const double sets = double(m_bars.sets.size());
        for (std::size_t set = 0; set < m_bars.sets.size(); ++set) {
            if (barValue(m_bars.sets[set], category))
                continue;
            const double place = 0.14 + 0.72 * (double(set) + 0.5) / sets;
            const QPointF foot = upright ? strip.bottomLeft() + QPointF(strip.width() * place, -9)
                                         : strip.bottomLeft() + QPointF(9, -strip.height() * place);
            painter.drawText(QRectF(foot, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, QStringLiteral("?"));
        }
    }
}

Table BarChart::toTable() const
{
    const UnitMultiple unit = m_bars.scale.multipleFor(0);
    Table table{{"category"}, {}};
    for (const BarSet& set : m_bars.sets) {
        table.columns.push_back(
            withUnit(set.name.isEmpty() ? "value" : set.name.toStdString(), wordsOf(unit.symbol, Wording::English)));
    }
    for (qsizetype category = 0; category < m_bars.categories.size(); ++category) {
        std::vector<Cell>& row = table.rows.emplace_back(1, m_bars.categories[category].toStdString());
        for (const BarSet& set : m_bars.sets) {
            Cell& cell = row.emplace_back();
            if (const auto value = barValue(set, category))
                cell.emplace<double>(*value / unit.divisor);
        }
    }
    return table;
}

Picture BarChart::picture() const
{
    return {m_title, true, frameCaption(m_workspace), size().expandedTo({720, 400}),
            [this](QPainter& painter, QSize size) {
                const QSizeF shown = m_chart->size();
                m_chart->resize(size);
                m_chart->layout()->activate();
                m_chart->scene()->render(&painter, QRectF({}, size), QRectF({}, size));
                annotate(painter);
                m_chart->resize(shown);
            }};
}

QString BarChart::describe(int category) const
{
    QStringList rows{m_bars.categories[category]};
    for (const BarSet& set : m_bars.sets) {
        const auto value = barValue(set, category);
        const QString text = value ? m_bars.scale.format(*value) : tr("not known");
        rows.append(set.name.isEmpty() ? text : tr("%1: %2").arg(set.name, text));
    }
    return rows.join(u'\n');
}

int BarChart::categoryAt(QPoint position) const
{
    for (int category = 0; category < m_bars.categories.size(); ++category) {
        if (stripOf(*m_chart, m_orientation, category, m_bars.categories.size()).contains(position))
            return category;
    }
    return -1;
}

bool BarChart::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int category = categoryAt(help->pos());
        QToolTip::showText(help->globalPos(), category < 0 ? QString() : plainToolTip(describe(category)), this);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        m_current = categoryAt(static_cast<QMouseEvent*>(event)->position().toPoint());
        if (m_current >= 0)
            emit categoryActivated(m_current);
    }
    if (event->type() == QEvent::Resize)
        m_refresher->request();
    return false;
}

void BarChart::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int count = int(m_bars.categories.size());
    const int step = key == Qt::Key_Right || key == Qt::Key_Down ? 1
                     : key == Qt::Key_Left || key == Qt::Key_Up  ? -1
                                                                 : 0;
    if (step != 0 && count > 0) {
        m_current = std::clamp(m_current + step, 0, count - 1);
        const QPoint place = stripOf(*m_chart, m_orientation, m_current, count).center().toPoint();
        setAccessibleDescription(describe(m_current));
        QToolTip::showText(mapToGlobal(place), plainToolTip(describe(m_current)), this);
        m_view->viewport()->update();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_current >= 0 && m_current < count) {
        emit categoryActivated(m_current);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace ibscope
