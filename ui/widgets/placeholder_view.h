#pragma once

#include <QPainter>
#include <QStyleOptionViewItem>

namespace houghlens {

/// An item view that says what to do next while it is empty.
template <class View>
class PlaceholderView : public View {
public:
    using View::View;

    const QString& getHint() const { return m_hint; }

    void setHint(const QString& hint)
    {
        m_hint = hint;
        this->viewport()->update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        View::paintEvent(event);
        if (!this->model() || this->model()->rowCount() == 0) {
            QPainter painter(this->viewport());
            painter.setPen(this->palette().color(QPalette::PlaceholderText));
            painter.drawText(this->viewport()->rect().adjusted(12, 4, -12, -4),
                             Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        }
    }

private:
    QString m_hint;
};

/// The colour of an item's text.
inline QColor getTextColour(const QStyleOptionViewItem& option)
{
    return option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                              : QPalette::Text);
}

/// Draws a picture as large as fits, in the middle of `frame`.
inline void drawFitted(QPainter& painter, const QRect& frame, const QImage& picture)
{
    QRect target({}, picture.size().scaled(frame.size(), Qt::KeepAspectRatio));
    target.moveCenter(frame.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, picture);
}

} // namespace houghlens
