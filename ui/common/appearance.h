#pragma once

#include <QIcon>

namespace houghlens {

/// One of our icons, drawn in the colour of the palette's text at any size.
QIcon loadIcon(const char* name);

/// "light" or "dark". Any other name gives the desktop's own look.
void setAppearance(const QString& name);

} // namespace houghlens
