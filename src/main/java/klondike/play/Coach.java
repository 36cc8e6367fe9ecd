package klondike.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.advice.Analysis;
import klondike.format.played.PlayedGame;
import klondike.play.scene.Action;
import klondike.play.scene.Message;
import klondike.play.scene.Scene;
import klondike.play.scene.Spot;
import klondike.service.Service;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.replies.HintReply;
import klondike.service.requests.AnalyseRequest;
import klondike.service.requests.HintRequest;
import klondike.service.requests.ReviewRequest;
import klondike.service.requests.SolveRequest;
import klondike.solver.Verdict;
import klondike.wording.LineWords;
import klondike.wording.LossWords;
import klondike.wording.ReviewWords;
import klondike.wording.Words;

/**
 * Gives hints, peeks and reviews during a game. It remembers a hint of several moves until the player has played it all, or has
 * played something else.
 */
public final class Coach {
    private final Service service = new Service();
    private final Options limits;
    private final BackgroundSearch search;
    private final Consumer<Message> say;
    private final Deque<Move> line = new ArrayDeque<>();
    private List<Card> stuck = List.of();

    /** The sentences of the last review that are yet to be shown, since the board has room for only one. */
    private final Deque<String> pages = new ArrayDeque<>();

    private boolean hasRoom;
    private boolean playsWholeHints;

    Coach(Options limits, BackgroundSearch search, Consumer<Message> say) {
        this.limits = limits;
        this.search = search;
        this.say = say;
    }

    /**
     * Lets messages be as long as they need.
     *
     * @param wholeHints whether one key plays all of a hint, which must then be spelt out
     */
    public void writeInFull(boolean wholeHints) {
        hasRoom = true;
        playsWholeHints = wholeHints;
    }

    /** What is left of the last hint. */
    public List<Move> line() {
        return List.copyOf(line);
    }

    /** Reviews the game so far. It leaves out hindsight, which would give away whether the game can still be won. */
    void review(PlayedGame game) {
        if (!pages.isEmpty()) {
            turnPage();
            return;
        }
        say.accept(Message.of("Reviewing..."));
        search.start(() -> reviewOf(game), words -> {
            if (hasRoom) {
                say.accept(Message.of(String.join("\n", words.curve()) + "\n" + String.join("\n", words.sentences())));
            } else {
                pages.addAll(words.sentences());
                pages.addFirst(pages.removeLast());
                turnPage();
            }
        });
    }

    private ReviewWords reviewOf(PlayedGame game) {
        return service.review(ReviewRequest.of(game, Options.NONE).withoutHindsight(), (share, chances) -> {})
                .words();
    }

    private void turnPage() {
        String page = pages.remove();
        say.accept(Message.of(page + (pages.isEmpty() ? "" : " (" + Action.REVIEW.key() + ": more)")));
    }

    /** Gives a hint from the cards that the player has been shown. The position serves only to put it in words. With
     * undo, it first takes back what it must, as {@link #rewind} does. */
    void hint(PlayedGame game, ObjIntConsumer<String> goBack) {
        Position position = game.position();
        stuck = List.of();
        if (!line.isEmpty()) {
            say.accept(Message.of(describe(position)));
            return;
        }
        say.accept(Message.of("Thinking..."));
        Options options = limits.has(HintRequest.UNDO) ? limits : Options.NONE.with(Option.UNSEEN_STOCK);
        search.start(() -> service.hint(HintRequest.of(game, options, notice -> {})), reply -> {
            line.addAll(reply.best().line());
            int undo = reply.wayBack().map(back -> back.hint().undo()).orElse(0);
            if (undo > 0) {
                boolean isHopeless = reply.wayBack().orElseThrow().hint().isMakingSure();
                goBack.accept(
                        (isHopeless ? reply.outlook() + " " : "") + Words.capitalised(reply.undoInWords()) + ".",
                        game.game().moveCount() - undo);
                return;
            }
            say.accept(Message.of((line.isEmpty() ? "" : describe(position) + " ") + reply.outlook()));
        });
    }

    void peek(PlayedGame game) {
        say.accept(Message.of("Peeking at every card..."));
        search.start(() -> lookAt(game), sight -> {
            stuck = sight.stuck();
            say.accept(Message.of(sight.text()));
        });
    }

