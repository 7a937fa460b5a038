#include "editor/base/disk.h"
#include "editor/document/level_list.h"
#include "editor/render/picture_files.h"
#include "editor/ui/common/look.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/random_levels.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextEdit>

namespace garden {
namespace {

void pickScenery(Teacher& teacher, const QString& words) {
    auto& field = teacher.find<QComboBox>("scenery");
    field.showPopup();
    QAbstractItemView* list = field.view();
    list->setCurrentIndex(list->model()->index(field.findText(words, Qt::MatchContains), 0));
    QTest::keyClick(list, Qt::Key_Return);
    QCoreApplication::processEvents();
}

QString sceneriesIn(Teacher& teacher) {
    QStringList words;
    for (const SharedLevel& level : teacher.document().pack().levels)
        words << toQString(level->scenery);
    return words.join(' ');
}

void inStoryWindow(Teacher& teacher, const std::function<void(QDialog&)>& use) {
    teacher.expectDialog([&](QDialog& dialog) {
        use(dialog);
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    teacher.clickOn("picturesAndStory");
    teacher.settle();
}

void clickInWell(QDialog& dialog, const QString& well, const QString& button) {
    QTest::mouseClick(dialog.findChild<QWidget*>(well)->findChild<QWidget*>(button), Qt::LeftButton);
}

QString adviceIn(QDialog& dialog) {
    return dialog.findChild<QLabel*>("storyAdvice")->text();
}

/// Empty if the card is whole, and beside every cell of every snake.
QString faultOfCard(Teacher& teacher) {
    QCoreApplication::processEvents();
    const QWidget& card = teacher.find("playCard");
    if (!card.isVisible() || !teacher.board().rect().contains(card.geometry()))
        return "the card is not in view";
    for (const Snake& snake : teacher.game().snakes()) {
        for (const Cell cell : snake.cells()) {
            if (teacher.board()
                    .boardGeometry()
                    .cellRect(cell)
                    .adjusted(1, 1, -1, -1)
                    .intersects(card.geometry()))
                return QString("the card hides (%1, %2)").arg(cell.column).arg(cell.row);
        }
    }
    return {};
}

} // namespace

class OwnPackTest : public QObject {
    Q_OBJECT
private slots:
    void aSceneryGoesToTheLevelItsNewNeighboursOrAll() {
        Teacher teacher;
        teacher.document().reset({.levels = {walledGarden(), walledGarden()}});
        teacher.key(Qt::Key_5, Qt::ControlModifier);
        const QColor sky = sceneryCalled("space")->colorsIn(currentTheme()).groundLight;
        QCOMPARE(teacher.textOf("tile6"), "Apple");
        pickScenery(teacher, "Outer space");
        QCOMPARE(sceneriesIn(teacher), "space garden");
        for (const QString place : {"board", "levelList", "tile1"})
            QVERIFY2(countPixels(teacher.find(place).grab().toImage(), sky) > 20, qPrintable(place));
        QCOMPARE(teacher.textOf("tile6"), "Food");
        teacher.choose("projector");
        QVERIFY(countPixels(teacher.find("touchGrass").grab().toImage(), sky) > 20);
        teacher.clickOn("leaveProjector");

        addWalledGarden(teacher.document());
        QCOMPARE(sceneriesIn(teacher), "space space garden");
        pickScenery(teacher, "for all levels");
        QCOMPARE(sceneriesIn(teacher), "space space space");
        QCOMPARE(teacher.find<QComboBox>("scenery").currentText(), "Outer space");
        teacher.document().undo();
        QCOMPARE(sceneriesIn(teacher), "space space garden");
    }

    void nothingInTheWindowCallsOtherFoodAnApple() {
        Level trapped = walledGarden();
        trapped.grid.set({3, 2}, Tile::Wall);
        trapped.scenery = "sea";
        Teacher teacher;
        teacher.document().reset({.levels = {trapped}});
        QVERIFY(teacher.verdict() == Verdict::Unfair);
        QStringList shown;
        const auto read = [&] {
            QCoreApplication::processEvents();
            for (const QWidget* widget : teacher.window().findChildren<QWidget*>()) {
                if (widget->isVisible())
                    shown << widget->property("text").toString() << widget->toolTip();
            }
        };
        read();
        teacher.key(Qt::Key_5, Qt::ControlModifier);
        teacher.clickOn("moreRules");
        read();
        teacher.play().play(PlayController::Scope::Level);
        read();
        VERIFY_NONE(shown.filter("apple", Qt::CaseInsensitive));
        QVERIFY(shown.contains("Score 0/5"));
    }

    void aPictureIsChosenDroppedOrPastedAndUndone() {
        Teacher teacher;
        const auto& pictures = teacher.document().pack().pictures;
        const auto colourOf = [](const OwnPicture& picture) { return imageOf(picture).pixelColor(5, 5); };
        writeFile(teacher.path("red.png"), pngBytes(imageOf(pictureOf(Qt::red))));
        writeFile(teacher.path("notes.png"), "no picture");
        inStoryWindow(teacher, [&](QDialog& dialog) {
            teacher.expectFileDialog(teacher.path("red.png"));
            clickInWell(dialog, "wallWell", "choose");
            QGuiApplication::clipboard()->setImage(imageOf(pictureOf(Qt::blue)));
            clickInWell(dialog, "headWell", "paste");
            QGuiApplication::clipboard()->setText("a few words");
            clickInWell(dialog, "headWell", "paste");
            VERIFY_CONTAINS(adviceIn(dialog), "no picture in that");

            const auto drop = [&](const QString& name) {
                QMimeData files;
                files.setUrls({QUrl::fromLocalFile(teacher.path(name))});
                auto* well = dialog.findChild<QWidget*>("foodWell");
                QDragEnterEvent coming({9, 9}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
                QDropEvent dropping({9, 9}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
                QCoreApplication::sendEvent(well, &coming);
                QCoreApplication::sendEvent(well, &dropping);
                QCOMPARE(dropping.dropAction(), Qt::CopyAction);
            };
            drop("red.png");
            QTRY_VERIFY(!pictures.food.empty());
            drop("notes.png");
            QTRY_VERIFY(adviceIn(dialog).contains("not a PNG or JPEG"));
            QCOMPARE(colourOf(pictures.food), QColor(Qt::red));
            clickInWell(dialog, "foodWell", "remove");
        });
        QVERIFY(pictures.food.empty());
        QCOMPARE(colourOf(pictures.head), QColor(Qt::blue));
        QVERIFY(countPixels(teacher.board().grab().toImage(), Qt::red) > 50'000);
        teacher.document().undo();
        QCOMPARE(colourOf(pictures.food), QColor(Qt::red));
    }

    void aSecondEmojiReplacesTheFirst() {
        LINUX_ONLY("Wine has no font for emoji.");
        Teacher teacher;
        inStoryWindow(teacher, [&](QDialog& dialog) {
            auto* field = dialog.findChild<QWidget*>("foodWell")->findChild<QLineEdit*>("emoji");
            field->insert("🚀");
            const OwnPicture rocket = teacher.document().pack().pictures.food;
            field->insert("🇧🇷");
            QCOMPARE(field->text(), "🇧🇷");
            QVERIFY(!rocket.empty() && teacher.document().pack().pictures.food != rocket);
        });
    }

    void aStoryOutlastsEscapeAndStopsAtItsLimit() {
        Teacher teacher;
        inStoryWindow(teacher, [&](QDialog& dialog) {
            auto* opening = dialog.findChild<QPlainTextEdit*>("opening");
            QTest::keyClicks(opening, "Once <b>upon");
            opening->insertPlainText(QString(2000, 'x'));
            VERIFY_CONTAINS(adviceIn(dialog), "2012 characters");
            QTest::keyClicks(opening, "!");
            auto* ending = dialog.findChild<QPlainTextEdit*>("ending");
            QTest::keyClicks(ending, "Bye");
            dialog.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            ending->setFocus();
            QTest::keySequence(ending, QKeySequence::Undo);
            QCOMPARE(ending->toPlainText(), "");
            QTest::keyClick(ending, Qt::Key_Y, Qt::ControlModifier);
        });
        QCOMPARE(teacher.document().pack().opening, "Once <b>upon!");
        QCOMPARE(teacher.document().pack().ending, "Bye");
        QCOMPARE(teacher.document().history().count(), 2);
    }

    void theStoryShowsInThePlayOfAWholePack() {
        Teacher teacher;
        const Level quick{.rules = {.goal = 1, .firstApple = FirstApple::at({6, 6})}};
        const QString opening = "<b>Once</b>\n" + QString("upon a time ").repeated(160) + "there was";
        teacher.document().reset(
            {.levels = {quick}, .opening = opening.toStdString(), .ending = "Home &amp; dry"});
        teacher.play().play(PlayController::Scope::Pack);
        QCOMPARE(faultOfCard(teacher), "");
        auto& story = teacher.find<QTextEdit>("cardStory");
        QCOMPARE(story.toPlainText(), opening);
        QVERIFY(story.isVisible() && story.verticalScrollBar()->isVisible());
        teacher.key(Qt::Key_Down);
        QVERIFY(story.verticalScrollBar()->value() > 0);
        for (int page = 0; page < 9 && teacher.textOf("proceed") == "Read On"; ++page)
            teacher.key(Qt::Key_Space);
        QCOMPARE(teacher.textOf("proceed"), "Start");
        QCOMPARE(story.verticalScrollBar()->value(), story.verticalScrollBar()->maximum());
        teacher.key(Qt::Key_Space);
        QVERIFY(teacher.board().boardGeometry().cellSize() >= 40);
        teacher.wait(300);
        QCOMPARE(faultOfCard(teacher), "");
        QCOMPARE(story.toPlainText(), "Home &amp; dry");
        QVERIFY(story.isVisible() && !story.verticalScrollBar()->isVisible());
        QCOMPARE(story.alignment(), Qt::AlignHCenter);
        teacher.key(Qt::Key_Space);
        QCOMPARE(story.toPlainText(), opening);
        QCOMPARE(story.alignment(), Qt::AlignLeft);

        teacher.play().play(PlayController::Scope::Level);
        teacher.wait(300);
        QVERIFY(teacher.find("playCard").isVisible() && !story.isVisible());
    }

    void aLonePuzzleAndALastRoundLeadToTheEnding() {
        Teacher teacher;
        const Level forTwo{.secondStart = Start{{12, 9}},
                           .rules = {.goal = 1, .firstApple = FirstApple::at({6, 6})}};
        for (const Level& last : {Level{.apples = {{6, 6}}}, forTwo}) {
            teacher.document().reset({.levels = {last}, .ending = "Home."});
            for (const auto scope : {PlayController::Scope::Level, PlayController::Scope::Pack}) {
                teacher.play().play(scope);
                teacher.play().proceed();
                teacher.wait(300);
                QCOMPARE(teacher.find("moveOn").isVisible(), scope == PlayController::Scope::Pack);
            }
            teacher.key(Qt::Key_Return);
            QCOMPARE(teacher.find<QTextEdit>("cardStory").toPlainText(), "Home.");
            QCOMPARE(teacher.textOf("cardHeadline"), last.isForTwo() ? "The end" : "You won!");
            QVERIFY(!teacher.find("moveOn").isVisible());
        }
    }

    void aSpaceIsNoStory() {
        Teacher teacher;
        teacher.document().reset({.levels = {Level{.apples = {{6, 6}}}}, .ending = " \n"});
        teacher.play().play(PlayController::Scope::Pack);
        teacher.play().proceed();
        teacher.wait(300);
        QVERIFY(teacher.find("playCard").isVisible() && !teacher.find("moveOn").isVisible());
    }

    void theReviewOfFixesShowsOwnPictures() {
        Level trapped = walledGarden();
        trapped.grid.set({3, 2}, Tile::Wall);
        Teacher teacher;
        teacher.document().reset({.levels = {trapped}, .pictures = {.wall = pictureOf(Qt::magenta)}});
        const auto seesOwnWalls = [](QDialog& review) {
            QVERIFY(countPixels(review.grab().toImage(), Qt::magenta) > 2000);
        };
        teacher.expectDialog(seesOwnWalls);
        teacher.choose("fixAll");
        teacher.expectDialog(seesOwnWalls);
        teacher.clickOn("exportPackButton");
    }

    void noCardHidesAnyOfASnake() {
        Teacher teacher;
        forEachSeed(
            [&](unsigned seed) {
                Dice dice(seed);
                Level level = seed % 3 == 0 ? randomLevelForTwo(dice) : randomLevel(dice);
                if (seed % 3 == 1)
                    level = {.start = {{dice.between(1, 16), 12}, Heading::Down, 12},
                             .rules = {.edges = Edges::Wall}};
                level.rules.waitForKey = false;
                teacher.document().reset({.levels = {level}, .opening = seed % 2 == 0 ? "Off we go." : ""});
                teacher.play().play(PlayController::Scope::Pack);
                QCOMPARE(faultOfCard(teacher), "");
                teacher.play().proceed();
                for (int step = 0; step < 40 && !teacher.find("playCard").isVisible(); ++step)
                    teacher.wait(level.rules.gapMs);
                if (!teacher.game().isPlaying())
                    QCOMPARE(faultOfCard(teacher), "");
            },
            24);
    }

    void theExportWindowRemembersWhetherSoundStartsOn() {
        Teacher teacher;
        for (const bool wasOn : {false, true}) {
            teacher.expectDialog([&](QDialog& dialog) {
                auto* sound = dialog.findChild<QCheckBox*>("startsWithSound");
                clickFormatRow(dialog, "turtle");
                QVERIFY(!sound->isVisible());
                clickFormatRow(dialog, "html");
                QCOMPARE(sound->isChecked(), wasOn);
                clickFormatRow(dialog, "pygame");
                sound->click();
                dialog.accept();
            });
            const QString path = teacher.path(wasOn ? "off.py" : "on.py");
            teacher.expectFileDialog(path);
            teacher.expectMessage("ok");
            teacher.choose("export");
            teacher.settle();
            QVERIFY(readFile(path).contains(wasOn ? "SOUND_ON = False" : "SOUND_ON = True"));
        }
    }
};

const bool ownPackTestKnown = registerTest<OwnPackTest>(__FILE__);

} // namespace garden

#include "own_pack_test.moc"
