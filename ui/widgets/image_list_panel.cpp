#include "ui/widgets/image_list_panel.h"

#include "engine/io/messages.h"
#include "ui/widgets/placeholder_view.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace houghlens {
namespace {

/// A thumbnail beside the name and two lines of state.
class ImageRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {120, std::max(ImageListModel::thumbnailSize.height(), 3 * option.fontMetrics.height()) + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRect inner = option.rect.adjusted(4, 4, -4, -4);
        const QRect frame(inner.topLeft(), QSize(ImageListModel::thumbnailSize.width(), inner.height()));
        const QVariant thumbnail = index.data(Qt::DecorationRole);
        QColor textColour = getTextColour(option);
        painter->save();
        painter->setPen(textColour);
        if (const auto picture = thumbnail.value<QImage>(); !picture.isNull()) {
            drawFitted(*painter, frame, picture);
        } else {
            painter->fillRect(frame, option.palette.alternateBase());
            painter->drawText(frame, Qt::AlignCenter,
                              thumbnail.isValid() ? ImageListPanel::tr("unreadable") : QString());
        }
        QRect line(frame.right() + 8, inner.center().y() - 3 * option.fontMetrics.height() / 2,
                   inner.right() - frame.right() - 8, option.fontMetrics.height());
        for (const QString& text : {index.data().toString().section(u'/', -1),
                                    index.data(ImageListModel::LabelStateRole).toString(),
                                    index.data(ImageListModel::DetectionStateRole).toString()}) {
            painter->drawText(line, Qt::TextSingleLine,
                              option.fontMetrics.elidedText(text, Qt::ElideMiddle, line.width()));
            line.translate(0, line.height());
            textColour.setAlphaF(0.7F);
            painter->setPen(textColour);
        }
        painter->restore();
    }
};

} // namespace

ImageListPanel::ImageListPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_model(session.getDatasetState(), session.getModelState()),
      m_split(new QComboBox), m_order(new QComboBox), m_filter(new QLineEdit)
{
    auto* list = new PlaceholderView<QListView>;
    m_list = list;
    list->setHint(tr("No images to list. Open a data set, or clear the filter."));
    m_filtered.setSourceModel(&m_model);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filtered.setDynamicSortFilter(false);
    m_list->setObjectName("images");
    m_list->setAccessibleName(tr("Images"));
    m_list->setModel(&m_filtered);
    m_list->setItemDelegate(new ImageRowDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_split->setObjectName("split");
    m_split->setAccessibleName(tr("Split"));
    m_split->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_order->setObjectName("order");
    m_order->setAccessibleName(tr("Order"));
    m_order->addItems({tr("In order of name"), tr("Most uncertain first")});
    m_order->setToolTip(tr("With a model, the unreviewed images that it is least sure about can come first"));
    m_order->setEnabled(false);
    m_filtered.setSortRole(ImageListModel::UncertaintyRole);
    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(tr("Filter by name"));
    m_filter->setPlaceholderText(tr("Filter by name"));
    m_filter->setClearButtonEnabled(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 0, 0);
    layout->addWidget(m_split);
    layout->addWidget(m_order);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);

    connect(&session.getDatasetState(), &DatasetState::dataChanged, this, &ImageListPanel::showData);
    connect(&session.getInspection(), &InspectionState::imageChanged, this,
            &ImageListPanel::syncWithShownImage);
    connect(&m_model, &ImageListModel::statesChanged, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&session, &Session::imagesRelinked, &m_model, &ImageListModel::reloadThumbnails);
    connect(&session.getModelState(), &ModelState::modelChanged, m_order, [this] {
        m_order->setEnabled(m_session.getModelState().getModel() != nullptr);
        setSortsByUncertainty(sortsByUncertainty());
    });
    connect(&session, &Session::detectedAll, this, &ImageListPanel::applyOrder);
    connect(m_order, &QComboBox::activated, this, [this](int index) { setSortsByUncertainty(index == 1); });
    connect(m_split, &QComboBox::activated, this,
            [this] { m_session.showSplit(m_split->currentData().toString().toStdString()); });
    connect(m_list, &QListView::clicked, this, &ImageListPanel::imageClicked);
    connect(m_filter, &QLineEdit::textChanged, &m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_filter, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && !m_isSyncing) {
                    m_session.showImage(current.data(ImageListModel::ImageIndexRole).value<std::size_t>());
                }
            });
}

