#include "ui/shell/Theme.h"

#include "core/Files.h"

#include <QApplication>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QStyleHints>
#include <QToolTip>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

namespace lorewright {

namespace {

std::optional<Shade> preferredByDesktop()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Shade::Dark : Shade::Light;
#endif
#ifdef QT_DBUS_LIB
    // Without an address, D-Bus would try to start a bus of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return std::nullopt;
    constexpr int patienceMs = 200;
    QDBusMessage question = QDBusMessage::createMethodCall(u"org.freedesktop.portal.Desktop"_s,
                                                           u"/org/freedesktop/portal/desktop"_s,
                                                           u"org.freedesktop.portal.Settings"_s, u"Read"_s);
    question << u"org.freedesktop.appearance"_s << u"color-scheme"_s;
    QVariant answer =
        QDBusConnection::sessionBus().call(question, QDBus::Block, patienceMs).arguments().value(0);
    while (answer.metaType() == QMetaType::fromType<QDBusVariant>())
        answer = answer.value<QDBusVariant>().variant();
    if (const uint scheme = answer.toUInt(); scheme == 1 || scheme == 2)
        return scheme == 1 ? Shade::Dark : Shade::Light;
#endif
    return std::nullopt;
}

/// Style sheets know no relative font sizes, and they undo those that are set in code.
QString withFontSizes(QString styleSheet)
{
    static const QRegularExpression relative(uR"(([\d.]+)rem\b)"_s);
    for (auto size = relative.match(styleSheet); size.hasMatch(); size = relative.match(styleSheet)) {
        const double points = size.captured(1).toDouble() * QApplication::font().pointSizeF();
        styleSheet.replace(size.capturedStart(), size.capturedLength(), u"%1pt"_s.arg(points));
    }
    return styleSheet;
}

} // namespace

Theme::Theme()
    : m_startingShade(QApplication::palette().window().color().lightnessF() < 0.5 ? Shade::Dark
                                                                                  : Shade::Light)
{
    QApplication::setStyle(u"Fusion"_s);
    constexpr double smallestPointSize = 10;
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily(u"Inter"_s))
        font.setFamilies({u"Inter"_s});
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPointSize));
    QApplication::setFont(font);
}

Shade Theme::systemShade() const
{
    return preferredByDesktop().value_or(m_startingShade);
}

void Theme::apply(ThemeChoice choice) const
{
    const Shade shade = choice == ThemeChoice::System
                            ? systemShade()
                            : (choice == ThemeChoice::Dark ? Shade::Dark : Shade::Light);
    // Widgets under a style sheet keep their old palette unless the sheet is taken off first.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteFor(shade));
    QToolTip::setPalette(paletteFor(shade));
    const QString sheet = QString::fromUtf8(readFile(u":/style/lorewright.qss"_s).value_or(QByteArray()));
    qApp->setStyleSheet(withFontSizes(withColors(sheet, shade)));
}

} // namespace lorewright
