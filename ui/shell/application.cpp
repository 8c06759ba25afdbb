#include "ui/shell/application.h"

#include "ui/common/appearance.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace houghlens {

void installTranslations(const QString& language)
{
    // Numbers are written and typed with a point in every language, as they are in the files.
    QLocale numbers = QLocale::c();
    numbers.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    QLocale::setDefault(numbers);

    // English has a catalogue too, for its plural forms.
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    auto* appTranslator = new QTranslator(QCoreApplication::instance());
    if (appTranslator->load(language.isEmpty() ? QLocale::system() : QLocale(language), "houghlens", "_",
                            ":/i18n") ||
        appTranslator->load(":/i18n/houghlens_en.qm")) {
        QCoreApplication::installTranslator(appTranslator);
    }
    auto* qtTranslator = new QTranslator(QCoreApplication::instance());
    if (qtTranslator->load(QLocale(appTranslator->language()), "qtbase", "_",
                           QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qtTranslator);
    }
}

int runWindow(char* program, const QString& path, bool demo)
{
    int count = 1;
    const QApplication application(count, &program);
    installTranslations(QSettings().value("language").toString());
    setAppearance(QSettings().value("appearance").toString());
    QApplication::setWindowIcon(QIcon(":/houghlens.svg"));
    QApplication::setDesktopFileName("houghlens");

    MainWindow window;
    window.show();
    if (demo) {
        window.getSession().openDemo();
    } else if (!path.isEmpty()) {
        window.getSession().open(path);
    }
    return QApplication::exec();
}

} // namespace houghlens
