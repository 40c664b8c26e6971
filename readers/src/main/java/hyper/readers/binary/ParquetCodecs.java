package hyper.readers.binary;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import hyper.readers.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Decompresses the pages of a Parquet file up to a limit. Parquet's own factory needs Hadoop. */
record ParquetCodecs(LocalFile file) implements CompressionCodecFactory {
  private static final int SNAPPY_WINDOW = 1 << 16;

  @Override
  public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
    return new BytesInputDecompressor() {
      @Override
      public BytesInput decompress(BytesInput page, int size) throws IOException {
        if (size > Limits.UNPACKED) {
          throw file.fault(
              "a page unpacks to more than %d bytes. Write the file with smaller pages."
                  .formatted(Limits.UNPACKED));
        }
        try (InputStream in = unpacking(codec, page.toInputStream())) {
          return BytesInput.from(IOUtils.toByteArray(in, size));
        }
      }

      @Override
      public void decompress(ByteBuffer page, int packedSize, ByteBuffer into, int size) {
        throw new UnsupportedOperationException("Pages are read on the heap.");
      }

      @Override
      public void release() {}
    };
  }

  private InputStream unpacking(CompressionCodecName codec, InputStream page) throws IOException {
    return switch (codec) {
      case UNCOMPRESSED -> page;
      case SNAPPY -> new SnappyCompressorInputStream(page, SNAPPY_WINDOW);
      case GZIP -> new GZIPInputStream(page);
      case ZSTD -> new ZstdInputStreamNoFinalizer(page);
      case LZ4_RAW -> new BlockLZ4CompressorInputStream(page);
      default ->
          throw file.fault(
              "it is compressed with " + codec + ". Write it with Snappy or Zstandard.");
    };
  }

  @Override
  public BytesInputCompressor getCompressor(CompressionCodecName codec) {
    throw new UnsupportedOperationException("Hyper writes no Parquet.");
  }

  @Override
  public void release() {}
}
