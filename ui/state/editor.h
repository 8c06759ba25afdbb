#pragma once

#include "engine/dataset/source_merge.h"
#include "engine/io/project.h"
#include "engine/workflows/derived_labels.h"
#include "engine/workflows/write_back.h"
#include "ui/state/dataset_state.h"

#include <QUndoStack>

namespace houghlens {

/// Which box: an object, an ignore region or a hard negative of some image.
struct ShapeRef {
    std::size_t image = 0;
    ObjectList list = &ImageEntry::objects;
    std::size_t index = 0;

    bool operator==(const ShapeRef&) const = default;
};

/// Changes labels. Every change, and every undo, is in the project file before the window shows it;
/// one that cannot be stored is not made. The project is made at the first change.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(DatasetState& datasetState);

    /// Starts on newly read data, and publishes it in the DatasetState.
    void open(Dataset dataset);
    /// Without derived labels.
    const Dataset& getLabels() const { return *m_labels; }
    const Object& getShape(const ShapeRef& ref) const
    {
        return (getLabels().images[ref.image].*ref.list)[ref.index];
    }
    QUndoStack& getHistory() { return m_history; }

    const LabelRules& getLabelRules() const { return m_rules; }
    void setLabelRules(const LabelRules& rules);

    const std::vector<ShapeRef>& getSelection() const { return m_selection; }
    void select(std::vector<ShapeRef> shapes);

    /// The new box gets a new id and becomes the selection. New splits change with it, in the same step.
    void add(std::size_t image, ObjectList list, Object object,
             std::optional<std::map<std::string, ImageIndices>> splits = {});
    /// Each of these is one step of the history. `name` is what the Undo command calls it.
    void changeSelection(const QString& name, const std::function<void(Object&)>& change);
    void removeSelection();
    void toggleReviewed(std::size_t image);
    /// Copies the boxes that the other image does not have yet.
    void copyBoxes(std::size_t from, std::size_t to);
    void setSplits(std::map<std::string, ImageIndices> splits);
    void setViews(ViewSet views);
    void relink(const std::map<std::size_t, std::string>& paths);
    /// Declares that the reviewed images have no unlabelled objects of the classes added since.
    void completeClassReview();

    /// These end the undo history if they change labels. A merge is stored with the next edit.
    void mergeChangedSource(const Dataset& source);
    void resolveSourceConflicts(const ImageIndices& images, MergeSide preferredSide);
    void finishWriteBack(const WriteBackSummary& summary);

    /// Removes the lock of another process, so that the next edit is stored.
    void takeOverProject();

Q_SIGNALS:
    void selectionChanged();
    /// Undo or redo changed an image, which may not be the shown one.
    void imageRestored(std::size_t image);
    void statusReported(const QString& message);
    void failed(const QString& message);
    /// An edit was refused, because another process holds the lock.
    void projectLocked();
    /// A class was added, and images that were reviewed before may have unlabelled objects of it.
    void classReviewRequired();
    /// An edit was stored, so the failure `message` no longer applies.
    void failureExpired(const QString& message);

private:
    class Command;

    /// Values to swap with those of the data set.
    struct Edit {
        std::map<std::size_t, ImageEntry> images;
        std::vector<ShapeRef> selection;
        std::optional<std::map<std::string, ImageIndices>> splits;
        std::optional<ViewSet> views;
    };

    ImageEntry& getEditedEntry(Edit& edit, std::size_t image) const
    {
        return edit.images.try_emplace(image, getLabels().images[image]).first->second;
    }
    void pushEdit(const QString& name, Edit edit);
    /// Replaces `edit` with its inverse. False if it could not be stored.
    bool swap(Edit& edit);
    void dropUnusedClasses(Dataset& dataset, const Edit& old) const;
    /// False if it failed; the user has then been told why.
    bool commitToProject(Dataset& dataset, const ImageIndices& changed, bool withSplits);
    void replaceLabels(Dataset dataset);
    void publishLabels();

    DatasetState& m_datasetState;
    std::shared_ptr<const Dataset> m_labels = std::make_shared<const Dataset>();
    std::size_t m_categoriesAsRead = 0;
    LabelRules m_rules;
    std::unique_ptr<Project> m_project;
    QString m_lastFailure;
    std::vector<ShapeRef> m_selection;
    QUndoStack m_history;
};

} // namespace houghlens
