#include "app/command.h"

namespace houghlens {

CLI::App& addSubcommand(CLI::App& program, const char* name, const QString& summary, const QString& example)
{
    return *program.add_subcommand(name, summary.toStdString())
                ->footer(Cli::tr("Example:\n  %1").arg(example).toStdString());
}

HelpFormatter::HelpFormatter()
{
    column_width(30);
}

std::string HelpFormatter::make_option_desc(const CLI::Option* option) const
{
    const auto maxWidth = static_cast<qsizetype>(100 - get_column_width());
    QStringList lines;
    for (const QString& paragraph : toQString(option->get_description()).split(u'\n')) {
        lines.append(QString());
        for (const QString& word : paragraph.split(u' ')) {
            if (lines.last().isEmpty()) {
                lines.last() = word;
            } else if (lines.last().size() + word.size() >= maxWidth) {
                lines.append(word);
            } else {
                lines.last() += u' ' + word;
            }
        }
    }
    return lines.join(u'\n').toStdString();
}

} // namespace houghlens
