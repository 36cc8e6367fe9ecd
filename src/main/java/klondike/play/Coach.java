package klondike.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Advisor;
import klondike.advice.BlindPlayer;
import klondike.play.scene.Message;
import klondike.wording.AdviceWords;
import klondike.wording.Narration;

/** Gives hints and peeks at the table. A hint of several moves stands until it is played out or left. */
final class Coach {
    private final Advisor advisor;
    private final BackgroundSearch searches;
    private final Consumer<Message> voice;
    private final Deque<Move> line = new ArrayDeque<>();

    Coach(Advisor advisor, BackgroundSearch searches, Consumer<Message> voice) {
        this.advisor = advisor;
        this.searches = searches;
        this.voice = voice;
    }

    void hint(Position position) {
        if (!line.isEmpty()) {
            voice.accept(Message.of(describe(position)));
            return;
        }
        voice.accept(Message.of("Thinking..."));
        PlayerView view = PlayerView.of(position);
        searches.start(() -> new BlindPlayer().hint(view), hint -> {
            line.addAll(hint.line());
            voice.accept(Message.of((line.isEmpty() ? "" : describe(position) + " ") + AdviceWords.of(hint)));
        });
    }

    void peek(Position position) {
        voice.accept(Message.of("Peeking at every card..."));
        searches.start(() -> advisor.peek(position), peek -> voice.accept(Message.of(AdviceWords.of(peek))));
    }

    Optional<Move> nextMove() {
        return Optional.ofNullable(line.peek());
    }

    void follow(Move played) {
        if (!played.equals(line.poll())) {
            forget();
        }
    }

    void forget() {
        line.clear();
    }

    /** The hint up to its next card move, such as "Hint: turn the stock 2 times, then 7H from the waste onto 8S." */
    String describe(Position position) {
        List<Move> turns = line.stream()
                .takeWhile(move -> !(move instanceof Move.Transfer))
                .toList();
        String first = turns.isEmpty()
                ? ""
                : "turn the stock " + (turns.size() == 1 ? "once" : turns.size() + " times") + ", then ";
        Move move = List.copyOf(line).get(turns.size());
        return "Hint: " + first + Narration.instruction(position, move)
                + (line.size() > turns.size() + 1 ? ", and more." : ".");
    }
}
