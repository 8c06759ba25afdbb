#include "ui/workspaces/annotate/object_panel.h"

#include "engine/io/formats/label_values.h"
#include "engine/workflows/labelling.h"
#include "ui/common/plain_text.h"
#include "ui/report/result_charts.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>

namespace houghlens {

namespace {

/// Estimated from at most 5,000 images; empty without labels.
std::string findMostFrequentClass(const Dataset& dataset)
{
    std::map<std::string, int> counts;
    for (std::size_t i = 0; i < dataset.images.size(); i += 1 + dataset.images.size() / 5000) {
        for (const Object& object : dataset.images[i].objects) {
            ++counts[object.className];
        }
    }
    const auto best = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return best == counts.end() ? std::string() : best->first;
}

QComboBox* makeClassChooser(const char* name, const QString& accessibleName, const QString& help)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setToolTip(help);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

} // namespace

ObjectPanel::ObjectPanel(const DatasetState& datasetState, Editor& editor, QWidget* parent)
    : QWidget(parent), m_datasetState(datasetState), m_editor(editor),
      m_newBoxClass(
          makeClassChooser("newBoxClass", tr("New boxes"), tr("The class of the boxes that you draw next"))),
      m_class(makeClassChooser("boxClass", tr("Class"), tr("The class of the selected boxes (Ctrl+E)"))),
      m_details(new QWidget), m_viewPicker(new ViewPicker), m_occlusion(new QComboBox),
      m_difficult(new QCheckBox(tr("Difficult"))), m_truncated(new QCheckBox(tr("Truncated"))),
      m_attributes(new QTableWidget(0, 2))
{

    m_occlusion->setAccessibleName(tr("Occlusion"));
    m_attributes->setAccessibleName(tr("Attributes"));
    m_newBoxClass->lineEdit()->setPlaceholderText(tr("Type a class name"));
    m_occlusion->setObjectName("occlusionLevel");
    for (int level = 0; level <= static_cast<int>(Occlusion::Occluded); ++level) {
        m_occlusion->addItem(formatOcclusion(static_cast<Occlusion>(level)));
    }
    m_difficult->setObjectName("difficult");
    m_difficult->setToolTip(tr("It is neither trained on nor counted in scores, and is never background"));
    m_attributes->setObjectName("attributes");
    m_attributes->setHorizontalHeaderLabels({tr("Attribute"), tr("Number")});
    m_attributes->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_attributes->verticalHeader()->hide();

    auto* details = new QFormLayout(m_details);
    details->setContentsMargins({});
    details->addRow(makePlainLabel(tr("Class")), m_class);
    details->addRow(m_viewPicker);
    details->addRow(makePlainLabel(tr("Occlusion")), m_occlusion);
    details->addRow(m_difficult, m_truncated);
    details->addRow(m_attributes);
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->addRow(makePlainLabel(tr("New boxes")), m_newBoxClass);
    layout->addRow(makeHeadingLabel(tr("Selection")));
    layout->addRow(m_details);

    connect(m_newBoxClass, &QComboBox::currentTextChanged, this, &ObjectPanel::newBoxClassChanged);
    connect(m_newBoxClass, &QComboBox::activated, this, &ObjectPanel::finished);
    connect(m_newBoxClass->lineEdit(), &QLineEdit::returnPressed, this, &ObjectPanel::finished);
    connect(m_class, &QComboBox::activated, this, &ObjectPanel::applyClass);
    connect(m_class->lineEdit(), &QLineEdit::returnPressed, this, &ObjectPanel::applyClass);
    connect(m_viewPicker, &ViewPicker::picked, this, [this](const std::string& view) {
        m_editor.changeSelection(tr("View"), [&](Object& object) { object.view = view; });
    });
    connect(m_occlusion, &QComboBox::activated, this, [this](int level) {
        setOcclusion(static_cast<Occlusion>(level));
        Q_EMIT finished();
    });
    for (const auto& entry :
         {std::pair(m_difficult, &Object::difficult), {m_truncated, &Object::truncated}}) {
        entry.first->setFocusPolicy(Qt::TabFocus);
        connect(entry.first, &QCheckBox::clicked, this, [this, entry](bool on) {
            m_editor.changeSelection(entry.first->text(), [&](Object& object) { object.*entry.second = on; });
        });
    }
    connect(m_attributes, &QTableWidget::itemChanged, this, &ObjectPanel::applyAttributes,
            Qt::QueuedConnection);
    connect(&editor, &Editor::selectionChanged, this, &ObjectPanel::showSelection);
    connect(&datasetState, &DatasetState::labelsChanged, this, &ObjectPanel::showChoices);
    connect(&datasetState, &DatasetState::dataChanged, this, [this] {
        m_viewPicker->setViews(getAvailableViews(m_editor.getLabels()));
        showChoices();
        const std::string& classFilter = m_datasetState.getClassFilter();
        m_newBoxClass->setCurrentText(
            toQString(classFilter.empty() ? findMostFrequentClass(m_editor.getLabels()) : classFilter));
    });
    connect(&datasetState, &DatasetState::classFilterChanged, this, [this] {
        if (!m_datasetState.getClassFilter().empty()) {
            m_newBoxClass->setCurrentText(toQString(m_datasetState.getClassFilter()));
        }
    });
    showSelection();
}

std::string ObjectPanel::parseClassName(const QComboBox& box) const
{
    const QString typed = box.currentText().simplified();
    const auto known = std::ranges::find_if(m_editor.getLabels().categories, [&](const Category& category) {
        return toQString(category.name).compare(typed, Qt::CaseInsensitive) == 0;
    });
    return known != m_editor.getLabels().categories.end() ? known->name
           : typed.isEmpty()                              ? unnamedClass
                                                          : typed.toStdString();
}

void ObjectPanel::editClass()
{
    QComboBox* box = m_editor.getSelection().empty() ? m_newBoxClass : m_class;
    box->setFocus();
    box->lineEdit()->selectAll();
}

void ObjectPanel::applyClass()
{
    const std::string name = parseClassName(*m_class);
    m_newBoxClass->setCurrentText(toQString(name));
    m_editor.changeSelection(tr("Class"), [&](Object& object) { object.className = name; });
    Q_EMIT finished();
}

void ObjectPanel::setView(std::size_t index)
{
    if (index < m_viewPicker->getViews().size()) {
        Q_EMIT m_viewPicker->picked(std::string(m_viewPicker->getViews()[index].name));
    }
}

void ObjectPanel::setOcclusion(Occlusion level)
{
    m_editor.changeSelection(tr("Occlusion"), [&](Object& object) { object.occlusion = level; });
}

void ObjectPanel::stepOcclusion(int step)
{
    constexpr int count = static_cast<int>(Occlusion::Over50) + 1;
    const int level = m_occlusion->currentIndex() < count ? m_occlusion->currentIndex() : 0;
    setOcclusion(static_cast<Occlusion>((level + step + count) % count));
}

void ObjectPanel::applyAttributes()
{
    // A row counts once it has both a name and a number; until then it stays as typed.
    std::map<std::string, double> values;
    for (int row = 0; row < m_attributes->rowCount(); ++row) {
        const QString name = m_attributes->item(row, 0)->text().trimmed().toLower();
        const QString text = m_attributes->item(row, 1)->text();
        const std::optional<double> value = parseNumber(text);
        if (!value && !text.trimmed().isEmpty()) {
            Q_EMIT m_editor.failed(tr("\"%1\" is not a number, so it is not saved.").arg(text));
            return;
        }
        if (value && !name.isEmpty()) {
            values[name.toStdString()] = *value;
        }
    }
    m_editor.changeSelection(tr("Attributes"), [&](Object& object) { object.attributes = values; });
}

void ObjectPanel::showChoices()
{
    for (QComboBox* box : {m_newBoxClass, m_class}) {
        const QString text = box->currentText();
        box->clear();
        for (const Category& category : m_editor.getLabels().categories) {
            box->addItem(toQString(category.name));
        }
        box->setCurrentText(text);
    }
    if (!m_editor.getLabels().views.empty()) {
        m_viewPicker->setViews(m_editor.getLabels().views);
    }
}

void ObjectPanel::showSelection()
{
    const std::vector<ShapeRef>& selection = m_editor.getSelection();
    const Object object = selection.empty() ? Object() : m_editor.getShape(selection.front());
    m_details->setEnabled(!selection.empty());
    m_class->setCurrentText(toQString(object.className));
    m_viewPicker->setCurrent(object.view);
    m_occlusion->setCurrentIndex(static_cast<int>(object.occlusion));
    m_difficult->setChecked(object.difficult);
    m_truncated->setChecked(object.truncated);

    const QSignalBlocker blocker(m_attributes);
    m_attributes->setEnabled(selection.size() == 1);
    m_attributes->setRowCount(0);
    const auto addRow = [&](const QString& name, const QString& value) {
        const int row = m_attributes->rowCount();
        m_attributes->insertRow(row);
        m_attributes->setItem(row, 0, new QTableWidgetItem(name));
        m_attributes->setItem(row, 1, new QTableWidgetItem(value));
    };
    for (const auto& [name, value] : object.attributes) {
        addRow(toQString(name), QString::number(value, 'g', QLocale::FloatingPointShortest));
    }
    addRow({}, {});
}

} // namespace houghlens
