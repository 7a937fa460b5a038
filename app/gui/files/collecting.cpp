#include "app/gui/files/collecting.h"

#include "app/gui/files/delivering.h"
#include "app/gui/files/file_dialogs.h"
#include "editor/io/file_names.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/collecting/collect_dialog.h"
#include "editor/widgets/common/message_boxes.h"

#include <QFileInfo>

namespace garden {
namespace {

void saveClassReport(CollectDialog& gallery) {
    const Format report{.extension = "csv", .title = Text::tr("Class report")};
    const QString path = askFileToWrite(gallery, Text::tr("Save Report"), report,
                                        Text::tr("%1 report.csv").arg(packFileStem(gallery.classPack())));
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    WriteGuard guard;
    guard.addInputs(gallery.collection().inputs());
    const Delivered result = deliver(gallery, guard, Text::tr("Saving \"%1\"…").arg(name),
                                     Text::tr("\"%1\" was not saved").arg(name), [&](const Progress&) {
                                         return Delivery{.files = {{path, gallery.collection().reportCsv()}}};
                                     });
    if (result.wantsAnotherName())
        saveClassReport(gallery);
    if (!result.isWritten())
        return;
    tell(&gallery, MessageBox::Tone::Good, Text::tr("\"%1\" is ready").arg(name),
         {Text::tr("Open it in any spreadsheet program. It has a line for each level, and for each file that "
                   "could not be read.")});
}

} // namespace

void runCollecting(QWidget& parent, const std::function<bool(const Pack&, const QList<Input>&)>& takePack) {
    CollectDialog gallery(&parent);
    QObject::connect(&gallery, &CollectDialog::folderWanted,
                     [&] { gallery.collect(askClassFolder(gallery)); });
    QObject::connect(&gallery, &CollectDialog::zipWanted, [&] { gallery.collect(askClassZip(gallery)); });
    QObject::connect(&gallery, &CollectDialog::reportWanted, [&] { saveClassReport(gallery); });
    while (gallery.exec() == QDialog::Accepted) {
        const Pack pack = gallery.classPack();
        if (pack.levelCount() > limits::levelsInPack) {
            tell(&parent, MessageBox::Tone::Trouble, Text::tr("These levels do not fit in one pack"),
                 {describeLevelLimit()});
        } else if (takePack(pack, gallery.collection().inputs())) {
            return;
        }
    }
}

} // namespace garden
