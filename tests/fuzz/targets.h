#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <vector>

namespace houghlens {

/// A parser of ours, ready for any bytes.
struct FuzzTarget {
    QString name;
    QByteArrayList seeds; ///< Each is accepted.
    /// Returns whether the bytes were accepted. Any failure but an Error is a fault.
    std::function<bool(const QByteArray&)> run;
};

/// They write their files in `directory`. It needs a QCoreApplication.
std::vector<FuzzTarget> getFuzzTargets(const QString& directory);

} // namespace houghlens
