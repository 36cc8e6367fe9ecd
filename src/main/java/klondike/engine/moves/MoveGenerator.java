package klondike.engine.moves;

import static klondike.engine.state.CardBits.bit;
import static klondike.engine.state.CardBits.has;
import static klondike.engine.state.CardBits.lowest;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import klondike.engine.state.CardBits;
import klondike.engine.state.Conflicts;
import klondike.engine.state.Layout;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * Walks a {@link Component} breadth first, and lists its commitments. It allocates nothing.
 *
 * <p>There are no draws among the moves: a talon card is either in reach or not. Reserve cards have no moves of their
 * own either. Playing one can always wait until the move that needs it, since it stays in reach and only takes up room
 * until then; so it is played as part of that move.
 *
 * <p>Neighbouring members mostly offer the same commitments. If a member and the one that it was reached from offer
 * the same move with the same helpers, the two results differ by one reversible move, and so are in the same component.
 * Such a commitment is listed only once. Where no card may come back, the earlier result still leads to the later one.
 */
public final class MoveGenerator {
    /** The score of a safe card's move where it has rivals: above most, since it costs nothing. */
    private static final int SAFE_SCORE = 60;

    private final Layout layout;
    private final RelaxedTalon talon;
    private final OrderBias bias;
    private final Scorecard scorecard = new Scorecard();
    private final ParentSlots slots;
    private final MoveOrder order;
    private boolean jittered;

    /** Makes a generator, which scores no commitment until it is given weights with {@link #orderBy}. */
    public MoveGenerator(Layout layout, RelaxedTalon talon, OrderBias bias) {
        this.layout = layout;
        this.talon = talon;
        this.bias = bias;
        this.slots = new ParentSlots(talon);
        this.order = new MoveOrder(layout, talon, slots, scorecard);
    }

    /** Chooses the weights of the scores, and whether the scores get jitter. */
    public void orderBy(Weights weights, boolean withJitter) {
        jittered = withJitter;
        scorecard.use(weights);
    }

    /** For a trainer: the cases of the {@link Features} whose weights add up to a commitment's score. */
    public int[] featuresOf(Component node, long commitment) {
        long home = node.home(Commitment.member(commitment));
        slots.survey(node.entry, home);
        order.enter(home, slots.nextAfterSpare(home));
        IntArrayList cases = new IntArrayList();
        scorecard.notes = cases;
        order.score(node.entry, commitment);
        scorecard.notes = null;
        return cases.toIntArray();
    }

    /**
     * Fills in the members and commitments of a component from its entry.
     *
     * @param refuted the indexes of the exact talon cards that are known to lose, and are left out
     */
    public void expand(Component node, int refuted) {
        begin(node, refuted);
        while (node.hasMemberToVisit()) {
            visit(node);
        }
    }

    /** Starts to {@link #expand} a component, and leaves the walk to {@link #hasCommitment}. */
    public void begin(Component node, int refuted) {
        node.begin(talon.cardsAt(node.entry, talon.reach(node.entry) & ~refuted), talon.stackedCards(node.entry));
    }

    /**
     * Whether a component has a commitment left. It walks on only as far as it must to find one. Most nodes are settled by the
     * first commitment that is tried, which wins or allows a backjump, so most members are never visited.
     */
    public boolean hasCommitment(Component node) {
        while (node.commitmentsLeft() == 0 && node.hasMemberToVisit()) {
            visit(node);
        }
        return node.commitmentsLeft() > 0;
    }

