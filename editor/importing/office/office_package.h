#pragma once

#include "editor/base/archive.h"

#include <QHash>

class QXmlStreamAttributes;

/// The parts of a Word, Excel or PowerPoint file. They may have any names: Word Online calls the body
/// document2.xml. So each is found through the relationships of another. The functions throw FileError.
namespace garden {

QByteArray officePart(Archive& archive, const QString& name);

class Relationships {
public:
    /// Those of the package itself, if `part` is empty.
    Relationships(Archive& archive, const QString& part);

    /// The part that an element's r:id points to. Each is given once, so that a small file cannot ask for
    /// endless work. Empty if there is none.
    QString take(const QXmlStreamAttributes& attributes);
    /// `type` is the last word of the type's address: "officeDocument". Empty if there is none.
    QString ofType(const QString& type) const { return m_byType.value(type); }

private:
    QHash<QString, QString> m_byId;
    QHash<QString, QString> m_byType;
};

} // namespace garden
