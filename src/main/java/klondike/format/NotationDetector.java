package klondike.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import klondike.deal.Deal;
import klondike.format.moves.ParsedMove;
import klondike.format.text.Line;
import klondike.format.text.TextException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the notation of a log by trying each one. An instance is one such attempt: the moves that a notation could
 * parse, and the error that stopped it, if there was one.
 */
final class NotationDetector {
    static final int MAX_MOVES = 2_000_000;

    private final Notation notation;
    private final List<ParsedMove> moves = new ArrayList<>();
    private @Nullable TextException unreadable;

    private NotationDetector(Notation notation, List<Line> lines) {
        this.notation = notation;
        try {
            lines.forEach(line -> notation.read(line, this::add));
        } catch (TextException wrong) {
            unreadable = wrong;
        }
    }

    /**
     * Plays the lines in the notation that fits them. Two notations may both parse the lines, and then only playing can
     * tell them apart. One whose moves are all legal is preferred, and failing that, the one that gets furthest.
     */
    static Replay replay(Deal deal, List<Line> lines, List<Notation> notations) {
        List<NotationDetector> attempts = notations.stream()
                .map(notation -> new NotationDetector(notation, lines))
                .toList();
        List<Replay> replays = attempts.stream()
                .filter(attempt -> attempt.unreadable == null)
                .map(attempt -> Replay.play(deal, attempt.notation, attempt.moves))
                .toList();
        if (replays.isEmpty()) {
            throw Objects.requireNonNull(
                    Collections.max(attempts, Comparator.comparing(NotationDetector::fit)).unreadable);
        }
        List<Replay> valid =
                replays.stream().filter(replay -> replay.fault().isEmpty()).toList();
        if (valid.isEmpty()) {
            return Collections.max(replays, Comparator.comparing(Replay::legalEntries));
        }
        Replay first = valid.get(0);
        for (Replay other : valid.subList(1, valid.size())) {
            if (!other.game().position().equals(first.game().position())) {
                throw new TextException("these moves are legal both as " + first.notation() + " and as "
                        + other.notation() + ", and end differently; say which");
            }
        }
        return first;
    }

    /**
     * Ranks the attempts when all have failed, to choose whose error is shown. Other programs' notations lose two points,
     * because a mistyped move of ours can begin with one or two of their moves by chance.
     */
    private int fit() {
        return notation == Notation.KLONDIKE ? moves.size() : moves.size() - 2;
    }

    static TextException tooMany(Line line) {
        return line.error("the log is too long: the limit is 2 million moves");
    }

    private void add(ParsedMove move) {
        if (moves.size() == MAX_MOVES) {
            throw tooMany(move.written());
        }
        moves.add(move);
    }
}
