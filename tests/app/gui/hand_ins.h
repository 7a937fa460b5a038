#pragma once

#include "editor/packs/level_text.h"
#include "tests/app/gui/teacher.h"
#include "tests/support/gardens.h"
#include "tests/support/testing.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>

/// What the tests of the import preview and of Collect share.
namespace garden {

template <typename Widget = QWidget>
Widget& partOf(QDialog& dialog, const QString& name) {
    auto* widget = dialog.findChild<Widget*>(name);
    if (widget == nullptr)
        qFatal("\"%s\" has no \"%s\"", qPrintable(dialog.windowTitle()), qPrintable(name));
    return *widget;
}

inline void clickPart(QDialog& dialog, const QString& name) {
    QWidget& widget = partOf(dialog, name);
    QTRY_VERIFY2(widget.isVisible() && widget.isEnabled(), qPrintable(name));
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

inline void chooseMeaning(QDialog& dialog, const QString& letter, const QString& tile) {
    auto& box = partOf<QComboBox>(dialog, "meaning-" + letter);
    box.showPopup();
    QVERIFY2(box.findText(tile) >= 0, qPrintable(tile));
    box.view()->setCurrentIndex(box.model()->index(box.findText(tile), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    QCoreApplication::processEvents();
}

inline QList<NamedFile> handInsOfAClass() {
    return {{"Anna/level.txt", levelText(gardenWith({{9, 9}}))},
            {"Ben/level.txt", levelText(gardenWith({{3, 2}}))},
            {"cleo.txt", levelText(gardenWith({{9, 9}}))},
            {"dan.txt", gardenTextWith("x")},
            {"eve.txt", ""}};
}

inline QString makeClassFolder(Teacher& teacher) {
    writeFiles(teacher.path("7B"), handInsOfAClass());
    return teacher.path("7B");
}

} // namespace garden
