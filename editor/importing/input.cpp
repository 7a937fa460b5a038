#include "editor/importing/input.h"

namespace garden {

void Input::mend(ReadResult mended) {
    result = std::move(mended);
    result.draft.reset();
    error.reset();
    draft.reset();
}

Pack joinInputs(const QList<Input>& inputs) {
    Pack joined;
    for (const Input& input : inputs) {
        const Pack& pack = input.result.pack;
        if (joined.title.empty())
            joined.title = pack.title;
        if (joined.author.empty())
            joined.author = pack.author;
        joined.levels.insert(joined.levels.end(), pack.levels.begin(), pack.levels.end());
    }
    return joined;
}

} // namespace garden
