#pragma once

#include "engine/dataset/views.h"

#include <QToolButton>

namespace houghlens {

/// A ring of buttons, one for each view, placed where the object points as seen from above with
/// the camera at the bottom. The first nine show their key.
class ViewPicker : public QWidget {
    Q_OBJECT

public:
    explicit ViewPicker(QWidget* parent = nullptr);

    const ViewSet& getViews() const { return m_views; }
    void setViews(const ViewSet& views);
    void setCurrent(const std::string& view);

Q_SIGNALS:
    /// Empty when the current view is clicked off.
    void picked(const std::string& view);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPointF getDirection(std::size_t index) const;
    double getRadius() const;
    void layOutButtons();

    ViewSet m_views;
    std::vector<QToolButton*> m_buttons;
    std::string m_current;
};

} // namespace houghlens
