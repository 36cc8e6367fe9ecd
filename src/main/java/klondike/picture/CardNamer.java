package klondike.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import klondike.Card;
import klondike.engine.portable.PortableMath;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.picture.TableReading.SeenCard;

/**
 * Names all the face-up cards at once, so that each column is a run and no card is in two places. That settles what a squeezed or
 * blurred card leaves open. A card that is named against its looks is marked, and one that is plain to see is never renamed: the
 * picture is refused instead.
 */
final class CardNamer {
    /** A beam search: only this many of the likeliest namings are kept from each card to the next. */
    private static final int BEAM = 200;

    /** A card is doubtful unless the namings that agree on it have this share of the chance. */
    private static final double AGREED = 0.95;

    /** A card whose likeliest name has this chance is plain to see. */
    private static final double PLAIN = 0.995;

    /** The most that the rules may cost a whole table, as a logarithm of odds. */
    private static final double MOST_BENT = 25;

    /** How a card lies, which limits its name. */
    enum Lie {
        /** The uncovered card of a column, or of the waste. */
        FREE,
        /** It lies under the card that came before it here, in the same run. */
        PARENT,
        /** All the lower cards of its suit lie under it. */
        FOUNDATION
    }

    /** A card to name, and its pile in words. */
    record Unnamed(Likeness face, Lie lie, String pile) {}

    /** A name for each card so far, and the set of the cards that they use up, one bit each. */
    private record Naming(List<Card> cards, long used, double score) {}

    private CardNamer() {}

    /** Throws {@link FormatException} if the cards make no legal position. */
    static List<SeenCard> name(List<Unnamed> cards) {
        List<Naming> beam = List.of(new Naming(List.of(), 0, 0));
        for (Unnamed card : cards) {
            beam = extend(beam, card);
            if (beam.isEmpty()) {
                throw illegal(card);
            }
        }
        List<SeenCard> named = new ArrayList<>();
        double bent = 0;
        for (int i = 0; i < cards.size(); i++) {
            Likeness face = cards.get(i).face;
            Card name = beam.get(0).cards.get(i);
            Card looks = face.likeliest();
            bent += face.score(looks) - face.score(name);
            if (bent > MOST_BENT || (!name.equals(looks) && face.sureness() > PLAIN)) {
                throw illegal(cards.get(i));
            }
            named.add(new SeenCard(name, !name.equals(looks) || !face.isFace() || agreement(beam, i) < AGREED));
        }
        return named;
    }

    private static List<Naming> extend(List<Naming> beam, Unnamed next) {
        record Branch(Naming before, Card card, double score) {}
        List<Branch> branches = new ArrayList<>();
        for (Card card : Card.pack()) {
            double score = next.face.score(card);
            for (Naming naming : beam) {
                if ((naming.used & usedBy(card, next.lie)) == 0
                        && (next.lie != Lie.PARENT
                                || naming.cards.get(naming.cards.size() - 1).fitsOn(card))) {
                    branches.add(new Branch(naming, card, naming.score + score));
                }
            }
        }
        branches.sort(Comparator.comparingDouble(branch -> -branch.score));
        List<Naming> longer = new ArrayList<>();
        for (Branch branch : branches.subList(0, Math.min(BEAM, branches.size()))) {
            List<Card> cards = new ArrayList<>(branch.before.cards);
            cards.add(branch.card);
            longer.add(new Naming(cards, branch.before.used | usedBy(branch.card, next.lie), branch.score));
        }
        return longer;
    }

    private static long usedBy(Card card, Lie lie) {
        long ranks = lie == Lie.FOUNDATION ? (1L << card.rank()) - 1 : 1L << (card.rank() - 1);
        return ranks << (Card.KING * card.suit().ordinal());
    }

    private static double agreement(List<Naming> beam, int card) {
        Naming best = beam.get(0);
        double all = 0;
        double agreeing = 0;
        for (Naming naming : beam) {
            double chance = PortableMath.exp(naming.score - best.score);
            all += chance;
            agreeing += naming.cards.get(card).equals(best.cards.get(card)) ? chance : 0;
        }
        return agreeing / all;
    }

    private static FormatException illegal(Unnamed card) {
        return illegal(
                "what looks like " + card.face.likeliest() + " in " + card.pile + " does not fit with the other cards");
    }

    static FormatException illegal(String cause) {
        return new FormatException(Code.ILLEGAL_POSITION, "the picture shows no legal position of Klondike: " + cause);
    }
}
