package klondike.python.learning;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import klondike.Card;
import klondike.Game;
import klondike.Goal;
import klondike.Move;
import klondike.Position;
import klondike.deal.Deal;
import klondike.format.DealFormat;
import klondike.format.deals.StateText;
import klondike.format.played.Learnt;
import klondike.format.played.PartialDeal;
import klondike.format.played.PlayedGame;

/** One game by the plain rules, with what its player has seen. It changes with each move, and keeps no history. */
final class Episode {
    /** Python's {@code Ending} has the same numbers. */
    enum Status {
        PLAYING,
        WON,
        STUCK,
        OUT_OF_MOVES
    }

    /**
     * A search takes as long as dozens of steps. So the first comes after this many steps in which nothing new was seen or sent
     * home, and each further one after twice as many in all.
     */
    private static final int PATIENCE = 32;

    private Game game;
    private List<Move> legal;

    /** The cards that the player has not seen, as bits in the order of the pack. */
    private long unseen;

    private int mostHome;
    private long idleSteps;

    /** Starts at an opening. */
    Episode(Position opening) {
        this(Game.of(opening), bits(opening.stock()));
        opening.columns().forEach(column -> unseen |= bits(column.faceDown()));
    }

    /** Goes on with a game, every card of which must be known to the program. */
    Episode(PlayedGame played) {
        this(goingOn(played), bits(played.seen().unseen()));
        Observation.requireFits(position());
    }

    private Episode(Game game, long unseen) {
        this.game = game;
        this.unseen = unseen;
        legal = game.position().legalMoves();
        mostHome = game.position().cardsHome();
    }

    /** As for {@code check}, progress counts from now, and any other challenge stays won. */
    private static Game goingOn(PlayedGame played) {
        return withoutHistory(played.untilWon().game());
    }

    private static Game withoutHistory(Game game) {
        return Game.restored(game.position(), Math.max(0, game.score()), 0);
    }

    Game game() {
        return game;
    }

    Position position() {
        return game.position();
    }

    int score() {
        return game.score();
    }

    long unseen() {
        return unseen;
    }

    List<Move> legalMoves() {
        return legal;
    }

    /** The legal move with this number, if there is one. */
    Optional<Move> move(int action) {
        for (int i = 0; i < legal.size(); i++) {
            if (Actions.of(legal.get(i)) == action) {
                return Optional.of(legal.get(i));
            }
        }
        return Optional.empty();
    }

    void play(Move move) {
        Position before = position();
        Game next = game.play(move);
        // Only the goal of progress looks back, to where the game began.
        game = before.rules().goal().equals(Goal.PROGRESS) ? next : withoutHistory(next);
        legal = position().legalMoves();
        long shown = unseen & shownBy(move, before);
        if (shown != 0 || position().cardsHome() > mostHome) {
            unseen &= ~shown;
            mostHome = Math.max(mostHome, position().cardsHome());
            idleSteps = 0;
        }
    }

    /** Cards that are in sight after a move, among them all that it has turned. */
    private long shownBy(Move move, Position before) {
        if (move instanceof Move.Transfer transfer) {
            return transfer.from().isColumn()
                    ? bits(position().column(transfer.from()).faceUp())
                    : 0;
        }
        List<Card> waste = position().waste();
        return waste.isEmpty() ? 0 : bits(waste.subList(before.waste().size(), waste.size()));
    }

    /** Whether the game is over without a doubt, and takes no more moves. */
    boolean isOver() {
        return game.isWon() || position().movesLeft().orElse(1) <= 0 || legal.isEmpty();
    }

    /** Counts a step, and says how the game stands after it. A stuck game may go unnoticed for a while; see {@link #PATIENCE}. */
    Status endStep(StuckSearch search) {
        if (isOver()) {
            return game.isWon()
                    ? Status.WON
                    : position().movesLeft().orElse(1) <= 0 ? Status.OUT_OF_MOVES : Status.STUCK;
        }
        boolean isDue = ++idleSteps >= PATIENCE && Long.bitCount(idleSteps) == 1;
        // While the stock holds an unseen card, to end the game would be to tell the player something about it.
        return isDue && (unseen & bits(position().stock())) == 0 && search.isStuck(position(), mostHome)
                ? Status.STUCK
                : Status.PLAYING;
    }

    /** The game as a {@code state}, which names every card and says which have been seen. */
    String state() {
        Position position = position();
        Set<Card> seen = new HashSet<>(Card.pack());
        seen.removeAll(unseenCards());
        return StateText.write(new PlayedGame(
                PartialDeal.whole(Deal.of(position)).withLearnt(new Learnt(seen, false)),
                Game.restored(position, Math.max(0, score()), position.stock().size())));
    }

    String board(boolean peeks) {
        return new PartialDeal(Deal.of(position()), peeks ? Set.of() : unseenCards(), Learnt.NONE)
                .mask(DealFormat.BOARD.write(position()));
    }

    private Set<Card> unseenCards() {
        return Card.pack().stream()
                .filter(card -> (unseen >>> Observation.index(card) & 1) != 0)
                .collect(Collectors.toSet());
    }

    private static long bits(List<Card> cards) {
        long bits = 0;
        for (int i = 0; i < cards.size(); i++) {
            bits |= 1L << Observation.index(cards.get(i));
        }
        return bits;
    }
}
