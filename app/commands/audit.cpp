#include "app/common_options.h"
#include "ui/report/audit_report.h"

namespace houghlens {
namespace {

struct AuditArguments {
    QString modelPath;
    DataOptions data;
    std::size_t maxRowCount = 10;
    bool printsJson = false;
};

void runAudit(const AuditArguments& arguments, Console& console)
{
    const std::shared_ptr<const Model> model = openModel(arguments.modelPath);
    const DataPart data = openData(arguments.data, Purpose::Training, console);
    const Audit audit = auditLabels(model, data, console.getContext());
    if (arguments.printsJson) {
        console.print(serializeAudit(audit, *data.dataset, *model));
    } else {
        console.print(formatAudit(audit, *data.dataset, *model, arguments.maxRowCount));
    }
}

} // namespace

Command addAuditCommand(CLI::App& program)
{
    CLI::App& parser = addSubcommand(program, "audit",
                                     Cli::tr("List likely label errors, and rank the training examples by "
                                             "their support for false positives; the default split is train"),
                                     "houghlens audit vehicle.hlm demo");
    const auto arguments = std::make_shared<AuditArguments>();
    addModelArgument(parser, arguments->modelPath);
    addDataOptions(parser, arguments->data);
    addIntegerOption(parser, "--top", arguments->maxRowCount, 1, INT32_MAX,
                     Cli::tr("Print this many rows of each list; 10 unless given. JSON has all"));
    addJsonFlag(parser, arguments->printsJson);
    return {.parser = &parser,
            .run = [arguments](Console& console) { runAudit(*arguments, console); },
            .needsBackbone = true};
}

} // namespace houghlens
