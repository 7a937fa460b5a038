#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/base/text.h"
#include "editor/document/clipboard.h"
#include "editor/packs/snippets.h"
#include "editor/render/level_picture.h"
#include "editor/scratch/block_picture.h"
#include "editor/ui/files/unfinished_question.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QStatusBar>

namespace garden {

void addCopyAsMenu(MainWindow& window, QMenu* menu) {
    QMenu* submenu = menu->addMenu(Text::tr("Cop&y As"));
    const auto add = [&](const char* name, const QString& text, const QString& done,
                         void (*copy)(QClipboard&, const Level&)) {
        const auto run = [&window, done, copy] {
            const PackDocument& document = window.workspace().document;
            if (!confirmUnfinishedText(window, window.workspace(), LevelUse::Copy,
                                       LevelChoice(document.levelIndex())))
                return;
            copy(*QGuiApplication::clipboard(), document.level());
            window.statusBar()->showMessage(done, 4000);
        };
        return window.actionSet().add(submenu, {name, text, run});
    };
    window.sharedActions().copyAsText =
        add("copyAsText", Text::tr("Level &Text"), Text::tr("The level text is copied."),
            [](QClipboard&, const Level& level) { copyLevels({.levels = {level}}); });
    add("copyAsBlocks", Text::tr("Scratch &Blocks as Text"), Text::tr("The blocks are copied, as text."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setText(blocksSnippet(level.grid)); });
    add("copyAsBlocksPicture", Text::tr("&Scratch Blocks as a Picture"),
        Text::tr("The blocks are copied, as a picture for a slide or a sheet."),
        [](QClipboard& clipboard, const Level& level) {
            clipboard.setImage(scratch::BlockPicture(blocksSnippet(level.grid)).image(1.5));
        });
    add("copyAsList", Text::tr("Python &List"), Text::tr("The list is copied. It works in JavaScript too."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setText(listSnippet(level.grid)); });
    add("copyAsPicture", Text::tr("&Picture"), Text::tr("The picture is copied."),
        [](QClipboard& clipboard, const Level& level) { clipboard.setImage(PictureWriter().image(level)); });
}

} // namespace garden
