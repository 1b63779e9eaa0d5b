#include "llm/chat/ChatReply.h"

#include "core/Literals.h"

#include <array>

namespace lorewright {

QString ChatProblem::kindId() const
{
    constexpr std::array ids = {"no-connection"_L1, "wrong-key"_L1,   "too-long"_L1,
                                "cut-off"_L1,       "interrupted"_L1, "bad-json"_L1,
                                "withheld"_L1,      "stopped"_L1,     "server"_L1};
    return ids[size_t(kind)];
}

} // namespace lorewright
