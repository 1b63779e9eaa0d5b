#include "rules/srd/SrdRelease.h"

#include "core/Files.h"
#include "core/Literals.h"

#include <QTextStream>

namespace lorewright {

namespace {

QString resourceText(const QString &name)
{
    return QString::fromUtf8(readFile(u":/rules/"_s + name).value_or(QByteArray())).trimmed();
}

} // namespace

SrdRelease SrdRelease::pinned()
{
    QString listing = resourceText(u"srd-files.txt"_s);
    QTextStream lines(&listing);
    SrdRelease release = {QUrl(lines.readLine())};
    while (!lines.atEnd()) {
        File file;
        lines >> file.sha256 >> file.size >> file.path;
        file.edition = RuleSource::fromKey(file.path.section(u'/', 1, 1)).kind;
        release.files.append(file);
    }
    return release;
}

QString attributionFor(const QList<RuleSource> &sources)
{
    using Kind = RuleSource::Kind;
    const auto has = [&](Kind kind) { return sources.contains(RuleSource{kind}); };
    QStringList notices;
    if (has(Kind::QuickReference) || has(Kind::Srd2014))
        notices += resourceText(u"notice-2014.txt"_s);
    if (has(Kind::Srd2024))
        notices += resourceText(u"notice-2024.txt"_s);
    if (has(Kind::QuickReference))
        notices += resourceText(u"notice-quick-reference.txt"_s);
    if (has(Kind::Srd2014) || has(Kind::Srd2024))
        notices += resourceText(u"notice-database.txt"_s);
    return notices.join(u"\n\n");
}

} // namespace lorewright
