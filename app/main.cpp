#include "app/option_binding.h"
#include "engine/core/parallel.h"
#include "engine/io/backbone_download.h"
#include "ui/report/error_text.h"
#include "ui/shell/application.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <csignal>

namespace houghlens {
namespace {

enum ExitStatus : std::uint8_t { Success = 0, Failure = 1, InvalidUsage = 2, Interrupted = 130 };

struct ProgramOptions {
    QString windowPath;
    QString backboneDirectory;
    bool opensDemo = false;
    std::size_t threadCount = 0; ///< 0 means one for each core.
};

std::vector<Command> declareCommandLine(CLI::App& program, ProgramOptions& options)
{
    program.name("houghlens");
    program.description(
        Cli::tr("HoughLens trains an object detector on your images and shows why each detection "
                "fired.\nWithout a subcommand it opens the window.")
            .toStdString());
    program.formatter(std::make_shared<HelpFormatter>());
    program.set_version_flag("--version", "HoughLens " HOUGHLENS_VERSION);
    program.require_subcommand(0, 1);
    program.footer(
        Cli::tr("houghlens SUBCOMMAND --help describes each. Exit status: 0 success, 1 failure, 2 invalid "
                "usage, 130 interrupted.")
            .toStdString());
    addTextOption(program, "PATH", options.windowPath, "",
                  Cli::tr("A data set, a directory of images, an image or a model to open in the window"));
    program.add_flag(
        "--demo", options.opensDemo,
        Cli::tr("Open the window on the synthetic demo, train, and show a detection").toStdString());

    const auto addBackboneOption = [&](CLI::App& parser) {
        addTextOption(parser, "--backbone", options.backboneDirectory, "DIR",
                      Cli::tr("Read DINOv2's config.json and model.safetensors from this directory, instead "
                              "of downloading them"));
    };
    addBackboneOption(program);
    std::vector<Command> commands;
    for (const auto addCommand :
         {addDemoCommand, addInfoCommand, addConvertCommand, addSyncCommand, addTrainCommand,
          addUpdateCommand, addDetectCommand, addEvaluateCommand, addExplainCommand, addAuditCommand,
          addSharingCommand, addExperimentCommand, addManualCommand}) {
        addIntegerOption(*commands.emplace_back(addCommand(program)).parser, "--threads", options.threadCount,
                         1, 1024, Cli::tr("Use this many threads; all cores unless given"));
        if (commands.back().needsBackbone) {
            addBackboneOption(*commands.back().parser);
        }
    }
    return commands;
}

/// Returns false if the arguments only asked for the help or the version, which it prints. Throws a
/// UsageError.
bool parseArguments(CLI::App& program, std::span<char*> argv)
{
    try {
        program.parse(static_cast<int>(argv.size()), argv.data());
        return true;
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        program.exit(request, text);
        Console().print(toQString(text.str()).trimmed());
        return false;
    } catch (const CLI::ParseError& error) {
        const QString firstArgument = argv.size() > 1 ? argv[1] : "";
        if (program.get_subcommands().empty() && !firstArgument.startsWith(u'-') &&
            !QFileInfo::exists(firstArgument)) {
            throw UsageError(Cli::tr("\"%1\" is not a subcommand.").arg(firstArgument));
        }
        throw UsageError(error.what());
    }
}

void checkWindowCanOpen(const QString& path)
{
    if (!path.isEmpty() && !QFileInfo::exists(path)) {
        if (!path.contains(u'/') && !path.contains(u'.')) {
            throw UsageError(Cli::tr("\"%1\" is neither a subcommand nor a file or directory.").arg(path));
        }
        throw FileError(path, Cli::tr("There is no such file or directory. Check the path."));
    }
#ifdef Q_OS_LINUX
    // Qt would abort.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw Error(Cli::tr(
            "There is no display to open the window on. The subcommands need none; see houghlens --help."));
    }
#endif
}

ExitStatus reportFailure(const QString& message, ExitStatus status)
{
    Console().printWarning("houghlens: " + message);
    return status;
}

int runProgram(std::span<char*> argv)
{
    // The help is translated, so an application object must exist before the subcommand is known.
    int qtArgumentCount = 1;
    auto application = std::make_unique<QCoreApplication>(qtArgumentCount, argv.data());
    installTranslations();
    setBackboneDownloader(downloadFile);
    CLI::App program;
    ProgramOptions options;
    const std::vector<Command> commands = declareCommandLine(program, options);
    const auto findParsedCommand = [&] {
        return std::ranges::find_if(commands, &CLI::App::parsed, &Command::parser);
    };
    try {
        if (!parseArguments(program, argv)) {
            return Success;
        }
        setBackboneDirectory(options.backboneDirectory.toStdString());
        const auto command = findParsedCommand();
        if (command == commands.end()) {
            checkWindowCanOpen(options.windowPath);
            application.reset();
            return runWindow(argv[0], options.windowPath, options.opensDemo);
        }
        // Qt's warnings about the desktop and image files name no file.
        QLoggingCategory::setFilterRules("*.warning=false");
        if (command->needsFonts) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME");
            application.reset();
            application = std::make_unique<QGuiApplication>(qtArgumentCount, argv.data());
            installTranslations();
        }
        Console console;
        runWithThreads(static_cast<int>(options.threadCount), [&] { command->run(console); });
        return Success;
    } catch (const Cancelled&) {
        return reportFailure(Cli::tr("Interrupted."), Interrupted);
    } catch (const UsageError& error) {
        const auto command = findParsedCommand();
        const std::string name =
            command == commands.end() ? "houghlens" : "houghlens " + command->parser->get_name();
        return reportFailure(Cli::tr("%1\nSee %2 --help.").arg(error.what(), toQString(name)), InvalidUsage);
    } catch (const std::exception& error) {
        return reportFailure(formatError(error, FrontEnd::CommandLine), Failure);
    }
}

} // namespace
} // namespace houghlens

// NOLINTNEXTLINE(bugprone-exception-escape): only declaring options and reporting can throw
int main(int argc, char** argv)
{
#ifdef SIGXFSZ
    // A write past the file size limit should fail with a message.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setOrganizationName("HoughLens");
    QCoreApplication::setApplicationName("HoughLens");
    QCoreApplication::setApplicationVersion(HOUGHLENS_VERSION);
    const int status = houghlens::runProgram({argv, static_cast<std::size_t>(argc)});
    houghlens::joinWorkerThreads();
    return status;
}
