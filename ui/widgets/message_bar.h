#pragma once

#include <QFrame>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

namespace houghlens {

/// Failures and warnings, shown across the window until dismissed. It never blocks the user.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    void showFailure(const QString& message);
    void showWarning(const QString& message);
    /// A warning with a button for the action.
    void showWarningWithAction(const QString& message, QAction* action);
    /// Adds a button to the message in front.
    void offerAction(QAction* action);
    void dismissIfShown(const QString& message);
    void dismiss();

    /// The message in front.
    QString getText() const { return m_text->text(); }

private:
    void add(const QString& message, bool isFailure);

    QLabel* m_icon;
    QLabel* m_text;
    QToolButton* m_action;
    QToolButton* m_more;
    QPlainTextEdit* m_all;
    int m_count = 0;
    bool m_showsFailure = false;
};

} // namespace houghlens
