#include "editor/ui/exporting/printing.h"

#include "editor/base/text.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QPushButton>

namespace garden {
namespace {

bool wantsPdfInsteadOfPrinter(QWidget& window) {
    MessageBox box(&window, MessageBox::Tone::Question, Text::tr("There is no printer on this computer"),
                   {Text::tr("You can save these pages as a PDF, and print that somewhere else.")});
    const QAbstractButton* save = box.addChoice(Text::tr("Save as PDF…"), "savePdf", QMessageBox::AcceptRole);
    box.addChoice(Text::tr("Cancel"), "cancel", QMessageBox::RejectRole);
    box.exec();
    return box.clickedButton() == save;
}

} // namespace

bool printOrOfferPdf(QWidget& window, const Booklet& booklet) {
    if (QPrinterInfo::availablePrinterNames().isEmpty())
        return wantsPdfInsteadOfPrinter(window);
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(booklet.title.simplified());
    const QPageLayout layout = pageLayout(booklet.paper);
    printer.setPageSize(layout.pageSize());
    printer.setPageMargins(layout.margins(), layout.units());
    QPrintDialog dialog(&printer, &window);
    dialog.setMinMax(1, booklet.pageCount());
    if (dialog.exec() == QDialog::Accepted)
        printBooklet(window, printer, booklet);
    return false;
}

void printBooklet(QWidget& window, QPrinter& printer, const Booklet& booklet) {
    const int first = std::max(printer.fromPage(), 1) - 1;
    const int last =
        std::min(printer.toPage() == 0 ? booklet.pageCount() : printer.toPage(), booklet.pageCount()) - 1;
    QList<Note> notes;
    try {
        waitForWork(window, Text::tr("Printing…"), [&](const Progress& progress) {
            notes = booklet.print(printer, first, last, Progress([&](const Progress::Step& step) {
                                      // Otherwise the pages so far would be printed.
                                      if (progress.isCancelled())
                                          printer.abort();
                                      progress.step(step.done, step.total);
                                  }));
        });
    } catch (const FileError& error) {
        tell(&window, MessageBox::Tone::Trouble, Text::tr("The pages were not printed"),
             {error.note().message});
    }
    for (const Note& note : std::as_const(notes))
        tell(&window, MessageBox::Tone::Trouble, Text::tr("Some letters were not printed"), {note.message});
}

} // namespace garden
