#include "editor/kit/kit_pages.h"
#include "editor/kit/lesson.h"
#include "editor/kit/step_change.h"
#include "editor/packs/shipped_packs.h"
#include "editor/render/board_painter.h"
#include "tests/support/kits.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace garden {
namespace {

QString withoutSpaces(const QString& text) {
    // Ligatures come back as one letter.
    return text.normalized(QString::NormalizationForm_KC).remove(QRegularExpression("\\s"));
}

/// In the order in which it was drawn.
QString textOfPdf(const QByteArray& pdf) {
    return withoutSpaces(QString::fromUtf8(runOutside("pdftotext", {"-raw", "-", "-"}, pdf).out));
}

double meanDifference(const QImage& one, const QImage& other) {
    double sum = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb first = one.pixel(x, y);
            const QRgb second = other.pixel(x, y);
            sum += std::abs(qRed(first) - qRed(second)) + std::abs(qGreen(first) - qGreen(second)) +
                   std::abs(qBlue(first) - qBlue(second));
        }
    }
    return sum / (3.0 * one.width() * one.height());
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT
private slots:
    void eachCardHasEveryLineOfItsChange() {
        const Pack pack = shippedPack("starter");
        const kit::KitLevels levels(pack);
        // In blocks, these are shapes.
        const QRegularExpression shapes("[][()<>]");
        const QRegularExpression notWritten(" v(?=[])])|flag|^ *end$");
        for (const KitCode code : allKitCodes) {
            const QString cards = textOfPdf(kitFilesOf(pack, {.kit = {code}})["cards.pdf"]);
            for (const kit::Step step : kit::allSteps) {
                const QString card = cards.section(withoutSpaces(kit::stepHeading(step)), 1)
                                         .section(QString("Step%1:").arg(step + 1), 0, 0);
                VERIFY_CONTAINS(card, "Youshouldnowsee");
                VERIFY_CONTAINS(card, "Challenge");
                for (const kit::Passage& passage :
                     kit::changedPassages(kit::StepSource(code, levels), step)) {
                    for (const kit::ShownLine& line :
                         passage.isDeletedScript() ? passage.lines.first(1) : passage.lines)
                        VERIFY_CONTAINS(QString(card).remove(shapes),
                                        withoutSpaces(QString(line.text).remove(notWritten)).remove(shapes));
                }
            }
        }
    }

    void theAnswersAreInTheNotesAlone() {
        const Pack pack = shippedPack("portals");
        const WriteOptions options{.seed = 5};
        const KitFiles files = kitFilesOf(pack, options);
        const QString notes = textOfPdf(files["notes.pdf"]);
        const QString questions = textOfPdf(files["questions.pdf"]);
        QVERIFY(notes.contains("Answerstoset5") && questions.contains("set5"));
        for (const kit::Question& question : kit::Kit(pack, options).questions) {
            for (const kit::Question::Part& part : question.parts) {
                VERIFY_CONTAINS(notes, withoutSpaces(part.ask + part.answer));
                VERIFY_CONTAINS(questions, withoutSpaces(part.ask));
                QVERIFY(!questions.contains(withoutSpaces(part.ask + part.answer) + "b)"));
            }
        }
        const QByteArray plan = runOutside("pdftotext", {"-l", "1", "-", "-"}, files["notes.pdf"]).out;
        QVERIFY(plan.contains("Two snakes") && plan.contains("portals other than O"));
        // The last of the notes, so the whole plan is on its page.
        VERIFY_CONTAINS(withoutSpaces(plan), withoutSpaces(kit::KitLevels(pack).notes().last().message));
        // The notes number levels in two ways, and must say which is which.
        VERIFY_CONTAINS(notes.section("numberedasinSnakeGarden", 1), "portalsotherthanO");
        QVERIFY(!notes.section("numberedasinSnakeGarden", 1).contains("Step5playsthese"));
    }

    void anotherProgramDrawsTheCostumesAsOurPainterDoes() {
        const KitFiles files = kitFilesOf(shippedPack("starter"));
        using Kind = Piece::Kind;
        const QMap<QString, CellPicture> cells{
            {"wall", {{Tile::Wall}}},
            {"portal", {{Tile::PortalO}}},
            {"gravel", {{Tile::Gravel}}},
            {"grass-light", {}},
            {"grass-dark", {{Tile::Grass, false}}},
            {"head", {{}, {Kind::SquareHead}}},
            {"body", {{}, {Kind::SquareBody}}},
            {"head2", {{}, {.kind = Kind::SquareHead, .player = Player::Second}}},
            {"body2", {{}, {.kind = Kind::SquareBody, .player = Player::Second}}},
            {"apple", {{}, {Kind::Apple}}},
            {"mouse", {{}, {Kind::Mouse}}}};
        const Theme& theme = Theme::of(Look::Light);
        const auto drawn = [&](const QString& name, int zoom) {
            return QImage::fromData(
                runOutside("rsvg-convert",
                           {"-z", QString::number(zoom), "-b", Artwork().scenery->light.groundLight.name()},
                           files["costumes/" + name + ".svg"])
                    .out);
        };
        for (const QString& name : cells.keys()) {
            const QImage image = drawn(name, 8);
            QCOMPARE(image.size(), QSize(240, 240));
            QVERIFY2(meanDifference(image, BoardPainter(240, theme).cellImage(cells[name], {})) < 1,
                     qPrintable(name));
        }
        const QImage lawn = BoardPainter(30, theme).image(Scene(Grid()));
        for (const QString name : {"backdrop", "title", "game-over"}) {
            const QImage image = drawn(name, 1);
            QCOMPARE(image.size(), lawn.size());
            QCOMPARE(meanDifference(image, lawn) < 0.1, name == "backdrop");
        }
    }
};

const bool pagesTestKnown = registerTest<PagesTest>(__FILE__);

} // namespace garden

#include "pages_test.moc"
