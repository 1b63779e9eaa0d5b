#include "ui/widgets/TextQuestion.h"

#include "core/Literals.h"

#include <QInputDialog>
#include <QLabel>

namespace lorewright {

namespace {

class Question final : public QInputDialog
{
public:
    using Check = std::function<Result<>(const QString &)>;

    Question(QWidget *parent, const QString &title, const QString &question, Check check = {})
        : QInputDialog(parent)
        , m_question(question)
        , m_check(std::move(check))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        setLabelText(question);
        auto *label = findChild<QLabel *>();
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(44 * fontMetrics().horizontalAdvance(u'0'));
    }

    void done(int result) override
    {
        if (const Result<> fine = result == Accepted && m_check ? m_check(textValue()) : Result<>(); !fine)
            setLabelText(QString(fine.error().message).replace(u'&', u"&&"_s) + u"\n\n"_s + m_question);
        else
            QInputDialog::done(result);
    }

private:
    QString m_question;
    Check m_check;
};

} // namespace

void askForText(QWidget *parent, const QString &title, const QString &question, const QString &text,
                const std::function<void(const QString &)> &answered,
                const std::function<Result<>(const QString &)> &check)
{
    auto *dialog = new Question(parent, title, question, [text, check](const QString &answer) {
        return check && answer != text ? check(answer.trimmed()) : Result<>();
    });
    dialog->setTextValue(text);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [text, answered](const QString &answer) {
                         if (answer != text)
                             answered(answer.trimmed());
                     });
    dialog->open();
}

void askForNumber(QWidget *parent, const QString &title, const QString &question, int suggested,
                  const std::function<void(int)> &answered)
{
    auto *dialog = new Question(parent, title, question);
    dialog->setIntRange(1, std::numeric_limits<int>::max());
    dialog->setIntValue(suggested);
    QObject::connect(dialog, &QInputDialog::intValueSelected, parent, answered);
    dialog->open();
}

} // namespace lorewright
