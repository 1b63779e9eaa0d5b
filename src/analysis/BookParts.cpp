#include "analysis/BookParts.h"

#include "analysis/LoreTests.h"

namespace lorewright {

QString partText(const QString &text)
{
    return text;
}

QString partText(std::optional<int> number)
{
    return number ? QString::number(*number) : BookParts::tr("not set");
}

QString partText(std::optional<bool> flag)
{
    if (!flag)
        return BookParts::tr("not set");
    return *flag ? BookParts::tr("yes") : BookParts::tr("no");
}

QString partText(const QStringList &names)
{
    return names.join(u'\n');
}

QString partText(const QList<Folder> &folders)
{
    QStringList lines;
    for (const Folder &folder : folders)
        lines.append(folder.enabled ? folderLabel(folder.path)
                                    : BookParts::tr("%1 (off)").arg(folderLabel(folder.path)));
    return partText(lines);
}

QString partText(const QList<LoreTest> &tests)
{
    QStringList texts;
    for (const LoreTest &test : tests)
        texts.append(describe(test));
    return texts.join(u"\n\n");
}

} // namespace lorewright
