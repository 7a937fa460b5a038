#include "editor/kit/kit_writer.h"

#include "editor/base/archive.h"
#include "editor/base/file_names.h"
#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/kit/kit_costumes.h"
#include "editor/kit/kit_pages.h"
#include "editor/kit/step_files.h"
#include "editor/kit/step_values.h"
#include "editor/packs/pack_file.h"
#include "editor/paper/booklet.h"
#include "editor/scratch/scratch_writer.h"

namespace garden {
namespace {

QString kitPdfName(KitPart part) {
    return keywords::spell(std::array{"cards.pdf", "questions.pdf", "notes.pdf"}, part);
}

kit::Kit kitForClass(const Pack& pack, const WriteOptions& options) {
    requireFont();
    const InLanguage forClass(options.language);
    return {pack, options};
}

Booklet kitBooklet(const kit::Kit& kit, KitPart part) {
    const InLanguage forClass(kit.language);
    switch (part) {
    case KitPart::Cards: return kit::cardPages(kit);
    case KitPart::Questions: return kit::questionPages(kit);
    case KitPart::Notes: break;
    }
    return kit::notePages(kit);
}

QList<scratch::Costume> costumesForClass(const kit::Kit& kit) {
    const InLanguage forClass(kit.language);
    return kit::kitCostumes(kit.artwork);
}

QList<NamedFile> kitSteps(const kit::Kit& kit, KitCode code, const QList<scratch::Costume>& costumes) {
    const InLanguage forClass(kit.language);
    const kit::KitLevels& levels = kit.levels;
    const kit::StepSource source(code, levels);
    QList<NamedFile> files;
    for (const kit::Step step : kit::allSteps) {
        if (code != KitCode::Scratch) {
            files << NamedFile{kit::stepFileName(code, step), kit::pythonStep(source, step)};
            continue;
        }
        files << NamedFile{kit::stepFileName(code, step),
                           kit::scratchStep(source.changeAt(step), step, levels, costumes)};
        // As Scratch exports a list: a last line end would import as one more item.
        for (const kit::LevelList& list : kit::listsFilledAt(step, levels))
            files << NamedFile{list.fileName, list.items.join("\r\n").toUtf8()};
    }
    return files;
}

} // namespace

kit::Kit::Kit(const Pack& pack, const WriteOptions& options)
    : title(packTitle(pack)), paper(options.handouts.paper), language(options.language),
      code(options.kit.code.value_or(KitCode::Scratch)),
      levels(pack), artwork{sceneryCalled(levels.scenery()), pack.pictures},
      questionSet(options.seed.value_or(1)), questions(makeQuestions(levels, code, questionSet)) {}

Output writeKit(const Pack& pack, const WriteOptions& options) {
    const kit::Kit kit = kitForClass(pack, options);
    const QList<KitPart> parts = KitOptions().printed;
    const int stages = static_cast<int>(parts.size()) + 1;
    // The kit's own notes name the built-in levels in the class's language, and these are for the teacher.
    Output output{.notes = kit::KitLevels(pack).notes()};
    QList<NamedFile> files;
    for (const KitPart part : parts) {
        const Output pdf =
            writePdf(kitBooklet(kit, part), options.progress.stage(static_cast<int>(files.size()), stages));
        files << NamedFile{kitPdfName(part), pdf.bytes};
        // Each has the pack's title at its foot, and would say the same of it.
        for (const Note& note : pdf.notes) {
            if (!output.notes.contains(note))
                output.notes << note;
        }
    }
    // The steps hold only rows. With this, a kit that is read gives the whole pack.
    files << NamedFile{kitPackName, packFileBytes(pack)};
    const QList<scratch::Costume> costumes = costumesForClass(kit);
    for (const scratch::Costume& costume : costumes)
        files << NamedFile{"costumes/" + costume.name + ".svg", costume.bytes};
    for (const KitCode code : allKitCodes) {
        options.progress.stage(stages - 1, stages).step(static_cast<int>(code), kitCodeWords.size());
        if (options.kit.code.value_or(code) == code)
            files << kitSteps(kit, code, costumes);
    }
    if (kit.code == KitCode::Scratch && isTooFastForScratch(kit.levels.rules(), kit.levels.first().grid))
        output.notes << Note{
            Text::later("Scratch makes at most 30 moves a second, so the snake will be slower there.")};
    output.bytes = zipFiles(std::move(files), options.progress);
    return output;
}

Booklet kitPages(const Pack& pack, const WriteOptions& options) {
    kit::Kit kit = kitForClass(pack, options);
    kit.cardSteps.removeIf(
        [&](kit::Step step) { return step < options.kit.firstCard || step > options.kit.lastCard; });
    Booklet all{.title = kit.title, .paper = kit.paper, .language = kit.language};
    if (const int taken = kit.levels.takenCount(); taken < pack.levelCount()) {
        all.caveat =
            (taken == 0
                 ? Text::tr("None of these levels fits the kit, so built-in ones stand in.")
                 : Text::tr("The kit takes %1 of these %n levels. The teacher's notes name the others.",
                            nullptr, pack.levelCount())
                       .arg(taken)) +
            ' ' + Text::tr("It needs levels that can be played, are 16×12, and have no portals but O.");
        if (pack.hasLevelForTwo())
            all.caveat += ' ' + Text::tr("It takes only one level for two.");
    }
    if (pack.hasPuzzle()) {
        const QString onPuzzles = Text::tr("The kit plays a puzzle with random apples in place of its own, "
                                           "and leaves it out if one could land in a trap.");
        all.caveat = QString(all.caveat + ' ' + onPuzzles).trimmed();
    }
    for (const KitPart part : options.kit.printed) {
        for (const Booklet::Page& page : kitBooklet(kit, part).pages)
            all.pages << Booklet::Page{kitPartTitle(part), page.caption, page.draw};
    }
    return all;
}

QString kitPartTitle(KitPart part) {
    switch (part) {
    case KitPart::Cards: return Text::tr("Cards");
    case KitPart::Questions: return Text::tr("Questions");
    case KitPart::Notes: return Text::tr("Teacher's notes");
    }
    return {};
}

} // namespace garden
