#pragma once

#include "ui/state/editor.h"
#include "ui/widgets/crop_grid.h"

#include <QComboBox>
#include <QTreeWidget>

namespace houghlens {

/// The objects of the browsed split, counted by class, view, occlusion or size, and the crops of one
/// group. What is selected here is what the keys and the view picker relabel.
class GroupBrowser : public QWidget {
    Q_OBJECT

public:
    GroupBrowser(const DatasetState& datasetState, Editor& editor, QWidget* parent = nullptr);

Q_SIGNALS:
    void opened(const houghlens::ShapeRef& shape);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Grouping : std::uint8_t { ByView, ByOcclusion, ByClass, BySize };

    /// What a group sorts by, and its name.
    using Key = std::pair<double, std::string>;

    Key getGroupKey(const Object& object) const;
    QString getGroupName(const Key& key) const;
    void regroup();
    void showGroup();

    const DatasetState& m_datasetState;
    Editor& m_editor;
    QComboBox* m_grouping;
    QTreeWidget* m_counts;
    CropGrid* m_grid;
    std::vector<std::pair<Key, std::vector<ShapeRef>>> m_groups;
    std::vector<ShapeRef> m_shown;
};

} // namespace houghlens
