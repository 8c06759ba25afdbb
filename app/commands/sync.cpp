#include "app/common_options.h"
#include "engine/dataset/source_merge.h"
#include "engine/io/project.h"
#include "engine/workflows/write_back.h"
#include "ui/report/summary_text.h"

namespace houghlens {
namespace {

struct SyncArguments {
    DataSource source;
    QString preferredSide;
    bool writesBack = false;
    bool takesOver = false;
};

void runSync(const SyncArguments& arguments, Console& console)
{
    Dataset dataset = readDataset(arguments.source, console.getContext());
    const QString projectPath = getProjectPath(toQString(dataset.path));
    if (dataset.format != "project" && dataset.source.innerProjects.empty()) {
        console.print(Cli::tr("%1 has no project, so there is nothing to merge or to write.")
                          .arg(arguments.source.path));
        return;
    }
    if (arguments.takesOver) {
        Project::removeLock(projectPath);
    }
    Project project(projectPath, dataset);
    ImageIndices conflicts;
    for (const auto& conflict : dataset.source.conflicts) {
        conflicts.push_back(conflict.first);
        console.print(
            Cli::tr("Changed on both sides: %1").arg(toQString(dataset.images[conflict.first].name)));
    }
    if (!conflicts.empty()) {
        if (arguments.preferredSide.isEmpty()) {
            throw UnresolvedConflictsError(dataset.path, conflicts.size());
        }
        resolveConflicts(dataset, conflicts,
                         arguments.preferredSide == "source" ? MergeSide::Source : MergeSide::Project);
    }
    project.commit(dataset, {}, true);
    if (!arguments.writesBack) {
        console.print(
            Cli::tr("The project is merged with its source files. %n image(s) have edits that they lack.",
                    nullptr, static_cast<int>(findEditedImages(dataset).size())));
        return;
    }
    const WriteBackSummary summary = writeBackLabels(dataset, console.getContext());
    applyWriteBack(dataset, summary);
    project.commit(dataset, {}, true);
    console.print(formatWriteBackSummary(summary));
}

} // namespace

Command addSyncCommand(CLI::App& program)
{
    CLI::App& parser = addSubcommand(
        program, "sync",
        Cli::tr("Merge a project with its source label files, and write its edits back to them"),
        "houghlens sync demo --write");
    const auto arguments = std::make_shared<SyncArguments>();
    addTextOption(parser, "DATA", arguments->source.path, "",
                  Cli::tr("A project, or its data set's directory or label file"))
        ->required();
    addChoiceOption(parser, "--prefer", arguments->preferredSide, {"project", "source"},
                    Cli::tr("Whose labels an image gets if both sides changed it"));
    parser.add_flag("--write", arguments->writesBack,
                    Cli::tr("Write the edits into the source label files, after a backup").toStdString());
    parser.add_flag("--take-over", arguments->takesOver,
                    Cli::tr("Remove the lock of a HoughLens that is no longer running on another computer")
                        .toStdString());
    return {.parser = &parser, .run = [arguments](Console& console) { runSync(*arguments, console); }};
}

} // namespace houghlens
