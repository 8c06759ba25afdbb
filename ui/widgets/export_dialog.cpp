#include "ui/widgets/export_dialog.h"

#include "engine/io/csv_table.h"
#include "engine/io/files.h"
#include "engine/io/messages.h"
#include "ui/report/error_text.h"

#include <QFileDialog>
#include <QMessageBox>

namespace houghlens {

void exportFile(QWidget* parent, const QString& stem, const QStringList& formats,
                const std::function<QByteArray(const QString&)>& encode)
{
    const QString title = QCoreApplication::translate("Export", "Export");
    QStringList filters;
    for (const QString& format : formats) {
        filters.append(QString("%1 (*.%2)").arg(format.toUpper(), format));
    }
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(formats.first());
    dialog.selectFile(stem);
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
        dialog.setDefaultSuffix(formats.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().first();
    try {
        const QString format = QFileInfo(path).suffix().toLower();
        if (!formats.contains(format)) {
            throw FileError(path, QCoreApplication::translate("Export", "The name must end in one of: %1.")
                                      .arg(formats.join(", ")));
        }
        writeFile(path, encode(format));
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Critical, title, formatError(error, FrontEnd::Window), QMessageBox::Ok,
                        parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

void exportTable(QWidget* parent, const QString& stem, const Table& table)
{
    exportFile(parent, stem, {"csv"}, [&](const QString&) { return encodeCsv(table.rows); });
}

} // namespace houghlens
