package klondike.service.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import klondike.cli.image.PictureDecoder;
import org.junit.jupiter.api.Test;

class ProtocolTest {
    private static final String HAS_A_NOTICE = "{\"id\":1,\"command\":\"check\",\"deal\":24,\"memory\":\"64m\"}";

    @Test
    void aFailureThatIsNotTheRequestsFaultGetsAnErrorAndTheNextIsServed() {
        Iterator<Runnable> faults = List.<Runnable>of(
                        () -> {
                            throw new OutOfMemoryError();
                        },
                        () -> {
                            throw new IllegalStateException("bug");
                        },
                        () -> {})
                .iterator();
        List<Throwable> bugs = new ArrayList<>();
        Protocol protocol =
                new Protocol(PictureDecoder::fromBase64, notice -> faults.next().run(), bugs::add);
        assertThat(protocol.reply(HAS_A_NOTICE)).startsWith("{\"id\":1,\"error\":\"out of memory");
        assertThat(protocol.reply(HAS_A_NOTICE)).startsWith("{\"id\":1,\"error\":\"internal error");
        assertThat(protocol.reply(HAS_A_NOTICE)).contains("\"verdict\"", "\"notices\":[\"warning: 'memory'");
        assertThat(bugs).map(Throwable::getMessage).containsExactly("bug");
    }
}
