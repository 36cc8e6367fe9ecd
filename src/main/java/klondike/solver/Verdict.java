package klondike.solver;

import java.util.Locale;

/** Whether a position can be won by a player who knows every card. */
public enum Verdict {
    /** A winning line was found, and replayed by the rules. */
    WINNABLE,
    /** It is proved that no line wins. */
    UNWINNABLE,
    /** The search stopped first. */
    UNKNOWN;

    /** Returns the verdict as the commands print it, in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
