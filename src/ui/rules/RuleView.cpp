#include "ui/rules/RuleView.h"

#include "core/Literals.h"
#include "search/Excerpts.h"
#include "ui/widgets/Colors.h"

#include <QEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace lorewright {

namespace {

// Markdown cannot say these, so they travel through it as private characters at the end of a paragraph.
constexpr char16_t tightMark = u'\uF8F0';
constexpr char16_t captionMark = u'\uF8F1';

constexpr auto bar = "\n___\n\n"_L1;

QString escaped(QString text)
{
    static const QRegularExpression sign(uR"([!-/:-@\[-`{-~])"_s);
    for (qsizetype at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 2))
        text.insert(at, u'\\');
    return text;
}

bool hasFacts(const Rule &rule)
{
    return rule.category == RuleCategory::Spells || rule.category == RuleCategory::Monsters
           || rule.category == RuleCategory::Equipment;
}

/// Such as "3rd-level evocation", or "Wondrous item, rare".
bool isKindLine(const Rule &rule, const QString &line)
{
    static const QRegularExpression kind(uR"(^[\p{L}\d][^.:*_|]{0,140}$)"_s);
    return (hasFacts(rule) || rule.category == RuleCategory::MagicItems) && line.contains(kind);
}

QString bodyOf(const Rule &rule)
{
    static const QRegularExpression fact(uR"(^(\p{Lu}\p{L}*(?: \p{Lu}\p{L}*){0,2}): )"_s);
    static const QRegularExpression structure(uR"(^\s*(\||#|>|[-*+] |\d+[.)] |$)|^(    |\t))"_s);
    const bool isStatBlock = rule.category == RuleCategory::Monsters;
    const QStringList lines = QString(rule.content).remove(u'\r').split(u'\n');
    QString body;
    bool isInCode = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        QString line = lines[at];
        const bool isFence = line.startsWith(u"```");
        isInCode ^= isFence;
        if (isInCode || isFence || line.contains(structure)) {
            body += line + u'\n';
            continue;
        }
        const bool endsRun = lines.value(at + 1).trimmed().isEmpty();
        const bool isFact = hasFacts(rule) && line.contains(fact);
        const bool isKind = at == 0 && isKindLine(rule, line);
        if (isKind)
            line = u"*%1*"_s.arg(line.trimmed());
        else if (isFact)
            line.replace(fact, isStatBlock ? u"**\\1** "_s : u"**\\1:** "_s);
        if (isStatBlock && isFact && at > 1 && lines[at - 2].startsWith(u'|'))
            body += bar;
        body += line + (endsRun ? u"\n"_s : QChar(tightMark) + u"\n\n"_s);
        if (isStatBlock && (isKind || (isFact && endsRun)))
            body += bar;
    }
    return body;
}

QString markdownOf(const Rule &rule)
{
    QStringList place = {categoryLabel(rule.category), rule.section, rule.source.label()};
    place.removeAll(QString());
    return u"# %1\n\n%2%3\n\n%4\n\n"_s.arg(escaped(rule.title), escaped(place.join(u" · ")),
                                           QChar(captionMark), bodyOf(rule));
}

bool takeMark(const QTextBlock &block, char16_t mark)
{
    if (!block.text().endsWith(QChar(mark)))
        return false;
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock);
    cursor.deletePreviousChar();
    return true;
}

void styleBlock(const QTextBlock &block, double line)
{
    QTextBlockFormat layout = block.blockFormat();
    QTextCharFormat letters;
    const bool isBar = layout.hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth);
    const int level = layout.headingLevel();
    QTextCursor cursor(block);
    layout.setTopMargin(level == 0 || block.position() == 0 ? 0 : line * (level == 1 ? 2 : 0.6));
    layout.setBottomMargin(line * 0.55);
    if (takeMark(block, tightMark) || cursor.currentTable() || level == 1
        || (block.textList() && block.next().textList()))
        layout.setBottomMargin(block.textList() ? line * 0.25 : 0);
    if (takeMark(block, captionMark)) {
        letters.setForeground(color(Color::Secondary));
        letters.setProperty(QTextFormat::FontSizeAdjustment, -1);
    } else if (level > 0) {
        letters.setForeground(color(level == 1 ? Color::Text : Color::AccentText));
        letters.setProperty(QTextFormat::FontSizeAdjustment, level == 1 ? 2 : 1);
    }
    if (isBar) {
        layout.setBottomMargin(0);
        layout.setBackground(color(Color::Accent));
    } else {
        layout.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(layout);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(letters);
}

