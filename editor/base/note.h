#pragma once

#include <QList>
#include <QString>

#include <stdexcept>

namespace garden {

/// A sentence about a file, for the user.
struct Note {
    QString message;
    /// The place in the file, from 1; 0 where there is none.
    int row = 0;
    int column = 0;
    /// Something in the file was left out, which matters more than a guess.
    bool isLoss = false;

    Note asLoss() const { return {message, row, column, true}; }

    /// "FILE: message" or "FILE:ROW:COLUMN: message".
    QString located(const QString& file) const {
        if (row == 0)
            return file + ": " + message;
        return QString("%1:%2:%3: %4").arg(file, QString::number(row), QString::number(column), message);
    }
};

/// Why a file could not be read, made or written.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message, int row = 0, int column = 0)
        : std::runtime_error(message.toStdString()), m_note{message, row, column} {}

    explicit FileError(const Note& note) : FileError(note.message, note.row, note.column) {}

    const Note& note() const { return m_note; }
    QString message() const { return m_note.message; }

private:
    Note m_note;
};

} // namespace garden
