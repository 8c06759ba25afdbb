#pragma once

#include "engine/io/formats/dataset_builder.h"

#include <pugixml.hpp>

// pugixml with line numbers and Qt's strings. Element names match in any letter case and namespace.
namespace houghlens {

class XmlDocument {
public:
    /// Throws a FileError with the line of a syntax error, an entity declaration or too deep an element.
    explicit XmlDocument(QString file);

    pugi::xml_node getRoot() const { return m_document.document_element(); }
    SourceLocation getLocation(pugi::xml_node node) const { return {m_file, getLine(node.offset_debug())}; }

private:
    int getLine(std::ptrdiff_t offset) const;
    [[noreturn]] void throwSyntaxError(const QString& cause, std::ptrdiff_t offset) const;

    QString m_file;
    pugi::xml_document m_document;
    std::vector<std::ptrdiff_t> m_lineEndOffsets;
};

/// Lower case, without a namespace prefix.
QString getElementName(pugi::xml_node element);
std::vector<pugi::xml_node> findChildren(pugi::xml_node parent, const char* name);
/// The first of those, or the null node.
pugi::xml_node findChild(pugi::xml_node parent, const char* name);
/// Trimmed; empty for the null node.
QString getElementText(pugi::xml_node element);

inline QString getChildText(pugi::xml_node parent, const char* name)
{
    return getElementText(findChild(parent, name));
}

inline QString getAttribute(pugi::xml_node element, const char* name)
{
    return element.attribute(name).value();
}

/// The attributes and child elements whose names are not in `knownNames`.
Extras collectXmlExtras(pugi::xml_node element, const QStringList& knownNames);
void appendXmlExtras(pugi::xml_node element, const Extras& extras);

pugi::xml_node appendElement(pugi::xml_node parent, const char* name, const QString& text = {});
void appendAttributes(pugi::xml_node element,
                      std::initializer_list<std::pair<const char*, QString>> attributes);
QByteArray encodeXml(const pugi::xml_document& document);

/// getElementName() of a file's root element; empty if it has none.
QString readXmlRootName(const QString& file);

/// The files whose root element has this name.
QStringList filterByXmlRoot(const QStringList& files, const char* rootName);

} // namespace houghlens