void styleTable(QTextTable *table, double line)
{
    const bool isScores =
        table->columns() == 6 && table->cellAt(0, 0).firstCursorPosition().block().text() == u"STR";
    QTextTableFormat format = table->format();
    format.setBorderCollapse(false);
    format.setBorder(0);
    format.setTopMargin(isScores ? 0 : line * 0.4);
    format.setCellSpacing(0);
    format.setCellPadding(isScores ? 1 : line / 4);
    format.setBottomMargin(isScores ? 0 : line * 0.6);
    if (isScores) {
        format.setWidth(QTextLength(QTextLength::PercentageLength, 96));
        format.setColumnWidthConstraints(
            QList<QTextLength>(6, QTextLength(QTextLength::PercentageLength, 100.0 / 6)));
    }
    table->setFormat(format);
    for (int place = 0; !isScores && place < table->rows() * table->columns(); ++place) {
        QTextTableCell cell = table->cellAt(place / table->columns(), place % table->columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(color(Color::Outline));
        ruled.setRightPadding(line);
        cell.setFormat(ruled);
    }
    // Qt aligns a column as the Markdown says, but for its heading.
    for (int column = 0; table->rows() > 1 && column < table->columns(); ++column) {
        QTextBlockFormat heading;
        heading.setAlignment(table->cellAt(1, column).firstCursorPosition().blockFormat().alignment());
        table->cellAt(0, column).firstCursorPosition().mergeBlockFormat(heading);
    }
}

} // namespace

RuleView::RuleView(QWidget *parent)
    : QTextBrowser(parent)
{
    setOpenLinks(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::StrongFocus);
}

void RuleView::setRules(const QList<Rule> &rules)
{
    if (std::exchange(m_rules, rules) != rules)
        write();
}

void RuleView::markWords(const QString &query)
{
    m_query = query;
    QList<ExtraSelection> marks;
    for (const Span &span : placesOfQuery(toPlainText(), query)) {
        ExtraSelection &mark = marks.emplace_back(ExtraSelection{QTextCursor(document()), {}});
        mark.cursor.setPosition(int(span.start));
        mark.cursor.setPosition(int(span.start + span.length), QTextCursor::KeepAnchor);
        mark.format.setBackground(color(Color::WarningSoft));
    }
    setExtraSelections(marks);
}

QVariant RuleView::loadResource(int, const QUrl &)
{
    // With nothing at all, Qt would look for a file of that name.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

void RuleView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        write();
}

void RuleView::write()
{
    constexpr qsizetype longestShown = 200'000;
    QString markdown;
    for (const Rule &rule : std::as_const(m_rules))
        markdown += markdownOf(rule);
    if (markdown.size() > longestShown)
        markdown = markdown.first(longestShown) + u'…';

    const double line = fontMetrics().height();
    QTextDocument *text = document();
    text->setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                                    | QTextDocument::MarkdownNoHTML);
    if (markdown.isEmpty())
        return;
    QTextCursor whole(text);
    whole.beginEditBlock();
    text->setDocumentMargin(line);
    text->setIndentWidth(line * 1.2);
    for (QTextBlock block = text->begin(); block.isValid(); block = block.next())
        styleBlock(block, line);
    for (QTextFrame *frame : text->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(table, line);
    }
    whole.endEditBlock();
    markWords(m_query);
    verticalScrollBar()->setValue(0);
}

} // namespace lorewright
