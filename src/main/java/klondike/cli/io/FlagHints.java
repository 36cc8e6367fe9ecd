package klondike.cli.io;

import klondike.format.text.Remedy;

/** The library's errors and notices know nothing of the command line. This adds the flag that helps, where one does. */
public final class FlagHints {
    private FlagHints() {}

    public static String addTo(String message) {
        for (Remedy remedy : Remedy.values()) {
            if (remedy.ends(message)) {
                return message + hint(remedy);
            }
        }
        return message;
    }

    private static String hint(Remedy remedy) {
        return switch (remedy) {
            case GIVE_DEAL -> " with --deal";
            case NAME_NOTATION -> " with --notation";
            case READ_AS_LIST -> "; for a list of deals use batch --deals";
            case DRAW_ONE -> "; for that, give --draw 1";
            case MORE_MEMORY -> "; raise --memory";
            case PLAY_BLIND -> "; make the file with batch --blind";
        };
    }
}
