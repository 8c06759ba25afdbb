#include "ui/workspaces/annotate/view_picker.h"

#include "engine/io/messages.h"
#include "ui/common/plain_text.h"

#include <QPainter>
#include <QtMath>

namespace houghlens {
namespace {

constexpr int buttonSide = 27;

} // namespace

ViewPicker::ViewPicker(QWidget* parent) : QWidget(parent)
{
    setObjectName("viewPicker");
    setAccessibleName(tr("View"));
    setMinimumSize(190, 190);
}

void ViewPicker::setViews(const ViewSet& views)
{
    if (views == m_views) {
        return;
    }
    m_views = views;
    qDeleteAll(std::exchange(m_buttons, {}));
    for (const ViewDefinition& view : views) {
        QToolButton* button = m_buttons.emplace_back(new QToolButton(this));
        button->setText(m_buttons.size() <= 9 ? QString::number(m_buttons.size()) : "·");
        button->setToolTip(escapeToolTip(toQString(view.name)));
        button->setAccessibleName(toQString(view.name));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->show();
        connect(button, &QToolButton::clicked, this,
                [this, name = view.name](bool on) { Q_EMIT picked(on ? name : std::string()); });
    }
    layOutButtons();
}

void ViewPicker::setCurrent(const std::string& view)
{
    m_current = view;
    for (std::size_t i = 0; i < m_views.size(); ++i) {
        m_buttons[i]->setChecked(m_views[i].name == view);
    }
    update();
}

QPointF ViewPicker::getDirection(std::size_t index) const
{
    const bool allHaveAngles = std::ranges::all_of(
        m_views, [](const ViewDefinition& view) { return getViewAzimuth(view.name).has_value(); });
    const double degrees = allHaveAngles
                               ? getViewAzimuth(m_views[index].name).value_or(0)
                               : 360.0 * static_cast<double>(index) / static_cast<double>(m_views.size());
    return {-std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees))};
}

double ViewPicker::getRadius() const
{
    return (std::min(width(), height()) - buttonSide) / 2.0 - 1;
}

void ViewPicker::layOutButtons()
{
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        QRect location(0, 0, buttonSide, buttonSide);
        location.moveCenter(rect().center() + (getDirection(i) * getRadius()).toPoint());
        m_buttons[i]->setGeometry(location);
    }
}

void ViewPicker::resizeEvent(QResizeEvent* /*event*/)
{
    layOutButtons();
}

void ViewPicker::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF centre = QRectF(rect()).center();
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawEllipse(centre, getRadius(), getRadius());
    for (std::size_t i = 0; i < m_views.size(); ++i) {
        const QPointF along = getDirection(i);
        const QPointF tip = centre + along * (getRadius() - 17);
        const QPointF across(-4 * along.y(), 4 * along.x());
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_views[i].name == m_current ? palette().highlight() : palette().mid());
        painter.drawPolygon(QPolygonF({tip, tip - 11 * along + across, tip - 11 * along - across}));
    }
    painter.setPen(palette().color(m_current.empty() ? QPalette::PlaceholderText : QPalette::WindowText));
    painter.drawText(rect(), Qt::AlignCenter,
                     m_current.empty() ? tr("no view")
                                       : fontMetrics().elidedText(toQString(m_current), Qt::ElideRight,
                                                                  qRound(2 * getRadius()) - 56));
}

} // namespace houghlens
