#pragma once

#include <QSettings>
#include <QStringList>

namespace garden {

/// Decides where settings go, and returns the folder for the editor's other files. Call it before any setting
/// is used. A portable copy has a folder "settings" beside its "bin", or on Windows beside the program, and
/// then keeps everything there.
QString setUpUserFolder();

inline QString classNotesFolderIn(const QString& userFolder) {
    return userFolder + "/class-notes";
}

/// A value that is kept from one run to the next. Each use looks at the disk, because another copy of the
/// editor may have changed it, so code that runs at every tick should not use one.
template <typename Value>
struct Setting {
    const char* key;

    /// Several reads that share a `store` look at the disk once.
    Value get(const Value& ifUnset = {}, const QSettings& store = QSettings()) const {
        return qvariant_cast<Value>(store.value(key, ifUnset));
    }
    void set(const Value& value) const { QSettings().setValue(key, value); }
};

/// All that the editor remembers. Users' files hold these keys and spellings, so they must never change.
namespace settings {

inline constexpr Setting<QByteArray> windowGeometry{"window/geometry"};
inline constexpr Setting<QByteArray> dockLayout{"window/layout"};
inline constexpr Setting<bool> dockLayoutIsNarrow{"window/layoutIsNarrow"};
/// "light", "dark", "high-contrast" or "system".
inline constexpr Setting<QString> look{"window/look"};
/// One of languageCodes, or empty to follow the system.
inline constexpr Setting<QString> editorLanguageCode{"window/language"};

inline constexpr Setting<bool> hatchTraps{"view/hatchTraps"};
inline constexpr Setting<bool> showLessonNotes{"view/showLessonNotes"};
inline constexpr Setting<bool> smoothPlay{"view/smoothPlay"};

/// The newest is first.
inline constexpr Setting<QStringList> recentFiles{"files/recent"};
inline constexpr Setting<QString> lastFolder{"files/folder"};
/// The Python that the teacher has picked for marking, if any.
inline constexpr Setting<QString> pythonPath{"files/python"};

/// These three are spelt as on the command line.
inline constexpr Setting<QString> exportFormat{"export/format"};
inline constexpr Setting<QString> printFormat{"print/format"};
inline constexpr Setting<QString> kitCode{"export/kitCode"};
inline constexpr Setting<int> questionSet{"export/questionSet"};
inline constexpr Setting<bool> startsWithSound{"export/startsWithSound"};
inline constexpr Setting<bool> letterPaper{"export/letterPaper"};
/// One of languageCodes, or empty to follow the editor.
inline constexpr Setting<QString> classLanguageCode{"export/language"};
/// How the web page reaches the class, and the teacher's own sentence for each such route.
inline constexpr Setting<QString> route{"export/route"};
inline constexpr Setting<QVariantMap> handInSentences{"export/handInSentences"};
/// A pack's title, and the address of its page.
inline constexpr Setting<QStringList> pageAddress{"export/pageAddress"};

} // namespace settings
} // namespace garden
