#include "editor/io/disk.h"
#include "editor/messages/translations.h"
#include "editor/widgets/collecting/collect_dialog.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/testing.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTextDocumentFragment>

namespace garden {
namespace {

const QChar pseudoMark(0xAB);

/// Gives every message of a Linguist file a marked translation that is 40% longer.
QByteArray pseudoTranslated(const QString& catalogue) {
    static const QRegularExpression message("<source>(.*?)</source>.*?</translation>",
                                            QRegularExpression::DotMatchesEverythingOption);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : message.globalMatch(catalogue)) {
        const QString source = match.captured(1);
        QString text =
            pseudoMark + source + QString(" and more").repeated(200).left((source.size() * 2 + 4) / 5 - 1);
        if (match.captured().contains("<numerusform>"))
            text = QString("<numerusform>" + text + "</numerusform>").repeated(2);
        result += catalogue.mid(done, match.capturedStart() - done) + "<source>" + source +
                  "</source><translation>" + text + "</translation>";
        done = match.capturedEnd();
    }
    return (result + catalogue.mid(done)).toUtf8();
}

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
    for (const QAction* action : widget.actions()) {
        // The presets are levels, and a level's name is data.
        if (!action->objectName().startsWith("preset"))
            words << action->text();
    }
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

/// What is untranslated or clipped in a window. Numbers and the lesson's variables are the same everywhere.
QStringList faultsOfWording(const QWidget& window) {
    static const QRegularExpression data("^(\\P{L}*|xs|ys|dx|dy|score|level no|timer|next|gap|paused)$");
    QCoreApplication::processEvents();
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() && !widget->inherits("QMenu"))
            continue;
        for (const QString& words : wordsShownBy(*widget)) {
            const QString plain = QTextDocumentFragment::fromHtml(words).toPlainText();
            if (!plain.contains(pseudoMark) && !data.match(plain).hasMatch())
                faults << "Untranslated: " + plain;
        }
        if (isClipped(*widget))
            faults << QString("Clipped: %1 %2 %3")
                          .arg(widget->metaObject()->className(), widget->objectName(),
                               widget->property("text").toString());
    }
    return faults;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        const QTemporaryDir folder;
        const QString catalogue = folder.filePath("snakegarden_de.ts");
        QCOMPARE(QProcess::execute(sourcePath("resources/translations/update"), {catalogue}), 0);
        writeFile(catalogue, pseudoTranslated(readFile(catalogue)));
        QCOMPARE(QProcess::execute(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lrelease",
                                   {"-silent", catalogue}),
                 0);
        QVERIFY(!loadTranslations(QLocale("fr_FR"), folder.path()));
        QVERIFY(loadTranslations(QLocale("de_AT"), folder.path()));
    }

    void aLongerLanguageIsWholeAndFits() {
        Teacher teacher;
        teacher.key(Qt::Key_N, Qt::ControlModifier);
        QStringList faults;
        const auto look = [&] { faults << faultsOfWording(teacher.window()); };
        teacher.verdict();
        look();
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
        };
        for (const char* name : {"fixAll", "resize", "surprise", "guide", "about", "export", "print",
                                 "addLevels", "collect", "new"}) {
            teacher.expectDialog(lookAt);
            teacher.choose(name);
        }
        teacher.expectDialog([&](QDialog& dialog) {
            for (const char* format : {"kit", "into-scratch"}) {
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
            QTRY_VERIFY(gallery->isVisible());
            for (int entry = 0; entry < 4; ++entry) {
                lookAt(dialog);
                QTest::keyClick(gallery, Qt::Key_Right);
            }
            QTest::keyClick(gallery, Qt::Key_Home);
            QTest::keyClick(gallery, Qt::Key_Space);
            for (const char* button : {"mendHandIn", "feedbackSlips", "deleteNotes"}) {
                teacher.expectDialog(lookAt);
                dialog.findChild<QAbstractButton*>(button)->click();
            }
        });
        teacher.choose("collect");
        teacher.expectDialog(lookAt);
        teacher.choose("collect");
        faults.removeDuplicates();
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
        QCOMPARE(teacher.window().size(), QSize(1366, 690));
    }
};

const bool translationTestKnown = registerTest<TranslationTest>(__FILE__);

} // namespace garden

#include "translation_test.moc"
