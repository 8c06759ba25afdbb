#pragma once

#include "ui/widgets/crop_grid.h"

namespace houghlens {

/// The examples of other classes and the background regions that took the selected detection's patches. It is
/// hidden for back ends whose classes do not compete.
class OpposingPanel : public QWidget {
    Q_OBJECT

public:
    explicit OpposingPanel(Session& session, QWidget* parent = nullptr);

private:
    void showEvidence();

    Session& m_session;
    CropGrid* m_grid;
};

} // namespace houghlens
