#include "app/option_binding.h"

#include <cmath>

namespace houghlens {

CLI::Option* addListOption(CLI::App& parser, const std::string& names, QStringList& variable,
                           const char* valueName, const QString& help)
{
    return parser.add_option(names)
        ->description(help.toStdString())
        ->type_name(valueName)
        ->take_all()
        ->each([&variable](const std::string& text) { variable.append(toQString(text)); });
}

CLI::Option* addChoiceOption(CLI::App& parser, const std::string& names, QString& variable,
                             const QStringList& choices, const QString& help)
{
    const auto normalizeChoice = [choices](const std::string& text) {
        const QString choice = toQString(text).toLower();
        if (!choices.contains(choice)) {
            throw CLI::ValidationError(Cli::tr("must be one of %1, not \"%2\".")
                                           .arg(choices.join(", "), toQString(text))
                                           .toStdString());
        }
        return choice.toStdString();
    };
    return addTextOption(parser, names, variable, qPrintable(choices.join(u'|')), help)
        ->transform(normalizeChoice);
}

CLI::Option* addIntegerOption(CLI::App& parser, const std::string& names, std::size_t& variable, int minimum,
                              int maximum, const QString& help)
{
    const auto normalizeInteger = [minimum, maximum](const std::string& text) {
        bool isInteger = false;
        const int value = toQString(text).toInt(&isInteger);
        if (!isInteger || value < minimum || value > maximum) {
            throw CLI::ValidationError(Cli::tr("must be an integer from %1 to %2, not \"%3\".")
                                           .arg(minimum)
                                           .arg(maximum)
                                           .arg(toQString(text))
                                           .toStdString());
        }
        return std::to_string(value);
    };
    return parser.add_option(names, variable, help.toStdString())
        ->type_name("N")
        ->transform(normalizeInteger);
}

CLI::Option* addRealOption(CLI::App& parser, const std::string& names, std::optional<double>& variable,
                           const char* valueName, const QString& help)
{
    const auto assign = [&variable](const std::string& text) {
        bool isNumber = false;
        variable = toQString(text).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(*variable)) {
            throw CLI::ValidationError(
                Cli::tr("must be a number, not \"%1\".").arg(toQString(text)).toStdString());
        }
    };
    return parser.add_option(names)->description(help.toStdString())->type_name(valueName)->each(assign);
}

} // namespace houghlens