std::optional<std::size_t> ImageListPanel::step(int rows)
{
    QModelIndex next = m_filtered.index(m_list->currentIndex().row() + rows * m_stride, 0);
    if (!m_list->currentIndex().isValid()) { // the shown image is not listed, so go on from where it would be
        const DatasetState& datasetState = m_session.getDatasetState();
        const InspectionState& inspection = m_session.getInspection();
        const auto after =
            std::ranges::lower_bound(datasetState.getData().images, inspection.getImage().index.value_or(0));
        next = m_filtered.mapFromSource(m_model.index(
            static_cast<int>(after - datasetState.getData().images.begin()) - (rows < 0 ? 1 : 0)));
        next = next.isValid() ? next : m_filtered.index(0, 0);
    }
    if (!next.isValid()) {
        return std::nullopt;
    }
    m_list->setCurrentIndex(next);
    return next.data(ImageListModel::ImageIndexRole).value<std::size_t>();
}

ImageIndices ImageListPanel::listImagesFrom(int firstRow, bool down, std::size_t maxCount) const
{
    ImageIndices images;
    for (int row = firstRow; row >= 0 && row < m_filtered.rowCount() && images.size() < maxCount;
         row += down ? 1 : -1) {
        images.push_back(m_session.getDatasetState()
                             .getData()
                             .images[m_filtered.mapToSource(m_filtered.index(row, 0)).row()]);
    }
    return images;
}

void ImageListPanel::showImage(std::size_t image)
{
    const QModelIndex index = m_filtered.mapFromSource(m_model.findImageIndex(image));
    m_list->setCurrentIndex(index);
    if (!index.isValid()) {
        m_session.showImage(image);
    }
}

void ImageListPanel::setSortsByUncertainty(bool enabled)
{
    m_order->setCurrentIndex(enabled ? 1 : 0);
    if (enabled && m_session.getModelState().getModel() && m_session.getDatasetState().getData().dataset &&
        !m_session.getEvaluations().getCurrentSet()) {
        m_session.detectAllImages();
    }
    applyOrder();
}

void ImageListPanel::applyOrder()
{
    m_filtered.sort(-1);
    if (sortsByUncertainty()) {
        m_filtered.sort(0, Qt::DescendingOrder);
        m_list->scrollToTop();
    }
}

void ImageListPanel::showData()
{
    const DataPart& part = m_session.getDatasetState().getData();
    const bool keepsImage =
        std::exchange(m_listedSplit, part.split) == part.split && m_session.getInspection().getImage().index;
    listSplits(*m_split, *part.dataset, toQString(part.split));
    m_filter->clear();
    syncWithShownImage();
    if (!m_list->currentIndex().isValid() && !keepsImage) {
        m_list->setCurrentIndex(m_filtered.index(0, 0));
    }
}

void ImageListPanel::syncWithShownImage()
{
    if (const std::optional<std::size_t> shown = m_session.getInspection().getImage().index) {
        const QScopedValueRollback syncGuard(m_isSyncing, true);
        m_list->setCurrentIndex(m_filtered.mapFromSource(m_model.findImageIndex(*shown)));
    }
}

void listSplits(QComboBox& box, const Dataset& dataset, const QString& current)
{
    box.clear();
    box.addItem(ImageListPanel::tr("All images (%1)").arg(dataset.images.size()), QString());
    for (const auto& [name, images] : dataset.splits) {
        box.addItem(ImageListPanel::tr("Split %1 (%2)").arg(toQString(name), QString::number(images.size())),
                    toQString(name));
    }
    box.setCurrentIndex(std::max(0, box.findData(current)));
}

} // namespace houghlens
