#pragma once

#include "engine/core/error.h"

#include <functional>
#include <map>
#include <span>

namespace houghlens {

/// The options of training and detection. A missing name takes its default, and an unknown name is ignored,
/// so that adding a setting never invalidates stored settings.
struct Settings {
    std::string backend;
    std::map<std::string, std::string> values; ///< By SettingSpec::name, as the command line takes them.

    bool operator==(const Settings&) const = default;
};

/// One setting of a back end. The command line, the forms and the model file all read it from here.
struct SettingSpec {
    enum class Kind : std::uint8_t { Integer, Real, Choice };
    enum class Scope : std::uint8_t {
        Training, ///< Fixed once the model is trained.
        Detection ///< Stored with the model, and can be overridden when detecting.
    };

    std::string name;
    Message label;
    Message help;
    Kind kind = Kind::Integer;
    Scope scope = Scope::Training;
    double minimum = 0;
    double maximum = 0;
    std::vector<std::string> choices; ///< The value of a choice is its index.
    double defaultValue = 0;

    /// Throws an InvalidSettingError. Choices match in any letter case.
    double parseValue(const std::string& text) const;
    std::string formatValue(double value) const;

    /// Throws an InvalidSettingError.
    double getValue(const Settings& settings) const;
    void setValue(Settings& settings, double value) const { settings.values[name] = formatValue(value); }
};

class InvalidSettingError : public Error {
public:
    InvalidSettingError(const SettingSpec& spec, std::string invalidValue);

    std::string name;
    std::string value;
};

struct Preset {
    std::string name;
    Message description;
    Settings settings;
};

/// The setting that selects between eqs. 1 to 4 and eqs. 5 to 9, in the back ends that offer both.
inline constexpr const char* votingSettingName = "voting";

enum class Voting : std::uint8_t {
    Joint,   ///< All examples of a class vote into one map.
    Separate ///< One map per view, and one for the examples without a view.
};

/// The setting that is not "off" if horizontally flipped copies of the examples vote too.
inline constexpr const char* flipSettingName = "mirror";

bool usesFlippedExamples(const Settings& settings);

Voting getVoting(const Settings& settings);
void setVoting(Settings& settings, Voting voting);

/// Binds settings to the fields of a back end's options struct, whose initializers are the defaults.
template <class Options>
class SettingsTable {
public:
    /// Adds a numeric setting for the field that the chain of member pointers reaches.
    template <auto... members>
    void addNumber(SettingSpec::Scope scope, const char* name, const Message& label, double minimum,
                   double maximum, const Message& help)
    {
        using Value = std::remove_cvref_t<decltype((std::declval<Options>().*....*members))>;
        const Accessor& accessor = m_accessors.emplace_back(Accessor{
            [](const Options& options) { return static_cast<double>((options.*....*members)); },
            [](Options& options, double value) { (options.*....*members) = static_cast<Value>(value); }});
        m_specs.push_back(
            {.name = name,
             .label = label,
             .help = help,
             .kind = std::is_floating_point_v<Value> ? SettingSpec::Kind::Real : SettingSpec::Kind::Integer,
             .scope = scope,
             .minimum = minimum,
             .maximum = maximum,
             .defaultValue = accessor.get(Options())});
    }

    /// The same for an enum or bool field.
    template <auto... members>
    void addChoice(SettingSpec::Scope scope, const char* name, const Message& label,
                   std::vector<std::string> choices, const Message& help)
    {
        addNumber<members...>(scope, name, label, 0, static_cast<double>(choices.size() - 1), help);
        m_specs.back().kind = SettingSpec::Kind::Choice;
        m_specs.back().choices = std::move(choices);
    }

    std::span<const SettingSpec> getSpecs() const { return m_specs; }

    /// Throws an InvalidSettingError.
    Options readOptions(const Settings& settings) const
    {
        Options options;
        for (std::size_t i = 0; i < m_specs.size(); ++i) {
            m_accessors[i].set(options, m_specs[i].getValue(settings));
        }
        return options;
    }

    Settings makeSettings(const std::string& backend, const Options& options) const
    {
        Settings settings{.backend = backend};
        for (std::size_t i = 0; i < m_specs.size(); ++i) {
            m_specs[i].setValue(settings, m_accessors[i].get(options));
        }
        return settings;
    }

private:
    struct Accessor {
        double (*get)(const Options&);
        void (*set)(Options&, double);
    };

    std::vector<SettingSpec> m_specs;
    std::vector<Accessor> m_accessors;
};

} // namespace houghlens
