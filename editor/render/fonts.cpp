#include "editor/render/fonts.h"

#include <QStringList>

namespace garden {
namespace {

QFont unhintedFont(const QStringList& families, QFont::StyleHint hint, int pixelSize, bool isBold) {
    QFont font(families);
    font.setStyleHint(hint);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixelSize);
    font.setBold(isBold);
    return font;
}

} // namespace

QFont printFont(int pixelSize, bool isBold) {
    return unhintedFont({"DejaVu Sans", "Verdana"}, QFont::SansSerif, pixelSize, isBold);
}

QFont printFixedFont(int pixelSize, bool isBold) {
    return unhintedFont({"DejaVu Sans Mono", "Consolas", "Menlo", "Courier New"}, QFont::Monospace, pixelSize,
                        isBold);
}

} // namespace garden
