package klondike.format.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextInputTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16LE, false", "UTF-16BE, true", "UTF-16BE, false"
    })
    void everyEncodingReadsAsTheSameText(String encoding, boolean byteOrderMark) throws IOException {
        byte[] saved = ((byteOrderMark ? "\uFEFF" : "") + "deal: 42\r\nA♦ 6>F\rdraw\n").getBytes(encoding);
        assertThat(TextInput.read(new ByteArrayInputStream(saved), Long.MAX_VALUE))
                .isEqualTo("deal: 42\nA♦ 6>F\ndraw\n");
    }

    @Test
    void aShortLineOfAPipeIsReadWithoutWaitingForMore() throws IOException {
        InputStream pipe = new ByteArrayInputStream(new byte[] {'1', '\n'}) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                assertThat(pos).as("a read that would wait").isLessThan(count);
                return super.read(buffer, offset, length);
            }
        };
        assertThat(TextInput.open(pipe).readLine()).isEqualTo("1");
    }

    @Test
    void aStreamThatCannotSeekIsRead() throws IOException {
        InputStream pipe = new FilterInputStream(new ByteArrayInputStream(new byte[] {'1', '2', '3', '4', '5'})) {
            @Override
            public int available() throws IOException {
                throw new IOException("Illegal seek");
            }
        };
        assertThat(TextInput.read(pipe, Long.MAX_VALUE)).isEqualTo("12345");
    }

    @Test
    void aBinaryFileIsRefused() {
        assertThatThrownBy(() ->
                        TextInput.read(new ByteArrayInputStream(new byte[] {'P', 'K', 3, 4, 0, 0}), Long.MAX_VALUE))
                .isInstanceOf(CharConversionException.class)
                .hasMessageContaining("not a text file");
    }
}
