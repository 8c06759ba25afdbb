#pragma once

#include <QMap>
#include <QTcpServer>

namespace houghlens {

/// Serves files on the loopback interface while the event loop of its thread runs.
class MockHttpServer {
public:
    struct Request {
        QByteArray path;
        qsizetype offset = 0; ///< From the Range header.
    };

    MockHttpServer();

    QString getUrl() const { return "http://127.0.0.1:" + QString::number(m_server.serverPort()); }

    QMap<QByteArray, QByteArray> files;     ///< By path. Any other path has status 404.
    QMap<QByteArray, QByteArray> redirects; ///< From path to path.
    bool supportsRanges = true;
    /// A response ends, incomplete, after this many bytes of its body.
    qsizetype maxBodySize = std::numeric_limits<qsizetype>::max();
    /// Whether the connection stays open after an incomplete response.
    bool stalls = false;
    QList<Request> requests;

private:
    void sendResponse(QTcpSocket& socket, const QByteArray& requestHeader);

    QTcpServer m_server;
};

} // namespace houghlens
