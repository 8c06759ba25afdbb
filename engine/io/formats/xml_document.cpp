#include "engine/io/formats/xml_document.h"

#include "engine/io/files.h"
#include "engine/io/formats/label_values.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <sstream>

namespace houghlens {
namespace {

constexpr int maxXmlDepth = 64;

/// Decoded here, because pugixml's offsets refer to the converted text.
QString decodeXmlText(const QByteArray& bytes)
{
    static const QRegularExpression latin1Declaration(
        R"(^<\?xml[^>]*encoding\s*=\s*.(iso-8859-1|latin-?1)\b)", QRegularExpression::CaseInsensitiveOption);
    if (QString::fromLatin1(bytes.left(100)).contains(latin1Declaration)) {
        return QString::fromLatin1(bytes);
    }
    return QStringDecoder(QStringConverter::encodingForData(bytes, u'<').value_or(QStringConverter::Utf8))(
        bytes);
}

QLatin1String getLocalName(pugi::xml_node element)
{
    const char* colon = std::strchr(element.name(), ':');
    return QLatin1String(colon ? colon + 1 : element.name());
}

bool hasElementName(pugi::xml_node element, const char* name)
{
    return getLocalName(element).compare(QLatin1String(name), Qt::CaseInsensitive) == 0;
}

struct DepthChecker : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override
    {
        lastNode = node;
        return node.type() != pugi::node_element || depth() <= maxXmlDepth;
    }

    pugi::xml_node lastNode;
};

} // namespace

XmlDocument::XmlDocument(QString file) : m_file(std::move(file))
{
    const QByteArray text = decodeXmlText(readFile(m_file)).toUtf8();
    for (qsizetype offset = text.indexOf('\n'); offset >= 0; offset = text.indexOf('\n', offset + 1)) {
        m_lineEndOffsets.push_back(offset);
    }
    if (const qsizetype offset = text.indexOf("\xef\xbf\xbd"); offset >= 0) {
        throwSyntaxError(Engine::tr("the text is not UTF-8"), offset);
    }
    const pugi::xml_parse_result result = m_document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
    if (DepthChecker checker; !m_document.traverse(checker)) {
        throwSyntaxError(formatNestingError(maxXmlDepth), checker.lastNode.offset_debug());
    }
    if (!result) {
        throwSyntaxError(result.description(), result.offset);
    }
    for (const pugi::xml_node node : m_document.children()) {
        // pugixml expands no entities, so their references would be read as literal text.
        if (node.type() == pugi::node_doctype && std::strstr(node.value(), "<!ENTITY")) {
            throwSyntaxError(Engine::tr("entity declarations are not supported"), node.offset_debug());
        }
        if (node.type() == pugi::node_element && node != getRoot()) {
            throwSyntaxError(Engine::tr("there is more than one root element"), node.offset_debug());
        }
    }
}

int XmlDocument::getLine(std::ptrdiff_t offset) const
{
    return 1 +
           static_cast<int>(std::ranges::lower_bound(m_lineEndOffsets, offset) - m_lineEndOffsets.begin());
}

void XmlDocument::throwSyntaxError(const QString& cause, std::ptrdiff_t offset) const
{
    throw FileError(
        m_file, Message::tr("The XML cannot be read (%1). Correct the file or export it again.").arg(cause),
        getLine(offset));
}

QString getElementName(pugi::xml_node element)
{
    return QString::fromUtf8(getLocalName(element).data()).toLower();
}

std::vector<pugi::xml_node> findChildren(pugi::xml_node parent, const char* name)
{
    std::vector<pugi::xml_node> children;
    std::copy_if(parent.begin(), parent.end(), std::back_inserter(children),
                 [&](pugi::xml_node child) { return hasElementName(child, name); });
    return children;
}

pugi::xml_node findChild(pugi::xml_node parent, const char* name)
{
    return parent.find_child([&](pugi::xml_node child) { return hasElementName(child, name); });
}

QString getElementText(pugi::xml_node element)
{
    QString text;
    for (const pugi::xml_node child : element.children()) { // an element has no value
        text += child.value();
    }
    return text.trimmed();
}

Extras collectXmlExtras(pugi::xml_node element, const QStringList& knownNames)
{
    Extras extras;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (!knownNames.contains(QLatin1String(attribute.name()), Qt::CaseInsensitive)) {
            extras['@' + std::string(attribute.name())] = attribute.value();
        }
    }
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_element &&
            !knownNames.contains(getLocalName(child), Qt::CaseInsensitive)) {
            std::ostringstream xml;
            child.print(xml, "", pugi::format_raw);
            extras[child.name()] += xml.str();
        }
    }
    return extras;
}

void appendXmlExtras(pugi::xml_node element, const Extras& extras)
{
    for (const auto& [key, value] : extras) {
        if (key.starts_with('@')) {
            element.remove_attribute(key.substr(1).c_str());
            element.append_attribute(key.substr(1).c_str()) = value.c_str();
        } else {
            element.append_buffer(value.data(), value.size(), pugi::parse_default, pugi::encoding_utf8);
        }
    }
}

pugi::xml_node appendElement(pugi::xml_node parent, const char* name, const QString& text)
{
    const pugi::xml_node element = parent.append_child(name);
    if (!text.isEmpty()) {
        element.text() = qUtf8Printable(text);
    }
    return element;
}

void appendAttributes(pugi::xml_node element,
                      std::initializer_list<std::pair<const char*, QString>> attributes)
{
    for (const auto& [name, value] : attributes) {
        element.append_attribute(name) = qUtf8Printable(value);
    }
}

QByteArray encodeXml(const pugi::xml_document& document)
{
    std::ostringstream xml;
    xml << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(xml, "    ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return QByteArray::fromStdString(xml.str());
}

QString readXmlRootName(const QString& file)
{
    const QByteArray head = peekFile(file);
    pugi::xml_document document;
    document.load_buffer(head.data(), head.size()); // keeps what precedes the truncation
    return getElementName(document.document_element());
}

QStringList filterByXmlRoot(const QStringList& files, const char* rootName)
{
    // Hundreds of XML files are VOC's, not those of a format that lists all images in one file.
    QStringList xmlFiles = filterBySuffix(files, {".xml"});
    const bool hasManyFiles = xmlFiles.size() > 200;
    xmlFiles.removeIf([&](const QString& file) {
        return (hasManyFiles && !file.endsWith("annotations.xml")) || readXmlRootName(file) != rootName;
    });
    return xmlFiles;
}

} // namespace houghlens
