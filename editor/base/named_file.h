#pragma once

#include <QByteArray>
#include <QString>

namespace garden {

struct NamedFile {
    QString name;
    QByteArray bytes;
};

} // namespace garden
