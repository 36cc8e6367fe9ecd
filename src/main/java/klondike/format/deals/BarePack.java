package klondike.format.deals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import klondike.Card;
import klondike.deal.pack.Pack;
import klondike.format.FormatException;
import klondike.format.FormatException.Reading;
import klondike.format.PackOrder;
import klondike.format.scan.FoundCards;
import klondike.format.scan.FoundCards.Face;
import klondike.format.scan.FoundCards.Found;
import klondike.format.scan.FoundCards.Role;
import klondike.format.scan.JsonCards;
import klondike.format.scan.TextCards;
import klondike.format.text.CardText;

/**
 * An opening given as 52 cards in no known format. The text may show where the stock is, but only the user knows the {@link
 * PackOrder}. A game under way has 52 cards too, so a text is refused unless it is one plain list, or has an opening's piles.
 */
final class BarePack {
    private static final int STOCK = 24;
    private static final int TABLEAU = Pack.SIZE - STOCK;
    private static final List<Integer> COLUMN_SIZES = List.of(1, 2, 3, 4, 5, 6, 7);
    private static final List<Integer> ROW_SIZES = List.of(7, 6, 5, 4, 3, 2, 1);

    /** A text with this many cards too few or too many was still meant as a pack. */
    private static final int NEAR = 4;

    /** A tableau on more lines than this, all of much the same length, could be the columns of a game under way. */
    private static final int MOST_WRAPPED_LINES = 3;

    private final List<Found> cards;
    private final boolean showsPlay;

    BarePack(String text) {
        FoundCards found = JsonCards.scan(text).orElseGet(() -> TextCards.scan(text));
        cards = found.cards();
        showsPlay = found.showsPlay();
    }

    /** Whether every card is named, and they lie as an opening can. */
    boolean isKnownOpening() {
        return isWhole() && named().size() == Pack.SIZE && stockStart().isPresent();
    }

    private boolean isWhole() {
        return cards.size() == Pack.SIZE && repeated().isEmpty();
    }

    boolean isNearlyWhole() {
        return Math.abs(cards.size() - Pack.SIZE) <= NEAR;
    }

    private List<Card> named() {
        return cards.stream().flatMap(found -> found.card().stream()).toList();
    }

    private List<Card> repeated() {
        List<Card> named = named();
        return Card.pack().stream()
                .filter(card -> Collections.frequency(named, card) > 1)
                .toList();
    }

    /** Lays the cards out, or throws with the readings to choose from if there is no order. */
    UncheckedPosition deal(Optional<PackOrder> order) {
        requireWhole();
        int start = stockStart().filter(unused -> !showsPlay).orElseThrow(BarePack::notAnOpening);
        List<Found> stock = cards.subList(start, start + STOCK);
        List<Found> tableau = without(start);
        List<Reading> readings = Stream.of(PackOrder.values())
                .flatMap(each -> reading(each, tableau, stock).stream())
                .toList();
        if (readings.isEmpty()) {
            throw notAnOpening();
        }
        PackOrder chosen = order.orElseThrow(() -> FormatException.needsOrder(readings));
        if (readings.stream().noneMatch(reading -> reading.order() == chosen)) {
            throw new FormatException("in the order " + chosen + ", other cards would be face up than this text shows");
        }
        return layOut(chosen, tableau, stock);
    }

    void requireWhole() {
        if (isWhole()) {
            return;
        }
        List<Card> missing = new ArrayList<>(Card.pack());
        missing.removeAll(named());
        boolean listsMissing = !missing.isEmpty() && missing.size() <= NEAR;
        throw new FormatException("a deck has 52 cards, each once, and this has " + cards.size()
                + (repeated().isEmpty() || !isNearlyWhole() ? "" : "; more than once: " + CardText.join(repeated()))
                + (listsMissing ? "; missing: " + CardText.join(missing) : "")
                + (isNearlyWhole() ? "" : "; an opening of which no more has been seen is its 7 face-up cards"));
    }

    private static FormatException notAnOpening() {
        return new FormatException("these 52 cards do not lie as an opening does, and may be a game under way;"
                + " write it as a position line or a board in JSON, or an opening as a deal line");
    }

    private List<Found> without(int stockStart) {
        List<Found> tableau = new ArrayList<>(cards);
        tableau.subList(stockStart, stockStart + STOCK).clear();
        return tableau;
    }

