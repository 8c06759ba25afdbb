#include "ui/workspaces/annotate/view_set_dialog.h"

#include "engine/io/formats/label_values.h"
#include "engine/workflows/labelling.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

namespace houghlens {

ViewSetDialog::ViewSetDialog(Editor& editor, QWidget* parent)
    : QDialog(parent), m_table(new QTableWidget(0, 2))
{
    setWindowTitle(tr("View Set"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(420, 520);
    m_table->setObjectName("viewSet");
    m_table->setHorizontalHeaderLabels({tr("View"), tr("After a horizontal flip")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    showViews(getAvailableViews(editor.getLabels()));
    auto* presets = new QHBoxLayout;
    for (const int count : {4, 8, 16}) {
        auto* button = new QPushButton(tr("%1 Views").arg(count));
        button->setObjectName(QString("views%1").arg(count));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, count] { showViews(makeUniformViewSet(count)); });
        presets->addWidget(button);
    }
    QLabel* help =
        makePlainLabel(tr("Type your own names into the rows, and clear a name to remove its view. "
                          "Objects keep the views that they have."));
    help->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(presets);
    layout->addWidget(m_table);
    layout->addWidget(help);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, &editor] { editor.setViews(getViews()); });
}

void ViewSetDialog::showViews(const ViewSet& views)
{
    constexpr int maxOffered = 32;
    m_table->setRowCount(0);
    m_table->setRowCount(std::max(maxOffered, static_cast<int>(views.size())));
    for (int row = 0; row < std::ssize(views); ++row) {
        m_table->setItem(row, 0, new QTableWidgetItem(toQString(views[row].name)));
        m_table->setItem(row, 1, new QTableWidgetItem(toQString(views[row].flippedName)));
    }
}

ViewSet ViewSetDialog::getViews() const
{
    const auto cell = [&](int row, int column) {
        return parseView(m_table->model()->index(row, column).data().toString());
    };
    ViewSet result;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (const std::string name = cell(row, 0);
            !name.empty() && std::ranges::count(result, name, &ViewDefinition::name) == 0) {
            result.push_back({name, cell(row, 1)});
        }
    }
    return result;
}

} // namespace houghlens
