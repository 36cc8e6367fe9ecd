package klondike.play.scene;

import java.util.List;

/** What a player can ask for besides moving a card. Every view takes the same keys. */
public enum Action {
    DRAW("Draw", "space", "d"),
    UNDO("Undo", "u", "left"),
    REDO("Redo", "r", "right"),
    HINT("Hint", "h"),
    FOLLOW("Play the hint", "enter"),
    PEEK("Can I win? Peek", "p"),
    REWIND("Back to winnable", "b"),
    REVIEW("Review", "v"),
    FINISH("Auto-finish", "a"),
    RESTART("Restart", "s"),
    NEW("New deal", "n"),
    SWITCH("Draw 1 or 3", "t"),
    FORWARD("Forward", "right", "space", "enter"),
    BACK("Back", "left", "u"),
    RUN("Play or pause", "p"),
    START("To the start", "s"),
    END("To the end", "e"),
    QUIT("Quit", "q");

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> keys;

    Action(String label, String... keys) {
        this.label = label;
        this.keys = List.of(keys);
    }

    public String label() {
        return label;
    }

    /** The key that is shown. */
    public String key() {
        return keys.get(0);
    }

    public boolean hasKey(String key) {
        return keys.contains(key);
    }
}
