#include "editor/ui/common/icons.h"

#include "editor/render/board_painter.h"
#include "editor/ui/common/look.h"

#include <QHash>
#include <QIconEngine>
#include <QPainter>

namespace garden {
namespace {

class DrawnIcon : public QIconEngine {
public:
    using Draw = std::function<QImage(int side, bool enabled)>;

    /// It is `squares` times as wide as it is high.
    explicit DrawnIcon(Draw draw, int squares = 1) : m_draw(std::move(draw)), m_squares(squares) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw, m_squares); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(size.width() / m_squares, size.height());
        QImage image(m_squares * side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(mode == QIcon::Disabled ? 0.38 : 1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_draw(side, mode != QIcon::Disabled));
        painter.drawRoundedRect(image.rect(), side / 7.0, side / 7.0);
        painter.end();
        return QPixmap::fromImage(image);
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    Draw m_draw;
    int m_squares;
};

/// Only the small picture is kept. The large ones would fill half a megabyte.
QImage iconShape(const QString& name, int side) {
    static QHash<std::pair<QString, int>, QImage> shapes;
    QImage& shape = shapes[{name, side}];
    if (shape.isNull()) {
        shape = QImage(":/icons/" + name + ".png", "PNG")
                    .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                    .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return shape;
}

} // namespace

QIcon themedIcon(const QString& name, QColor Theme::*tint) {
    return QIcon(new DrawnIcon([name, tint](int side, bool enabled) {
        QImage image = iconShape(name, side);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), enabled ? currentTheme().*tint : currentTheme().text);
        return image;
    }));
}

QIcon cellsIcon(const std::vector<CellPicture>& cells, const Artwork& artwork) {
    Scene row(Grid(static_cast<int>(cells.size()), 1), artwork);
    for (int column = 1; column <= row.width(); ++column)
        row.at({column, 1}) = cells[column - 1];
    const auto draw = [row](int side, bool /*enabled*/) {
        return BoardPainter(side, currentTheme()).image(row);
    };
    return QIcon(new DrawnIcon(draw, row.width()));
}

QIcon cellIcon(const CellPicture& picture, const Artwork& artwork) {
    return cellsIcon({picture}, artwork);
}

QIcon snakeIcon(Player player, const Artwork& artwork) {
    return cellIcon({{}, {.kind = Piece::Kind::LoneHead, .player = player}}, artwork);
}

void paintTickBox(QPainter& painter, const QRect& box, bool isTicked) {
    const Theme& theme = currentTheme();
    painter.setPen(isTicked ? theme.accent : theme.mutedText);
    painter.setBrush(isTicked ? theme.accent : theme.panel);
    const double radius = box.width() / 4.0;
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    if (isTicked)
        themedIcon("tick-white", &Theme::onAccent)
            .paint(&painter, {box.center() - QPoint(7, 7), QSize(16, 16)});
}

} // namespace garden