    /** Where the stock starts among the cards; nothing if they are not grouped as an opening can be. */
    private Optional<Integer> stockStart() {
        // With a line for each card, only labels and blank lines show the piles.
        ToIntFunction<Found> pile = sizes(cards, Found::group).size() == Pack.SIZE ? Found::section : Found::group;
        List<Integer> sizes = sizes(cards, pile);
        boolean namesNoPile = cards.stream().allMatch(found -> found.role() == Role.NONE);
        if (isOneSection(cards)
                ? isWrapped(sizes)
                : namesNoPile && Set.copyOf(sizes).size() == 1) {
            return Optional.of(TABLEAU);
        }
        List<Integer> starts = new ArrayList<>();
        for (int start = 0, i = 0; start <= TABLEAU; start += sizes.get(i++)) {
            if (fitsOpening(start, pile)) {
                starts.add(start);
            }
        }
        return starts.size() == 1 ? Optional.of(starts.get(0)) : Optional.empty();
    }

    private boolean fitsOpening(int start, ToIntFunction<Found> pile) {
        List<Found> stock = cards.subList(start, start + STOCK);
        List<Found> tableau = without(start);
        List<Integer> stockSizes = sizes(stock, pile);
        List<Integer> tableauSizes = sizes(tableau, pile);
        boolean cutsNoPile =
                stockSizes.size() + tableauSizes.size() == sizes(cards, pile).size();
        // Two lines with no label could be a stock and a waste.
        boolean isStock = isOneSection(stock)
                && isWrapped(stockSizes)
                && (stockSizes.size() != 2 || stock.get(0).role() == Role.STOCK);
        boolean isTableau = tableauSizes.equals(COLUMN_SIZES)
                || tableauSizes.equals(ROW_SIZES)
                || tableauSizes.size() <= MOST_WRAPPED_LINES && isOneSection(tableau) && isWrapped(tableauSizes);
        // The columns may follow a labelled stock with no label of their own.
        boolean obeysLabels = tableau.stream()
                .allMatch(found -> found.role() != Role.STOCK
                        || start == 0 && found.section() == stock.get(0).section());
        return cutsNoPile && isStock && isTableau && obeysLabels;
    }

    private static boolean isOneSection(List<Found> cards) {
        return sizes(cards, Found::section).size() == 1;
    }

    /** Whether these are the lengths of the lines of one list that was wrapped: nearly equal, with no more on the last. */
    private static boolean isWrapped(List<Integer> sizes) {
        List<Integer> full = sizes.subList(0, Math.max(1, sizes.size() - 1));
        int longest = Collections.max(full);
        return Collections.min(full) >= longest - 1 - longest / 10 && sizes.get(sizes.size() - 1) <= longest + 1;
    }

    /** The length of each stretch of cards that have the same number. */
    private static List<Integer> sizes(List<Found> cards, ToIntFunction<Found> number) {
        List<Integer> sizes = new ArrayList<>();
        for (int start = 0, end = 1; end <= cards.size(); end++) {
            if (end == cards.size() || number.applyAsInt(cards.get(end)) != number.applyAsInt(cards.get(start))) {
                sizes.add(end - start);
                start = end;
            }
        }
        return sizes;
    }

    /** What an order would show; nothing if it turns up an unknown card, or others than the text marks as face up. */
    private Optional<Reading> reading(PackOrder order, List<Found> tableau, List<Found> stock) {
        UncheckedPosition piles = layOut(order, tableau, stock);
        List<Card> faceUp = piles.columns.stream()
                .flatMap(column -> column.get(column.size() - 1).card().stream())
                .toList();
        boolean marksUp = cards.stream().anyMatch(found -> found.face() == Face.UP);
        List<Found> marked = (marksUp ? cards : tableau)
                .stream()
                        .filter(found -> marksUp ? found.face() == Face.UP : found.face() != Face.DOWN)
                        .toList();
        boolean marksTell = !marked.isEmpty() && !marked.containsAll(tableau);
        Set<Card> shown =
                marked.stream().flatMap(found -> found.card().stream()).collect(Collectors.toSet());
        return faceUp.size() == COLUMN_SIZES.size() && (!marksTell || shown.equals(Set.copyOf(faceUp)))
                ? Optional.of(new Reading(order, faceUp, piles.stock.get(0)))
                : Optional.empty();
    }

    private static UncheckedPosition layOut(PackOrder order, List<Found> tableau, List<Found> stock) {
        boolean inRows = order == PackOrder.ROWS_FIRST || order == PackOrder.ROWS_LAST;
        UncheckedPosition piles = DeckText.opening(
                Stream.concat(tableau.stream(), stock.stream()).map(Found::card).toList(),
                inRows ? Pack::inRows : Pack::inColumns);
        if (order == PackOrder.COLUMNS_LAST || order == PackOrder.ROWS_LAST) {
            Collections.reverse(piles.stock);
        }
        return piles;
    }
}
