#pragma once

#include "core/Result.h"

#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

#include <array>
#include <memory>

/// Ownership for PCRE2's objects. The 16-bit library reads a QString's data as it is.
namespace lorewright::pcre2 {

struct Free {
    void operator()(pcre2_code *code) const { pcre2_code_free(code); }
    void operator()(pcre2_match_data *data) const { pcre2_match_data_free(data); }
    void operator()(pcre2_match_context *context) const { pcre2_match_context_free(context); }
};

using Code = std::unique_ptr<pcre2_code, Free>;
using MatchData = std::unique_ptr<pcre2_match_data, Free>;
using MatchContext = std::unique_ptr<pcre2_match_context, Free>;

inline PCRE2_SPTR units(QStringView text)
{
    return reinterpret_cast<PCRE2_SPTR>(text.isNull() ? u"" : text.utf16());
}

inline Result<Code> compile(const QString &source, uint32_t options)
{
    int error = 0;
    PCRE2_SIZE offset = 0;
    if (Code code{pcre2_compile(units(source), size_t(source.size()), options, &error, &offset, nullptr)})
        return code;
    std::array<char16_t, 256> message{};
    pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR *>(message.data()), message.size());
    return failure(ErrorKind::Input, QString::fromUtf16(message.data()));
}

inline MatchData makeMatchData(const pcre2_code *code)
{
    return MatchData(pcre2_match_data_create_from_pattern(code, nullptr));
}

} // namespace lorewright::pcre2
