// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/boards/boardmodel.h"

#include "gui/core/text/format.h"

namespace ibscope {
namespace {

std::optional<TimeRange> afterOf(const Board& board)
{
    const auto chart =
        std::ranges::find_if(board.charts, [](const BoardChart& each) { return each.after.has_value(); });
    return chart == board.charts.end() ? std::nullopt : chart->after;
}

bool isShifted(const BoardPort& port)
{
    return port.shift != Duration::zero();
}

} // namespace

class BoardModel::Change : public QUndoCommand {
public:
    struct Side {
        std::optional<Board> board;
        std::size_t current = 0;
    };

    Change(BoardModel& model, Side before, Side after)
        : m_model(model), m_before(std::move(before)), m_after(std::move(after)), m_shownBefore(model.board().name)
    {
    }

    void redo() override { go(m_before, m_after, m_before.board ? m_before.board->name : ""); }
    void undo() override { go(m_after, m_before, m_shownBefore); }

private:
    void go(const Side& from, const Side& to, const std::string& otherwise) const
    {
        const BoardStore& store = m_model.m_store;
        if (from.board)
            store.remove(toQString(from.board->name));
        if (to.board) {
            store.save(*to.board);
            m_model.show(*to.board, to.current);
        } else {
            m_model.open(store.names().contains(toQString(otherwise)) ? toQString(otherwise) : QString());
        }
    }

    BoardModel& m_model;
    Side m_before;
    Side m_after;
    std::string m_shownBefore;
};

BoardModel::BoardModel(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_recordings(workspace)
{
    constexpr int mostUndone = 200;
    m_undo.setUndoLimit(mostUndone);
    for (std::size_t index = 0; index < mostBoardCharts; ++index) {
        m_charts.push_back(std::make_unique<ChartModel>(workspace, m_recordings));
        connect(m_charts.back().get(), &ChartModel::changed, this, [this, index] {
            if (index == m_current)
                emit currentChanged();
        });
    }
    connect(&workspace, &Workspace::topologyChanged, this, &BoardModel::takeFabric);
    connect(&workspace, &Workspace::stateChanged, this, &BoardModel::takeFabric);
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_store = {};
        m_undo.clear();
        show({}, 0);
    });
}

BoardModel::~BoardModel()
{
    // The stack signals as it goes, and by then the rest is gone.
    m_undo.disconnect();
}

void BoardModel::takeFabric()
{
    // What a slow discovery has found so far would be taken for another fabric.
    const LiveState& state = *m_workspace.state();
    const bool isPreview = state.status.phase == SourceStatus::Phase::Discovering && !state.verdict;
    if (m_store.hasFabric() || !m_workspace.topology() || isPreview)
        return;
    m_store = BoardStore(*m_workspace.topology());
    if (!m_store.hasFabric())
        return;
    m_undo.clear();
    // The user has not waited. The stock form of a board must not overwrite the fabric's own.
    if (!m_board.name.empty() && m_store.isSaved(toQString(m_board.name)))
        return open(toQString(m_board.name));
    if (m_board != Board()) {
        emit changed();
        return;
    }
    // A before and after would start a live window in the past, so it waits to be chosen.
    const auto last = m_store.load(m_store.lastShown());
    const auto after = last ? afterOf(*last) : std::nullopt;
    if (!after || (!state.live && holds(*after)))
        return open(m_store.lastShown());
    Board unnamed = m_store.load({}).value_or(Board());
    for (BoardChart& chart : unnamed.charts) {
        if (std::exchange(chart.after, std::nullopt))
            std::erase_if(chart.ports, isShifted);
    }
    show(std::move(unnamed), 0);
}

bool BoardModel::holds(TimeRange range) const
{
    const auto& span = m_workspace.state()->span;
    return span && span->range.from <= range.to && range.from <= span->range.to;
}

bool BoardModel::goTo(TimeRange range)
{
    if (holds(range))
        m_workspace.setRange(range);
    else
        emit m_workspace.noticeRaised(
            tr("This board is of %1, which this source does not hold. Open a recording of that time.")
                .arg(stretchText(range)));
    return holds(range);
}

