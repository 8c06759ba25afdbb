#include "engine/io/image_cache.h"

#include "engine/io/messages.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>

#include <mutex>

namespace houghlens {
namespace {

/// A least-recently-used cache whose values are computed once, outside its lock.
class SharedImageCache {
public:
    explicit SharedImageCache(qsizetype maxMegabytes) : m_slots(maxMegabytes << 20U) {}

    LoadedImage getOrLoad(const QString& key, const std::function<LoadedImage()>& load)
    {
        const std::shared_ptr<Slot> slot = findOrInsert(key);
        const std::scoped_lock slotLock(slot->mutex);
        if (slot->image.pixels.isNull()) {
            slot->image = load();
            const std::scoped_lock lock(m_mutex);
            // An image above the limit displaces all others.
            m_slots.insert(key, new std::shared_ptr<Slot>(slot),
                           std::clamp(slot->image.pixels.sizeInBytes(), minCost, m_slots.maxCost()));
        }
        return slot->image;
    }

private:
    struct Slot {
        std::mutex mutex;
        LoadedImage image;
    };
    static constexpr qsizetype minCost = 1024;

    std::shared_ptr<Slot> findOrInsert(const QString& key)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_slots.contains(key)) {
            m_slots.insert(key, new std::shared_ptr<Slot>(std::make_shared<Slot>()), minCost);
        }
        return *m_slots.object(key);
    }

    std::mutex m_mutex;
    QCache<QString, std::shared_ptr<Slot>> m_slots;
};

} // namespace

LoadedImage loadCachedImage(const ImageEntry& entry)
{
    static SharedImageCache cache(256);
    const QFileInfo file(toQString(entry.path));
    const QString key = QString("%1 %2 %3 ")
                            .arg(file.lastModified().toMSecsSinceEpoch())
                            .arg(file.size())
                            .arg(entry.bitDepth);
    return cache.getOrLoad(key + file.filePath(), [&] { return loadImage(entry); });
}

QImage loadExampleCrop(const Example& example)
try {
    if (!example.crop.empty()) {
        return QImage::fromData(QByteArrayView(example.crop), "jpeg");
    }
    static SharedImageCache cache(64);
    const Box& area = example.cropInImage;
    const auto cutCrop = [&] {
        const LoadedImage image = loadCachedImage({example.imageName, example.imagePath});
        const Box visible = area.intersectWith(getImageBounds(image.pixels));
        if (image.fingerprint != example.fingerprint || visible != area) {
            return LoadedImage();
        }
        const QImage crop =
            image.pixels.copy(QRectF(area.x0, area.y0, area.getWidth(), area.getHeight()).toRect());
        constexpr QSize maxSize(256, 256);
        return LoadedImage{
            crop.scaled(crop.size().boundedTo(maxSize), Qt::KeepAspectRatio, Qt::SmoothTransformation)};
    };
    const QString key = QString("%1 %2 %3 %4 %5")
                            .arg(example.fingerprint)
                            .arg(area.x0)
                            .arg(area.y0)
                            .arg(area.x1)
                            .arg(area.y1);
    return cache.getOrLoad(key, cutCrop).pixels;
} catch (const FileError&) {
    return {};
}

} // namespace houghlens
