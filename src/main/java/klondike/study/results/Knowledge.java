package klondike.study.results;

/** What the player of some games knew. Each value reads as the end of a sentence about their win rate. */
public enum Knowledge {
    ALL_CARDS,
    STOCK_ORDER,
    SEEN_CARDS,
    /** The blind player knew the order of the stock in some of the games, and not in the others. */
    MIXED,
    /** The games come from logs, which do not say. */
    UNSTATED;

    /** The player of logs that name none. No bot can have this name. */
    public static final String LOGGED_PLAYER = "the logs' player";

    /** What was known in these games and some others, taken together. */
    public Knowledge and(Knowledge other) {
        return this == other ? this : MIXED;
    }

    @Override
    public String toString() {
        String blind = "with no undo and no sight of face-down cards, knowing ";
        return switch (this) {
            case ALL_CARDS -> "with all cards known";
            case STOCK_ORDER -> blind + "the order of the stock";
            case SEEN_CARDS -> blind + "only the stock cards that have been drawn";
            case UNSTATED -> "as played; a log does not say what its player knew";
            case MIXED -> blind + "the order of the stock except under a pass limit or with an unseen stock";
        };
    }
}
