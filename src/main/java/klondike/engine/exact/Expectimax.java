package klondike.engine.exact;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import klondike.Move;
import klondike.Position;
import klondike.engine.moves.Component;
import klondike.engine.moves.LineBuilder;
import klondike.engine.network.Aim;
import klondike.engine.state.CardBits;
import klondike.engine.state.Deadlock;
import klondike.engine.state.Situation;
import klondike.engine.state.State;

/**
 * Counts the arrangements of the unknown cards in which the best strategy wins. A strategy cannot see a card before it is
 * turned. So where the player chooses, a state is worth its best move; and where a card is turned, the sum over the cards that
 * it might be. That is less than the number of arrangements that could be won with every card in view.
 *
 * <p>For a player who is paid for each card home, it counts those cards instead, in all the arrangements together. Such a player
 * has one more choice, which is to stop.
 *
 * <p>Each search has a <i>floor</i>: a count that is already in hand elsewhere. It returns the true count if that is above the
 * floor. Otherwise it may stop as soon as the floor is out of reach, and returns a bound that is not above it.
 */
final class Expectimax {
    /** What is known of a state: its count and the move that gets it, or only a bound. */
    private record Counted(long count, boolean isBound, long move) {}

    /** In place of a move: what can go home does, and the game ends. */
    private static final long STOP = Long.MIN_VALUE;

    private final Situation situation;
    private final Aim aim;
    private final ChanceGame game;
    private final Allowance allowance;
    private final Map<ChanceGame.Key, Counted> table = new HashMap<>();
    /** Nodes that are not in use. Making a new one for each state would be most of the search's garbage. */
    private final Deque<Component> spareNodes = new ArrayDeque<>();

    private boolean stopped;

    Expectimax(Situation situation, Aim aim, Allowance allowance) {
        this.situation = situation;
        this.game = new ChanceGame(situation.unknown());
        this.aim = aim;
        this.allowance = allowance;
    }

    /** The number of ways in which some cards can lie. */
    static long arrangements(long cards) {
        long product = 1;
        for (int factor = Long.bitCount(cards); factor > 1; factor--) {
            product *= factor;
        }
        return product;
    }

    /** The count of a state that is won however its unknown cards lie. */
    private long full(long unknown) {
        return arrangements(unknown) * (aim == Aim.WIN ? 1 : CardBits.COUNT);
    }

    /** No strategy counts more in a state. A card in a deadlock never goes home, and nor do those above it in its suit. */
    private long ceiling(State state, long unknown) {
        long stuck = Deadlock.in(game.layout, state, unknown);
        if (aim == Aim.WIN) {
            return stuck == 0 ? full(unknown) : 0;
        }
        long neverHome = 0;
        for (long rest = stuck; rest != 0; rest = CardBits.successors(rest) & CardBits.ALL) {
            neverHome |= rest;
        }
        return arrangements(unknown) * (CardBits.COUNT - Long.bitCount(neverHome));
    }

    /** The count, unless the allowance runs out. */
    OptionalLong count() {
        // Most positions with few unknown cards are sure wins, so the highest floor is tried first.
        // Under it, one lost arrangement refutes a move.
        long all = full(situation.unknown());
        long count = countAbove(all - 1);
        count = count == all || count == 0 ? count : countAbove(0);
        return stopped ? OptionalLong.empty() : OptionalLong.of(count);
    }

    private long countAbove(long floor) {
        return turn(game.load(situation.guess(), situation.turning()), situation.unknown(), situation.turning(), floor);
    }

    /** Tries each unknown card in the place of each turning one, and then lets the player choose. */
    private long turn(State state, long unknown, long turning, long floor) {
        if (turning == 0) {
            Component node = spareNodes.isEmpty() ? new Component() : spareNodes.pop();
            node.entry.copy(state);
            long count = choose(node, unknown, floor);
            spareNodes.push(node);
            return count;
        }
        int filler = CardBits.lowest(turning);
        long each = full(unknown ^ CardBits.bit(filler));
        long most = full(unknown);
        for (long rest = unknown; rest != 0 && most > floor && !stopped; rest &= rest - 1) {
            int card = CardBits.lowest(rest);
            long stillTurning =
                    ChanceGame.exchanged(turning, CardBits.bit(filler) ^ CardBits.bit(card)) ^ CardBits.bit(card);
            game.exchange(state, filler, card);
            most -= each - turn(state, unknown ^ CardBits.bit(card), stillTurning, floor - (most - each));
            game.exchange(state, filler, card);
        }
        return most;
    }

    private long choose(Component node, long unknown, long floor) {
        State state = node.entry;
        game.resume(state);
        if (game.isWon(state)) {
            return full(unknown);
        }
        ChanceGame.Key key = game.key(state, unknown);
        Counted known = table.get(key);
        if (known != null && (!known.isBound || known.count <= floor)) {
            return known.count;
        }
        stopped |= !allowance.spend();
        long ceiling = ceiling(state, unknown);
        if (stopped || ceiling <= Math.max(0, floor)) {
            table.put(key, new Counted(ceiling, ceiling > 0, STOP));
            return ceiling;
        }
        long[] moves = game.moves(node);
        // Stopping is undercounted where the only move costs nothing, but that move then does at least as well.
        long best = aim == Aim.WIN ? 0 : arrangements(unknown) * game.cardsHomeOnStopping(node);
        long bestMove = STOP;
        State after = new State();
        for (int i = 0; i < moves.length && best < ceiling && !stopped; i++) {
            game.resume(state);
            long turning = game.make(node, moves[i], after, null) & unknown;
            long count = turn(after, unknown, turning, Math.max(floor, best));
            if (count > best) {
                best = count;
                bestMove = moves[i];
            }
        }
        table.put(key, new Counted(best, best > 0 && best <= floor, bestMove));
        return best;
    }

    /**
     * After {@link #count}: the real moves that the best strategy makes in one arrangement, until it has won, has nothing
     * more to gain, or has made so many of the engine's moves.
     */
    List<Move> follow(Position arrangement, int steps) {
        Component node = new Component();
        node.entry.copy(game.load(arrangement, 0));
        LineBuilder line = new LineBuilder(arrangement, game.layout);
        State after = new State();
        long unknown = situation.unknown();
        for (int step = 0; step < steps; step++) {
            game.resume(node.entry);
            if (game.isWon(node.entry)) {
                line.finish();
                break;
            }
            Counted known = Objects.requireNonNull(table.get(game.key(node.entry, unknown)), "a state of the strategy");
            if (known.count == 0) {
                break;
            }
            game.moves(node);
            if (known.move == STOP) {
                game.stop(node, line);
                break;
            }
            unknown &= ~game.make(node, known.move, after, line);
            node.entry.copy(after);
        }
        return line.moves();
    }
}
