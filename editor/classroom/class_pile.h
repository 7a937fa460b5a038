#pragma once

#include "editor/classroom/pupils/origin.h"
#include "editor/importing/pile.h"
#include "editor/marking/marked_game.h"

#include <QMap>

namespace garden {

/// A file of a class's pile, or one answer of a form, with what it holds and where it came from. None of it
/// depends on the teacher.
struct ClassFile {
    Input input;
    FileOrigin origin;
    /// Such as "Row 7", if it is one answer of a file with several pupils' work.
    LaterText part;
    /// As ReadPart::context. It is for the teacher alone.
    QString context;
    /// As AnswerName::isInDoubt.
    bool isSenderInDoubt = false;
    /// As ClassNotes::Item::content and levelContent.
    QByteArray content;
    QList<QByteArray> levelContents;
    /// A file that the import preview can mend. Its content is that of its text, which mending leaves as it
    /// is.
    bool hasDraft = false;
    /// Set by markGames(), if the file is a game.
    std::shared_ptr<const marking::MarkedGame> game;
    /// When that file, or the archive that it is in, was last written.
    qint64 savedAtSeconds = 0;

    /// `folders` are the teacher's answers, as in ClassNotes.
    const Sender& sender(const QMap<QString, bool>& folders) const;
};

using ClassPile = QList<ClassFile>;

ClassPile classPileOf(QList<Input> inputs);

/// Plays the Scratch projects whose inputs have kept them, on every core. One that is no game that we can
/// mark stays a file of levels, if it has any.
void markGames(ClassPile& pile, const Progress& progress = {});
/// The Python games, which markGames() has left as not run. Throws FileError if that Python does not start.
void runPythonGames(ClassPile& pile, const marking::Python& python, const Progress& progress = {});
bool isNotRun(const ClassFile& file);

/// What follows the file's name in the name of a level that has none of its own: "", or " 2".
std::optional<QString> endOfFileName(const Level& level, const QString& file);
/// Such a level, as it would be called in another file.
SharedLevel inOtherFile(const SharedLevel& level, const QString& from, const QString& to);

/// Whether one name is the other below more folders, as in a zip and the folder that it unpacks to.
bool isSameFileOfPile(const QString& one, const QString& other);

} // namespace garden
