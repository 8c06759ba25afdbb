#include "ui/shell/start_page.h"

#include "ui/common/plain_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace houghlens {

StartPage::StartPage(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), m_recentTitle(makeHeadingLabel(tr("Recent"))), m_recent(new QListWidget)
{
    QLabel* logo = makePlainLabel();
    logo->setPixmap(QIcon(":/houghlens.svg").pixmap(72));
    QLabel* name = makeHeadingLabel(tr("HoughLens"));
    QFont large = name->font();
    large.setPointSizeF(2.4 * large.pointSizeF());
    name->setFont(large);
    auto* banner = new QGridLayout;
    banner->setHorizontalSpacing(16);
    banner->addWidget(logo, 0, 0, 2, 1);
    banner->addWidget(name, 0, 1, Qt::AlignBottom);
    banner->addWidget(
        makePlainLabel(tr("Train a detector on your images, then see why each detection fired.")), 1, 1,
        Qt::AlignTop);
    banner->setColumnStretch(1, 1);

    auto* buttons = new QGridLayout;
    buttons->setSpacing(12);
    buttons->setColumnStretch(1, 1);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text());
        button->setObjectName(action->objectName() + "Button");
        button->setMinimumSize(190, 38);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        const int row = buttons->rowCount();
        buttons->addWidget(button, row, 0);
        buttons->addWidget(makePlainLabel(action->statusTip()), row, 1);
    }
    QLabel* dropHint =
        makePlainLabel(tr("Or drop a directory, a label file, an image or a model on this window."));
    dropHint->setForegroundRole(QPalette::PlaceholderText);
    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(tr("Recent"));
    m_recent->setMaximumHeight(150);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, signal, this,
                [this](const QListWidgetItem* item) { Q_EMIT pathChosen(item->text()); });
    }

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    column->addLayout(banner);
    column->addSpacing(20);
    column->addLayout(buttons);
    column->addSpacing(10);
    column->addWidget(dropHint);
    column->addSpacing(20);
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent);
    column->addStretch(3);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addLayout(column);
    layout->addStretch();
}

void StartPage::setRecentPaths(const QStringList& paths)
{
    m_recent->clear();
    m_recent->addItems(paths);
    m_recent->setVisible(!paths.isEmpty());
    m_recentTitle->setVisible(!paths.isEmpty());
}

} // namespace houghlens
