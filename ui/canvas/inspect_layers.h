#pragma once

#include "ui/canvas/backprojection_layer.h"
#include "ui/canvas/detections_layer.h"
#include "ui/canvas/ground_truth_layer.h"
#include "ui/canvas/second_stage_layer.h"
#include "ui/canvas/support_layer.h"
#include "ui/canvas/votes_layer.h"

namespace houghlens {

/// The layers that explain a detection, on the screen and in exported frames.
struct InspectLayers {
    /// The user's layer settings, as a value for a job.
    struct Appearance {
        std::vector<bool> visible;
        double opacity;
        bool isThresholded;
        std::string view;
    };

    InspectLayers(const InspectionState& inspection, JobRunner& jobs)
        : backprojection(inspection), votes(inspection, jobs), secondStage(inspection), support(inspection),
          boxes(inspection), groundTruth(inspection, boxes)
    {
        secondStage.setVisible(false);
    }

    /// From the bottom up.
    std::array<Layer*, 6> getLayers()
    {
        return {&backprojection, &votes, &secondStage, &groundTruth, &support, &boxes};
    }

    Appearance getAppearance()
    {
        Appearance result{{}, votes.getOpacity(), backprojection.isThresholded(), votes.getView()};
        std::ranges::transform(getLayers(), std::back_inserter(result.visible), &Layer::isVisible);
        return result;
    }

    void applyAppearance(const Appearance& appearance)
    {
        for (std::size_t i = 0; i < getLayers().size(); ++i) {
            getLayers().at(i)->setVisible(appearance.visible[i]);
            getLayers().at(i)->setOpacity(appearance.opacity);
        }
        backprojection.setThresholded(appearance.isThresholded);
        votes.setView(appearance.view);
    }

    BackprojectionLayer backprojection;
    VotesLayer votes;
    SecondStageLayer secondStage;

    SupportLayer support;
    DetectionsLayer boxes;
    GroundTruthLayer groundTruth;
};

} // namespace houghlens
