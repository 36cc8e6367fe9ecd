package klondike.play.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import klondike.Card;
import klondike.play.input.Session;
import klondike.play.scene.Action;
import klondike.play.scene.Place;
import klondike.play.scene.Scene;
import klondike.play.scene.Spot;
import klondike.play.scene.VisiblePile;
import klondike.spelling.Respelling;
import org.jline.utils.AttributedStyle;

/**
 * Lays a scene out on a grid. Cards are three lines tall while there is room, and one line when there is not, so that
 * a column of 19 fits 24 lines with the title, the top row, the column keys and two lines of message.
 */
final class Painter {
    private static final int CARD_WIDTH = 6;
    private static final int LANE_WIDTH = 8;
    private static final int FAN_OFFSET = 4;
    private static final int SIDEBAR_LEFT = 7 * LANE_WIDTH + 2;
    private static final int MESSAGE_LINES = 2;
    private static final int TALL_CARD_LINES = 3;

    /** The lines that the layout with tall cards needs, besides one for each card of the longest column. */
    private static final int ROOMY_LINES = 11;

    /** The same for the layout with cards of one line. */
    private static final int TIGHT_LINES = 5;

    private final Session session;
    private final Scene scene;
    private final Theme theme;
    private final Grid grid;
    private final int longestColumn;
    private final boolean roomy;
    private final int cardHeight;
    private final int topRow;
    private final int tableauRow;

    private Painter(Session session, Theme theme, int width, int height) {
        this.session = session;
        this.theme = theme;
        scene = session.scene();
        grid = new Grid(width, height, theme.background());
        longestColumn = Place.COLUMNS.stream()
                .mapToInt(place -> scene.cards(place).size())
                .max()
                .orElseThrow();
        roomy = longestColumn + ROOMY_LINES <= height;
        cardHeight = roomy && theme.colour() ? TALL_CARD_LINES : 1;
        topRow = roomy ? 2 : 1;
        tableauRow = topRow + cardHeight + (roomy ? 2 : 1);
    }

    static Grid paint(Session session, Theme theme, int width, int height) {
        return new Painter(session, theme, width, height).paint();
    }

    private Grid paint() {
        if (grid.width() < 7 * LANE_WIDTH || grid.height() < longestColumn + TIGHT_LINES) {
            grid.write(0, 0, "Enlarge to 80 by 24,", theme.background());
            grid.write(0, 1, "or press q to quit.", theme.background());
            return grid;
        }
        String standing = scene.standing() + " ";
        bar(0, title(grid.width() - standing.length() - 2), false);
        grid.write(grid.width() - standing.length(), 0, standing, theme.bar(false));
        if (roomy) {
            label(Place.STOCK, topRow - 1, "space");
            label(Place.WASTE, topRow - 1, "  w");
            Place.FOUNDATIONS.forEach(place -> label(place, topRow - 1, "  f"));
        }
        stock();
        waste();
        Place.FOUNDATIONS.forEach(this::foundation);
        Place.COLUMNS.forEach(this::column);
        sidebar();
        message();
        if (scene.standing().won()) {
            List<String> banner = List.of("", "*  Y O U   W O N  *", "");
            for (int line = 0; line < banner.size(); line++) {
                grid.write(
                        LANE_WIDTH + 6,
                        tableauRow + cardHeight + 2 + line,
                        String.format("    %-23s", banner.get(line)),
                        theme.banner());
            }
        }
        return grid;
    }

    /** Leaves out the last of the rules until the title fits. The sidebar and the score show those rules too. */
    private String title(int room) {
        String title = scene.title();
        while (title.length() > room && title.contains(",")) {
            title = title.substring(0, title.lastIndexOf(','));
        }
        return title;
    }

    private void stock() {
        Spot spot = Spot.of(Place.STOCK);
        int size = scene.cards(Place.STOCK).size();
        if (size == 0) {
            String recycle = scene.cards(Place.WASTE).size() == 0 ? "" : "<<";
            slot(Place.STOCK, topRow, scene.standing().stockSpent() ? "X" : recycle);
            return;
        }
        AttributedStyle style = theme.back(scene.advised().contains(spot));
        block(left(Place.STOCK), topRow, spot, style, Collections.nCopies(cardHeight, theme.backEdge()));
        grid.write(
                left(Place.STOCK) + 1,
                topRow + cardHeight / 2,
                String.format(Locale.ROOT, theme.colour() ? " %2d " : "#%02d#", size),
                theme.count());
    }

