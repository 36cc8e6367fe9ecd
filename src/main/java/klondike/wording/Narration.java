package klondike.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import klondike.Card;
import klondike.Column;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;

/** Moves, cards and times in words, the same in every view and on the command line. */
public final class Narration {

    private Narration() {}

    /** Says what a move did, such as "onto 8S, turns 4D", so that a reader can check their own cards. It may be empty. */
    public static String done(Position before, Move move) {
        return remark(move, before, true);
    }

    /** Like {@link #done} for a move that is yet to be made. It does not give away a face-down card that would turn. */
    public static String planned(Position before, Move move) {
        return remark(move, before, false);
    }

    /** Tells a player how to make a move, such as "7H from the waste onto 8S". */
    public static String instruction(Position before, Move move) {
        if (!(move instanceof Move.Transfer transfer)) {
            return move instanceof Move.Draw ? "draw from the stock" : "turn the waste back into the stock";
        }
        String target = transfer.to().isColumn()
                ? before.column(transfer.to()).top().map(card -> "onto " + card).orElse("into " + transfer.to())
                : "to its foundation";
        return transfer.card() + " from " + transfer.from() + " " + target;
    }

    /** Says how many passes are left, the one under way included, if the rules from here on limit them. */
    public static Optional<String> passesLeft(Rules fromHere) {
        return fromHere.passes().stream()
                .mapToObj(passes -> passes == 1 ? "last pass" : passes + " passes left")
                .findFirst();
    }

    /** A rank as it is printed on a card. */
    public static String rank(Card card) {
        return card.rank() == 10 ? "10" : card.toString().substring(0, 1);
    }

    /** Writes a duration as a clock shows it, such as "4:05" or "1:04:05". */
    public static String clock(long seconds) {
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }

    private static String remark(Move move, Position before, boolean revealing) {
        Position after = before.play(move);
        if (move instanceof Move.Recycle) {
            return passesLeft(after.rulesFromHere()).orElse("");
        }
        if (!(move instanceof Move.Transfer transfer)) {
            return after.wasteTop().map(card -> "shows " + card).orElse("");
        }
        List<String> remarks = new ArrayList<>();
        if (transfer.to() != Pile.FOUNDATION) {
            remarks.add(before.column(transfer.to())
                    .top()
                    .map(card -> "onto " + card)
                    .orElse("into the empty column"));
        }
        if (transfer.from().isColumn()) {
            Column left = after.column(transfer.from());
            if (left.faceDown().size()
                    < before.column(transfer.from()).faceDown().size()) {
                remarks.add("turns " + (revealing ? left.top().orElseThrow() : "a card"));
            }
        }
        return String.join(", ", remarks);
    }
}
