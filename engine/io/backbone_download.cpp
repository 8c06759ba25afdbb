#include "engine/io/backbone_download.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace houghlens {
namespace {

/// One download, through as many requests as it takes.
class HttpDownload {
public:
    HttpDownload(const DownloadRequest& request, const Context& context)
        : m_request(request), m_context(context), m_file(request.path)
    {
        if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered)) {
            throwDownloadError(DownloadError::Reason::WriteFailed, m_file.errorString());
        }
    }

    void transferFile()
    {
        constexpr int maxRequestCount = 5;
        for (int requestCount = 1;; ++requestCount) {
            const qint64 previousSize = m_file.size();
            const std::optional<QString> failure = transferRemainder();
            if (!failure) {
                return;
            }
            if (m_file.size() <= previousSize || requestCount == maxRequestCount) {
                throwDownloadError(DownloadError::Reason::Network, *failure);
            }
        }
    }

private:
    static constexpr int statusOk = 200;
    static constexpr int statusPartialContent = 206;
    static constexpr int statusRangeNotSatisfiable = 416;
    static constexpr qint64 bytesPerStep = 1'000'000;

    static int getStatus(const QNetworkReply& reply)
    {
        return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    }
    static bool hasBody(const QNetworkReply& reply)
    {
        return getStatus(reply) == statusOk || getStatus(reply) == statusPartialContent;
    }
    static QString describeError(std::errc code)
    {
        return QString::fromStdString(std::make_error_code(code).message());
    }

    [[noreturn]] void throwDownloadError(DownloadError::Reason reason, const QString& detail,
                                         int status = 0) const
    {
        throw DownloadError(reason, m_request, detail.toStdString(), status);
    }

    /// Returns the description of a network failure, after which another request can resume.
    std::optional<QString> transferRemainder()
    {
        QNetworkRequest request(QString::fromStdString(m_request.url));
        // Offsets refer to the uncompressed resource.
        request.setRawHeader("Accept-Encoding", "identity");
        if (m_file.size() > 0) {
            request.setRawHeader("Range", "bytes=" + QByteArray::number(m_file.size()) + '-');
        }
        int bodyCount = 0;
        QByteArray unreadData;
        const std::unique_ptr<QNetworkReply> reply(m_manager.get(request));
        reply->setReadBufferSize(4 * bytesPerStep);
        QObject::connect(reply.get(), &QNetworkReply::readyRead, &m_loop, &QEventLoop::quit);
        QObject::connect(reply.get(), &QNetworkReply::finished, &m_loop, &QEventLoop::quit);
        // After a dropped connection, Qt may repeat the request and append the second body to the first.
        QObject::connect(reply.get(), &QNetworkReply::metaDataChanged, &m_loop, [&] {
            if (hasBody(*reply) && ++bodyCount == 2) {
                unreadData = reply->readAll();
                m_loop.quit();
            }
        });
        QTimer cancellationTimer;
        cancellationTimer.callOnTimeout(&m_loop, &QEventLoop::quit);
        cancellationTimer.start(50);

        // The data is handled between runs of the event loop, because exceptions must not pass through it.
        QDeadlineTimer deadline(m_request.timeout);
        std::optional<qint64> totalSize;
        while (!reply->isFinished()) {
            m_context.throwIfStopped();
            if (deadline.hasExpired()) {
                return describeError(std::errc::timed_out);
            }
            m_loop.exec(QEventLoop::ExcludeUserInputEvents);
            const int status = getStatus(*reply);
            if (status == statusRangeNotSatisfiable && m_file.size() > 0) {
                return std::nullopt;
            }
            if (hasBody(*reply)) {
                if (!totalSize) {
                    totalSize = beginBody(*reply, status);
                }
                if (bodyCount > 1) {
                    appendData(unreadData, *totalSize);
                    return describeError(std::errc::connection_reset);
                }
                if (reply->bytesAvailable() > 0) {
                    appendData(reply->readAll(), *totalSize);
                    deadline.setRemainingTime(m_request.timeout);
                }
            } else if (status >= 400 ||
                       (status != 0 && reply->isFinished() && reply->error() == QNetworkReply::NoError)) {
                throwDownloadError(DownloadError::Reason::HttpStatus, {}, status);
            }
        }
        if (reply->error() != QNetworkReply::NoError) {
            return reply->errorString();
        }
        return m_file.size() < totalSize.value_or(0)
                   ? std::optional(describeError(std::errc::connection_reset))
                   : std::nullopt;
    }

    /// Returns the size of the whole resource, or 0 if it is unknown.
    qint64 beginBody(const QNetworkReply& reply, int status)
    {
        if (status == statusOk && !m_file.resize(0)) {
            throwDownloadError(DownloadError::Reason::WriteFailed, m_file.errorString());
        }
        const qint64 bodySize = reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
        validateAddedSize(bodySize);
        return bodySize > 0 ? m_file.size() + bodySize : 0;
    }

    void validateAddedSize(qint64 size) const
    {
        if (size > m_request.maxSize - m_file.size()) {
            throwDownloadError(DownloadError::Reason::TooLarge, {});
        }
    }

    void appendData(const QByteArray& data, qint64 totalSize)
    {
        validateAddedSize(data.size());
        for (qint64 offset = 0; offset < data.size();) {
            const qint64 writtenSize = m_file.write(data.constData() + offset, data.size() - offset);
            if (writtenSize <= 0) {
                throwDownloadError(DownloadError::Reason::WriteFailed, m_file.errorString());
            }
            offset += writtenSize;
        }
        for (; m_reportedStepCount < std::min(m_file.size(), totalSize) / bytesPerStep;
             ++m_reportedStepCount) {
            m_context.reportStep(totalSize / bytesPerStep);
        }
    }

    const DownloadRequest& m_request;
    const Context& m_context;
    QFile m_file;
    QEventLoop m_loop; ///< Precedes the manager, because it creates the event dispatcher of a plain thread.
    QNetworkAccessManager m_manager;
    qint64 m_reportedStepCount = 0;
};

} // namespace

void downloadFile(const DownloadRequest& request, const Context& context)
{
    HttpDownload(request, context).transferFile();
}

} // namespace houghlens
