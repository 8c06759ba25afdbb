#pragma once

#include "ui/state/session.h"

#include <QDialog>

namespace houghlens {

/// The preset of the next training and, collapsed by default, its background, derived labels and settings.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    TrainingDialog(TrainingChoices choices, LabelRules rules, QWidget* parent = nullptr);

    const TrainingChoices& getChoices() const { return m_choices; }
    const LabelRules& getRules() const { return m_rules; }

private:
    QWidget* makePresetGroup();
    QWidget* makeBackgroundPage();
    QWidget* makeLabelsPage();

    TrainingChoices m_choices;
    LabelRules m_rules;
};

} // namespace houghlens
