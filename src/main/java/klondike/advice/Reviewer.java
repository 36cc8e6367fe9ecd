package klondike.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;

/**
 * Makes a {@link Review}. It cuts a game into {@link Stretch}es wherever a card is shown, has those judged, and joins them in
 * their order. What the chance gains or loses from the end of one stretch to the start of the next is luck.
 */
final class Reviewer {
    private final Thread caller = Thread.currentThread();
    private final Supplier<Appraiser> appraisers;
    private final Consumer<Review> progress;
    private final List<Stretch> stretches;

    // The threads share the rest, under the lock of this object.
    private final boolean[] isJudged;
    private int started;
    private int joined;
    private final List<Double> chances = new ArrayList<>();
    private final List<Review.Mistake> mistakes = new ArrayList<>();
    private final List<Review.Turn> turns = new ArrayList<>();
    private double givenAway;

    /** Takes a game, and the cards that had not been seen at its start. */
    Reviewer(Game game, List<Card> unseen, Supplier<Appraiser> appraisers, Consumer<Review> progress) {
        this.appraisers = appraisers;
        this.progress = progress;
        Position start = game.restart().position();
        stretches = cut(start.withRules(start.rules().withScoring(Scoring.STANDARD)), unseen, game.moves());
        isJudged = new boolean[stretches.size()];
    }

    private static List<Stretch> cut(Position first, List<Card> unseenAtFirst, List<Move> moves) {
        List<Stretch> stretches = new ArrayList<>();
        Position start = first;
        Situation now = new Situation(
                start, CardBits.of(PlayerView.hidingOnly(start, unseenAtFirst).unseen()), 0);
        int from = 0;
        for (int to = 1; to <= moves.size(); to++) {
            now = now.after(moves.subList(to - 1, to));
            if (now.turning() != 0) {
                List<Card> shown = CardBits.toCards(now.turning());
                stretches.add(
                        new Stretch(start, CardBits.toCards(now.unknown()), from, moves.subList(from, to), shown));
                start = now.guess();
                now = new Situation(start, now.unknown() & ~now.turning(), 0);
                from = to;
            }
        }
        stretches.add(new Stretch(
                start, CardBits.toCards(now.unknown()), from, moves.subList(from, moves.size()), List.of()));
        return stretches;
    }

    Review review(boolean onEveryCore) {
        // A stream would hand its items out in halves. Each job takes the earliest stretch instead, so the review grows
        // steadily.
        (onEveryCore ? stretches.stream().parallel() : stretches.stream()).forEach(job -> judgeNext());
        return soFar();
    }

    private void judgeNext() {
        int index = takeNext();
        checkpoint();
        if (!isLost()) {
            stretches.get(index).judge(appraisers.get(), this::checkpoint);
        }
        // An interrupt cuts a search short, so what was judged since then must not count.
        checkpoint();
        join(index);
    }

    private synchronized int takeNext() {
        return started++;
    }

    private void checkpoint() {
        if (caller.isInterrupted()) {
            throw new CancellationException("the review was interrupted");
        }
    }

    /** Whether the stretches that have been joined prove the game lost. */
    private synchronized boolean isLost() {
        return !chances.isEmpty() && chances.get(chances.size() - 1) == 0;
    }

    /** Notes that a stretch is done, and joins all those that no longer wait for an earlier one. */
    private synchronized void join(int index) {
        for (isJudged[index] = true; joined < isJudged.length && isJudged[joined]; joined++) {
            Stretch stretch = stretches.get(joined);
            if (isLost()) {
                stretch.writeOff();
            }
            if (joined > 0) {
                Stretch before = stretches.get(joined - 1);
                turns.add(new Review.Turn(chances.size(), before.shown, stretch.chances.get(0) - before.chanceLeft));
            }
            chances.addAll(stretch.chances);
            mistakes.addAll(stretch.mistakes);
            givenAway += stretch.givenAway;
            progress.accept(soFar());
        }
    }

    private synchronized Review soFar() {
        // The noise of the estimates is left to cancel out over the game, but it may not cancel a mistake.
        double ofMistakes = mistakes.stream().map(Review.Mistake::cost).reduce(0.0, Double::sum);
        return new Review(chances, mistakes, turns, Math.max(givenAway, ofMistakes));
    }
}
