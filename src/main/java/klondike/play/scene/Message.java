package klondike.play.scene;

/**
 * What the table has to say.
 *
 * @param warning whether something was refused or failed
 */
public record Message(String text, boolean warning) {
    public static final Message NONE = of("");

    public static Message of(String text) {
        return new Message(text, false);
    }

    public static Message warning(String clause) {
        return new Message(Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".", true);
    }
}