    /** Adds the next member's commitments and neighbours. */
    private void visit(Component node) {
        int member = node.nextMember();
        State state = node.entry;
        long home = node.home(member);
        slots.survey(state, home);
        node.open[member] = slots.open;
        long safe = layout.safe(home);
        long heads = state.heads();
        long tops = layout.allowsCardsBack() ? CardBits.tops(home) & ~safe : 0;
        long next = slots.nextAfterSpare(home);
        if (layout.goal.isMetEarly(next)) {
            node.meetGoalAt(member, next);
            return;
        }

        // 1. A safe card goes home before anything else. The entry's safe cards have gone already.
        long safeNext = CardBits.next(home) & safe;
        if (member != 0 && safeNext != 0) {

            long committing = safeNext & (slots.uncoverable & heads | talon.freeToTake(state));
            if (committing != 0) {
                listSafeCard(node, Commitment.of(lowest(committing), true, member, 0));
                return;
            }
            long reversible = safeNext & (slots.uncoverable | slots.spare);
            if (reversible != 0) {
                addNeighbour(node, member, home | Long.lowestOneBit(reversible));
                return;
            }
        }

        // 2. Reversible moves: a free card goes home or a foundation card comes back, with no reserve card spent.
        long reserve = state.talon & talon.reserve;
        long up = next & slots.uncoverable & ~heads;
        for (long rest = up; rest != 0; rest &= rest - 1) {
            long foundation = CardBits.suitUpTo(lowest(rest));
            if ((foundation & reserve) == 0) {
                addNeighbour(node, member, home | foundation);
            } else {
                up ^= Long.lowestOneBit(rest);
            }
        }
        long back = tops & (slots.placeable | slots.used);
        for (long rest = back; rest != 0; rest &= rest - 1) {
            addNeighbour(node, member, talon.withoutWildTops(home ^ Long.lowestOneBit(rest)));
        }

        // 3. Commitments: every other move. A covered card can go home once a reserve twin takes over its run.
        long movers = heads | node.inReach | tops & ~back;
        long toTableau = movers & slots.placeableWithReserve;
        long relieved = slots.visible & CardBits.withTwins(slots.spare) & slots.placeableWithReserve;
        long toHome = next & ~up & (node.inReach | slots.uncoverable | relieved);
        node.conflicts |= Conflicts.in(
                slots, movers & ~slots.placeable, next & (slots.visible & ~slots.uncoverable | talon.wild));

        // 4. Where draws are fixed, it never pays to draw past a safe card.
        long skipped = 0;
        if (talon.hasFixedDraws(state) && (safeNext & state.talon) != 0) {
            skipped = talon.cardsAt(state, ~talon.reachUpToFirst(state, safeNext));
        }
        order.enter(home, next);
        list(node, member, toTableau & ~skipped, false);
        list(node, member, toHome & ~skipped, true);
        node.offeredTableau[member] = toTableau;
        node.offeredHome[member] = toHome;
    }

    /**
     * Lists the one commitment that a member needs. When cards may come back, the members win or lose together, so it is the
     * only one that the whole component needs.
     */
    private void listSafeCard(Component node, long commitment) {
        if (layout.allowsCardsBack()) {
            node.force(commitment);
        } else {
            node.addCommitment(Commitment.scored(commitment, SAFE_SCORE));
        }
    }

    private static void addNeighbour(Component node, int member, long home) {
        if (!node.contains(home)) {
            node.addMember(home, member);
        }
    }

    private void list(Component node, int member, long cards, boolean goesHome) {
        State state = node.entry;
        int previous = node.previous(member);
        long offered = goesHome ? node.offeredHome[previous] : node.offeredTableau[previous];
        boolean hasReserve = (state.talon & talon.reserve) != 0;
        for (long rest = hasReserve ? cards : cards & ~offered; rest != 0; rest &= rest - 1) {
            int card = lowest(rest);
            long helpers = hasReserve ? helpers(state, card, goesHome, slots.open) : 0;
            if (has(offered, card) && helpers(state, card, goesHome, node.open[previous]) == helpers) {
                continue;
            }
            // Where both twins are in reserve, either may be the helper, so list every combination. `second` holds the
            // classes that use their second twin, and `second - choices & choices` steps through all the subsets.
            long choices = CardBits.both(helpers);
            long second = 0;
            do {
                int places = layout.placesOf(helpers & ~(second | (choices ^ second) << 1));
                long commitment = Commitment.of(card, goesHome, member, places);
                int score = (scorecard.isBlank() ? 0 : order.score(state, commitment))
                        + bias.bonus(commitment, !goesHome && helpers == 0 && has(node.stacked, card))
                        + (jittered ? bias.nextJitter() : 0);
                node.addCommitment(Commitment.scored(commitment, score));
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
