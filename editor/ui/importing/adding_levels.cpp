#include "editor/ui/importing/adding_levels.h"

#include "editor/base/text.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/files/file_dialogs.h"
#include "editor/ui/importing/add_levels_dialog.h"

#include <QFileInfo>

namespace garden {

Imported askForLevelsToAdd(QWidget& parent) {
    Imported added;
    AddLevelsDialog dialog(&parent);
    QObject::connect(&dialog, &AddLevelsDialog::fileWanted, [&] {
        const QStringList paths = askFilesToOpen(dialog);
        if (paths.isEmpty())
            return;
        const Imported read = importFiles(dialog, paths, Text::tr("Show the Levels"));
        if (!hasLevelsOrTellWhy(dialog, read, Text::tr("This could not be opened")))
            return;
        dialog.addSource(paths.size() == 1 ? QFileInfo(paths.first()).fileName()
                                           : Text::tr("%n files", nullptr, static_cast<int>(paths.size())),
                         read.pack.levels);
        added.inputs << read.inputs;
        added.notes << read.notes;
        if (!read.losses.isEmpty())
            tell(&dialog, MessageBox::Tone::Question, Text::tr("Opened, but not all of it"), read.losses);
    });
    added.wasCancelled = dialog.exec() != QDialog::Accepted;
    if (!added.wasCancelled)
        added.pack.levels = dialog.tickedLevels();
    return added;
}

} // namespace garden
