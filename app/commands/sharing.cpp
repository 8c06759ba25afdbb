#include "app/common_options.h"
#include "ui/report/sharing_report.h"

namespace houghlens {
namespace {

struct SharingArguments {
    QString modelPath;
    DataOptions data;
    std::optional<QString> className;
    bool printsJson = false;
};

/// Matches in any letter case. Throws an UnknownNameError.
std::size_t requireClassIndex(const Model& model, const QString& name)
{
    for (std::size_t i = 0; i < model.classes.size(); ++i) {
        if (toQString(model.classes[i].name).compare(name, Qt::CaseInsensitive) == 0) {
            return i;
        }
    }
    throw UnknownNameError(UnknownNameError::Kind::Class, name.toStdString(), model.getClassNames());
}

void runSharing(const SharingArguments& arguments, Console& console)
{
    const std::shared_ptr<const Model> model = openModel(arguments.modelPath);
    const std::optional<std::size_t> classIndex =
        arguments.className ? std::optional(requireClassIndex(*model, *arguments.className)) : std::nullopt;
    const Sharing sharing = measureSharing(model, openData(arguments.data, Purpose::Training, console),
                                           classIndex, console.getContext());
    if (arguments.printsJson) {
        console.print(serializeSharing(sharing, *model));
    } else {
        console.print(formatSharing(sharing, *model));
    }
}

} // namespace

Command addSharingCommand(CLI::App& program)
{
    CLI::App& parser = addSubcommand(program, "sharing",
                                     Cli::tr("Show how much each view's examples vote for the other views, "
                                             "leaving each object's own votes out"),
                                     "houghlens sharing vehicle.hlm demo");
    const auto arguments = std::make_shared<SharingArguments>();
    addModelArgument(parser, arguments->modelPath);
    addDataOptions(parser, arguments->data);
    addTextOption(parser, "--class", arguments->className, "NAME",
                  Cli::tr("The class; the model's first class with views unless given"));
    addJsonFlag(parser, arguments->printsJson);
    return {.parser = &parser,
            .run = [arguments](Console& console) { runSharing(*arguments, console); },
            .needsBackbone = true};
}

} // namespace houghlens
