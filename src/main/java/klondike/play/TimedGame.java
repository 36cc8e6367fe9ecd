package klondike.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import klondike.Game;
import klondike.Move;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;

/** One deal as it is being played: the game, the moves that can be redone, and the timer. */
final class TimedGame {
    private final boolean realCards;
    private final LongSupplier nanoTime;
    private final Deque<Move> undone = new ArrayDeque<>();
    private PlayedGame played;
    private boolean timing;
    private long nanos;
    private long lastClockReading;

    TimedGame(PartialDeal deal, List<Move> moves, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        realCards = !deal.isWhole();
        revise(deal, moves);
    }

    PartialDeal deal() {
        return played.deal();
    }

    /** Whether the game began with unknown cards, so that every card in its deal was typed by the player. */
    boolean hasRealCards() {
        return realCards;
    }

    PlayedGame played() {
        return played;
    }

    /** Goes on with the same game, now that its cards are better known. */
    void revise(PartialDeal better, List<Move> moves) {
        played = new PlayedGame(better, Game.of(better.filled().position()).play(moves));
    }

    void forgetUndone() {
        undone.clear();
    }

    Game game() {
        return played.game();
    }

    void play(Move move) {
        setGame(game().play(move));
        if (!move.equals(undone.poll())) {
            undone.clear();
        }
    }

    void undo() {
        undone.push(game().lastMove().orElseThrow());
        setGame(game().undo());
    }

    /** Undoes moves until this many are left. */
    void undoTo(int moveCount) {
        while (game().moveCount() > moveCount) {
            undo();
        }
    }

    Optional<Move> nextUndone() {
        return Optional.ofNullable(undone.peek());
    }

    /** Undoes every move and resets the timer. After a restart by mistake, the moves can be redone. */
    void restart() {
        undoTo(0);
        timing = false;
        nanos = 0;
    }

    /** The timer runs from the first move until the win. */
    long seconds() {
        addTime();
        return TimeUnit.NANOSECONDS.toSeconds(nanos);
    }

    private void setGame(Game next) {
        addTime();
        played = played.at(next);
        timing = !game().position().isWon();
    }

    private void addTime() {
        long now = nanoTime.getAsLong();
        nanos += timing ? now - lastClockReading : 0;
        lastClockReading = now;
    }
}
