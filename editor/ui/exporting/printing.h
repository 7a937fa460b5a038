#pragma once

#include "editor/exporting/export_job.h"

class QPrinter;
class QWidget;

namespace garden {

/// Asks which printer, and prints the job's pages. If there is no printer it offers a PDF, and returns
/// true if the user wants that.
bool printOrOfferPdf(QWidget& window, const Pack& pack, const ExportJob& job);

/// Prints the pages that `printer` asks for, and tells the user if that fails.
void printBooklet(QWidget& window, QPrinter& printer, const Booklet& booklet);

} // namespace garden
