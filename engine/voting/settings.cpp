#include "engine/voting/settings.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace houghlens {
namespace {

Message describeInvalidSetting(const SettingSpec& spec, const std::string& value)
{
    switch (spec.kind) {
    case SettingSpec::Kind::Choice:
        return Message::tr("%1 must be one of %2, not \"%3\".")
            .arg(spec.name, joinWithCommas(spec.choices), value);
    case SettingSpec::Kind::Real:
        return Message::tr("%1 must be a number from %2 to %3, not \"%4\".")
            .arg(spec.name, spec.minimum, spec.maximum, value);
    case SettingSpec::Kind::Integer:
        break;
    }
    return Message::tr("%1 must be an integer from %2 to %3, not \"%4\".")
        .arg(spec.name, spec.minimum, spec.maximum, value);
}

} // namespace

InvalidSettingError::InvalidSettingError(const SettingSpec& spec, std::string invalidValue)
    : Error(describeInvalidSetting(spec, invalidValue)), name(spec.name), value(std::move(invalidValue))
{
}

double SettingSpec::parseValue(const std::string& text) const
{
    std::string token = text;
    token.erase(token.find_last_not_of(" \t") + 1).erase(0, token.find_first_not_of(" \t+"));
    if (kind == Kind::Choice) {
        std::ranges::transform(token, token.begin(), [](char c) {
            return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        });
        const auto choice = std::ranges::find(choices, token);
        if (choice == choices.end()) {
            throw InvalidSettingError(*this, text);
        }
        return static_cast<double>(choice - choices.begin());
    }
    double value = 0;
    const char* end = token.data() + token.size();
    const std::from_chars_result parsed = std::from_chars(token.data(), end, value);
    if (parsed.ec != std::errc() || parsed.ptr != end || !(value >= minimum && value <= maximum) ||
        (kind == Kind::Integer && value != std::floor(value))) {
        throw InvalidSettingError(*this, text);
    }
    return value;
}

std::string SettingSpec::formatValue(double value) const
{
    return kind == Kind::Choice ? choices.at(static_cast<std::size_t>(value)) : formatDecimal(value);
}

double SettingSpec::getValue(const Settings& settings) const
{
    const auto entry = settings.values.find(name);
    return entry == settings.values.end() ? defaultValue : parseValue(entry->second);
}

bool usesFlippedExamples(const Settings& settings)
{
    const auto entry = settings.values.find(flipSettingName);
    return entry != settings.values.end() && entry->second != "off";
}

Voting getVoting(const Settings& settings)
{
    const auto entry = settings.values.find(votingSettingName);
    return entry != settings.values.end() && entry->second == "separate" ? Voting::Separate : Voting::Joint;
}

void setVoting(Settings& settings, Voting voting)
{
    settings.values[votingSettingName] = voting == Voting::Separate ? "separate" : "joint";
}

} // namespace houghlens
