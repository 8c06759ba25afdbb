#include "engine/io/npy_file.h"

#include <QString>

namespace houghlens {

QByteArray encodeNpy(const cv::Mat1f& values)
{
    // The magic text, the version, and the 118 bytes that bring the header to 128.
    QByteArray bytes("\x93NUMPY\x01\x00\x76\x00", 10);
    bytes += QString("{'descr': '<f4', 'fortran_order': False, 'shape': (%1, %2), }")
                 .arg(values.rows)
                 .arg(values.cols)
                 .toLatin1()
                 .leftJustified(117) +
             '\n';
    for (int row = 0; row < values.rows; ++row) {
        bytes.append(values.ptr<char>(row), values.cols * qsizetype{sizeof(float)});
    }
    return bytes;
}

} // namespace houghlens
