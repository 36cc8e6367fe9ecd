package klondike.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Advisor;
import klondike.advice.BlindPlayer;
import klondike.advice.Loss;
import klondike.advice.Peek;
import klondike.play.scene.Message;
import klondike.play.scene.Scene;
import klondike.play.scene.Spot;
import klondike.solver.Limits;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.wording.AdviceWords;
import klondike.wording.LossWords;
import klondike.wording.Narration;

/**
 * Gives hints and peeks during a game. It remembers a hint of several moves until the player has played it all, or has
 * played something else.
 */
final class Coach {
    private final Advisor advisor;
    private final Limits limits;
    private final BackgroundSearch search;
    private final Consumer<Message> say;
    private final Deque<Move> line = new ArrayDeque<>();
    private List<Card> stuck = List.of();

    Coach(Solver solver, BackgroundSearch search, Consumer<Message> say) {
        this.advisor = new Advisor(solver);
        this.limits = solver.limits();
        this.search = search;
        this.say = say;
    }

    void hint(Position position) {
        stuck = List.of();
        if (!line.isEmpty()) {
            say.accept(Message.of(describe(position)));
            return;
        }
        say.accept(Message.of("Thinking..."));
        PlayerView view = PlayerView.of(position);
        search.start(() -> new BlindPlayer().hint(view), hint -> {
            line.addAll(hint.line());
            say.accept(Message.of((line.isEmpty() ? "" : describe(position) + " ") + AdviceWords.of(hint)));
        });
    }

    void peek(Position position) {
        say.accept(Message.of("Peeking at every card..."));
        search.start(() -> lookAt(position), sight -> {
            stuck = sight.stuck();
            say.accept(Message.of(sight.text()));
        });
    }

    /** What a peek tells the player, and the face-up cards that it finds to be stuck. */
    private record Sight(String text, List<Card> stuck) {}

    private Sight lookAt(Position position) {
        Peek peek = advisor.peek(position);
        if (peek.result().verdict() != Verdict.UNWINNABLE) {
            return new Sight(AdviceWords.of(peek), List.of());
        }
        LossWords why = new LossWords(Loss.explain(position, limits));
        return new Sight(
                AdviceWords.of(peek) + why.brief().map(reason -> " " + reason).orElse(""), why.visiblyStuck());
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

    /** The hint up to its next card move, such as "Hint: turn the stock 2 times, then 7H from the waste onto 8S." */
    String describe(Position position) {
        List<Move> stockMoves = line.stream()
                .takeWhile(move -> !(move instanceof Move.Transfer))
                .toList();
        String first = stockMoves.isEmpty()
                ? ""
                : "turn the stock " + (stockMoves.size() == 1 ? "once" : stockMoves.size() + " times") + ", then ";
        Move move = List.copyOf(line).get(stockMoves.size());
        return "Hint: " + first + Narration.instruction(position, move)
                + (line.size() > stockMoves.size() + 1 ? ", and more." : ".");
    }
}
