#include "ui/workspaces/annotate/import_report.h"

#include "engine/io/messages.h"
#include "ui/widgets/export_dialog.h"
#include "ui/widgets/placeholder_view.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextStream>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace houghlens {
namespace {

QString readSourceLine(const Diagnostic& diagnostic)
{
    QFile file(toQString(diagnostic.file));
    QString line;
    if (diagnostic.line > 0 && file.open(QIODevice::ReadOnly)) {
        QTextStream text(&file);
        for (int number = 0; number < diagnostic.line && text.readLineInto(&line); ++number) {
        }
    }
    return line.left(1000);
}

} // namespace

ImportReport::ImportReport(Session& session, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Import Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(860, 440);
    Table table{{}, {{tr("File"), tr("Line"), tr("Diagnostic")}}};
    auto* list = new PlaceholderView<QTreeWidget>;
    list->setObjectName("diagnostics");
    list->setHint(tr("The labels have no diagnostics."));
    list->setHeaderLabels(table.rows.front());
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setColumnWidth(0, 200);
    list->setColumnWidth(1, 56);
    QList<QTreeWidgetItem*> items;
    for (const Diagnostic& diagnostic : session.getDiagnostics()) {
        const QStringList& row = table.rows.emplace_back(QStringList{
            toQString(diagnostic.file), diagnostic.line > 0 ? QString::number(diagnostic.line) : QString(),
            toQString(diagnostic.message)});
        items.append(new QTreeWidgetItem({QFileInfo(row[0]).fileName(), row[1], row[2]}));
    }
    list->addTopLevelItems(items);
    auto* detail = new QPlainTextEdit;
    detail->setObjectName("diagnosticDetail");
    detail->setReadOnly(true);
    detail->setMaximumHeight(100);
    detail->setPlaceholderText(tr("Click a diagnostic to see its line here, and its image in the window."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list);
    layout->addWidget(detail);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("Export…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this, table] { exportTable(this, "diagnostics", table); });
    connect(list, &QTreeWidget::itemSelectionChanged, this, [&session, list, detail] {
        if (list->currentIndex().isValid()) {
            const Diagnostic& diagnostic = session.getDiagnostics()[list->currentIndex().row()];
            detail->setPlainText(formatDiagnostic(diagnostic) + u'\n' + readSourceLine(diagnostic));
            if (diagnostic.image) {
                session.showImage(*diagnostic.image);
            }
        }
    });
    connect(&session, &Session::dataOpened, this, &QDialog::reject);
}

} // namespace houghlens
