package klondike.format.deals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import klondike.Card;
import klondike.Column;
import klondike.InvalidPositionException;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.Suit;
import klondike.deal.Deal;
import klondike.deal.pack.Pack;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.played.Learnt;
import klondike.format.played.PartialDeal;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.spelling.Rule;

/** The piles as a parser found them. A parser fills the lists, and {@link #deal} then checks that they are valid. */
final class UncheckedPosition {
    /** A tableau card. A face-down one may be unknown, written {@code <??>}. */
    record Slot(Optional<Card> card, boolean faceDown) {
        static Slot of(Card card, boolean faceDown) {
            return new Slot(Optional.of(card), faceDown);
        }

        /** Reads {@code 7H}, {@code <7H>}, or an unknown card such as {@code <??>} or {@code ?}. */
        static Slot parse(String word) {
            if (CardText.isUnknown(word)) {
                return new Slot(Optional.empty(), true);
            }
            boolean faceDown = word.length() > 2 && word.startsWith("<") && word.endsWith(">");
            return of(CardText.parse(faceDown ? word.substring(1, word.length() - 1) : word), faceDown);
        }

        static List<Slot> parseAll(String words) {
            return Line.words(words).stream().map(Slot::parse).toList();
        }
    }

    /** The columns from the left, each with its deepest card first. */
    final List<List<Slot>> columns = new ArrayList<>();

    /** The playable card of the waste comes last. Here and in the stock, an unknown card is empty. */
    final List<Optional<Card>> waste = new ArrayList<>();

    /** The next card to be drawn comes first. */
    final List<Optional<Card>> stock = new ArrayList<>();

    final List<Card> foundationTops = new ArrayList<>();

    /** Whether this is an opening, where all but the last card of each column are face down however they are marked. */
    boolean opening;

    /** The passes that are left, if the text says. They are the whole limit unless the rules have one. */
    OptionalInt passesLeft = OptionalInt.empty();

    /** The covered cards that the player has seen, in a format that states them. */
    Optional<List<Card>> learnt = Optional.empty();

    /** Whether the piles have the sizes of an opening. */
    boolean hasOpeningShape() {
        return waste.isEmpty()
                && foundationTops.isEmpty()
                && columns.size() == Pile.COLUMNS.size()
                && IntStream.range(0, columns.size())
                        .allMatch(i -> columns.get(i).size() == i + 1);
    }

    /**
     * Whether the file makes no difference between face-down and face-up cards. That is so if all are marked face down,
     * or if all are marked face up although some column is not a run; no real position looks like either.
     */
    boolean isUnmarked() {
        List<Slot> slots = columns.stream().flatMap(List::stream).toList();
        return slots.stream().allMatch(Slot::faceDown)
                || slots.stream().noneMatch(Slot::faceDown)
                        && !columns.stream().map(UncheckedPosition::cards).allMatch(UncheckedPosition::isRun);
    }

    private static boolean isRun(List<Card> cards) {
        return IntStream.range(1, cards.size()).allMatch(i -> cards.get(i).fitsOn(cards.get(i - 1)));
    }

    /** Takes the foundations from a format that lists all their cards, and not just the top ones. */
    void addFoundations(List<Card> cards) {
        for (Suit suit : Suit.values()) {
            List<Card> listed = cards.stream()
                    .filter(card -> card.suit() == suit)
                    .sorted(Comparator.comparing(Card::rank))
                    .toList();
            if (IntStream.range(0, listed.size()).anyMatch(i -> listed.get(i).rank() != i + 1)) {
                throw new FormatException("a foundation must list each of its cards once, from the ace up; found "
                        + CardText.join(listed));
            }
            if (!listed.isEmpty()) {
                foundationTops.add(listed.get(listed.size() - 1));
            }
        }
    }

    /** Checks the piles. If unknown cards are allowed, the cards that are not named fill their places. */
    PartialDeal deal(Rules rules, boolean allowUnknown) {
        Set<Card> unknown = allowUnknown ? fillUnknown() : Set.of();
        Position position = checked(() -> opening
                ? Position.opening(
                        columns.stream().map(UncheckedPosition::cards).toList(), known(stock), rules)
                : Position.of(markedColumns(), known(waste), known(stock), foundationTops, rules));
        PartialDeal deal = new PartialDeal(
                Deal.of(passesLeft.isEmpty() ? position : withPassesLeft(position)), unknown, Learnt.NONE);
        if (learnt.isEmpty()) {
            return deal.asTyped();
        }
        List<Card> seen = new ArrayList<>(learnt.get());
        if (passesLeft.orElse(Integer.MAX_VALUE) < rules.passes().orElse(0)) {
            // An earlier pass has shown the whole stock.
            position.stock().stream().filter(card -> !unknown.contains(card)).forEach(seen::add);
        }
        return deal.withLearnt(seen);
    }

