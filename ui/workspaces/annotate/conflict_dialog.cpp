#include "ui/workspaces/annotate/conflict_dialog.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QVBoxLayout>

namespace houghlens {

ConflictDialog::ConflictDialog(Editor& editor, const DatasetState& datasetState, QWidget* parent)
    : QDialog(parent), m_editor(editor), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Resolve Conflicts"));
    resize(720, 360);
    m_list->setHeaderLabels({tr("Image"), tr("In the project"), tr("In the label files")});
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* keep = buttons->addButton(tr("&Keep My Edits"), QDialogButtonBox::ActionRole);
    keep->setObjectName("keepProject");
    QPushButton* take = buttons->addButton(tr("&Take the Files' Labels"), QDialogButtonBox::ActionRole);
    take->setObjectName("takeSource");
    QLabel* explanation = makePlainLabel();
    explanation->setText(tr("Both sides changed these images. Choose whose labels the selected ones get."));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(explanation);
    layout->addWidget(m_list);
    layout->addWidget(buttons);

    connect(keep, &QPushButton::clicked, this, [this] { resolveSelected(MergeSide::Project); });
    connect(take, &QPushButton::clicked, this, [this] { resolveSelected(MergeSide::Source); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&datasetState, &DatasetState::labelsChanged, this, &ConflictDialog::listConflicts);
    connect(&datasetState, &DatasetState::datasetAboutToChange, this, &QDialog::reject);
    listConflicts();
}

QString ConflictDialog::formatDifference(const ImageEntry& entry, const ImageEntry& other)
{
    if (computeLabelChecksum(entry) == 0) {
        return tr("no labels");
    }
    const auto uniqueCount = std::ranges::count_if(entry.objects, [&](const Object& object) {
        return std::ranges::none_of(other.objects, [&](const Object& candidate) {
            return candidate.className == object.className && computeIou(candidate.box, object.box) > 0.99;
        });
    });
    return tr("%n box(es), %1 only here", nullptr, static_cast<int>(entry.objects.size())).arg(uniqueCount);
}

void ConflictDialog::listConflicts()
{
    m_list->clear();
    const Dataset& dataset = m_editor.getLabels();
    for (const auto& [image, theirs] : dataset.source.conflicts) {
        const ImageEntry& ours = dataset.images[image];
        auto* item = new QTreeWidgetItem(
            m_list, {toQString(ours.name), formatDifference(ours, theirs), formatDifference(theirs, ours)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(image));
    }
    m_list->selectAll();
    if (dataset.source.conflicts.empty()) {
        accept();
    }
}

void ConflictDialog::resolveSelected(MergeSide preferredSide)
{
    ImageIndices images;
    for (const QTreeWidgetItem* item : m_list->selectedItems()) {
        images.push_back(item->data(0, Qt::UserRole).value<std::size_t>());
    }
    m_editor.resolveSourceConflicts(images, preferredSide);
}

} // namespace houghlens
