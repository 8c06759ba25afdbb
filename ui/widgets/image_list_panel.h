#pragma once

#include "ui/models/image_list_model.h"
#include "ui/state/session.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

namespace houghlens {

/// The split, a filter on names, and the thumbnails.
class ImageListPanel : public QWidget {
    Q_OBJECT

public:
    explicit ImageListPanel(Session& session, QWidget* parent = nullptr);

    /// Moves down the list, or up for a negative count.
    /// Returns the image that it moved to; empty at the end of the list.
    std::optional<std::size_t> step(int rows);
    /// In the list's order, starting with the current one and going down, or up.
    ImageIndices listImagesFromCurrent(bool down, std::size_t maxCount = SIZE_MAX) const
    {
        return listImagesFrom(m_list->currentIndex().row(), down, maxCount);
    }
    /// All that pass the filter, in the list's order.
    ImageIndices getListedImages() const { return listImagesFrom(0, true, SIZE_MAX); }
    /// Makes an image the current one, and shows it even if the list does not have it.
    void showImage(std::size_t image);
    /// Makes a shortcut of the action work while the list has the focus.
    void addListAction(QAction* action) { m_list->addAction(action); }
    bool sortsByUncertainty() const { return m_order->currentIndex() == 1; }
    void setSortsByUncertainty(bool enabled);
    /// How many rows one step is.
    void setStride(int rows) { m_stride = rows; }

Q_SIGNALS:
    void imageClicked();

private:
    ImageIndices listImagesFrom(int firstRow, bool down, std::size_t maxCount) const;
    void showData();
    void syncWithShownImage();
    void applyOrder();

    Session& m_session;
    ImageListModel m_model;
    QSortFilterProxyModel m_filtered;
    QComboBox* m_split;
    QComboBox* m_order;
    QLineEdit* m_filter;
    QListView* m_list;
    std::string m_listedSplit;
    int m_stride = 1;
    bool m_isSyncing = false;
};

/// Fills a box with "All images" and the splits, whose names are the items' data.
void listSplits(QComboBox& box, const Dataset& dataset, const QString& current);

} // namespace houghlens
