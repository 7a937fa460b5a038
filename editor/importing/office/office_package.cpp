#include "editor/importing/office/office_package.h"

#include "editor/base/text.h"
#include "editor/base/xml_walk.h"
#include "editor/importing/companions.h"

#include <QDir>
#include <QUrl>

namespace garden {
namespace {

/// -1 if it is not there. Capitals do not count in the name of a part.
qsizetype indexOfPart(const Archive& archive, const QString& name) {
    const QStringList& names = archive.names();
    const auto part = std::ranges::find_if(
        names, [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
    return part == names.end() ? -1 : part - names.begin();
}

} // namespace

QByteArray officePart(Archive& archive, const QString& name) {
    const qsizetype index = indexOfPart(archive, name);
    if (index < 0)
        throw FileError(
            Text::later("The document is damaged: its part \"%1\" is missing.").arg(verbatim(name.left(80))));
    return archive.read(index);
}

Relationships::Relationships(Archive& archive, const QString& part) {
    const QString folder = folderOf(part);
    const qsizetype index = indexOfPart(archive, folder + "_rels/" + fileNameOf(part) + ".rels");
    if (index < 0)
        return;
    XmlWalk{[&](QStringView, const QXmlStreamAttributes& attributes) {
        const QString target = QUrl::fromPercentEncoding(attributeOf(attributes, u"Target").toUtf8());
        const QString name = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target);
        m_byId.insert(attributeOf(attributes, u"Id"), name);
        m_byType.insert(attributeOf(attributes, u"Type").section('/', -1), name);
        return true;
    }}.run(archive.read(index));
}

QString Relationships::take(const QXmlStreamAttributes& attributes) {
    // A slide also has an id of its own, with no prefix.
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == u"id" && m_byId.contains(attribute.value().toString()))
            return m_byId.take(attribute.value().toString());
    }
    return {};
}

} // namespace garden
