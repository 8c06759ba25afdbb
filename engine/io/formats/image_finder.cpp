#include "engine/io/formats/image_finder.h"

#include "engine/io/files.h"
#include "engine/io/image_file.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QUrl>

namespace houghlens {
namespace {

QString foldCase(const QString& text)
{
    return text.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Sorts "2" before "10". QCollator would, but by the user's locale, and the order of the images
/// decides the model.
QString makeNaturalSortKey(const QString& path)
{
    QString key;
    for (qsizetype at = 0; at < path.size(); ++at) {
        if (path[at].isDigit() && (at == 0 || !path[at - 1].isDigit())) {
            const auto* end =
                std::find_if_not(path.begin() + at, path.end(), [](QChar c) { return c.isDigit(); });
            key += u'0';
            key += QChar(static_cast<int>(end - path.begin() - at));
        }
        key += path[at];
    }
    return key;
}

/// The candidates for which `fit` is greatest.
template <class Fit>
QStringList selectBestCandidates(QStringList candidates, Fit fit)
{
    if (candidates.size() > 1) {
        const auto best = fit(*std::ranges::max_element(candidates, {}, fit));
        candidates.removeIf([&](const QString& path) { return fit(path) < best; });
        candidates.sort();
    }
    return candidates;
}

QStringList splitDirectories(const QString& path)
{
    return foldCase(path).split(u'/').sliced(0, path.count(u'/'));
}

qsizetype countSharedDirectories(const QString& a, const QString& b)
{
    QStringList others = splitDirectories(b);
    return std::ranges::count_if(splitDirectories(a),
                                 [&](const QString& directory) { return others.removeOne(directory); });
}

/// The directory with its last component that is named like labels replaced by the name for images.
QString getPairedImageDirectory(const QString& labelDirectory)
{
    static const QHash<QString, QString> imageNames = {
        {"labels", "images"}, {"Annotations", "JPEGImages"}, {"label_2", "image_2"}};
    QStringList components = labelDirectory.split(u'/');
    const auto last = std::find_if(components.rbegin(), components.rend(),
                                   [](const QString& name) { return imageNames.contains(name); });
    if (last != components.rend()) {
        *last = imageNames[*last];
    }
    return components.join(u'/');
}

/// The figures of `explain` and the reports of `evaluate` and `experiment` are neither images nor labels of
/// the data set around them.
void removeOwnOutputs(QStringList& files)
{
    static const QRegularExpression figure(
        R"(/(explanation\.json|(votes|support|backprojection|nearest|verification)\.png)$)");
    QSet<QString> explanationDirectories;
    QSet<QString> reportDirectories;
    const auto getDirectory = [](const QString& file) { return file.first(file.lastIndexOf(u'/')); };
    for (const QString& file : files) {
        if (file.endsWith("/explanation.json") && peekFile(file, 1 << 16).contains("\"array_cell\"")) {
            explanationDirectories.insert(getDirectory(file));
        } else if (file.endsWith("/report.html") && peekFile(file).contains("content=\"HoughLens\"")) {
            reportDirectories.insert(getDirectory(file));
        }
    }
    if (!explanationDirectories.isEmpty() || !reportDirectories.isEmpty()) {
        files.removeIf([&](const QString& file) {
            return reportDirectories.contains(getDirectory(file)) ||
                   (explanationDirectories.contains(getDirectory(file)) && file.contains(figure));
        });
    }
}

} // namespace

QStringList listFilesRecursively(const QString& directory)
{
    std::vector<std::pair<QString, QString>> keyed;
    QDirIterator entries(QDir(directory).absolutePath(), QDir::Files,
                         QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (entries.hasNext()) {
        const QString path = entries.next();
        if (!QStringView(path).first(path.lastIndexOf(u'/')).contains(runDirectorySuffix)) {
            keyed.emplace_back(makeNaturalSortKey(path), path);
        }
    }
    std::sort(keyed.begin(), keyed.end());
    QStringList files;
    for (const auto& entry : keyed) {
        files.append(entry.second);
    }
    removeOwnOutputs(files);
    return files;
}

QString findAnyImage(const QString& directory)
{
    QDirIterator entries(directory, QDir::Files, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        if (QString path = entries.next(); hasImageSuffix(path)) {
            return path;
        }
    }
    return {};
}

ImageFinder::ImageFinder(const QString& directory, const std::optional<QStringList>& files)
    : m_directory(QDir(directory).absolutePath())
{
    if (files) {
        indexFiles(*files);
    }
}

void ImageFinder::indexFiles(const QStringList& files)
{
    m_indexed = true;
    for (const QString& path : files) {
        // VOC keeps a mask with the stem of each photo in these directories.
        if (hasImageSuffix(path) && !path.contains("/SegmentationClass/") &&
            !path.contains("/SegmentationObject/")) {
            m_images.append(path);
            const QFileInfo info(path);
            const QString stem = foldCase(info.completeBaseName());
            m_byStem.insert(stem, path);
            m_byDirectoryAndStem.insert(info.path() + u'/' + stem, path);
            m_imageDirectories.insert(info.path());
        }
    }
}

const QStringList& ImageFinder::getImages()
{
    if (!m_indexed) {
        indexFiles(listFilesRecursively(m_directory.path()));
    }
    return m_images;
}

QStringList ImageFinder::findByStem(const QString& stem)
{
    getImages();
    return m_byStem.values(foldCase(stem));
}

QStringList ImageFinder::findByName(const QString& written, const QString& labelFile)
{
    const QString path = QString(written).replace(u'\\', u'/');
    const QDir labelDirectory = QFileInfo(labelFile).dir();
    const bool labelsAreAmongImages = !getRelativeName(labelFile).startsWith("..");
    for (const QDir& base :
         {labelsAreAmongImages ? labelDirectory : m_directory, m_directory, labelDirectory}) {
        if (const QFileInfo direct(base, path); direct.isFile()) {
            return {direct.absoluteFilePath()};
        }
    }
    const QFileInfo info(path);
    QStringList candidates = findByStem(hasImageSuffix(path) ? info.completeBaseName() : info.fileName());
    if (candidates.isEmpty()) { // a URL, whose query may hold the path
        static const QRegularExpression urlSyntax(R"(^.*\?d=|\?.*$)");
        if (const QString decoded = QUrl::fromPercentEncoding(QString(path).remove(urlSyntax).toUtf8());
            decoded.size() < path.size()) {
            return decoded.contains(u'%') ? QStringList() : findByName(decoded, labelFile);
        }
    }
    // With a/1.jpg missing, b/1.jpg is another image, provided that the directory a is here.
    if (const QFileInfo directory(m_directory, info.path()); info.path() != "." && directory.isDir()) {
        candidates.removeIf(
            [&](const QString& other) { return QFileInfo(other).path() != directory.absoluteFilePath(); });
    }
    return selectBestCandidates(candidates, [&](const QString& other) {
        return std::tuple(foldCase(other).endsWith(foldCase(info.fileName())),
                          countSharedDirectories(other, path), countSharedDirectories(other, labelFile));
    });
}

QStringList ImageFinder::findByLabelFile(const QString& labelFile, const QString& written)
{
    const QFileInfo label(labelFile);
    const QString stem = foldCase(label.completeBaseName());
    const QString pairedDirectory = getPairedImageDirectory(label.path());
    getImages();
    // These two lookups take constant time, however many directories repeat the stem.
    QStringList candidates = m_byDirectoryAndStem.values(label.path() + u'/' + stem);
    if (candidates.isEmpty()) {
        candidates = m_byDirectoryAndStem.values(pairedDirectory + u'/' + stem);
    }
    // An image of another directory is not meant if the paired directory exists, or if it has its own label
    // file.
    if (candidates.isEmpty() &&
        (pairedDirectory == label.path() || !m_imageDirectories.contains(pairedDirectory))) {
        candidates = findByStem(stem);
        candidates.removeIf(
            [&](const QString& image) { return QFileInfo(image).dir().exists(label.fileName()); });
    }
    if (candidates.isEmpty() && !written.isEmpty()) {
        return findByName(written, labelFile);
    }
    return selectBestCandidates(candidates, [&](const QString& other) {
        const QStringList directories = splitDirectories(getRelativeName(other));
        return std::tuple(QFileInfo(other).path() == label.path(), countSharedDirectories(other, labelFile),
                          !written.isEmpty() && foldCase(other).endsWith(foldCase(written)),
                          directories.contains("jpegimages") || directories.contains("images") ||
                              directories.contains("image_2"));
    });
}

} // namespace houghlens
