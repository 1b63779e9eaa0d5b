#pragma once

#include "formats/bible/BibleHtml.h"

#include <QDialog>

namespace lorewright {

namespace Ui {
class WebPageDialog;
}

/// Asks what a page for players or readers may show.
class WebPageDialog : public QDialog
{
    Q_OBJECT

public:
    WebPageDialog(PageOptions options, const QList<ResourceAspect> &aspects, QWidget *parent);
    ~WebPageDialog() override;

    PageOptions options() const;

private:
    std::unique_ptr<Ui::WebPageDialog> m_ui;
    PageOptions m_options;
    QStringList m_aspects;
};

} // namespace lorewright
