package klondike.format.text;

import klondike.format.FormatException;

/**
 * The last words of each error or notice that the user can answer with a setting. The library's messages name no flag, and
 * reach their listeners as plain text. So the command line looks for these words, and adds the flag.
 */
public enum Remedy {
    GIVE_DEAL("give its deal", " with --deal"),
    NAME_NOTATION("say which", " with --notation"),
    READ_AS_LIST("found a second line", "; for a list of deals use batch --deals"),
    DRAW_ONE("at draw 1", "; for that, give --draw 1"),
    PLAY_BLIND("has no blind result", "; make the file with batch --blind"),
    MORE_MEMORY("which is too many for the memory limit", "; raise --memory");

    private final String words;
    private final String flag;

    Remedy(String words, String flag) {
        this.words = words;
        this.flag = flag;
    }

    /** A message with the flag that helps, if one does. */
    public static String withFlag(String message) {
        for (Remedy remedy : values()) {
            if (remedy.ends(message)) {
                return message + remedy.flag;
            }
        }
        return message;
    }

    /** An error's message, with the flag that helps, if one does. */
    public static String withFlag(FormatException error) {
        String message = String.valueOf(error.getMessage());
        return switch (error.code()) {
            case NEEDS_DRAW -> message + "; give --draw 1 or --draw 3";
            case NEEDS_ORDER ->
                message + "\nGive the one that matches your game, as in --order "
                        + error.readings().get(0).order() + ". Only the cards are read, so give the rules too.";
            case BAD_INPUT -> withFlag(message);
        };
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
