#pragma once

#include "editor/classroom/feedback/slips.h"
#include "editor/exporting/write_guard.h"

#include <QSet>

/// The files that slips are saved as. Only the one to cut up holds more than one pupil. All throw FileError.
namespace garden {

enum class SlipFiles { OneForAll, OneEach, ForMoodle };

struct SlipSet {
    QString title;
    QList<PupilSlips> pupils;
    Paper paper = Paper::A4;
};

/// `wanted`, unless something is in it that is not among the slips that were `written`. Then it is a new
/// folder beside it, since an old slip must not be sent, and nothing of the teacher's may be deleted.
QString folderForSlips(const QString& wanted, const QSet<QByteArray>& written);

/// `path` is the PDF, the zip, or a folder from folderForSlips(), whose `written` slips are replaced or
/// deleted.
Delivery deliveryOfSlips(const SlipSet& slips, SlipFiles files, const QString& path,
                         const QSet<QByteArray>& written = {}, const Progress& progress = {});

/// Those whose slips the zip for Moodle has. An account that two pupils have used gets only its owner's.
QList<PupilSlips> pupilsInMoodle(const QList<PupilSlips>& pupils);

} // namespace garden
