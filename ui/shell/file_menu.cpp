#include "ui/shell/file_menu.h"

#include "engine/backends/backbone_access.h"
#include "engine/io/messages.h"
#include "ui/common/plain_text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace houghlens {
namespace {

constexpr int maxRecentPaths = 8;

QString getLastDirectory()
{
    return QFileInfo(FileMenu::getRecentPaths().value(0)).path();
}

} // namespace

FileMenu::FileMenu(Session& session, QWidget* window) : QMenu(tr("&File"), window), m_session(session)
{
    QAction* directory =
        addCommand("openDirectory", tr("Open a D&irectory…"), QKeySequence::Open, [this, window] {
            openIfChosen(QFileDialog::getExistingDirectory(
                window, tr("Open a Data Set or a Directory of Images"), getLastDirectory()));
        });
    QAction* file =
        addCommand("openFile", tr("Open a Fi&le…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this, window] {
            openIfChosen(QFileDialog::getOpenFileName(window, tr("Open a Label File, an Image or a Model"),
                                                      getLastDirectory()));
        });
    QMenu* recent = addMenu(tr("Open &Recent"));
    QAction* demo = addCommand("demo", tr("Try the &Demo"), {}, [&session] { session.openDemo(); });
    addSeparator();
    addCommand("openModel", tr("Open a &Model…"), Qt::CTRL | Qt::Key_M, [this, window] {
        openIfChosen(QFileDialog::getOpenFileName(window, tr("Open a Model"), getLastDirectory(),
                                                  tr("Models (*.hlm);;All files (*)")));
    });
    QAction* save =
        addCommand("saveModel", tr("&Save the Model…"), QKeySequence::Save, [this] { saveModel(); });
    QAction* closeModel =
        addCommand("closeModel", tr("&Close the Model"), {}, [&session] { session.closeModel(); });
    addBackboneCommands();
    m_exportMenu = addMenu(tr("&Export"));
    m_exportMenu->setObjectName("export");
    addSeparator();
    addCommand("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [window] { window->close(); });

    demo->setStatusTip(tr("Synthetic vehicles: trains by itself and explains a detection"));
    directory->setStatusTip(tr("A labelled data set, or a directory of images"));
    file->setStatusTip(tr("A project, a label file, one image or a saved model"));
    m_startActions = {demo, directory, file};

    for (QAction* action : {save, closeModel}) {
        action->setEnabled(false);
        connect(&session.getModelState(), &ModelState::modelChanged, action,
                [action, &session] { action->setEnabled(session.getModelState().getModel() != nullptr); });
    }
    connect(&session, &Session::opened, this, &FileMenu::addRecentPath);
    connect(this, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : getRecentPaths()) {
            recent->addAction(escapeMenuText(path), this, [this, path] { m_session.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    session.setDiscardGuard([this] { return mayDiscardModel(); });
}

QAction* FileMenu::addCommand(const char* name, const QString& text, const QKeySequence& key,
                              const std::function<void()>& callback)
{
    QAction* action = addAction(text, key, this, callback);
    action->setObjectName(name);
    return action;
}

void FileMenu::addBackboneCommands()
{
    // A directory from the command line takes precedence.
    if (getBackboneAccess().directory.empty()) {
        setBackboneDirectory(QSettings().value("backboneDirectory").toString().toStdString());
    }
    QAction* action = addAction(tr("Read the &Backbone from a Directory…"));
    action->setObjectName("backboneDirectory");
    action->setStatusTip(tr("Use a local copy of DINOv2 instead of downloading it"));
    action->setCheckable(true);
    action->setChecked(!getBackboneAccess().directory.empty());
    connect(action, &QAction::triggered, this, [this, action](bool isChecked) {
        const QString directory =
            isChecked ? QFileDialog::getExistingDirectory(parentWidget(), tr("Backbone Directory"))
                      : QString();
        action->setChecked(!directory.isEmpty());
        QSettings().setValue("backboneDirectory", directory);
        setBackboneDirectory(directory.toStdString());
    });
}

QStringList FileMenu::getRecentPaths()
{
    return QSettings().value("recent").toStringList();
}

void FileMenu::addRecentPath(const QString& path)
{
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + getRecentPaths();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, maxRecentPaths));
}

void FileMenu::openIfChosen(const QString& path)
{
    if (!path.isEmpty()) {
        m_session.open(path);
    }
}

bool FileMenu::saveModel()
{
    const ModelState& modelState = m_session.getModelState();
    QFileDialog dialog(parentWidget(), tr("Save the Model"), getLastDirectory(), tr("Models (*.hlm)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("hlm");
    dialog.selectFile(
        modelState.getModelPath().isEmpty()
            ? (modelState.hasMultipleClasses()
                   ? QString("model")
                   : toQString(modelState.getModel()->classes.front().name).replace(u'/', u'-')) +
                  ".hlm"
            : modelState.getModelPath());
    if (dialog.exec() != QDialog::Accepted || !m_session.saveModel(dialog.selectedFiles().first())) {
        return false;
    }
    addRecentPath(modelState.getModelPath());
    return true;
}

bool FileMenu::mayDiscardModel()
{
    if (!m_session.getModelState().hasUnsavedModel()) {
        return true;
    }
    const auto answer = QMessageBox::question(parentWidget(), tr("Unsaved Model"),
                                              tr("The model has not been saved. Save it now?"),
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveModel());
}

} // namespace houghlens
