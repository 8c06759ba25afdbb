#include "engine/nn/safetensors.h"
#include "tests/support/failures.h"
#include "tests/support/testing.h"

#include <QtEndian>

namespace houghlens {
namespace {

QByteArray createSafetensorsFile(const QByteArray& header, const QByteArray& data)
{
    QByteArray headerSize(8, '\0');
    qToLittleEndian<quint64>(header.size(), headerSize.data());
    return headerSize + header + data;
}

std::span<const std::byte> getByteSpan(const QByteArray& bytes)
{
    return std::as_bytes(std::span(bytes));
}

} // namespace

class SafetensorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsUnalignedHandWrittenFile()
    {
        const QByteArray file = createSafetensorsFile(
            R"({"a":{"dtype":"U8","shape":[],"data_offsets":[0,1]},"b":{"dtype":"F32","shape":[2,1],"data_offsets":[1,9]}})",
            QByteArray::fromHex("07 0000803f 000020c0"));
        const SafetensorsReader reader(getByteSpan(file));
        QCOMPARE(reader.readTensor<std::uint8_t>("a", {}), std::vector<std::uint8_t>{7});
        QCOMPARE(reader.readTensor<float>("b", {SafetensorsReader::anySize, 1}), (std::vector{1.0F, -2.5F}));

        using enum SafetensorsError::Reason;
        QCOMPARE(catchError<SafetensorsError>([&] { reader.getTensor("c"); }).value().reason, MissingTensor);
        QCOMPARE(catchError<SafetensorsError>([&] { reader.readTensor<int>("b"); }).value().reason,
                 TypeMismatch);
        QCOMPARE(catchError<SafetensorsError>([&] { reader.readTensor<float>("b", {2}); }).value().reason,
                 ShapeMismatch);
    }

    void roundTripPreservesContentInAnyOrder()
    {
        QVERIFY(rc::check([](const std::vector<std::int8_t>& bytes, const std::vector<std::uint64_t>& words) {
            const std::string text = "[[[[\\\"{\u00e9\n";
            SafetensorsWriter forward;
            forward.setMetadata(text, text);
            forward.addTensor("a", bytes);
            forward.addTensor("b", words);
            SafetensorsWriter backward;
            backward.addTensor("b", words);
            backward.addTensor("a", bytes);
            backward.setMetadata(text, text);
            const std::vector<std::byte> file = forward.serialize();
            RC_ASSERT(std::ranges::equal(file, backward.serialize()));

            const SafetensorsReader reader(file);
            RC_ASSERT(reader.getMetadata().at(text) == text);
            RC_ASSERT(reader.readTensor<std::int8_t>("a") == bytes);
            RC_ASSERT(reader.readTensor<std::uint64_t>("b") == words);
            const std::ptrdiff_t misalignment = (reader.getTensor("b").bytes.data() - file.data()) % 8;
            RC_ASSERT(misalignment == 0);
        }));
    }

    void writerRejectsInconsistentTensors()
    {
        SafetensorsWriter writer;
        const std::vector<float> values(6);
        writer.addTensor("a", values, {2, 3});
        QVERIFY_THROWS_EXCEPTION(SafetensorsError, writer.addTensor("a", values));
        QVERIFY_THROWS_EXCEPTION(SafetensorsError, writer.addTensor("__metadata__", values));
        QVERIFY_THROWS_EXCEPTION(SafetensorsError, writer.addTensor("b", values, {2, 2}));
    }

    void rejectsEveryTruncation()
    {
        SafetensorsWriter writer;
        writer.addTensor("a", std::vector<float>(3));
        const std::vector<std::byte> file = writer.serialize();
        for (std::size_t size = 0; size < file.size(); ++size) {
            const auto error = catchError<SafetensorsError>([&] {
                const SafetensorsReader reader({file.data(), size});
            });
            QVERIFY(error && error->reason == SafetensorsError::Reason::Truncated);
        }
    }

    void rejectsInvalidHeader_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("field");
        const auto createEntry = [](const char* name, const char* type, const char* shape,
                                    const char* offsets) {
            return QString(R"("%1":{"dtype":"%2","shape":[%3],"data_offsets":[%4]})")
                .arg(name, type, shape, offsets);
        };
        const auto addRow = [](const char* tag, const QString& entries, const char* field) {
            QTest::newRow(tag) << '{' + entries + '}' << field;
        };
        addRow("syntax", "a", "header");
        addRow("nesting", "\"a\":" + QString(100'000, '['), "JSON nesting depth");
        addRow("metadata type", R"("__metadata__":{"a":1})", "__metadata__.a");
        addRow("entry type", R"("a":1)", "a.data_offsets");
        addRow("data type", createEntry("a", "F128", "1", "0,4"), "a.dtype");
        addRow("negative size", createEntry("a", "U8", "-4", "0,4"), "a.shape");
        addRow("overflow", createEntry("a", "F32", "4611686018427387905", "0,4"), "a.shape");
        addRow("byte count", createEntry("a", "F32", "2", "0,4"), "a byte count");
        addRow("reversed offsets", createEntry("a", "U8", "4", "4,0"), "a.data_offsets");
        addRow("gap", createEntry("a", "U8", "3", "1,4"), "a.data_offsets[0]");
        addRow("overlap", createEntry("a", "U8", "3", "0,3") + ',' + createEntry("b", "U8", "2", "2,4"),
               "b.data_offsets[0]");
        addRow("trailing data", createEntry("a", "U8", "3", "0,3"), "data size");
    }

    void rejectsInvalidHeader()
    {
        QFETCH(QString, header);
        QFETCH(QString, field);
        const QByteArray file = createSafetensorsFile(header.toUtf8(), "data");
        const auto error =
            catchError<SafetensorsError>([&] { const SafetensorsReader reader(getByteSpan(file)); });
        QVERIFY(error);
        QCOMPARE(QString::fromStdString(error->field), field);
    }
};

HOUGHLENS_TEST(SafetensorsTest)

} // namespace houghlens

#include "safetensors_test.moc"
