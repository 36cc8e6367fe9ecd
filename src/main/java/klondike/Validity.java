package klondike;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Checks that piles of cards form a valid position, and reports every problem rather than only the first. */
final class Validity {
    private static final int MAX_FACE_DOWN = 21;

    private final List<String> problems = new ArrayList<>();

    /** How often each card has been seen, by its place in {@link Card#pack}. */
    private final int[] copies = new int[Card.pack().size()];

    private Validity() {}

    static void require(List<Column> columns, List<Card> talon, List<Card> foundationTops) {
        Validity validity = new Validity();
        validity.checkColumns(columns);
        validity.checkTalon(talon);
        validity.checkFoundations(foundationTops);
        validity.checkPack();
        if (!validity.problems.isEmpty()) {
            throw new InvalidPositionException(validity.problems);
        }
    }

    /** Also requires the pile sizes of a fresh deal. Missing and repeated cards are listed first, as the more useful clue. */
    static void requireOpening(List<Column> columns, List<Card> stock) {
        List<String> problems = new ArrayList<>();
        try {
            require(columns, stock, List.of());
        } catch (InvalidPositionException invalid) {
            problems.addAll(invalid.problems());
        }
        for (int i = 0; i < Math.min(columns.size(), Pile.COLUMNS.size()); i++) {
            int size =
                    columns.get(i).faceDown().size() + columns.get(i).faceUp().size();
            if (size != i + 1) {
                problems.add(Pile.COLUMNS.get(i) + " is dealt " + cards(i + 1) + ", not " + size);
            }
        }
        if (!problems.isEmpty()) {
            throw new InvalidPositionException(problems);
        }
    }

    private void checkColumns(List<Column> columns) {
        if (columns.size() != Pile.COLUMNS.size()) {
            problems.add("a position has 7 columns, not " + columns.size());
        }
        int faceDown = 0;
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            count(column.faceDown());
            count(column.faceUp());
            faceDown += column.faceDown().size();
            checkRun(i + 1, column);
        }
        if (faceDown > MAX_FACE_DOWN) {
            problems.add("the columns have " + faceDown + " cards face down, and at most 21 can be");
        }
    }

    private void checkRun(int number, Column column) {
        List<Card> run = column.faceUp();
        if (run.isEmpty() && !column.isEmpty()) {
            problems.add("column " + number + " has a face-down card on top");
        }
        for (int i = 1; i < run.size(); i++) {
            if (!run.get(i).fitsOn(run.get(i - 1))) {
                problems.add("the face-up cards of column " + number + " are not a run: " + run.get(i)
                        + " does not fit on " + run.get(i - 1));
                return;
            }
        }
    }

    private void checkTalon(List<Card> talon) {
        count(talon);
        if (talon.size() > Position.MAX_TALON) {
            problems.add("the stock and waste hold " + talon.size() + " cards, and at most 24 fit");
        }
    }

    private void checkFoundations(List<Card> tops) {
        for (Card top : tops) {
            count(Card.pack().subList(top.index() + 1 - top.rank(), top.index() + 1));
        }
    }

    private void checkPack() {
        List<Card> missing = new ArrayList<>();
        List<Card> repeated = new ArrayList<>();
        for (int index = 0; index < copies.length; index++) {
            if (copies[index] != 1) {
                (copies[index] == 0 ? missing : repeated).add(Card.pack().get(index));
            }
        }
        report("missing", missing);
        report("repeated", repeated);
    }

    private void report(String fault, List<Card> cards) {
        if (!cards.isEmpty()) {
            problems.add(cards(cards.size()) + " " + fault + ": "
                    + cards.stream().map(Card::toString).collect(Collectors.joining(" ")));
        }
    }

    private void count(List<Card> cards) {
        for (Card card : cards) {
            copies[card.index()]++;
        }
    }

    private static String cards(int count) {
        return count + (count == 1 ? " card" : " cards");
    }
}
