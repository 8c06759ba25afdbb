#include "engine/core/message.h"

#include <array>
#include <charconv>

namespace houghlens {

std::string formatDecimal(double value)
{
    std::array<char, 400> digits{}; // the longest double has 327 characters in fixed notation
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr};
}

std::string joinWithCommas(const std::vector<std::string>& names)
{
    std::string result;
    for (const std::string& name : names) {
        result += (&name == names.data() ? "" : ", ") + name;
    }
    return result;
}

Message Message::tr(const char* sourceText, const char* /*disambiguation*/, int count)
{
    Message message;
    message.m_sourceText = sourceText;
    message.m_count = count;
    return message;
}

std::string Message::format(std::string_view pattern) const
{
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char placeholder = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] : '\0';
        if (placeholder == 'n') {
            result += std::to_string(m_count);
            ++i;
        } else if (placeholder >= '1' && placeholder <= '9') {
            const std::size_t index = placeholder - '1';
            result += index < m_arguments.size() ? m_arguments[index] : std::string();
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace houghlens
