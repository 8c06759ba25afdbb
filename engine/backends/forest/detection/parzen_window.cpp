#include "engine/backends/forest/detection/parzen_window.h"

#include "engine/backends/forest/features/cells.h"

#include <cmath>

namespace houghlens {

ParzenWindow::ParzenWindow(double sigmaInPixels) : m_radius(3 * sigmaInPixels / cellSize)
{
    const double sigma = sigmaInPixels / cellSize;
    const int half = cvFloor(m_radius);
    m_weights.create(2 * half + 1, 2 * half + 1);
    double sum = 0;
    for (int dy = -half; dy <= half; ++dy) {
        for (int dx = -half; dx <= half; ++dx) {
            const double square = dx * dx + dy * dy;
            const double weight = square <= m_radius * m_radius ? std::exp(-square / (2 * sigma * sigma)) : 0;
            m_weights(dy + half, dx + half) = static_cast<float>(weight);
            sum += weight;
        }
    }
    for (float& weight : m_weights) {
        weight = static_cast<float>(weight / sum);
    }
}

} // namespace houghlens
