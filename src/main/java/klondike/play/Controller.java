package klondike.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import klondike.Game;
import klondike.IllegalMoveException;
import klondike.Move;
import klondike.Position;
import klondike.Refusal;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.RulesText;
import klondike.play.input.Selection;
import klondike.play.input.Session;
import klondike.play.scene.Action;
import klondike.play.scene.Message;
import klondike.play.scene.Scene;
import klondike.solver.Solver;
import klondike.wording.Narration;
import org.jspecify.annotations.Nullable;

/**
 * A game that a person is playing. It carries out moves and actions, has the rules check every move, and keeps a
 * message that says what happened.
 */
public final class Controller implements Session {
    private static final List<Action> ACTIONS = List.of(
            Action.DRAW,
            Action.UNDO,
            Action.REDO,
            Action.HINT,
            Action.FOLLOW,
            Action.PEEK,
            Action.FINISH,
            Action.RESTART,
            Action.NEW,
            Action.SWITCH,
            Action.QUIT);

    /** The start of a log's header that says which game it is. */
    private static final Pattern GAME_HEADER =
            Pattern.compile("(?i)(?:deal|" + String.join("|", RulesText.NAMES) + ") ?:");

    private final Dealer dealer;
    private final Journal journal;
    private final LongSupplier nanoTime;
    private final BackgroundSearch search = new BackgroundSearch();
    private final Coach coach;
    private final Selection selection = new Selection(this::position, this::play, this::say);
    private TimedGame timedGame;
    private Message message = Message.NONE;

    /** An action that would abandon the game, and has been asked for once. */
    private @Nullable Action unconfirmed;

    private boolean closed;

    /** Starts a game from a deal, after any moves that have been played in it already. */
    public Controller(
            Deal deal, List<Move> played, Dealer dealer, Solver solver, Journal journal, LongSupplier nanoTime) {
        this.dealer = dealer;
        this.journal = journal;
        this.nanoTime = nanoTime;
        coach = new Coach(solver, search, this::say);
        timedGame = new TimedGame(deal, played, nanoTime);
        afterChange("");
    }

    @Override
    public Scene scene() {
        return new Scene(
                Scene.title(timedGame.deal()),
                Scene.places(position()),
                Scene.Standing.of(game(), OptionalLong.of(timedGame.seconds())),
                selection.held(),
                coach.highlights(position()),
                message,
                ACTIONS.stream()
                        .filter(action -> whyUnavailable(action).isEmpty())
                        .collect(Collectors.toSet()));
    }

    @Override
    public List<Action> actions() {
        return ACTIONS;
    }

    @Override
    public Optional<Selection> selection() {
        return Optional.of(selection);
    }

