package klondike.wording.reasons;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import klondike.Card;

/**
 * Tries to show that one way out is closed to a card: onto another card, or home. It supposes that the card has not moved yet,
 * and finds the {@link Outlook}. If that does not let the card take this way, it is not the card's first move.
 *
 * <p>An outlook lets two cards use one place, so this also looks for <i>squatters</i>: cards that must move first, and then stay
 * where they land, because there is no other place for them, and they never go home.
 */
final class Blockade {
    final Places places;

    /** The cards that cannot move to a column, each with the rival that must have the only place. */
    final Map<Card, Card> crowdedOut = new HashMap<>();

    /** Those of them that could take the place first. Then the rival could not, and the way out needs the rival. */
    final Set<Card> mustYield = new HashSet<>();

    /** The cards that cannot go home, each with the squatter that covers it. */
    final Map<Card, Card> covered = new HashMap<>();

    private final Card stuck;
    private final boolean wayIsHome;
    private Outlook outlook;

    /** Makes the argument for a card, from an outlook that holds anyway. */
    Blockade(Places places, Outlook given, Card stuck, boolean wayIsHome) {
        this.places = places;
        this.stuck = stuck;
        this.wayIsHome = wayIsHome;
        outlook = given.withoutPlacing(stuck).withoutSendingHome(stuck);
        for (int found = -1; !holds() && found < (found = crowdedOut.size() + covered.size()); ) {
            for (Card card : Card.pack()) {
                if (!holds() && !places.unknown.contains(card)) {
                    places.rivals(card).forEach(rival -> checkPlace(card, rival));
                    checkHome(card);
                }
            }
        }
    }

    Outlook outlook() {
        return outlook;
    }

    boolean holds() {
        return isClosedIn(outlook);
    }

    private boolean isClosedIn(Outlook given) {
        return wayIsHome
                ? !given.couldGoHome(stuck) || covered.keySet().stream().anyMatch(this::mustGoHome)
                : !given.couldBePlaced(stuck) || crowdedOut.containsKey(stuck);
    }

    private boolean mustGoHome(Card card) {
        return wayIsHome && card.suit() == stuck.suit() && card.rank() <= stuck.rank();
    }

    private void checkPlace(Card card, Card rival) {
        if (crowdedOut.containsKey(card)
                || crowdedOut.containsKey(rival)
                || !outlook.couldBePlaced(card)
                || !outlook.couldBePlaced(rival)) {
            return;
        }
        Outlook before = outlook.withoutPlacing(card);
        if (!isSquatter(rival, before)) {
            return;
        }
        boolean comesSecond = !before.withoutPlacing(rival).couldBePlaced(card);
        if (comesSecond || excludes(card, outlook.withoutPlacing(rival))) {
            crowdedOut.put(card, rival);
            if (!comesSecond) {
                mustYield.add(card);
            }
            outlook = before;
        }
    }

    /** Whether a card that took the place first would close the way out for good, given what can be done without its rival. */
    private boolean excludes(Card card, Outlook withoutRival) {
        return isSquatter(card, withoutRival) && isClosedIn(withoutRival);
    }

    private void checkHome(Card card) {
        if (covered.containsKey(card) || !outlook.couldGoHome(card) || outlook.uncovered.contains(Places.twin(card))) {
            return;
        }
        Outlook before = outlook.withoutSendingHome(card);
        for (Card child : places.children(card)) {
            if (mustGoHome(card) && liesOnParentAtTheEnd(child)) {
                covered.put(card, child);
            } else if (!places.isHome(card)
                    && isSquatter(child, before)
                    && !before.withoutPlacing(child).couldGoHome(card)) {
                covered.put(card, child);
                outlook = before;
            }
        }
    }

    private boolean isSquatter(Card card, Outlook before) {
        return before.room(card) == 1 && !before.home.contains(card) && !places.unknown.contains(card);
    }

    /** Whether a card has moved onto a parent, and is still on one, whenever the stuck card takes its way out. */
    private boolean liesOnParentAtTheEnd(Card card) {
        return !places.unknown.contains(card) && (isNeededForGood(card) || carries(card));
    }

    private boolean isNeededForGood(Card card) {
        return !outlook.home.contains(card) && isClosedIn(outlook.withoutPlacing(card));
    }

    /** Whether a card must be brought into the columns, as the only parent of one that stays to the end. */
    private boolean carries(Card card) {
        return !places.isInColumn(card)
                && !outlook.uncovered.contains(Places.twin(card))
                && places.children(card).stream().anyMatch(this::liesOnParentAtTheEnd);
    }
}
