package klondike.table;

/**
 * What the table has to say.
 *
 * @param warning whether something was refused or failed
 */
public record Message(String text, boolean warning) {
    static final Message NONE = of("");

    static Message of(String text) {
        return new Message(text, false);
    }

    static Message warning(String clause) {
        return new Message(Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".", true);
    }
}