    @Override
    public void tick() {
        search.deliverIfDone();
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    /** Waits for a hint, a peek or a new deal, for a view that has nothing to show in the meantime. */
    public void awaitSearch() {
        search.await();
    }

    @Override
    public void perform(Action action) {
        boolean confirmed = action == unconfirmed;
        selection.clear();
        whyUnavailable(action).ifPresentOrElse(why -> say(Message.warning(why)), () -> carryOut(action, confirmed));
    }

    /** Plays a line of log notation. */
    public void enter(String line) {
        say(Message.NONE);
        try {
            GameReader reader = new GameReader().withRules(timedGame.deal().rules());
            if (GAME_HEADER.matcher(line).lookingAt()) {
                // It throws if the header is of another game.
                reader.replay(line, timedGame.deal());
            }
            reader.move(line, position()).ifPresent(this::play);
        } catch (IllegalMoveException illegal) {
            say(Message.warning(illegal.refusal().message()));
        } catch (FormatException unreadable) {
            say(Message.warning(unreadable.problem()));
        }
    }

    private void play(Move move) {
        Position before = position();
        Optional<Refusal> refusal = before.refusal(move);
        if (refusal.isPresent()) {
            say(Message.warning(refusal.get().message()));
            return;
        }
        timedGame.play(move);
        coach.follow(move);
        String remark = Narration.done(before, move);
        afterChange(move + (remark.isEmpty() ? "" : ": " + remark) + ".");
    }

    private void say(Message next) {
        message = next;
        unconfirmed = null;
    }

    private Position position() {
        return game().position();
    }

    private Game game() {
        return timedGame.game();
    }

    private Optional<String> whyUnavailable(Action action) {
        return Optional.ofNullable(
                switch (action) {
                    case DRAW ->
                        position()
                                .refusal(position().drawOrRecycle())
                                .map(Refusal::message)
                                .orElse(null);
                    case UNDO -> game().moveCount() > 0 ? null : "there is no move to undo";
                    case REDO -> timedGame.nextUndone().isPresent() ? null : "there is no move to redo";
                    case FOLLOW -> coach.nextMove().isPresent() ? null : "ask for a hint first";
                    case FINISH ->
                        game().canAutoFinish()
                                ? null
                                : position().isWon()
                                        ? "the game is won"
                                        : "auto-finish needs an empty stock and waste, and every card face up";
                    default -> null;
                });
    }

    private void carryOut(Action action, boolean confirmed) {
        Deal deal = timedGame.deal();
        switch (action) {
            case DRAW -> play(position().drawOrRecycle());
            case REDO -> play(timedGame.nextUndone().orElseThrow());
            case FOLLOW -> play(coach.nextMove().orElseThrow());
            case HINT -> coach.hint(position());
            case PEEK -> coach.peek(position());
            case UNDO -> changeGame("Took back " + game().lastMove().orElseThrow() + ".", timedGame::undo);
            case RESTART -> changeGame("The same hand again.", timedGame::restart);
            case FINISH ->
                changeGame(
                        "",
                        () -> game().autoFinish().moves().stream()
                                .skip(game().moveCount())
                                .forEach(timedGame::play));
            case NEW -> redeal(action, confirmed, () -> dealer.fresh(deal.rules()));
            case SWITCH ->
                redeal(
                        action,
                        confirmed,
                        () -> dealer.offer(deal.withRules(
                                deal.rules().withDraw(deal.rules().draw() == 1 ? 3 : 1))));
            case QUIT -> {
                search.cancel();
                closed = true;
            }
            default -> throw new IllegalArgumentException(action + " is not an action of a game");
        }
    }

    private void redeal(Action action, boolean confirmed, Supplier<Deal> next) {
        if (!confirmed && game().moveCount() > 0 && !position().isWon()) {
            say(Message.of("That ends this game. Choose it again to confirm."));
            unconfirmed = action;
            return;
        }
        say(Message.of("Dealing..."));
        search.start(next, deal -> {
            boolean passedOver = action == Action.SWITCH
                    && !deal.name().equals(timedGame.deal().name());
            String news = (passedOver ? "That deal is not known to be winnable at this draw. " : "") + Scene.title(deal)
                    + ".";
            changeGame(news, () -> timedGame = new TimedGame(deal, List.of(), nanoTime));
        });
    }

    /** Changes the game by something other than a single move, which makes any hint out of date. */
    private void changeGame(String news, Runnable change) {
        change.run();
        coach.forget();
        afterChange(news);
    }

    /**
     * Saves the game and tells the player of a change. It cancels any running search, whose answer would be about the
     * old position.
     */
    private void afterChange(String news) {
        search.cancel();
        selection.clear();
        String text = (news + " " + status()).strip();
        say(journal.keep(timedGame.deal(), game())
                .map(notice -> new Message((text + " " + notice.text()).strip(), notice.warning()))
                .orElse(Message.of(text)));
    }

    /** What the player most needs to know about the position, if anything. */
    private String status() {
        if (position().isWon()) {
            return "You won! Score " + game().score() + " in " + game().moveCount() + " moves.";
        }
        if (coach.nextMove().isPresent()) {
            return coach.describe(position());
        }
        if (game().canAutoFinish()) {
            return "Auto-finish is ready.";
        }
        if (position().legalMoves().isEmpty()) {
            return "No move is left.";
        }
        boolean justDrew = game().lastMove().filter(Move.DRAW::equals).isPresent();
        return justDrew && position().refusal(position().drawOrRecycle()).isPresent() ? "That was the last draw." : "";
    }
}
