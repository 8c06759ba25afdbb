#pragma once

#include "ui/models/crop_model.h"
#include "ui/widgets/placeholder_view.h"

#include <QListView>

namespace houghlens {

class Session;

/// Crops in rows, each with its caption.
class CropGrid : public PlaceholderView<QListView> {
    Q_OBJECT

public:
    CropGrid(const char* name, QSize thumbnailSize, QWidget* parent = nullptr);

    CropModel& getCrops() { return m_model; }

    /// Makes a click, or Enter, open the crop in Inspect.
    void connectToSession(Session& session);

Q_SIGNALS:
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    CropModel m_model;
};

} // namespace houghlens
