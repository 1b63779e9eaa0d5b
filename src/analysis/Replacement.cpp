#include "analysis/Replacement.h"

#include "analysis/WordForms.h"

namespace lorewright {

namespace {

bool splitsWord(QStringView text, qsizetype at)
{
    return at > 0 && at < text.size() && isWordCharacter(text[at - 1]) && isWordCharacter(text[at]);
}

} // namespace

Result<Replacement> Replacement::compile(const ReplaceQuery &query)
{
    Replacement compiled;
    compiled.m_query = query;
    QRegularExpression::PatternOptions options =
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.matchesCase);
    compiled.m_pattern =
        QRegularExpression(query.isRegex ? query.find : QRegularExpression::escape(query.find), options);
    if (!compiled.m_pattern.isValid())
        return failure(ErrorKind::Input,
                       tr("The regular expression is not valid: %1.").arg(compiled.m_pattern.errorString()));
    return compiled;
}

QString Replacement::replacementFor(const QRegularExpressionMatch &match) const
{
    const QString &written = m_query.replacement;
    if (!m_query.isRegex)
        return written;
    QString text;
    for (qsizetype at = 0; at < written.size(); ++at) {
        const QChar next = written[at] == u'$' && at + 1 < written.size() ? written[at + 1] : QChar();
        const int group = next == u'&' ? 0 : next.digitValue();
        if (group >= 0 && group <= m_pattern.captureCount()) {
            text += match.capturedView(group);
            ++at;
        } else {
            text += written[at];
            at += int(next == u'$');
        }
    }
    return text;
}

Result<> Replacement::find(const BookInfo &book, const Entry &entry, QList<TextHit> &hits) const
{
    for (const EntryField *field : m_query.find.isEmpty() ? EntryFieldList() : m_query.fields) {
        const QStringList texts = textsOf(entry, *field);
        for (qsizetype item = 0; item < texts.size(); ++item) {
            const QString &text = texts[item];
            QRegularExpressionMatchIterator matches = m_pattern.globalMatch(text);
            while (matches.hasNext() && hits.size() <= mostHits) {
                const QRegularExpressionMatch match = matches.next();
                const Span span = {match.capturedStart(), match.capturedLength()};
                if (!m_query.wholeWords || (!splitsWord(text, span.start) && !splitsWord(text, span.end())))
                    hits.append({{entry.id, book.id, entry.uid, entry.displayName(), book.name},
                                 field,
                                 item,
                                 text,
                                 span,
                                 replacementFor(match)});
            }
            if (hits.size() > mostHits)
                return failure(ErrorKind::Input,
                               tr("There are more than %L1 hits. Narrow the search.").arg(mostHits));
            if (m_query.isRegex && text.isValidUtf16() && !matches.isValid())
                return failure(ErrorKind::Input,
                               tr("The regular expression takes too long on “%1”.").arg(entry.displayName()));
        }
    }
    return {};
}

Result<> Replacement::apply(std::span<const TextHit> hits, Entry &entry)
{
    const Entry before = entry;
    // From the end, so that the places of the other hits still hold.
    for (; !hits.empty(); hits = hits.first(hits.size() - 1)) {
        const TextHit &hit = hits.back();
        const QStringList found = textsOf(before, *hit.field);
        if (hit.item >= found.size() || found[hit.item] != hit.text)
            return failure(
                ErrorKind::Conflict,
                tr("“%1” has changed since the search, so nothing was replaced.").arg(before.displayName()));
        QStringList texts = textsOf(entry, *hit.field);
        texts[hit.item].replace(hit.span.start, hit.span.length, hit.replacement);
        if (const auto *text = std::get_if<EntryMember<QString>>(&hit.field->member))
            entry.**text = texts.first();
        else
            entry.*std::get<EntryMember<QStringList>>(hit.field->member) = texts;
    }
    for (const auto list : {&Entry::keys, &Entry::secondaryKeys}) {
        if (QStringList keys = (entry.*list).value(); entry.*list != before.*list) {
            keys.removeIf([](const QString &key) { return key.trimmed().isEmpty(); });
            keys.removeDuplicates();
            entry.*list = keys;
        }
    }
    return {};
}

} // namespace lorewright
