#include "ui/workbench/Spelling.h"

#include "services/Discarding.h"
#include "ui/widgets/Painting.h"

#include <QDir>
#include <QLocale>

namespace lorewright {

namespace {

constexpr auto enabledKey = "spelling/enabled";
constexpr auto languageKey = "spelling/language";
constexpr auto wordsKey = "spelling/words";

} // namespace

Spelling::Spelling(Workspace &workspace)
    : m_workspace(workspace)
{
    const QStringList words = workspace.preferences.value(wordsKey).toStringList();
    m_words = {words.begin(), words.end()};
    workspace.actions.action("spelling.check")
        ->setChecked(workspace.preferences.value(enabledKey, true).toBool());
    workspace.actions.action("spelling.language")->setMenu(&m_languages);
    workspace.actions.handle("spelling.check", this, [this](bool on) {
        m_workspace.preferences.setValue(enabledKey, on);
        choose();
        if (on && !m_checker)
            m_workspace.notices.showProblem(
                {tr("There is no dictionary. Put a Hunspell .dic file and its .aff file into %1.")
                     .arg(QDir::toNativeSeparators(SpellChecker::ownFolder()))});
    });
    connect(&m_languages, &QMenu::aboutToShow, this, &Spelling::listLanguages);
    choose();
}

Spelling &Spelling::of(Workspace &workspace)
{
    if (!workspace.spelling)
        workspace.spelling = std::make_shared<Spelling>(workspace);
    return *workspace.spelling;
}

void Spelling::choose()
{
    const QMap<QString, QString> installed = SpellChecker::dictionaries();
    const QStringList wanted =
        QStringList{m_workspace.preferences.value(languageKey).toString(), QLocale().name(), u"en_US"_s}
        + installed.keys();
    const auto found =
        std::ranges::find_if(wanted, [&](const QString &language) { return installed.contains(language); });
    m_language = found == wanted.end() ? QString() : *found;
    const bool on = m_workspace.actions.action("spelling.check")->isChecked() && !m_language.isEmpty();
    m_checker = on ? std::const_pointer_cast<SpellChecker>(
                         makeSharedAndDiscardInBackground<SpellChecker>(installed.value(m_language)))
                   : nullptr;
    emit changed();
}

void Spelling::listLanguages()
{
    m_languages.clear();
    for (const QString &language : SpellChecker::dictionaries().keys()) {
        const QLocale locale(language);
        QAction *item = m_languages.addAction(
            plainMenuText(locale == QLocale::c() ? language
                                                 : tr("%1 (%2)").arg(locale.nativeLanguageName(), language)),
            this, [this, language] {
                m_workspace.preferences.setValue(languageKey, language);
                choose();
            });
        item->setCheckable(true);
        item->setChecked(language == m_language);
    }
    m_languages.addSeparator();
    m_languages.addAction(tr("&More Languages"), this, [this] {
        m_workspace.notices.showProblem(
            {tr("For another language, put its Hunspell .dic and .aff files into %1.")
                 .arg(QDir::toNativeSeparators(SpellChecker::ownFolder()))});
    });
}

void Spelling::learn(const QString &word)
{
    m_words.insert(word.toLower().replace(u'’', u'\''));
    m_workspace.preferences.setValue(wordsKey, QStringList(m_words.values()));
    emit changed();
}

void Spelling::giveUp(const Error &error)
{
    m_checker.reset();
    m_workspace.notices.showError(error);
    emit changed();
}

} // namespace lorewright
