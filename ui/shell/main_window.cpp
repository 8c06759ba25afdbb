#include "ui/shell/main_window.h"

#include "engine/demo/demo_data.h"
#include "engine/io/messages.h"
#include "ui/common/plain_text.h"
#include "ui/shell/browsing_state.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/help_menu.h"
#include "ui/shell/start_page.h"
#include "ui/shell/view_menu.h"
#include "ui/widgets/image_list_panel.h"
#include "ui/widgets/job_status.h"
#include "ui/widgets/message_bar.h"
#include "ui/widgets/model_bar.h"
#include "ui/workspaces/annotate/annotate_workspace.h"
#include "ui/workspaces/annotate/data_menu.h"
#include "ui/workspaces/inspect/frame_export.h"
#include "ui/workspaces/inspect/inspect_workspace.h"

#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QVBoxLayout>

namespace houghlens {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_session(new Session), m_fileMenu(new FileMenu(*m_session, this)),
      m_modelBar(new ModelBar(*m_session)), m_messages(new MessageBar),
      m_images(new ImageListPanel(*m_session)), m_workspaces(new Workspaces(*m_session, *m_images)),
      m_browsingState(new BrowsingState(*m_session, *m_workspaces, *m_images, this)),
      m_pages(new QStackedWidget),
      m_frameExportJobs(m_session->getJobs(), {.title = tr("Exporting"), .writesOutput = true})
{
    setWindowTitle(tr("HoughLens"));
    setAcceptDrops(true);
    addToolBar(m_modelBar);
    m_modelBar->hide();
    buildPages();
    buildMenus();
    buildStatusBar();
    // Children are deleted in order, and the panels refer to the session.
    m_session->setParent(this);

    connect(m_session, &Session::failed, m_messages, &MessageBar::showFailure);
    connect(m_session, &Session::warningReported, m_messages, &MessageBar::showWarning);
    connect(m_session, &Session::opened, m_messages, &MessageBar::dismiss);
    connect(m_session, &Session::trainingStarted, m_messages, &MessageBar::dismiss);
    connect(&m_session->getDatasetState(), &DatasetState::dataChanged, this, &MainWindow::showWorkspace);
    connect(&m_session->getModelState(), &ModelState::modelChanged, this, &MainWindow::showWorkspace);
    connect(&m_session->getInspection(), &InspectionState::imageChanged, this, &MainWindow::showWorkspace);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(QSize(1400, 880).boundedTo(screen()->availableSize()));
        if (height() + 40 > screen()->availableSize().height()) { // its frame would not fit
            setWindowState(Qt::WindowMaximized);
        }
    }
    for (QSplitter* splitter : findChildren<QSplitter*>(QRegularExpression("."))) {
        splitter->restoreState(QSettings().value("layout/" + splitter->objectName()).toByteArray());
    }
}

void MainWindow::buildPages()
{
    auto* start = new StartPage(m_fileMenu->getStartActions());
    start->setRecentPaths(FileMenu::getRecentPaths());
    connect(start, &StartPage::pathChosen, m_session, &Session::open);

    auto* work = new QSplitter;
    work->setObjectName("listSplitter");
    work->addWidget(m_images);
    work->addWidget(m_workspaces);
    work->setChildrenCollapsible(false);
    work->setStretchFactor(1, 1);
    work->setSizes({250, 1120});
    QAction* first = m_modelBar->actions().first();
    m_modelBar->insertActions(first, m_workspaces->getHistoryActions());
    m_modelBar->insertWidget(first, &m_workspaces->getTabs());
    m_pages->addWidget(start);
    m_pages->addWidget(work);

    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_messages);
    layout->addWidget(m_pages, 1);
    setCentralWidget(centre);
}

void MainWindow::buildMenus()
{
    menuBar()->addMenu(m_fileMenu);
    menuBar()->addMenu(&m_workspaces->getAnnotate().getEditMenu());
    menuBar()->addMenu(&m_workspaces->getInspect().getMenu());
    auto* dataMenu = new DataMenu(*m_session, *m_messages, this);
    menuBar()->addMenu(dataMenu);
    QMenu* model = menuBar()->addMenu(tr("&Model"));
    for (QAction* action : m_modelBar->getCommands()) {
        model->addAction(action ? action : model->addSeparator());
    }
    menuBar()->addMenu(new ViewMenu(*m_session, *m_workspaces, *m_images, this));
    m_workspaces->getInspect().fillExportMenu(m_fileMenu->getExportMenu());
    m_fileMenu->getExportMenu()
        .addAction(tr("The Listed Images as &Frames…"), this, &MainWindow::exportFrames)
        ->setObjectName("exportFrames");
    menuBar()->addMenu(new HelpMenu(this));
}

