#pragma once

#include <QString>

namespace garden::marking {

/// Why a Python game was not run, or went no further.
struct Stop {
    enum class Kind {
        /// Python's own, which the pupil saw too.
        Error,
        /// The guards refuse a line.
        NotAllowed,
        /// The stand-ins lack a call.
        NotKnown,
    };

    // clang-format off
    /// What the child did to get an error.
    enum class Cause {
        Unknown, Colon, Comma, Bracket, Quote, Indentation, Equals, Misspelt, UnknownName, Global, Import,
        Swapped, ShortRow, RowCount, OffGarden, Arguments, TextAndNumber, NegativeSleep,
        Encoding, Shell, OddSign, EmptyBlock, NoAnswer, FontFile, NotFunction, DecimalComma
    };
    // clang-format on

    Kind kind = Kind::Error;
    /// Counted from 1. It is 0 if Python named none.
    int line = 0;
    /// As Python gave it: "NameError: name 'scroe' is not defined".
    QString message;
    Cause cause = Cause::Unknown;
    /// Where to mend it, which may be far from where Python noticed.
    int causeLine = 0;
    /// The word that it is about, and for a slip, the one that was meant.
    QString name;
    QString meant;
};

} // namespace garden::marking
