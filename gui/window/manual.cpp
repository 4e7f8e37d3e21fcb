// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/manual.h"

#include "gui/core/widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

#include <algorithm>

namespace ibscope {
namespace {

QUrl manualUrlOf(const QString& page)
{
    return {QStringLiteral("qrc:/manual/docs/") + page};
}

/// As GitHub makes it.
QString anchorOfHeading(const QString& heading)
{
    static const QRegularExpression dropped(QStringLiteral(R"([^\w\- ])"));
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

/// Qt's Markdown has no anchors on headings, no room around its tables and no limit to the width of a picture.
class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser()
    {
        setOpenLinks(false);
        document()->setDocumentMargin(14);
        connect(this, &QTextBrowser::anchorClicked, this, &ManualBrowser::follow);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::arrange);
    }

private:
    void follow(const QUrl& link)
    {
        const QUrl url = source().resolved(link);
        if (url.scheme() == u"https" || url.scheme() == u"http")
            QDesktopServices::openUrl(url);
        else if (url.scheme() == u"qrc" && url.path().endsWith(u".md") && QFile::exists(u':' + url.path()))
            setSource(url);
    }

    void arrange(const QUrl& url)
    {
        QTextCursor editing(document());
        editing.beginEditBlock();
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame))
                arrangeTable(*table);
        }
        QTextBlock wanted;
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            fitPictures(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0)
                continue;
            format.setTopMargin(16);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
            if (!wanted.isValid() && anchorOfHeading(block.text()) == url.fragment())
                wanted = block;
        }
        editing.endEditBlock();
        if (wanted.isValid()) {
            // From below, the heading comes to lie at the top.
            moveCursor(QTextCursor::End);
            setTextCursor(QTextCursor(wanted));
        }
    }

    static void arrangeTable(QTextTable& table)
    {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(theme::gridColor());
        format.setCellPadding(4);
        format.setTopMargin(6);
        format.setBottomMargin(10);
        table.setFormat(format);
    }

    void fitPictures(const QTextBlock& block)
    {
        QTextCursor cursor(block);
        for (qsizetype at = 0; (at = block.text().indexOf(QChar::ObjectReplacementCharacter, at)) >= 0; ++at) {
            cursor.setPosition(block.position() + int(at));
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            QTextImageFormat picture = cursor.charFormat().toImageFormat();
            const QImageReader reader(u':' + source().resolved(QUrl(picture.name())).path());
            if (const int room = viewport()->width() - 50; picture.isValid() && reader.size().width() > room) {
                picture.setWidth(room);
                cursor.setCharFormat(picture);
            }
        }
    }
};

class Manual : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    explicit Manual(QWidget* window)
        : QDialog(window, Qt::Window),
          m_search(makeSearchField("manualSearch", tr("Search the manual"), theme::Icon::Search))
    {
        setObjectName("manual");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("ibscope Manual"));
        resize(1100, 680);
        m_list->setObjectName("manualPages");
        m_list->setAccessibleName(tr("Pages of the manual"));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_browser->setObjectName("manualText");
        m_browser->setAccessibleName(windowTitle());
        QToolButton* back = makeButton(theme::Icon::StepBack, tr("Back"));
        back->setObjectName("manualBack");
        back->setEnabled(false);

        auto* controls = new QHBoxLayout;
        controls->addWidget(m_search);
        controls->addWidget(back);
        auto* side = new QVBoxLayout;
        side->addLayout(controls);
        side->addWidget(m_list);
        auto* layout = new QHBoxLayout(this);
        layout->addLayout(side, 1);
        layout->addWidget(m_browser, 3);

        connect(back, &QToolButton::clicked, m_browser, &QTextBrowser::backward);
        connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(m_browser, &QTextBrowser::sourceChanged, this, &Manual::markPage);
        connect(m_list, &QListWidget::currentRowChanged, this, &Manual::showPage);
        connect(m_search, &QLineEdit::textChanged, this, &Manual::listMatches);
        connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
        readPages(QString());
        readPages(QStringLiteral("reference/"));
        readPages(QStringLiteral("development/"));
        m_list->setCurrentRow(0);
        m_search->setFocus();
    }

private:
    struct ManualPage {
        QString file;
        QString title;
        /// With single blanks, so that words are found across the ends of lines.
        QString text;
    };

    /// Adds the pages of one folder of docs/, after those that are listed already.
    void readPages(const QString& part)
    {
        const QDir folder(u':' + manualUrlOf(part).path());
        std::vector<ManualPage> pages;
        for (const QString& name : folder.entryList({QStringLiteral("*.md")})) {
            QFile file(folder.filePath(name));
            const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
            const QString title = text.section(u'\n', 0, 0).remove(u'#').remove(u'`').trimmed();
            pages.push_back({part + name, title, text.simplified()});
        }
        std::ranges::sort(pages, {}, [](const ManualPage& page) {
            return std::pair(page.file != u"README.md", page.title.toLower());
        });
        for (const ManualPage& page : pages) {
            m_pages.push_back(page);
            m_list->addItem(page.title);
        }
    }

    void showPage(int row)
    {
        if (row < 0)
            return;
        m_browser->setSource(manualUrlOf(m_pages[std::size_t(row)].file));
        findOnPage();
    }

    void markPage(const QUrl& url)
    {
        const auto page = std::ranges::find(m_pages, url.path(),
                                            [](const ManualPage& each) { return manualUrlOf(each.file).path(); });
        const QSignalBlocker quiet(m_list);
        m_list->setCurrentRow(page == m_pages.end() ? -1 : int(page - m_pages.begin()));
    }

    void listMatches()
    {
        const QString wanted = m_search->text().simplified();
        for (int row = 0; row < m_list->count(); ++row)
            m_list->setRowHidden(row, !m_pages[std::size_t(row)].text.contains(wanted, Qt::CaseInsensitive));
    }

    /// From the cursor on. A match is brought to the upper part, so that what follows it can be read.
    bool findOnPage()
    {
        if (!m_browser->find(m_search->text().simplified()))
            return false;
        QScrollBar* bar = m_browser->verticalScrollBar();
        bar->setValue(bar->value() + m_browser->cursorRect().top() - m_browser->viewport()->height() / 4);
        return true;
    }

    /// On this page, or else on the next that has it.
    void findNext()
    {
        if (m_search->text().trimmed().isEmpty() || findOnPage())
            return;
        for (int step = 1; step <= m_list->count(); ++step) {
            if (const int row = (m_list->currentRow() + step) % m_list->count(); !m_list->isRowHidden(row)) {
                m_browser->moveCursor(QTextCursor::Start);
                return showPage(row);
            }
        }
    }

    QLineEdit* m_search;
    QListWidget* m_list = new QListWidget;
    ManualBrowser* m_browser = new ManualBrowser;
    std::vector<ManualPage> m_pages;
};

} // namespace

void showManual(QWidget* window)
{
    auto* manual = window->findChild<QDialog*>(QStringLiteral("manual"));
    if (!manual)
        manual = new Manual(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace ibscope