    /** What a peek tells the player, and the face-up cards that it finds to be stuck. */
    private record Sight(String text, List<Card> stuck) {}

    private Sight lookAt(PlayedGame game) {
        HintReply reply = service.hint(
                HintRequest.of(game, limits.without(HintRequest.UNDO).with(HintRequest.PEEK), notice -> {}));
        boolean isLost = reply.best().verdict().orElseThrow() == Verdict.UNWINNABLE;
        Optional<LossWords> why = isLost && game.deal().isWhole()
                ? service.solve(SolveRequest.of(game, limits), win -> {}).loss().map(LossWords::new)
                : Optional.empty();
        String reason = why.flatMap(LossWords::brief).map(brief -> " " + brief).orElse("");
        boolean goBack = isLost && game.game().moveCount() > 0;
        String wayBack = goBack ? " Go back (" + Action.REWIND.key() + ") to a winnable position." : "";
        return new Sight(
                reply.outlook() + reason + wayBack,
                why.map(LossWords::visiblyStuck).orElse(List.of()));
    }

    /**
     * Looks for the last position of a lost game that could be won, or with unknown cards might be. The line that keeps the
     * win there becomes the hint.
     *
     * @param goBack takes what to tell the player, and the number of moves that lead to that position
     */
    void rewind(PlayedGame played, ObjIntConsumer<String> goBack) {
        say.accept(Message.of("Peeking at every card..."));
        search.start(() -> findWayBack(played), way -> {
            if (way.kept() < 0) {
                say.accept(Message.of(way.text()));
                return;
            }
            forget();
            line.addAll(way.line());
            goBack.accept(way.text(), way.kept());
        });
    }

    /** How many moves are kept, or -1 if there is no way back. */
    private record WayBack(int kept, String text, List<Move> line) {}

    private WayBack findWayBack(PlayedGame played) {
        Analysis analysis = service.analyse(AnalyseRequest.of(played, limits).withoutReason())
                .analysis();
        int lost = analysis.firstLost().orElse(0);
        int kept =
                analysis.stop().isEmpty() ? lost - 1 : analysis.lastWinnable().orElse(-1);
        if (lost == 0 || kept < 0) {
            return new WayBack(-1, whyNotBack(analysis), List.of());
        }
        Game game = played.game();
        String back = "Took back " + Words.count(game.moveCount() - kept, "move") + ", to before "
                + game.moves().get(kept);
        if (analysis.stop().isPresent()) {
            return new WayBack(kept, back + ". This is the last position that the search proved winnable.", List.of());
        }
        String blame = reviewOf(played.at(game.restart().play(game.moves().subList(0, lost))))
                        .isMistake(lost)
                ? "a mistake"
                : "bad luck";
        return analysis.isDecided()
                ? new WayBack(kept, back + ", which was " + blame + ". You can win from here.", analysis.line())
                : new WayBack(
                        kept, back + ", which was " + blame + ". The unknown cards may still let you win.", List.of());
    }

    private static String whyNotBack(Analysis analysis) {
        if (analysis.stop().isPresent()) {
            return "The search ended before it found a position that can be won.";
        }
        if (!analysis.isDecided()) {
            return "The game is not known to be lost: the unknown cards may matter.";
        }
        return analysis.firstLost().isEmpty()
                ? "The game can still be won, so there is no need to go back."
                : "The game could not be won from the start.";
    }

    /** The spots to highlight: the stuck cards after a peek, and otherwise the ends of the hint's next move. */
    Set<Spot> highlights(Position position) {
        return stuck.isEmpty()
                ? nextMove().map(move -> Scene.ends(move, position)).orElse(Set.of())
                : Scene.spots(stuck, position);
    }

    Optional<Move> nextMove() {
        return Optional.ofNullable(line.peek());
    }

    /** Notes a move that was played: the hint advances if that was its next move, and is forgotten otherwise. */
    void follow(Move played) {
        stuck = List.of();
        pages.clear();
        if (!played.equals(line.poll())) {
            forget();
        }
    }

    void forget() {
        line.clear();
        pages.clear();
        stuck = List.of();
    }

    String describe(Position position) {
        return "Hint: " + (playsWholeHints ? LineWords.of(position, line()) : LineWords.next(position, line())) + ".";
    }
}
