package klondike.advice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;

/**
 * Judges the moves of a game from one new card to the next, with the blind player at their side. It needs nothing from any other
 * stretch. A move that follows the hint costs nothing. Any other costs the chance before it, less the chance after it while the
 * cards that it turns are still unknown.
 */
final class Stretch {
    /** Two estimates of equally good moves seldom differ by this much. */
    private static final double NOISE = 0.07;

    /** The cards that its last move shows; none if the game ends with this stretch. */
    final List<Card> shown;

    /** The chance at its start, and after each move that shows nothing. */
    final List<Double> chances = new ArrayList<>();

    final List<Review.Mistake> mistakes = new ArrayList<>();
    double givenAway;

    /** The chance after its last move, before the cards that it shows are known. */
    double chanceLeft;

    private final List<Card> unseen;
    private final int movesBefore;
    private final List<Move> moves;
    private Position position;

    Stretch(Position start, List<Card> unseen, int movesBefore, List<Move> moves, List<Card> shown) {
        this.position = start;
        this.unseen = unseen;
        this.movesBefore = movesBefore;
        this.moves = moves;
        this.shown = shown;
    }

    /** Fills in the fields. Before each move it runs a check, which may throw. */
    void judge(Appraiser appraiser, Runnable checkpoint) {
        // A hint's chance holds until the player leaves its line or comes to the end of it.
        Hint hint = appraiser.hint(view());
        List<Move> advised = hint.line();
        chances.add(hint.chance());
        for (Move move : moves) {
            checkpoint.run();
            PlayerView before = view();
            Hint held = hint;
            boolean shows = !shown.isEmpty() && chances.size() == moves.size();
            boolean isIdle = held.chance() == 0 || isIdleDraw(move);
            List<Move> better = advised.isEmpty() && !isIdle ? appraiser.line(before) : advised;
            boolean follows = !better.isEmpty() && better.get(0).equals(move);
            position = position.play(move);
            advised = follows ? better.subList(1, better.size()) : List.of();
            if (!shows && advised.isEmpty() && !isIdle) {
                hint = follows ? appraiser.next(held, view()) : appraiser.hint(view());
                advised = hint.line();
            }
            chanceLeft = held.chance();
            if (!follows && !isIdle) {
                Hint chosen = shows ? appraiser.after(before, List.of(move)) : hint;
                charge(appraiser, before, move, better, chosen, held);
            }
            if (!shows) {
                chances.add(hint.chance());
            }
        }
    }

    /** Fills in the fields for a game that was lost before this stretch. */
    void writeOff() {
        chances.clear();
        chances.addAll(Collections.nCopies(moves.size() + (shown.isEmpty() ? 1 : 0), 0.0));
        mistakes.clear();
        givenAway = 0;
        chanceLeft = 0;
    }

    private PlayerView view() {
        return PlayerView.hidingOnly(position, unseen);
    }

    /** Books a move that was not the hint. */
    private void charge(
            Appraiser appraiser, PlayerView before, Move played, List<Move> better, Hint chosen, Hint held) {
        double cost = held.chance() - chosen.chance();
        chanceLeft = chosen.chance();
        givenAway += cost;
        // An exact chance has no noise. Any other needs a second opinion.
        boolean isExact = chosen.odds().isPresent() && held.odds().isPresent();
        if (isExact
                ? cost > 0
                : cost > NOISE && (chosen.chance() == 0 || isConfirmed(appraiser, before, played, better))) {
            List<Move> instead = appraiser.telling(before, better, chosen.chance() + NOISE);
            mistakes.add(new Review.Mistake(movesBefore + chances.size(), played, instead, cost));
        }
    }

    /** It estimates both sides from fresh samples, since an estimate falls short of what can be proved. */
    private static boolean isConfirmed(Appraiser appraiser, PlayerView before, Move played, List<Move> better) {
        return appraiser.secondOpinion(before, better) - appraiser.secondOpinion(before, List.of(played)) > NOISE;
    }

    /** Whether a draw or a recycle leaves every card in reach, as it does if the next pass turns up the same ones as this. */
    private boolean isIdleDraw(Move move) {
        return !(move instanceof Move.Transfer)
                && position.rules().passes().isEmpty()
                && (position.waste().size() % position.rules().draw() == 0
                        || position.stock().isEmpty());
    }
}
