#include "engine/core/pyramid.h"

#include <opencv2/imgproc.hpp>

#include <mutex>

namespace houghlens {

struct Pyramid::Reductions {
    std::mutex mutex;
    std::vector<cv::Mat4b> levels;
};

Pyramid::Pyramid(const cv::Mat4b& image)
    : m_image(image.clone()), m_reductions(std::make_shared<Reductions>())
{
}

cv::Mat4b Pyramid::getLevel(double scale) const
{
    cv::Mat4b level = m_image;
    for (std::size_t index = 0; scale <= 0.5 && std::min(level.rows, level.cols) >= 2; ++index, scale *= 2) {
        const std::scoped_lock lock(m_reductions->mutex);
        if (index == m_reductions->levels.size()) {
            const cv::Size size = level.size() / 2;
            cv::resize(level(cv::Rect({}, size * 2)), m_reductions->levels.emplace_back(), size, 0, 0,
                       cv::INTER_AREA);
        }
        level = m_reductions->levels[index];
    }
    return level;
}

} // namespace houghlens
