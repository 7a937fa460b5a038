#include "editor/marking/stop_words.h"

#include "editor/base/text.h"

namespace garden::marking {

QString describeStop(const Stop& stop, bool hidesWords) {
    const QString line = QString::number(stop.line);
    switch (stop.kind) {
    case Stop::Kind::NotAllowed:
        return Text::tr("Line %1 uses “%2”, which marking does not allow, so the game was not run.")
            .arg(line, stop.name);
    case Stop::Kind::NotKnown:
        return Text::tr("Line %1 uses something that Snake Garden cannot play.").arg(line);
    case Stop::Kind::Error: break;
    }
    const QString message = hidesWords ? stop.message.section(':', 0, 0) : stop.message.simplified();
    return Text::tr("Python stops at line %1, and says “%2”.").arg(line, message);
}

QString describeCause(const Stop& stop) {
    const QString line = QString::number(stop.causeLine);
    switch (stop.cause) {
    case Stop::Cause::Colon: return Text::tr("Line %1 needs a colon (:) at its end.").arg(line);
    case Stop::Cause::Comma: return Text::tr("A comma is missing in line %1, or at its end.").arg(line);
    case Stop::Cause::Bracket: return Text::tr("A bracket in line %1 has no partner.").arg(line);
    case Stop::Cause::Quote:
        return Text::tr("Words in line %1 need a straight quotation mark (\") at each end.").arg(line);
    case Stop::Cause::Indentation:
        return Text::tr("The spaces at the start of line %1 do not fit the lines around it.").arg(line);
    case Stop::Cause::Equals:
        return Text::tr("To ask whether two things are the same, line %1 needs == and not =.").arg(line);
    case Stop::Cause::Misspelt:
        return stop.meant.isEmpty()
                   ? Text::tr("Python does not know “%1”. Check its spelling, or choose another.")
                         .arg(stop.name)
                   : Text::tr("Python does not know “%1”. Did you mean “%2”?").arg(stop.name, stop.meant);
    case Stop::Cause::UnknownName:
        return Text::tr("Python does not know “%1” here. Check its spelling, and that the lines which make "
                        "it come first.")
            .arg(stop.name);
    case Stop::Cause::Global:
        return Text::tr("Line %1 changes “%2”. Add that name to the “global” line of its function.")
            .arg(line, stop.name);
    case Stop::Cause::Import:
        return Text::tr("The game needs the line “import %1” at its top.").arg(stop.name);
    case Stop::Cause::Swapped:
        return Text::tr(
            "The game looks for a row below the garden. Are the column and the row, c and r, swapped?");
    case Stop::Cause::ShortRow: return Text::tr("The row in line %1 has fewer than 16 letters.").arg(line);
    case Stop::Cause::RowCount: return Text::tr("A level needs 12 rows. Count yours.");
    case Stop::Cause::OffGarden: return Text::tr("The game looks for a cell that is outside the garden.");
    case Stop::Cause::Arguments:
        return Text::tr("“%1” gets more or fewer things in its brackets than its “def” line has.")
            .arg(stop.name);
    case Stop::Cause::TextAndNumber:
        return Text::tr("Line %1 mixes up words and numbers. Put str( ) round a number to show it, and no "
                        "quotation marks round one to count with.")
            .arg(line);
    case Stop::Cause::NegativeSleep:
        return Text::tr("The wait has become less than nothing. The gap needs a smallest value.");
    case Stop::Cause::Encoding:
        return Text::tr(
            "Python cannot read how this file was saved. Save it again as UTF-8, as Thonny and IDLE do.");
    case Stop::Cause::Shell:
        return Text::tr("This file has the words of the Shell. Save the window with your program in it.");
    case Stop::Cause::OddSign:
        return Text::tr("Line %1 has a sign or a space that only looks right. Type the line again, with "
                        "English keys.")
            .arg(line);
    case Stop::Cause::EmptyBlock:
        return Text::tr("Line %1 ends with a colon, so the lines that belong to it must start further in.")
            .arg(line);
    case Stop::Cause::NoAnswer:
        return Text::tr("Line %1 wants an answer from a function that gives none. Is its “return” missing?")
            .arg(line);
    case Stop::Cause::FontFile:
        return Text::tr("Font needs the name of a file. For “%1”, use SysFont.").arg(stop.name);
    case Stop::Cause::NotFunction:
        return Text::tr("“%1” is a variable, so it takes no brackets. If a function has that name too, "
                        "rename the variable.")
            .arg(stop.name);
    case Stop::Cause::DecimalComma:
        return Text::tr("Write the number in line %1 with a dot, as in 0.2, and not with a comma.").arg(line);
    case Stop::Cause::Unknown: break;
    }
    return Text::tr("Read the marked lines letter by letter.");
}

} // namespace garden::marking
