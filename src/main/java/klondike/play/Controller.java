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
import klondike.format.moves.SpokenMoves;
import klondike.format.played.PartialDeal;
import klondike.play.input.Selection;
import klondike.play.input.Session;
import klondike.play.scene.Action;
import klondike.play.scene.Message;
import klondike.play.scene.Scene;
import klondike.service.options.Options;
import klondike.spelling.Rule;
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
            Action.REWIND,
            Action.REVIEW,
            Action.FINISH,
            Action.RESTART,
            Action.NEW,
            Action.SWITCH,
            Action.QUIT);

    /** The start of a log's header that says which game it is. */
    private static final Pattern GAME_HEADER =
            Pattern.compile("(?i)(?:deal|" + String.join("|", Rule.keys(Rule.ALL)) + ") ?:");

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

    /** A move that is not made until the player has named the unknown cards that it turns. */
    private @Nullable Move waiting;

    private boolean closed;

    /** Starts a game from a deal, after any moves that have been played in it already. */
    public Controller(
            PartialDeal deal,
            List<Move> played,
            Dealer dealer,
            Options limits,
            Journal journal,
            LongSupplier nanoTime) {
        this.dealer = dealer;
        this.journal = journal;
        this.nanoTime = nanoTime;
        coach = new Coach(limits, search, this::say);
        timedGame = new TimedGame(deal, played, nanoTime);
        afterChange("");
    }

    @Override
    public Scene scene() {
        return new Scene(
                Scene.title(deal()),
                Scene.places(position(), timedGame.deal().unknown()),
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

    public Coach coach() {
        return coach;
    }

    /** Whether the player has real cards, and names each as it is turned. */
    public boolean hasRealCards() {
        return timedGame.hasRealCards();
    }

    /** The question for the cards that the player has to name before the game goes on, if there are any. */
    public Optional<String> question() {
        return Optional.ofNullable(waiting).map(move -> RealCards.question(timedGame, move));
    }

    /** Corrects a mistyped card of a game with real cards. It takes the name that was typed, and then the real one. */
    public void fix(String names) {
        if (!hasRealCards()) {
            say(Message.warning("every card of this deal was known from the start, so there is none to fix"));
            return;
        }
        attempt(() -> {
            String news = RealCards.fix(timedGame, names);
            // The waiting move may be of one of the two cards, or onto one.
            if (waiting != null && position().refusal(waiting).isPresent()) {
                news += " " + waiting + " was not made.";
                waiting = null;
            }
            coach.forget();
            afterChange(news);
        });
    }

    private void answer(Move move, String cards) {
        attempt(() -> {
            RealCards.name(timedGame, move, cards);
            play(move);
            if (waiting != null) {
                save("");
            }
        });
    }

    /** Plays a line of log notation, or takes it as the answer if there is a {@link #question}. */
    public void enter(String line) {
        say(Message.NONE);
        if (waiting != null) {
            answer(waiting, line);
            return;
        }
        attempt(() -> {
            GameReader reader = new GameReader().withRules(deal().rules());
            if (GAME_HEADER.matcher(line).lookingAt()) {
                // It throws if the header is of another game.
                reader.replay(line, deal());
            }
            reader.move(line, position()).ifPresent(this::play);
        });
    }

    /** Plays the move that a step finds in the position. There must be no {@link #question}. */
    public void enter(SpokenMoves.Step step) {
        attempt(() -> play(step.in(position())));
    }

    /** Tells the player if what they typed is refused. */
    private void attempt(Runnable typed) {
        try {
            typed.run();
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
        if (!timedGame.deal().unknownTurnedBy(before, move).isEmpty()) {
            waiting = move;
            say(Message.NONE);
            return;
        }
        waiting = null;
        timedGame.play(move);
        coach.follow(move);
        String remark = Narration.done(before, move);
        afterChange(move + (remark.isEmpty() ? "" : ": " + remark) + ".");
    }

    private void say(Message next) {
        message = next;
        unconfirmed = null;
    }

    private Deal deal() {
        return timedGame.deal().filled();
    }

    private Position position() {
        return game().position();
    }

    private Game game() {
        return timedGame.game();
    }

    private Optional<String> whyUnavailable(Action action) {
        if (waiting != null) {
            return action == Action.UNDO || action == Action.QUIT
                    ? Optional.empty()
                    : Optional.of("name what was turned first, or undo");
        }
        return Optional.ofNullable(
                switch (action) {
                    case DRAW ->
                        position()
                                .refusal(position().drawOrRecycle())
                                .map(Refusal::message)
                                .orElse(null);
                    case UNDO -> game().moveCount() > 0 ? null : "there is no move to undo";
                    case REVIEW -> game().moveCount() > 0 ? null : "there is no move to review";
                    case REDO -> timedGame.nextUndone().isPresent() ? null : "there is no move to redo";
                    case FOLLOW -> coach.nextMove().isPresent() ? null : "ask for a hint first";
                    case REWIND ->
                        game().moveCount() > 0 && !position().isWon()
                                ? null
                                : "there is no lost position to go back from";
                    case NEW, SWITCH ->
                        hasRealCards() ? "with real cards, quit and start again from the new game's cards" : null;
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
        Deal deal = deal();
        switch (action) {
            case DRAW -> play(position().drawOrRecycle());
            case REDO -> play(timedGame.nextUndone().orElseThrow());
            case FOLLOW -> play(coach.nextMove().orElseThrow());
            case HINT -> coach.hint(timedGame.played(), this::goBack);
            case PEEK -> coach.peek(timedGame.played());
            case REWIND -> coach.rewind(timedGame.played(), this::goBack);
            case REVIEW -> coach.review(timedGame.played());
            case UNDO -> undo();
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

    /** The coach has already replaced its hint with the line that keeps the win. */
    private void goBack(String news, int moves) {
        timedGame.undoTo(moves);
        afterChange(news);
    }

    private void undo() {
        if (waiting != null) {
            say(Message.of("Took back " + waiting + "."));
            waiting = null;
            return;
        }
        Move last = game().lastMove().orElseThrow();
        boolean typed = hasRealCards()
                && !PartialDeal.turnedBy(game().undo().position(), last).isEmpty();
        changeGame(
                "Took back " + last + "." + (typed ? " What it turned stays known; fix corrects a mistyped card." : ""),
                timedGame::undo);
    }

    private void redeal(Action action, boolean confirmed, Supplier<Optional<Deal>> next) {
        if (!confirmed && game().moveCount() > 0 && !position().isWon()) {
            say(Message.of("That ends this game. Choose it again to confirm."));
            unconfirmed = action;
            return;
        }
        say(Message.of("Dealing..."));
        search.start(
                next,
                found -> found.ifPresentOrElse(
                        deal -> start(deal, action), () -> say(Message.warning(dealer.failure()))));
    }

    private void start(Deal deal, Action action) {
        boolean passedOver = action == Action.SWITCH && !deal.name().equals(deal().name());
        String news = (passedOver ? "That deal is not known to be " + dealer.demand() + " at this draw. " : "")
                + Scene.title(deal) + ".";
        changeGame(news, () -> timedGame = new TimedGame(PartialDeal.whole(deal), List.of(), nanoTime));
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
        save((news + " " + status()).strip());
    }

    /** Saves the game, and says a text with any notice about the saving. */
    private void save(String text) {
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
