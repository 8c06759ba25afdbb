#include "ui/jobs/thumbnail_loader.h"

namespace houghlens {

ThumbnailLoader::ThumbnailLoader(QObject* parent) : QObject(parent), m_cache(qsizetype{64} * 1024 * 1024)
{
    m_pool.setMaxThreadCount(std::max(1, QThread::idealThreadCount() / 2));
}

ThumbnailLoader::~ThumbnailLoader()
{
    m_pool.clear();
    m_pool.waitForDone();
}

std::optional<QImage> ThumbnailLoader::requestThumbnail(Key key, std::function<QImage()> make)
{
    if (const QImage* cached = m_cache.object(key)) {
        return *cached;
    }
    if (m_pending.contains(key)) {
        return std::nullopt;
    }
    m_pending.insert(key);
    m_pool.start(
        [this, key, generation = m_generation, make = std::move(make)] {
            QImage image;
            try {
                image = make();
            } catch (const std::exception&) {
                image = QImage(); // opening the image shows the cause
            }
            QMetaObject::invokeMethod(
                this,
                [this, key, generation, image] {
                    if (generation == m_generation) {
                        m_pending.remove(key);
                        m_cache.insert(key, new QImage(image), image.sizeInBytes() + 1);
                        Q_EMIT loaded(key);
                    }
                },
                Qt::QueuedConnection);
        },
        ++m_priority);
    return std::nullopt;
}

void ThumbnailLoader::clear()
{
    ++m_generation;
    m_pool.clear();
    m_pending.clear();
    m_cache.clear();
}

} // namespace houghlens
