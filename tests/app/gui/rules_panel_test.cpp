#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QTextBrowser>

namespace garden {

class RulesPanelTest : public QObject {
    Q_OBJECT
private slots:
    void everyRuleIsAnUndoableEdit() {
        Teacher teacher;
        const Pack before = teacher.document().pack();
        teacher.key(Qt::Key_5, Qt::ControlModifier);
        teacher.clickOn("moreRules");
        for (const char* choice : {"ruleEdges", "ruleFirstApple", "ruleFirstApple", "ruleFood", "ruleWait",
                                   "ruleTurn", "ruleCrash"})
            QTest::keyClick(&teacher.find(choice), Qt::Key_Down);
        const std::pair<QString, QString> typed[] = {
            {"ruleGoal", "9"},     {"ruleGap", "0.3"},        {"ruleSpeedup", "0,007"},
            {"ruleMinGap", ".12"}, {"ruleAppleColumn", "11"}, {"ruleAppleRow", "3"},
            {"ruleLength", "2"},   {"ruleAuthor", "5b"},      {"packAuthor", "Year 5"}};
        for (const auto& entry : typed)
            teacher.fill(entry.first, entry.second);
        Rules expected{9,
                       Edges::Wall,
                       300,
                       7,
                       120,
                       Turning::AtOnce,
                       true,
                       FirstApple::at({11, 3}),
                       OnCrash::Restart,
                       Food::Mouse};
        QVERIFY(teacher.level().rules == expected);
        QCOMPARE(teacher.textOf("ruleGap") + ", " + teacher.textOf("ruleSpeedup"),
                 "0.30 s a move, 0.007 s faster");
        QCOMPARE(teacher.level().start.length, 2);
        QCOMPARE(teacher.level().author + teacher.document().pack().author, "5bYear 5");

        teacher.clickOn("rulesForAllButton");
        expected.firstApple = {};
        QVERIFY(teacher.document().pack().levels[2]->rules == expected);
        while (teacher.document().history().canUndo())
            teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(teacher.document().pack() == before);
        QCOMPARE(teacher.find<QComboBox>("ruleFood").currentText(), "The scenery's own");
    }

    void thePresetsAreAsSpecified() {
        const Rules classic{.goal = 0,
                            .edges = Edges::Wall,
                            .gapMs = 100,
                            .speedupMs = 0,
                            .waitForKey = true,
                            .onCrash = OnCrash::Restart};
        std::vector<Level> expected{
            walledGarden(),
            {.grid = Grid(24, 18),
             .start = {{13, 10}, Heading::Right, 1},
             .rules = {.goal = 0, .gapMs = 200, .speedupMs = 0, .food = Food::Mouse}},
            {.rules =
                 {.goal = 0, .edges = Edges::Wall, .gapMs = 200, .speedupMs = 0, .turning = Turning::AtOnce}},
            {.grid = Grid(40, 40), .start = {{21, 21}, Heading::Right, 1}, .rules = classic},
            {.grid = Grid(29, 29), .start = {{15, 15}, Heading::Right, 1}, .rules = classic},
            {.start = {{1, 1}, Heading::Right, 1},
             .rules = {.goal = 0, .firstApple = {FirstApple::Kind::OffLine}}}};
        expected[3].rules.firstApple = FirstApple::at({21, 11});
        expected[4].rules.firstApple = FirstApple::at({15, 10});
        const std::array names{"Classroom",      "Mouse chase",    "Quick turn",
                               "Pygame classic", "Turtle classic", "Corner start"};
        Teacher teacher;
        for (int index = 0; index < 6; ++index) {
            teacher.choose("preset" + QString::number(index + 1));
            expected[index].name = names[index];
            expected[index].hint = teacher.level().hint;
            QVERIFY2(teacher.level() == expected[index], names[index]);
        }
    }

    void thePresetsPlayAsTheirRulesSay() {
        Teacher teacher;
        teacher.choose("preset2");
        teacher.key(Qt::Key_Space);
        QCOMPARE(teacher.board().scene().at(*teacher.game().apple()).piece.kind, Piece::Kind::Mouse);
        teacher.choose("stop");
        teacher.choose("preset3");
        teacher.key(Qt::Key_Space);
        teacher.key(Qt::Key_Up);
        QCOMPARE(teacher.game().head(), (Cell{5, 5}));
        teacher.key(Qt::Key_Escape);
        teacher.choose("preset5");
        teacher.verdict();
        VERIFY_CONTAINS(teacher.textOf("packWarning"), "has no goal");
        teacher.key(Qt::Key_Space);
        teacher.wait(5000);
        teacher.key(Qt::Key_Left);
        teacher.wait(1500);
        QCOMPARE(teacher.textOf("cardHeadline"), "Hit the edge!");
        teacher.wait(1000);
        QCOMPARE(teacher.textOf("cardHeadline"), "Ready?");
    }

    void everyControlHasAnAccessibleName() {
        Teacher teacher;
        teacher.verdict();
        // The Rules, the Inspector and the projector's buttons are made when they first show.
        teacher.key(Qt::Key_5, Qt::ControlModifier);
        teacher.key(Qt::Key_F5);
        teacher.key(Qt::Key_F11);
        int controls = 0;
        for (QWidget* widget : teacher.window().findChildren<QWidget*>()) {
            const bool isOurs = !widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_") &&
                                !widget->objectName().startsWith("Scroll");
            if (!isOurs || (widget->focusPolicy() & Qt::TabFocus) == 0)
                continue;
            ++controls;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     qPrintable(widget->objectName()));
        }
        QVERIFY(controls > 30);
    }

    void helpListsTheRealShortcuts() {
        Teacher teacher;
        teacher.expectDialog([](QDialog& dialog) {
            QString text;
            for (const QTextBrowser* page : dialog.findChildren<QTextBrowser*>())
                text += page->toPlainText();
            VERIFY_CONTAINS(text, "Shift+F5\nPlay Whole Pack");
            VERIFY_CONTAINS(text, "1. Paint");
        });
        teacher.key(Qt::Key_F1);
    }
};

const bool rulesPanelTestKnown = registerTest<RulesPanelTest>(__FILE__);

} // namespace garden

#include "rules_panel_test.moc"
