#pragma once

#include <QDir>
#include <QMultiHash>
#include <QStringList>

#include <optional>

namespace houghlens {

/// Marks a directory of stored runs, whose files belong to no data set.
inline constexpr QLatin1String runDirectorySuffix(".hlruns");

/// The files in a directory and below it, without hidden ones, by absolute path in natural order.
QStringList listFilesRecursively(const QString& directory);

/// Some image in a directory or below it, found without listing it all; empty if there is none.
QString findAnyImage(const QString& directory);

/// Finds the image that a label means. Each lookup returns the candidates that fit best: one path,
/// none, or several if it is ambiguous.
class ImageFinder {
public:
    /// The directory is listed only if a lookup needs it, unless `files` already has its files.
    explicit ImageFinder(const QString& directory, const std::optional<QStringList>& files = std::nullopt);

    /// The path from the directory, which identifies an image.
    QString getRelativeName(const QString& path) const { return m_directory.relativeFilePath(path); }

    QString getDirectory() const { return m_directory.path(); }
    const QStringList& getImages();

    /// For a path written in a label file, which may be relative, from another computer, in
    /// another letter case or without its suffix.
    QStringList findByName(const QString& written, const QString& labelFile);

    /// For a label file that belongs to one image: by its own stem, or else by the name in it.
    QStringList findByLabelFile(const QString& labelFile, const QString& written);

private:
    void indexFiles(const QStringList& files);
    QStringList findByStem(const QString& stem);

    QDir m_directory;
    bool m_indexed = false;
    QStringList m_images;
    QMultiHash<QString, QString> m_byStem;
    QMultiHash<QString, QString> m_byDirectoryAndStem;
    QSet<QString> m_imageDirectories;
};

} // namespace houghlens
