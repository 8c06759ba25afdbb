#include "ui/widgets/crop_grid.h"

#include "ui/state/session.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace houghlens {
namespace {

class CropDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return option.decorationSize + QSize(6, option.fontMetrics.height() + 7);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        painter->save();
        drawFitted(*painter, QRect(option.rect.topLeft() + QPoint(3, 3), option.decorationSize),
                   index.data(Qt::DecorationRole).value<QImage>());
        painter->setPen(getTextColour(option));
        painter->drawText(
            option.rect.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, option.rect.width()));
        painter->restore();
    }
};

} // namespace

CropGrid::CropGrid(const char* name, QSize thumbnailSize, QWidget* parent)
    : PlaceholderView<QListView>(parent)
{
    setObjectName(name);
    setModel(&m_model);
    setItemDelegate(new CropDelegate(this));
    setIconSize(thumbnailSize);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT chosen(index.row()); });
}

void CropGrid::connectToSession(Session& session)
{
    connect(this, &CropGrid::chosen, &session, [this, &session](int row) {
        if (const Crop& crop = m_model.getCrop(row); crop.location) {
            session.reveal(*crop.location, crop.isDetection);
        }
    });
}

void CropGrid::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        Q_EMIT chosen(currentIndex().row());
    } else {
        PlaceholderView<QListView>::keyPressEvent(event);
    }
}

} // namespace houghlens
