#include "app/gui/help_dialog.h"

#include "editor/ui/common/controls.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace garden {
namespace {

using HelpRows = QList<std::pair<QString, QString>>;

QString keyTable(const QString& title, const HelpRows& rows) {
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3><table cellspacing='4'>";
    for (const auto& [keys, meaning] : rows)
        html += "<tr><td width='190'><b>" + keys.toHtmlEscaped() + "</b></td><td>" + meaning.toHtmlEscaped() +
                "</td></tr>";
    return html + "</table>";
}

} // namespace

HelpDialog::HelpDialog(QWidget* parent, Page page, const QList<QAction*>& actions) : QDialog(parent) {
    setWindowTitle(tr("Snake Garden Help"));
    auto* tabs = new QTabWidget;
    for (const auto& [title, html] : HelpRows{{tr("Guide"), guideHtml()}, {tr("Keys"), keysHtml(actions)}}) {
        auto* text = new QTextBrowser;
        text->setAccessibleName(title);
        text->document()->setDocumentMargin(16);
        text->setHtml(html);
        tabs->addTab(text, title);
    }
    tabs->setCurrentIndex(static_cast<int>(page));

    QDialogButtonBox* buttons = dialogButtons(*this);
    buttons->addButton(tr("Close"), QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    resize(700, 600);
    tabs->currentWidget()->setFocus();
}

QString HelpDialog::guideHtml() const {
    const HelpRows steps{
        {tr("1. Paint"),
         tr("Pick a tile and drag on the board. The right button erases. Portals come in pairs, and "
            "no apple lands on gravel. Drag the snake by its head, and press T to turn it.")},
        {tr("2. Ask the Doctor"),
         tr("While you paint, the Doctor works out whether the level can be won wherever the "
            "apples land. If it cannot, Show Me Why plays the trap, and one click fixes it.")},
        {tr("3. Play"),
         tr("Press Space and steer with the arrows. P pauses. In a pause you can drag the timeline back, "
            "paint on the game, and play on. Esc goes back to editing.")},
        {tr("4. Add levels"),
         tr("Add makes a walled garden. The arrow beside it has games from other tutorials, and "
            "Surprise Me. It also takes levels from another pack. Ctrl or Shift and a click select several. "
            "Rules sets the goal, the speed and more. For two players, choose Second Snake under More.")},
        {tr("5. Make a puzzle"), tr("Pick Apple, and click to place numbered apples. The Doctor finds the "
                                    "shortest win, which is the par, and "
                                    "says whether it needs planning. Pupils earn up to three stars.")},
        {tr("6. Show the class"),
         tr("F11 fills the screen, and works by touch. Beside the board stand its Letters, the game's "
            "Variables, or the Clock, which shows what goes wrong with a wait or a pause.")},
        {tr("7. Hand it out"),
         tr("Export Pack makes one file with the game for Scratch, Python and the browser. "
            "To have the class build the game, choose Class > Lesson Kit. "
            "Class > Collect Class Levels gathers what your pupils hand in.")},
    };
    QString html;
    for (const auto& [title, text] : steps)
        html += "<h3>" + title.toHtmlEscaped() + "</h3><p>" + text.toHtmlEscaped() + "</p>";
    return html;
}

QString HelpDialog::keysHtml(const QList<QAction*>& actions) const {
    HelpRows anywhere;
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty())
            anywhere.append({action->shortcut().toString(QKeySequence::NativeText),
                             plainWordsOf(action->text()).remove(u'…')});
    }
    return keyTable(tr("Editing, on the board"),
                    {{tr("1 to 6"), tr("Grass, wall, portal, gravel, snake start, apple")},
                     {tr("B, L, R, F, M"), tr("Brush, line, rectangle (R again: filled), fill, select")},
                     {tr("Arrows"), tr("Move the cursor")},
                     {tr("Enter"), tr("Paint. For a line, rectangle or selection: begin, then end")},
                     {tr("Delete"), tr("Erase the cell or the selection")},
                     {tr("T"), tr("Turn the snake")},
                     {tr("Page Up, Page Down"), tr("Change level")},
                     {tr("Ctrl and the wheel"), tr("Zoom. The wheel or the middle button pans")},
                     {tr("Space"), tr("Play")}}) +
           keyTable(tr("Playing"),
                    {{tr("Arrows, or W A S D"), tr("Steer")},
                     {tr("P"), tr("Pause and resume. In a pause, the editing keys work")},
                     {tr("Comma, full stop"), tr("One tick back, one tick forward")},
                     {tr("Backspace"), tr("Go back five ticks. With no clock, take one move back")},
                     {tr("Space"), tr("Resume, or try again")},
                     {tr("With two snakes"),
                      tr("Arrows steer Blue, and W A S D Orange. After a round, Enter goes on")},
                     {tr("Esc"), tr("Back to editing")}}) +
           keyTable(tr("Anywhere"), anywhere);
}

} // namespace garden
