#pragma once

#include "engine/voting/vote_space.h"
#include "ui/widgets/crop_grid.h"

#include <QHBoxLayout>
#include <QLabel>

namespace houghlens {

class ModelState;

/// A codebook entry to show.
struct TrainingPatch {
    std::uint32_t occurrence = 0;
    Origin origin;
    QString caption;
};

/// The training patches that the selected image patch voted through. A back end can add a view beside them.
class PatchPanel : public QWidget {
    Q_OBJECT

public:
    explicit PatchPanel(const ModelState& modelState, QWidget* parent = nullptr);

    /// A patch of InspectionState::getVoteSpace().
    const std::optional<PatchVotes>& getPatch() const { return m_patch; }
    void setPatch(const std::optional<PatchVotes>& patch);

    /// Adds `view` under its accessible name. Returns the container of both.
    QWidget* addView(QWidget* view);
    /// Replaces the listed patches until another image patch is selected.
    void showTrainingPatches(const QString& title, std::vector<TrainingPatch> patches,
                             const QString& captionHelp);

Q_SIGNALS:
    void patchChanged();
    void exampleChosen(houghlens::ExampleId example);

private:
    const ModelState& m_modelState;
    QHBoxLayout* m_layout;
    CropGrid* m_grid;
    QLabel* m_title = nullptr;
    std::optional<PatchVotes> m_patch;
    std::vector<TrainingPatch> m_trainingPatches;
};

} // namespace houghlens
