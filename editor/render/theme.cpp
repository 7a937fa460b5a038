#include "editor/render/theme.h"

#include <QStringList>

namespace garden {
namespace {

Theme lightTheme() {
    return {
        .look = Look::Light,
        .window = 0xF3F1E7,
        .panel = 0xFFFFFC,
        .line = 0xD6D3C2,
        .text = 0x22301F,
        .mutedText = 0x5C6855,
        .accent = 0x2B7A3B,
        .onAccent = 0xFFFFFF,
        .accentWash = 0xDDEDCF,
        .danger = 0xB3261E,
        .dangerWash = 0xFBE1DC,
        .caution = 0x835400,
        .cautionWash = 0xFCEFC7,
        .skins = {{Skin{0x3D7BE8, 0x173A82, 0xA9CBFF},
                   Skin{0xFF9F2E, 0x5E2B00, 0x7A3800, Skin::Pattern::Stripes}}},
        .portals = {0x7B3FD4, 0xC9570A, 0x00798C, 0xC2257A},
    };
}

Theme darkTheme() {
    Theme theme = lightTheme();
    theme.look = Look::Dark;
    theme.window = 0x191F1B;
    theme.panel = 0x242C26;
    theme.line = 0x414D43;
    theme.text = 0xE9EFE4;
    theme.mutedText = 0xA6B3A2;
    theme.accent = 0x86D07F;
    theme.onAccent = 0x10230F;
    theme.accentWash = 0x324A34;
    theme.danger = 0xFF9C8F;
    theme.dangerWash = 0x532824;
    theme.caution = 0xF3CB6B;
    theme.cautionWash = 0x483C19;
    theme.skins[Player::First].body = 0x2F69D6;
    theme.skins[Player::Second].body = 0xF59423;
    return theme;
}

Theme highContrastTheme() {
    Theme theme = darkTheme();
    theme.look = Look::HighContrast;
    theme.window = theme.panel = theme.onAccent = Qt::black;
    theme.line = theme.text = theme.mutedText = Qt::white;
    theme.accent = 0xFFE600;
    theme.accentWash = 0x3D3700;
    theme.danger = 0xFFB3A8;
    theme.dangerWash = 0x4A0000;
    theme.skins = {
        {Skin{0x1457E0, Qt::black, Qt::white}, Skin{0xFF9500, Qt::black, Qt::black, Skin::Pattern::Stripes}}};
    return theme;
}

QFont unhintedFont(const QStringList& families, QFont::StyleHint hint, int pixelSize, bool isBold) {
    QFont font(families);
    font.setStyleHint(hint);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixelSize);
    font.setBold(isBold);
    return font;
}

} // namespace

const Theme& Theme::of(Look look) {
    static const std::array themes{lightTheme(), darkTheme(), highContrastTheme()};
    return themes[static_cast<std::size_t>(look)];
}

QFont printFont(int pixelSize, bool isBold) {
    return unhintedFont({"DejaVu Sans", "Verdana"}, QFont::SansSerif, pixelSize, isBold);
}

QFont printFixedFont(int pixelSize, bool isBold) {
    return unhintedFont({"DejaVu Sans Mono", "Consolas", "Menlo", "Courier New"}, QFont::Monospace, pixelSize,
                        isBold);
}

} // namespace garden
