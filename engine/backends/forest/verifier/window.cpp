#include "engine/backends/forest/verifier/window.h"

#include "engine/backends/forest/features/channel_kernel.h"
#include "engine/backends/forest/verifier/window_kernel.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace houghlens {
namespace {

/// Gradients are measured against their mean over this many cells to each side.
constexpr int contrastRadius = 3;
/// Added to that mean, so that noise on a plain surface stays small.
constexpr float contrastFloor = 50;
/// An octave is enlarged this little before the next finer one is taken.
constexpr double minOctaveRatio = 0.85;

} // namespace

cv::Rect Window::findCellsWithin(const Box& part, cv::Size grid) const
{
    const Box whole = getArea();
    const Box shared = part.intersectWith(whole);
    if (shared.isEmpty()) {
        return {};
    }
    const auto cell = [&](double x, double y) {
        const double across = (x - whole.x0) / whole.getWidth();
        return cv::Point(cvRound((flipped ? 1 - across : across) * grid.width),
                         cvRound((y - whole.y0) / whole.getHeight() * grid.height));
    };
    return {cell(shared.x0, shared.y0), cell(shared.x1, shared.y1)};
}

WindowReader::WindowReader(cv::Size grid, double typicalAspect) : m_grid(grid), m_typicalAspect(typicalAspect)
{
    const int stride = static_cast<int>(cv::alignSize(grid.width, 32));
    m_luma = cv::Mat1b::zeros(cellSize * grid.height + 2, cellSize * stride + warpBlock);
    m_blue = cv::Mat1b::zeros(grid.height, stride);
    m_red = cv::Mat1b::zeros(grid.height, stride);
    m_planes = cv::Mat1b::zeros(grid.height, stride * pooledPlaneCount);
    m_gains.resize(grid.width + warpBlock);
}

void WindowReader::computePlanes(const Octave& octave, const Window& window, cv::Range rows)
{
    const Box area = window.getArea();
    const auto sample = [&](const cv::Mat1b& plane, double scale, cv::Size size, int border,
                            cv::Mat1b& target) {
        const cv::Vec2d perColumn =
            cv::Vec2d(1, window.tilt) * ((window.flipped ? -scale : scale) * area.getWidth() / size.width);
        const cv::Vec2d perRow = cv::Vec2d(-window.tilt, 1) * (scale * area.getHeight() / size.height);
        const cv::Vec2d first =
            cv::Vec2d(area.getCentre().x * scale - 0.5, area.getCentre().y * scale - 0.5) -
            perColumn * ((size.width - 1) / 2.0 + border) - perRow * ((size.height - 1) / 2.0 + border);
        const auto f = [](double value) { return static_cast<float>(value); };
        warp({plane.data, plane.cols, plane.rows},
             {f(first[0]), f(first[1]), f(perColumn[0]), f(perColumn[1]), f(perRow[0]), f(perRow[1])},
             size.width + 2 * border, rows.start * size.height / m_grid.height,
             rows.end * size.height / m_grid.height + 2 * border, target.cols, target.data);
    };
    sample(octave.luma, octave.scale, m_grid * cellSize, 1, m_luma);
    sample(octave.blue, octave.scale / cellSize, m_grid, 0, m_blue);
    sample(octave.red, octave.scale / cellSize, m_grid, 0, m_red);
    for (int y = rows.start; y < rows.end; ++y) {
        poolRow({m_luma.ptr(cellSize * y + 1, 1), m_luma.cols, m_blue[y], m_red[y]}, m_blue.cols, m_blue.cols,
                m_planes[y]);
    }
}

void WindowReader::read(const YccPyramid& image, const Window& window, cv::Rect cells, Tensor input)
{
    const double scale = cellSize * std::sqrt(m_grid.area() / window.getArea().getArea());
    const Octave* octave = image.findOctave(minOctaveRatio * scale * window.sharpness);
    if (!octave || cells.empty()) {
        return;
    }
    computePlanes(*octave, window,
                  cv::Range(cells.y - contrastRadius, cells.br().y + contrastRadius) &
                      cv::Range(0, m_grid.height));
    const std::ptrdiff_t stride = m_blue.cols;
    const auto plane = [&](Plane which) {
        return m_planes.colRange(which * m_blue.cols, which * m_blue.cols + m_grid.width);
    };
    cv::integral(plane(SlopeX), m_strengthSums, CV_32S);
    cv::Mat1i more;
    cv::integral(plane(SlopeY), more, CV_32S);
    m_strengthSums += more;
    const auto meanLuma = static_cast<float>(cv::mean(plane(Luma)(cells))[0]);
    // Stretching hides the box's shape, so a channel carries it. Being 0 outside the image, that
    // channel also marks the image's edge and stands in for the biases.
    const auto shape = static_cast<float>(
        1 + 0.5 * std::clamp(std::log(window.shape.getWidth() / window.shape.getHeight() / m_typicalAspect),
                             -1.5, 1.5));

    const cv::Matx22f& mix = window.colourMix;
    const WindowNormalization normalization{
        meanLuma, window.contrast, {mix(0, 0), mix(0, 1), mix(1, 0), mix(1, 1)}, shape};
    for (int y = cells.y; y < cells.br().y; ++y) {
        const int top = std::max(0, y - contrastRadius);
        const int bottom = std::min(m_grid.height, y + contrastRadius + 1);
        const int* above = m_strengthSums[top];
        const int* below = m_strengthSums[bottom];
        for (int x = cells.x; x < cells.br().x; ++x) {
            const int left = std::max(0, x - contrastRadius);
            const int right = std::min(m_grid.width, x + contrastRadius + 1);
            const int sum = below[right] - below[left] - above[right] + above[left];
            m_gains[x] = 3 / (static_cast<float>(sum) / static_cast<float>((bottom - top) * (right - left)) +
                              contrastFloor / window.contrast);
        }
        normaliseCells(m_planes[y] + cells.x, stride, m_gains.data() + cells.x, cells.width, normalization,
                       input[y] + std::ptrdiff_t{cells.x} * Network::inputChannels);
    }
}

void WindowReader::read(const YccPyramid& image, const Window& window, Tensor input)
{
    const cv::Rect inside = window.findCellsWithin(image.getBounds(), m_grid);
    if (inside.size() != m_grid) {
        input = 0;
    }
    read(image, window, inside, input);
}

} // namespace houghlens
