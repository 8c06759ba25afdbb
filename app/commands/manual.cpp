#include "app/option_binding.h"

namespace houghlens {
namespace {

QString escapeRoff(const std::string& text)
{
    return "\\&" + toQString(text).replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\n', "\n.br\n\\&");
}

/// Such as "-o" and "--output"; none for a positional argument.
QStringList getOptionNames(const CLI::Option& option)
{
    return option.nonpositional() ? toQString(option.get_name(false, true)).split(u',') : QStringList();
}

QStringList formatManOptions(const CLI::App& parser)
{
    QStringList lines;
    for (const CLI::Option* option : parser.get_options()) {
        if (option != parser.get_help_ptr()) {
            const std::string value = option->get_type_name().empty() ? "" : ' ' + option->get_type_name();
            lines << ".TP"
                  << ".B " + escapeRoff(option->get_name(!option->nonpositional(), true) + value)
                  << escapeRoff(option->get_description());
        }
    }
    return lines;
}

QString formatManPage(const CLI::App& program)
{
    QStringList lines = {QString(R"(.TH HOUGHLENS 1 "" "HoughLens %1")").arg(HOUGHLENS_VERSION),
                         ".SH NAME",
                         "houghlens \\- " +
                             Cli::tr("train an object detector and see why each detection fired"),
                         ".SH SYNOPSIS",
                         escapeRoff("houghlens [PATH] [--demo]\nhoughlens SUBCOMMAND ..."),
                         ".SH DESCRIPTION",
                         escapeRoff(program.get_description()),
                         ".PP",
                         escapeRoff(program.get_footer())};
    lines << formatManOptions(program) << ".SH SUBCOMMANDS";
    for (const CLI::App* parser : program.get_subcommands({})) {
        lines << ".SS " + toQString(parser->get_name()) << escapeRoff(parser->get_description() + '.')
              << ".PP" << escapeRoff(parser->get_footer()) << formatManOptions(*parser);
    }
    return lines.join(u'\n');
}

/// Completes subcommands, options and choices, and otherwise file names.
QString formatBashCompletion(const CLI::App& program)
{
    QStringList firstWords;
    QStringList cases; // the patterns match "subcommand:previous word:current word"
    for (const CLI::App* parser : program.get_subcommands({})) {
        const QString name = toQString(parser->get_name());
        firstWords.append(name);
        QStringList optionNames;
        for (const CLI::Option* option : parser->get_options()) {
            optionNames += getOptionNames(*option);
            if (const QStringList choices = toQString(option->get_type_name()).split(u'|');
                choices.size() > 1) {
                const QString previousWord = getOptionNames(*option).value(0, name);
                cases.append(QString("    %1:%2: | %1:%2:[!-]*) words='%3' ;;")
                                 .arg(name, previousWord, choices.join(u' ')));
            }
        }
        cases.append(QString("    %1:*:-*) words='%2' ;;").arg(name, optionNames.join(u' ')));
    }
    for (const CLI::Option* option : program.get_options()) {
        firstWords += getOptionNames(*option);
    }
    return QString(R"(_houghlens() {
    local words=
    case ${COMP_WORDS[1]}:$3:$2 in
%2
    esac
    ((COMP_CWORD > 1)) || words='%1'
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _houghlens houghlens)")
        .arg(firstWords.join(u' '), cases.join(u'\n'));
}

} // namespace

Command addManualCommand(CLI::App& program)
{
    CLI::App& parser =
        addSubcommand(program, "manual", Cli::tr("Print the manual page, or the completion script for bash"),
                      "houghlens manual bash");
    const auto format = std::make_shared<QString>();
    addChoiceOption(parser, "FORMAT", *format, {"man", "bash"}, Cli::tr("What to print"))->required();
    return {.parser = &parser, .run = [format, &program](Console& console) {
                console.print(*format == "man" ? formatManPage(program) : formatBashCompletion(program));
            }};
}

} // namespace houghlens
