#include "app/gui/menus/language_menu.h"
#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/base/language.h"
#include "editor/packs/shipped_packs.h"
#include "editor/ui/collecting/collect_dialog.h"
#include "editor/ui/exporting/export_choices.h"
#include "editor/ui/sharing/route_dialog.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/gardens.h"
#include "tests/support/made_up_games.h"
#include "tests/support/testing.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace garden {
namespace {

QStringList wordsShownBy(const QWidget& widget) {
    QStringList words{widget.toolTip(), widget.property("placeholderText").toString(),
                      widget.property("suffix").toString()};
    if (widget.inherits("QLabel") || widget.inherits("QAbstractButton"))
        words << widget.property("text").toString();
    if (const auto* choices = qobject_cast<const QComboBox*>(&widget)) {
        for (int index = 0; index < choices->count(); ++index)
            words << choices->itemText(index);
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int index = 0; index < tabs->count(); ++index)
            words << tabs->tabText(index);
    }
    for (const QAction* action : widget.actions())
        words << action->text();
    return words;
}

bool isClipped(const QWidget& widget) {
    // A level's name can have any length, and ends in "…" if it must.
    if (widget.objectName() == "projectedLevel")
        return false;
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget))
        return area->horizontalScrollBar()->maximum() > 0;
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label != nullptr && label->wordWrap())
        return label->heightForWidth(label->width()) > label->height();
    const bool showsText =
        widget.inherits("QLabel") || widget.inherits("QAbstractButton") || widget.inherits("QComboBox");
    return widget.objectName() == "qt_toolbar_ext_button" ||
           (showsText && widget.sizeHint().width() > widget.width());
}

/// Numbers, the lesson's variables and a few names are the same everywhere.
bool isUntranslatedInChinese(const QString& words) {
    static const QRegularExpression sound(
        R"(\p{Han}|^(\P{L}*|xs|ys|dx|dy|score|level no|next|gap|paused|Scratch|Moodle|Canvas|Microsoft Teams|https://|Snake Garden.*|English|Deutsch|Español|Français|Polski|Português.*)$)");
    return !sound.match(words).hasMatch();
}

QStringList sharedKeysIn(const QWidget& menu) {
    QStringList shared;
    QSet<QKeySequence> keys;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && keys.contains(key))
            shared << "Key used twice: " + action->text();
        keys << key;
    }
    return shared;
}

/// What is clipped in a window, and in Chinese, where that shows at a glance, what is untranslated.
QStringList faultsOfWording(const QWidget& window) {
    QCoreApplication::processEvents();
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() && !widget->inherits("QMenu"))
            continue;
        for (const QString& words : wordsShownBy(*widget)) {
            const QString plain = QTextDocumentFragment::fromHtml(words).toPlainText();
            if (editorLanguage() == Language::Chinese && isUntranslatedInChinese(plain))
                faults << "Untranslated: " + plain;
            if (static const QRegularExpression menuKey(R"(\p{Han}\([A-Z]\))"); plain.contains(menuKey))
                faults << "A menu's key outside its menu: " + plain;
        }
        if (widget->inherits("QMenu") || widget->inherits("QMenuBar"))
            faults << sharedKeysIn(*widget);
        if (isClipped(*widget))
            faults << QString("Clipped: %1 %2 %3")
                          .arg(widget->metaObject()->className(), widget->objectName(),
                               widget->property("text").toString());
    }
    return faults;
}

