#pragma once

#include <QCache>
#include <QImage>
#include <QObject>
#include <QSet>
#include <QThreadPool>

namespace houghlens {

/// Creates thumbnails in the background as views ask for them, the latest request first, and
/// keeps the recent ones.
class ThumbnailLoader : public QObject {
    Q_OBJECT

public:
    using Key = std::size_t;

    explicit ThumbnailLoader(QObject* parent = nullptr);
    ~ThumbnailLoader() override;

    /// The thumbnail, or std::nullopt while `make` has yet to run. It is a null image if `make` threw an
    /// Error.
    std::optional<QImage> requestThumbnail(Key key, std::function<QImage()> make);

    void clear();

Q_SIGNALS:
    void loaded(std::size_t key);

private:
    QCache<Key, QImage> m_cache;
    QSet<Key> m_pending;
    int m_generation = 0;
    int m_priority = 0;
    QThreadPool m_pool;
};

} // namespace houghlens
