#pragma once

#include "editor/io/note.h"

#include <QPlainTextEdit>

namespace garden {

/// A file's text to correct, in even columns, with the place of its problem marked.
class SourceEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit SourceEditor(const QString& text);

    /// A note with no row clears the mark.
    void mark(const Note& problem);
    /// Puts the cursor at the mark.
    void goToMark();
};

} // namespace garden