void MainWindow::buildStatusBar()
{
    for (JobChannel* channel : m_session->getJobs().getChannels()) {
        if (!channel->getOptions().title.isEmpty()) {
            statusBar()->addPermanentWidget(new JobStatus(*channel));
        }
    }
    QLabel* statusLabel = makePlainLabel();
    statusLabel->setObjectName("status");
    statusLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusLabel->setMinimumHeight(fontMetrics().height() + 8);
    statusLabel->setIndent(4);
    QLabel* readout = makePlainLabel();
    readout->setObjectName("readout");
    statusBar()->addPermanentWidget(statusLabel, 1000);
    statusBar()->addPermanentWidget(readout);
    connect(m_session, &Session::statusReported, statusLabel, &QLabel::setText);
    connect(m_session, &Session::statusExpired, statusLabel, [statusLabel](const QString& message) {
        if (statusLabel->text() == message) {
            statusLabel->clear();
        }
    });
    connect(m_session, &Session::opened, statusLabel, &QLabel::clear);
    connect(m_session, &Session::trainingStarted, statusLabel, &QLabel::clear);
    connect(&m_workspaces->getInspect().getCanvasPanel(), &CanvasPanel::readoutChanged, readout,
            &QLabel::setText);
}

void MainWindow::showWorkspace()
{
    if (m_pages->currentIndex() == 0) {
        m_pages->setCurrentIndex(1);
        m_modelBar->show();
        m_workspaces->getActiveCanvas().setFocus();
    }
    if (const auto& dataset = m_session->getDatasetState().getData().dataset) {
        const QString path = toQString(dataset->imageDirectory);
        setWindowTitle(tr("%1 – HoughLens")
                           .arg(isDemo(path) ? tr("Demo (synthetic images)") : QFileInfo(path).fileName()));
    }
}

void MainWindow::exportFrames()
{
    const DatasetState& datasetState = m_session->getDatasetState();
    const ModelState& modelState = m_session->getModelState();
    const QString directory =
        datasetState.getData().dataset
            ? QFileDialog::getExistingDirectory(this, tr("Output Directory for the Frames"))
            : QString();
    if (directory.isEmpty()) {
        return;
    }
    const FrameRequest request{
        {datasetState.getData().dataset, datasetState.getData().split, m_images->getListedImages()},
        modelState.getActive(),
        modelState.getThreshold(),
        datasetState.getClassFilter(),
        m_workspaces->getInspect().getCanvasPanel().getLayers().getAppearance(),
        directory};
    m_frameExportJobs.start(
        [request](const Context& context) { return houghlens::exportFrames(request, context); },
        [this, directory](std::size_t count) {
            Q_EMIT m_session->statusReported(
                tr("Wrote %n frame(s) to %1.", nullptr, static_cast<int>(count)).arg(directory));
        });
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton) {
        m_workspaces->getHistoryActions().at(event->button() == Qt::BackButton ? 0 : 1)->trigger();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Opening may ask a question, which must not hold up the program that the drag came from.
    QMetaObject::invokeMethod(
        this,
        [this, urls = event->mimeData()->urls()] {
            for (const QUrl& url : urls) {
                if (url.isLocalFile()) {
                    m_session->open(url.toLocalFile());
                }
            }
        },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

void MainWindow::closeEvent(QCloseEvent* event)
{

    event->setAccepted(
        (!m_session->getJobs().hasOutputJobs() ||
         QMessageBox::question(this, tr("Work in Progress"),
                               tr("A training or an export is still running. Stop it and quit?")) ==
             QMessageBox::Yes) &&
        m_fileMenu->mayDiscardModel());
    m_browsingState->saveState();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    for (const QSplitter* splitter : findChildren<QSplitter*>(QRegularExpression("."))) {
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    }
}

} // namespace houghlens
