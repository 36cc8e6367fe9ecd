package klondike.engine.moves;

import static klondike.engine.state.CardBits.bit;
import static klondike.engine.state.CardBits.has;
import static klondike.engine.state.CardBits.lowest;

import java.util.Arrays;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * Walks a {@link Component} breadth first, and lists its commitments. It allocates nothing once its buffers fit.
 *
 * <p>There are no draws among the moves: a talon card is either in reach or not. Reserve cards have no moves of their
 * own either. Playing one can always wait until the move that needs it, since it stays in reach and only takes up room
 * until then; so it is played as part of that move.
 *
 * <p>A commitment is listed only at a member whose parent in the walk did not offer it too, with the same
 * helpers. Made at either member, it gives two possible states that differ by one reversible move, and so it lands in the same component.
 */
public final class MoveGenerator {
    private final Layout layout;
    private final RelaxedTalon talon;
    private final MoveMaker mover;
    private final ParentSlots hosts;
    private final MoveOrder order;

    /** By member: the cards that it offers to move to the tableau, and home; and its open classes. */
    private long[] offeredTableau = new long[64];

    private long[] offeredHome = new long[64];
    private long[] open = new long[64];

    public MoveGenerator(Layout layout, RelaxedTalon talon, MoveMaker mover, OrderBias bias) {
        this(layout, talon, mover, bias, false);
    }

    /** A blind generator orders its commitments without looking at the face-down cards. */
    public MoveGenerator(Layout layout, RelaxedTalon talon, MoveMaker mover, OrderBias bias, boolean blind) {
        this.layout = layout;
        this.talon = talon;
        this.mover = mover;
        this.hosts = new ParentSlots(talon);
        this.order = new MoveOrder(layout, talon, hosts, bias, blind);
    }

    /**
     * Fills in the members and commitments of a component from its entry.
     *
     * @param reach the indexes of the exact talon cards that may be taken
     */
    public void expand(Component node, int reach) {
        node.clear();
        node.addMember(node.entry.home, 0);
        offeredTableau[0] = 0;
        offeredHome[0] = 0;
        for (int member = 0; member < node.size() && visit(node, member, reach); member++) {
            if (node.size() > open.length) {
                offeredTableau = Arrays.copyOf(offeredTableau, 2 * node.size());
                offeredHome = Arrays.copyOf(offeredHome, 2 * node.size());
                open = Arrays.copyOf(open, 2 * node.size());
            }
        }
    }

    /** Adds one member's commitments and neighbours. Returns false if a forced commitment ends the walk. */
    private boolean visit(Component node, int member, int reach) {
        State state = node.entry;
        long home = node.home(member);
        hosts.survey(state, home);
        open[member] = hosts.open;
        long safe = CardBits.safe(home);
        long heads = state.heads();
        long exact = state.talon & talon.exact;
        long tops = CardBits.tops(home) & ~safe;
        long next = hosts.nextAfterSpare(home);

        // 1. A safe card goes home before anything else. Members win or lose together, so if that is a commitment
        // it decides the whole component.
        long safeNow = member == 0 ? 0 : CardBits.next(home) & safe;
        if (safeNow != 0) {
            long decisive = safeNow & (hosts.uncoverable & heads | mover.forcibleFromTalon(state));
            if (decisive != 0) {
                node.force(Commitment.of(lowest(decisive), true, member, 0));
                return false;
            }
            long reversible = safeNow & (hosts.uncoverable | hosts.spare);
            if (reversible != 0) {
                offeredTableau[member] = 0;
                offeredHome[member] = 0;
                addNeighbour(node, member, home | Long.lowestOneBit(reversible));
                return true;
            }
        }

        // 2. Reversible moves: a free card goes home or a foundation card comes back, with no reserve card spent.
        long reserve = state.talon & talon.reserve;
        long up = next & hosts.uncoverable & ~heads;
        for (long rest = up; rest != 0; rest &= rest - 1) {
            long foundation = CardBits.suitUpTo(lowest(rest));
            if ((foundation & reserve) == 0) {
                addNeighbour(node, member, home | foundation);
            } else {
                up ^= Long.lowestOneBit(rest);
            }
        }
        long back = tops & (hosts.placeable | hosts.used);
        for (long rest = back; rest != 0; rest &= rest - 1) {
            addNeighbour(node, member, talon.withoutWildTops(home ^ Long.lowestOneBit(rest)));
        }

        // 3. Commitments: every other move. A covered card can go home once a reserve twin takes over its run.
        long toTableau = (heads | exact | tops & ~back) & hosts.placeableWithReserve;
        long relieved = hosts.visible & CardBits.withTwins(hosts.spare) & hosts.placeableWithReserve;
        long toHome = next & ~up & (exact | hosts.uncoverable | relieved);
        order.enter(home, next);
        list(node, member, toTableau, false, reach);
        list(node, member, toHome, true, reach);
        offeredTableau[member] = toTableau;
        offeredHome[member] = toHome;
        return true;
    }

    private static void addNeighbour(Component node, int member, long home) {
        if (!node.contains(home)) {
            node.addMember(home, member);
        }
    }

    private void list(Component node, int member, long cards, boolean goesHome, int reach) {
        State state = node.entry;
        int parent = node.parent(member);
        long offered = goesHome ? offeredHome[parent] : offeredTableau[parent];
        long reserve = state.talon & talon.reserve;
        for (long rest = reserve == 0 ? cards & ~offered : cards; rest != 0; rest &= rest - 1) {
            int card = lowest(rest);
            if (has(state.talon, card) && (reach >>> layout.index(card, state.places) & 1) == 0) {
                continue;
            }
            long helpers = reserve == 0 ? 0 : helpers(state, card, goesHome, hosts.open);
            if (has(offered, card) && helpers(state, card, goesHome, open[parent]) == helpers) {
                continue;
            }
            // Where both twins are in reserve, either may be the helper: try every subset of the second twins.
            long choices = CardBits.both(helpers);
            long second = 0;
            do {
                int places = layout.placesOf(helpers & ~(second | (choices ^ second) << 1));
                long commitment = Commitment.of(card, goesHome, member, places);
                node.addCommitment(Commitment.scored(commitment, order.score(state, commitment)));
                second = second - choices & choices;
            } while (second != 0);
        }
    }

    /** The reserve cards from which one of each class must be laid down before a card can move. */
    private long helpers(State state, int card, boolean goesHome, long openClasses) {
        long reserve = state.talon & talon.reserve;
        if (!goesHome) {
            return ParentSlots.missingParents(card, openClasses) & reserve;
        }
        long pair = CardBits.withTwins(bit(card));
        boolean wildTwinTakesItsPlace = (pair & reserve) == 0 && !has(state.locked, card);
        if (has(state.talon | openClasses, card) || wildTwinTakesItsPlace) {
            return 0;
        }
        return (pair | ParentSlots.missingParents(card, openClasses)) & reserve;
    }
}
