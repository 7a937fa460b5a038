#include "editor/base/progress.h"

#include <algorithm>

namespace garden {

void Progress::stopIfCancelled() const {
    if (isCancelled())
        throw WorkStopped{};
}

void Progress::step(int done, int total) const {
    stopIfCancelled();
    if (m_listener) {
        m_listener({.share = m_from + m_width * done / std::max(total, 1),
                    .done = done,
                    .total = total,
                    .sentence = m_sentence.isEmpty() ? QString() : m_sentence.arg(done).arg(total)});
    }
}

Progress Progress::stage(int index, int count) const {
    Progress part = *this;
    part.m_width = m_width / count;
    part.m_from = m_from + part.m_width * index;
    return part;
}

Progress Progress::saying(const QString& sentence) const {
    Progress same = *this;
    same.m_sentence = sentence;
    return same;
}

} // namespace garden
