#pragma once

#include <QSyntaxHighlighter>

namespace lorewright {

/// Shows *actions*, **bold** and # headings as role-players and models mean them. The text itself stays as it
/// is, so a copy has the marks, and nothing in a message can load a picture or make a link.
class EmphasisMarker final : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// They take no room unless the text is being edited.
    void setMarksShown(bool shown);

protected:
    void highlightBlock(const QString &text) override;

private:
    bool m_showsMarks = false;
};

} // namespace lorewright
