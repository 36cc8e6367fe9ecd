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
import klondike.advice.Peek;
import klondike.format.deals.PlayedGame;
import klondike.play.scene.Action;
import klondike.play.scene.Message;
import klondike.play.scene.Scene;
import klondike.play.scene.Spot;
import klondike.service.Service;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.replies.PeekReply;
import klondike.wording.AdviceWords;
import klondike.wording.LossWords;
import klondike.wording.Narration;
import klondike.wording.Words;

/**
 * Gives hints and peeks during a game. It remembers a hint of several moves until the player has played it all, or has
 * played something else.
 */
final class Coach {
    private final Service service = new Service(notice -> {});
    private final Options limits;
    private final BackgroundSearch search;
    private final Consumer<Message> say;
    private final Deque<Move> line = new ArrayDeque<>();
    private List<Card> stuck = List.of();

    Coach(Options limits, BackgroundSearch search, Consumer<Message> say) {
        this.limits = limits;
        this.search = search;
        this.say = say;
    }

    /** Gives a hint from the cards that the player has been shown. The position serves only to put it in words. */
    void hint(PlayedGame game) {
        Position position = game.position();
        stuck = List.of();
        if (!line.isEmpty()) {
            say.accept(Message.of(describe(position)));
            return;
        }
        say.accept(Message.of("Thinking..."));
        search.start(
                () -> service.hint(game, Options.NONE.with(Option.UNSEEN_STOCK)).hint(), hint -> {
                    line.addAll(hint.line());
                    say.accept(Message.of((line.isEmpty() ? "" : describe(position) + " ") + AdviceWords.of(hint)));
                });
    }

    void peek(Game game) {
        say.accept(Message.of("Peeking at every card..."));
        search.start(() -> lookAt(game), sight -> {
            stuck = sight.stuck();
            say.accept(Message.of(sight.text()));
        });
    }

    /** What a peek tells the player, and the face-up cards that it finds to be stuck. */
    private record Sight(String text, List<Card> stuck) {}

    private Sight lookAt(Game game) {
        PeekReply reply = service.peek(game.position(), limits, true);
        Peek peek = reply.peek();
        if (reply.loss().isEmpty()) {
            return new Sight(AdviceWords.of(peek), List.of());
        }
        LossWords why = new LossWords(reply.loss().get());
        String reason = why.brief().map(brief -> " " + brief).orElse("");
        String wayBack = game.moveCount() == 0 ? "" : " Go back (" + Action.REWIND.key() + ") to a winnable position.";
        return new Sight(AdviceWords.of(peek) + reason + wayBack, why.visiblyStuck());
    }

    /**
     * Looks for the last position of a lost game that could be won.
     *
     * @param goBack takes what to tell the player, and the number of moves that lead to that position
     */
    void rewind(Game game, ObjIntConsumer<String> goBack) {
        say.accept(Message.of("Peeking at every card..."));
        search.start(() -> service.analyse(game, limits, false).analysis(), analysis -> {
            if (analysis.firstLost().isEmpty() || analysis.lastWinnable().isEmpty()) {
                say.accept(Message.of(whyNotBack(analysis)));
                return;
            }
            int kept = analysis.lastWinnable().getAsInt();
            goBack.accept(
                    "Took back " + Words.count(game.moveCount() - kept, "move") + ", to before "
                            + game.moves().get(kept) + ". This is the last position "
                            + (analysis.stop().isEmpty() ? "that can be won." : "that the search proved winnable."),
                    kept);
        });
    }

    private static String whyNotBack(Analysis analysis) {
        if (analysis.stop().isPresent()) {
            return "The search ended before it found a position that can be won.";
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
        if (!played.equals(line.poll())) {
            forget();
        }
    }

    void forget() {
        line.clear();
        stuck = List.of();
    }

    /**
     * The hint up to its next card move, such as "Hint: turn the stock 2 times, then 7H from the waste onto 8S." A hint
     * may have no card move.
     */
    String describe(Position position) {
        List<Move> stockMoves = line.stream()
                .takeWhile(move -> !(move instanceof Move.Transfer))
                .toList();
        String turn = "turn the stock " + (stockMoves.size() == 1 ? "once" : stockMoves.size() + " times");
        if (stockMoves.size() == line.size()) {
            return "Hint: " + turn + ", to see more of it.";
        }
        String first = stockMoves.isEmpty() ? "" : turn + ", then ";
        Move move = List.copyOf(line).get(stockMoves.size());
        return "Hint: " + first + Narration.instruction(position, move)
                + (line.size() > stockMoves.size() + 1 ? ", and more." : ".");
    }
}
