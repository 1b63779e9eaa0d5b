#pragma once

#include "rules/Rule.h"

#include <QTextBrowser>

namespace lorewright {

/// Lays rules out as a rule book does: a spell's facts line by line, and a stat block between its bars.
/// It follows no link and loads no picture.
class RuleView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit RuleView(QWidget *parent = nullptr);

    void setRules(const QList<Rule> &rules);
    void markWords(const QString &query);
    QVariant loadResource(int type, const QUrl &name) override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void write();

    QList<Rule> m_rules;
    QString m_query;
};

} // namespace lorewright
