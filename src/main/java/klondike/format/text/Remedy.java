package klondike.format.text;

/**
 * The last words of each error or notice that the user can answer with a setting. The library names no flag, so the
 * command line looks for these words and adds its own. Both sides take the words from here, and so cannot drift apart.
 */
public enum Remedy {
    GIVE_DEAL("give its deal"),
    NAME_NOTATION("say which"),
    READ_AS_LIST("found a second line"),
    DRAW_ONE("at draw 1"),
    PLAY_BLIND("has no blind result"),
    MORE_MEMORY("which is too many for the memory limit");

    private final String words;

    Remedy(String words) {
        this.words = words;
    }

    /** Completes a message with these words. */
    public String after(String start) {
        return start + words;
    }

    /** Whether a message was completed with these words. */
    public boolean ends(String message) {
        return message.endsWith(words);
    }
}
