#pragma once

#include "app/cli/cli.h"

#include <QBuffer>

namespace garden {

struct CliResult {
    int code;
    QByteArray out;
    QString err;
};

inline CliResult cli(const QStringList& arguments, QByteArray input = {},
                     const QString& classNotesFolder = {}) {
    QBuffer in(&input);
    QBuffer out;
    QBuffer err;
    for (QBuffer* buffer : {&in, &out, &err})
        buffer->open(QIODevice::ReadWrite);
    const ExitCode code = runCli(arguments, {in, out, err, false, classNotesFolder});
    return {static_cast<int>(code), out.data(), QString::fromUtf8(err.data())};
}

} // namespace garden
