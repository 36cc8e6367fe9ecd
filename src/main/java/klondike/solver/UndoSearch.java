package klondike.solver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Game;
import klondike.Goal;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.exact.Certainty;
import klondike.engine.portable.SeededRandom;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;
import org.jspecify.annotations.Nullable;

/**
 * Finds one {@link UndoHint}. A card that a player has seen stays <i>learnt</i> after an undo, and that always leads to an end:
 *
 * <ul>
 *   <li>If some line from the start turns a card that is not learnt, the player can learn it. That can happen only so often.
 *   <li>If none does, it makes no difference how those cards lie, so the solver's verdict on any arrangement is the deal's.
 * </ul>
 *
 * <p>The rest only saves the player moves. The search deals the unlearnt cards at random, and heads for the next card along a
 * short win of one such <i>sample</i>, choosing the way that keeps the most samples winnable. It undoes only when none is.
 */
final class UndoSearch {
    private static final int SAMPLES = 12;
    private static final int SAMPLE_NODES = 2_000;

    /** How many samples each propose a way on, and the width of the beam that shortens it. */
    private static final int PROPOSALS = 3;

    private static final int BEAM_WIDTH = 40;

    /** When no sample can be won from here, so many are tried from the start, until there are so many wins. */
    private static final int TRIES = 120;

    private static final int WINS_WANTED = 8;

    /** With up to so many unlearnt cards, it is quick to solve every arrangement. */
    private static final int FEW = 5;

    /** The nodes for a proof of loss that spares the player the tour of the table. */
    private static final int PROOF_NODES = 20_000;

    private final Solver solver;
    private final PlayerView start;
    private final List<Move> played;
    private final long unlearnt;

    /** The game with its unlearnt cards in an order that means nothing, so that the true one cannot sway the answer. */
    private final Game guess;

    private final SeededRandom random = new SeededRandom(0);

    UndoSearch(Game game, Collection<Card> unlearnt, Solver solver) {
        this.solver = solver;
        // This refuses a card that is in sight now.
        PlayerView.hidingOnly(game.position(), unlearnt);
        start = PlayerView.hidingOnly(game.restart().position(), unlearnt);
        played = game.moves();
        this.unlearnt = CardBits.of(start.unseen());
        guess = Game.of(start.arrange(start.unseen())).play(played);
    }

    UndoHint hint() {
        if (start.unseen().size() <= 1 || guess.isWon()) {
            // One unlearnt card is known by elimination.
            return settle();
        }
        return lookThroughStock().or(this::followSamples).orElseGet(this::makeSure);
    }

    /** The stock is the cheapest to learn, and matters most, so it comes first. */
    private Optional<UndoHint> lookThroughStock() {
        for (int kept : List.of(played.size(), 0)) {
            List<Move> draws = new ArrayList<>();
            for (Position position = after(guess, kept);
                    Collections.frequency(draws, Move.RECYCLE) < 2
                            && position.refusal(position.drawOrRecycle()).isEmpty();
                    position = position.play(position.drawOrRecycle())) {
                draws.add(position.drawOrRecycle());
            }
            if (teaches(kept, draws)) {
                return Optional.of(lesson(kept, draws, false));
            }
        }
        return Optional.empty();
    }

    private Optional<UndoHint> followSamples() {
        // Looking through the stock must not cost a pass, or a move that counts.
        boolean hasOnlyDrawn = played.stream().noneMatch(Move.Transfer.class::isInstance);
        int kept = hasOnlyDrawn || isForProgress() ? 0 : played.size();
        List<Game> winners = winners(Stream.generate(this::sample).limit(SAMPLES), kept);
        if (winners.isEmpty()) {
            winners = Stream.generate(this::sample)
                    .limit(TRIES)
                    .filter(sample -> wins(after(sample, 0)))
                    .limit(WINS_WANTED)
                    .toList();
            if (winners.isEmpty()) {
                return Optional.empty();
            }
            // Go back until half of them can be won.
            List<Integer> lastWinnable = winners.stream()
                    .map(sample -> lastWhere(count -> wins(after(sample, count))))
                    .sorted()
                    .toList();
            kept = worthKeeping(lastWinnable.get(lastWinnable.size() / 2));
            winners = winners(winners.stream(), kept);
        }
        return winners.isEmpty() ? Optional.empty() : Optional.of(bestProposal(winners, kept));
    }

    private UndoHint bestProposal(List<Game> winners, int kept) {
        List<Move> best = List.of();
        long mostWins = -1;
        for (Game sample : winners.subList(0, Math.min(PROPOSALS, winners.size()))) {
            Position position = after(sample, kept);
            Result result = solver.withOneBudget(SAMPLE_NODES).solve(position);
            if (result instanceof Result.Unknown unknown) {
                return stopped(unknown.stop());
            }
            List<Move> win = solver.shortenQuickly(position, line(result), BEAM_WIDTH);
            if (!teaches(kept, win)) {
                return won(kept, win);
            }
            List<Move> proposal = untilLesson(kept, win);
            long wins = winners.stream()
                    .filter(other ->
                            wins(Game.of(after(other, kept)).play(proposal).position()))
                    .count();
            if (wins > mostWins || wins == mostWins && proposal.size() < best.size()) {
                best = proposal;
                mostWins = wins;
            }
        }
        return lesson(kept, best, false);
    }

