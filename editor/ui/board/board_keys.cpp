#include "editor/ui/board/board_keys.h"

#include <QHash>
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
    {2, u"1234567890", u""},
    {16, u"QWERTYUIOP", u"ЙЦУКЕНГШЩЗ"},
    {30, u"ASDFGHJKL", u"ФЫВАПРОЛД"},
    {44, u"ZXCVBNM,.", u"ЯЧСМИТЬБЮ"},
};

/// Where the key is, as PC keyboards number their keys. 0 if that is not known.
int pcScanCode(const QKeyEvent& event) {
#if defined(Q_OS_WIN)
    return static_cast<int>(event.nativeScanCode());
#elif defined(Q_OS_MACOS)
    // A Mac numbers the places in its own way. Its 0 is A's place, but also that of a key that Qt made up.
    static const QHash<quint32, int> places{{18, 2},  {19, 3},  {20, 4}, {21, 5}, {23, 6},
                                            {13, 17}, {35, 25}, {1, 31}, {2, 32}};
    const bool mayBeInPlaceOfA =
        event.key() == Qt::Key_Q || (event.key() > Qt::Key_ydiaeresis && event.key() <= 0xFFFF);
    return event.nativeVirtualKey() == 0 && mayBeInPlaceOfA ? 30 : places.value(event.nativeVirtualKey());
#else
    constexpr int xkbOffset = 8;
    return std::max(0, static_cast<int>(event.nativeScanCode()) - xkbOffset);
#endif
}

} // namespace

int keyInPlace(const QKeyEvent& event) {
    for (const KeyRow& row : keyRows) {
        if (const int place = pcScanCode(event) - row.firstScanCode; place >= 0 && place < row.latin.size())
            return row.latin[place].unicode();
    }
    return 0;
}

int latinKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key <= Qt::Key_ydiaeresis || key > 0xFFFF)
        return key;
    if (pcScanCode(event) > 0)
        return keyInPlace(event) > 0 ? keyInPlace(event) : key;
    // Where the place is not known, the commonest other layout is known by its letters.
    for (const KeyRow& row : keyRows) {
        if (const qsizetype place = row.russian.indexOf(QChar(key).toUpper()); place >= 0)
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