    private Position withPassesLeft(Position position) {
        Rules rules = position.rules();
        int left = passesLeft.getAsInt();
        if (left > rules.passes().orElse(left)) {
            throw new FormatException(
                    "the board has " + left + " passes left, but " + Rule.PASSES.describe(rules) + " was asked for");
        }
        return position.withRules(rules.withPasses(rules.passes().orElse(left))).withPassesLeft(left);
    }

    /** Makes a stock of the cards that lie nowhere else, all unknown. Cards that cannot fit in one are left to be reported. */
    void addUnknownStock() {
        int placed = waste.size()
                + columns.stream().mapToInt(List::size).sum()
                + foundationTops.stream().mapToInt(Card::rank).sum();
        stock.addAll(Collections.nCopies(
                Math.max(0, Math.min(Pack.SIZE - placed, 24 - waste.size())), Optional.empty()));
    }

    /** Puts the cards that are not named in the places of the unknown ones, and returns them. */
    private Set<Card> fillUnknown() {
        List<Optional<Card>> places = new ArrayList<>(waste);
        places.addAll(stock);
        columns.forEach(slots -> slots.forEach(slot -> places.add(slot.card())));
        long unknown = places.stream().filter(Optional::isEmpty).count();
        if (unknown == 0) {
            return Set.of();
        }
        requireTopCardsKnown();
        List<Card> missing = notNamed(places);
        if (unknown != missing.size()) {
            throw new FormatException("the count of <??> is " + unknown + ", but that of the cards not named is "
                    + missing.size() + (missing.isEmpty() ? "" : ": " + CardText.join(missing))
                    + ". Write <??> for each card that you have not seen, in the stock too");
        }
        Iterator<Card> cards = missing.iterator();
        columns.replaceAll(slots -> slots.stream()
                .map(slot -> slot.card().isPresent() ? slot : Slot.of(cards.next(), true))
                .toList());
        waste.replaceAll(place -> place.or(() -> Optional.of(cards.next())));
        stock.replaceAll(place -> place.or(() -> Optional.of(cards.next())));
        return Set.copyOf(missing);
    }

    private List<Card> notNamed(List<Optional<Card>> places) {
        List<Card> missing = new ArrayList<>(Card.pack());
        foundationTops.forEach(top -> missing.removeIf(card -> card.suit() == top.suit() && card.rank() <= top.rank()));
        for (Card card : places.stream().flatMap(Optional::stream).toList()) {
            if (!missing.remove(card)) {
                throw new FormatException(card + " is in two places");
            }
        }
        return missing;
    }

    private void requireTopCardsKnown() {
        if (columns.stream()
                .anyMatch(slots ->
                        !slots.isEmpty() && slots.get(slots.size() - 1).card().isEmpty())) {
            throw new FormatException("the last card of a column is face up, so it cannot be <??>");
        }
        if (!waste.isEmpty() && waste.get(waste.size() - 1).isEmpty()) {
            throw new FormatException("the playable card of the waste is face up, so it cannot be <??>");
        }
    }

    /** Builds a position, and reports an invalid one as an error in the text. */
    static Position checked(Supplier<Position> builder) {
        try {
            return builder.get();
        } catch (InvalidPositionException invalid) {
            throw new FormatException(String.join("; ", invalid.problems()));
        }
    }

    private List<Column> markedColumns() {
        List<Column> marked = new ArrayList<>();
        for (List<Slot> slots : columns) {
            int faceDown = (int) slots.stream().takeWhile(Slot::faceDown).count();
            if (slots.stream().skip(faceDown).anyMatch(Slot::faceDown)) {
                throw new FormatException("column " + (marked.size() + 1) + " has a face-down card on a face-up one");
            }
            List<Card> cards = cards(slots);
            marked.add(new Column(cards.subList(0, faceDown), cards.subList(faceDown, cards.size())));
        }
        return marked;
    }

    private static List<Card> cards(List<Slot> slots) {
        return known(slots.stream().map(Slot::card).toList());
    }

    private static List<Card> known(List<Optional<Card>> places) {
        return places.stream()
                .map(place -> place.orElseThrow(UncheckedPosition::needsEveryCard))
                .toList();
    }

    static FormatException needsEveryCard() {
        return new FormatException(
                Code.NEEDS_CARDS,
                "some cards are unknown (<??>), and this needs them all; check and hint can do"
                        + " without them. Give the whole deal: its number, such as 42, or its cards");
    }
}