    private void waste() {
        slot(Place.WASTE, topRow, "");
        List<Card> fan = scene.cards(Place.WASTE).faceUp();
        for (int i = 0; i < fan.size(); i++) {
            int x = left(Place.WASTE) + i * FAN_OFFSET;
            card(x, topRow, Place.WASTE, fan.get(i), true);
            for (int line = 0; i > 0 && theme.colour() && line < cardHeight; line++) {
                grid.write(x, topRow + line, theme.symbols() ? "▏" : "|", style(Place.WASTE, fan.get(i)));
            }
        }
    }

    private void foundation(Place place) {
        slot(place, topRow, theme.name(place.suit()));
        scene.cards(place).top().ifPresent(card -> card(left(place), topRow, place, card, true));
    }

    private void column(Place place) {
        VisiblePile cards = scene.cards(place);
        int x = left(place);
        label(place, tableauRow - 1, "  " + (place.lane() + 1));
        grid.mark(x - 1, tableauRow - 1, LANE_WIDTH, grid.height() - MESSAGE_LINES - tableauRow + 1, Spot.of(place));
        if (cards.size() == 0) {
            slot(place, tableauRow, "K");
        }
        int y = tableauRow;
        while (y < tableauRow + cards.faceDown()) {
            grid.write(
                    x, y++, theme.backEdge(), theme.colour() ? theme.back(false).underline() : theme.back(false));
        }
        for (Card card : cards.faceUp()) {
            card(x, y++, place, card, y == tableauRow + cards.size());
        }
    }

    private void card(int x, int y, Place place, Card card, boolean whole) {
        List<String> lines =
                List.of(theme.edge(card), " ".repeat(CARD_WIDTH), String.format("%5s ", theme.name(card.suit())));
        AttributedStyle style = style(place, card);
        block(
                x,
                y,
                Spot.of(place, card),
                whole || !theme.colour() ? style : style.underline(),
                lines.subList(0, whole ? cardHeight : 1));
    }

    private AttributedStyle style(Place place, Card card) {
        Spot spot = Spot.of(place, card);
        return theme.face(card, scene.held().contains(spot), scene.advised().contains(spot));
    }

    private void slot(Place place, int y, String label) {
        List<String> lines = new ArrayList<>(Collections.nCopies(cardHeight, theme.slotEdge("")));
        lines.set(cardHeight / 2, theme.slotEdge(label));
        block(left(place), y, Spot.of(place), theme.slot(scene.advised().contains(Spot.of(place))), lines);
    }

    private void block(int x, int y, Spot spot, AttributedStyle style, List<String> lines) {
        for (int line = 0; line < lines.size(); line++) {
            grid.write(x, y + line, lines.get(line), style);
        }
        grid.mark(x, y, CARD_WIDTH, lines.size(), spot);
    }

    private void label(Place place, int y, String key) {
        grid.write(left(place), y, session.selection().isPresent() || place.isColumn() ? key : "", theme.key());
    }

    private void sidebar() {
        scene.standing().passesLeft().ifPresent(passes -> grid.write(SIDEBAR_LEFT + 6, 1, passes, theme.key()));
        int y = 2;
        if (session.selection().isPresent()) {
            entry(y++, "3 5", "Column 3 to 5", true);
            entry(y++, "w 5", "Waste to 5", true);
            entry(y++, "3 3", "Send home", true);
            boolean cardsBack = scene.standing().rules().allowsCardsBack();
            entry(y++, cardsBack ? "f 5" : "", cardsBack ? "Home back to 5" : "No cards back", cardsBack);
            entry(y++, "esc", "Put down", !scene.held().isEmpty());
            y++;
        }
        for (Action action : session.actions()) {
            grid.mark(SIDEBAR_LEFT, y, action);
            entry(y++, action.key(), action.label(), scene.useful().contains(action));
        }
        if (session.selection().isPresent()) {
            entry(y + 1, "mouse", "Drag or click", true);
        }
    }

    private void entry(int y, String key, String label, boolean useful) {
        grid.write(SIDEBAR_LEFT, y, String.format("%5s", key), useful ? theme.key() : theme.faded());
        grid.write(SIDEBAR_LEFT + 6, y, label, useful ? theme.background() : theme.faded());
    }

    private void message() {
        String text = Respelling.cards(scene.message().text(), theme::name);
        int room = grid.width() - 2;
        int cut = text.length() <= room ? text.length() : Math.max(0, text.lastIndexOf(' ', room));
        bar(grid.height() - 2, text.substring(0, cut), scene.message().warning());
        bar(grid.height() - 1, text.substring(cut).strip(), scene.message().warning());
    }

    private void bar(int y, String text, boolean warning) {
        grid.write(0, y, " " + text + " ".repeat(grid.width()), theme.bar(warning));
    }

    private static int left(Place place) {
        return 1 + place.lane() * LANE_WIDTH;
    }
}
