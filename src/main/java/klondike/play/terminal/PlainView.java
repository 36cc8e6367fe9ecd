package klondike.play.terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import klondike.Move;
import klondike.format.moves.SpokenMoves;
import klondike.format.text.Line;
import klondike.play.Controller;
import klondike.play.scene.Action;
import klondike.play.scene.Message;
import klondike.play.scene.Place;
import klondike.play.scene.Scene;
import klondike.play.scene.VisiblePile;

/** Plays a game by lines of text in and out, for scripts and screen readers. */
public final class PlainView {
    private static final Map<String, Action> WORDS = Map.ofEntries(
            Map.entry("undo", Action.UNDO),
            Map.entry("redo", Action.REDO),
            Map.entry("restart", Action.RESTART),
            Map.entry("hint", Action.HINT),
            Map.entry("peek", Action.PEEK),
            Map.entry("back", Action.REWIND),
            Map.entry("review", Action.REVIEW),
            Map.entry("finish", Action.FINISH),
            Map.entry("new", Action.NEW),
            Map.entry("switch", Action.SWITCH),
            Map.entry("quit", Action.QUIT));

    /** These take their key too, as in the other views. */
    private static final List<Action> BY_KEY =
            List.of(Action.UNDO, Action.REDO, Action.HINT, Action.PEEK, Action.REWIND, Action.REVIEW, Action.QUIT);

    private static final String MOVE_HELP = "Type a move such as 7H W>5, 7H onto 8S, AS home, draw, draw 3 or recycle;";
    private static final String HELP = MOVE_HELP + " or board, undo, redo, restart, hint, peek,"
            + " back (to the last winnable position), review, finish, new, switch (draw 1 or 3) or quit.";
    private static final String REAL_CARDS_HELP =
            MOVE_HELP + " or board, undo, redo, restart, hint, peek, back, review, finish or quit.\n"
                    + "You will be asked for each new card as it is turned. If you typed 7H for 7D, type fix 7H 7D.";
    private static final String FIX = "fix";

    private final Controller controller;
    private final Consumer<String> out;
    private final Consumer<String> err;

    private final boolean atKeyboard;

    /** Moves that are still to be made. They wait while the player names a card. */
    private final Deque<SpokenMoves.Step> steps = new ArrayDeque<>();

    /** Whether those are a hint's, so that the next hint is due after them. */
    private boolean following;

    /** Makes a view. At a keyboard, an empty line plays the hint; from a pipe it means nothing, since logs have such lines. */
    public PlainView(Controller controller, boolean atKeyboard, Consumer<String> out, Consumer<String> err) {
        this.atKeyboard = atKeyboard;
        controller.coach().writeInFull(atKeyboard);
        this.controller = controller;
        this.out = out;
        this.err = err;
    }

    /** Prints the board, and what can be typed. */
    public void greet() {
        printBoard();
        printMessage("");
        printHelp();
    }

    /** Plays until the player quits or the input ends. */
    public void run(BufferedReader input) throws IOException {
        int number = 0;
        for (String line; !controller.isClosed() && (line = input.readLine()) != null; ) {
            if (atKeyboard && line.isBlank() && controller.question().isEmpty()) {
                followHint();
            } else {
                handle(Line.clean(line), ++number);
            }
            if (!controller.isClosed()) {
                controller.question().ifPresent(out);
            }
        }
    }

    private void handle(String line, int number) {
        String word = line.toLowerCase(Locale.ROOT).replaceFirst("^\\d+[.):]? ?", "");
        Action action = BY_KEY.stream()
                .filter(known -> known.key().equalsIgnoreCase(line))
                .findFirst()
                .orElse(WORDS.get(word));
        String title = controller.scene().title();
        if (word.equals("board")) {
            printBoard();
            return;
        }
        if (word.equals("help")) {
            printHelp();
            return;
        }
        if (word.equals(FIX) || word.startsWith(FIX + " ")) {
            steps.clear();
            controller.fix(word.substring(FIX.length()));
        } else if (action != null) {
            steps.clear();
            following = false;
            perform(action);
        } else if (controller.question().isPresent()) {
            controller.enter(line);
        } else {
            following = false;
            SpokenMoves.parse(line).ifPresentOrElse(steps::addAll, () -> controller.enter(line));
        }
        if (!controller.isClosed()) {
            takeSteps(atKeyboard ? "" : "line " + number + ": ");
        }
        if (!controller.scene().title().equals(title)) {
            printBoard();
        }
    }

    private void perform(Action action) {
        controller.perform(action);
        controller.awaitSearch();
    }

    private void followHint() {
        List<Move> line = controller.coach().line();
        line.forEach(move -> steps.add(SpokenMoves.Step.of(move)));
        following = !line.isEmpty();
        if (!following) {
            perform(Action.HINT);
        }
        takeSteps("");
    }

    /** Makes the waiting moves, up to one that is refused or turns an unknown card, and says how that ended. */
    private void takeSteps(String where) {
        while (!steps.isEmpty() && controller.question().isEmpty()) {
            controller.enter(steps.remove());
            if (controller.scene().message().warning()) {
                steps.clear();
            }
        }
        printMessage(where);
        if (following && controller.question().isEmpty()) {
            following = false;
            if (!controller.scene().standing().won()) {
                perform(Action.HINT);
                printMessage(where);
            }
        }
    }

    private void printHelp() {
        (controller.hasRealCards() ? REAL_CARDS_HELP : HELP).lines().forEach(out);
        if (atKeyboard) {
            out.accept("Press Enter for a hint, and again to play it and get the next.");
        }
    }

    private void printMessage(String where) {
        Message message = controller.scene().message();
        if (message.warning()) {
            err.accept(where + message.text());
        } else if (!message.text().isEmpty()) {
            message.text().lines().forEach(out);
        }
    }

    private void printBoard() {
        Scene scene = controller.scene();
        out.accept(scene.title() + ". Score " + scene.standing().score() + ", moves "
                + scene.standing().moves() + ".");
        out.accept("Stock: " + describe(scene.cards(Place.STOCK))
                + scene.standing()
                        .passesLeft()
                        .map(passes -> ". " + passes + ".")
                        .orElse(""));
        out.accept("Waste, top card last: " + describe(scene.cards(Place.WASTE)));
        out.accept("Foundations: "
                + describe(new VisiblePile(
                        0,
                        Place.FOUNDATIONS.stream()
                                .flatMap(place -> scene.cards(place).top().stream())
                                .toList())));
        Place.COLUMNS.forEach(
                place -> out.accept("Column " + (place.lane() + 1) + ": " + describe(scene.cards(place))));
    }

    private static String describe(VisiblePile cards) {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("empty");
        if (cards.faceDown() > 0) {
            text.add(cards.faceDown() + " face down");
        }
        cards.faceUp().forEach(card -> text.add(card.toString()));
        return text.toString();
    }
}
