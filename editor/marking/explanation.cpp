#include "editor/marking/explanation.h"

#include <QSet>

namespace garden::marking {

QHash<QString, QString> likeliestNames(const NameVotes& votes) {
    QList<std::pair<QString, QString>> pairs = votes.keys();
    std::ranges::stable_sort(pairs, std::greater(), [&](const auto& pair) { return votes.value(pair); });
    QHash<QString, QString> names;
    QSet<QString> taken;
    for (const auto& [name, cards] : std::as_const(pairs)) {
        if (!names.contains(name) && !taken.contains(cards)) {
            names[name] = cards;
            taken << cards;
        }
    }
    return names;
}

} // namespace garden::marking
