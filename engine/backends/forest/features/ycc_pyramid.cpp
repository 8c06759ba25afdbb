#include "engine/backends/forest/features/ycc_pyramid.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <cmath>

namespace houghlens {
namespace {

template <class Matrix>
Matrix halvePlane(const Matrix& plane)
{
    const cv::Size half(plane.cols / 2, plane.rows / 2);
    Matrix result;
    cv::resize(plane(cv::Rect({}, half * 2)), result, half, 0, 0, cv::INTER_AREA);
    return result;
}

cv::Mat1b resamplePlane(const cv::Mat1b& plane, double factor)
{
    cv::Mat1b result;
    cv::resize(plane, result, {}, factor, factor, cv::INTER_LINEAR);
    return result;
}

cv::Mat1b addBorder(const cv::Mat1b& plane, cv::Size cells, int valuesPerCell)
{
    const int border = Level::borderCells * valuesPerCell;
    cv::Mat1b result;
    cv::copyMakeBorder(plane(cv::Rect({}, cells * valuesPerCell)), result, border, border, border,
                       border + Level::slackCells * valuesPerCell,
                       cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    return result;
}

} // namespace

YccPyramid::YccPyramid(const cv::Mat4b& image)
    : m_bounds{0, 0, static_cast<double>(image.cols), static_cast<double>(image.rows)}
{
    if (image.cols < 2 * cellSize || image.rows < 2 * cellSize) {
        return;
    }
    Octave first;
    cv::cvtColor(image, first.luma, cv::COLOR_BGRA2GRAY);
    cv::Mat colour;
    cv::cvtColor(halvePlane(image), colour, cv::COLOR_BGR2YCrCb);
    cv::extractChannel(colour, first.red, 1);
    cv::extractChannel(colour, first.blue, 2);
    m_octaves.push_back(first);
    while (std::min(m_octaves.back().red.cols, m_octaves.back().red.rows) >= patchSize) {
        const Octave& last = m_octaves.back();
        m_octaves.push_back(
            {last.scale / 2, halvePlane(last.luma), halvePlane(last.blue), halvePlane(last.red)});
    }
}

const Octave* YccPyramid::findOctave(double scale) const
{
    if (m_octaves.empty()) {
        return nullptr;
    }
    const auto tooCoarse = std::find_if(m_octaves.begin() + 1, m_octaves.end(),
                                        [&](const Octave& octave) { return octave.scale < scale; });
    return &*(tooCoarse - 1);
}

void YccPyramid::dropDetailAbove(double scale)
{
    m_octaves.erase(m_octaves.begin(), m_octaves.begin() + (findOctave(scale) - m_octaves.data()));
}

std::size_t YccPyramid::getByteCount() const
{
    return m_octaves.empty() ? 0 : 2 * m_octaves.front().luma.total();
}

Level YccPyramid::resampleLevel(double scale, const Box& regionInImage) const
{
    Level result;
    result.grid = makeForestGrid(scale);
    const Box region = regionInImage.intersectWith(m_bounds);
    if (m_octaves.empty() || region.isEmpty()) {
        return result;
    }

    const Octave& octave = *findOctave(scale);
    const double factor = scale / octave.scale;
    const double step = cellSize / octave.scale; // image pixels for each colour value
    const cv::Rect source = cv::Rect(cv::Point(cvFloor(region.x0 / step), cvFloor(region.y0 / step)),
                                     cv::Point(cvCeil(region.x1 / step), cvCeil(region.y1 / step))) &
                            cv::Rect({}, octave.red.size());
    const cv::Size cells(cvFloor(source.width * factor), cvFloor(source.height * factor));
    if (cells.empty()) {
        return result;
    }

    result.grid.originInImage = {source.x * step, source.y * step};
    result.cells = cells;
    const cv::Rect lumaSource(source.tl() * cellSize, source.size() * cellSize);
    result.luma = addBorder(resamplePlane(octave.luma(lumaSource), factor), cells, cellSize);
    result.blue = addBorder(resamplePlane(octave.blue(source), factor), cells, 1);
    result.red = addBorder(resamplePlane(octave.red(source), factor), cells, 1);
    return result;
}

} // namespace houghlens
