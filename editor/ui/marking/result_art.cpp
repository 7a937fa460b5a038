#include "editor/ui/marking/result_art.h"

#include "editor/ui/common/look.h"
#include "editor/ui/doctor/verdict_art.h"

#include <QPainter>

namespace garden {

using marking::Result;

void paintResult(QPainter& painter, const QRectF& square, Result result) {
    if (result != Result::NotYet) {
        paintVerdictBadge(painter, square,
                          result == Result::Works   ? Verdict::Fair
                          : result == Result::Fails ? Verdict::Unfair
                                                    : Verdict::Unknown);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().mutedText);
    painter.drawEllipse(square.center(), square.width() / 10, square.width() / 10);
    painter.restore();
}

QIcon iconOf(Result result) {
    constexpr int side = 64;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintResult(painter, picture.rect(), result);
    painter.end();
    return picture;
}

const char* roleOf(Result result) {
    return std::array{"good", "danger", "waiting", "caution"}[static_cast<std::size_t>(result)];
}

} // namespace garden
