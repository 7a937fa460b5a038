#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

namespace garden {

class ScalingTest : public QObject {
    Q_OBJECT
private slots:
    void clicksHitTheCellThatIsDrawn() {
        Teacher teacher;
        teacher.key(Qt::Key_PageDown);
        teacher.key(Qt::Key_4);
        const auto clickAt = [&](QPointF point) {
            for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                QMouseEvent event(type, point, point, Qt::LeftButton, Qt::LeftButton, {});
                QCoreApplication::sendEvent(&teacher.board(), &event);
            }
        };
        teacher.click({16, 12});
        teacher.hover({1, 1});

        // The cell's pixels are found in a picture of the board, not asked of its geometry.
        const QImage picture = teacher.board().grab().toImage();
        const QRgb gravel = Artwork().scenery->light.gravel.rgb();
        QRect pixels;
        for (int y = picture.height() / 2; y < picture.height(); ++y) {
            for (int x = picture.width() / 2; x < picture.width(); ++x) {
                if (picture.pixel(x, y) == gravel)
                    pixels |= QRect(x, y, 1, 1);
            }
        }
        QVERIFY(pixels.width() > 20);
        QCOMPARE(pixels.width(), pixels.height());
        const auto middleOf = [&](QPoint pixel) {
            return (pixel + QPointF(0.5, 0.5)) / picture.devicePixelRatio();
        };

        for (const QPoint corner :
             {pixels.topLeft(), pixels.topRight(), pixels.bottomLeft(), pixels.bottomRight()}) {
            teacher.key(Qt::Key_Z, Qt::ControlModifier);
            clickAt(middleOf(corner));
            QCOMPARE(teacher.level().grid.cellsOf(Tile::Gravel), (std::vector<Cell>{{16, 12}}));
        }
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        clickAt(middleOf(pixels.bottomRight() + QPoint(1, 0)));
        clickAt(middleOf(pixels.bottomRight() + QPoint(0, 1)));
        QVERIFY(!teacher.document().isModified());
    }
};

const bool scalingTestKnown = registerTest<ScalingTest>(__FILE__);

} // namespace garden

#include "scaling_test.moc"
