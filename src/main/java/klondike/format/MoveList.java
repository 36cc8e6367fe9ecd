package klondike.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import klondike.deal.Deal;
import klondike.format.text.Line;
import org.jspecify.annotations.Nullable;

/** The moves of a log, as one notation reads them. It reads as far as it can. */
final class MoveList {
    static final int MAX_MOVES = 2_000_000;

    private final Notation notation;
    private final List<ParsedMove> steps = new ArrayList<>();
    private @Nullable FormatException unreadable;

    private MoveList(Notation notation, List<Line> lines) {
        this.notation = notation;
        try {
            lines.forEach(this::read);
        } catch (FormatException wrong) {
            unreadable = wrong;
        }
    }

    /**
     * Plays the lines in whichever of the notations fits. The two kinds of letters look alike, so only playing tells them
     * apart: a valid reading beats an invalid one, and of two invalid ones the longer is reported.
     */
    static Replay replay(Deal deal, List<Line> lines, List<Notation> notations) {
        List<MoveList> readings = notations.stream()
                .map(notation -> new MoveList(notation, lines))
                .toList();
        List<Replay> replays = readings.stream()
                .filter(reading -> reading.unreadable == null)
                .map(reading -> Replay.play(deal, reading.notation, reading.steps))
                .toList();
        if (replays.isEmpty()) {
            throw Objects.requireNonNull(Collections.max(readings, Comparator.comparing(MoveList::fit)).unreadable);
        }
        List<Replay> valid =
                replays.stream().filter(replay -> replay.fault().isEmpty()).toList();
        if (valid.isEmpty()) {
            return Collections.max(replays, Comparator.comparing(Replay::steps));
        }
        Replay first = valid.get(0);
        for (Replay other : valid.subList(1, valid.size())) {
            if (!other.game().position().equals(first.game().position())) {
                throw new FormatException("these moves are legal both as " + first.notation() + " and as "
                        + other.notation() + ", and end differently; say which with --notation");
            }
        }
        return first;
    }

    /** How well the notation fits. A move or two of another program's can appear in a slip of ours by chance. */
    private int fit() {
        return notation == Notation.KLONDIKE ? steps.size() : steps.size() - 2;
    }

    static FormatException tooMany(Line line) {
        return line.error("the log is too long: the limit is 2 million moves");
    }

    private void read(Line line) {
        switch (notation) {
            case KLONDIKE -> add(new ParsedMove(line, line.parse(LogNotation::parse)));
            case KLONDIKE_SOLVER -> ForeignMoves.klondikeSolver(line, this::add);
            case MINIMAL_KLONDIKE -> ForeignMoves.minimalKlondike(line, this::add);
            case LONELYBOT_LETTERS -> ForeignMoves.lonelybotLetters(line, this::add);
            case LONELYBOT_ARROWS -> ForeignMoves.lonelybotArrows(line, this::add);
        }
    }

    private void add(ParsedMove step) {
        if (steps.size() == MAX_MOVES) {
            throw tooMany(step.written());
        }
        steps.add(step);
    }
}
