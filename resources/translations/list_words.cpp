// Prints the words of our games, scripts, blocks and levels as C++, which is what lupdate can read.
#include "editor/base/resources.h"
#include "editor/packs/shipped_packs.h"
#include "editor/scratch/block_words.h"
#include "editor/scratch/script_text.h"

#include <QCoreApplication>
#include <QDir>
#include <QTextStream>
#include <QTranslator>

namespace {

/// Translates nothing, and prints all that it is asked for.
class WordPrinter : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment,
                      int /*count*/) const override {
        const auto quoted = [](QString text) -> QString {
            return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
        };
        if (!m_file.isEmpty() && !QString(context).startsWith('Q') && QString(context) != "garden::Text") {
            QTextStream(stdout) << "//: " << m_file << "\nQT_TRANSLATE_NOOP3(" << quoted(context) << ", "
                                << quoted(source) << ", " << quoted(comment) << ");\n";
        }
        return {};
    }

    void setFile(const QString& name) { m_file = name; }

private:
    QString m_file;
};

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    WordPrinter printer;
    QCoreApplication::installTranslator(&printer);
    for (const char* folder : {":/games", ":/kit", ":/scratch", ":/levels"}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            printer.setFile(file.filePath().mid(2));
            if (file.suffix() == "snakepack")
                garden::shippedPack(file.baseName());
            else
                garden::translatedResource(file.filePath());
        }
    }
    printer.setFile("As in Scratch itself");
    QStringList blocks = garden::scratch::blockKinds().keys();
    blocks.sort();
    for (const QString& words : std::as_const(blocks))
        garden::scratch::blockWording(words);
}
