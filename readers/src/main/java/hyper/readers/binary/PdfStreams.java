package hyper.readers.binary;

import hyper.readers.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.filter.FilterFactory;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** Bounds the compressed streams of a PDF file, each of which PDFBox unpacks into memory. */
final class PdfStreams {
  private PdfStreams() {}

  static void requireBounded(PDDocument pdf, LocalFile file) {
    long total = 0;
    for (COSObjectKey key : List.copyOf(pdf.getDocument().getXrefTable().keySet())) {
      if (pdf.getDocument().getObjectFromPool(key).getObject() instanceof COSStream stream
          && !COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))
          && !COSName.EMBEDDED_FILE.equals(stream.getCOSName(COSName.TYPE))) {
        total += unpackedSize(stream, file);
      }
      if (total > Limits.BINARY_FILE) {
        throw file.fault(
            "the file unpacks to more than " + Limits.BINARY_FILE + " bytes. Split it.");
      }
    }
  }

  private static long unpackedSize(COSStream stream, LocalFile file) {
    List<COSName> filters = new PDStream(stream).getFilters();
    long size = 0;
    try (InputStream raw = stream.createRawInputStream()) {
      InputStream in = raw;
      for (int i = 0; i < filters.size(); i++) {
        UnsynchronizedByteArrayOutputStream out =
            UnsynchronizedByteArrayOutputStream.builder().get();
        ThresholdingOutputStream bounded =
            new ThresholdingOutputStream(
                Limits.UNPACKED,
                full -> {
                  throw file.fault(
                      "a part of the file unpacks to more than %d bytes. Print it to a new PDF file."
                          .formatted(Limits.UNPACKED));
                },
                unused -> out);
        FilterFactory.INSTANCE.getFilter(filters.get(i)).decode(in, bounded, stream, i);
        size += out.size();
        in = out.toInputStream();
      }
    } catch (IOException damaged) {
      // PDFBox reads what it can of a damaged stream, and that is no more than was counted.
    }
    return size;
  }
}
