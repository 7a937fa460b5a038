#include "editor/scratch/kept_variables.h"

#include "editor/base/text.h"
#include "editor/packs/pack_file.h"
#include "editor/render/picture_files.h"
#include "editor/scratch/script_compiler.h"

#include <QRegularExpression>

namespace garden::scratch {
namespace {

constexpr std::array<std::pair<const char*, std::string Pack::*>, 2> storyVariables{
    {{"opening", &Pack::opening}, {"ending", &Pack::ending}}};

QString pictureVariable(const char* key) {
    return key + QString(" picture");
}

/// Scratch drops backspaces from a project as it loads it, so they are spelt as in a web address.
QString withBackspacesSpelt(QString text) {
    static const QRegularExpression looksSpelt("%(?=08|25)");
    return text.replace(looksSpelt, "%25").replace('\b', "%08");
}

QString withBackspacesRestored(QString text) {
    return text.replace("%08", "\b").replace("%25", "%");
}

} // namespace

QJsonObject keptVariables(const Pack& pack) {
    QJsonObject variables;
    for (const auto& [name, member] : storyVariables) {
        if (!(pack.*member).empty())
            variables[name] = withBackspacesSpelt(toQString(pack.*member));
    }
    for (const auto& [key, member] : pictureKeys) {
        if (!(pack.pictures.*member).empty())
            variables[pictureVariable(key)] = QString::fromLatin1(base64Of(pack.pictures.*member));
    }
    return variables;
}

void readKeptVariables(const QJsonValue& stage, ReadResult& result) {
    // Scratch keeps our ids, and a pupil's own variable of the same name has another.
    const auto take = [&](const QString& name, const std::function<void(const QString&)>& read) {
        const QJsonValue variable = stage["variables"][stageDataId(name)];
        try {
            if (variable.isArray())
                read(variable[1].toVariant().toString());
        } catch (const FileError&) {
            result.notes
                << Note{Text::later(
                            "The variable \"%1\" has been changed and cannot be read, so it was left out.")
                            .arg(verbatim(name))}
                       .asLoss();
        }
    };
    for (const auto& story : storyVariables) {
        take(story.first, [&](const QString& text) {
            result.pack.*story.second =
                readPicturesAndStory({{story.first, withBackspacesRestored(text)}}, result.notes).*
                story.second;
        });
    }
    for (const PictureKey& picture : pictureKeys) {
        take(pictureVariable(picture.key), [&](const QString& base64) {
            const QJsonObject keys{{"pictures", QJsonObject{{picture.key, base64}}}};
            result.pack.pictures.*picture.member =
                readPicturesAndStory(keys, result.notes).pictures.*picture.member;
        });
    }
}

} // namespace garden::scratch
