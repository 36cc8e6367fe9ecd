package klondike.format.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextInputTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16LE, false", "UTF-16BE, true", "UTF-16BE, false"
    })
    void everyEncodingReadsAsTheSameText(String encoding, boolean byteOrderMark) throws IOException {
        byte[] saved = ((byteOrderMark ? "\uFEFF" : "") + "deal: 42\r\nA♦ 6>F\rdraw\n").getBytes(encoding);
        assertThat(TextInput.read(new ByteArrayInputStream(saved))).isEqualTo("deal: 42\nA♦ 6>F\ndraw\n");
    }

    @Test
    void aBinaryFileIsRefused() {
        assertThatThrownBy(() -> TextInput.read(new ByteArrayInputStream(new byte[] {'P', 'K', 3, 4, 0, 0})))
                .isInstanceOf(CharConversionException.class)
                .hasMessageContaining("not a text file");
    }
}
