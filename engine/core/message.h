#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace houghlens {

/// A std::string, a string literal, or a front end's string type such as QString.
template <class Text>
concept Utf8Convertible =
    std::is_convertible_v<Text, std::string> || requires(const Text& text) { text.toStdString(); };

template <Utf8Convertible Text>
std::string toUtf8String(const Text& text)
{
    if constexpr (std::is_convertible_v<Text, std::string>) {
        return text;
    } else {
        return text.toStdString();
    }
}

/// The shortest decimal form that parses to the same value, in any locale and without an exponent.
std::string formatDecimal(double value);

/// The names, separated by commas.
std::string joinWithCommas(const std::vector<std::string>& names);

/// Marks a class whose tr() lupdate extracts; see scripts/translations.
#define HOUGHLENS_TRANSLATION_CONTEXT(name) static constexpr const char* translationContext = #name;

/// English source text with the values of its placeholders. Code without Qt creates it, and a front end
/// translates it.
class Message {
public:
    HOUGHLENS_TRANSLATION_CONTEXT(Message)

    Message() = default;
    /// Text that is shown verbatim, such as a name or text that is already translated.
    template <Utf8Convertible Text>
    Message(const Text& text) : m_arguments{toUtf8String(text)}
    {
    }

    /// `sourceText` must be a literal. %1 to %9 stand for the arguments, and %n for `count`.
    static Message tr(const char* sourceText, const char* disambiguation = nullptr, int count = -1);

    /// Returns a copy with strings or numbers appended to the arguments.
    template <class... Values>
    Message arg(const Values&... values) const
    {
        Message result = *this;
        (result.m_arguments.push_back(formatArgument(values)), ...);
        return result;
    }

    const char* getSourceText() const { return m_sourceText; }
    int getCount() const { return m_count; }

    /// Replaces the placeholders of `pattern`, a translation of the source text. Placeholders inside an
    /// argument are not expanded.
    std::string format(std::string_view pattern) const;
    /// The English text.
    std::string toString() const { return format(m_sourceText); }

private:
    template <class Value>
    static std::string formatArgument(const Value& value)
    {
        if constexpr (std::is_integral_v<Value>) {
            return std::to_string(value);
        } else if constexpr (std::is_floating_point_v<Value>) {
            return formatDecimal(value);
        } else {
            return toUtf8String(value);
        }
    }

    const char* m_sourceText = "%1";
    int m_count = -1;
    std::vector<std::string> m_arguments;
};

} // namespace houghlens
