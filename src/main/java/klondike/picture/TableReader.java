package klondike.picture;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import klondike.Card;
import klondike.Pile;
import klondike.format.FormatException;
import klondike.picture.CardNamer.Lie;
import klondike.picture.CardNamer.Unnamed;
import klondike.picture.ColumnReader.Divided;
import klondike.picture.Sighting.Kind;
import klondike.picture.TableReading.SeenCard;
import klondike.picture.TableReading.SeenColumn;
import klondike.picture.TopPiles.Roles;
import klondike.picture.TopPiles.Top;

/**
 * Reads the table in a screenshot of any solitaire program.
 *
 * <ol>
 *   <li>{@link PileFinder} finds the piles, and {@link ColumnPlaces} picks the seven columns among them.
 *   <li>{@link ColumnReader} divides each column into cards, and has {@link FaceReader} say what each looks like.
 *   <li>{@link TopPiles} tells the waste from the foundations.
 *   <li>{@link CardNamer} names the cards by their looks and the rules, and marks those in doubt.
 * </ol>
 */
public final class TableReader {
    // Those of a new deal.
    private static final int MOST_FACE_DOWN = 21;
    private static final int MOST_IN_TALON = 24;

    /** Four foundations and the waste. */
    private static final int MOST_TOPS = 5;

    private final ColumnPlaces places;
    private final EdgeFinder edgeFinder;
    private final FaceReader faceReader;

    private TableReader(Pixels picture, Networks networks) {
        places = ColumnPlaces.among(
                new PileFinder(picture, networks).find(),
                card -> new FaceReader(picture, networks, card.width())
                        .uncovered(card.x(), card.top())
                        .isFace());
        edgeFinder = new EdgeFinder(picture, networks, places.cardWidth());
        faceReader = new FaceReader(picture, networks, places.cardWidth());
    }

    /**
     * Reads a picture. Throws {@link FormatException} if it shows no table, another number of columns, or no legal position.
     *
     * @param progress is given the share that is done
     */
    public static TableReading read(Pixels picture, DoubleConsumer progress) {
        Networks networks = Networks.trained();
        progress.accept(0);
        TableReader reader = new TableReader(picture, networks);
        List<Divided> columns = reader.columns(progress);
        TableReading reading = reader.name(columns, reader.roles(columns));
        requireWholePack(reading);
        progress.accept(1);
        return reading;
    }

    /** Finding the piles was the first quarter of the work, and the columns take most of the rest. */
    private List<Divided> columns(DoubleConsumer progress) {
        progress.accept(0.25);
        List<ColumnReader> readers = IntStream.range(0, Pile.COLUMNS.size())
                .mapToObj(column -> new ColumnReader(places, column, edgeFinder, faceReader))
                .toList();
        double[] spacings = readers.stream()
                .mapToDouble(ColumnReader::backSpacing)
                .filter(rows -> rows > 0)
                .sorted()
                .toArray();
        double usualSpacing = spacings.length < 3 ? 0 : spacings[spacings.length / 2];
        List<Divided> columns = new ArrayList<>();
        for (ColumnReader reader : readers) {
            progress.accept(0.45 + 0.06 * columns.size());
            columns.add(reader.read(usualSpacing));
        }
        return columns;
    }

    private Roles roles(List<Divided> columns) {
        List<Top> tops = new ArrayList<>();
        List<Sighting> others = new ArrayList<>();
        for (Sighting pile : places.otherPiles()) {
            if (isUnderAnother(pile)) {
                continue;
            }
            faceOf(pile).ifPresentOrElse(face -> tops.add(new Top(pile, face)), () -> others.add(pile));
            if (tops.size() > MOST_TOPS) {
                throw CardNamer.illegal("more than " + MOST_TOPS + " piles lie face up outside the columns");
            }
        }
        List<Card> inColumns = columns.stream()
                .flatMap(column -> column.faces().stream())
                .filter(face -> face.sureness() > 0.99)
                .map(Likeness::likeliest)
                .toList();
        return new TopPiles(places, tops, others, inColumns).roles();
    }

    private WasteFan fanAt(Sighting card) {
        return new WasteFan(card, places.cardWidth(), edgeFinder);
    }

