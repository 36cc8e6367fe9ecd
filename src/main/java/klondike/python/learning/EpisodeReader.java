package klondike.python.learning;

import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import klondike.format.GameReader;
import klondike.service.options.Options;
import klondike.service.replies.ProblemReply;

/** Reads games from any text that names every card, and keeps what it had to assume. Thread-safe. */
public final class EpisodeReader {
    private final Set<String> notices = new ConcurrentSkipListSet<>();
    private final GameReader reader;

    EpisodeReader(Options options) {
        reader = options.reader(notice -> notices.add(new ProblemReply(notice).message()));
    }

    Episode read(String text) {
        return new Episode(reader.resume(text).played());
    }

    /** The notices since the last call, each once. */
    public String[] takeNotices() {
        String[] taken = notices.toArray(String[]::new);
        notices.clear();
        return taken;
    }
}
