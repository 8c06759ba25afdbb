#include "ui/common/appearance.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyle>
#include <QStyleFactory>
#include <QStyleOption>
#include <QSvgRenderer>

namespace houghlens {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QByteArray svg) : m_svg(std::move(svg)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_svg); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor textColour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", textColour.name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QByteArray m_svg;
};

/// Fusion shades with black, which on a dark palette hides what is checked or selected.
class HighContrastFusionStyle : public QProxyStyle {
public:
    HighContrastFusionStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isPressedIn = element == PE_PanelButtonTool && option->state.testFlag(State_On);
        if (isPressedIn || element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
            QColor tint = option->palette.color(QPalette::Highlight);
            tint.setAlpha(isPressedIn ? 80 : 0);
            const double rounding = element == PE_IndicatorRadioButton ? option->rect.width() / 2.0 : 2;
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(
                option->palette.color(isPressedIn ? QPalette::Highlight : QPalette::PlaceholderText));
            painter->setBrush(tint);
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding);
            painter->restore();
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected)) {
            painter->fillRect(
                QRect(option->rect.topLeft() + QPoint(1, 0), QSize(option->rect.width() - 2, 3)),
                option->palette.highlight());
        }
    }
};

QPalette makePalette(bool isDark)
{
    const auto pick = [&](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(pick(0xefefef, 0x3c3f44), pick(0xefefef, 0x2f3136));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x212226));
    palette.setColor(QPalette::AlternateBase, pick(0xf3f3f3, 0x2a2c30));
    palette.setColor(QPalette::Mid, pick(0xb8b8b8, 0x55595f));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::Highlight, QColor(0x2672b4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, pick(0x6b6b6b, 0x9fa3a9));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x141414, 0xe8e9eb));
        palette.setColor(QPalette::Disabled, role, pick(0xa4a4a4, 0x74787e));
    }
    return palette;
}

} // namespace

QIcon loadIcon(const char* name)
{
    QFile file(QString(":/icons/%1.svg").arg(name));
    file.open(QIODevice::ReadOnly);
    return QIcon(new TintedIconEngine(file.readAll()));
}

void setAppearance(const QString& name)
{
    // Some desktops' own styles ignore the palette.
    static const QString desktopStyle = QApplication::style()->name();
    const bool isCustom = name == "light" || name == "dark";
    QApplication::setStyle(isCustom || desktopStyle == "fusion" ? new HighContrastFusionStyle
                                                                : QStyleFactory::create(desktopStyle));
    QApplication::setPalette(isCustom ? makePalette(name == "dark") : QPalette());
}

} // namespace houghlens