    private boolean isUnderAnother(Sighting pile) {
        double width = places.cardWidth();
        return pile.kind() == Kind.FACE
                && places.otherPiles().stream()
                        .anyMatch(other -> other.kind() == Kind.FACE
                                && other.distanceTo(pile.x() + width, pile.top()) < 0.25 * width)
                && fanAt(pile).isCovered();
    }

    /** The pile finder saw it small, and may have taken a court card for a back, or a pale back for a face. */
    private Optional<Likeness> faceOf(Sighting pile) {
        return switch (pile.kind()) {
            case FACE ->
                Optional.of(faceReader.uncoveredNear(pile.x(), pile.top())).filter(Likeness::isFace);
            case BACK -> Optional.of(faceReader.uncovered(pile.x(), pile.top())).filter(face -> face.sureness() > 0.8);
            case PLACE, HEAD -> Optional.empty();
        };
    }

    /** The cards go to the namer in one list, each run from its uncovered end, and are taken back in the same order. */
    private TableReading name(List<Divided> columns, Roles roles) {
        List<Unnamed> unnamed = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            List<Likeness> faces = columns.get(column).faces();
            for (int i = faces.size() - 1; i >= 0; i--) {
                Lie lie = i == faces.size() - 1 ? Lie.FREE : Lie.PARENT;
                unnamed.add(
                        new Unnamed(faces.get(i), lie, Pile.COLUMNS.get(column).toString()));
            }
        }
        roles.foundations().forEach(top -> unnamed.add(new Unnamed(top.face(), Lie.FOUNDATION, "the foundations")));
        roles.waste().ifPresent(top -> unnamed.add(new Unnamed(top.face(), Lie.FREE, "the waste")));

        List<SeenCard> named = CardNamer.name(unnamed);
        Iterator<SeenCard> names = named.iterator();
        List<SeenColumn> seen = new ArrayList<>();
        for (Divided column : columns) {
            List<SeenCard> run = new ArrayList<>();
            for (int left = column.faces().size(); left > 0; left--) {
                run.add(0, doubtedIf(left == 1 && column.isRunDoubtful(), names.next()));
            }
            seen.add(new SeenColumn(column.faceDown(), column.isCountDoubtful(), run));
        }
        List<SeenCard> foundations = new ArrayList<>();
        roles.foundations().forEach(top -> foundations.add(doubtedIf(roles.isDoubtful(), names.next())));
        List<SeenCard> waste = new ArrayList<>();
        roles.waste().ifPresent(top -> {
            waste.addAll(fanAt(top.sighting()).covered(faceReader, card -> isFree(card, named, foundations)));
            waste.add(doubtedIf(roles.isDoubtful(), names.next()));
        });
        boolean showsStock = places.otherPiles().stream().anyMatch(pile -> pile.kind() == Kind.BACK);
        return new TableReading(seen, foundations, waste, showsStock);
    }

    private static boolean isFree(Card card, List<SeenCard> named, List<SeenCard> foundations) {
        return named.stream().noneMatch(seen -> seen.card().equals(card))
                && foundations.stream()
                        .map(SeenCard::card)
                        .noneMatch(top -> top.suit() == card.suit() && top.rank() > card.rank());
    }

    private static SeenCard doubtedIf(boolean isDoubtful, SeenCard seen) {
        return new SeenCard(seen.card(), seen.isDoubtful() || isDoubtful);
    }

    /** The cards that do not show must be enough for the face-down ones, and the rest must fit in the stock and the waste. */
    private static void requireWholePack(TableReading reading) {
        int faceDown = reading.columns().stream().mapToInt(SeenColumn::faceDown).sum();
        int talon = reading.unseenInTalon() + reading.waste().size();
        if (faceDown > MOST_FACE_DOWN) {
            throw CardNamer.illegal(
                    faceDown + " cards lie face down in the columns, and at most " + MOST_FACE_DOWN + " can");
        }
        if (reading.unseenInTalon() < 0) {
            throw CardNamer.illegal("it has more than " + Card.pack().size() + " cards");
        }
        if (talon > MOST_IN_TALON) {
            throw CardNamer.illegal("it leaves " + talon + " cards for the stock and the waste, which hold at most "
                    + MOST_IN_TALON + ". Is a pile cut off or covered?");
        }
    }
}
