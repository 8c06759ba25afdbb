#pragma once

#include "engine/workflows/evaluate.h"
#include "ui/widgets/crop_grid.h"

#include <QComboBox>

namespace houghlens {

/// The crops of the true positives, false positives and false negatives of an evaluation, with filters.
class OutcomeBrowser : public QWidget {
    Q_OBJECT

public:
    explicit OutcomeBrowser(Session& session, QWidget* parent = nullptr);

    /// With a null evaluation it shows the hint.
    void setEvaluation(std::shared_ptr<const Evaluation> evaluation, const QString& hint);
    /// Lists these of its outcomes until a filter is applied again.
    void showOutcomes(std::vector<std::size_t> indices);

Q_SIGNALS:
    void filtersApplied();

private:
    using OutcomePredicate = std::function<bool(const Outcome&)>;
    using Choices = std::vector<std::pair<QString, OutcomePredicate>>;

    struct Filter {
        QComboBox* box = nullptr;
        Choices choices;
    };

    void fillFilters();
    Choices getKindChoices() const;
    Choices getSizeChoices() const;
    void applyFilters();

    Session& m_session;
    std::shared_ptr<const Evaluation> m_evaluation;
    std::array<Filter, 4> m_filters; ///< By kind, view, size and occlusion.
    CropGrid* m_grid;
    std::vector<std::size_t> m_shown;
};

} // namespace houghlens
