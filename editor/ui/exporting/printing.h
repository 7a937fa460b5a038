#pragma once

#include "editor/paper/booklet.h"

class QPrinter;
class QWidget;

namespace garden {

/// Asks which printer, and prints the pages. If there is no printer it offers a PDF, and returns
/// true if the user wants that.
bool printOrOfferPdf(QWidget& window, const Booklet& booklet);

/// Prints the pages that `printer` asks for, and tells the user if that fails.
void printBooklet(QWidget& window, QPrinter& printer, const Booklet& booklet);

} // namespace garden
