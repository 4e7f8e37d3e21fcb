// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/window/language.h"

#include "base/text.h"
#include "gui/core/workspace/workspace.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

#include <array>

namespace ibscope {
namespace {

constexpr auto languageKey = "language";

struct Language {
    QStringView code;
    /// In the language itself, so that it can be found from any other.
    QStringView name;
};

constexpr std::array<Language, 3> languages{
    {{u"en", u"English"}, {u"de", u"Deutsch (maschinell übersetzt)"}, {u"zh_CN", u"简体中文（机器翻译）"}}};

struct LanguageMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)
};

/// Qt asks the translator that was installed first last, so these are only a fallback.
void installEnglishPlurals()
{
    auto* plurals = new QTranslator(QCoreApplication::instance());
    if (plurals->load(QStringLiteral(":/i18n/ibscope_en")))
        QCoreApplication::installTranslator(plurals);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

QString firstKnownLanguage(const QStringList& wanted)
{
    for (const QString& name : wanted) {
        const QLocale locale(name);
        for (const Language& language : languages) {
            if (const QLocale ours(language.code);
                ours.language() == locale.language() && ours.script() == locale.script())
                return language.code.toString();
        }
    }
    return languages.front().code.toString();
}

QString preferredLanguage()
{
    return firstKnownLanguage(QSettings().value(languageKey).toStringList() + QLocale::system().uiLanguages());
}

void installLanguage(const QString& language, QObject& owner)
{
    if (language == languages.front().code)
        return;
    const auto install = [&](const QString& prefix, const QString& folder) {
        auto* translator = new QTranslator(&owner);
        if (translator->load(prefix + language, folder))
            QCoreApplication::installTranslator(translator);
    };
    install(QStringLiteral("qtbase_"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(QStringLiteral("ibscope_"), QStringLiteral(":/i18n"));
    installTranslator(
        [](const char* english) { return QCoreApplication::translate("backend", english).toStdString(); });
    QObject::connect(&owner, &QObject::destroyed, [] { installTranslator(nullptr); });
}

void addLanguageActions(QMenu& menu, Workspace& workspace)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& text, const QString& code) {
        QAction* action = menu.addAction(text, &workspace, [&workspace, code] {
            QSettings().setValue(languageKey, code);
            emit workspace.noticeRaised(LanguageMenu::tr("The language changes when you next start ibscope."));
        });
        action->setCheckable(true);
        action->setChecked(code == QSettings().value(languageKey).toString());
        group->addAction(action);
    };
    add(LanguageMenu::tr("Like the &Desktop"), {});
    for (const Language& language : languages)
        add(language.name.toString(), language.code.toString());
}

} // namespace ibscope
