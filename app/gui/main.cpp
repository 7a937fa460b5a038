#include "app/gui/main_window.h"
#include "app/gui/menus/language_menu.h"
#include "app/gui/termination.h"
#include "editor/base/language.h"
#include "editor/base/settings.h"
#include "editor/base/text.h"
#include "editor/ui/common/look.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>
#include <QLibrary>

#include <future>

namespace {

/// Ends the program after --help, --version or wrong usage.
QStringList filesToOpen() {
    using garden::Text;
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Paint levels for Snake, play them, and hand them to your class."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Text::tr("Packs or levels to open. Several become one pack."),
                                 "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        qCritical().noquote() << parser.errorText();
        std::exit(2);
    }
    parser.process(QCoreApplication::arguments());
    return parser.positionalArguments();
}

bool asksOnlyForText(int argc, char* argv[]) {
    const QByteArrayList flags{"-h", "--help", "--help-all", "-v", "--version"};
    return std::any_of(argv + 1, argv + argc, [&](const char* argument) { return flags.contains(argument); });
}

/// Has another core read fontconfig's settings, where the system uses it, while Qt starts. That thread must
/// not touch Qt, which would take it for the main one.
std::future<void> readFontSettingsAhead() {
    const QFunctionPointer read = QLibrary::resolve("fontconfig", 1, "FcInit");
    return read == nullptr ? std::future<void>() : std::async(std::launch::async, read);
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setOrganizationName("snakegarden");
    QCoreApplication::setApplicationName("snakegarden");
    QCoreApplication::setApplicationVersion(GARDEN_VERSION);
    if (asksOnlyForText(argc, argv)) {
        // These must work without a display.
        const QCoreApplication application(argc, argv);
        filesToOpen();
    }

    // Finding fonts would be a sixth of the launch.
    const auto fontSettings = readFontSettingsAhead();
    const QApplication application(argc, argv);
    const auto fonts = std::async(std::launch::async, [] { return QFontDatabase::families(); });
    const QString userFolder = garden::setUpUserFolder();
    garden::installTranslator();
    garden::setEditorLanguage(garden::chosenLanguage());
    const QStringList files = filesToOpen();
    QApplication::setWindowIcon(QPixmap::fromImage(
        QImage(":/icons/snakegarden.png", "PNG").scaledToWidth(128, Qt::SmoothTransformation)));
    std::optional<garden::MainWindow> window;
    garden::buildInLook(garden::lookInSettings(), [&] { window.emplace(); });
    window->show();
    window->files().keepRecoveryIn(userFolder + "/recovery");
    window->files().keepClassNotesIn(garden::classNotesFolderIn(userFolder));
    garden::actBeforeTermination(*window, [&] { window->files().keepWorkNow(); });
    if (files.isEmpty())
        window->files().reopenLastPack();
    else
        window->files().open(files);
    window->files().offerRecovery();
    return QApplication::exec();
}
