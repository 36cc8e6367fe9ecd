package klondike;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A position with its score and the moves that led to it. A game never changes: {@link #play} and {@link #undo}
 * return another one, in constant time.
 *
 * <p>The rules say how it is scored; see {@link Scoring}.
 */
public final class Game {
    private static final int WASTE_TO_TABLEAU = 5;
    private static final int TO_FOUNDATION = 10;
    private static final int CARD_TURNED = 5;
    private static final int FROM_FOUNDATION = -15;

    /** Up to this many moves, which is more than a person plays, the history keeps the position after every move. */
    private static final int SHORT_GAME = 1024;

    /** Beyond that it keeps one position in this many, to save memory, and undo plays forward from the nearest one. */
    private static final int CHECKPOINT_INTERVAL = 64;

    /** One instance of each move that a long history holds. There are only a few thousand different moves. */
    private static final Map<Move, Move> SHARED_MOVES = new ConcurrentHashMap<>();

    /** The last moves of a game, usually just one, and the game before them. These links make up the history. */
    private record PlayedMoves(Game before, List<Move> moves) {}

    private final @Nullable PlayedMoves last;
    private final Position position;

    /** The score by standard scoring. A Vegas score needs no history. */
    private final int score;

    private final int moveCount;

    /** How many cards, at the end of the stock, no draw has turned yet. */
    private final int neverDrawn;

    private final Position start;

    /** Whether this position or an earlier one has met a challenge's goal in time. */
    private final boolean hasMetGoal;

    private Game(
            @Nullable PlayedMoves last,
            Position position,
            int score,
            int moveCount,
            int neverDrawn,
            @Nullable Game earlier) {
        start = earlier == null ? position : earlier.start;
        hasMetGoal = earlier != null && earlier.hasMetGoal
                || position.rules().isChallenge()
                        && position.movesLeft().orElse(0) >= 0
                        && position.rules().goal().isMet(start, position);
        this.neverDrawn = neverDrawn;
        this.last = last;
        this.position = position;
        this.score = score;
        this.moveCount = moveCount;
    }

    /**
     * {@return a game with no moves}
     *
     * @param start where it starts: an opening or any other position
     */
    public static Game of(Position start) {
        return new Game(null, start, 0, 0, start.hasRecycled() ? 0 : start.stockSize(), null);
    }

    /**
     * {@return a game that was saved without its moves, and so has none to undo}
     *
     * @param position where it stood
     * @param score its score then; a Vegas score follows from the position instead
     * @param neverDrawn how many cards, at the end of the stock, no draw had turned
     * @throws IllegalArgumentException if the stock has fewer cards, or a number is negative
     */
    public static Game restored(Position position, int score, int neverDrawn) {
        if (neverDrawn > position.stockSize() || neverDrawn < 0 || score < 0) {
            throw new IllegalArgumentException(
                    "this game cannot have the score " + score + " and " + neverDrawn + " cards never drawn");
        }
        return new Game(null, position, score, 0, neverDrawn, null);
    }

    /** {@return the current position} */
    public Position position() {
        return position;
    }

    /** {@return the score, which only under Vegas scoring can be below 0} */
    public int score() {
        return position.rules().scoring() == Scoring.VEGAS ? Scoring.vegas(position.cardsHome()) : score;
    }

    /** {@return whether the game is won} A {@linkplain Rules#isChallenge challenge} is won from the move that meets its goal in time. */
    public boolean isWon() {
        return position.rules().isChallenge() ? hasMetGoal : position.isWon();
    }

    /** {@return the move counter: card moves, draws and recycles} */
    public int moveCount() {
        return moveCount;
    }

    int neverDrawn() {
        return neverDrawn;
    }

    /** {@return the moves played and not undone, first to last} */
    public List<Move> moves() {
        return Collections.unmodifiableList(Arrays.asList(movesSince(0)));
    }

    /** The moves that followed a number of moves, which must be that of a game in the history. */
    private Move[] movesSince(int start) {
        Move[] moves = new Move[moveCount - start];
        for (Game game = this; game.last != null && game.moveCount > start; game = game.last.before) {
            int index = game.last.before.moveCount - start;
            for (Move move : game.last.moves) {
                moves[index++] = move;
            }
        }
        return moves;
    }

    /** {@return the move that {@link #undo} would take back, if there is one} */
    public Optional<Move> lastMove() {
        return last == null ? Optional.empty() : Optional.of(last.moves.get(last.moves.size() - 1));
    }

    /**
     * {@return the game after a move}
     *
     * @param move a legal move
     * @throws IllegalMoveException if it is not legal
     */
    public Game play(Move move) {
        Position next = position.play(move);
        int points = move instanceof Move.Transfer transfer ? points(transfer, next) : 0;
        Game game = new Game(
                new PlayedMoves(this, List.of(move)),
                next,
                Math.max(0, score + points),
                moveCount + 1,
                Math.min(neverDrawn, next.stockSize()),
                this);
        return game.moveCount > SHORT_GAME && game.moveCount % CHECKPOINT_INTERVAL == 0 ? game.checkpoint() : game;
    }

    /** Returns this game linked straight to the previous checkpoint, so that the positions in between can be freed. */
    private Game checkpoint() {
        Game previous = this;
        while (previous.moveCount > moveCount - CHECKPOINT_INTERVAL) {
            previous = Objects.requireNonNull(previous.last).before;
        }
        Move[] moves = movesSince(previous.moveCount);
        Arrays.setAll(moves, i -> SHARED_MOVES.computeIfAbsent(moves[i], first -> first));
        return new Game(new PlayedMoves(previous, List.of(moves)), position, score, moveCount, neverDrawn, this);
    }

    /**
     * {@return the game after several moves}
     *
     * @param moves the moves, in order
     * @throws IllegalMoveException if one is not legal when it is reached
     */
    public Game play(List<Move> moves) {
        Game game = this;
        for (Move move : moves) {
            game = game.play(move);
        }
        return game;
    }

    private int points(Move.Transfer move, Position next) {
        int points = move.to() == Pile.FOUNDATION ? TO_FOUNDATION : 0;
        return switch (move.from()) {
            case WASTE -> move.to().isColumn() ? WASTE_TO_TABLEAU : points;
            case FOUNDATION -> FROM_FOUNDATION;
            default -> {
                int faceDownBefore = position.column(move.from()).faceDown().size();
                yield next.column(move.from()).faceDown().size() < faceDownBefore ? points + CARD_TURNED : points;
            }
        };
    }

    /** {@return the game as it was before the last move, score and counter too; this game if it has no moves} */
    public Game undo() {
        return last == null ? this : last.before.play(last.moves.subList(0, last.moves.size() - 1));
    }

    /** {@return the game as it started} */
    public Game restart() {
        Game game = this;
        while (game.last != null) {
            game = game.last.before;
        }
        return game;
    }

    /** {@return whether the game is not yet won, stock and waste are empty, and every card is face up} */
    public boolean canAutoFinish() {
        return !position.isWon()
                && position.stock().isEmpty()
                && position.waste().isEmpty()
                && position.columns().stream()
                        .allMatch(column -> column.faceDown().isEmpty());
    }

    /**
     * {@return the game won by moving the lowest playable card to its foundation, one move at a time}
     *
     * @throws IllegalStateException unless {@link #canAutoFinish}
     */
    public Game autoFinish() {
        if (!canAutoFinish()) {
            throw new IllegalStateException("auto-finish needs an empty stock and waste, and every card face up");
        }
        Game game = this;
        while (!game.position.isWon()) {
            game = game.play(game.lowestCardToFoundation());
        }
        return game;
    }

    /** Every column is a run, so the lowest card left is uncovered and is next on its foundation. */
    private Move lowestCardToFoundation() {
        return Pile.COLUMNS.stream()
                .flatMap(pile -> position.column(pile).top().stream()
                        .map(card -> new Move.Transfer(card, pile, Pile.FOUNDATION)))
                .min(Comparator.comparingInt(move -> move.card().rank()))
                .orElseThrow();
    }
}
