#include "ui/widgets/message_bar.h"

#include "ui/common/plain_text.h"

#include <QGridLayout>
#include <QStyle>

namespace houghlens {
namespace {

/// Every image of a data set can be unreadable; the command line lists them all.
constexpr int maxListed = 500;

} // namespace

MessageBar::MessageBar(QWidget* parent)
    : QFrame(parent), m_icon(makePlainLabel()), m_text(makePlainLabel()), m_action(new QToolButton),
      m_more(new QToolButton), m_all(new QPlainTextEdit)
{
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(200);
    m_more->setCheckable(true);
    m_all->setReadOnly(true);
    m_all->setMaximumHeight(150);
    auto* close = new QToolButton;
    close->setText(tr("Dismiss"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(m_icon, 0, 0);
    layout->addWidget(m_text, 0, 1);
    layout->addWidget(m_action, 0, 2);
    layout->addWidget(m_more, 0, 3);
    layout->addWidget(close, 0, 4);
    layout->addWidget(m_all, 1, 0, 1, 5);
    layout->setColumnStretch(1, 1);
    connect(m_more, &QToolButton::toggled, m_all, &QWidget::setVisible);
    connect(close, &QToolButton::clicked, this, &MessageBar::dismiss);
    m_all->hide();
    dismiss();
}

void MessageBar::showFailure(const QString& message)
{
    add(message, true);
}

void MessageBar::showWarning(const QString& message)
{
    add(message, false);
}

void MessageBar::showWarningWithAction(const QString& message, QAction* action)
{
    m_action->hide();
    add(message, false);
    offerAction(action);
}

void MessageBar::offerAction(QAction* action)
{
    m_action->setDefaultAction(action);
    m_action->show();
}

void MessageBar::dismissIfShown(const QString& message)
{
    if (getText() == message) {
        dismiss();
    }
}

void MessageBar::dismiss()
{
    m_action->hide();
    hide();
    m_count = 0;
    m_showsFailure = false;
    m_text->clear();
    m_all->clear();
    m_more->setChecked(false);
}

void MessageBar::add(const QString& message, bool isFailure)
{
    if (++m_count <= maxListed) {
        m_all->appendPlainText(message);
    }
    m_more->setText(m_count <= maxListed ? tr("Show all %1").arg(m_count)
                                         : tr("Show %1 of %2").arg(maxListed).arg(m_count));
    m_more->setVisible(m_count > 1);
    // The newest is shown, but a warning displaces neither a failure nor an offer.
    if (isFailure || (!m_showsFailure && m_action->isHidden())) {
        m_showsFailure = isFailure;
        QPalette colours = palette();
        colours.setColor(QPalette::Window, isFailure ? QColor(230, 60, 50, 60) : QColor(240, 180, 20, 70));
        setPalette(colours);
        m_icon->setPixmap(
            style()
                ->standardIcon(isFailure ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxWarning)
                .pixmap(20));
        m_text->setText(message);
    }
    show();
}

} // namespace houghlens
