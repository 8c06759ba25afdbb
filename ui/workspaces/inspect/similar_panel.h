#pragma once

#include "ui/report/chart.h"
#include "ui/state/session.h"
#include "ui/widgets/crop_grid.h"

#include <QPointer>
#include <QToolButton>

namespace houghlens {

class ChartView;

/// The detections most similar to the selected one (eq. 13), and any two side by side.
class SimilarPanel : public QWidget {
    Q_OBJECT

public:
    explicit SimilarPanel(Session& session, QWidget* parent = nullptr);

    Table getTable() const;

private:
    struct Match {
        Neighbour neighbour;
        bool isInGallery = false; ///< Otherwise it is in the DetectionIndex.
        std::string imageName;
        std::string view;
    };

    void refresh();
    Crop getMatchCrop(const Match& match) const;
    ComparedDetection getSelectedDetection() const;
    void compareWith(const std::function<ComparedDetection(const Context&)>& other);
    void compareWithMatch(int row);
    void showComparison(Comparison comparison);

    Session& m_session;
    const InspectionState& m_inspection;
    CropGrid* m_grid;
    QToolButton* m_pin;
    QToolButton* m_compare;
    std::vector<Match> m_matches;
    std::optional<ComparedDetection> m_pinned;
    QPointer<ChartView> m_comparison;
    JobChannel m_comparisonJobs;
};

} // namespace houghlens
