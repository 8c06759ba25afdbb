#include "ui/workspaces/inspect/example_strip.h"

#include "engine/core/statistics.h"
#include "ui/common/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace houghlens {
namespace {

constexpr int tileMargin = 3;

class ExampleDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        const QSize picture = option.decorationSize;
        return {picture.width() + 2 * tileMargin,
                2 * (picture.height() + tileMargin) + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRect crop(option.rect.topLeft() + QPoint(tileMargin, tileMargin), option.decorationSize);
        const QRect share(crop.left(), crop.bottom() + 1, crop.width(), option.fontMetrics.height());
        painter->save();
        drawFitted(*painter, crop, index.data(Qt::DecorationRole).value<QImage>());
        drawFitted(*painter, crop.translated(0, crop.height() + share.height()),
                   index.data(NearestExamplesModel::MaskRole).value<QImage>());
        painter->setPen(getTextColour(option));
        painter->drawText(share, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

ExampleStrip::ExampleStrip(InspectionState& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_model(inspection), m_list(new PlaceholderView<QListView>),
      m_buttons(new QToolBar)
{
    m_list->setObjectName("nearest");
    m_list->setAccessibleName(tr("Nearest training examples"));
    m_list->setHint(tr("Select a detection to see the training examples that voted for it."));
    m_list->setModel(&m_model);
    m_list->setItemDelegate(new ExampleDelegate(this));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);

    m_buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_buttons->setIconSize({16, 16});
    m_buttons->layout()->setContentsMargins({});
    QLabel* heading = makeHeadingLabel(m_list->accessibleName());
    heading->setToolTip(tr("Each with its share of the support, and under it the parts of it that voted"));
    auto* title = new QHBoxLayout;
    title->setContentsMargins(4, 0, 4, 0);
    title->setSpacing(6);
    title->addWidget(heading);
    title->addWidget(m_buttons, 1);
    title->addWidget(makeRegionChooser());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(3);
    layout->addLayout(title);
    layout->addWidget(m_list);

    // A click selects an example, and a second click deselects it. The arrow keys select too.
    const auto getExampleAt = [](const QModelIndex& index) {
        return index.data(NearestExamplesModel::ExampleRole).toUInt();
    };
    connect(m_list, &QListView::pressed, this, [=, this](const QModelIndex& index) {
        const bool deselects = m_inspection.getExample() == getExampleAt(index) &&
                               QGuiApplication::mouseButtons() != Qt::RightButton;
        m_inspection.setExample(deselects ? std::nullopt : std::optional(getExampleAt(index)));
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [=, this](const QModelIndex& index) {
                if (index.isValid() && m_list->hasFocus() &&
                    QGuiApplication::mouseButtons() == Qt::NoButton) {
                    m_inspection.setExample(getExampleAt(index));
                }
            });
    connect(m_list, &QListView::doubleClicked, this, [=, this](const QModelIndex& index) {
        m_inspection.setExample(getExampleAt(index));
        Q_EMIT opened();
    });
    for (const auto signal : {&InspectionState::exampleChanged, &InspectionState::filteredVotesChanged}) {
        connect(&inspection, signal, this, [this] {
            m_list->selectionModel()->select(m_model.findExampleIndex(m_inspection.getExample()),
                                             QItemSelectionModel::ClearAndSelect);
        });
    }
    connect(&inspection.getModelState(), &ModelState::modelChanged, this, &ExampleStrip::updateThumbnailSize);
    connect(&inspection, &InspectionState::filteredVotesChanged, this,
            [this] { m_list->horizontalScrollBar()->setValue(0); });
    updateThumbnailSize();
}

void ExampleStrip::addExampleActions(const QList<QAction*>& actions)
{
    m_buttons->addActions(actions);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this, actions](QPoint location) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions);
        menu->popup(m_list->viewport()->mapToGlobal(location));
    });
}

QWidget* ExampleStrip::makeRegionChooser()
{
    auto* box = new QComboBox;
    box->setObjectName("region");
    box->setAccessibleName(tr("Region"));
    box->setToolTip(tr("Count only the votes from one part of the selected detection"));
    box->setPlaceholderText(tr("Brushed part"));
    box->addItems(
        {tr("Whole detection"), tr("Left half"), tr("Right half"), tr("Upper half"), tr("Lower half")});
    box->setCurrentIndex(0);
    connect(box, &QComboBox::activated, this, [this](int index) {
        m_inspection.setRegion(index > 0 ? std::optional(boxHalves.at(index - 1)) : std::nullopt);
    });
    connect(&m_inspection, &InspectionState::regionChanged, box, [this, box] {
        const auto* half = std::find(boxHalves.begin(), boxHalves.end(), m_inspection.getRegion());
        box->setCurrentIndex(!m_inspection.getBrush().empty() ? -1
                             : m_inspection.getRegion()       ? static_cast<int>(half - boxHalves.begin()) + 1
                                                              : 0);
    });
    return box;
}

void ExampleStrip::updateThumbnailSize()
{
    std::vector<double> aspectRatios;
    if (const Model* model = m_inspection.getModelState().getModel()) {
        for (const Example& example : model->examples) {
            aspectRatios.push_back(example.object.box.getWidth() / example.object.box.getHeight());
        }
    }
    const double aspect =
        aspectRatios.empty() ? 1.6 : std::clamp(computeQuantile(aspectRatios, 0.5), 0.7, 1.7);
    const QSize picture(qRound(72 * std::sqrt(aspect)), qRound(72 / std::sqrt(aspect)));
    m_model.setThumbnailSize(picture * devicePixelRatioF());
    m_list->setIconSize(picture);
    m_list->setFixedHeight(2 * (picture.height() + tileMargin + m_list->frameWidth()) +
                           fontMetrics().height() + m_list->horizontalScrollBar()->sizeHint().height());
}

} // namespace houghlens
