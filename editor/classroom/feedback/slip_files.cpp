#include "editor/classroom/feedback/slip_files.h"

#include "editor/base/archive.h"
#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/classroom/pupils/pupil_names.h"

#include <QDir>

namespace garden {
namespace {

FileStates filesOfFolder(const QString& folder) {
    FileStates files;
    for (const QString& name :
         QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        if (!isLitter(name))
            files.insert(folder + '/' + name, fingerprintOfFile(folder + '/' + name));
    }
    return files;
}

/// One for each pupil, in order, with no name yet.
QList<NamedFile> pdfForEach(const SlipSet& slips, QList<Note>& notes, const Progress& progress) {
    QList<Booklet> booklets;
    for (const PupilSlips& pupil : slips.pupils)
        booklets << slipPages(slips.title, {pupil}, slips.paper);
    QList<NamedFile> files;
    for (const Output& pdf : writePdfs(booklets, progress)) {
        files << NamedFile{{}, pdf.bytes};
        notes << pdf.notes;
    }
    return files;
}

Delivery zipForMoodle(SlipSet slips, const QString& path, const Progress& progress) {
    Delivery delivery;
    slips.pupils = pupilsInMoodle(slips.pupils);
    QList<NamedFile> files = pdfForEach(slips, delivery.notes, progress);
    const InLanguage forClass(slips.pupils.value(0).language);
    for (qsizetype index = 0; index < files.size(); ++index)
        files[index].name =
            slips.pupils[index].moodlePrefix + safeFileStem(Text::tr("Feedback"), "feedback") + ".pdf";
    delivery.files << NamedFile{path, zipFiles(std::move(files), progress)};
    return delivery;
}

Delivery folderOfSlips(const SlipSet& slips, const QString& path, const QSet<QByteArray>& written,
                       const Progress& progress) {
    Delivery delivery{.folder = path};
    delivery.files = pdfForEach(slips, delivery.notes, progress);
    delivery.consent = filesOfFolder(path);
    delivery.consent.removeIf([&](FileStates::iterator file) { return !written.contains(*file); });
    delivery.obsolete = delivery.consent;
    QSet<QString> stems;
    for (NamedFile& file : delivery.files) {
        const QString usual =
            safeFileStem(slips.pupils[stems.size()].name, safeFileStem(Text::tr("Whose is this?"), "pupil"));
        QString stem = usual;
        for (int number = 2; stems.contains(stem); ++number)
            stem = usual + '-' + QString::number(number);
        stems << stem;
        file.name = path + '/' + stem + ".pdf";
        delivery.obsolete.remove(file.name);
    }
    return delivery;
}

} // namespace

QString folderForSlips(const QString& wanted, const QSet<QByteArray>& written) {
    for (int number = 1;; ++number) {
        QString folder = number == 1 ? wanted : wanted + ' ' + QString::number(number);
        const auto isOurs = [&](const QByteArray& fingerprint) { return written.contains(fingerprint); };
        if (!QFileInfo(folder).isFile() && std::ranges::all_of(filesOfFolder(folder), isOurs))
            return folder;
    }
}

Delivery deliveryOfSlips(const SlipSet& slips, SlipFiles files, const QString& path,
                         const QSet<QByteArray>& written, const Progress& progress) {
    switch (files) {
    case SlipFiles::OneEach: return folderOfSlips(slips, path, written, progress);
    case SlipFiles::ForMoodle: return zipForMoodle(slips, path, progress);
    case SlipFiles::OneForAll: break;
    }
    const Output pdf = writePdf(slipPages(slips.title, slips.pupils, slips.paper), progress);
    return {.files = {{path, pdf.bytes}}, .notes = pdf.notes};
}

QList<PupilSlips> pupilsInMoodle(const QList<PupilSlips>& pupils) {
    const auto accountOf = [](const PupilSlips& pupil) {
        return pupil.moodlePrefix.section("_assignsubmission_", 0, 0);
    };
    QHash<QString, int> counts;
    for (const PupilSlips& pupil : pupils)
        ++counts[accountOf(pupil)];
    QList<PupilSlips> sent = pupils;
    sent.removeIf([&](const PupilSlips& pupil) {
        return pupil.moodlePrefix.isEmpty() ||
               (counts[accountOf(pupil)] > 1 && keyOfName(pupil.name) != keyOfName(pupil.moodleName));
    });
    return sent;
}

} // namespace garden
