#pragma once

#include <QString>

namespace houghlens {

/// Loads the messages in a language such as "de", or else in the first of the user's that there is.
/// It needs an application object.
void installTranslations(const QString& language = {});

/// Shows the window, on `path` or the demo if asked, until it is closed. Returns the exit status.
int runWindow(char* program, const QString& path, bool demo);

} // namespace houghlens
