package klondike.format;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import klondike.Game;
import klondike.IllegalMoveException;
import klondike.Refusal;
import klondike.format.moves.ParsedLog;
import klondike.format.moves.ParsedMove;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;

/**
 * Finds the notation of a log by trying each one. An instance is one such attempt. It plays each entry as soon as it is
 * parsed, and after an illegal one it only parses. An entry, such as an undo or several draws, need not be one move.
 */
final class NotationDetector {
    private static final int MAX_MOVES = 2_000_000;

    private final Notation notation;
    private final PartialDeal deal;
    private PlayedGame played;
    private int parsedEntries;
    private int legalEntries;
    private Replay.@Nullable Fault fault;
    private @Nullable FormatException unreadable;

    /** Set at an entry that turns a card which the deal does not name. It is not illegal, but cannot be followed. */
    private @Nullable FormatException turnsUnknown;

    private NotationDetector(Notation notation, PartialDeal deal, ParsedLog log) {
        this.notation = notation;
        this.deal = deal;
        this.played = PlayedGame.start(deal);
        try {
            log.forEachMoveLine(line -> notation.read(line, this::add));
        } catch (FormatException wrong) {
            unreadable = wrong;
        }
    }

    /**
     * Plays a log in the notation that fits it. Two notations may both parse the lines, and then only playing can
     * tell them apart. One whose moves are all legal is preferred, and failing that, the one that gets furthest.
     */
    static Replay replay(PartialDeal deal, ParsedLog log, List<Notation> notations, BiConsumer<Code, String> notices) {
        List<NotationDetector> attempts = attempts(deal, log, notations);
        List<NotationDetector> readable =
                attempts.stream().filter(attempt -> attempt.unreadable == null).toList();
        if (readable.isEmpty()) {
            throw Objects.requireNonNull(
                    Collections.max(attempts, Comparator.comparing(NotationDetector::fit)).unreadable);
        }
        List<NotationDetector> legal =
                readable.stream().filter(NotationDetector::isLegal).toList();
        NotationDetector best = legal.isEmpty()
                ? Collections.max(readable, Comparator.comparing(attempt -> attempt.legalEntries))
                : legal.get(0);
        if (best.turnsUnknown != null) {
            throw best.turnsUnknown;
        }
        for (NotationDetector other : legal) {
            if (!other.played.position().equals(best.played.position())) {
                String both = "these moves are legal both as " + best.notation + " and as " + other.notation
                        + ", and end differently; ";
                if (other.notation != Notation.KSOLVE) {
                    throw new FormatException(Code.NEEDS_NOTATION, both + "say which");
                }
                // KSolve borrowed Klondike-Solver's words, so the original meaning wins a tie.
                notices.accept(Code.NEEDS_NOTATION, both + "the first is assumed unless you say which");
            }
        }
        return new Replay(best.played, best.notation, best.fault);
    }

    /** Whether all the moves of a log are legal in at least one of the notations. */
    static boolean isLegal(PartialDeal deal, ParsedLog log, List<Notation> notations) {
        return attempts(deal, log, notations).stream().anyMatch(NotationDetector::isLegal);
    }

    private boolean isLegal() {
        return unreadable == null && fault == null && turnsUnknown == null;
    }

    private static List<NotationDetector> attempts(PartialDeal deal, ParsedLog log, List<Notation> notations) {
        return notations.stream()
                .map(notation -> new NotationDetector(notation, deal, log))
                .toList();
    }

    /**
     * Ranks the attempts when all have failed, to choose whose error is shown. Other programs' notations lose two points,
     * because a mistyped move of ours can begin with one or two of their moves by chance.
     */
    private int fit() {
        return notation == Notation.KLONDIKE ? parsedEntries : parsedEntries - 2;
    }

    private void add(ParsedMove entry) {
        parsedEntries++;
        if (fault == null && turnsUnknown == null) {
            play(entry);
        }
        if (parsedEntries > MAX_MOVES || played.game().moveCount() > MAX_MOVES) {
            throw entry.written().error("the log is too long: the limit is 2 million moves");
        }
    }

    private void play(ParsedMove entry) {
        Line written = entry.written();
        try {
            Game next = entry.action().apply(played.game());
            if (deal.turnsUnknown(played.game(), next)) {
                turnsUnknown = PartialDeal.cannotFollow(written.text()).atLine(written.number());
            }
            played = played.at(next);
            legalEntries++;
        } catch (IllegalMoveException illegal) {
            Refusal refusal = illegal.refusal();
            String text = written.text() + (notation == Notation.KLONDIKE ? "" : " (entry " + parsedEntries + ")");
            fault = new Replay.Fault(written.number(), text, refusal.message(), Optional.of(refusal.reason()));
        } catch (FormatException ambiguous) {
            throw written.error(ambiguous.problem());
        }
    }
}
