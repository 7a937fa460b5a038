#include "app/gui/files/printing.h"

#include "editor/formats/handouts/handouts.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/common/message_boxes.h"
#include "editor/widgets/dialogs/waiting.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QPushButton>

namespace garden {
namespace {

bool wantsPdfInsteadOfPrinter(QWidget& window) {
    MessageBox box(&window, MessageBox::Tone::Question, Text::tr("There is no printer on this computer"),
                   {Text::tr("You can save the hand-outs as a PDF, and print that somewhere else.")});
    const QAbstractButton* save = box.addChoice(Text::tr("Save as PDF…"), "savePdf", QMessageBox::AcceptRole);
    box.addChoice(Text::tr("Cancel"), "cancel", QMessageBox::RejectRole);
    box.exec();
    return box.clickedButton() == save;
}

} // namespace

bool printOrOfferPdf(QWidget& window, const Pack& pack, const ExportJob& job) {
    if (QPrinterInfo::availablePrinterNames().isEmpty())
        return wantsPdfInsteadOfPrinter(window);
    const Pack chosen = chosenLevels(pack, job.levelIndex);
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(packTitle(pack).simplified());
    const QPageLayout layout = Handouts::pageLayout(job.options.handouts.paper);
    printer.setPageSize(layout.pageSize());
    printer.setPageMargins(layout.margins(), layout.units());
    QPrintDialog dialog(&printer, &window);
    dialog.setMinMax(1, Handouts(chosen, job.options.handouts).pageCount());
    if (dialog.exec() == QDialog::Accepted)
        printHandouts(window, printer, chosen, job.options.handouts);
    return false;
}

void printHandouts(QWidget& window, QPrinter& printer, const Pack& pack, const HandoutOptions& options) {
    const Handouts handouts(pack, options);
    const int first = std::max(printer.fromPage(), 1) - 1;
    const int last =
        std::min(printer.toPage() == 0 ? handouts.pageCount() : printer.toPage(), handouts.pageCount()) - 1;
    try {
        waitForWork(window, Text::tr("Printing…"), [&](const Progress& progress) {
            handouts.print(printer, first, last, Progress([&](const Progress::Step& step) {
                               // Otherwise the pages so far would be printed.
                               if (progress.isCancelled())
                                   printer.abort();
                               progress.step(step.done, step.total);
                           }));
        });
    } catch (const FileError& error) {
        tell(&window, MessageBox::Tone::Trouble, Text::tr("The hand-outs were not printed"),
             {error.note().message});
    }
}

} // namespace garden
