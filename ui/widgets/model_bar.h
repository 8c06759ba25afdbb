#pragma once

#include "ui/state/session.h"

#include <QComboBox>
#include <QLabel>
#include <QToolBar>

namespace houghlens {

/// The class and preset to train, the current model, and the actions that train and detect.
class ModelBar : public QToolBar {
    Q_OBJECT

public:
    explicit ModelBar(Session& session, QWidget* parent = nullptr);

    /// For a menu, with null for a separator.
    const QList<QAction*>& getCommands() const { return m_commands; }

private:
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                        const char* icon = nullptr);
    void addChoosers();
    void editOptions();
    void editDetectionSettings();
    void showClasses();
    void showState();

    Session& m_session;
    QComboBox* m_class;
    QComboBox* m_preset;
    QLabel* m_model;
    QList<QAction*> m_commands;
    QAction* m_train = nullptr;
    QAction* m_detect = nullptr;
    QAction* m_detectAll = nullptr;
};

} // namespace houghlens