void BoardModel::open(const QString& name)
{
    auto board = m_store.load(name);
    if (!board) {
        emit m_workspace.noticeRaised(
            tr("The board “%1” in the settings cannot be read. %2").arg(name, toQString(board.error().message)));
        emit changed();
        return;
    }
    if (const auto after = afterOf(*board))
        goTo(*after);
    show(std::move(*board), 0);
}

void BoardModel::show(Board board, std::size_t current)
{
    m_board = std::move(board);
    current = std::min(current, m_board.charts.size() - 1);
    const bool moved = std::exchange(m_current, current) != current;
    m_store.setLastShown(toQString(m_board.name));
    m_recordings.keepOpen(recordingsOf(m_board));
    for (std::size_t index = 0; index < m_charts.size(); ++index)
        m_charts[index]->setChart(index < m_board.charts.size() ? m_board.charts[index] : BoardChart());
    emit changed();
    if (moved)
        emit currentChanged();
}

void BoardModel::setCurrent(std::size_t index)
{
    if (index == m_current || index >= m_board.charts.size())
        return;
    m_current = index;
    emit changed();
    emit currentChanged();
}

void BoardModel::change(std::optional<Board> before, std::optional<Board> after, std::size_t current)
{
    if (before != after)
        m_undo.push(new Change(*this, {std::move(before), m_current}, {std::move(after), current}));
}

void BoardModel::add(const Board& board)
{
    change(std::nullopt, board, 0);
}

void BoardModel::rename(const QString& name)
{
    change(m_board, Board{name.toStdString(), m_board.charts}, m_current);
}

void BoardModel::remove()
{
    change(m_board, std::nullopt, 0);
}

void BoardModel::setCharts(std::vector<BoardChart> charts, std::size_t current)
{
    for (BoardChart& chart : charts) {
        if (chart.ports.size() > mostListedPorts) {
            emit m_workspace.noticeRaised(
                tr("A chart lists at most %1 ports, so this one has the first of %2. A filter may match any number.")
                    .arg(countText(mostListedPorts), countText(chart.ports.size())));
            chart.ports.resize(mostListedPorts);
        }
        if (std::ranges::none_of(chart.ports, isShifted))
            chart.after.reset();
        if (!canArrange(chart.measurement, chart.arrangement))
            chart.arrangement = Arrangement::Overlay;
        if (!canSmooth(chart.measurement))
            chart.smoothing = {};
    }
    Board board{m_board.name, std::move(charts)};
    if (const auto checked = checkOrigins(board))
        change(m_board, std::move(board), current);
    else
        emit m_workspace.noticeRaised(toQString(checked.error().message));
}

void BoardModel::setChart(BoardChart chart)
{
    std::vector<BoardChart> charts = m_board.charts;
    charts[m_current] = std::move(chart);
    setCharts(std::move(charts), m_current);
}

void BoardModel::addCharts(const std::vector<BoardChart>& charts)
{
    std::vector<BoardChart> all = m_board.charts;
    auto place = all.begin() + std::ptrdiff_t(m_current);
    place = chart().empty() ? all.erase(place) : place + 1;
    const auto first = std::size_t(place - all.begin());
    all.insert(place, charts.begin(), charts.end());
    if (all.size() > mostBoardCharts)
        emit m_workspace.noticeRaised(
            tr("A board has at most %1 charts. Remove one, or start another board.").arg(mostBoardCharts));
    else if (!charts.empty())
        setCharts(std::move(all), first);
}

void BoardModel::removeChart()
{
    std::vector<BoardChart> charts = m_board.charts;
    charts.erase(charts.begin() + std::ptrdiff_t(m_current));
    charts.resize(std::max<std::size_t>(charts.size(), 1));
    setCharts(std::move(charts), m_current);
}

void BoardModel::moveChart(int places)
{
    std::vector<BoardChart> charts = m_board.charts;
    const std::size_t other = m_current + std::size_t(places);
    if (other >= charts.size())
        return;
    std::swap(charts[m_current], charts[other]);
    setCharts(std::move(charts), other);
}

} // namespace ibscope
