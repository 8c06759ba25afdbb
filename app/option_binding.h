#pragma once

#include "app/command.h"

// Binds CLI11 options to Qt strings and to numbers. CLI11's own conversions depend on the locale, read a
// leading zero as octal, and have no translations. A variable keeps its value unless its option is given.
namespace houghlens {

/// `variable` is a QString or an optional one.
template <class Text>
CLI::Option* addTextOption(CLI::App& parser, const std::string& names, Text& variable, const char* valueName,
                           const QString& help)
{
    const auto assign = [&variable](const std::string& text) { variable = toQString(text); };
    return parser.add_option_function<std::string>(names, assign, help.toStdString())->type_name(valueName);
}

/// Takes one value each time that it is given.
CLI::Option* addListOption(CLI::App& parser, const std::string& names, QStringList& variable,
                           const char* valueName, const QString& help);

/// Matches in any letter case. The option's type name lists the choices, separated by '|'.
CLI::Option* addChoiceOption(CLI::App& parser, const std::string& names, QString& variable,
                             const QStringList& choices, const QString& help);

CLI::Option* addIntegerOption(CLI::App& parser, const std::string& names, std::size_t& variable, int minimum,
                              int maximum, const QString& help);

/// Accepts any finite number.
CLI::Option* addRealOption(CLI::App& parser, const std::string& names, std::optional<double>& variable,
                           const char* valueName, const QString& help);

} // namespace houghlens