    /** No sample wins. Proves the deal lost, or else leads to any card that can still be learnt. */
    private UndoHint makeSure() {
        if (!start.rules().isChallenge() && solver.withOneBudget(PROOF_NODES).isSurelyLost(start)
                || start.unseen().size() <= FEW && Certainty.losesEveryArrangement(start, this::loses)) {
            return lost();
        }
        Result fromStart = solver.turn(after(guess, 0), unlearnt);
        if (fromStart instanceof Result.Unknown unknown) {
            return stopped(unknown.stop());
        }
        if (fromStart instanceof Result.Unwinnable) {
            // A card under the waste on the last pass shows only when those on it are played, which that search does
            // not aim for.
            return start.waste().contains(Optional.empty()) ? stopped(null) : settle();
        }
        IntFunction<List<Move>> tour =
                count -> line(solver.withOneBudget(PROOF_NODES).turn(after(guess, count), unlearnt));
        int kept = worthKeeping(lastWhere(count -> !tour.apply(count).isEmpty()));
        List<Move> line = kept == 0 ? List.of() : tour.apply(kept);
        return line.isEmpty() ? lesson(0, line(fromStart), true) : lesson(kept, line, true);
    }

    /** The verdict when the unlearnt cards make no difference, with the win that takes back the least that it must. */
    private UndoHint settle() {
        if (guess.isWon()) {
            return won(played.size(), List.of());
        }
        int kept = worthKeeping(lastWhere(count -> solver.solve(after(guess, count)) instanceof Result.Winnable));
        Result result = solver.solveShort(after(guess, kept));
        if (result instanceof Result.Unknown unknown) {
            return stopped(unknown.stop());
        }
        // Only a winnable position is kept, other than the start.
        return result instanceof Result.Winnable win ? won(kept, win.moves()) : lost();
    }

    /** The most moves after which something holds that cannot come back once it is gone; 0 if it never holds. */
    private int lastWhere(IntPredicate holds) {
        int low = 0;
        int high = played.size() + 1;
        for (int next = played.size(); high - low > 1; next = (low + high) / 2) {
            if (holds.test(next)) {
                low = next;
            } else {
                high = next;
            }
        }
        return low;
    }

    /** A restart is one step, so it pays once it is quicker to play the moves again than to undo the others one by one. */
    private int worthKeeping(int moves) {
        return moves < played.size() - moves || isForProgress() ? 0 : moves;
    }

    /** The solver counts progress from the position that it is given, so for that goal it must be given the start. */
    private boolean isForProgress() {
        return start.rules().goal().equals(Goal.PROGRESS);
    }

    private Game sample() {
        List<Card> order = new ArrayList<>(start.unseen());
        random.shuffle(order);
        return Game.of(start.arrange(order)).play(played);
    }

    private List<Game> winners(Stream<Game> samples, int kept) {
        return samples.filter(sample -> wins(after(sample, kept))).toList();
    }

    private boolean wins(Position position) {
        return solver.withOneBudget(SAMPLE_NODES).solve(position) instanceof Result.Winnable;
    }

    private boolean loses(Position position) {
        return solver.withOneBudget(PROOF_NODES).solve(position) instanceof Result.Unwinnable;
    }

    private static Position after(Game game, int moves) {
        Game earlier = game;
        while (earlier.moveCount() > moves) {
            earlier = earlier.undo();
        }
        return earlier.position();
    }

    private static List<Move> line(Result result) {
        return result instanceof Result.Winnable win ? win.moves() : List.of();
    }

    private List<Move> untilLesson(int kept, List<Move> line) {
        return new Situation(after(guess, kept), unlearnt, 0).untilTurn(line);
    }

    private boolean teaches(int kept, List<Move> line) {
        return new Situation(after(guess, kept), unlearnt, 0)
                        .after(untilLesson(kept, line))
                        .turning()
                != 0;
    }

    private UndoHint lesson(int kept, List<Move> line, boolean makingSure) {
        return new UndoHint(played.size() - kept, untilLesson(kept, line), Verdict.UNKNOWN, makingSure, null);
    }

    private UndoHint won(int kept, List<Move> line) {
        if (!guess.restart().play(played.subList(0, kept)).play(line).isWon()) {
            throw new IllegalStateException("the line of a hint with undo does not win from " + start);
        }
        return new UndoHint(played.size() - kept, line, Verdict.WINNABLE, false, null);
    }

    private static UndoHint lost() {
        return new UndoHint(0, List.of(), Verdict.UNWINNABLE, false, null);
    }

    private static UndoHint stopped(@Nullable Stop stop) {
        return new UndoHint(0, List.of(), Verdict.UNKNOWN, false, stop);
    }
}
