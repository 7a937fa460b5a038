#include "editor/importing/pile.h"

#include "editor/base/job.h"
#include "editor/base/text.h"
#include "editor/importing/companions.h"
#include "editor/importing/pile_walk.h"
#include "editor/importing/readers.h"
#include "editor/packs/pack_file.h"

#include <mutex>

namespace garden {
namespace {

/// A class's files fit many times over. A larger pile is read in parts, so that it need not fit in memory.
constexpr qint64 mostWaitingBytes = 16 * limits::mebibyte;
/// Larger files take turns, so that more cores do not need more memory.
constexpr qint64 mostBytesToShareCores = 4 * limits::mebibyte;

void readPileFile(PileFile& file, ReadOptions options, bool keepsProgram) {
    Input& input = file.input;
    if (input.error)
        return;
    options.takeProgram = [&](const QByteArray& program, KitCode code, bool mayBeAsGiven) {
        input.code = code;
        input.mayBeAsGiven = mayBeAsGiven;
        input.programFingerprint = fingerprintOf(program);
        input.program = keepsProgram ? program : QByteArray();
    };
    try {
        input.result = readLevels(file.bytes, input.place(), options, file.nest);
    } catch (const NeedsDecision& error) {
        input.error = error.note();
        input.draft = error.draft();
    } catch (const NoLevelInParts& error) {
        input.error = error.note();
        input.result.parts = error.parts();
    } catch (const FileError& error) {
        input.error = error.note();
    } catch (const std::bad_alloc&) {
        input.error = Note{Text::later("There is not enough memory to read it.")};
    }
    // What is true of an entry is not true of its archive.
    if (!input.entry.isEmpty())
        input.result.isPackFile = input.result.isBareRows = false;
}

class PileReader {
public:
    explicit PileReader(const PileOptions& options)
        : m_options(options), m_walk(options, [this](PileFile file) { add(std::move(file)); }) {}

    template <typename Source>
    QList<Input> read(const Source& source) {
        m_walk.walk(source);
        readWaiting();
        return m_bundles.withoutRepeats(std::move(m_inputs));
    }

private:
    void add(PileFile file) {
        m_bundles.notice(file.input, file.bytes);
        m_waitingBytes += file.bytes.size();
        m_waiting.push_back(std::move(file));
        if (m_waitingBytes > mostWaitingBytes)
            readWaiting();
    }

    void readWaiting() {
        const int count = static_cast<int>(m_waiting.size());
        int done = static_cast<int>(m_inputs.size());
        const int total = done + count + m_walk.filesAhead();
        const Progress files = m_options.reading.progress.saying(Text::tr("Reading file %1 of %2…"));
        ReadOptions reading = m_options.reading;
        if (total > 1)
            reading.progress = reading.progress.silent();

        std::mutex largeFile;
        std::mutex counting;
        const auto readOne = [&](int index) {
            PileFile& file = m_waiting[index];
            std::unique_lock turn(largeFile, std::defer_lock);
            if (file.bytes.size() > mostBytesToShareCores)
                turn.lock();
            readPileFile(file, reading, m_options.keepsPrograms);
            const std::lock_guard lock(counting);
            files.step(++done, total);
        };
        forEachInParallel(count, readOne, m_options.threads);

        for (PileFile& file : m_waiting)
            m_inputs << std::move(file.input);
        m_waiting.clear();
        m_waitingBytes = 0;
    }

    const PileOptions& m_options;
    PileWalk m_walk;
    BundleRepeatFilter m_bundles;
    std::vector<PileFile> m_waiting;
    qint64 m_waitingBytes = 0;
    QList<Input> m_inputs;
};

} // namespace

QList<Note> Input::errors() const {
    QList<Note> all = error && result.parts.empty() ? QList{*error} : QList<Note>();
    for (const ReadPart& part : result.parts) {
        if (part.error)
            all << part.labelledError();
    }
    return all;
}

void Input::mend(ReadResult mended) {
    result = std::move(mended);
    result.draft.reset();
    error.reset();
    draft.reset();
}

QByteArray sampleOf(const QByteArray& start, qint64 size) {
    return fingerprintOf(start.left(sampleBytes) + QByteArray::number(size));
}

void fillGapsAroundLevels(Pack& target, const Pack& other) {
    for (std::string Pack::*words : {&Pack::title, &Pack::author, &Pack::opening, &Pack::ending}) {
        if ((target.*words).empty())
            target.*words = other.*words;
    }
    for (const PictureKey& picture : pictureKeys) {
        if ((target.pictures.*picture.member).empty())
            target.pictures.*picture.member = other.pictures.*picture.member;
    }
}

Pack joinInputs(const QList<Input>& inputs) {
    Pack joined;
    for (const Input& input : inputs) {
        const Pack& pack = input.result.pack;
        fillGapsAroundLevels(joined, pack);
        joined.levels.insert(joined.levels.end(), pack.levels.begin(), pack.levels.end());
    }
    return joined;
}

std::optional<Note> noteOnStoryLeftOut(const Pack& source, const Pack& taker) {
    Pack both = source.withLevels({});
    fillGapsAroundLevels(both, taker);
    if (both.pictures == taker.pictures && both.opening == taker.opening && both.ending == taker.ending)
        return std::nullopt;
    return Note{Text::later("Only its levels were taken. Its own pictures or its story belong to its pack.")};
}

QList<Input> readPile(const QStringList& paths, const PileOptions& options) {
    return PileReader(options).read(paths);
}

QList<Input> readPileInMemory(const NamedFile& file, const PileOptions& options) {
    return PileReader(options).read(file);
}

} // namespace garden
