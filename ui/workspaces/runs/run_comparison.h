#pragma once

#include "engine/evaluation/changes.h"
#include "ui/canvas/canvas.h"
#include "ui/state/session.h"
#include "ui/widgets/crop_grid.h"

#include <QComboBox>
#include <QLabel>
#include <QTabBar>

namespace houghlens {

/// Two runs on the listed split: the errors that were fixed, are new or stayed, and each run's
/// detections on a canvas of its own. The canvases move together.
class RunComparison : public QWidget {
    Q_OBJECT

public:
    explicit RunComparison(Session& session, QWidget* parent = nullptr);

    Canvas& getCanvas() { return *m_sides[0].canvas; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Side {
        QComboBox* chooser = nullptr;
        QLabel* score = nullptr;
        Canvas* canvas = nullptr;
    };

    struct ComparisonInput {
        std::array<std::shared_ptr<const Evaluation>, 2> evaluations;
        double threshold = 0;
        std::string classFilter;

        bool operator==(const ComparisonInput&) const = default;
    };

    QLayout* makeSide(std::size_t index, const char* name, const QString& title);
    const DetectionSet* getSet(std::size_t side) const;
    void listRuns();
    void startDetection();
    void compareRuns();
    void showChanges();

    Session& m_session;
    std::array<Side, 2> m_sides; ///< Before and after.
    QTabBar* m_kinds;
    CropGrid* m_grid;
    std::vector<ChangedError> m_changes;
    ComparisonInput m_comparedInput;
};

} // namespace houghlens
