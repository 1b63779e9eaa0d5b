#include "ui/widgets/Colors.h"

#include "core/Literals.h"

#include <QGuiApplication>
#include <QRegularExpression>

#include <array>

namespace lorewright {

namespace {

struct Swatch {
    Color meaning;
    const char *name;
    QRgb light;
    QRgb dark;
};

constexpr auto swatches = std::to_array<Swatch>({
    {Color::Window, "window", 0xf4f4f6, 0x1e1f25},
    {Color::Rail, "rail", 0xebebef, 0x17181d},
    {Color::Panel, "panel", 0xfafafb, 0x212229},
    {Color::Base, "base", 0xffffff, 0x26272f},
    {Color::Hover, "hover", 0xededf2, 0x30313b},
    {Color::Border, "border", 0xe2e2e8, 0x34353f},
    {Color::Outline, "outline", 0xcfd0d8, 0x464855},
    {Color::Text, "text", 0x1f2028, 0xe7e7ed},
    {Color::Secondary, "secondary", 0x666b7b, 0xa0a4b3},
    {Color::Faint, "faint", 0x9fa2ae, 0x6d7080},
    {Color::Accent, "accent", 0x5a4fcf, 0x6f63e6},
    {Color::AccentHover, "accentHover", 0x4c42bb, 0x7d72ee},
    {Color::AccentText, "accentText", 0x5449c7, 0xb0a8ff},
    {Color::AccentSoft, "accentSoft", 0xe0dcf8, 0x3a3668},
    {Color::AccentMuted, "accentMuted", 0x9089e3, 0x6a62c4},
    {Color::OnAccent, "onAccent", 0xffffff, 0xffffff},
    {Color::Selection, "selection", 0xecebfa, 0x34324f},
    {Color::Chip, "chip", 0xe9e9ee, 0x3a3b47},
    {Color::Regex, "regex", 0x11686b, 0x84dcd8},
    {Color::RegexSoft, "regexSoft", 0xdff1f1, 0x21403f},
    {Color::Success, "success", 0x238a52, 0x4cc585},
    {Color::SuccessSoft, "successSoft", 0xcdeedb, 0x24523a},
    {Color::Warning, "warning", 0x8f5300, 0xeaae55},
    {Color::WarningSoft, "warningSoft", 0xfdeccb, 0x4d3b1c},
    {Color::Danger, "danger", 0xb92f26, 0xff958c},
    {Color::DangerSoft, "dangerSoft", 0xfce3e1, 0x522a29},
    {Color::Pinned, "pinned", 0x2f78d6, 0x6aaaf7},
});

} // namespace

QColor color(Color meaning, Shade shade)
{
    const Swatch &swatch = *std::ranges::find(swatches, meaning, &Swatch::meaning);
    return {shade == Shade::Dark ? swatch.dark : swatch.light};
}

QColor color(Color meaning)
{
    return color(meaning,
                 QGuiApplication::palette().window().color().lightnessF() < 0.5 ? Shade::Dark : Shade::Light);
}

QPalette paletteFor(Shade shade)
{
    // Every role is set, because the ones that Qt derives look wrong in the dark.
    const std::initializer_list<std::pair<Color, std::vector<QPalette::ColorRole>>> roles = {
        {Color::Window, {QPalette::Window}},
        {Color::Base, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light}},
        {Color::Panel, {QPalette::AlternateBase}},
        {Color::Border, {QPalette::Midlight}},
        {Color::Outline, {QPalette::Mid}},
        {Color::Faint, {QPalette::Dark, QPalette::Shadow}},
        {Color::Text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}},
        {Color::Secondary, {QPalette::PlaceholderText}},
        {Color::Accent, {QPalette::Highlight}},
        {Color::OnAccent, {QPalette::HighlightedText, QPalette::BrightText}},
        {Color::AccentText, {QPalette::Link, QPalette::LinkVisited}},
    };
    QPalette palette;
    for (const auto &[meaning, painted] : roles) {
        for (const QPalette::ColorRole role : painted)
            palette.setColor(role, color(meaning, shade));
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, color(Color::Faint, shade));
    return palette;
}

QString withColors(const QString &styleSheet, Shade shade)
{
    QString filled = styleSheet;
    for (const Swatch &swatch : swatches)
        filled.replace(QRegularExpression(u"@%1\\b"_s.arg(QLatin1StringView(swatch.name))),
                       color(swatch.meaning, shade).name());
    return filled;
}

} // namespace lorewright
