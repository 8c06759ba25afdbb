#include "engine/io/csv_table.h"
#include "engine/io/files.h"
#include "engine/workflows/presets.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/shell/application.h"

#include <QXmlStreamReader>
#include <QtWidgets>

namespace houghlens {

class ShellTest : public QObject {
    Q_OBJECT

    static void openDemo(WindowDriver& d)
    {
        d.drop(getSmallDemoDirectory());
        d.drop(getSmallModelFile(false));
    }

    static QStringList listPlaceholders(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%(\d|n))");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            found.append(match.captured());
        }
        found.sort();
        return found;
    }

    /// The plural forms of the current <translation> element, or else its text.
    static QStringList readTranslationForms(QXmlStreamReader& catalogue)
    {
        QString text;
        QStringList forms;
        while (!catalogue.atEnd() && catalogue.readNext() != QXmlStreamReader::EndElement) {
            if (catalogue.isStartElement()) {
                forms.append(catalogue.readElementText());
            } else {
                text += catalogue.text();
            }
        }
        return forms.isEmpty() ? QStringList(text) : forms;
    }

private Q_SLOTS:
    void cleanup()
    {
        QSettings().clear();
        installTranslations("en");
    }

    void controlsHaveAccessibleNamesAndFitSmallScreen_data()
    {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "zh_CN"}) {
            QTest::newRow(language) << language;
        }
    }

    void controlsHaveAccessibleNamesAndFitSmallScreen()
    {
        QFETCH(const QString, language);
        installTranslations(language);
        WindowDriver d;
        openDemo(d);
        QCOMPARE(d.find<QAction>("train").text() == "Train", language == "en");
        for (int tab = 0; tab < d.find<QTabBar>("workspaces").count(); ++tab) {
            d.clickTab(tab);
            QVERIFY2(QSize(1366, 700).expandedTo(d.getWindow().minimumSizeHint()) == QSize(1366, 700),
                     qPrintable(QString::number(tab)));
            for (QWidget* widget : d.getWindow().findChildren<QWidget*>()) {
                const bool isPart =
                    widget->focusProxy() || widget->parentWidget()->inherits("QAbstractSpinBox");
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart) {
                    // A combo box is announced by its current text.
                    const QString name =
                        widget->inherits("QComboBox")
                            ? widget->accessibleName()
                            : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                    QVERIFY2(!name.isEmpty(),
                             qPrintable(widget->metaObject()->className() + (u' ' + widget->objectName())));
                }
                QVERIFY2(!widget->isVisible() || widget->objectName() != "qt_toolbar_ext_button",
                         qPrintable("A toolbar overflows: " + widget->parent()->objectName()));
            }
        }
    }

    /// scripts/translations --check holds the catalogues against the sources.
    void translationsAreCompleteAndKeepPlaceholders()
    {
        for (const char* language : {"de", "zh_CN"}) {
            QXmlStreamReader catalogue(
                readFile(QString(HOUGHLENS_TEST_FILES "/../../translations/houghlens_%1.ts").arg(language)));
            int count = 0;
            QString source;
            while (!catalogue.atEnd()) {
                if (catalogue.readNext() != QXmlStreamReader::StartElement) {
                    continue;
                }
                if (catalogue.name() == u"source") {
                    source = catalogue.readElementText();
                } else if (catalogue.name() == u"translation") {
                    QVERIFY2(!catalogue.attributes().hasAttribute("type"), qPrintable(source));
                    for (const QString& form : readTranslationForms(catalogue)) {
                        QVERIFY2(!form.isEmpty() && listPlaceholders(form) == listPlaceholders(source),
                                 qPrintable(source));
                    }
                    ++count;
                }
            }
            QVERIFY2(!catalogue.hasError(), qPrintable(catalogue.errorString()));
            VERIFY_AT_LEAST(count, 800);
        }
        VERIFY_CONTAINS(runShell("LANGUAGE=de houghlens info nowhere").errors, "Pfad");
        VERIFY_CONTAINS(runShell("LANGUAGE=zh_CN houghlens train --help").output, "训练");
    }

    void coloursLanguageAndLayoutPersist()
    {
        QList<int> sizes;
        {
            WindowDriver d;
            openDemo(d);
            d.find<QMenu>("appearance").actions().at(2)->trigger();
            QTRY_VERIFY(d.getWindow().palette().window().color().lightness() < 80);
            d.find<QMenu>("appearance").actions().at(0)->trigger();
            QTRY_VERIFY(d.getWindow().palette().window().color().lightness() > 200);
            d.find<QMenu>("language").actions().at(2)->trigger();
            auto& splitter = d.find<QSplitter>("listSplitter");
            QTest::mousePress(splitter.handle(1), Qt::LeftButton, {}, {1, 100});
            QTest::mouseMove(splitter.handle(1), {-39, 100});
            QTest::mouseRelease(splitter.handle(1), Qt::LeftButton);
            sizes = splitter.sizes();
            QVERIFY(d.getWindow().close());
        }
        WindowDriver d;
        openDemo(d);
        QCOMPARE(d.find<QSplitter>("listSplitter").sizes(), sizes);
        QCOMPARE(QSettings().value("language"), "de");
    }

    void reopeningRestoresTheBrowsingState()
    {
        std::optional<std::size_t> image;
        {
            WindowDriver d;
            openDemo(d);
            d.selectItem("split", 2);
            d.clickRow("images", 3);
            QTest::keyClick(&d.find<QSlider>("threshold"), Qt::Key_PageUp);
            d.clickTab(0);
            image = d.getInspection().getImage().index;
            QVERIFY(d.getWindow().close());
        }
        WindowDriver d;
        d.drop(getSmallDemoDirectory());
        QCOMPARE(d.getDatasetState().getData().split, "train");
        QVERIFY(image && d.getInspection().getImage().index == image);
        VERIFY_NEAR(d.getModelState().getThreshold(), 0.45, 1e-9);
        QCOMPARE(d.find<QTabBar>("workspaces").currentIndex(), 0);
    }

    void trainingDialogAppliesPreset()
    {
        WindowDriver d;
        d.drop(getSmallDemoDirectory());
        d.click("options");
        QVERIFY(!d.find<QLineEdit>("background").isVisible());
        d.click("fastPreset");
        QCOMPARE(d.find<QDoubleSpinBox>("trees").value(), 4);
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        QVERIFY(d.getSession().getTraining().settings == presetSettings("fast"));
    }

    void sequenceExportsAsNumberedFrames()
    {
        WindowDriver d;
        const TemporaryDirectory temporaryDirectory;
        openDemo(d);
        for (int attempt = 0; attempt < 2; ++attempt) {
            d.answerFileDialog(temporaryDirectory.getPath());
            d.find<QAction>("exportFrames").trigger();
            d.waitUntilIdle();
        }
        VERIFY_CONTAINS(d.getMessage(), "already contains frames");
        QCOMPARE(QDir(temporaryDirectory.getPath()).entryList(QDir::Files).size(), 10);
        const QImage frame(temporaryDirectory.getPath("frame-000001.png"));
        QVERIFY(frame.size() == d.getInspection().getImage().pixels.size() &&
                frame != d.getInspection().getImage().pixels);
    }

    void closingDuringTrainingConfirmsAndCancels()
    {
        const TemporaryDirectory temporaryDirectory;
        const QString project =
            writeEditedDemo(temporaryDirectory.getPath(), [](std::size_t, ImageEntry&) {});
        const QByteArray stored = readFile(project);
        for (int tab = 2; tab < 6; ++tab) {
            WindowDriver d;
            d.drop(project);
            d.drop(getSmallModelFile(true));
            d.click("train");
            d.find<QTabBar>("workspaces").setCurrentIndex(tab);
            d.answerQuestion(QMessageBox::No);
            QVERIFY(!d.getWindow().close());
            d.answerQuestion(QMessageBox::Yes);
            QVERIFY(d.getWindow().close() && d.getSession().getTrainingJobs().isRunning());
            QVERIFY(d.getSession().getRunLog().getStore().listRuns().empty());
        }
        QCOMPARE(readFile(project), stored);
    }

    void userStringsAreEscaped()
    {
        const TemporaryDirectory temporaryDirectory;
        const std::string name = "=1+1 <b>\"x\" '); DROP TABLE images; ../";
        WindowDriver d;
        d.drop(writeEditedDemo(temporaryDirectory.getPath(), [&](std::size_t, ImageEntry& entry) {
            entry.name.insert(0, name);
            for (Object& object : entry.objects) {
                object.view = name + (object.view == "left" ? "a" : "b");
                object.attributes = {{name, 1}};
            }
        }));
        d.getSession().getTraining().settings = makeQuickSettings(false);
        d.click("train");
        d.waitUntilIdle();
        d.selectItem("split", 2);
        for (int tab = 5; tab >= 0; --tab) {
            d.clickTab(tab);
        }
        int tips = 0;
        const auto isEscaped = [&](const QString& tip) {
            tips += tip.contains("DROP TABLE") ? 1 : 0;
            return !tip.contains("<b>");
        };
        for (const QWidget* widget : d.getWindow().findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            QVERIFY(isEscaped(widget->toolTip()) &&
                    !(label && label->text().contains("<b>") && label->textFormat() != Qt::PlainText));
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            QVERIFY(!view || isEscaped(view->model()->index(0, 0).data(Qt::ToolTipRole).toString()));
        }
        VERIFY_AT_LEAST(tips, 5);
        for (const int table : {1, 2, 3, 4}) {
            d.answerFileDialog(temporaryDirectory.getPath(QString::number(table)));
            d.find<QMenu>("export").actions().at(table)->trigger();
            const QString text = readText(temporaryDirectory.getPath(QString("%1.csv").arg(table)));
            QVERIFY(text.contains("'=1+1") && !text.contains(",\"=") && !text.contains("\n\"="));
        }
    }
};

HOUGHLENS_TEST(ShellTest)

} // namespace houghlens

#include "shell_test.moc"
