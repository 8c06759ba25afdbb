#include "ui/state/editor.h"

#include "engine/dataset/object_ids.h"
#include "engine/io/messages.h"
#include "engine/workflows/labelling.h"
#include "engine/workflows/splits.h"
#include "ui/report/error_text.h"

#include <ranges>

namespace houghlens {

class Editor::Command : public QUndoCommand {
public:
    /// `edit` has already been applied, and now holds its inverse.
    Command(Editor& editor, const QString& name, Edit edit)
        : QUndoCommand(name), m_editor(editor), m_edit(std::move(edit))
    {
    }

    void redo() override
    {
        if (std::exchange(m_wasPushed, true)) {
            undo();
        }
    }

    void undo() override
    {
        if (!m_editor.swap(m_edit)) {
            // The other undo steps no longer match the labels.
            QMetaObject::invokeMethod(&m_editor.m_history, &QUndoStack::clear, Qt::QueuedConnection);
        } else if (m_edit.images.size() == 1) {
            Q_EMIT m_editor.imageRestored(m_edit.images.begin()->first);
        }
    }

private:
    Editor& m_editor;
    Edit m_edit;
    bool m_wasPushed = false;
};

Editor::Editor(DatasetState& datasetState) : m_datasetState(datasetState) {}

void Editor::open(Dataset dataset)
{
    select({});
    m_history.clear();
    m_project.reset();
    m_rules = {};
    m_categoriesAsRead = dataset.categories.size();
    m_labels = std::make_shared<const Dataset>(std::move(dataset));
    m_datasetState.setData(selectPart(m_labels, {}, Purpose::Testing));
}

void Editor::setLabelRules(const LabelRules& rules)
{
    if (m_datasetState.getData().dataset && std::exchange(m_rules, rules) != rules) {
        publishLabels();
    }
}

void Editor::publishLabels()
{
    std::shared_ptr<const Dataset> shown = m_labels;
    try {
        shown = m_rules == LabelRules() ? m_labels
                                        : std::make_shared<const Dataset>(deriveLabels(*m_labels, m_rules));
    } catch (const Error& error) {
        m_rules = {};
        Q_EMIT failed(formatError(error, FrontEnd::Window));
    }
    m_datasetState.setLabels(shown);
}

void Editor::select(std::vector<ShapeRef> shapes)
{
    if (shapes != m_selection) {
        m_selection = std::move(shapes);
        Q_EMIT selectionChanged();
    }
}

void Editor::add(std::size_t image, ObjectList list, Object object,
                 std::optional<std::map<std::string, ImageIndices>> splits)
{
    Edit edit{.splits = std::move(splits)};
    std::vector<Object>& objects = getEditedEntry(edit, image).*list;
    edit.selection = {{image, list, objects.size()}};
    object.id = 0;
    objects.push_back(std::move(object));
    assignObjectIds(getEditedEntry(edit, image));
    pushEdit(tr("New Box"), std::move(edit));
}

void Editor::changeSelection(const QString& name, const std::function<void(Object&)>& change)
{
    Edit edit{{}, m_selection};
    for (const ShapeRef& ref : m_selection) {
        change((getEditedEntry(edit, ref.image).*ref.list)[ref.index]);
    }
    pushEdit(name, std::move(edit));
}

void Editor::removeSelection()
{
    Edit edit;
    std::vector<ShapeRef> descendingRefs = m_selection;
    std::ranges::sort(descendingRefs, std::greater(), &ShapeRef::index);
    for (const ShapeRef& ref : descendingRefs) {
        std::vector<Object>& objects = getEditedEntry(edit, ref.image).*ref.list;
        objects.erase(objects.begin() + static_cast<std::ptrdiff_t>(ref.index));
    }
    pushEdit(tr("Delete"), std::move(edit));
}

void Editor::toggleReviewed(std::size_t image)
{
    Edit edit{{}, m_selection};
    ImageEntry& entry = getEditedEntry(edit, image);
    entry.review = entry.isReviewedForAllClasses() ? Review::Unreviewed : Review::Reviewed;
    entry.unreviewedClasses.clear();
    pushEdit(tr("Review State"), std::move(edit));
}

void Editor::copyBoxes(std::size_t from, std::size_t to)
{
    Edit edit;
    for (const ObjectList list : {&ImageEntry::objects, &ImageEntry::ignoreRegions}) {
        for (const Object& object : getLabels().images[from].*list) {
            if (std::ranges::none_of(getLabels().images[to].*list, [&](const Object& existing) {
                    return existing.className == object.className &&
                           computeIou(existing.box, object.box) > 0.5;
                })) {
                (getEditedEntry(edit, to).*list).emplace_back(object).id = 0;
                assignObjectIds(getEditedEntry(edit, to));
            }
        }
    }
    pushEdit(tr("Copy Boxes"), std::move(edit));
}

void Editor::setSplits(std::map<std::string, ImageIndices> splits)
{
    pushEdit(tr("Split"), {{}, m_selection, std::move(splits)});
}

void Editor::setViews(ViewSet views)
{
    pushEdit(tr("View Set"), {{}, m_selection, {}, std::move(views)});
}

void Editor::relink(const std::map<std::size_t, std::string>& paths)
{
    Edit edit{{}, m_selection};
    for (const auto& [image, path] : paths) {
        getEditedEntry(edit, image).path = path;
    }
    pushEdit(tr("Relink Images"), std::move(edit));
}

void Editor::completeClassReview()
{
    Edit edit{{}, m_selection};
    for (std::size_t i = 0; i < getLabels().images.size(); ++i) {
        if (!getLabels().images[i].unreviewedClasses.empty()) {
            getEditedEntry(edit, i).unreviewedClasses.clear();
        }
    }
    pushEdit(tr("Review State"), std::move(edit));
}

void Editor::mergeChangedSource(const Dataset& source)
{
    Dataset dataset = *m_labels;
    if (const std::size_t changedCount = mergeSource(dataset, source); changedCount > 0) {
        Q_EMIT statusReported(tr("Merged %n image(s) that changed outside HoughLens.", nullptr,
                                 static_cast<int>(changedCount)));
    }
    replaceLabels(std::move(dataset));
}

void Editor::resolveSourceConflicts(const ImageIndices& images, MergeSide preferredSide)
{
    Dataset dataset = *m_labels;
    resolveConflicts(dataset, images, preferredSide);
    if (commitToProject(dataset, {}, true)) {
        replaceLabels(std::move(dataset));
    }
}

void Editor::finishWriteBack(const WriteBackSummary& summary)
{
    Dataset dataset = *m_labels;
    applyWriteBack(dataset, summary);
    if (summary.fileCount == 0 || commitToProject(dataset, {}, true)) {
        replaceLabels(std::move(dataset));
    }
}

void Editor::takeOverProject()
{
    Project::removeLock(getProjectPath(toQString(m_labels->path)));
    Q_EMIT failureExpired(std::exchange(m_lastFailure, {}));
}

void Editor::replaceLabels(Dataset dataset)
{
    // An undo step would restore whole images and splits, without what was merged into them.
    const bool keepsImages = std::equal(getLabels().images.begin(), getLabels().images.end(),
                                        std::as_const(dataset).images.begin());
    if (!keepsImages || dataset.splits != getLabels().splits) {
        select({});
        m_history.clear();
        m_categoriesAsRead = dataset.categories.size();
    }
    m_labels = std::make_shared<const Dataset>(std::move(dataset));
    publishLabels();
}

void Editor::pushEdit(const QString& name, Edit edit)
{
    std::erase_if(edit.images,
                  [&](const auto& changed) { return changed.second == getLabels().images[changed.first]; });
    ImageIndices unassigned;
    for (const auto& [image, entry] : edit.images) {
        if (computeLabelChecksum(entry) != 0 && computeLabelChecksum(getLabels().images[image]) == 0 &&
            !isInAnySplit(getLabels(), image)) {
            unassigned.push_back(image);
        }
    }
    if (!edit.splits) {
        edit.splits = moveImagesToTraining(getLabels(), unassigned);
    }
    updateClassReview(getLabels(), edit.images);
    const bool requiresReview = std::ranges::any_of(edit.images, [&](const auto& changed) {
        return changed.second.unreviewedClasses.size() >
               getLabels().images[changed.first].unreviewedClasses.size();
    });
    if ((!edit.images.empty() || edit.splits || edit.views) && swap(edit)) {
        m_history.push(new Command(*this, name, std::move(edit)));
        if (requiresReview) {
            Q_EMIT classReviewRequired();
        }
    }
}

bool Editor::swap(Edit& edit)
{
    const auto dataset = std::make_shared<Dataset>(*m_labels);
    Edit old = edit;
    ImageIndices changed;
    for (auto& [image, entry] : old.images) {
        dataset->registerClasses(entry);
        std::swap(dataset->images[image], entry);
        changed.push_back(image);
    }
    if (old.splits) {
        dataset->splits.swap(*old.splits);
    }
    if (old.views) {
        dataset->views.swap(*old.views);
    }
    dropUnusedClasses(*dataset, old);
    if (!commitToProject(*dataset, changed, old.splits.has_value())) {
        return false;
    }
    m_labels = dataset;
    m_selection.swap(old.selection);
    edit = std::move(old);
    publishLabels();
    Q_EMIT selectionChanged();
    return true;
}

/// A class from the label files keeps its id. A class that the user added is removed with its last object.
void Editor::dropUnusedClasses(Dataset& dataset, const Edit& old) const
{
    for (const auto& before : old.images) {
        for (const Object& object : before.second.objects) {
            const auto hasClass = [&](const ImageEntry& entry) {
                return std::ranges::count(entry.objects, object.className, &Object::className) > 0;
            };
            if (!hasClass(dataset.images[before.first]) &&
                std::ranges::none_of(std::as_const(dataset.images), hasClass)) {
                std::erase(dataset.classes, object.className);
                const auto typed =
                    std::ranges::remove(dataset.categories | std::views::drop(m_categoriesAsRead),
                                        object.className, &Category::name);
                dataset.categories.erase(typed.begin(), typed.end());
            }
        }
    }
}

bool Editor::commitToProject(Dataset& dataset, const ImageIndices& changed, bool withSplits)
{
    try {
        if (!m_project) {
            const QString path = getProjectPath(toQString(m_labels->path));
            m_project = std::make_unique<Project>(path, *m_labels);
            Q_EMIT statusReported(tr("Edits are saved as you make them, in %1.").arg(path));
        }
        m_project->commit(dataset, changed, withSplits);
        if (!m_lastFailure.isEmpty()) {
            Q_EMIT failureExpired(std::exchange(m_lastFailure, {}));
        }
        return true;
    } catch (const Error& error) {
        m_lastFailure = tr("The change could not be saved, so it was not made. %1")
                            .arg(formatError(error, FrontEnd::Window));
        Q_EMIT failed(m_lastFailure);
        if (dynamic_cast<const ProjectLockedError*>(&error)) {
            Q_EMIT projectLocked();
        }
        return false;
    }
}

} // namespace houghlens
