package klondike.wording.reasons;

import klondike.Card;
import klondike.Pile;

/**
 * All that could ever happen to each card, if some moves are never made. It starts from what can be done at once, and adds
 * whatever that would allow, until there is no more. It never asks whether two things can both be done. So it allows too
 * much, and what it leaves out is certain never to happen.
 */
final class Outlook {
    /** The cards that leave the place where they started. */
    final CardMarks moves = new CardMarks();

    /** The cards that lie uncovered in a column at some time, so that another could go on them. */
    final CardMarks uncovered = new CardMarks();

    final CardMarks home = new CardMarks();

    private final Places places;
    private final CardMarks neverPlaced;
    private final CardMarks neverHome;

    /** Works it out, given the cards that never move to a column and those that never go home. */
    Outlook(Places places, CardMarks neverPlaced, CardMarks neverHome) {
        this.places = places;
        this.neverPlaced = neverPlaced;
        this.neverHome = neverHome;
        Card.pack().stream().filter(places::isHome).forEach(home::add);
        for (int known = -1; known < (known = moves.size() + uncovered.size() + home.size()); ) {
            Card.pack().forEach(this::advance);
        }
    }

    private void advance(Card card) {

        if (places.unknown.contains(card)) {
            // It may be any unknown card that lies here, and this one may lie anywhere.
            addIf(moves, card, isOnTop(card));
            addIf(home, card, reachesUnknown() && isNextHome(card));
            addIf(uncovered, card, reachesUnknown());
            return;
        }
        if (!isAtHand(card)) {
            return;
        }
        boolean isPlaced = !neverPlaced.contains(card) && couldBePlaced(card);
        addIf(home, card, !neverHome.contains(card) && couldGoHome(card));
        addIf(moves, card, isPlaced || home.contains(card) && !places.isHome(card));
        addIf(uncovered, card, places.isInColumn(card) ? isOnTop(card) : isPlaced);
    }

    /** Whether any unknown card could come into play. If not, they are all buried in the columns, however they lie. */
    boolean reachesUnknown() {
        return places.hasUnknownTalon || moves.meets(places.unknown);
    }

    private static void addIf(CardMarks cards, Card card, boolean condition) {
        if (condition) {
            cards.add(card);
        }
    }

    Outlook withoutPlacing(Card card) {
        return new Outlook(places, neverPlaced.with(card), neverHome);
    }

    Outlook withoutSendingHome(Card card) {
        return new Outlook(places, neverPlaced, neverHome.with(card));
    }

    boolean couldBePlaced(Card card) {
        return isAtHand(card) && room(card) > 0;
    }

    boolean couldGoHome(Card card) {
        return isNextHome(card) && isOnTop(card);
    }

    private boolean isNextHome(Card card) {
        return card.rank() == Card.ACE || home.contains(new Card(card.rank() - 1, card.suit()));
    }

    /** Whether a card could be picked up, with any that lie on it. */
    boolean isAtHand(Card card) {
        return places.isFaceUp(card) || isOnTop(card);
    }

    /** Whether a card could be the top one of the pile where it started. */
    boolean isOnTop(Card card) {
        if (places.isInColumn(card)) {
            Card cover = places.cover(card);
            return cover == null || moves.contains(cover);
        }
        return places.isHome(card) ? places.position.rules().allowsCardsBack() : isTurnedUp(places.talon.indexOf(card));
    }

    /**
     * A card of the talon comes to the top of the waste when a draw ends on it, or the next card is played. After a recycle
     * the draws end elsewhere, by as many places as cards before it have left.
     */
    private boolean isTurnedUp(int index) {
        int draw = places.position.rules().draw();
        int drawn = index + 1 - places.position.waste().size();
        boolean recycles = places.position.passesLeft().orElse(2) > 1;
        boolean isLast = index + 1 == places.talon.size();
        if (isLast || moves.contains(places.talon.get(index + 1)) || drawn >= 0 && drawn % draw == 0) {
            return true;
        }
        int shift = (index + 1) % draw;
        for (int before = 0; before < index && shift > 0; before++) {
            shift -= moves.contains(places.talon.get(before)) ? 1 : 0;
        }
        return recycles && shift == 0;
    }

    /** The most places that a card and its rivals could have at one time. A parent from outside the columns needs one itself. */
    int room(Card card) {
        if (card.rank() == Card.KING) {
            int held = 0;
            for (Card base : places.bases) {
                held += (places.holdsColumn(base) ? home : moves).contains(base) ? 0 : 1;
            }
            return Pile.COLUMNS.size() - held;
        }
        int there = 0;
        int brought = 0;
        for (Card parent : places.parents(card)) {
            if (uncovered.contains(parent)) {
                boolean needsNoPlace = places.isInColumn(parent) || places.unknown.contains(parent);
                there += needsNoPlace ? 1 : 0;
                brought += needsNoPlace ? 0 : 1;
            }
        }
        return there
                + (brought < 2 ? brought : Math.min(2, room(places.parents(card).get(0))));
    }
}
