#include "editor/ui/common/look.h"

#include "editor/base/disk.h"
#include "editor/base/settings.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QRegularExpression>
#include <QSettings>

namespace garden {
namespace {

std::optional<Look> wantedLook;
Look appliedLook = Look::Light;

QStringList lookNames() {
    return {"light", "dark", "high-contrast"};
}

QColor fadedText(const Theme& theme) {
    const auto mix = [](int first, int second) { return (first * 3 + second * 2) / 5; };
    return {mix(theme.mutedText.red(), theme.window.red()),
            mix(theme.mutedText.green(), theme.window.green()),
            mix(theme.mutedText.blue(), theme.window.blue())};
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, fadedText(theme));
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme, const QString& file = ":/style.qss") {
    const std::pair<const char*, QColor> colors[] = {
        {"window", theme.window},     {"panel", theme.panel},
        {"line", theme.line},         {"text", theme.text},
        {"muted", theme.mutedText},   {"faded", fadedText(theme)},
        {"accent", theme.accent},     {"accentWash", theme.accentWash},
        {"danger", theme.danger},     {"dangerWash", theme.dangerWash},
        {"caution", theme.caution},   {"cautionWash", theme.cautionWash},
        {"onAccent", theme.onAccent},
    };
    QString sheet = QString::fromUtf8(readFile(file));
    for (const auto& [name, color] : colors)
        sheet.replace('@' + QString(name) + '@', color.name());
    return sheet.replace("@tick@", theme.look == Look::Light ? "tick-white" : "tick-black");
}

bool systemIsDark() {
#ifdef Q_OS_WIN
    // There Qt 6.4 gives a light palette whatever the user has chosen.
    const QSettings theme(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                          QSettings::NativeFormat);
    return !theme.value("AppsUseLightTheme", true).toBool();
#else
    return QApplication::palette().window().color().lightness() < 128;
#endif
}

/// Some desktops ask for 8 points, which is lost on a projector.
void enlargeSmallPrint() {
    constexpr double smallest = 9;
    if (QFont font = QApplication::font(); font.pointSizeF() > 0 && font.pointSizeF() < smallest) {
        font.setPointSizeF(smallest);
        QApplication::setFont(font);
    }
}

void applyColours(std::optional<Look> look) {
    // Qt 6.4 cannot name the system's scheme, so it is judged once, before our palette hides it.
    static const Look systemLook = [] {
        const bool isDark = systemIsDark();
        QApplication::setStyle("Fusion");
        enlargeSmallPrint();
        return isDark ? Look::Dark : Look::Light;
    }();
    wantedLook = look;
    appliedLook = look.value_or(systemLook);
    QApplication::setPalette(paletteOf(currentTheme()));
}

} // namespace

void applyLook(std::optional<Look> look) {
    applyColours(look);
    qApp->setStyleSheet(styleSheetOf(currentTheme()));
}

void buildInLook(std::optional<Look> look, const std::function<void()>& build) {
    qApp->setStyleSheet({});
    applyColours(look);
    build();
    qApp->setStyleSheet(styleSheetOf(currentTheme()));
}

std::optional<Look> lookInSettings() {
    const qsizetype index = lookNames().indexOf(settings::look.get());
    return index < 0 ? std::nullopt : std::optional(static_cast<Look>(index));
}

void chooseLook(std::optional<Look> look) {
    settings::look.set(look ? lookNames()[static_cast<int>(*look)] : "system");
    applyLook(look);
}

std::optional<Look> currentLook() {
    return wantedLook;
}

QString projectorStyleSheet(double scale) {
    static const QRegularExpression scaled(R"((\d+)u\b)");
    QString sheet = styleSheetOf(currentTheme(), ":/projector.qss");
    for (auto match = scaled.match(sheet); match.hasMatch();
         match = scaled.match(sheet, match.capturedStart())) {
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString::number(qRound(match.captured(1).toInt() * scale)) + "px");
    }
    return sheet;
}

const Theme& currentTheme() {
    return Theme::of(appliedLook);
}

QFont letterFont(int pixelSize, QFont::Weight weight) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    // The system's choice, Courier New, has dots too faint for a projector.
    font.setFamilies({"Consolas", font.family()});
#endif
    font.setPixelSize(std::max(1, pixelSize));
    font.setWeight(weight);
    return font;
}

} // namespace garden
