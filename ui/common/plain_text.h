#pragma once

#include <QLabel>

// Qt takes text that looks like HTML for HTML. Names from users' files go through these.
namespace houghlens {

inline QString escapeToolTip(const QString& text)
{
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

/// In a menu or on a button, & marks a shortcut.
inline QString escapeMenuText(QString text)
{
    return text.replace(u'&', "&&");
}

inline QLabel* makePlainLabel(const QString& text = {}, QWidget* parent = nullptr)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

inline QLabel* makeHeadingLabel(const QString& text)
{
    QLabel* label = makePlainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace houghlens
