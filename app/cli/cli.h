#pragma once

#include <QStringList>

class QIODevice;

namespace garden {

enum class ExitCode { Done = 0, BadResult = 1, NothingDone = 2 };

struct Console {
    QIODevice& in;
    QIODevice& out;
    QIODevice& err;
    /// Progress is shown only to a person.
    bool errIsTerminal = false;
    /// Where the editor keeps a teacher's notes on hand-ins. They are only read.
    QString classNotesFolder;
};

/// The whole command line, callable in-process. `arguments` leaves out the program's name.
ExitCode runCli(const QStringList& arguments, const Console& console);

} // namespace garden
