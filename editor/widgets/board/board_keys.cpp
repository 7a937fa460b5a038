#include "editor/widgets/board/board_keys.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace garden {
namespace {

struct KeyRow {
    /// As PC keyboards number their keys.
    int firstScanCode;
    QStringView latin;
    QStringView russian;
};

constexpr KeyRow keyRows[] = {
    {16, u"QWERTYUIOP", u"ЙЦУКЕНГШЩЗ"},
    {30, u"ASDFGHJKL", u"ФЫВАПРОЛД"},
    {44, u"ZXCVBNM,.", u"ЯЧСМИТЬБЮ"},
};

int pcScanCode(const QKeyEvent& event) {
    const QString platform = QGuiApplication::platformName();
    const auto code = static_cast<int>(event.nativeScanCode());
    if (platform == "xcb" || platform.startsWith("wayland"))
        return code - 8;
    return platform == "windows" ? code : 0;
}

} // namespace

int latinKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key <= Qt::Key_ydiaeresis || key > 0xFFFF)
        return key;
    for (const KeyRow& row : keyRows) {
        // macOS gives no scan code, so the commonest other layout is also known by its letters.
        qsizetype place = row.russian.indexOf(QChar(key).toUpper());
        if (pcScanCode(event) > 0)
            place = pcScanCode(event) - row.firstScanCode;
        if (place >= 0 && place < row.latin.size())
            return row.latin[place].unicode();
    }
    return key;
}

bool isBareKey(const QKeyEvent& event) {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

std::optional<Heading> arrowHeading(int key) {
    switch (key) {
    case Qt::Key_Right: return Heading::Right;
    case Qt::Key_Down: return Heading::Down;
    case Qt::Key_Left: return Heading::Left;
    case Qt::Key_Up: return Heading::Up;
    default: return std::nullopt;
    }
}

std::optional<Heading> steeringHeading(int key) {
    switch (key) {
    case Qt::Key_D: return Heading::Right;
    case Qt::Key_S: return Heading::Down;
    case Qt::Key_A: return Heading::Left;
    case Qt::Key_W: return Heading::Up;
    default: return arrowHeading(key);
    }
}

} // namespace garden
