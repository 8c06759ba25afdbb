#pragma once

#include "app/console.h"
#include "engine/io/messages.h"

#include <CLI/CLI.hpp>

namespace houghlens {

/// The translation context of the command line: Cli::tr("...").
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// The arguments are invalid, whatever the files contain.
class UsageError : public Error {
public:
    explicit UsageError(const QString& message) : Error(message) {}
};

struct Command {
    CLI::App* parser = nullptr;
    /// Owns the variables that the options are bound to.
    std::function<void(Console&)> run;
    bool needsFonts = false;    ///< It draws text, though it needs no display.
    bool needsBackbone = false; ///< It trains or runs a model, which may have a pretrained backbone.
};

// Each adds a subcommand to `program`.
Command addDemoCommand(CLI::App& program);
Command addInfoCommand(CLI::App& program);
Command addConvertCommand(CLI::App& program);
Command addSyncCommand(CLI::App& program);
Command addTrainCommand(CLI::App& program);
Command addUpdateCommand(CLI::App& program);
Command addDetectCommand(CLI::App& program);
Command addEvaluateCommand(CLI::App& program);
Command addExplainCommand(CLI::App& program);
Command addAuditCommand(CLI::App& program);
Command addSharingCommand(CLI::App& program);
Command addExperimentCommand(CLI::App& program);
Command addManualCommand(CLI::App& program);

CLI::App& addSubcommand(CLI::App& program, const char* name, const QString& summary, const QString& example);

/// Wraps the descriptions of options to the width of a terminal.
class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter();

    std::string
    make_option_desc(const CLI::Option* option) const override; // NOLINT(readability-identifier-naming)
};

} // namespace houghlens