void chooseFromLanguageMenu(Teacher& teacher, const QString& code) {
    auto& menu = teacher.find<QMenu>("languageMenu");
    emit menu.aboutToShow();
    menu.findChild<QAction*>("language-" + code)->trigger();
    QTRY_COMPARE(codeOf(editorLanguage()), code);
    teacher.settle();
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { setEditorLanguage(Language::English); }

    void theMenuChangesTheLanguageAtOnceAndKeepsTheWork() {
        Teacher teacher;
        teacher.click({7, 3});
        teacher.key(Qt::Key_F5);
        const Pack painted = teacher.document().pack();
        const QSize boardSize = teacher.board().size();
        chooseFromLanguageMenu(teacher, "de");
        QCOMPARE(teacher.window().menuBar()->actions().first()->text(), "&Datei");
        QCOMPARE(chosenLanguage(), Language::German);
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text(),
                 "Abbrechen");
        QVERIFY(teacher.document().pack() == painted && teacher.window().isWindowModified());
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(teacher.level().grid.at(Cell{7, 3}), Tile::Grass);
        teacher.click({8, 3});
        QCOMPARE(teacher.level().grid.at(Cell{8, 3}), Tile::Wall);

        chooseFromLanguageMenu(teacher, "en");
        QCOMPARE(teacher.window().menuBar()->actions().size(), 8);
        QCOMPARE(teacher.find<QToolButton>("brushButton").toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
        teacher.key(Qt::Key_F5);
        QVERIFY(teacher.play().isActive());
        QTRY_COMPARE(teacher.board().size(), boardSize);
    }

    void thePanelsAndTheChosenTileOutlastAChange() {
        Teacher teacher;
        teacher.window().findChild<QAction*>("secondSnake")->trigger();
        teacher.settle();
        const QRect textPanel = teacher.find("textDock").geometry();
        for (const char* code : {"fr", "de", "en"})
            chooseFromLanguageMenu(teacher, code);
        QTRY_COMPARE(teacher.find("textDock").geometry(), textPanel);
        QVERIFY(teacher.find<QToolButton>("moreTiles").isChecked());
    }

    void anUntouchedExampleChangesItsLanguageToo() {
        Teacher teacher;
        chooseFromLanguageMenu(teacher, "es");
        QVERIFY(teacher.document().pack() == shippedPack("starter") && !teacher.window().isWindowModified());
        const InLanguage english(Language::English);
        QVERIFY(teacher.document().pack() != shippedPack("starter"));
    }

    void theClassFollowsTheEditorUntilTheExportWindowChoosesAnother() {
        Teacher teacher;
        chooseFromLanguageMenu(teacher, "fr");
        QCOMPARE(classLanguage(), Language::French);
        teacher.expectDialog([](QDialog& dialog) {
            auto* choice = dialog.findChild<QComboBox*>("classLanguage");
            clickFormatRow(dialog, "csv");
            QVERIFY(!choice->isVisible());
            clickFormatRow(dialog, "html");
            QTest::keyClick(choice, Qt::Key_Down);
            QCOMPARE(choice->currentText(), "Polski");
        });
        teacher.choose("export");
        teacher.expectFileDialog(teacher.path("klasa.zip"));
        teacher.expectMessage("ok");
        teacher.choose("exportPack");
        VERIFY_CONTAINS(teacher.lastMessage(), "Polski");
        const QList<NamedFile> files = filesInZip(readFile(teacher.path("klasa.zip")));
        QCOMPARE(std::ranges::count_if(
                     files, [](const NamedFile& file) { return file.bytes.contains("<html lang=\"pl\">"); }),
                 1);
    }

    void theStepsOfEachRouteFit() {
        for (const Language language : allLanguages) {
            setEditorLanguage(language);
            for (const ClassRoute& route : allRoutes()) {
                RouteDialog dialog(nullptr, route, {}, {}, route.title(), {});
                dialog.show();
                QCOMPARE(faultsOfWording(dialog), QStringList());
                QVERIFY(dialog.width() <= 1024);
            }
        }
    }

    void puzzlesAreWholeAndFit_data() { everyLanguageIsWholeAndFits_data(); }

    void puzzlesAreWholeAndFit() {
        QFETCH(const int, language);
        setEditorLanguage(allLanguages.at(language));
        Teacher teacher;
        QStringList faults;
        const auto look = [&] { faults << faultsOfWording(teacher.window()); };
        teacher.window().findChild<QAction*>("example-puzzles")->trigger();
        teacher.document().selectLevel(3);
        teacher.verdict();
        teacher.clickOn("tile6");
        look();
        teacher.key(Qt::Key_5, Qt::ControlModifier);
        look();
        for (const QSize screen : {QSize(1366, 690), QSize(1024, 768)}) {
            teacher.window().resize(screen);
            teacher.key(Qt::Key_F5);
            look();
            teacher.key(Qt::Key_Up);
            look();
            for (const Qt::KeyboardModifiers modifiers :
                 {Qt::ControlModifier | Qt::ShiftModifier, {Qt::ControlModifier}}) {
                teacher.key(Qt::Key_F5, modifiers);
                look();
                teacher.wait(20'000);
                look();
            }
            teacher.key(Qt::Key_F11);
        }
        faults.removeDuplicates();
        VERIFY_NONE(faults);
    }

    void everyLanguageIsWholeAndFits_data() {
        QTest::addColumn<int>("language");
        const int count = static_cast<int>(allLanguages.size());
        for (int language = count - caseCount(count - 1); language < count; ++language)
            QTest::newRow(languageCodes.at(language)) << language;
    }

    void everyLanguageIsWholeAndFits() {
        QFETCH(const int, language);
        setEditorLanguage(allLanguages.at(language));
        Teacher teacher;
        teacher.key(Qt::Key_N, Qt::ControlModifier);
        QStringList faults;
        const auto look = [&] { faults << faultsOfWording(teacher.window()); };
        teacher.verdict();
        look();
        teacher.window().resize(1024, 690);
        teacher.settle();
        faults << faultsOfWording(teacher.find("doctorDock"));
        teacher.window().resize(1366, 690);
        teacher.settle();
        for (const Cell cell : {Cell{2, 11}, Cell{4, 11}, Cell{7, 6}})
            teacher.click(cell);
        teacher.verdict();
        teacher.clickOn("lessonNotes");
        teacher.choose("showCrashes");
        look();
        teacher.key(Qt::Key_5, Qt::ControlModifier);
        teacher.clickOn("moreRules");
        look();
        teacher.key(Qt::Key_F5);
        teacher.wait(500);
        look();
        teacher.key(Qt::Key_Backspace);
        look();
        teacher.clickOn("inspectClock");
        teacher.clickOn("inspect-loop");
        look();
        teacher.key(Qt::Key_Escape);

        teacher.key(Qt::Key_F11);
        // An old projector. The offscreen platform's own screen is narrower than any.
        teacher.window().resize(1024, 768);
        look();
        for (const char* name :
             {"projectVariables", "touchPlay", "projectClock", "projected-loop", "touchPlay", "touchStop"}) {
            teacher.clickOn(name);
            teacher.wait(300);
            look();
        }
        teacher.key(Qt::Key_F11);
        teacher.window().resize(1366, 690);

        const auto lookAt = [&](QDialog& dialog) {
            // Surprise Me has more words once its garden has grown.
            if (dialog.inherits("garden::SurpriseDialog"))
                QTRY_VERIFY(dialog.findChild<QWidget*>("accept")->isEnabled());
            faults << faultsOfWording(dialog);
            if (dialog.width() > 1366 || dialog.height() > 708)
                faults << dialog.windowTitle() + " is larger than a small screen";
        };
        for (const char* name : {"fixAll", "resize", "surprise", "guide", "about", "export", "print",
                                 "addLevels", "collect", "registers", "gameLink", "new"}) {
            teacher.expectDialog(lookAt);
            teacher.choose(name);
        }
        teacher.expectDialog([&](QDialog& dialog) {
            for (const char* format : {"kit", "into-scratch", "html"}) {
                clickFormatRow(dialog, format);
                lookAt(dialog);
            }
        });
        teacher.choose("export");

        // Names of files are data, so these have no letters.
        const QByteArray level = fixture("messy/level.txt");
        makeFolder(teacher.path("7"));
        writeFile(teacher.path("7/1"), level);
        writeFile(teacher.path("7/2"), level);
        writeFiles(teacher.path("7/5"), {{"6", gardenTextWith("#")}, {"8", gardenTextWith(":")}});
        writeFile(teacher.path("7/3"), QByteArray(level).replace("O", "x"));
        writeFile(teacher.path("7/4"), "######\n#....#\n#....#\n######");
        for (const char* name : {"7/3", "7/4"}) {
            teacher.expectDialog(lookAt);
            teacher.window().files().open({teacher.path(name)});
            teacher.settle();
        }
        teacher.expectDialog([&](QDialog& dialog) {
            static_cast<CollectDialog&>(dialog).collect({teacher.path("7")});
            auto* gallery = dialog.findChild<QListView*>("handIns");
            QTRY_VERIFY(dialog.findChild<QWidget*>("pupils")->isVisible());
            lookAt(dialog);
            for (const char* button : {"foldersArePupils", "levelsView"})
                dialog.findChild<QAbstractButton*>(button)->click();
            for (int entry = 0; entry < 4; ++entry) {
                lookAt(dialog);
                QTest::keyClick(gallery, Qt::Key_Right);
            }
            QTest::keyClick(gallery, Qt::Key_Home);
            QTest::keyClick(gallery, Qt::Key_Space);
            for (const char* button :
                 {"mendHandIn", "feedbackSlips", "deleteNotes", "joinPupil", "makeClassPack"}) {
                teacher.expectDialog(lookAt);
                dialog.findChild<QAbstractButton*>(button)->click();
            }
            QTest::keyClick(gallery, Qt::Key_End);
            QTest::keyClicks(dialog.findChild<QWidget*>("comment"), "1");
            teacher.expectDialog(lookAt);
            dialog.findChild<QAbstractButton*>("moveHandIn")->click();
            teacher.expectDialog(lookAt);
            emit dialog.findChild<QComboBox*>("registerChoice")->activated(1);
        });
        teacher.choose("collect");
        visitGames(teacher, lookAt);
        teacher.expectDialog(lookAt);
        teacher.choose("collect");
        faults.removeDuplicates();
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
        QCOMPARE(teacher.window().size(), QSize(1366, 690));
    }

private:
    static void visitGames(Teacher& teacher, const std::function<void(QDialog&)>& lookAt) {
        {
            const InLanguage ofKit(Language::English);
            writeFiles(teacher.path("8"), {{"1", gameWith(marking::Fault::Trail).sb3()}});
        }
        teacher.expectDialog([&](QDialog& dialog) {
            static_cast<CollectDialog&>(dialog).collect({teacher.path("8")});
            QTRY_VERIFY(dialog.findChild<QWidget*>("gamePanel")->isVisible());
            lookAt(dialog);
            for (const char* button : {"watchGame", "playGame", "feedbackSlips"}) {
                teacher.expectDialog(lookAt);
                dialog.findChild<QAbstractButton*>(button)->click();
            }
        });
        teacher.choose("collect");
    }
};

const bool translationTestKnown = registerTest<TranslationTest>(__FILE__);

} // namespace garden

#include "translation_test.moc"
