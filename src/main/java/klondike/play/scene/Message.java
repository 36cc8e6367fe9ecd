package klondike.play.scene;

/**
 * A line of text for the player.
 *
 * @param warning whether something was refused or failed
 */
public record Message(String text, boolean warning) {
    public static final Message NONE = of("");

    public static Message of(String text) {
        return new Message(text, false);
    }

    /** Makes a warning from a clause in lower case, by adding a capital and a full stop. */
    public static Message warning(String clause) {
        return new Message(Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".", true);
    }
}
