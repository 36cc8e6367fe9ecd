package klondike.cli.print;

import java.util.ArrayList;
import java.util.List;
import klondike.Pile;
import klondike.service.replies.ReadReply;
import klondike.service.requests.ReadRequest;

/** Writes what was read from a picture as a file that the other commands take. */
public final class ReadingText {
    private ReadingText() {}

    /** The position line, and a comment for each doubt. */
    public static List<String> lines(ReadReply reply) {
        List<String> lines = new ArrayList<>(List.of(reply.position()));
        reply.doubtful().forEach(doubt -> lines.add("# doubtful: " + inWords(doubt, reply)));
        return lines;
    }

    private static String inWords(ReadReply.Doubt doubt, ReadReply reply) {
        if (doubt.pile().isEmpty()) {
            return "the number of cards in the stock, guessed to be "
                    + reply.game().position().stock().size() + "; give it with " + ReadRequest.STOCK.flag() + " N";
        }
        Pile pile = doubt.pile().get();
        return doubt.card().map(Object::toString).orElse("the number of face-down cards")
                + (pile.isColumn() ? " in " : " on ")
                + pile;
    }
}
