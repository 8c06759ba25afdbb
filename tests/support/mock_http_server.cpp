#include "tests/support/mock_http_server.h"

#include <QRegularExpression>
#include <QTcpSocket>

namespace houghlens {

MockHttpServer::MockHttpServer()
{
    if (!m_server.listen(QHostAddress::LocalHost)) {
        qFatal("The mock server cannot listen: %s", qPrintable(m_server.errorString()));
    }
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        QTcpSocket* socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
            if (socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n")) {
                sendResponse(*socket, socket->readAll());
            }
        });
    });
}

void MockHttpServer::sendResponse(QTcpSocket& socket, const QByteArray& requestHeader)
{
    const QRegularExpression range("range: bytes=(\\d+)-", QRegularExpression::CaseInsensitiveOption);
    const Request request{.path = requestHeader.split(' ').at(1),
                          .offset = range.match(requestHeader).captured(1).toLongLong()};
    requests.append(request);

    QByteArray status = "200 OK";
    QByteArray body = files.value(request.path);
    if (redirects.contains(request.path)) {
        status = "302 Found\r\nLocation: " + redirects[request.path];
        body = "Redirecting";
    } else if (!files.contains(request.path)) {
        status = "404 Not Found";
        body = "Entry not found";
    } else if (supportsRanges && request.offset >= body.size()) {
        status = "416 Range Not Satisfiable";
        body = "Invalid range";
    } else if (supportsRanges && request.offset > 0) {
        status = QString("206 Partial Content\r\nContent-Range: bytes %1-%2/%3")
                     .arg(request.offset)
                     .arg(body.size() - 1)
                     .arg(body.size())
                     .toUtf8();
        body = body.sliced(request.offset);
    }
    socket.write("HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " +
                 QByteArray::number(body.size()) + "\r\n\r\n" + body.left(maxBodySize));
    if (!stalls || body.size() <= maxBodySize) {
        socket.disconnectFromHost();
    }
}

} // namespace houghlens
