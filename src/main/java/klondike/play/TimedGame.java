package klondike.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import klondike.Game;
import klondike.Move;
import klondike.deal.Deal;

/** One deal as it is being played: the game, the moves that can be redone, and the timer. */
final class TimedGame {
    private final Deal deal;
    private final LongSupplier nanoTime;
    private final Deque<Move> undone = new ArrayDeque<>();
    private Game game;
    private boolean timing;
    private long nanos;
    private long lastClockReading;

    TimedGame(Deal deal, List<Move> played, LongSupplier nanoTime) {
        this.deal = deal;
        this.nanoTime = nanoTime;
        game = Game.of(deal.position()).play(played);
    }

    Deal deal() {
        return deal;
    }

    Game game() {
        return game;
    }

    void play(Move move) {
        setGame(game.play(move));
        if (!move.equals(undone.poll())) {
            undone.clear();
        }
    }

    void undo() {
        undone.push(game.lastMove().orElseThrow());
        setGame(game.undo());
    }

    Optional<Move> nextUndone() {
        return Optional.ofNullable(undone.peek());
    }

    /** Undoes every move and resets the timer. After a restart by mistake, the moves can be redone. */
    void restart() {
        while (game.moveCount() > 0) {
            undo();
        }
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
        game = next;
        timing = !game.position().isWon();
    }

    private void addTime() {
        long now = nanoTime.getAsLong();
        nanos += timing ? now - lastClockReading : 0;
        lastClockReading = now;
    }
}
