#include "ui/workspaces/annotate/group_browser.h"

#include "engine/io/messages.h"
#include "ui/report/colours.h"
#include "ui/report/result_charts.h"
#include "ui/widgets/export_dialog.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>

namespace houghlens {

GroupBrowser::GroupBrowser(const DatasetState& datasetState, Editor& editor, QWidget* parent)
    : QWidget(parent), m_datasetState(datasetState), m_editor(editor), m_grouping(new QComboBox),
      m_counts(new QTreeWidget), m_grid(new CropGrid("groupCrops", {112, 76}))
{
    m_grouping->setObjectName("grouping");
    m_grouping->setAccessibleName(tr("Grouping"));
    m_grouping->addItems({tr("By view"), tr("By occlusion"), tr("By class"), tr("By size")});
    m_counts->setObjectName("counts");
    m_counts->setAccessibleName(tr("Groups"));
    m_counts->setHeaderLabels({tr("Group"), tr("Objects")});
    m_counts->setRootIsDecorated(false);
    m_counts->setFixedWidth(200);
    m_counts->header()->setStretchLastSection(false);
    m_counts->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_counts->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_grid->setAccessibleName(tr("Crops"));
    m_grid->setHint(tr("There are no objects yet. Draw boxes on the Image tab."));
    m_grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* save = new QPushButton(tr("Export the Counts…"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_grouping, 0, 0);
    layout->addWidget(m_counts, 1, 0);
    layout->addWidget(save, 2, 0);
    layout->addWidget(m_grid, 0, 1, 3, 1);

    connect(m_grouping, &QComboBox::currentIndexChanged, this, &GroupBrowser::regroup);
    connect(&datasetState, &DatasetState::labelsChanged, this, &GroupBrowser::regroup);
    connect(&datasetState, &DatasetState::dataChanged, this, &GroupBrowser::regroup);
    connect(&datasetState, &DatasetState::classFilterChanged, this, &GroupBrowser::regroup);
    connect(m_counts, &QTreeWidget::currentItemChanged, this, &GroupBrowser::showGroup);
    connect(m_grid, &CropGrid::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT opened(ShapeRef(m_shown[index.row()])); });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        std::vector<ShapeRef> shapes;
        for (const QModelIndex& index : m_grid->selectionModel()->selectedIndexes()) {
            shapes.push_back(m_shown[index.row()]);
        }
        m_editor.select(shapes);
    });
    connect(save, &QPushButton::clicked, this, [this] {
        Table table{{}, {{tr("Group"), tr("Objects")}}};
        for (const auto& [key, members] : m_groups) {
            table.rows.push_back({getGroupName(key), QString::number(members.size())});
        }
        exportTable(this, "counts", table);
    });
}

void GroupBrowser::showEvent(QShowEvent* /*event*/)
{
    regroup();
}

GroupBrowser::Key GroupBrowser::getGroupKey(const Object& object) const
{
    switch (m_grouping->currentIndex()) {
    case ByView:
        return {object.view.empty() ? -1 : getViewAzimuth(object.view).value_or(361), object.view};
    case ByOcclusion:
        return {static_cast<double>(object.occlusion), {}};
    case ByClass:
        return {0, object.className};
    default:
        return {std::exp2(std::floor(std::log2(std::max(1.0, object.box.getHeight())))), {}};
    }
}

QString GroupBrowser::getGroupName(const Key& key) const
{
    switch (m_grouping->currentIndex()) {
    case ByOcclusion:
        return formatOcclusion(static_cast<Occlusion>(key.first));
    case BySize:
        return tr("%1–%2 px high").arg(key.first).arg(2 * key.first - 1);
    default:
        return key.second.empty() ? tr("no view") : toQString(key.second);
    }
}

void GroupBrowser::regroup()
{
    if (!isVisible()) {
        return;
    }
    std::map<Key, std::vector<ShapeRef>> groups;
    for (const std::size_t image : m_datasetState.getData().images) {
        const std::vector<Object>& objects = m_editor.getLabels().images[image].objects;
        for (std::size_t i = 0; i < objects.size(); ++i) {
            if (m_datasetState.isClassShown(objects[i].className)) {
                groups[getGroupKey(objects[i])].push_back({image, &ImageEntry::objects, i});
            }
        }
    }
    m_groups.assign(std::make_move_iterator(groups.begin()), std::make_move_iterator(groups.end()));
    const QString current = m_counts->currentItem() ? m_counts->currentItem()->text(0) : QString();
    {
        const QSignalBlocker blocker(m_counts);
        m_counts->clear();
        for (const auto& [key, members] : m_groups) {
            auto* item = new QTreeWidgetItem(m_counts, {getGroupName(key), QString::number(members.size())});
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            if (!m_counts->currentItem() || item->text(0) == current) {
                m_counts->setCurrentItem(item);
            }
        }
    }
    showGroup();
}

void GroupBrowser::showGroup()
{
    const int group = m_counts->currentIndex().row();
    const std::vector<ShapeRef> members = group < 0 ? std::vector<ShapeRef>() : m_groups[group].second;
    const int scrolled = m_grid->verticalScrollBar()->value();
    m_shown = members;
    m_grid->getCrops().setCrops(
        members.size(), [members, dataset = m_datasetState.getData().dataset](std::size_t row) {
            const Object& object = dataset->images[members[row].image].objects[members[row].index];
            Crop crop = Crop::fromImage(dataset, ObjectLocation::fromObject(members[row].image, object),
                                        overlay::plain);
            crop.caption =
                toQString(object.view.empty() ? object.className : object.view) +
                (object.occlusion > Occlusion::None ? ", " + formatOcclusion(object.occlusion) : QString());
            return crop;
        });
    m_grid->doItemsLayout();
    m_grid->verticalScrollBar()->setValue(scrolled);
    // The grid has lost its selection, and the keys must not change what is no longer marked.
    m_editor.select({});
}

} // namespace houghlens
